//! A replay's controls: pause, speed, single steps and the seek bar.

use bevy::prelude::*;
use core_sim::Tick;

use super::{
    Deed, is_showing, message,
    play::{Play, Replay, Run},
    seconds,
};
use crate::{
    Phase,
    action::Action,
    ui::{
        palette,
        seek_bar::{SeekBar, seek_bar},
        widgets::{self, bold, plain, row, tool},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (act, drag).in_set(Phase::Act))
        .add_systems(Update, update.in_set(Phase::Show).run_if(is_showing));
}

#[derive(Component)]
struct Well;

#[derive(Component, Clone, Copy)]
enum Part {
    Heading,
    Position,
}

pub(super) fn well() -> impl Bundle {
    let deed = |label, key, deed| tool(label, key, Action::Tiles(deed));
    let steps = children![
        deed("Back", "Left", Deed::Step(-1)),
        deed("Pause", "Space", Deed::PlayOrPause),
        deed("Step", "Right", Deed::Step(1)),
    ];
    let parts = children![
        (bold("", 13.0, palette::YOLK), Part::Heading),
        (plain("", 15.0, palette::TEXT), Part::Position, widgets::unbroken()),
        seek_bar(),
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

fn drag(bar: Single<&SeekBar>, mut play: Single<&mut Play>) {
    if let Run::Replay(Replay { viewing, .. }) = &mut play.run
        && let Some(tick) = bar.sought()
    {
        viewing.seek(tick);
    }
}

fn update(
    play: Option<Single<&Play>>,
    well: Single<&mut Node, With<Well>>,
    mut bar: Single<&mut SeekBar>,
    mut parts: Query<(&Part, &mut Text)>,
) {
    let replay = play.as_ref().and_then(|play| play.replay());
    widgets::display(well.into_inner(), replay.is_some());
    let Some(Replay { viewing, place, count, title }) = replay else { return };
    let (attempt, length) = (viewing.attempt(), viewing.length());
    bar.show(attempt.tick(), length);
    for (part, mut text) in &mut parts {
        let content = match part {
            Part::Heading => {
                let step = attempt.start().stepping.name(attempt.ruleset());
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
