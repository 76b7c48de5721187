//! The rules that depend on a tile alone, as tables built at compile time.

use tile_core::{Direction, Directions, Tile};

use crate::slot::Kind;

/// What a tile does to an actor at rest on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Firm,
    Ice,
    ForceFloor,
    /// A trap or a clone machine.
    Holding,
}

#[inline]
pub(crate) fn ground(tile: Tile) -> Ground {
    TABLES.ground[tile.index()]
}

/// The ways out of a tile for an actor that slips and is not being released (L6.1). The random
/// force floor's arrow is left to the caller.
#[inline]
pub(crate) fn ways_out(tile: Tile) -> Directions {
    TABLES.ways_out[tile.index()]
}

/// The directions of travel in which a tile can be entered (L6.3). Whether Chip can open a door or
/// the socket is left to the caller.
#[inline]
pub(crate) fn ways_in(tile: Tile, kind: Kind, toggles_flipped: bool) -> Directions {
    TABLES.ways_in[usize::from(toggles_flipped)][tile.index()][kind as usize]
}

/// Whether a block or a monster that enters a tile and rests there sets nothing off (L5.3, L9.5).
#[inline]
pub(crate) fn is_quiet(tile: Tile) -> bool {
    TABLES.quiet[tile.index()]
}

struct Tables {
    quiet: [bool; Tile::TABLE_LEN],
    ground: [Ground; Tile::TABLE_LEN],
    ways_out: [Directions; Tile::TABLE_LEN],
    ways_in: [[[Directions; Kind::TABLE_LEN]; Tile::TABLE_LEN]; 2],
}

static TABLES: Tables = {
    let mut tables = Tables {
        quiet: [false; _],
        ground: [Ground::Firm; _],
        ways_out: [Directions::NONE; _],
        ways_in: [[[Directions::NONE; _]; _]; _],
    };
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        tables.quiet[index] = quiet(tile);
        tables.ground[index] = ground_of(tile);
        tables.ways_out[index] = leaving(tile);
        tables.ways_in[0][index] = entering(tile);
        tables.ways_in[1][index] = entering(flipped(tile));
        index += 1;
    }
    tables
};

/// What a green button turns a tile into.
#[inline]
pub(crate) const fn flipped(tile: Tile) -> Tile {
    match tile {
        Tile::TOGGLE_OPEN => Tile::TOGGLE_CLOSED,
        Tile::TOGGLE_CLOSED => Tile::TOGGLE_OPEN,
        _ => tile,
    }
}

const fn ground_of(tile: Tile) -> Ground {
    match tile {
        Tile::TRAP | Tile::CLONE_MACHINE => Ground::Holding,
        _ if tile.is_ice() => Ground::Ice,
        _ if tile.is_force_floor() => Ground::ForceFloor,
        _ => Ground::Firm,
    }
}

const fn quiet(tile: Tile) -> bool {
    use Tile as T;
    matches!(tile, T::FLOOR | T::ICE | T::FIRE | T::TOGGLE_OPEN | T::TOGGLE_CLOSED | T::RED_KEY)
        || tile.is_force_floor()
        || (!tile.is_ice() && !tile.walled_sides().is_empty())
}

/// L6.1.
const fn leaving(tile: Tile) -> Directions {
    match (ground_of(tile), tile.arrow()) {
        (Ground::Holding, _) => Directions::NONE,
        (_, Some(arrow)) => Directions::ALL.without(arrow.back()),
        _ => past_walls(tile, false),
    }
}

/// L6.3, for each kind. An effect counts as a monster other than a fireball (L6.5).
const fn entering(tile: Tile) -> [Directions; Kind::TABLE_LEN] {
    let (yes, no) = (past_walls(tile, true), Directions::NONE);
    let [chip, block, fireball, monster] = match tile {
        Tile::FLOOR
        | Tile::WATER
        | Tile::GREEN_BUTTON
        | Tile::RED_BUTTON
        | Tile::BROWN_BUTTON
        | Tile::BLUE_BUTTON
        | Tile::TOGGLE_OPEN
        | Tile::TELEPORT
        | Tile::BOMB
        | Tile::TRAP
        | Tile::BLUE_KEY
        | Tile::RED_KEY => [yes; 4],
        _ if tile.is_ice() || tile.is_force_floor() || !tile.walled_sides().is_empty() => [yes; 4],
        Tile::FIRE => [yes, yes, yes, no],
        Tile::GRAVEL => [yes, yes, no, no],
        Tile::COMPUTER_CHIP
        | Tile::DIRT
        | Tile::EXIT
        | Tile::FAKE_BLUE_WALL
        | Tile::THIEF
        | Tile::POP_UP_WALL
        | Tile::HINT
        | Tile::GREEN_KEY
        | Tile::YELLOW_KEY
        | Tile::SOCKET
        | Tile::REAL_BLUE_WALL
        | Tile::APPEARING_WALL => [yes, no, no, no],
        _ if tile.boots().is_some() || tile.door().is_some() => [yes, no, no, no],
        _ => [no; 4],
    };
    let mut by_kind = [monster; Kind::TABLE_LEN];
    by_kind[Kind::Chip as usize] = chip;
    by_kind[Kind::Block as usize] = block;
    by_kind[Kind::Fireball as usize] = fireball;
    by_kind
}

/// The directions of travel, inward or outward, that cross none of a tile's thin walls.
const fn past_walls(tile: Tile, inward: bool) -> Directions {
    let mut ways = Directions::ALL;
    let mut index = 0;
    while index < Direction::ALL.len() {
        let side = Direction::ALL[index];
        if tile.walled_sides().contains(side) {
            ways = ways.without(if inward { side.back() } else { side });
        }
        index += 1;
    }
    ways
}
