//! The most that is read. Each limit is far above real use, and what passes one is refused before
//! any work is done on it.

pub use tile_core::limits::{LEVELS, RECORDS, TICKS};

/// The bytes in a file.
pub const FILE_BYTES: u64 = 64 << 20;

/// The bytes unpacked from a zip file to find and open a set.
pub const UNPACKED_BYTES: u64 = 64 << 20;

/// The files and folders in a zip file.
pub const ZIP_ENTRIES: usize = 10_000;

/// The ticks in all the solutions of a file together.
pub const TOTAL_TICKS: u64 = 100_000_000;
