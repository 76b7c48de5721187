//! What each tile means to the rules, worked out at compile time.

use tile_core::{ActorKind, Direction, Tile};

use crate::heading::{
    Heading::{East, North, NorthAndSouth, South, West, WestAndEast},
    Headings,
};

/// The groups of M1.3 and M1.4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    /// Neither an item nor an actor tile.
    Terrain,
    Item,
    /// A clone block or a monster.
    Obstacle,
    /// A Chip tile or a swimming Chip.
    ChipLikeness,
}

/// What a tile means for whoever would leave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Footing {
    Open,
    ThinWall,
    TrapOrMachine,
}

/// The columns of the entry table (M6.3).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entrant {
    Chip,
    Block,
    Monster,
    /// A monster that fire refuses (M6.6.3).
    BugOrWalker,
}

impl Entrant {
    #[inline]
    pub(crate) const fn monster(kind: ActorKind) -> Self {
        const BY_KIND: [Entrant; ActorKind::ALL.len()] = {
            let mut table = [Entrant::Monster; ActorKind::ALL.len()];
            table[ActorKind::Bug.index()] = Entrant::BugOrWalker;
            table[ActorKind::Walker.index()] = Entrant::BugOrWalker;
            table
        };
        BY_KIND[kind.index()]
    }
}

/// One tile's row in the tables that every move consults. Eight bytes make it cheap to index.
#[derive(Clone, Copy, Debug)]
#[repr(align(8))]
pub(crate) struct Properties {
    pub(crate) group: Group,
    /// The ways off it for an actor with no trap pass (M6.2).
    pub(crate) exits: Headings,
    pub(crate) footing: Footing,
    /// The ways in for each [`Entrant`] (M6.3). Actor tiles have none.
    pub(crate) entries: [Headings; 4],
}

impl Properties {
    pub(crate) const fn of(tile: Tile) -> Self {
        let group = match tile.actor() {
            Some((ActorKind::Chip | ActorKind::Swimmer, _)) => Group::ChipLikeness,
            Some(_) => Group::Obstacle,
            None if tile.key().is_some() || tile.boots().is_some() => Group::Item,
            None => Group::Terrain,
        };
        let is_thin_wall = !tile.walled_sides().is_empty() && !tile.is_ice();
        let footing = match tile {
            Tile::TRAP | Tile::CLONE_MACHINE => Footing::TrapOrMachine,
            _ if is_thin_wall => Footing::ThinWall,
            _ => Footing::Open,
        };
        Self { group, exits: exits(tile), footing, entries: entries(tile) }
    }
}

#[inline]
pub(crate) const fn is_button(tile: Tile) -> bool {
    matches!(tile, Tile::GREEN_BUTTON | Tile::RED_BUTTON | Tile::BROWN_BUTTON | Tile::BLUE_BUTTON)
}

/// M6.2, and M5.9 for the pairs.
const fn exits(tile: Tile) -> Headings {
    match tile {
        Tile::THIN_WALL_NORTH => Headings::all_but(&[North]),
        Tile::THIN_WALL_WEST => Headings::all_but(&[West]),
        Tile::THIN_WALL_SOUTH => Headings::all_but(&[South]),
        Tile::THIN_WALL_EAST => Headings::all_but(&[East]),
        Tile::THIN_WALL_SOUTH_EAST => Headings::of(&[North, West]),
        Tile::TRAP => Headings::NONE,
        _ => Headings::ALL,
    }
}

/// Where `tile` sends a block or a monster, if it is slippery (M10.2). The random force floor has
/// no fixed answer, and gives none.
#[inline]
pub(crate) const fn slide(tile: Tile, facing: Direction) -> Option<Direction> {
    static SLIDES: [[Option<Direction>; 4]; Tile::TABLE_LEN] = {
        let mut table = [[None; 4]; Tile::TABLE_LEN];
        let mut n = 0;
        while let Some(tile) = Tile::from_index(n / 4) {
            table[n / 4][n % 4] = if tile.is_ice() || matches!(tile, Tile::TELEPORT) {
                Some(tile.deflect(Direction::ALL[n % 4]))
            } else {
                tile.arrow()
            };
            n += 1;
        }
        table
    };
    SLIDES[tile.index()][facing.index()]
}

/// M6.3, in the order of [`Entrant`]. Every one-sided tile admits a half of each pair (M5.9).
const fn entries(tile: Tile) -> [Headings; 4] {
    const YES: Headings = Headings::ALL;
    const NO: Headings = Headings::NONE;
    let one_sided: &[_] = match tile {
        Tile::THIN_WALL_NORTH => &[North, West, East, NorthAndSouth, WestAndEast],
        Tile::THIN_WALL_WEST => &[North, West, South, NorthAndSouth, WestAndEast],
        Tile::THIN_WALL_SOUTH => &[West, South, East, NorthAndSouth, WestAndEast],
        Tile::THIN_WALL_EAST => &[North, South, East, NorthAndSouth, WestAndEast],
        Tile::ICE_NORTH_WEST => &[North, West, NorthAndSouth, WestAndEast],
        Tile::ICE_NORTH_EAST => &[North, East, NorthAndSouth, WestAndEast],
        Tile::ICE_SOUTH_EAST | Tile::THIN_WALL_SOUTH_EAST => {
            &[South, East, NorthAndSouth, WestAndEast]
        }
        Tile::ICE_SOUTH_WEST => &[South, West, NorthAndSouth, WestAndEast],
        _ => &[],
    };
    match tile {
        Tile::FLOOR
        | Tile::WATER
        | Tile::ICE
        | Tile::TOGGLE_OPEN
        | Tile::TELEPORT
        | Tile::BOMB
        | Tile::TRAP
        | Tile::HINT => [YES; 4],
        _ if tile.arrow().is_some() || is_button(tile) || tile.key().is_some() => [YES; 4],
        Tile::FIRE => [YES, YES, YES, NO],
        Tile::EXIT | Tile::GRAVEL | Tile::FORCE_RANDOM => [YES, YES, NO, NO],
        _ if tile.boots().is_some() => [YES, YES, NO, NO],
        Tile::COMPUTER_CHIP
        | Tile::DIRT
        | Tile::FAKE_BLUE_WALL
        | Tile::THIEF
        | Tile::POP_UP_WALL
        | Tile::BLOCK
        | Tile::SOCKET
        | Tile::REAL_BLUE_WALL
        | Tile::APPEARING_WALL => [YES, NO, NO, NO],
        _ if tile.door().is_some() => [YES, NO, NO, NO],
        _ => [Headings::of(one_sided); 4],
    }
}
