//! The most that a file may hold. Each limit is far above real use, and keeps a small file from
//! asking for much memory.

/// The levels in a set.
pub const LEVELS: usize = 20_000;

/// The records in a solution file, padding included.
pub const RECORDS: usize = 100_000;

/// The ticks in one solution or route: a day of game time.
pub const TICKS: u64 = 24 * 60 * 60 * crate::TICKS_PER_SECOND;
