//! What each tile and creature does, for help pages and for pointing at the map.
//!
//! ```
//! use scene::tiles::help;
//! use tile_core::Tile;
//!
//! assert_eq!(help::of_tile(Tile::WATER).name, "Water");
//! for page in help::PAGES {
//!     for entry in page.entries {
//!         let _picture = entry.picture(0).render(48, 48);
//!         println!("{}: {}: {}", page.title, entry.name, entry.text);
//!     }
//! }
//! ```

mod pages;

use art::tiles::Sprite;
pub use pages::PAGES;
use tile_core::{ActorKind, Area, Cell, Direction, Tile};
use tile_play::Attempt;

use crate::Subject;

/// Entries that belong together. There are at most nine.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Page {
    /// Its heading.
    pub title: &'static str,
    /// Its entries, in the order to show them.
    pub entries: &'static [Entry],
}

/// A tile or a creature, or a few that work alike.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// What it is called.
    pub name: &'static str,
    /// What it does, in a sentence or two of at most 170 characters.
    pub text: &'static str,
    /// The tiles that it explains, of which there is at least one. A creature has one facing.
    pub tiles: &'static [Tile],
}

impl Entry {
    /// Its picture, one cell in size. `count` animates it, and should go up eight times a second,
    /// as [`beat`](crate::beat) can make it. An entry for several tiles shows each for a second.
    pub fn picture(&self, count: u64) -> Subject {
        let turn = usize::try_from(count / 8).unwrap_or_default() % self.tiles.len();
        let tile = self.tiles[turn];
        let sprite = match tile.actor() {
            Some((kind, facing)) => Sprite::Actor(kind, facing),
            None => Sprite::Terrain(tile),
        };
        Subject::tile(sprite, count)
    }
}

/// The entry for what a player sees in a cell: whatever is on top. It gives no secret away, so a
/// hidden wall is floor, and a block is a block whatever lies under it.
pub fn at(attempt: &Attempt, cell: Cell) -> &'static Entry {
    let (figure, ground) =
        (attempt.figures(Area::spanning(cell, cell)).pop(), attempt.ground(cell));
    let tile = figure.map(|figure| figure.tile).or(ground.item).unwrap_or(ground.terrain);
    match tile.normalised() {
        Tile::INVISIBLE_WALL | Tile::APPEARING_WALL | Tile::UNUSED => of_tile(Tile::FLOOR),
        seen => of_tile(seen),
    }
}

/// The entry that explains a tile.
pub fn of_tile(tile: Tile) -> &'static Entry {
    let listed = match (tile.normalised(), tile.actor()) {
        (_, Some((ActorKind::Block, _))) => Tile::BLOCK,
        (_, Some((ActorKind::Swimmer, _))) => facing_us(ActorKind::Chip),
        (_, Some((kind, _))) => facing_us(kind),
        (Tile::UNUSED, _) => Tile::INVISIBLE_WALL,
        (Tile::VOID, _) => Tile::WALL,
        (Tile::EXIT_FRAME_1 | Tile::EXIT_FRAME_2, _) => Tile::EXITED_CHIP,
        (other, _) => other,
    };
    let mut entries = PAGES.iter().flat_map(|page| page.entries);
    entries.find(|entry| entry.tiles.contains(&listed)).unwrap_or(&PAGES[0].entries[0])
}

const fn facing_us(kind: ActorKind) -> Tile {
    Tile::of_actor(kind, Direction::South)
}
