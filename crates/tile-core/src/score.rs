//! Times and scores, as Tile World counts them (F7).
//!
//! ```
//! use core_sim::Tick;
//! use tile_core::{Level, Ruleset, score::Score};
//!
//! let mut level = Level::new(3);
//! level.time_limit = 150;
//! let score = Score::new(&level, Tick::new(547));
//! assert_eq!(score.time.to_string(), "123");
//! assert_eq!(score.time.precisely(Ruleset::Lynx).to_string(), "123 - .35");
//! assert_eq!(score.total(), 1500 + 1230);
//! ```

use core::fmt;

use core_sim::Tick;

use crate::{Level, Ruleset, TICKS_PER_SECOND};

/// What an untimed level's clock counts down from.
const UNTIMED_START: u16 = 999;
const POINTS_PER_LEVEL: u32 = 500;
const POINTS_PER_SECOND: u32 = 10;

/// What a solved level is worth (F7.2). A set's score is the sum of its levels'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The time left.
    pub time: TimeLeft,
    /// The points for the level's number.
    pub level_bonus: u32,
    /// The points for the time left, which an untimed level never earns.
    pub time_bonus: u32,
}

impl Score {
    /// The score of a solution of `level` whose true time is `time`.
    pub fn new(level: &Level, time: Tick) -> Self {
        let time = TimeLeft::new(level.time_limit, time);
        let seconds = u32::try_from(time.seconds()).ok().filter(|_| time.is_timed());
        Self {
            time,
            level_bonus: POINTS_PER_LEVEL * u32::from(level.number),
            time_bonus: POINTS_PER_SECOND * seconds.unwrap_or(0),
        }
    }

    /// Both bonuses.
    pub const fn total(self) -> u64 {
        self.level_bonus as u64 + self.time_bonus as u64
    }
}

/// What is left on a level's clock (F7.1).
///
/// It prints as whole seconds, in square brackets if the level is untimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLeft {
    time_limit: u16,
    used: Tick,
}

impl TimeLeft {
    /// What is left of a [time limit](Level::time_limit) when the clock stands at `used`.
    pub const fn new(time_limit: u16, used: Tick) -> Self {
        Self { time_limit, used }
    }

    /// Whether the level has a time limit.
    pub const fn is_timed(self) -> bool {
        self.time_limit > 0
    }

    /// The seconds shown. An untimed level counts down from 999, and on past 0.
    pub fn seconds(self) -> i64 {
        let used = (self.used.get() / TICKS_PER_SECOND).cast_signed();
        if self.is_timed() {
            (i64::from(self.time_limit) - used).max(0)
        } else {
            i64::from(UNTIMED_START) - used
        }
    }

    /// The seconds, and the part of the last one that is already used, as in `123 - .35` (F7.3).
    pub fn precisely(self, ruleset: Ruleset) -> impl fmt::Display {
        let hundredths = self.used.get() % TICKS_PER_SECOND * (100 / TICKS_PER_SECOND);
        match ruleset {
            Ruleset::Ms => alloc::format!("{} - .{}", self.seconds(), hundredths / 10),
            Ruleset::Lynx => alloc::format!("{} - .{hundredths:02}", self.seconds()),
        }
    }
}

impl fmt::Display for TimeLeft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_timed() {
            self.seconds().fmt(f)
        } else {
            f.pad(&alloc::format!("[{}]", self.seconds()))
        }
    }
}
