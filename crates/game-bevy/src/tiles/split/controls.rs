//! The one keyboard and the one clock of both games.

use bevy::prelude::*;
use chickens_play::Repeat;
use core_sim::Tick;
use scene::tiles::Scene;
use tile_core::Cues;
use tile_play::spread;

use super::{Deed, Pair};
use crate::{
    Phase,
    action::Action,
    audio::Audio,
    controls::{Control, Controls},
    screen::Screen,
    sets::Sets,
    settings::Preferences,
    tiles::play::Hands,
    ui::{dialog::Dialog, seek_bar::SeekBar},
};

/// The ticks that a held rewind goes back in a second.
const REWIND_RATE: u32 = 60;

pub(super) fn plugin(app: &mut App) {
    let keys =
        shortcuts.run_if(in_state(Screen::Split).and_then(not(any_with_component::<Dialog>)));
    app.add_systems(Update, (keys.in_set(Phase::Input), act.in_set(Phase::Act)))
        .add_systems(Update, (step.in_set(Phase::Step), hear.in_set(Phase::Show)))
        .add_systems(OnExit(Screen::Split), |mut audio: ResMut<Audio>| audio.stop_loops());
}

fn shortcuts(
    controls: Res<Controls>,
    mut repeat: Local<Repeat>,
    time: Res<Time>,
    mut actions: MessageWriter<Action>,
) {
    let keys = [
        (Control::Wait, Action::Tiles(Deed::PlayOrPause)),
        (Control::Pause, Action::Tiles(Deed::PlayOrPause)),
        (Control::Slow, Action::Tiles(Deed::Slower)),
        (Control::Turns, Action::Tiles(Deed::Faster)),
        (Control::WholeMap, Action::Tiles(Deed::WholeMap)),
        (Control::Watch, Action::Tiles(Deed::Watch)),
        (Control::Split, Action::Tiles(Deed::NextDifference)),
        (Control::Restart, Action::Restart),
        (Control::NextLevel, Action::NextLevel),
        (Control::PreviousLevel, Action::PreviousLevel),
    ];
    actions.write_batch(keys.into_iter().filter(|it| controls.struck(it.0)).map(|it| it.1));
    let steps =
        controls.repeated_along([Control::StepBack, Control::StepOn], &mut repeat, time.delta());
    let ticks = i64::from(steps) * if controls.shift { 4 } else { 1 };
    actions.write_batch((ticks != 0).then_some(Action::Tiles(Deed::Step(ticks))));
}

fn act(mut actions: MessageReader<Action>, pair: Option<ResMut<Pair>>, bars: Query<&SeekBar>) {
    let deeds: Vec<_> = actions.read().copied().collect();
    let Some(Pair { duet, .. }) = pair.map(ResMut::into_inner) else { return };
    for action in deeds {
        match action {
            Action::Tiles(Deed::PlayOrPause) => duet.toggle_pause(),
            Action::Tiles(Deed::Faster) => duet.set_speed(duet.speed().faster()),
            Action::Tiles(Deed::Slower) => duet.set_speed(duet.speed().slower()),
            Action::Tiles(Deed::Step(ticks)) => duet.step(ticks),
            Action::Tiles(Deed::NextDifference) => {
                let mut ticks = duet.differences().iter().map(|it| it.tick);
                let first = ticks.clone().next();
                if let Some(tick) = ticks.find(|&it| it > duet.tick()).or(first) {
                    duet.step(0);
                    duet.seek(tick);
                }
            }
            _ => {}
        }
    }
    if let Some(tick) = bars.iter().find_map(SeekBar::sought) {
        duet.step(0);
        duet.seek(tick);
    }
}

fn step(
    pair: Option<ResMut<Pair>>,
    mut hands: Hands,
    dialog: Query<(), With<Dialog>>,
    (preferences, time): (Res<Preferences>, Res<Time>),
) {
    let (rewinds, strokes, frame) = (hands.rewind(), hands.strokes(), time.delta());
    let Some(Pair { duet, houses, verdict }) = pair.map(ResMut::into_inner) else { return };
    for house in &mut *houses {
        house.events.clear();
        house.smooth_ms = preferences.smooth_ms;
    }
    duet.set_feel(preferences.feel());
    if !dialog.is_empty() {
        duet.let_go();
    } else if rewinds {
        let ticks = (frame * REWIND_RATE).as_secs().max(1);
        duet.step(0);
        duet.seek(Tick::new(duet.tick().get().saturating_sub(ticks)));
    } else {
        // A key takes over from the route, so what came of that no longer holds.
        verdict.take_if(|_| {
            !duet.is_over() && strokes.iter().any(|it| matches!(it, tile_play::Stroke::Press(_)))
        });
        duet.play(frame, spread(strokes, frame), houses);
    }
    if duet.is_paused() {
        for house in houses.iter_mut() {
            house.scene = Scene::default();
        }
    }
}

/// Both at once would be a muddle, so it is the rules in use that are heard.
fn hear(pair: If<Res<Pair>>, sets: Res<Sets>, mut audio: ResMut<Audio>) {
    let rules = sets.pack().ruleset();
    let attempt = pair.duet.attempt(rules);
    let loops = if pair.duet.is_paused() { Cues::NONE } else { attempt.loops() };
    audio.hear_tiles(rules, &pair.houses[rules as usize].events, loops, attempt.player().cell);
}
