//! A replay's controls: pause, speed, single steps and the seek bar.

use bevy::{prelude::*, ui::RelativeCursorPosition};
use core_sim::Tick;

use super::{
    Deed, is_showing, menus, message,
    play::{Play, Replay, Run},
    seconds,
};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    ui::{
        palette,
        widgets::{self, bold, plain, row, tool},
    },
};

/// The seek bar's steps from end to end.
const NOTCHES: u16 = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (act, drag).in_set(Phase::Act))
        .add_systems(Update, (update, narrate).in_set(Phase::Show).run_if(is_showing));
}

#[derive(Component)]
struct Well;

#[derive(Component)]
struct Bar;

#[derive(Component)]
struct Played;

#[derive(Component, Clone, Copy)]
enum Part {
    Heading,
    Position,
}

pub(super) fn well() -> impl Bundle {
    let deed = |label, key, deed| tool(label, key, Action::Tiles(deed));
    let round = |width| Node {
        width,
        height: px(20),
        border_radius: BorderRadius::MAX,
        flex_shrink: 0.0,
        ..default()
    };
    let played =
        (Played, Node { min_width: px(20), ..round(px(0)) }, BackgroundColor(palette::YOLK));
    let bar = (Bar, Interaction::None, RelativeCursorPosition::default(), round(percent(100)));
    let steps = children![
        deed("Back", "Left", Deed::Step(-1)),
        deed("Pause", "Space", Deed::PlayOrPause),
        deed("Step", "Right", Deed::Step(1)),
    ];
    let parts = children![
        (bold("", 13.0, palette::YOLK), Part::Heading),
        (plain("", 15.0, palette::TEXT), Part::Position, widgets::unbroken()),
        (bar, BackgroundColor(palette::BUTTON), children![played]),
        (row(6.0), steps),
        (
            row(6.0),
            children![deed("Slower", "Down", Deed::Slower), deed("Faster", "Up", Deed::Faster)]
        ),
        (
            row(6.0),
            children![
                deed("Take over", "Enter", Deed::TakeOver),
                deed("Stop watching", "R", Deed::StopWatching)
            ]
        ),
    ];
    let layout = Node {
        display: Display::None,
        row_gap: px(7),
        justify_content: JustifyContent::Center,
        ..message::room()
    };
    (Well, widgets::well(layout), parts)
}

fn act(mut actions: MessageReader<Action>, mut games: Query<&mut Play>) {
    for action in actions.read() {
        let (Action::Tiles(deed), Ok(play)) = (*action, games.single_mut()) else { continue };
        let Run::Replay(Replay { viewing, .. }) = &mut play.into_inner().run else { continue };
        match deed {
            Deed::PlayOrPause => viewing.toggle_pause(),
            Deed::Faster => viewing.set_speed(viewing.speed().faster()),
            Deed::Slower => viewing.set_speed(viewing.speed().slower()),
            Deed::Step(ticks) => viewing.step(ticks),
            Deed::Leap(ticks) => {
                viewing
                    .seek(Tick::new(viewing.attempt().tick().get().saturating_add_signed(ticks)));
            }
            _ => {}
        }
    }
}

fn drag(
    bar: Single<(&Interaction, &RelativeCursorPosition), With<Bar>>,
    mut play: Single<&mut Play>,
) {
    if let (Interaction::Pressed, Some(cursor)) = (bar.0, bar.1.normalized)
        && let Run::Replay(Replay { viewing, .. }) = &mut play.run
    {
        let notch = ((cursor + 0.5) * f32::from(NOTCHES)).as_u64vec2().x;
        viewing.seek(Tick::new(viewing.length().get() * notch / u64::from(NOTCHES)));
    }
}

fn update(
    play: Option<Single<&Play>>,
    well: Single<&mut Node, With<Well>>,
    played: Single<&mut Node, (With<Played>, Without<Well>)>,
    mut parts: Query<(&Part, &mut Text)>,
) {
    let replay = play.as_ref().and_then(|play| play.replay());
    widgets::display(well.into_inner(), replay.is_some());
    let Some(Replay { viewing, place, count, title }) = replay else { return };
    let (attempt, length) = (viewing.attempt(), viewing.length());
    let notch = u16::try_from(attempt.tick().get() * u64::from(NOTCHES) / length.get().max(1));
    let share = f32::from(notch.unwrap_or(NOTCHES)) / f32::from(NOTCHES);
    played.into_inner().map_unchanged(|node| &mut node.width).set_if_neq(percent(100.0 * share));
    for (part, mut text) in &mut parts {
        let content = match part {
            Part::Heading => {
                let step = menus::stepping(attempt.start(), attempt.ruleset());
                format!("{title} · {} of {count} · {step} step", place + 1).to_uppercase()
            }
            Part::Position => {
                let pace =
                    if viewing.is_paused() { "paused".into() } else { viewing.speed().to_string() };
                format!(
                    "{} of {} s · tick {} · {pace}",
                    seconds(attempt.tick()),
                    seconds(length),
                    attempt.tick()
                )
            }
        };
        widgets::write(&mut text, content);
    }
}

/// Where the seek bar is in the window.
fn narrate(
    bar: Single<(&ComputedNode, &UiGlobalTransform), With<Bar>>,
    mut narrator: If<ResMut<Narrator>>,
) {
    let (IVec2 { x, y }, width) = (bar.1.translation.as_ivec2(), bar.0.size().as_ivec2().x);
    narrator.say("seek", format_args!("x={} y={y} width={width}", x - width / 2));
}
