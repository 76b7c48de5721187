//! How a level is shown. None of it changes a game.

use core::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Pos, Title, names::named_enum};

/// One of the eight colours of a level's [`Scheme`] (C2.5).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8")]
pub struct PipeColour(u8);

impl PipeColour {
    /// How many colours a scheme has.
    pub const COUNT: u8 = 8;
    /// Colour 0, which unpainted pipes and fixed interchanges have.
    pub const STANDARD: Self = Self(0);

    /// The colour with this number, from 0 to 7.
    pub const fn new(number: u8) -> Option<Self> {
        if number < Self::COUNT { Some(Self(number)) } else { None }
    }

    /// Every colour, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The colour's number, from 0 to 7.
    pub const fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for PipeColour {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("pipe colours are numbered from 0 to 7")
    }
}

/// The red, green and blue, in sRGB, of each [`PipeColour`], by which it is indexed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Scheme([[u8; 3]; PipeColour::COUNT as usize]);

/// Clear glass, rose, amber, lemon, mint, sky, violet and smoke.
impl Default for Scheme {
    fn default() -> Self {
        Self([
            [0xbf, 0xe3, 0xea],
            [0xf2, 0x8b, 0x9b],
            [0xf5, 0xb0, 0x5c],
            [0xf0, 0xe2, 0x78],
            [0x86, 0xdb, 0xa0],
            [0x74, 0xb4, 0xf2],
            [0xb9, 0x96, 0xee],
            [0x8d, 0x93, 0x9e],
        ])
    }
}

impl Index<PipeColour> for Scheme {
    type Output = [u8; 3];

    fn index(&self, colour: PipeColour) -> &[u8; 3] {
        &self.0[usize::from(colour.0)]
    }
}

impl IndexMut<PipeColour> for Scheme {
    fn index_mut(&mut self, colour: PipeColour) -> &mut [u8; 3] {
        &mut self.0[usize::from(colour.0)]
    }
}

named_enum! {
    /// The part of the farm that is seen behind the pipes.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Backdrop {
        #[default]
        Farmyard = "farmyard",
        Barn = "barn",
        Meadow = "meadow",
        Pond = "pond",
        Night = "night",
        Laboratory = "laboratory",
    }
}

named_enum! {
    /// The ways in which the view of a level may move (C2.6).
    #[derive(Default)]
    pub enum Scrolling {
        #[default]
        None = "none",
        Horizontal = "horizontal",
        Vertical = "vertical",
        Both = "both",
    }
}

/// A place that the view visits before play begins (C2.6).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FlybyPoint {
    /// The block to look at.
    pub at: Pos,
    /// What to say about it, which may be nothing.
    pub caption: Title,
}
