//! A game in play: the component that holds it, and its clock.

use std::time::Duration;

use bevy::prelude::*;
use chickens_play::{Cursor, Flyby, Landmarks, PLAYER, Session, Speed};
use chickens_sim::{Event, Game, TICKS_PER_SECOND};
use core_sim::Simulation;
use game_store::ChickensNotes;
use scene::chickens::Scene;

use crate::{
    Phase, narration::Narrator, pace::Pace, screen::Progress, settings::Preferences,
    ui::dialog::Notices,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (step.in_set(Phase::Step), narrate.in_set(Phase::Show)));
}

#[derive(Component)]
pub(super) struct Play {
    pub(super) session: Session,
    pub(super) scene: Scene,
    pub(super) landmarks: Landmarks,
    pub(super) notes: ChickensNotes,
    pub(super) cursor: Cursor,
    /// The tour of the level, until it is over.
    pub(super) flyby: Option<Flyby>,
    /// The speed whenever no key is held for another.
    pub(super) chosen_speed: Speed,
    /// What happened in this frame's ticks.
    pub(super) events: Vec<Event>,
    pub(super) since_over: Duration,
}

impl Play {
    pub(super) fn new(session: Session, notes: ChickensNotes, with_flyby: bool) -> (Self, Pace) {
        let level = session.game().level();
        let landmarks = Landmarks::of(level);
        let play = Self {
            scene: Scene::new(level),
            cursor: Cursor::new(&landmarks),
            flyby: landmarks
                .start
                .filter(|_| with_flyby)
                .and_then(|start| Flyby::new(level.draft(), start)),
            chosen_speed: Speed::Normal,
            events: Vec::new(),
            since_over: Duration::ZERO,
            session,
            landmarks,
            notes,
        };
        (play, Pace::new(Duration::from_secs(1) / TICKS_PER_SECOND))
    }

    /// Changes to `speed`, or back from it to the usual one.
    pub(super) fn toggle_speed(&mut self, speed: Speed) {
        self.chosen_speed = if self.chosen_speed == speed { Speed::Normal } else { speed };
    }

    pub(super) const fn game(&self) -> &Game {
        self.session.game()
    }
}

fn step(
    mut games: Query<(&mut Play, &mut Pace, &mut Progress)>,
    (notices, preferences): (Res<Notices>, Res<Preferences>),
    time: Res<Time>,
) {
    for (play, mut pace, mut progress) in &mut games {
        let Play { session, events, since_over, .. } = play.into_inner();
        events.clear();
        // Even a game that is over can be wound back.
        let goes_on = match *progress {
            Progress::Running => true,
            Progress::Over => session.speed() == Speed::Rewind,
            Progress::Ready | Progress::Paused { .. } => false,
        };
        if goes_on && notices.is_empty() {
            session.set_auto_skip(preferences.auto_skip);
            session.advance(pace.advance(session.speed().scale(time.delta())), events);
            *progress = if session.has_ended() { Progress::Over } else { Progress::Running };
        }
        *since_over =
            if *progress == Progress::Over { *since_over + time.delta() } else { Duration::ZERO };
    }
}

fn narrate(game: Single<(&Play, &Progress)>, mut narrator: If<ResMut<Narrator>>) {
    let (play, progress) = *game;
    let (tick, home, speed) = (play.game().tick(), play.game().score(PLAYER), play.session.speed());
    let cursor = play.cursor.shown_at().map_or("none".into(), |pos| format!("{},{}", pos.x, pos.y));
    let keys = play.notes.keys.iter().flatten().count();
    let state = format!("progress={progress} tick={tick} home={home} speed={speed:?}");
    narrator.say("game", format_args!("{state} cursor={cursor} keys={keys}"));
}
