//! The keys that are not steps: they become the actions that the buttons ask for too.

use bevy::{prelude::*, window::WindowFocused};
use chickens_play::Repeat;
use tile_core::{Ruleset, TICKS_PER_SECOND};
use tile_play::Session;

use super::{Deed, is_showing, play::Play};
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    screen::Progress,
    ui::{dialog::Dialog, overlay::Cover},
};

/// How far Page Up and Page Down move in a replay.
const LEAP: i64 = 10 * TICKS_PER_SECOND.cast_signed();

pub(super) fn plugin(app: &mut App) {
    let replay_keys = replay_keys.run_if(not(any_with_component::<Dialog>));
    let systems = (shortcuts, replay_keys, pause_on_losing_focus).run_if(is_showing);
    app.add_systems(Update, systems.run_if(|cover: Cover| !cover.is_on()).in_set(Phase::Input));
}

fn shortcuts(
    game: Single<(&Progress, Option<&Play>)>,
    controls: Res<Controls>,
    dialog: Query<(), With<Dialog>>,
    mut actions: MessageWriter<Action>,
) {
    let (&progress, is_replay) = (game.0, game.1.and_then(Play::replay).is_some());
    // A stray key must not throw an attempt away, so leaving a level in mid-play takes Ctrl.
    let may_leave = controls.ctrl || progress != Progress::Running || is_replay;
    // These keys have other work in a menu.
    let is_bare = dialog.is_empty();
    let eighths = if controls.shift { 1 } else { 4 };
    let keys = [
        (Control::Slow, Action::Tiles(Deed::Slow), is_bare && !is_replay),
        (Control::Turns, Action::Tiles(Deed::Turns), is_bare && !is_replay),
        (Control::WholeMap, Action::Tiles(Deed::WholeMap), true),
        (Control::Help, Action::Tiles(Deed::Help), true),
        (Control::Stepping, Action::Tiles(Deed::Stepping(eighths)), true),
        (Control::RandomFloor, Action::Tiles(Deed::RandomFloor), true),
        (Control::Watch, Action::Tiles(Deed::Watch), may_leave && is_bare),
        (Control::Split, Action::Tiles(Deed::Split), may_leave),
        (Control::Lab, Action::Tiles(Deed::Lab), true),
        (Control::SwitchRuleset, Action::SwitchRuleset, may_leave),
        (Control::NextLevel, Action::NextLevel, may_leave),
        (Control::PreviousLevel, Action::PreviousLevel, may_leave),
    ];
    let struck =
        keys.into_iter().filter(|&(control, _, is_live)| is_live && controls.struck(control));
    actions.write_batch(struck.map(|(_, action, _)| action));
    // On a gamepad these two are the triggers, which are taken.
    for (control, way) in [(Control::PageOn, 1i8), (Control::PageBack, -1)] {
        if controls.struck(control) && !controls.is_by_pad() && may_leave {
            let deed = if is_replay {
                Deed::Leap(i64::from(way) * LEAP)
            } else {
                Deed::Jump(isize::from(way) * 10)
            };
            actions.write(Action::Tiles(deed));
        }
    }
}

fn replay_keys(
    play: Single<&Play>,
    controls: Res<Controls>,
    mut repeat: Local<Repeat>,
    time: Res<Time>,
    mut actions: MessageWriter<Action>,
) {
    let Some(replay) = play.replay() else { return };
    let keys = [
        (Control::Up, Deed::Faster),
        (Control::Down, Deed::Slower),
        (Control::Press, Deed::PlayOrPause),
        (Control::Cancel, Deed::StopWatching),
        // Enter takes over, but A is the button that a thumb finds for pausing.
        (Control::Choose, if controls.is_by_pad() { Deed::PlayOrPause } else { Deed::TakeOver }),
    ];
    actions.write_batch(
        keys.into_iter().filter(|it| controls.struck(it.0)).map(|it| Action::Tiles(it.1)),
    );
    // As in Tile World: nothing happens on an odd tick under the MS rules but Chip's own move.
    let ticks = match replay.viewing.attempt().ruleset() {
        _ if controls.shift => 4,
        Ruleset::Ms => 2,
        Ruleset::Lynx => 1,
    };
    let steps = controls.repeated(&mut repeat, time.delta()).x;
    actions
        .write_batch((steps != 0).then_some(Action::Tiles(Deed::Step(ticks * i64::from(steps)))));
}

fn pause_on_losing_focus(
    mut focus: MessageReader<WindowFocused>,
    game: Single<(&Play, &mut Progress)>,
) {
    let (play, mut progress) = game.into_inner();
    let is_lost = focus.read().filter(|it| !it.focused).count() > 0;
    if is_lost && *progress == Progress::Running && play.session().is_some_and(Session::is_running)
    {
        progress.toggle_pause();
    }
}
