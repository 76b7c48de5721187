//! The layout of the screen, and the bar under the level.

use bevy::prelude::*;
use chickens_sim::TICKS_PER_SECOND;

use super::{
    OpenGroup,
    play::{PLAYER, Play},
};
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

const HEIGHT: f32 = 96.0;
const LOW_TIME: u64 = 10;

pub(super) fn plugin(app: &mut App) {
    let update = (update_text, show_banner).in_set(Phase::Show);
    app.add_systems(Update, update.run_if(in_state(Screen::Chickens)));
}

#[derive(Component, Clone, Copy)]
enum Field {
    Title,
    Hint,
    Time,
    Home,
    ToCome,
    Eggs,
}

/// A strip over the level that says what the game is waiting for.
#[derive(Component, Clone, Copy, PartialEq)]
enum Banner {
    Start,
    Finish,
}

pub(super) fn screen(game: Entity) -> impl Bundle {
    let level = Node {
        width: percent(100),
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..default()
    };
    (
        widgets::whole_window(column(0.0)),
        children![
            (level, porthole(game)),
            bar(),
            banner(
                Banner::Start,
                "Look the pipes over, then click to start",
                "Space",
                Action::ReleaseAll
            ),
            banner(
                Banner::Finish,
                "Target reached! Play on for more, or finish",
                "Enter",
                Action::Finish
            ),
        ],
    )
}

fn bar() -> impl Bundle {
    let layout = Node {
        width: percent(100),
        height: px(HEIGHT),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(14), px(8)),
        border: UiRect::top(px(2)),
        align_items: AlignItems::Stretch,
        ..row(12.0)
    };
    let words = Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        overflow: Overflow::clip(),
        ..column(0.0)
    };
    let words = (
        words,
        children![
            (bold("", 19.0, palette::YOLK), Field::Title),
            (plain("", 14.0, palette::TEXT), Field::Hint)
        ],
    );
    let gauges = children![
        gauge("TIME", 26.0, Field::Time),
        gauge("HOME", 26.0, Field::Home),
        gauge("IN COOP", 26.0, Field::ToCome),
        gauge("EGGS", 26.0, Field::Eggs),
    ];
    let tools = |first, second| {
        (
            Node { flex_grow: 1.0, align_items: AlignItems::Stretch, ..row(6.0) },
            children![first, second],
        )
    };
    (
        layout,
        BackgroundColor(palette::PANEL),
        BorderColor::all(palette::EDGE),
        children![
            words,
            (Node { width: px(364), align_items: AlignItems::Stretch, ..row(6.0) }, gauges),
            (
                Node { width: px(186), ..column(6.0) },
                children![
                    tools(
                        tool("Restart", "R", Action::Restart),
                        tool("Menu", "Esc", Action::Pause)
                    ),
                    tools(
                        tool("Back", "P", Action::PreviousLevel),
                        tool("Next", "N", Action::NextLevel)
                    ),
                ],
            ),
        ],
    )
}

fn banner(banner: Banner, words: &'static str, key: &'static str, action: Action) -> impl Bundle {
    let layout = Node {
        position_type: PositionType::Absolute,
        top: px(6),
        padding: UiRect::axes(px(18), px(4)),
        border: px(2).into(),
        border_radius: BorderRadius::MAX,
        display: Display::None,
        ..row(10.0)
    };
    let colour = if banner == Banner::Finish { palette::GOOD } else { palette::TEXT };
    (
        banner,
        widgets::clickable(words, action, layout),
        children![
            (bold(words, 17.0, colour), widgets::unbroken()),
            plain(key, 13.0, palette::QUIET)
        ],
    )
}

fn show_banner(game: Single<(Option<&Play>, &Progress)>, mut banners: Query<(&Banner, &mut Node)>) {
    let wanted = match *game {
        (_, Progress::Ready) => Some(Banner::Start),
        (Some(play), Progress::Running) if play.is_won_but_not_over() => Some(Banner::Finish),
        _ => None,
    };
    for (&banner, node) in &mut banners {
        let display = if wanted == Some(banner) { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
}

fn update_text(
    play: Option<Single<&Play>>,
    group: Res<OpenGroup>,
    mut fields: Query<(&Field, &mut Text, &mut TextColor)>,
) {
    let stage = group.course.current();
    for (field, mut text, mut colour) in &mut fields {
        let mut paint = |is_special, special| {
            colour.set_if_neq(TextColor(if is_special { special } else { palette::TEXT }));
        };
        let content = match (field, play.as_ref().map(|play| &play.game)) {
            (Field::Title, _) => format!("{}. {}", stage.number, stage.title),
            (_, None) => String::new(),
            (Field::Hint, Some(game)) => game.level().draft().hint.to_string(),
            (Field::Time, Some(game)) => {
                let seconds = game.time_left().map(|ticks| ticks.div_ceil(TICKS_PER_SECOND.into()));
                paint(seconds.is_some_and(|seconds| seconds <= LOW_TIME), palette::BAD);
                seconds
                    .map_or("–".into(), |seconds| format!("{}:{:02}", seconds / 60, seconds % 60))
            }
            (Field::Home, Some(game)) => {
                let (home, target) = (game.score(PLAYER), game.level().target());
                paint(target.is_some_and(|target| home >= target.into()), palette::GOOD);
                target.map_or(home.to_string(), |target| format!("{home}/{target}"))
            }
            (Field::ToCome, Some(game)) => game.census(PLAYER.species()).to_come.to_string(),
            (Field::Eggs, Some(game)) => game.census(PLAYER.species()).eggs.to_string(),
        };
        widgets::write(&mut text, content);
    }
}
