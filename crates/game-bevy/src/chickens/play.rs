//! A game in play: the component that holds it, and its clock.

use std::{mem, time::Duration};

use bevy::prelude::*;
use chickens_sim::{Command, Event, Game, Input, Level, Player, TICKS_PER_SECOND};
use core_sim::{Replay, Simulation, Status};

use crate::{
    Phase,
    narration::Narrator,
    pace::{Pace, fresh_seed},
    screen::Progress,
    ui::dialog::Notices,
};

/// Whose commands the mouse and the keys give.
pub(super) const PLAYER: Player = Player::FIRST;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (step.in_set(Phase::Step), narrate.in_set(Phase::Show)));
}

#[derive(Component, Debug)]
pub(super) struct Play {
    pub(super) game: Game,
    pub(super) replay: Replay<Game>,
    /// The commands that wait for the next tick.
    input: Input,
    /// What happened in this frame's ticks.
    pub(super) events: Vec<Event>,
    pub(super) since_over: Duration,
}

impl Play {
    pub(super) fn new(level: &Level) -> (Self, Pace) {
        let seed = fresh_seed();
        let play = Self {
            game: Game::start(level, seed),
            replay: Replay::new(seed),
            input: Input::NONE,
            events: Vec::new(),
            since_over: Duration::ZERO,
        };
        (play, Pace::new(Duration::from_secs(1) / TICKS_PER_SECOND))
    }

    pub(super) fn command(&mut self, command: Command) {
        self.input.push(PLAYER, command);
    }

    /// Whether the target has been reached, and play goes on for a surplus.
    pub(super) fn is_won_but_not_over(&self) -> bool {
        matches!(self.game.status(), Status::Decided(_))
    }

    fn play_tick(&mut self) {
        let own = self.game.census(PLAYER.species());
        if self.is_won_but_not_over() && own.fowl + own.eggs + own.to_come == 0 {
            // Nobody else can get home, so there is nothing to wait for.
            self.command(Command::Skip);
        }
        let (tick, input) = (self.game.tick(), mem::take(&mut self.input));
        self.game.step(&input, &mut self.events);
        self.replay.record(tick, input);
    }
}

fn step(
    mut games: Query<(&mut Play, &mut Pace, &mut Progress)>,
    notices: Res<Notices>,
    time: Res<Time>,
) {
    for (mut play, mut pace, mut progress) in &mut games {
        play.events.clear();
        match *progress {
            Progress::Running if notices.is_empty() => {
                for _ in 0..pace.advance(time.delta()) {
                    play.play_tick();
                    if play.game.status().is_over() {
                        *progress = Progress::Over;
                        break;
                    }
                }
            }
            Progress::Over => play.since_over += time.delta(),
            _ => {}
        }
    }
}

fn narrate(game: Single<(&Play, &Progress)>, mut narrator: If<ResMut<Narrator>>) {
    let (Play { game, .. }, progress) = *game;
    let (tick, home) = (game.tick(), game.score(PLAYER));
    narrator.say("game", format_args!("progress={progress} tick={tick} home={home}"));
}
