use alloc::{collections::BTreeMap, string::String};

use super::Cause;
use crate::{ActorKind, Direction, Stack, Tile};

/// The symbols that need no legend, each standing on floor.
pub(super) const STANDARD: [(char, Tile); 25] = [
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
pub(super) struct Legend {
    shared: BTreeMap<char, Stack>,
    /// The entries of the level being read, which hide the shared ones.
    own: BTreeMap<char, Stack>,
    /// Looking a name up is slow, and most come again and again.
    known_names: BTreeMap<String, Tile>,
}

/// Which levels an entry holds for.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    AllThatFollow,
    ThisLevel,
}

impl Legend {
    pub(super) fn standard() -> Self {
        let shared = STANDARD.map(|(symbol, upper)| (symbol, Stack { upper, lower: Tile::FLOOR }));
        Self { shared: shared.into(), own: BTreeMap::new(), known_names: BTreeMap::new() }
    }

    pub(super) fn begin_level(&mut self) {
        self.own.clear();
    }

    /// Reads an entry such as `x = block / water`.
    pub(super) fn define(&mut self, scope: Scope, entry: &str) -> Result<(), Cause> {
        let mut chars = entry.chars();
        let (symbol, tiles) = chars
            .next()
            .zip(chars.as_str().trim_start().strip_prefix('='))
            .ok_or_else(|| Cause::bad("an entry such as x = block / water", entry))?;
        let stack = match tiles.split_once('/') {
            Some((upper, lower)) => Stack { upper: self.tile(upper)?, lower: self.tile(lower)? },
            None => Stack { upper: self.tile(tiles)?, lower: Tile::FLOOR },
        };
        match scope {
            Scope::AllThatFollow => self.shared.insert(symbol, stack),
            Scope::ThisLevel => self.own.insert(symbol, stack),
        };
        Ok(())
    }

    pub(super) fn stack(&self, symbol: char) -> Option<Stack> {
        self.own.get(&symbol).or_else(|| self.shared.get(&symbol)).copied()
    }

    fn tile(&mut self, name: &str) -> Result<Tile, Cause> {
        if let Some(&tile) = self.known_names.get(name) {
            return Ok(tile);
        }
        let tile = name.parse()?;
        self.known_names.insert(name.into(), tile);
        Ok(tile)
    }
}
