//! The layout of the screen, and the figures and buttons beside the map.

use bevy::prelude::*;
use scene::Subject;
use tile_core::Ruleset;
use tile_library::Card;
use tile_play::{Session, Tempo};

use super::{
    Deed, board, hearing, inventory, is_showing, message,
    play::{Aids, Play},
    transport,
};
use crate::{
    Phase,
    action::Action,
    controls::Control,
    screen::Progress,
    sets::{Sets, mark, points},
    settings::Preferences,
    stage::porthole,
    ui::{
        Latched,
        dialog::Dock,
        palette,
        widgets::{self, bold, clipped_line, column, gauge, keyed_tool, plain, row},
    },
};

const MAP_SIDE: f32 = 675.0;
const FRAME: f32 = 7.0;
/// When the MS rules begin to sound their warning (M16.3).
const LOW_TIME: u16 = 15;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (update_text, update_banner, light_aids).in_set(Phase::Show).run_if(is_showing),
    );
}

#[derive(Component, Clone, Copy)]
enum Field {
    Set,
    Title,
    Byline,
    Level,
    Time,
    Chips,
    Best,
}

/// Over the map, for what explains its going backwards or being dark.
#[derive(Component)]
struct Banner;

/// On a button that stays lit while its aid is on.
#[derive(Component)]
struct Aid;

pub(super) fn rules_name(rules: Ruleset, pedantic: bool) -> String {
    if pedantic && rules == Ruleset::Lynx { "Pedantic Lynx".into() } else { rules.to_string() }
}

pub(super) fn screen(game: Entity) -> impl Bundle {
    let map = Node {
        width: px(MAP_SIDE),
        height: px(MAP_SIDE),
        border_radius: BorderRadius::all(px(10)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        ..column(0.0)
    };
    let over_the_map =
        children![(Node::default(), children![widgets::pill(20.0, Banner)]), hearing::captions()];
    let frame = Node { padding: px(FRAME - 2.0).into(), ..default() };
    (
        widgets::whole_window(row(18.0)),
        children![
            widgets::backdrop(Subject::TitleBackdrop, Color::srgb(0.42, 0.42, 0.52)),
            (widgets::panel(frame), children![(map, porthole(game), over_the_map)]),
            side_panel(),
        ],
    )
}

fn side_panel() -> impl Bundle {
    let layout = Node {
        width: px(390),
        height: px(MAP_SIDE + 2.0 * FRAME),
        padding: px(14).into(),
        ..column(8.0)
    };
    let two_lines = Node { max_height: px(62), overflow: Overflow::clip(), ..default() };
    let heading = children![
        clipped_line((bold("", 14.0, palette::QUIET), Field::Set)),
        (two_lines, children![(bold("", 25.0, palette::YOLK), Field::Title)]),
        clipped_line((plain("", 14.0, palette::QUIET), Field::Byline)),
        clipped_line((plain("", 14.0, palette::QUIET), Field::Best)),
    ];
    let gauges = children![
        gauge("LEVEL", 34.0, Field::Level),
        gauge("TIME", 34.0, Field::Time),
        gauge("CHIPS", 34.0, Field::Chips),
    ];
    let deed = |label, control, deed| keyed_tool(label, control, Action::Tiles(deed));
    let aids = children![
        (Aid, deed("Slow", Control::Slow, Deed::Slow)),
        (Aid, deed("Turns", Control::Turns, Deed::Turns)),
        (Aid, deed("Map", Control::WholeMap, Deed::WholeMap)),
        deed("Help", Control::Help, Deed::Help),
    ];
    let again = children![
        deed("Rewind", Control::Rewind, Deed::Rewind),
        keyed_tool("Restart", Control::Restart, Action::Restart),
        deed("Replay", Control::Watch, Deed::Watch),
    ];
    let tools = children![
        deed("Side by side", Control::Split, Deed::Split),
        deed("Route lab", Control::Lab, Deed::Lab),
    ];
    let onward = children![
        keyed_tool("Back", Control::PreviousLevel, Action::PreviousLevel),
        keyed_tool("Next", Control::NextLevel, Action::NextLevel),
        keyed_tool("Rules", Control::SwitchRuleset, Action::SwitchRuleset),
        keyed_tool("Menu", Control::Back, Action::Pause),
    ];
    (
        widgets::panel(layout),
        Dock,
        children![
            (column(0.0), heading),
            (row(8.0), gauges),
            inventory::inventory(),
            message::well(),
            transport::well(),
            (
                column(6.0),
                children![
                    (row(6.0), again),
                    (row(6.0), aids),
                    (row(6.0), tools),
                    (row(6.0), onward)
                ]
            ),
        ],
    )
}

fn light_aids(aids: Res<Aids>, mut buttons: Query<(&Action, &mut Latched), With<Aid>>) {
    for (action, mut latched) in &mut buttons {
        latched.0 = match action {
            Action::Tiles(Deed::Slow) => aids.tempo == Tempo::Slow,
            Action::Tiles(Deed::Turns) => aids.tempo == Tempo::TurnBased,
            Action::Tiles(Deed::WholeMap) => aids.whole_map,
            _ => continue,
        };
    }
}

fn update_text(
    game: Single<Option<&Play>, With<Progress>>,
    (sets, preferences): (Res<Sets>, Res<Preferences>),
    mut fields: Query<(&Field, &mut Text, &mut TextColor)>,
) {
    let play = *game;
    let (pack, readout) = (sets.pack(), play.map(|play| play.attempt().readout()));
    let card = pack.card(pack.place());
    let figure = |number: Option<u16>| number.map_or("–".into(), |number| number.to_string());
    let (seconds, chips) =
        (readout.and_then(|it| it.seconds_left), readout.map(|it| it.chips_needed));
    let pedantic = play.map_or(preferences.pedantic, |play| play.attempt().start().pedantic);
    for (field, mut text, mut colour) in &mut fields {
        let (content, tint) = match *field {
            Field::Set => (
                format!("{} rules · {}", rules_name(pack.ruleset(), pedantic), pack.name()),
                palette::QUIET,
            ),
            Field::Title => (card.title.clone(), palette::YOLK),
            Field::Byline => (byline(&card), palette::QUIET),
            Field::Best => best(&card, pack.ruleset()),
            Field::Level => (card.number.to_string(), palette::TEXT),
            Field::Time if seconds.is_some_and(|seconds| seconds <= LOW_TIME) => {
                (figure(seconds), palette::BAD)
            }
            Field::Time => (figure(seconds), palette::TEXT),
            Field::Chips => {
                (figure(chips), if chips == Some(0) { palette::GOOD } else { palette::TEXT })
            }
        };
        widgets::write(&mut text, content);
        colour.set_if_neq(TextColor(tint));
    }
}

fn byline(card: &Card) -> String {
    let author = card.author.as_ref().map(|author| format!("by {author}"));
    let password = card.password.as_ref().map(|password| format!("Password {password}"));
    password.into_iter().chain(author).collect::<Vec<_>>().join(" · ")
}

fn best(card: &Card, rules: Ruleset) -> (String, Color) {
    let Some(best) = card.best else { return ("Not solved yet".into(), palette::QUIET) };
    let (mark, colour) = mark(best);
    let time = best.score.time;
    let time = if time.is_timed() { time.precisely(rules).to_string() } else { time.to_string() };
    (format!("Best {time}{mark} · {} points", points(best.score.total())), colour)
}

fn update_banner(
    game: Option<Single<(&Play, &Progress)>>,
    banner: Single<(&mut Text, &mut Node), With<Banner>>,
) {
    let words = match game.map(|game| *game) {
        Some((play, &progress)) if board::is_hidden(play, progress) => {
            "The MS rules hide the map in a pause."
        }
        Some((play, _)) if play.session().is_some_and(Session::is_rewinding) => "Rewinding",
        _ => "",
    };
    widgets::write_on_pill(banner.into_inner(), words.into());
}
