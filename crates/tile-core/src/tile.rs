use serde::{Deserialize, Serialize};

use crate::{ActorKind, Boots, Direction, Directions, Key, OutOfRange};

/// What one layer of one cell holds (F1.6).
///
/// The constants work as patterns. Chip, monsters and clone blocks have a facing, and are made by
/// [`of_actor`](Self::of_actor). Tiles print and parse by name, such as `bug north`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Index", into = "Index")]
pub struct Tile(u8);

impl Tile {
    /// Floor.
    pub const FLOOR: Self = Self(0x00);
    /// A wall.
    pub const WALL: Self = Self(0x01);
    /// A computer chip, to be collected.
    pub const COMPUTER_CHIP: Self = Self(0x02);
    /// Water.
    pub const WATER: Self = Self(0x03);
    /// Fire.
    pub const FIRE: Self = Self(0x04);
    /// A wall that looks like floor for good.
    pub const INVISIBLE_WALL: Self = Self(0x05);
    /// Floor with a wall on its north side.
    pub const THIN_WALL_NORTH: Self = Self(0x06);
    /// Floor with a wall on its west side.
    pub const THIN_WALL_WEST: Self = Self(0x07);
    /// Floor with a wall on its south side.
    pub const THIN_WALL_SOUTH: Self = Self(0x08);
    /// Floor with a wall on its east side.
    pub const THIN_WALL_EAST: Self = Self(0x09);
    /// A block with no facing. Clone blocks are [actor tiles](Self::actor).
    pub const BLOCK: Self = Self(0x0A);
    /// Dirt.
    pub const DIRT: Self = Self(0x0B);
    /// Plain ice.
    pub const ICE: Self = Self(0x0C);
    /// A force floor that points south.
    pub const FORCE_SOUTH: Self = Self(0x0D);
    /// A force floor that points north.
    pub const FORCE_NORTH: Self = Self(0x12);
    /// A force floor that points east.
    pub const FORCE_EAST: Self = Self(0x13);
    /// A force floor that points west.
    pub const FORCE_WEST: Self = Self(0x14);
    /// The exit.
    pub const EXIT: Self = Self(0x15);
    /// The blue door.
    pub const BLUE_DOOR: Self = Self(0x16);
    /// The red door.
    pub const RED_DOOR: Self = Self(0x17);
    /// The green door.
    pub const GREEN_DOOR: Self = Self(0x18);
    /// The yellow door.
    pub const YELLOW_DOOR: Self = Self(0x19);
    /// An ice corner with walls on its north and west sides.
    pub const ICE_NORTH_WEST: Self = Self(0x1A);
    /// An ice corner with walls on its north and east sides.
    pub const ICE_NORTH_EAST: Self = Self(0x1B);
    /// An ice corner with walls on its south and east sides.
    pub const ICE_SOUTH_EAST: Self = Self(0x1C);
    /// An ice corner with walls on its south and west sides.
    pub const ICE_SOUTH_WEST: Self = Self(0x1D);
    /// A blue wall that gives way.
    pub const FAKE_BLUE_WALL: Self = Self(0x1E);
    /// A blue wall that turns out to be a wall.
    pub const REAL_BLUE_WALL: Self = Self(0x1F);
    /// Code 20, which no editor offers.
    pub const UNUSED: Self = Self(0x20);
    /// The thief, who takes boots.
    pub const THIEF: Self = Self(0x21);
    /// The socket, which opens when no chips are needed.
    pub const SOCKET: Self = Self(0x22);
    /// The button for toggle walls.
    pub const GREEN_BUTTON: Self = Self(0x23);
    /// The button for a clone machine.
    pub const RED_BUTTON: Self = Self(0x24);
    /// A closed toggle wall.
    pub const TOGGLE_CLOSED: Self = Self(0x25);
    /// An open toggle wall.
    pub const TOGGLE_OPEN: Self = Self(0x26);
    /// The button for a trap.
    pub const BROWN_BUTTON: Self = Self(0x27);
    /// The button for tanks.
    pub const BLUE_BUTTON: Self = Self(0x28);
    /// A teleport.
    pub const TELEPORT: Self = Self(0x29);
    /// A bomb.
    pub const BOMB: Self = Self(0x2A);
    /// A trap.
    pub const TRAP: Self = Self(0x2B);
    /// A wall that looks like floor until it is touched.
    pub const APPEARING_WALL: Self = Self(0x2C);
    /// Gravel.
    pub const GRAVEL: Self = Self(0x2D);
    /// Floor that becomes a wall once Chip steps on it.
    pub const POP_UP_WALL: Self = Self(0x2E);
    /// The hint.
    pub const HINT: Self = Self(0x2F);
    /// Floor with walls on its south and east sides.
    pub const THIN_WALL_SOUTH_EAST: Self = Self(0x30);
    /// A clone machine.
    pub const CLONE_MACHINE: Self = Self(0x31);
    /// The random force floor.
    pub const FORCE_RANDOM: Self = Self(0x32);
    /// The picture of Chip drowned.
    pub const DROWNED_CHIP: Self = Self(0x33);
    /// The picture of Chip burned.
    pub const BURNED_CHIP: Self = Self(0x34);
    /// The picture of Chip blown up.
    pub const BOMBED_CHIP: Self = Self(0x35);
    /// The picture of Chip in the exit.
    pub const EXITED_CHIP: Self = Self(0x39);
    /// A frame of the exit's animation.
    pub const EXIT_FRAME_1: Self = Self(0x3A);
    /// Another frame of the exit's animation.
    pub const EXIT_FRAME_2: Self = Self(0x3B);
    /// The blue key.
    pub const BLUE_KEY: Self = Self(0x64);
    /// The red key.
    pub const RED_KEY: Self = Self(0x65);
    /// The green key.
    pub const GREEN_KEY: Self = Self(0x66);
    /// The yellow key.
    pub const YELLOW_KEY: Self = Self(0x67);
    /// Flippers.
    pub const FLIPPERS: Self = Self(0x68);
    /// Fire boots.
    pub const FIRE_BOOTS: Self = Self(0x69);
    /// Ice skates.
    pub const SKATES: Self = Self(0x6A);
    /// Suction boots.
    pub const SUCTION_BOOTS: Self = Self(0x6B);
    /// Any code from 70 up.
    pub const UNDEFINED: Self = Self(0x70);
    /// What a cell holds if its layer's data ends too soon (F1.7). It has no code.
    pub const VOID: Self = Self(0x71);
}

impl Tile {
    /// The length of a table that any tile's [`index`](Self::index) fits.
    pub const TABLE_LEN: usize = 128;

    /// The tile with this DAT code.
    #[inline]
    pub const fn from_code(code: u8) -> Self {
        if code < Self::UNDEFINED.0 { Self(code) } else { Self::UNDEFINED }
    }

    /// Its DAT code, which only [`VOID`](Self::VOID) lacks.
    #[inline]
    pub const fn code(self) -> Option<u8> {
        if matches!(self, Self::VOID) { None } else { Some(self.0) }
    }

    /// The tile with this [`index`](Self::index), for building tables.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the index is checked first")]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index <= Self::VOID.index() { Some(Self(index as u8)) } else { None }
    }

    /// Its place in a table: the DAT code, where it has one.
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares every table its bounds check.
        self.0 as usize % Self::TABLE_LEN
    }

    /// Every tile, in the order of their codes.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..=Self::VOID.0).map(Self)
    }

    /// What both rulesets play in place of a code that means nothing (M3.1, L3.1).
    #[inline]
    pub const fn normalised(self) -> Self {
        match self {
            Self(0x36..=0x38) => Self::INVISIBLE_WALL,
            Self::UNDEFINED => Self::WALL,
            _ => self,
        }
    }

    /// The tile that shows an actor. For a block, that is a clone block.
    #[inline]
    pub const fn of_actor(kind: ActorKind, facing: Direction) -> Self {
        let north = match kind {
            ActorKind::Block => 0x0E,
            ActorKind::Swimmer => 0x3C,
            ActorKind::Bug => 0x40,
            ActorKind::Fireball => 0x44,
            ActorKind::Ball => 0x48,
            ActorKind::Tank => 0x4C,
            ActorKind::Glider => 0x50,
            ActorKind::Teeth => 0x54,
            ActorKind::Walker => 0x58,
            ActorKind::Blob => 0x5C,
            ActorKind::Paramecium => 0x60,
            ActorKind::Chip => 0x6C,
        };
        Self(north + facing as u8)
    }

    /// The kind and facing that an actor tile shows (M1.3). The plain [`BLOCK`](Self::BLOCK) has
    /// no facing, and is not one.
    #[inline]
    pub const fn actor(self) -> Option<(ActorKind, Direction)> {
        const ACTORS: [Option<(ActorKind, Direction)>; Tile::TABLE_LEN] = {
            let mut table = [None; Tile::TABLE_LEN];
            let mut n = 0;
            while n < 4 * ActorKind::ALL.len() {
                let (kind, facing) = (ActorKind::ALL[n / 4], Direction::ALL[n % 4]);
                table[Tile::of_actor(kind, facing).index()] = Some((kind, facing));
                n += 1;
            }
            table
        };
        ACTORS[self.index()]
    }

    /// Whether it is ice, plain or a corner.
    #[inline]
    pub const fn is_ice(self) -> bool {
        matches!(self, Self::ICE | Self(0x1A..=0x1D))
    }

    /// Whether it is a force floor, the random one included.
    #[inline]
    pub const fn is_force_floor(self) -> bool {
        matches!(self, Self::FORCE_RANDOM) || self.arrow().is_some()
    }

    /// The way that a force floor points, unless it is the random one.
    #[inline]
    pub const fn arrow(self) -> Option<Direction> {
        match self {
            Self::FORCE_NORTH => Some(Direction::North),
            Self::FORCE_WEST => Some(Direction::West),
            Self::FORCE_SOUTH => Some(Direction::South),
            Self::FORCE_EAST => Some(Direction::East),
            _ => None,
        }
    }

    /// The sides on which a thin wall or an ice corner has walls.
    #[inline]
    pub const fn walled_sides(self) -> Directions {
        use Direction::{East, North, South, West};
        let none = Directions::NONE;
        match self {
            Self::THIN_WALL_NORTH => none.with(North),
            Self::THIN_WALL_WEST => none.with(West),
            Self::THIN_WALL_SOUTH => none.with(South),
            Self::THIN_WALL_EAST => none.with(East),
            Self::ICE_NORTH_WEST => none.with(North).with(West),
            Self::ICE_NORTH_EAST => none.with(North).with(East),
            Self::ICE_SOUTH_EAST | Self::THIN_WALL_SOUTH_EAST => none.with(South).with(East),
            Self::ICE_SOUTH_WEST => none.with(South).with(West),
            _ => none,
        }
    }

    /// Where an ice corner sends what slides in `heading` (M10.3, L9.5). Other tiles and other
    /// headings change nothing.
    #[inline]
    pub const fn deflect(self, heading: Direction) -> Direction {
        use Direction::{East, North, South, West};
        match (self, heading) {
            (Self::ICE_NORTH_WEST, North) | (Self::ICE_SOUTH_WEST, South) => East,
            (Self::ICE_NORTH_EAST, North) | (Self::ICE_SOUTH_EAST, South) => West,
            (Self::ICE_NORTH_WEST, West) | (Self::ICE_NORTH_EAST, East) => South,
            (Self::ICE_SOUTH_WEST, West) | (Self::ICE_SOUTH_EAST, East) => North,
            _ => heading,
        }
    }

    /// The key that this tile is.
    #[inline]
    pub const fn key(self) -> Option<Key> {
        match self {
            Self::BLUE_KEY => Some(Key::Blue),
            Self::RED_KEY => Some(Key::Red),
            Self::GREEN_KEY => Some(Key::Green),
            Self::YELLOW_KEY => Some(Key::Yellow),
            _ => None,
        }
    }

    /// The key that opens this tile, if it is a door.
    #[inline]
    pub const fn door(self) -> Option<Key> {
        match self {
            Self::BLUE_DOOR => Some(Key::Blue),
            Self::RED_DOOR => Some(Key::Red),
            Self::GREEN_DOOR => Some(Key::Green),
            Self::YELLOW_DOOR => Some(Key::Yellow),
            _ => None,
        }
    }

    /// The boots that this tile is.
    #[inline]
    pub const fn boots(self) -> Option<Boots> {
        match self {
            Self::FLIPPERS => Some(Boots::Flippers),
            Self::FIRE_BOOTS => Some(Boots::Fire),
            Self::SKATES => Some(Boots::Skates),
            Self::SUCTION_BOOTS => Some(Boots::Suction),
            _ => None,
        }
    }
}

/// The stored form of a tile.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct Index(u8);

impl From<Tile> for Index {
    fn from(tile: Tile) -> Self {
        Self(tile.0)
    }
}

impl TryFrom<Index> for Tile {
    type Error = OutOfRange;

    fn try_from(Index(index): Index) -> Result<Self, OutOfRange> {
        Self::from_index(index.into()).ok_or(OutOfRange("tile"))
    }
}

/// Both layers of one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Stack {
    /// The tile that is seen.
    pub upper: Tile,
    /// The tile beneath it.
    pub lower: Tile,
}
