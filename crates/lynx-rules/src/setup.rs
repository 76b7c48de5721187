//! From a level to the state before tick 0 (L3).

use alloc::{sync::Arc, vec::Vec};

use tile_core::{ActorId, ActorKind, Cell, Direction, Directions, Level, Start, Tile};

use crate::{
    chance::Chance,
    ending::Ending,
    game::{Game, Passing, State},
    layout::Layout,
    map::Map,
    pockets::Pockets,
    presentation::Presentation,
    routine::Outlook,
    slot::{Kind, Slot},
    slots::Slots,
};

/// Why the Lynx rules refuse a level (L3.3): its first fault in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidLevel {
    /// Chip, a monster or a block is in the lower layer.
    #[error("cell {cell} has {tile} in its lower layer, where the Lynx rules allow only terrain")]
    BuriedActor {
        /// Where.
        cell: Cell,
        /// The lower tile.
        tile: Tile,
    },
    /// Terrain lies on something other than floor.
    #[error("cell {cell} has {lower} beneath {upper}, where the Lynx rules allow only floor")]
    BuriedTerrain {
        /// Where.
        cell: Cell,
        /// The upper tile.
        upper: Tile,
        /// The lower tile.
        lower: Tile,
    },
    /// The level has no Chip.
    #[error("the level has no Chip")]
    NoChip,
    /// The level has more than one Chip.
    #[error("cell {cell} has a second Chip, and the Lynx rules allow only the one at {first}")]
    SecondChip {
        /// Where the second is.
        cell: Cell,
        /// Where the first is.
        first: Cell,
    },
    /// The level has a tile that only pedantic mode refuses.
    #[error("cell {cell} has the tile \"{tile}\", which pedantic mode does not allow")]
    PedanticTile {
        /// Where.
        cell: Cell,
        /// The tile.
        tile: Tile,
    },
}

impl InvalidLevel {
    /// The cell at fault, if there is one.
    pub const fn cell(&self) -> Option<Cell> {
        match *self {
            Self::BuriedActor { cell, .. }
            | Self::BuriedTerrain { cell, .. }
            | Self::SecondChip { cell, .. }
            | Self::PedanticTile { cell, .. } => Some(cell),
            Self::NoChip => None,
        }
    }
}

impl Game {
    pub(crate) fn set_up(level: &Level, start: &Start) -> Result<Self, InvalidLevel> {
        let pedantic = start.pedantic;
        let (map, actors) = lift_actors(level, pedantic)?;
        let player = actors[0];
        let others = (1..).map(ActorId::new).zip(&actors[1..]);
        let others: Vec<_> = others.map(|(id, &actor)| Some(Slot { id, ..actor })).collect();
        let last_id = others.iter().flatten().next_back().map_or(player.id, |last| last.id);

        let mut game = Self {
            layout: Arc::new(Layout::of_level(level, &map, pedantic)),
            slots: Slots::new(player, others.into_iter(), last_id),
            state: State {
                tick: 0,
                stepping: start.stepping,
                pedantic,
                pockets: Pockets::empty(level.chips_needed),
                pending: Directions::NONE,
                frozen: pedantic && map.terrain(player.cell).is_ice(), // L3.7
                edge_fault: false,
                chance: Chance::new(start),
                ending: Ending::default(),
                presentation: Presentation::default(),
                passing: Passing::default(),
            },
            map,
            outlook: Outlook::BLANK,
        };
        game.update_hint();
        Ok(game)
    }
}

/// The terrain with its claims, and the actors in the order of their slots (L3.2 to L3.5).
fn lift_actors(level: &Level, pedantic: bool) -> Result<(Map, Vec<Slot>), InvalidLevel> {
    let mut map = Map::FLOOR;
    let mut actors = Vec::<Slot>::new();
    let mut chip: Option<usize> = None;
    map.lay(&level.upper);
    for cell in Cell::all() {
        let (upper, lower) = (level.upper[cell], level.lower[cell]);
        if lower == Tile::FLOOR && STAYS_AS_IT_IS[upper.index()] {
            continue;
        }
        if actor_of(lower).is_some() {
            return Err(InvalidLevel::BuriedActor { cell, tile: lower });
        }
        let Some((kind, facing)) = actor_of(upper) else {
            if lower != Tile::FLOOR {
                return Err(InvalidLevel::BuriedTerrain { cell, upper, lower });
            }
            map.set_terrain(cell, terrain_of(upper, cell, pedantic)?);
            continue;
        };
        map.set_terrain(cell, terrain_of(lower, cell, pedantic)?);
        let facing = if kind == ActorKind::Chip {
            if let Some(first) = chip.replace(actors.len()) {
                return Err(InvalidLevel::SecondChip { cell, first: actors[first].cell });
            }
            Some(Direction::South)
        } else {
            map.claim(cell);
            let faceless = pedantic && kind == ActorKind::Block && lower.is_ice(); // L3.7
            (!faceless).then_some(facing)
        };
        actors.push(Slot::new(ActorId::PLAYER, Kind::from(kind), cell, facing));
    }
    actors.swap(0, chip.ok_or(InvalidLevel::NoChip)?);
    Ok((map, actors))
}

/// The terrain that L3.1 leaves alone in both modes, which is nearly all of any level.
static STAYS_AS_IT_IS: [bool; Tile::TABLE_LEN] = {
    let mut table = [false; _];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        table[index] = actor_of(tile).is_none()
            && matches!(terrain_of(tile, Cell::FIRST, true), Ok(same) if same.index() == index);
        index += 1;
    }
    table
};

/// L3.1, for actors.
pub(crate) const fn actor_of(tile: Tile) -> Option<(ActorKind, Direction)> {
    match tile {
        Tile::BLOCK => Some((ActorKind::Block, Direction::North)),
        _ => tile.actor(),
    }
}

/// L3.1, for terrain.
pub(crate) const fn terrain_of(
    tile: Tile,
    cell: Cell,
    pedantic: bool,
) -> Result<Tile, InvalidLevel> {
    let terrain = match tile {
        Tile::UNUSED
        | Tile::DROWNED_CHIP
        | Tile::BURNED_CHIP
        | Tile::BOMBED_CHIP
        | Tile::EXIT_FRAME_1
        | Tile::EXIT_FRAME_2
        | Tile::UNDEFINED => Tile::WALL,
        Tile::THIN_WALL_NORTH | Tile::THIN_WALL_WEST => tile,
        _ => return Ok(tile.normalised()),
    };
    if pedantic { Err(InvalidLevel::PedanticTile { cell, tile }) } else { Ok(terrain) }
}
