use serde::{Deserialize, Serialize};

use crate::Tile;

/// The colour of a key, and of the doors that it opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Key {
    /// Blue.
    Blue,
    /// Red.
    Red,
    /// Green, which is never used up.
    Green,
    /// Yellow.
    Yellow,
}

impl Key {
    /// All four, each at its [`index`](Self::index).
    pub const ALL: [Self; 4] = [Self::Blue, Self::Red, Self::Green, Self::Yellow];

    /// Its place in [`ALL`](Self::ALL), for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The key as it lies on the map.
    pub const fn tile(self) -> Tile {
        [Tile::BLUE_KEY, Tile::RED_KEY, Tile::GREEN_KEY, Tile::YELLOW_KEY][self.index()]
    }
}

/// A kind of footwear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Boots {
    /// For water.
    Flippers,
    /// For fire.
    Fire,
    /// For ice.
    Skates,
    /// For force floors.
    Suction,
}

impl Boots {
    /// All four, each at its [`index`](Self::index).
    pub const ALL: [Self; 4] = [Self::Flippers, Self::Fire, Self::Skates, Self::Suction];

    /// Its place in [`ALL`](Self::ALL), for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The boots as they lie on the map.
    pub const fn tile(self) -> Tile {
        [Tile::FLIPPERS, Tile::FIRE_BOOTS, Tile::SKATES, Tile::SUCTION_BOOTS][self.index()]
    }
}

/// What Chip carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Inventory {
    keys: [i32; 4],
    boots: [bool; 4],
}

impl Inventory {
    /// An inventory with so many of each of [`Key::ALL`], and with or without each of
    /// [`Boots::ALL`].
    #[inline]
    pub const fn new(keys: [i32; 4], boots: [bool; 4]) -> Self {
        Self { keys, boots }
    }

    /// How many keys of a colour he has. Pedantic Lynx can make that negative (L15.4).
    pub const fn keys(&self, key: Key) -> i32 {
        self.keys[key.index()]
    }

    /// Whether he has these boots.
    pub const fn has(&self, boots: Boots) -> bool {
        self.boots[boots.index()]
    }
}
