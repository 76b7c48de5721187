//! The Lynx rules of Chip's Challenge, tick-exact with Tile World 2.
