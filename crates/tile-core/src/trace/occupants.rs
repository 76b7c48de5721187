//! The Lynx part of a trace: the cells whose occupants are not what the tick before predicts.

use alloc::{string::String, vec::Vec};
use core::fmt::{self, Write};

use crate::{Actor, ActorKind, Area, Boots, Cell, Direction, EffectKind, Tile, TileGame};

/// Sorts as its text does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Occupant {
    Actor { tile: Tile, distance: u8 },
    Effect(EffectKind),
}

impl Occupant {
    fn of(actor: &Actor, distance: u8) -> Self {
        let tile = match (actor.kind, distance) {
            (ActorKind::Block, 0) => Tile::BLOCK,
            (kind, _) => Tile::of_actor(kind, actor.facing.unwrap_or(Direction::North)),
        };
        Self::Actor { tile, distance }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Actor { tile, distance: 0 } => write!(f, "{:02X}", tile.index()),
            Self::Actor { tile, distance } => write!(f, "{:02X}.{distance}", tile.index()),
            Self::Effect(EffectKind::Blast) => f.write_str("blast"),
            Self::Effect(EffectKind::Burst) => f.write_str("burst"),
            Self::Effect(EffectKind::Splash) => f.write_str("splash"),
        }
    }
}

type Placed = (Cell, Occupant);

#[derive(Default)]
pub(super) struct Occupants {
    /// Sorted: what this tick should show.
    predicted: Vec<Placed>,
    /// Each occupant as it is, and as the next tick should show it.
    present: Vec<(Placed, Occupant)>,
}

impl Occupants {
    pub(super) fn update(&mut self, game: &impl TileGame, items: &mut String) -> fmt::Result {
        self.present.clear();
        self.present.extend(game.actors(Area::MAP).map(|actor| {
            let next = actor.distance.saturating_sub(speed(game, &actor));
            ((actor.cell, Occupant::of(&actor, actor.distance)), Occupant::of(&actor, next))
        }));
        self.present.extend(game.effects(Area::MAP).map(|effect| {
            let occupant = Occupant::Effect(effect.kind);
            ((effect.cell, occupant), occupant)
        }));
        self.present.sort_unstable();
        self.write_surprises(items)?;

        self.predicted.clear();
        self.predicted.extend(self.present.iter().map(|&((cell, _), next)| (cell, next)));
        self.predicted.sort_unstable();
        Ok(())
    }

    fn write_surprises(&self, items: &mut String) -> fmt::Result {
        let mut predicted = self.predicted.chunk_by(|a, b| a.0 == b.0).peekable();
        for present in self.present.chunk_by(|(a, _), (b, _)| a.0 == b.0) {
            let ((cell, _), _) = present[0];
            while let Some(emptied) = predicted.next_if(|list| list[0].0 < cell) {
                write!(items, " {}:-", emptied[0].0)?;
            }
            let expected = predicted.next_if(|list| list[0].0 == cell).unwrap_or_default();
            if present.iter().map(|(placed, _)| placed).ne(expected) {
                write!(items, " {cell}")?;
                for (n, ((_, occupant), _)) in present.iter().enumerate() {
                    write!(items, "{}{occupant}", if n == 0 { ':' } else { '+' })?;
                }
            }
        }
        predicted.try_for_each(|emptied| write!(items, " {}:-", emptied[0].0))
    }
}

/// The format's own idea of an actor's speed, which needs no help from the rules.
fn speed(game: &impl TileGame, actor: &Actor) -> u8 {
    let terrain = game.stack(actor.cell).upper;
    let grips = |boots| actor.kind == ActorKind::Chip && game.inventory().has(boots);
    let slips = (terrain.is_ice() && !grips(Boots::Skates))
        || (terrain.is_force_floor() && !grips(Boots::Suction));
    let walking = if actor.kind == ActorKind::Blob { 1 } else { 2 };
    if slips { 2 * walking } else { walking }
}
