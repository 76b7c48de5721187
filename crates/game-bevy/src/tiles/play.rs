//! A game in play: the component that holds it, and its clock.

use std::time::Duration;

use bevy::prelude::*;
use scene::tiles::Scene;
use tile_play::{Attempt, Keyboard};

use crate::{Phase, narration::Narrator, pace::Pace, screen::Progress, ui::dialog::Notices};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (step.in_set(Phase::Step), narrate.in_set(Phase::Show)));
}

#[derive(Component, Debug)]
pub(super) struct Play {
    pub(super) attempt: Attempt,
    pub(super) keyboard: Keyboard,
    pub(super) scene: Scene,
    pub(super) since_over: Duration,
}

impl Play {
    pub(super) fn new(attempt: Attempt) -> Self {
        let keyboard = Keyboard::new(attempt.ruleset());
        Self { attempt, keyboard, scene: Scene::default(), since_over: Duration::ZERO }
    }

    fn play_ticks(&mut self, due: u32) {
        for _ in 1..due {
            self.attempt.step(self.keyboard.sample_overdue(), &mut ());
        }
        self.scene.remember(&self.attempt);
        self.attempt.step(self.keyboard.sample(), &mut ());
    }
}

fn step(
    mut games: Query<(&mut Play, &mut Pace, &mut Progress)>,
    notices: Res<Notices>,
    time: Res<Time>,
) {
    for (mut play, mut pace, mut progress) in &mut games {
        match *progress {
            Progress::Running if notices.is_empty() => {
                if let due @ 1.. = pace.advance(time.delta()) {
                    play.play_ticks(due);
                }
                if play.attempt.status().is_over() {
                    *progress = Progress::Over;
                }
            }
            Progress::Over => play.since_over += time.delta(),
            _ => {}
        }
    }
}

fn narrate(game: Single<(&Play, &Progress)>, mut narrator: If<ResMut<Narrator>>) {
    let (Play { attempt, .. }, progress) = *game;
    let (tick, chip, chips) =
        (attempt.tick(), attempt.player().cell, attempt.readout().chips_needed);
    narrator.say("game", format_args!("progress={progress} tick={tick} chip={chip} chips={chips}"));
}
