use alloc::{string::String, vec::Vec};
use core::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{Cell, Coordinates, OutOfRange, Stack, Tile, windows_1252};

/// A level as its designer left it. It may hold anything: each ruleset decides what it will play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Level {
    /// Its number in its set.
    pub number: u16,
    /// Its title.
    pub title: String,
    /// Who made it; empty if that is not recorded.
    pub author: String,
    /// What the hint tile says.
    pub hint: String,
    /// Its password.
    pub password: Password,
    /// The time limit in game seconds; 0 for none.
    pub time_limit: u16,
    /// How many computer chips open the socket.
    pub chips_needed: u16,
    /// The tiles that are seen.
    pub upper: Layer,
    /// The tiles beneath them.
    pub lower: Layer,
    /// Brown buttons and their traps, in the order of the file.
    pub trap_wires: Vec<Wire>,
    /// Red buttons and their clone machines, in the order of the file.
    pub clone_wires: Vec<Wire>,
    /// The monsters that move under the MS rules, in their order of moving.
    pub monsters: Vec<Coordinates>,
}

impl Level {
    /// An untimed level of nothing but floor.
    pub fn new(number: u16) -> Self {
        Self {
            number,
            title: String::new(),
            author: String::new(),
            hint: String::new(),
            password: Password::for_number(number),
            time_limit: 0,
            chips_needed: 0,
            upper: Layer::filled(Tile::FLOOR),
            lower: Layer::filled(Tile::FLOOR),
            trap_wires: Vec::new(),
            clone_wires: Vec::new(),
            monsters: Vec::new(),
        }
    }

    /// Both layers of a cell.
    #[inline]
    pub fn stack(&self, cell: Cell) -> Stack {
        Stack { upper: self.upper[cell], lower: self.lower[cell] }
    }

    /// The monsters that an editor would list: all but those on clone machines, in reading order.
    pub fn monsters_in_reading_order(&self) -> Vec<Coordinates> {
        Cell::all()
            .filter(|&cell| self.upper[cell].actor().is_some_and(|(kind, _)| kind.is_monster()))
            .filter(|&cell| self.lower[cell] != Tile::CLONE_MACHINE)
            .map(Coordinates::from)
            .collect()
    }
}

/// One tile for each cell of the map.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layer([Tile; Cell::COUNT]);

impl Layer {
    /// A layer of one tile.
    pub const fn filled(tile: Tile) -> Self {
        Self([tile; Cell::COUNT])
    }

    /// The tiles in reading order.
    #[inline]
    pub const fn tiles(&self) -> &[Tile; Cell::COUNT] {
        &self.0
    }

    /// The tiles in reading order, to change.
    #[inline]
    pub const fn tiles_mut(&mut self) -> &mut [Tile; Cell::COUNT] {
        &mut self.0
    }
}

impl Index<Cell> for Layer {
    type Output = Tile;

    #[inline]
    fn index(&self, cell: Cell) -> &Tile {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Layer {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Tile {
        &mut self.0[cell.index()]
    }
}

/// Lists all but the floor.
impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = Cell::all().zip(&self.0).filter(|&(_, &tile)| tile != Tile::FLOOR);
        f.debug_map().entries(cells).finish()
    }
}

/// The connection from a button to a trap or a clone machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wire {
    /// Where the button should be.
    pub button: Coordinates,
    /// Where the trap or the machine should be.
    pub target: Coordinates,
}

/// A level's password: four characters of Windows-1252, by custom capitals.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Password([u8; 4]);

impl Password {
    /// The password of these four bytes.
    pub const fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(bytes)
    }

    /// Its four bytes.
    pub const fn to_bytes(self) -> [u8; 4] {
        self.0
    }

    /// `AAAA` for 0, `AAAB` for 1, and so on: solutions find their levels by password (F4.7), so
    /// levels that were given none must still differ.
    fn for_number(number: u16) -> Self {
        Self([3, 2, 1, 0].map(|place| b'A' + (number / 26u16.pow(place) % 26) as u8))
    }
}

impl FromStr for Password {
    type Err = OutOfRange;

    fn from_str(text: &str) -> Result<Self, OutOfRange> {
        windows_1252::encode(text)
            .filter(|bytes| !bytes.contains(&0))
            .and_then(|bytes| bytes.try_into().ok())
            .map(Self)
            .ok_or(OutOfRange("password"))
    }
}

impl fmt::Display for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&windows_1252::decode(&self.0))
    }
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Password(\"{}\")", self.0.escape_ascii())
    }
}
