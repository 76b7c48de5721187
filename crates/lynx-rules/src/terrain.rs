//! The rules that depend on a tile alone, as tables built at compile time.

use tile_core::{Direction, Directions, Tile};

use crate::slot::Kind;

/// What a tile does to an actor at rest on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Firm,
    /// A trap or a clone machine.
    Holding,
    Ice,
    ForceFloor,
}

/// A cell's terrain and its claim, in the one byte by which the tables are read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Spot(u8);

const CLAIM: u8 = 0x80;

impl Spot {
    /// The length of a table that any spot fits.
    pub(crate) const COUNT: usize = 256;

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a tile's index is below 128")]
    pub(crate) const fn new(tile: Tile, claimed: bool) -> Self {
        Self(tile.index() as u8 | if claimed { CLAIM } else { 0 })
    }

    #[inline]
    pub(crate) const fn to_byte(self) -> u8 {
        self.0
    }

    #[inline]
    pub(crate) const fn tile(self) -> Tile {
        PROPERTIES[self.0 as usize].tile
    }

    #[inline]
    pub(crate) const fn is(self, tile: Tile) -> bool {
        self.0 & !CLAIM == Self::new(tile, false).0
    }

    #[inline]
    pub(crate) const fn is_claimed(self) -> bool {
        self.0 & CLAIM != 0
    }

    #[inline]
    pub(crate) const fn set_claimed(&mut self, claimed: bool) {
        self.0 = if claimed { self.0 | CLAIM } else { self.0 & !CLAIM };
    }

    /// What a green button turns it into.
    #[inline]
    pub(crate) const fn flipped(self) -> Self {
        let change =
            Self::new(Tile::TOGGLE_OPEN, false).0 ^ Self::new(Tile::TOGGLE_CLOSED, false).0;
        let is_toggle = self.is(Tile::TOGGLE_OPEN) | self.is(Tile::TOGGLE_CLOSED);
        Self(self.0 ^ if is_toggle { change } else { 0 })
    }

    #[inline]
    pub(crate) const fn ground(self) -> Ground {
        PROPERTIES[self.0 as usize].ground
    }

    /// The ways out for an actor that slips and is not being released (L6.1). The random force
    /// floor has no fixed answer, and gives none.
    #[inline]
    pub(crate) const fn ways_out(self) -> Directions {
        PROPERTIES[self.0 as usize].ways_out
    }

    /// Whether it is firm ground that neither springs a trap nor teleports whoever rests on it.
    #[inline]
    pub(crate) const fn is_calm(self) -> bool {
        PROPERTIES[self.0 as usize].is_calm
    }

    /// Whether it bars tanks, and outside pedantic mode can only turn into a wall.
    #[inline]
    pub(crate) const fn is_lasting_barrier(self) -> bool {
        PROPERTIES[self.0 as usize].is_lasting_barrier
    }

    /// The way that it points, if it is a force floor other than the random one.
    #[inline]
    pub(crate) const fn arrow(self) -> Option<Direction> {
        PROPERTIES[self.0 as usize].arrow
    }
}

#[derive(Clone, Copy)]
#[repr(align(8))]
struct Properties {
    tile: Tile,
    ground: Ground,
    ways_out: Directions,
    is_calm: bool,
    is_lasting_barrier: bool,
    arrow: Option<Direction>,
}

impl Properties {
    const fn of(tile: Tile) -> Self {
        let ground = ground_of(tile);
        let is_calm =
            matches!(ground, Ground::Firm) && !matches!(tile, Tile::BROWN_BUTTON | Tile::TELEPORT);
        let is_lasting_barrier =
            matches!(tile, Tile::WALL | Tile::INVISIBLE_WALL | Tile::CLONE_MACHINE)
                || matches!(tile, Tile::REAL_BLUE_WALL | Tile::APPEARING_WALL | Tile::POP_UP_WALL)
                || matches!(
                    tile,
                    Tile::FIRE | Tile::GRAVEL | Tile::HINT | Tile::THIEF | Tile::EXIT
                );
        Self {
            tile,
            ground,
            ways_out: leaving(tile),
            is_calm,
            is_lasting_barrier,
            arrow: tile.arrow(),
        }
    }
}

static PROPERTIES: [Properties; Spot::COUNT] = {
    let mut table = [Properties::of(Tile::VOID); _];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        table[index] = Properties::of(tile);
        table[index | CLAIM as usize] = table[index];
        index += 1;
    }
    table
};

/// The columns of L6.3. An effect counts as a monster other than a fireball (L6.5).
#[derive(Clone, Copy)]
enum Entrant {
    Chip,
    Block,
    Fireball,
    Monster,
}

/// Where some kind of actor can go, by the terrain (L6.3) and by the claims (L6.5). Whether Chip
/// can open a door or the socket is left to the caller.
pub(crate) struct Entries([[Directions; 4]; Spot::COUNT]);

impl Entries {
    pub(crate) const fn by_kind(
        toggles_flipped: bool,
    ) -> &'static [&'static Self; Kind::TABLE_LEN] {
        const fn by_kind(by_entrant: &[Entries; 4]) -> [&Entries; Kind::TABLE_LEN] {
            let mut table = [&by_entrant[Entrant::Monster as usize]; _];
            table[Kind::Chip as usize] = &by_entrant[Entrant::Chip as usize];
            table[Kind::Block as usize] = &by_entrant[Entrant::Block as usize];
            table[Kind::Fireball as usize] = &by_entrant[Entrant::Fireball as usize];
            table
        }
        static TABLES: [[Entries; 4]; 2] = [Entries::tables(false), Entries::tables(true)];
        static BY_KIND: [[&Entries; Kind::TABLE_LEN]; 2] =
            [by_kind(&TABLES[0]), by_kind(&TABLES[1])];
        &BY_KIND[toggles_flipped as usize]
    }

    /// The set of `direction` alone if `spot` can be entered that way, and else the empty set.
    #[inline(always)]
    pub(crate) const fn way_in(&self, spot: Spot, direction: Direction) -> Directions {
        self.0[spot.0 as usize][direction.index()]
    }

    const fn tables(toggles_flipped: bool) -> [Self; 4] {
        let mut tables = [const { Self([[Directions::NONE; 4]; Spot::COUNT]) }; 4];
        let mut n = 0;
        while let Some(tile) = Tile::from_index(n / 16) {
            let (entrant, direction) = (n / 4 % 4, Direction::ALL[n % 4]);
            let ways = entering(if toggles_flipped { flipped(tile) } else { tile })[entrant];
            let way = ways.intersection(Directions::NONE.with(direction));
            tables[entrant].0[tile.index()][direction.index()] = way;
            if entrant == Entrant::Chip as usize {
                tables[entrant].0[tile.index() | CLAIM as usize][direction.index()] = way;
            }
            n += 1;
        }
        tables
    }
}

const fn flipped(tile: Tile) -> Tile {
    Spot::new(tile, false).flipped().tile()
}

pub(crate) const fn ground_of(tile: Tile) -> Ground {
    match tile {
        Tile::TRAP | Tile::CLONE_MACHINE => Ground::Holding,
        _ if tile.is_ice() => Ground::Ice,
        _ if tile.is_force_floor() => Ground::ForceFloor,
        _ => Ground::Firm,
    }
}

/// L6.1.
const fn leaving(tile: Tile) -> Directions {
    match (ground_of(tile), tile.arrow()) {
        (Ground::Holding, _) | (Ground::ForceFloor, None) => Directions::NONE,
        (_, Some(arrow)) => Directions::ALL.without(arrow.back()),
        _ => past_walls(tile, false),
    }
}

/// L6.3, in the order of [`Entrant`].
const fn entering(tile: Tile) -> [Directions; 4] {
    let (yes, no) = (past_walls(tile, true), Directions::NONE);
    match tile {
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
    }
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
