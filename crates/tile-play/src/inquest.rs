//! Finding out what Chip collided with. The rules only say that he did.

use core_sim::Timeline;
use tile_core::{Actor, ActorKind, Area, Cell, Death, Outcome, Ruleset, Tile, TileGame};

pub(crate) fn killer<G: TileGame>(timeline: &Timeline<G>) -> Option<ActorKind> {
    if timeline.state().status().outcome() != Some(Outcome::Lost(Death::Collided)) {
        return None;
    }
    let mut past = timeline.clone();
    let mut after = past.state().clone();
    while !past.state().status().is_playing() && past.state().tick().get() > 0 {
        after.clone_from(past.state());
        past.seek(after.tick().earlier_by(1));
    }
    match G::RULESET {
        Ruleset::Ms => on_top_of_chip(past.state(), &after),
        // The other party is destroyed too (L10).
        Ruleset::Lynx => vanished(past.state(), &after, after.player().cell).map(|it| it.kind),
    }
}

/// Under the MS rules both parties stay where they met (M16.2).
fn on_top_of_chip<G: TileGame>(before: &G, after: &G) -> Option<ActorKind> {
    let cell = after.player().cell;
    let of_tile = |tile: Tile| match tile.actor() {
        _ if tile == Tile::BLOCK => Some(ActorKind::Block),
        actor => actor.map(|(kind, _)| kind).filter(|&kind| is_deadly(kind)),
    };
    let [now, then] = [after, before].map(|game| game.stack(cell));
    let actor = after.actors(Area::spanning(cell, cell)).find(|actor| is_deadly(actor.kind));
    (actor.map(|actor| actor.kind))
        .or_else(|| [now.upper, now.lower, then.upper, then.lower].into_iter().find_map(of_tile))
}

/// The monster or block nearest to `scene` that the tick between two states destroyed.
pub fn vanished<G: TileGame>(before: &G, after: &G, scene: Cell) -> Option<Actor> {
    let distance = |cell: Cell| cell.x().abs_diff(scene.x()) + cell.y().abs_diff(scene.y());
    let is_gone = |actor: &Actor| after.actors(Area::MAP).all(|left| left.id != actor.id);
    let nearby = before.actors(Area::spanning(scene, scene).grown(2));
    let suspects = nearby.filter(|actor| is_deadly(actor.kind)).filter(is_gone);
    suspects.min_by_key(|actor| distance(actor.cell))
}

const fn is_deadly(kind: ActorKind) -> bool {
    !matches!(kind, ActorKind::Chip | ActorKind::Swimmer)
}
