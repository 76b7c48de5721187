//! The colours of the tileset.

use std::fmt;

/// A colour in sRGB, as six hexadecimal digits.
#[derive(Clone, Copy)]
pub(super) struct Colour(&'static str);

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// One material, in light and in shade.
#[derive(Clone, Copy)]
pub(super) struct Hue {
    pub(super) light: Colour,
    pub(super) mid: Colour,
    pub(super) dark: Colour,
}

const fn hue(light: &'static str, mid: &'static str, dark: &'static str) -> Hue {
    Hue { light: Colour(light), mid: Colour(mid), dark: Colour(dark) }
}

pub(super) const INK: Colour = Colour("241c38");
pub(super) const WHITE: Colour = Colour("ffffff");

pub(super) const FLOOR: Hue = hue("f4ecda", "ece2cb", "d3c4a4");
pub(super) const STONE: Hue = hue("7d779c", "625c82", "423c5e");
pub(super) const BLUE_STONE: Hue = hue("9db4ff", "6682ea", "3849a8");
pub(super) const WATER: Hue = hue("9ae0fa", "35a7e4", "278fd3");
pub(super) const ICE: Hue = hue("cff2ff", "97d5f0", "74bade");
pub(super) const EARTH: Hue = hue("dcae78", "bc8650", "946236");
pub(super) const PEBBLE: Hue = hue("ddd8d0", "b4aea8", "8e8886");
pub(super) const EMBER: Hue = hue("b83a20", "7e2422", "521a22");
pub(super) const BELT: Hue = hue("9cf0d2", "2fa590", "22837a");

pub(super) const RED: Hue = hue("ff8a7a", "ec4044", "ae223a");
pub(super) const ORANGE: Hue = hue("ffc252", "ff8a24", "de5418");
pub(super) const YELLOW: Hue = hue("fff4a8", "ffd233", "e89a14");
pub(super) const LIME: Hue = hue("dafa84", "9adc32", "58a222");
pub(super) const GREEN: Hue = hue("8aea96", "34bc5c", "1a8048");
pub(super) const TEAL: Hue = hue("9cf8f0", "2ccece", "148ca4");
pub(super) const BLUE: Hue = hue("8cc6ff", "3686f4", "2252bc");
pub(super) const VIOLET: Hue = hue("cea2ff", "9656e8", "5c2caa");
pub(super) const PINK: Hue = hue("ffc0e2", "fa6cb8", "c8348c");
pub(super) const WOOD: Hue = hue("f2c484", "d89a52", "a26630");
pub(super) const BROWN: Hue = hue("d2925a", "a06030", "683a20");
pub(super) const STEEL: Hue = hue("f4f7fc", "bcc6d8", "808aa6");
pub(super) const COAL: Hue = hue("6c6a88", "3c3856", "26223c");
