//! From the title screen to a win, in each game.

use art::{chickens, tiles};
use chickens_sim::{Block, Command, Draft, Pos};
use tile_core::{ActorKind, Cell, Direction, Level, Ruleset, Tile};

use crate::{
    client::{Client, field, scratch},
    screenshot::Screenshot,
};

/// The colour of a dialog's heading after a win.
const GOOD: [u8; 3] = [0x74, 0xE8, 0x8C];

fn see_the_win(client: &mut Client) {
    client.wait_for("dialog", "Your first win here is saved");
    client.see("the win", |_, window| window.count_in_dialog(GOOD) > 500);
}

#[test]
fn chickens_is_won_by_a_click() {
    let built_in = builtin_levels::chickens::groups().remove(0);
    let (level, replay) = (built_in.levels[0].level.draft(), &built_in.levels[0].replay);
    let commands: Vec<_> = replay.inputs().flat_map(|(_, input)| input.commands()).collect();
    let [(_, Command::Switch(interchange))] = commands[..] else { panic!("{commands:?}") };

    let folder = scratch("chickens");
    let mut client = Client::start(&folder, &[]);
    client.click_button("Chickens");
    client.wait_for("game", "progress=ready");
    let exit = find(level, |block| matches!(block, Block::Exit { .. }));
    let before = client.see("the exit", |client, window| {
        let board = client.board();
        let side = (14 * board.zoom + 5) / 10;
        window.shows(&chickens::Sprite::Exit.drawing(0), side, board.centre_of(exit.x, exit.y), 80)
    });

    let board = client.board();
    let switch = board.centre_of(interchange.x, interchange.y);
    client.click(switch);
    client.wait_for("game", "progress=running");
    // The pipe next to the coop is plain glass, so only a chicken can change its picture.
    let coop = find(level, |block| matches!(block, Block::FowlSupply { .. }));
    let way_out = level.grid.get(coop).unwrap().exits().iter().next().unwrap();
    let pipe = coop.neighbour(way_out).unwrap();
    client.see("a chicken in the pipe", |_, window| {
        let changed = window.changes_from(&before, board.centre_of(pipe.x, pipe.y), board.zoom / 3);
        changed > 100 && window.count_in_dialog(GOOD) < 500
    });

    see_the_win(&mut client);
    client.click_button("Next_level");
    client.wait_for("level", "number=2");
    drop(client);

    let mut client = Client::start(&folder, &[]);
    client.click_button("Chickens");
    assert_eq!(client.wait_for("level", "number"), "number=2", "the win was forgotten");
}

fn find(level: &Draft, wanted: impl Fn(&Block) -> bool) -> Pos {
    level.grid.blocks().find(|(_, block)| wanted(block)).unwrap().0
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
    let mut client = Client::start(&folder, &[]);
    client.wait_for("menu", "Chips=");
    client.tap("Right");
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
    window.shows(&sprite.drawing(0), board.zoom, board.centre_of(cell.x(), cell.y()), 97)
}
