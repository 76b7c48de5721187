//! The layout of the screen, and the panel beside the map.

use art::tiles::Sprite;
use bevy::prelude::*;
use scene::Subject;
use tile_core::{Boots, Key, Tile};
use tile_play::Readout;

use super::{OpenSet, play::Play};
use crate::{
    Phase,
    action::Action,
    screen::{Progress, Screen},
    stage::porthole,
    ui::{
        palette,
        widgets::{self, bold, column, gauge, plain, row, tool},
    },
};

const MAP_SIDE: f32 = 666.0;
const FRAME: f32 = 7.0;
/// When the MS rules begin to sound their warning (M16.3).
const LOW_TIME: u16 = 15;

pub(super) fn plugin(app: &mut App) {
    let update = (update_text, update_inventory).in_set(Phase::Show);
    app.add_systems(Update, update.run_if(in_state(Screen::Tiles)));
}

#[derive(Component, Clone, Copy)]
enum Field {
    Set,
    Title,
    Byline,
    Level,
    Time,
    Chips,
    Rules,
    MessageHeading,
    Message,
    Count(Key),
}

#[derive(Component, Clone, Copy)]
enum Slot {
    Key(Key),
    Boots(Boots),
}

pub(super) fn screen(game: Entity) -> impl Bundle {
    let map = Node {
        width: px(MAP_SIDE),
        height: px(MAP_SIDE),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let frame = Node { padding: px(FRAME - 2.0).into(), ..default() };
    (
        widgets::whole_window(row(18.0)),
        children![
            widgets::backdrop(Subject::TitleBackdrop, Color::srgb(0.42, 0.42, 0.52)),
            (widgets::panel(frame), children![(map, porthole(game))]),
            side_panel(),
        ],
    )
}

fn side_panel() -> impl Bundle {
    let layout = Node {
        width: px(390),
        height: px(MAP_SIDE + 2.0 * FRAME),
        padding: px(16).into(),
        ..column(10.0)
    };
    let heading = children![
        (bold("", 14.0, palette::QUIET), Field::Set),
        (bold("", 27.0, palette::YOLK), Field::Title),
        (plain("", 14.0, palette::QUIET), Field::Byline),
    ];
    let gauges = children![
        gauge("LEVEL", 34.0, Field::Level),
        gauge("TIME", 34.0, Field::Time),
        gauge("CHIPS", 34.0, Field::Chips),
    ];
    let message = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        padding: UiRect::axes(px(14), px(10)),
        overflow: Overflow::clip(),
        ..column(2.0)
    };
    let message = (
        widgets::well(message),
        children![
            (bold("", 13.0, palette::YOLK), Field::MessageHeading),
            (plain("", 18.0, palette::TEXT), Field::Message),
        ],
    );
    let rules = children![
        (
            bold("", 16.0, palette::TEXT),
            Field::Rules,
            widgets::unbroken(),
            Node { width: px(230), ..default() }
        ),
        tool("Switch", "T", Action::SwitchRuleset),
    ];
    let tools = children![
        tool("Restart", "R", Action::Restart),
        tool("Back", "P", Action::PreviousLevel),
        tool("Next", "N", Action::NextLevel),
        tool("Menu", "Esc", Action::Pause),
    ];
    (
        widgets::panel(layout),
        children![
            (Node { max_height: px(140), overflow: Overflow::clip(), ..column(0.0) }, heading),
            (row(8.0), gauges),
            slots(Key::ALL.map(Slot::Key)),
            slots(Boots::ALL.map(Slot::Boots)),
            message,
            (row(8.0), rules),
            (row(6.0), tools),
        ],
    )
}

fn slots(slots: [Slot; 4]) -> impl Bundle {
    let spawn = move |row: &mut ChildSpawner| {
        for slot in slots {
            let layout = Node {
                flex_grow: 1.0,
                height: px(62),
                justify_content: JustifyContent::Center,
                ..widgets::row(0.0)
            };
            let picture = widgets::picture(Subject::tile(Sprite::Item(slot.tile()), 0), 58.0, 58.0);
            let mut well = row.spawn((widgets::well(layout), children![(picture, slot)]));
            if let Slot::Key(key) = slot {
                let corner = Node {
                    position_type: PositionType::Absolute,
                    right: px(6),
                    bottom: px(1),
                    ..default()
                };
                well.with_child((bold("", 16.0, palette::TEXT), Field::Count(key), corner));
            }
        }
    };
    (row(8.0), Children::spawn(SpawnWith(spawn)))
}

impl Slot {
    const fn tile(self) -> Tile {
        match self {
            Self::Key(key) => key.tile(),
            Self::Boots(boots) => boots.tile(),
        }
    }
}

fn update_inventory(game: Option<Single<&Play>>, mut slots: Query<(&Slot, &mut ImageNode)>) {
    const GHOST: Color = Color::srgba(0.5, 0.5, 0.7, 0.045);
    let inventory = game.map(|play| play.attempt.readout().inventory).unwrap_or_default();
    for (slot, mut image) in &mut slots {
        let held = match *slot {
            Slot::Key(key) => inventory.keys(key) != 0,
            Slot::Boots(boots) => inventory.has(boots),
        };
        let colour = if held { Color::WHITE } else { GHOST };
        if image.color != colour {
            image.color = colour;
        }
    }
}

fn update_text(
    game: Single<(Option<&Play>, &Progress)>,
    set: Res<OpenSet>,
    mut fields: Query<(&Field, &mut Text, &mut TextColor)>,
) {
    let (readout, &progress) = (game.0.map(|play| play.attempt.readout()), game.1);
    let seconds = readout.and_then(|readout| readout.seconds_left);
    let chips = readout.map(|readout| readout.chips_needed);
    let figure = |number: Option<u16>| number.map_or("–".into(), |number| number.to_string());
    let (heading, message) = message(readout, progress, &set);
    let level = set.course.current();
    for (field, mut text, mut colour) in &mut fields {
        let content = match *field {
            Field::Set => set.course.name.clone(),
            Field::Title => level.title.clone(),
            Field::Byline => level.byline.clone(),
            Field::Level => level.number.to_string(),
            Field::Time => {
                let is_low = seconds.is_some_and(|seconds| seconds <= LOW_TIME);
                colour.set_if_neq(TextColor(if is_low { palette::BAD } else { palette::TEXT }));
                figure(seconds)
            }
            Field::Chips => {
                colour.set_if_neq(TextColor(if chips == Some(0) {
                    palette::GOOD
                } else {
                    palette::TEXT
                }));
                figure(chips)
            }
            Field::Rules => format!("{} rules", set.rules_name()),
            Field::MessageHeading => heading.into(),
            Field::Message => message.into(),
            Field::Count(key) => match readout.map(|readout| readout.inventory.keys(key)) {
                None | Some(0 | 1) => String::new(),
                Some(count) => format!("×{count}"),
            },
        };
        widgets::write(&mut text, content);
    }
}

fn message(readout: Option<Readout>, progress: Progress, set: &OpenSet) -> (&'static str, &str) {
    match (readout, progress) {
        (None, _) => ("", ""),
        (Some(Readout { hint_showing: true, .. }), _) => ("HINT", &set.course.current().hint),
        (_, Progress::Ready) => (
            "READY",
            "Move with the arrow keys or W, A, S and D. The clock waits for your first step.",
        ),
        (Some(Readout { chips_needed: 0, .. }), _) => {
            ("GOAL", "Reach the exit.\n\nWhile the clock runs, N, P and T take Ctrl.")
        }
        _ => (
            "GOAL",
            "Collect the chips, then reach the exit.\n\nWhile the clock runs, N, P and T take Ctrl.",
        ),
    }
}
