use std::{mem, time::Duration};

use chickens_sim::{Command, Event, Game, Input, Level, Outcome};
use core_sim::{Replay, Seed, Simulation, Sink, Status, Tick, Timeline};

use crate::PLAYER;

/// How game time runs against real time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Speed {
    /// Backwards, at three times the usual speed.
    Rewind,
    /// Not at all, but for one tick to carry out each command.
    Paused,
    /// At a quarter of the usual speed.
    Slow,
    /// At 60 ticks a second.
    #[default]
    Normal,
    /// At four times the usual speed.
    Fast,
}

impl Speed {
    /// The game time that passes, either way, in `real` time.
    pub fn scale(self, real: Duration) -> Duration {
        match self {
            Self::Rewind => real * 3,
            Self::Paused => Duration::ZERO,
            Self::Slow => real / 4,
            Self::Normal => real,
            Self::Fast => real * 4,
        }
    }
}

/// One attempt at a level, or one viewing of a replay.
#[derive(Clone, Debug)]
pub struct Session {
    timeline: Timeline<Game>,
    /// The commands that wait for the next tick.
    input: Input,
    speed: Speed,
    is_replay: bool,
    is_assisted: bool,
    auto_skip: bool,
}

impl Session {
    /// A new attempt. A level that fixes its seed ignores `seed`.
    pub fn new(level: &Level, seed: Seed) -> Self {
        Self { is_replay: false, ..Self::watch(level, Replay::new(seed)) }
    }

    /// A viewing of `replay`, in which commands are ignored.
    pub fn watch(level: &Level, replay: Replay<Game>) -> Self {
        let Ok(timeline) = Timeline::from_replay(level, replay);
        Self {
            timeline,
            input: Input::NONE,
            speed: Speed::Normal,
            is_replay: true,
            is_assisted: false,
            auto_skip: false,
        }
    }

    /// Carries on from the same tick on `level`, which must play as the present one does: it may
    /// differ in its sound tags, say.
    pub fn relabel(&mut self, level: &Level) {
        let now = self.game().tick();
        let Ok(timeline) = Timeline::from_replay(level, self.timeline.replay().clone());
        self.timeline = timeline;
        self.timeline.seek(now);
    }

    /// The game as it is now.
    pub const fn game(&self) -> &Game {
        self.timeline.state()
    }

    /// Whether this is a viewing.
    pub const fn is_replay(&self) -> bool {
        self.is_replay
    }

    /// Whether the player has switched in a pause, played in slow motion or wound back. Merely
    /// pausing is no help, and nor is hurrying.
    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Whether the level is won, whether or not play goes on.
    pub fn is_won(&self) -> bool {
        matches!(self.game().status().outcome(), Some(Outcome::Won(_)))
    }

    /// Whether the target has been reached, and play goes on for a surplus.
    pub fn is_playing_for_surplus(&self) -> bool {
        matches!(self.game().status(), Status::Decided(Outcome::Won(_)))
    }

    /// Whether there is nothing more to play, or to watch. It can still be wound back.
    pub fn has_ended(&self) -> bool {
        self.game().status().is_over()
            || (self.is_replay && self.game().tick() >= self.timeline.replay().end())
    }

    /// The attempt up to now, without whatever has been wound back.
    pub fn replay(&self) -> Replay<Game> {
        let mut replay = self.timeline.replay().clone();
        replay.set_end(self.game().tick());
        replay
    }

    /// Winds to `tick`, or as near as has been recorded. In live play that is help.
    pub fn seek(&mut self, tick: Tick) {
        self.is_assisted |= tick != self.game().tick();
        self.timeline.seek(tick);
    }

    /// The present speed.
    pub const fn speed(&self) -> Speed {
        self.speed
    }

    /// Changes the speed.
    pub const fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
    }

    /// Whether the level ends as soon as it is won.
    pub const fn set_auto_skip(&mut self, auto_skip: bool) {
        self.auto_skip = auto_skip;
    }

    /// Gives a command, which takes effect on the next tick.
    pub fn command(&mut self, command: Command) {
        if !self.is_replay && !self.has_ended() {
            self.input.push(PLAYER, command);
        }
    }

    /// Plays or winds back `ticks`, as the [speed](Self::speed) says.
    pub fn advance(&mut self, ticks: u32, events: &mut impl Sink<Event>) {
        let now = self.game().tick();
        let is_help = match self.speed {
            Speed::Rewind => {
                self.input = Input::NONE;
                self.timeline.seek(now.earlier_by(ticks.into()));
                true
            }
            // The tick is what shows the player that the interchange has switched.
            Speed::Paused if !self.input.commands().is_empty() => {
                let ends_it = |(_, command): &(_, Command)| {
                    matches!(command, Command::Skip | Command::GiveUp)
                };
                let is_help = !self.input.commands().iter().all(ends_it);
                self.play(1, events);
                is_help
            }
            Speed::Paused => false,
            Speed::Slow | Speed::Normal | Speed::Fast => {
                self.play(ticks, events);
                self.speed == Speed::Slow
            }
        };
        self.is_assisted |= is_help && self.game().tick() != now;
    }

    fn play(&mut self, ticks: u32, events: &mut impl Sink<Event>) {
        for _ in 0..ticks {
            if self.is_replay {
                self.timeline.play_on(events);
                continue;
            }
            if self.is_playing_for_surplus() && (self.auto_skip || self.nobody_is_left()) {
                self.command(Command::Skip);
            }
            self.timeline.step(mem::take(&mut self.input), events);
        }
    }

    fn nobody_is_left(&self) -> bool {
        let own = self.game().census(PLAYER.species());
        own.fowl + own.eggs + own.to_come == 0
    }
}
