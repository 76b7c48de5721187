//! One picture of a game, whether its actors are tiles (MS) or stand on them (Lynx).

use alloc::vec::Vec;

use tile_core::{Actor, ActorId, ActorKind, Area, Cell, Direction, Pose, Stack, Tile, TileGame};

/// How many cells the player sees along each side (L16.6).
pub const VIEW_SIDE: u8 = 9;

/// A place on the map, in cells from the centre of the top left one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Eastward.
    pub x: f32,
    /// Southward.
    pub y: f32,
}

impl Point {
    /// Where something is that has `distance` eighths to go to `cell` (L16.6).
    pub fn short_of(cell: Cell, facing: Option<Direction>, distance: u8) -> Self {
        let (dx, dy) = facing.map_or((0, 0), Direction::delta);
        let to_go = f32::from(distance) / 8.0;
        Self {
            x: f32::from(cell.x()) - f32::from(dx) * to_go,
            y: f32::from(cell.y()) - f32::from(dy) * to_go,
        }
    }

    /// The place `fraction` of the way to `next`. A leap, as by teleport, is not smoothed.
    pub fn towards(self, next: Self, fraction: f32) -> Self {
        let (dx, dy) = (next.x - self.x, next.y - self.y);
        if dx.abs() + dy.abs() >= 1.0 {
            return next;
        }
        Self { x: self.x + dx * fraction, y: self.y + dy * fraction }
    }

    /// The centre of the view that follows this place, and stops at the edges of the map.
    pub fn view_centre(self) -> Self {
        let (low, high) = (f32::from(VIEW_SIDE / 2), f32::from(Cell::SIDE - 1 - VIEW_SIDE / 2));
        Self { x: self.x.clamp(low, high), y: self.y.clamp(low, high) }
    }
}

impl From<Cell> for Point {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x().into(), y: cell.y().into() }
    }
}

impl From<Actor> for Point {
    fn from(actor: Actor) -> Self {
        Self::short_of(actor.cell, actor.facing, actor.distance)
    }
}

/// What a cell shows under any figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ground {
    /// The tile that fills the cell. Under the MS rules it can be a buried block or monster.
    pub terrain: Tile,
    /// A key or boots lying on it.
    pub item: Option<Tile>,
}

impl Ground {
    pub(crate) fn of(Stack { upper, lower }: Stack) -> Self {
        let is_item = upper.key().is_some() || upper.boots().is_some();
        match figure_of(upper) {
            Some(_) => Self { terrain: lower, item: None },
            None if is_item && lower != Tile::FLOOR => Self { terrain: lower, item: Some(upper) },
            None => Self { terrain: upper, item: None },
        }
    }
}

/// Tells one [`Figure`] from the others, from tick to tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum FigureId {
    /// It is this actor.
    Actor(ActorId),
    /// It is only a tile, in this cell (M1.7).
    Tile(Cell),
}

/// Chip, a monster or a block, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// Which one it is.
    pub id: FigureId,
    /// What it looks like: Chip in water is a [`Swimmer`](ActorKind::Swimmer).
    pub kind: ActorKind,
    /// The way it faces.
    pub facing: Direction,
    /// The tile that shows it, which tells a plain MS block from a clone block.
    pub tile: Tile,
    /// Its cell, which is the one it is moving into if it is under way.
    pub cell: Cell,
    /// Whether it is Chip, straining.
    pub pushing: bool,
    /// Eighths of a cell that it has still to travel.
    pub distance: u8,
    /// Where it is.
    pub place: Point,
}

fn figure_of(tile: Tile) -> Option<(ActorKind, Direction)> {
    if tile == Tile::BLOCK { Some((ActorKind::Block, Direction::North)) } else { tile.actor() }
}

/// Under the MS rules the tiles are what is seen, even where they disagree with the actors.
pub(crate) fn figures_on_map(game: &impl TileGame, area: Area) -> Vec<Figure> {
    let actors: Vec<Actor> = game.actors(area).collect();
    let figure = |cell: Cell| {
        let tile = game.stack(cell).upper;
        let (kind, facing) = figure_of(tile)?;
        let actor = actors.iter().find(|actor| actor.cell == cell);
        let id = actor.map_or(FigureId::Tile(cell), |actor| FigureId::Actor(actor.id));
        Some(Figure {
            id,
            kind,
            facing,
            tile,
            cell,
            pushing: false,
            distance: 0,
            place: cell.into(),
        })
    };
    area.cells().filter_map(figure).collect()
}

pub(crate) fn figures_of_actors(game: &impl TileGame, area: Area) -> Vec<Figure> {
    let figure = |actor: Actor| {
        let afloat = actor.kind == ActorKind::Chip
            && game.stack(actor.cell).upper == Tile::WATER
            && actor.distance <= 4;
        let kind = if afloat { ActorKind::Swimmer } else { actor.kind };
        let facing = actor.facing.unwrap_or(Direction::North);
        Figure {
            id: FigureId::Actor(actor.id),
            kind,
            facing,
            tile: Tile::of_actor(kind, facing),
            cell: actor.cell,
            pushing: actor.pose == Pose::Pushing && !afloat,
            distance: actor.distance,
            place: actor.into(),
        }
    };
    game.actors(area).filter(|actor| actor.pose != Pose::Unseen).map(figure).collect()
}
