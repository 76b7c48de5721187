//! Clone machines (M14).

use core_sim::Sink;
use tile_core::{ActorKind, Cell, Direction, Event, Tile};

use crate::{
    Game,
    actors::Condition,
    buttons::Press,
    map::Mark,
    tiles::{Entrant, Group},
};

impl Game {
    /// The effect of a red button that is wired to `target` (M14.1).
    ///
    /// A cloned block that lands on a red button comes back here before its own move is complete.
    /// It covers that button for as long, so the map's size bounds the depth (M19.2).
    #[inline]
    pub(crate) fn clone_template(&mut self, target: Cell, events: &mut impl Sink<Event>) {
        match self.map[target].top.tile().actor() {
            None | Some((ActorKind::Chip, _)) => {}
            // M14.2.
            Some((ActorKind::Block, _)) => {
                if let Some(who) = self.block_at(target)
                    && let Some(heading) = self.blocks[who].facing
                {
                    self.attempt_block(who, heading, Press::AtOnce, events);
                }
            }
            Some((kind, facing)) => self.clone_monster(kind, target, facing),
        }
    }

    /// M14.3.
    fn clone_monster(&mut self, kind: ActorKind, cell: Cell, facing: Direction) {
        if !self.map[cell].bottom.has(Mark::Busy)
            && self.has_way_out(kind, cell, facing)
            && self.add_monster(kind, cell, facing)
        {
            self.map[cell].bottom.set(Mark::Busy);
        }
    }

    /// The test of M14.3.2, with M14.4.
    fn has_way_out(&self, kind: ActorKind, cell: Cell, facing: Direction) -> bool {
        let Some(ahead) = self.map.test_leaving(cell, facing.into(), false) else { return false };
        let top = self.map[ahead].top;
        if top.properties().group != Group::Obstacle {
            return self.map.admits_monster(ahead, facing.into(), Entrant::monster(kind));
        }
        let is_twin = top.is(Tile::of_actor(kind, facing));
        match self.monsters.iter().find(|other| other.cell == ahead && other.is_living_monster()) {
            Some(occupant) => {
                occupant.facing == facing || is_twin && occupant.condition != Condition::MidReversal
            }
            None => is_twin,
        }
    }
}
