//! The most that is read. Each limit is far above real use.

pub use game_files::limits::FILE_BYTES;

/// The pixels along a side of a bitmap.
pub const BITMAP_SIDE: u32 = 16_384;

/// The pixels in a bitmap.
pub const BITMAP_PIXELS: u64 = 32 << 20;

/// The frames in a sound: 47 seconds at 44,100 a second.
pub const SOUND_FRAMES: usize = 2 << 20;

/// The frames in a second of a sound.
pub const SOUND_RATE: u32 = 768_000;

/// The bad lines of an `rc` file that are reported.
pub const BAD_LINES: usize = 20;
