//! Following one monster through both runs.

use std::collections::HashSet;

use core_sim::Tick;
use tile_core::{Actor, ActorId, ActorKind, Area, Cell, Level, Ruleset, Solution, Tile, TileGame};

use super::moves;
use crate::terrain::{ground, is_slippery};

/// A game before its first tick, and what is played in it.
pub(super) type Playback<'a, G> = (&'a G, &'a Solution);

/// Tells a monster from the others under either ruleset, as its id does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Birth {
    pub(super) kind: ActorKind,
    /// Where it starts, or where a clone first sets foot.
    pub(super) cell: Cell,
    pub(super) is_clone: bool,
    /// How many like it came before.
    elders: usize,
}

/// Where a monster went.
#[derive(Debug, Default)]
pub(super) struct Trail {
    /// Its cells, and when it came to each. Slippery ones are left out, since the MS rules can
    /// take it over one within a tick.
    pub(super) stops: Vec<(Tick, Cell)>,
    pub(super) is_dead: bool,
}

/// The monster or block that Chip met in the tick between two states.
pub(super) fn killer<G: TileGame>(before: &G, after: &G) -> Option<Actor> {
    let scene = after.player().cell;
    if G::RULESET == Ruleset::Ms {
        // Both parties stay where they met (M16.2).
        return after.actors(Area::spanning(scene, scene)).find(is_other);
    }
    // The other party is destroyed too (L10).
    tile_play::vanished(before, after, scene)
}

fn is_other(actor: &Actor) -> bool {
    actor.id != ActorId::PLAYER
}

/// Every monster that is seen up to tick `last`.
pub(super) fn births<G: TileGame>(
    level: &Level,
    (start, solution): Playback<'_, G>,
    last: Tick,
) -> Vec<(ActorId, Birth)> {
    let (mut seen, mut births) = (HashSet::new(), Vec::new());
    let mut counts = vec![[0; ActorKind::ALL.len()]; Cell::COUNT];
    let mut note = |game: &G| {
        let is_clone = game.tick() > Tick::ZERO;
        for Actor { id, kind, cell, .. } in game.actors(Area::MAP) {
            let tile = ground(level.stack(cell));
            let is_afoot = tile != Tile::CLONE_MACHINE && !(is_clone && is_slippery(tile));
            if kind.is_monster() && is_afoot && seen.insert(id) {
                let count = &mut counts[cell.index()][kind.index()];
                births.push((id, Birth { kind, cell, is_clone, elders: *count }));
                *count += 1;
            }
        }
    };
    let end = moves::watch(start.clone(), solution, last, |game, _| note(game));
    note(&end);
    births
}

/// The trail of one monster up to tick `last`.
pub(super) fn trail<G: TileGame>(
    level: &Level,
    (start, solution): Playback<'_, G>,
    id: ActorId,
    last: Tick,
) -> Trail {
    let mut trail = Trail::default();
    let mut note = |game: &G| {
        let monster = game.actors(Area::MAP).find(|actor| actor.id == id);
        trail.is_dead = monster.is_none() && !trail.stops.is_empty();
        let Some(Actor { cell, .. }) = monster else { return };
        let tile = ground(level.stack(cell));
        if !(is_slippery(tile) || tile == Tile::CLONE_MACHINE)
            && trail.stops.last().is_none_or(|&(_, last)| last != cell)
        {
            trail.stops.push((game.tick(), cell));
        }
    };
    let end = moves::watch(start.clone(), solution, last, |game, _| note(game));
    note(&end);
    trail
}
