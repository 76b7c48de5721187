//! From the title screen to a win, in each game.

use art::{chickens, tiles};
use bevy::math::IVec2;
use chickens_sim::{Command, Game};
use core_sim::Tick;
use scene::{
    Compositor, Subject, View,
    chickens::{Frame, Scene, backdrop},
};
use tile_core::{ActorKind, Cell, Direction, Level, Ruleset, Tile};

use crate::{
    client::{Client, field, number, scratch, without_stories},
    screenshot::{Board, Screenshot},
};

/// The colour of a dialog's heading after a win.
const GOOD: [u8; 3] = [0x74, 0xE8, 0x8C];
/// Where the mouse draws no trail over the pipes.
const OFF_THE_BOARD: [i32; 2] = [10, 715];

fn see_the_win(client: &mut Client) {
    client.wait_for("dialog", "Your first win here is saved");
    client.see("the win", |_, window| window.count_in_dialog(GOOD) > 500);
}

#[test]
fn chickens_is_won_by_a_click() {
    let built_in = builtin_levels::chickens::groups().remove(0);
    let (level, replay) = (&built_in.levels[0].level, &built_in.levels[0].replay);
    let commands: Vec<_> = replay.inputs().flat_map(|(_, input)| input.commands()).collect();
    let [(_, Command::Switch(interchange))] = commands[..] else { panic!("{commands:?}") };

    let folder = scratch("chickens");
    without_stories(&folder);
    let mut client = Client::start(&folder, &[]);
    client.click_button("Chickens");
    client.click_button("Level_1");
    client.wait_for("game", "progress=ready");
    client.click(OFF_THE_BOARD);
    let board = client.board();
    let mut game = Game::start(level, *replay.start());
    see_painted(&mut client, &game, "the glass", |it| matches!(it, Subject::Glass(_)));
    see_painted(&mut client, &game, "the exit", |it| {
        matches!(it, Subject::Chickens(chickens::Sprite::Exit, ..))
    });

    client.click(board.centre_of(interchange.x, interchange.y));
    client.wait_ticks(100);
    client.click(OFF_THE_BOARD);
    client.tap("p");
    let paused = client.wait_for("game", "speed=Paused");
    replay.advance(&mut game, Tick::new(number(&paused, "tick").try_into().unwrap()), &mut ());
    see_painted(&mut client, &game, "the chickens", |it| {
        matches!(it, Subject::Chickens(chickens::Sprite::Walking(_), ..))
    });
    client.tap("p");

    client.hold("f", see_the_win);
    client.click_button("Next_level");
    client.wait_for("level", "number=2");
    drop(client);

    let mut client = Client::start(&folder, &[]);
    client.click_button("Chickens");
    client.click_button("Level_2");
    assert_eq!(client.wait_for("level", "number"), "number=2", "the win was forgotten");
}

/// Waits until the window shows all that `game` has of some sort, as the compositor paints it.
fn see_painted(client: &mut Client, game: &Game, what: &str, wanted: impl Fn(Subject) -> bool) {
    // The view of Chickens is in the window's top left corner.
    let Board { corner, zoom, size } = client.board();
    let cells = |pixels: [i32; 2]| {
        (IVec2::from(pixels) - IVec2::from(corner)).as_vec2() / IVec2::splat(zoom).as_vec2() - 0.5
    };
    let view =
        View::new(cells([0, 0]).to_array(), cells(size).to_array(), zoom.try_into().unwrap());
    let mut stamps = backdrop(game.level().draft(), view);
    stamps.extend(Scene::new(game.level()).stamps(game, &Frame::new(view)));
    let mut compositor = Compositor::default();
    let mut picture = compositor.paint(view, &stamps);
    stamps.retain(|(_, stamp)| !wanted(stamp.subject));
    let without = compositor.paint(view, &stamps);

    // Only the pixels that would look quite different without those stamps count.
    for (pixel, other) in picture.rgba.chunks_mut(4).zip(without.rgba.chunks(4)) {
        if pixel.iter().zip(other).all(|(a, b)| a.abs_diff(*b) < 96) {
            pixel[3] = 0;
        }
    }
    client.see(what, |_, window| window.shows(&picture, size.map(|side| side / 2), 90));
}

#[test]
fn the_tile_game_is_won_by_keys_under_both_rulesets() {
    let pack = builtin_levels::tiles::packs().remove(0);
    let route = pack.solution(0, Ruleset::Ms).unwrap().moves;
    let route = route.iter().map(|step| match step.command {
        tile_core::Command::Go(directions) => directions.single().unwrap(),
        click => panic!("{click:?}"),
    });
    let route: Vec<Direction> = route.collect();

    let folder = scratch("tiles");
    without_stories(&folder);
    let mut client = Client::start(&folder, &[]);
    client.wait_for("menu", "Chips=");
    client.tap("Right");
    client.tap("Return");
    client.wait_for("screen", "Lobby");
    client.click_button("Back");
    client.click_button("Chips");
    client.wait_for("menu", "Level_1=");
    client.tap("Return");
    client.wait_for("level", "number=1 rules=Lynx");
    walk_to_the_exit(&mut client, &pack.levels[0], &route);
    client.tap("t");
    client.wait_for("level", "number=1 rules=MS");
    walk_to_the_exit(&mut client, &pack.levels[0], &route);
    client.tap("Return");
    client.wait_for("level", "number=2");
    drop(client);

    let mut client = Client::start(&folder, &["--ruleset", "ms"]);
    assert_eq!(client.wait_for("level", "number"), "number=2 rules=MS", "the win was forgotten");
}

fn walk_to_the_exit(client: &mut Client, level: &Level, route: &[Direction]) {
    let is_chip = |cell: &Cell| matches!(level.upper[*cell].actor(), Some((ActorKind::Chip, _)));
    let mut chip = Cell::all().find(is_chip).unwrap();
    client.wait_for("game", "progress=ready");
    let hint = chip.neighbour(route[0]).unwrap();
    client.see("Chip beside the hint", |client, window| {
        shows(client, window, tiles::Sprite::Actor(ActorKind::Chip, Direction::South), chip)
            && shows(client, window, tiles::Sprite::Terrain(Tile::HINT), hint)
    });

    for (steps, &direction) in route.iter().enumerate() {
        client.tap(["Up", "Left", "Down", "Right"][direction.index()]);
        chip = chip.neighbour(direction).unwrap();
        client.wait_until("game", |game| field(game, "chip") == Some(&chip.to_string()));
        client.wait_ticks(4);
        if steps == route.len() / 2 {
            client.see("Chip half way there", |client, window| {
                let facing = |facing| tiles::Sprite::Actor(ActorKind::Chip, facing);
                [direction, Direction::South]
                    .iter()
                    .any(|&way| shows(client, window, facing(way), chip))
            });
        }
    }
    see_the_win(client);
}

fn shows(client: &mut Client, window: &Screenshot, sprite: tiles::Sprite, cell: Cell) -> bool {
    let board = client.board();
    let side = board.zoom.try_into().unwrap();
    window.shows(&sprite.drawing(0).render(side, side), board.centre_of(cell.x(), cell.y()), 97)
}
