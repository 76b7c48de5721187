use alloc::collections::BTreeMap;

use crate::{ActorKind, Direction, Stack, Tile};

/// The symbols that need no legend, each standing on floor.
const STANDARD: [(char, Tile); 25] = [
    ('.', Tile::FLOOR),
    ('#', Tile::WALL),
    ('@', Tile::of_actor(ActorKind::Chip, Direction::South)),
    ('$', Tile::COMPUTER_CHIP),
    ('=', Tile::SOCKET),
    ('E', Tile::EXIT),
    ('?', Tile::HINT),
    ('O', Tile::BLOCK),
    ('~', Tile::WATER),
    ('!', Tile::FIRE),
    ('*', Tile::BOMB),
    ('_', Tile::ICE),
    ('%', Tile::GRAVEL),
    ('^', Tile::FORCE_NORTH),
    ('<', Tile::FORCE_WEST),
    ('v', Tile::FORCE_SOUTH),
    ('>', Tile::FORCE_EAST),
    ('b', Tile::BLUE_KEY),
    ('r', Tile::RED_KEY),
    ('g', Tile::GREEN_KEY),
    ('y', Tile::YELLOW_KEY),
    ('B', Tile::BLUE_DOOR),
    ('R', Tile::RED_DOOR),
    ('G', Tile::GREEN_DOOR),
    ('Y', Tile::YELLOW_DOOR),
];

/// What each symbol of a map stands for.
#[derive(Clone)]
pub(super) struct Legend(BTreeMap<char, Stack>);

impl Legend {
    pub(super) fn standard() -> Self {
        Self(STANDARD.map(|(symbol, upper)| (symbol, Stack { upper, lower: Tile::FLOOR })).into())
    }

    pub(super) fn define(&mut self, symbol: char, stack: Stack) {
        self.0.insert(symbol, stack);
    }

    pub(super) fn stack(&self, symbol: char) -> Option<Stack> {
        self.0.get(&symbol).copied()
    }
}
