//! A game in play: the component that holds it, and its clock.

use std::{collections::HashMap, time::Duration};

use bevy::prelude::*;
use tile_core::{Area, Ruleset};
use tile_play::{Attempt, Figure, FigureId, Keyboard, Point};

use crate::{Phase, narration::Narrator, pace::Pace, screen::Progress, ui::dialog::Notices};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (step.in_set(Phase::Step), narrate.in_set(Phase::Show)));
}

#[derive(Component, Debug)]
pub(super) struct Play {
    pub(super) attempt: Attempt,
    pub(super) keyboard: Keyboard,
    /// Where things were a tick ago, to move them smoothly. MS moves are not smoothed.
    before: HashMap<FigureId, Point>,
    pub(super) since_over: Duration,
}

impl Play {
    pub(super) fn new(attempt: Attempt) -> Self {
        let keyboard = Keyboard::new(attempt.ruleset());
        Self { attempt, keyboard, before: HashMap::new(), since_over: Duration::ZERO }
    }

    /// Where to draw a figure, `pace` of the way from the last tick but one to the last.
    pub(super) fn place_of(&self, figure: &Figure, pace: &Pace) -> Point {
        self.smoothed(figure.id, figure.place, pace)
    }

    /// The centre of the view.
    pub(super) fn focus(&self, pace: &Pace) -> Point {
        let player = self.attempt.player();
        self.smoothed(FigureId::Actor(player.id), player.into(), pace).view_centre()
    }

    fn smoothed(&self, id: FigureId, now: Point, pace: &Pace) -> Point {
        self.before.get(&id).map_or(now, |before| before.towards(now, pace.fraction()))
    }

    fn play_ticks(&mut self, due: u32) {
        for _ in 1..due {
            self.attempt.step(self.keyboard.sample_overdue(), &mut ());
        }
        if self.attempt.ruleset() == Ruleset::Lynx {
            let figures = self.attempt.figures(Area::MAP);
            self.before.clear();
            self.before.extend(figures.iter().map(|figure| (figure.id, figure.place)));
        }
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
