//! Colours, by their role.

use bevy::color::Color;

/// Behind everything.
pub(crate) const NIGHT: Color = Color::srgb_u8(0x14, 0x13, 0x24);
pub(crate) const PANEL: Color = Color::srgb_u8(0x23, 0x22, 0x3D);
/// A hollow in a panel, for a figure or an item.
pub(crate) const WELL: Color = Color::srgb_u8(0x17, 0x16, 0x2B);
pub(crate) const EDGE: Color = Color::srgb_u8(0x45, 0x44, 0x6E);
pub(crate) const BUTTON: Color = Color::srgb_u8(0x37, 0x36, 0x5E);
pub(crate) const BUTTON_LIT: Color = Color::srgb_u8(0x50, 0x4E, 0x88);
/// Dims the screen behind a dialog.
pub(crate) const VEIL: Color = Color::srgba(0.03, 0.03, 0.08, 0.7);

pub(crate) const TEXT: Color = Color::srgb_u8(0xFB, 0xF5, 0xE6);
pub(crate) const QUIET: Color = Color::srgb_u8(0xAE, 0xAC, 0xD0);
/// Headings, and whatever has the focus.
pub(crate) const YOLK: Color = Color::srgb_u8(0xFF, 0xC9, 0x3C);
pub(crate) const GOOD: Color = Color::srgb_u8(0x74, 0xE8, 0x8C);
pub(crate) const BAD: Color = Color::srgb_u8(0xFF, 0x6B, 0x62);
pub(crate) const SKY: Color = Color::srgb_u8(0x6F, 0xDC, 0xFF);
