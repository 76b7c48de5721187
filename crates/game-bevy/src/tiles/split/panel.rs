//! The layout of the split screen, and its words.

use bevy::prelude::*;
use scene::Subject;
use tile_core::{Boots, Key, Outcome, Ruleset};
use tile_play::{Attempt, Difference};

use super::{Deed, Pair, board::MARKS};
use crate::{
    Phase,
    action::Action,
    controls::Control,
    screen::Screen,
    sets::Sets,
    stage::porthole,
    tiles::{inventory, panel::rules_name, seconds},
    ui::{
        palette,
        seek_bar::{SeekBar, seek_bar},
        widgets::{self, bold, clipped_line, column, keyed_tool, plain, row, unbroken},
    },
};

const WIDTH: f32 = 1100.0;
const MAP_SIDE: f32 = 432.0;
/// The differences that there is room to tell of.
const LINES: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let systems = (update_words, update_bar, update_items).in_set(Phase::Show);
    app.add_systems(Update, systems.run_if(in_state(Screen::Split)));
}

#[derive(Component, Clone, Copy)]
enum Field {
    Title,
    Position,
    Rules(Ruleset),
    Time(Ruleset),
    Chips(Ruleset),
    Fate(Ruleset),
    Line(usize),
    /// What a route comes to, or else the level's hint.
    Remark,
}

/// On the bar: the difference at this place.
#[derive(Component)]
struct Notch(usize);

/// On a picture of a key or of boots: whose.
#[derive(Component)]
struct Carrier(Ruleset);

pub(super) const fn colour_of(difference: &Difference) -> Color {
    if difference.sooner.is_some() { palette::SKY } else { palette::BAD }
}

pub(super) fn screen([ms, lynx]: [Entity; 2]) -> impl Bundle {
    let wide = |layout| Node { width: px(WIDTH), flex_shrink: 0.0, ..layout };
    let grown = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
    let heading = children![
        (grown, children![clipped_line((bold("", 22.0, palette::YOLK), Field::Title))]),
        (plain("", 16.0, palette::TEXT), unbroken(), Field::Position),
    ];
    let notch = |place| {
        let node = Node {
            position_type: PositionType::Absolute,
            top: px(-4),
            width: px(7),
            height: px(28),
            margin: UiRect::left(px(-4)),
            border: px(1).into(),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        (Notch(place), node, BorderColor::all(palette::NIGHT))
    };
    let bar = Children::spawn((Spawn(seek_bar()), SpawnIter((0..MARKS.into()).map(notch))));
    let half = |layout| Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip(),
        ..layout
    };
    let line = |place| clipped_line((bold("", 15.0, palette::TEXT), Field::Line(place)));
    let words = children![
        (half(column(2.0)), Children::spawn(SpawnIter((0..LINES).map(line)))),
        (half(default()), children![(plain("", 15.0, palette::TEXT), Field::Remark)]),
    ];
    let well = Node {
        height: px(80),
        padding: UiRect::axes(px(12), px(7)),
        column_gap: px(18),
        ..default()
    };
    let deed = |label, control, deed| keyed_tool(label, control, Action::Tiles(deed));
    let winding = children![
        deed("Rewind", Control::Rewind, Deed::Rewind),
        deed("Tick back", Control::StepBack, Deed::Step(-1)),
        deed("Pause", Control::Wait, Deed::PlayOrPause),
        deed("Tick on", Control::StepOn, Deed::Step(1)),
        deed("Slower", Control::Slow, Deed::Slower),
        deed("Faster", Control::Turns, Deed::Faster),
        deed("Next mark", Control::Split, Deed::NextDifference),
    ];
    let others = children![
        keyed_tool("Restart", Control::Restart, Action::Restart),
        deed("Replay", Control::Watch, Deed::Watch),
        deed("Map", Control::WholeMap, Deed::WholeMap),
        keyed_tool("Previous level", Control::PreviousLevel, Action::PreviousLevel),
        keyed_tool("Next level", Control::NextLevel, Action::NextLevel),
        keyed_tool("Leave", Control::Back, Action::Leave),
    ];
    let foot = children![
        (Node::default(), bar),
        (widgets::well(well), words),
        (row(6.0), winding),
        (row(6.0), others)
    ];
    (
        widgets::whole_window(column(6.0)),
        children![
            widgets::backdrop(Subject::TitleBackdrop, Color::srgb(0.3, 0.3, 0.4)),
            (wide(row(12.0)), heading),
            (wide(row(8.0)), children![side(Ruleset::Ms, ms), side(Ruleset::Lynx, lynx)]),
            (widgets::panel(wide(Node { padding: px(10).into(), ..column(7.0) })), foot),
        ],
    )
}

fn side(rules: Ruleset, game: Entity) -> impl Bundle {
    let map = Node {
        width: px(MAP_SIDE),
        height: px(MAP_SIDE),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(10)),
        align_items: AlignItems::End,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let gauge = |caption, field| (Node::default(), children![widgets::gauge(caption, 24.0, field)]);
    let items = Key::ALL.into_iter().zip(Boots::ALL).map(move |(key, boots)| {
        let item = |slot| (inventory::picture(slot, 40.0), Carrier(rules));
        let pair = children![item(inventory::Slot::Key(key)), item(inventory::Slot::Boots(boots))];
        (Node { justify_content: JustifyContent::SpaceEvenly, ..row(0.0) }, pair)
    });
    let pockets =
        Node { flex_grow: 1.0, justify_content: JustifyContent::SpaceEvenly, ..column(0.0) };
    let figures = children![
        (bold("", 21.0, palette::YOLK), widgets::centred(), Field::Rules(rules)),
        gauge("TIME", Field::Time(rules)),
        gauge("CHIPS", Field::Chips(rules)),
        (widgets::well(pockets), Children::spawn(SpawnIter(items))),
    ];
    // The figures are on the outside, so that the maps are close.
    let flex_direction =
        if rules == Ruleset::Ms { FlexDirection::Row } else { FlexDirection::RowReverse };
    let layout = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        flex_direction,
        padding: px(4).into(),
        column_gap: px(5),
        ..default()
    };
    let beside = Node { flex_grow: 1.0, flex_basis: px(0), ..column(5.0) };
    let fate = children![widgets::pill(20.0, Field::Fate(rules))];
    (widgets::panel(layout), children![(beside, figures), (map, porthole(game), fate)])
}

fn fate(attempt: &Attempt) -> String {
    match attempt.status().outcome() {
        Some(Outcome::Won { time }) => format!("Out in {} seconds", seconds(time)),
        Some(Outcome::Lost(death)) => format!("Chip {death}"),
        None => String::new(),
    }
}

fn update_words(
    (pair, sets): (Option<Res<Pair>>, Res<Sets>),
    mut fields: Query<(&Field, &mut Text, &mut TextColor, &mut Node)>,
) {
    let (pack, duet) = (sets.pack(), pair.as_deref().map(|pair| &pair.duet));
    let card = pack.card(pack.place());
    let differences = duet.map(tile_play::Duet::differences).unwrap_or_default();
    let passed = duet.map_or(0, |duet| differences.partition_point(|it| it.tick <= duet.tick()));
    let first = passed.saturating_sub(LINES - 1).min(differences.len().saturating_sub(LINES));
    for (&field, mut text, mut colour, node) in &mut fields {
        let content = match (field, duet) {
            (Field::Title, _) => format!("{} {}. {}", pack.name(), card.number, card.title),
            (Field::Rules(rules), _) => {
                rules_name(rules, duet.is_some_and(|it| it.attempt(rules).start().pedantic))
            }
            (Field::Position, Some(duet)) => {
                let speed =
                    if duet.is_paused() { "paused".into() } else { duet.speed().to_string() };
                format!("{} s · tick {} · {speed}", seconds(duet.tick()), duet.tick())
            }
            (Field::Time(rules), Some(duet)) => {
                duet.attempt(rules).readout().seconds_left.map_or("–".into(), |it| it.to_string())
            }
            (Field::Chips(rules), Some(duet)) => {
                duet.attempt(rules).readout().chips_needed.to_string()
            }
            (Field::Fate(rules), _) => {
                widgets::write_on_pill(
                    (text, node),
                    duet.map(|it| fate(it.attempt(rules))).unwrap_or_default(),
                );
                continue;
            }
            (Field::Line(line), Some(duet)) => {
                let (place, difference) = (first + line, differences.get(first + line));
                colour.set_if_neq(TextColor(
                    difference.filter(|_| place < passed).map_or(palette::QUIET, colour_of),
                ));
                match (difference, line, duet.length().get()) {
                    (Some(difference), ..) => {
                        format!("{}. {difference} (tick {})", place + 1, difference.tick)
                    }
                    (None, 0, 0) => {
                        "Move, and both Chips do. A mark shows where the games part.".into()
                    }
                    (None, 0, _) => "So far both games are alike.".into(),
                    _ => String::new(),
                }
            }
            (Field::Remark, _) => {
                pair.as_ref().and_then(|it| it.verdict.clone()).unwrap_or(card.hint.clone())
            }
            (_, None) => String::new(),
        };
        widgets::write(&mut text, content);
    }
}

fn update_bar(
    pair: Option<Res<Pair>>,
    mut bar: Single<&mut SeekBar>,
    mut notches: Query<(&Notch, &mut Node, &mut BackgroundColor)>,
) {
    let duet = pair.as_deref().map(|pair| &pair.duet);
    let (now, length) = duet.map(|it| (it.tick(), it.length())).unwrap_or_default();
    bar.show(now, length);
    for (&Notch(place), mut node, mut fill) in &mut notches {
        let difference = duet.and_then(|it| it.differences().get(place));
        if let Some(difference) = difference {
            node.reborrow()
                .map_unchanged(|node| &mut node.left)
                .set_if_neq(bar.place_of(difference.tick));
            fill.set_if_neq(BackgroundColor(colour_of(difference)));
        }
        widgets::display(node, difference.is_some());
    }
}

fn update_items(
    pair: Option<Res<Pair>>,
    mut items: Query<(&inventory::Slot, &Carrier, &mut ImageNode)>,
) {
    for (slot, &Carrier(rules), image) in &mut items {
        slot.shade(
            image,
            pair.as_ref().map(|it| it.duet.attempt(rules).readout().inventory).unwrap_or_default(),
        );
    }
}
