//! The rulebook's times and distances.

/// How many ticks make a second (C1.1).
pub const TICKS_PER_SECOND: u32 = 60;
/// How many units of position make a block (C3.3). In a tick, fowl move one and eggs two.
pub const UNITS_PER_BLOCK: u8 = 40;
/// The ticks that a hen takes to lay (C5).
pub const LAYING_TICKS: u64 = 120;
/// The ticks for which an object holds a relay (C4.3), and an egg lights a probe (C2.5).
pub const HOLD_TICKS: u64 = 120;
/// The ticks that an egg takes to hatch (C6.4).
pub const HATCHING_TICKS: u64 = 600;

/// The units from a block's edge to its centre.
pub(crate) const HALF_BLOCK: u8 = UNITS_PER_BLOCK / 2;
