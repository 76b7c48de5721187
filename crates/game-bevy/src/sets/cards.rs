//! A set and a level, each as a card to choose.

use std::collections::HashMap;

use bevy::{prelude::*, ui::widget::NodeImageMode};
use game_store::{LevelKey, Play};
use scene::Subject;
use tile_core::{Ruleset, Tile};
use tile_library::{Best, Card, Pack};

use super::{Deed, Sets, points};
use crate::{
    Phase,
    action::Action,
    pictures::{Pictures, pixels},
    ui::{
        palette,
        widgets::{self, bold, clipped_line, column, plain, row},
    },
};

const THUMBNAIL: f32 = 116.0;
/// How many thumbnails are kept for turning back to.
const KEPT: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, illustrate.before(Phase::Input));
}

fn frame(layout: Node) -> Node {
    Node {
        padding: px(5).into(),
        border: px(3).into(),
        border_radius: BorderRadius::all(px(12)),
        ..layout
    }
}

pub(super) fn set(pack: &Pack, place: usize, is_in_hand: bool) -> impl Bundle {
    let (solved, count) = (pack.tally().solved, pack.level_count());
    let wide = |layout| Node { width: percent(100), ..layout };
    let bar = |width, colour| {
        let node = Node { width, height: px(6), border_radius: BorderRadius::MAX, ..default() };
        (node, BackgroundColor(colour))
    };
    let share = percent(u8::try_from(100 * solved / count).unwrap_or(100));
    let colour = if is_in_hand { palette::YOLK } else { palette::TEXT };
    let words = children![
        clipped_line(bold(pack.name().to_owned(), 17.0, colour)),
        clipped_line(plain(
            format!("{solved} of {count} · {}", pack.ruleset()),
            13.0,
            palette::QUIET
        )),
        (bar(percent(100), palette::WELL), children![bar(share, palette::GOOD)]),
    ];
    let layout = Node { padding: UiRect::axes(px(10), px(6)), ..frame(wide(default())) };
    let name = format!("Set {}", pack.name());
    (
        widgets::clickable(&name, Action::Sets(Deed::Choose(place)), layout),
        children![(wide(column(1.0)), words)],
    )
}

/// A picture that has yet to be drawn, of the level at this place.
#[derive(Component)]
struct Thumbnail(usize);

pub(super) fn level(grid: &mut ChildSpawnerCommands, pack: &Pack, place: usize) {
    let card = pack.card(place);
    let action = if card.is_open { Action::Play(place) } else { Action::AskPassword };
    let layout = frame(Node { width: px(262), height: px(134), ..row(8.0) });
    let square = Node {
        width: px(THUMBNAIL),
        height: px(THUMBNAIL),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let words = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        height: percent(100),
        ..column(0.0)
    };
    let mut button =
        grid.spawn(widgets::clickable(&format!("Level {}", card.number), action, layout));
    button.with_children(|button| {
        let mut picture = button.spawn(widgets::well(square));
        if card.is_open {
            picture.insert((Thumbnail(place), ImageNode::solid_color(Color::NONE)));
        } else {
            let door = art::tiles::Sprite::Terrain(Tile::YELLOW_DOOR);
            picture.with_child(widgets::picture(Subject::tile(door, 0), 56.0, 56.0));
        }
        button
            .spawn(words)
            .with_children(|words| describe(words, &card, pack.level(place).is_ok()));
    });
}

fn describe(words: &mut ChildSpawnerCommands, card: &Card, is_whole: bool) {
    let line = |text: String, colour| clipped_line(plain(text, 13.0, colour));
    let password = card.password.as_ref().filter(|_| card.is_open).map(|it| format!(" · {it}"));
    words.spawn(line(format!("{}{}", card.number, password.unwrap_or_default()), palette::QUIET));
    if !card.is_open {
        words.spawn(bold("Locked", 15.0, palette::QUIET));
        return;
    }
    let title = Node { max_height: px(37), overflow: Overflow::clip(), ..default() };
    let breaks = TextLayout { linebreak: LineBreak::WordOrCharacter, ..default() };
    words.spawn((title, children![(bold(card.title.clone(), 15.0, palette::TEXT), breaks)]));
    words.spawn(line(card.author.clone().unwrap_or_default(), palette::QUIET));
    words.spawn(Node { flex_grow: 1.0, ..default() });
    match (card.best, card.time_limit) {
        _ if !is_whole => _ = words.spawn(line("Damaged".into(), palette::BAD)),
        (Some(best @ Best { score, .. }), _) => {
            let (mark, colour) = mark(best);
            words.spawn(line(format!("Time {}{mark}", score.time), colour));
            words.spawn(line(format!("{} points", points(score.total())), colour));
        }
        (None, Some(limit)) => _ = words.spawn(line(format!("{limit} seconds"), palette::QUIET)),
        (None, None) => _ = words.spawn(line("No time limit".into(), palette::QUIET)),
    }
}

/// How an assisted win is told from a clean one.
pub(crate) fn mark(best: Best) -> (&'static str, Color) {
    if best.play == Play::Clean { ("", palette::GOOD) } else { (", with help", palette::YOLK) }
}

fn illustrate(
    mut waiting: Query<(Entity, &Thumbnail, &ComputedNode, &mut ImageNode)>,
    sets: Res<Sets>,
    mut kept: Local<HashMap<(LevelKey, u16), Handle<Image>>>,
    mut pictures: Pictures,
    mut commands: Commands,
) {
    for (entity, &Thumbnail(place), node, mut image) in
        waiting.iter_mut().filter(|it| !it.2.is_empty())
    {
        commands.entity(entity).try_remove::<Thumbnail>();
        let (Ok(level), [side, _]) = (sets.pack().level(place), pixels(node.size())) else {
            continue;
        };
        if kept.len() > KEPT {
            kept.clear();
        }
        let draw = || pictures.one_off(scene::tiles::thumbnail(level, side));
        let texture =
            kept.entry((LevelKey::of_tiles(level, Ruleset::Ms), side)).or_insert_with(draw);
        *image = ImageNode::new(texture.clone()).with_mode(NodeImageMode::Stretch);
    }
}
