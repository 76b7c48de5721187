//! What travels through the pipes (C3).

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{EggColour, Species, Trigger};

/// An object's serial number (C1.3), which it keeps for life and no other ever has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub(crate) u64);

impl ObjectId {
    /// The number, counted from 0 in the order of making.
    pub const fn get(self) -> u64 {
        self.0
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One fowl or egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Object {
    /// Which it is.
    pub id: ObjectId,
    /// What it is.
    pub kind: Kind,
}

/// What an object is (C3.1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    /// A bird.
    Fowl(Fowl),
    /// An egg.
    Egg(Egg),
}

/// A bird.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fowl {
    /// Its species.
    pub species: Species,
    /// The colour of its eggs, if its supply gave it one.
    pub lays: Option<EggColour>,
    /// Whether it has taken a superfowl token.
    pub is_super: bool,
    /// Whether it has eaten radioactive feed.
    pub is_sterile: bool,
}

/// An egg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Egg {
    /// The species that it hatches into.
    pub species: Species,
    /// Its colour. `None` is white, as wild ducks' eggs are and no others.
    pub colour: Option<EggColour>,
}

impl Fowl {
    /// A fowl that is neither super nor sterile, and lays any colour.
    pub const fn ordinary(species: Species) -> Self {
        Self { species, lays: None, is_super: false, is_sterile: false }
    }
}

impl Kind {
    /// Its species.
    pub const fn species(self) -> Species {
        match self {
            Self::Fowl(Fowl { species, .. }) | Self::Egg(Egg { species, .. }) => species,
        }
    }

    /// Whether it is an egg.
    pub const fn is_egg(self) -> bool {
        matches!(self, Self::Egg(_))
    }

    /// The fortieths of a block that it moves in a tick (C1.1).
    pub const fn speed(self) -> u8 {
        if self.is_egg() { 2 } else { 1 }
    }
}

impl Trigger {
    /// Whether an object of this kind sets the tag off.
    pub fn matches(self, kind: Kind) -> bool {
        match (self, kind) {
            (Self::Anything, _) => true,
            (Self::Fowl(species), Kind::Fowl(_)) | (Self::Eggs(species), Kind::Egg(_)) => {
                species.is_none_or(|species| species == kind.species())
            }
            _ => false,
        }
    }
}
