use core::{fmt, time::Duration};

use core_sim::Tick;
use tile_core::{Level, Ruleset, Solution};

use crate::{Attempt, Audience, InvalidLevel, Session, metronome::Metronome};

/// How fast a replay runs: from a quarter of real time to 16 times, by doubling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed {
    doublings: i8,
}

impl Speed {
    /// Twice as fast, up to the limit.
    pub fn faster(self) -> Self {
        Self { doublings: (self.doublings + 1).min(4) }
    }

    /// Half as fast, down to the limit.
    pub fn slower(self) -> Self {
        Self { doublings: (self.doublings - 1).max(-2) }
    }

    const fn factor(self) -> u32 {
        1 << self.doublings.unsigned_abs()
    }

    /// How long a tick lasts at this speed.
    pub fn interval(self, ruleset: Ruleset) -> Duration {
        let usual = ruleset.tick_duration();
        if self.doublings < 0 { usual * self.factor() } else { usual / self.factor() }
    }
}

/// As in `1/4×` or `8×`.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}×", if self.doublings < 0 { "1/" } else { "" }, self.factor())
    }
}

/// A solution being watched.
#[derive(Clone, Debug)]
pub struct Viewing {
    level: Level,
    attempt: Attempt,
    length: Tick,
    speed: Speed,
    /// `None` while it is paused.
    metronome: Option<Metronome>,
}

impl Viewing {
    /// A viewing that runs from the start.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn new(level: &Level, ruleset: Ruleset, solution: &Solution) -> Result<Self, InvalidLevel> {
        let mut attempt = Attempt::of_solution(level, ruleset, solution)?;
        // Playing it through finds its length, and leaves the copies that make seeking quick.
        attempt.seek(Tick::new(u64::MAX));
        let length = attempt.tick();
        attempt.seek(Tick::ZERO);
        let (speed, metronome) = (Speed::default(), Some(Metronome::new(ruleset.tick_duration())));
        Ok(Self { level: level.clone(), attempt, length, speed, metronome })
    }

    /// The game as it now stands.
    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    /// The number of ticks in the whole replay.
    pub const fn length(&self) -> Tick {
        self.length
    }

    /// How fast it runs when it is not paused.
    pub const fn speed(&self) -> Speed {
        self.speed
    }

    /// Changes that.
    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed;
        if let Some(metronome) = &mut self.metronome {
            metronome.set_interval(speed.interval(self.attempt.ruleset()));
        }
    }

    /// Whether it stands still, as it does by itself at the end.
    pub const fn is_paused(&self) -> bool {
        self.metronome.is_none()
    }

    /// Pauses it, or lets it run: from the start, if it is at the end.
    pub fn toggle_pause(&mut self) {
        if self.metronome.take().is_none() {
            if self.attempt.tick() == self.length {
                self.attempt.seek(Tick::ZERO);
            }
            self.metronome = Some(Metronome::new(self.speed.interval(self.attempt.ruleset())));
        }
    }

    /// How far it is from the last tick to the next, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.metronome.map_or(1.0, |metronome| metronome.fraction())
    }

    /// Lets a frame of real time pass.
    pub fn play(&mut self, mut frame: Duration, audience: &mut impl Audience) {
        while self.metronome.as_mut().is_some_and(|metronome| metronome.beat(&mut frame)) {
            audience.before_tick(&self.attempt);
            if !self.attempt.play_on(audience) {
                self.metronome = None;
            }
        }
    }

    /// Winds to `tick`, or to the end.
    pub fn seek(&mut self, tick: Tick) {
        self.attempt.seek(tick);
    }

    /// Pauses so many ticks on, or back if they are negative.
    pub fn step(&mut self, ticks: i64) {
        self.metronome = None;
        self.seek(Tick::new(self.attempt.tick().get().saturating_add_signed(ticks)));
    }

    /// Hands the game to the player as it now stands. Whatever comes of it is assisted.
    pub fn take_over(&self) -> Session {
        Session::taking_over(self.level.clone(), self.attempt.clone())
    }
}
