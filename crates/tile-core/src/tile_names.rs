//! The names by which tiles print and parse. Stored levels use them, so they never change.

use alloc::string::{String, ToString};
use core::{fmt, str::FromStr};

use crate::{ActorKind, Tile};

/// The name of a tile that has no facing and is in use.
fn plain_name(tile: Tile) -> Option<&'static str> {
    Some(match tile {
        Tile::FLOOR => "floor",
        Tile::WALL => "wall",
        Tile::COMPUTER_CHIP => "computer chip",
        Tile::WATER => "water",
        Tile::FIRE => "fire",
        Tile::INVISIBLE_WALL => "invisible wall",
        Tile::THIN_WALL_NORTH => "thin wall north",
        Tile::THIN_WALL_WEST => "thin wall west",
        Tile::THIN_WALL_SOUTH => "thin wall south",
        Tile::THIN_WALL_EAST => "thin wall east",
        Tile::BLOCK => "block",
        Tile::DIRT => "dirt",
        Tile::ICE => "ice",
        Tile::FORCE_SOUTH => "force floor south",
        Tile::FORCE_NORTH => "force floor north",
        Tile::FORCE_EAST => "force floor east",
        Tile::FORCE_WEST => "force floor west",
        Tile::EXIT => "exit",
        Tile::BLUE_DOOR => "blue door",
        Tile::RED_DOOR => "red door",
        Tile::GREEN_DOOR => "green door",
        Tile::YELLOW_DOOR => "yellow door",
        Tile::ICE_NORTH_WEST => "ice corner north west",
        Tile::ICE_NORTH_EAST => "ice corner north east",
        Tile::ICE_SOUTH_EAST => "ice corner south east",
        Tile::ICE_SOUTH_WEST => "ice corner south west",
        Tile::FAKE_BLUE_WALL => "fake blue wall",
        Tile::REAL_BLUE_WALL => "real blue wall",
        Tile::THIEF => "thief",
        Tile::SOCKET => "socket",
        Tile::GREEN_BUTTON => "green button",
        Tile::RED_BUTTON => "red button",
        Tile::TOGGLE_CLOSED => "closed toggle wall",
        Tile::TOGGLE_OPEN => "open toggle wall",
        Tile::BROWN_BUTTON => "brown button",
        Tile::BLUE_BUTTON => "blue button",
        Tile::TELEPORT => "teleport",
        Tile::BOMB => "bomb",
        Tile::TRAP => "trap",
        Tile::APPEARING_WALL => "appearing wall",
        Tile::GRAVEL => "gravel",
        Tile::POP_UP_WALL => "pop-up wall",
        Tile::HINT => "hint",
        Tile::THIN_WALL_SOUTH_EAST => "thin wall south east",
        Tile::CLONE_MACHINE => "clone machine",
        Tile::FORCE_RANDOM => "random force floor",
        Tile::DROWNED_CHIP => "drowned chip",
        Tile::BURNED_CHIP => "burned chip",
        Tile::BOMBED_CHIP => "bombed chip",
        Tile::EXITED_CHIP => "chip in exit",
        Tile::EXIT_FRAME_1 => "exit frame 1",
        Tile::EXIT_FRAME_2 => "exit frame 2",
        Tile::BLUE_KEY => "blue key",
        Tile::RED_KEY => "red key",
        Tile::GREEN_KEY => "green key",
        Tile::YELLOW_KEY => "yellow key",
        Tile::FLIPPERS => "flippers",
        Tile::FIRE_BOOTS => "fire boots",
        Tile::SKATES => "skates",
        Tile::SUCTION_BOOTS => "suction boots",
        Tile::UNDEFINED => "undefined",
        Tile::VOID => "void",
        _ => return None,
    })
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (plain_name(*self), self.actor()) {
            (Some(name), _) => f.write_str(name),
            (_, Some((ActorKind::Block, facing))) => write!(f, "clone block {facing}"),
            (_, Some((ActorKind::Chip, facing))) => write!(f, "chip {facing}"),
            (_, Some((kind, facing))) => write!(f, "{kind} {facing}"),
            (None, None) => write!(f, "unused {:02X}", self.index()),
        }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tile({self})")
    }
}

/// Letter case, hyphens and spacing make no difference.
impl FromStr for Tile {
    type Err = UnknownTile;

    fn from_str(name: &str) -> Result<Self, UnknownTile> {
        let wanted = letters(name);
        Self::all()
            .find(|tile| letters(&tile.to_string()) == wanted)
            .ok_or_else(|| UnknownTile(name.trim().into()))
    }
}

fn letters(name: &str) -> String {
    let significant = name.chars().filter(|&c| c != '-' && !c.is_whitespace());
    significant.map(|c| c.to_ascii_lowercase()).collect()
}

/// A name that is not a tile's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no tile called {0:?}")]
pub struct UnknownTile(String);
