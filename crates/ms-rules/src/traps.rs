//! Who may leave a trap (M13).

use tile_core::{Cell, Tile};

use crate::{Game, actors::Condition, map::Mark};

impl Game {
    /// M13.1, for a button on the map.
    #[inline]
    pub(crate) fn is_held(&self, button: Cell) -> bool {
        !self.map[button].top.is(Tile::BROWN_BUTTON)
    }

    /// The effect of a brown button that is wired to `target` (M13.2).
    pub(crate) fn give_trap_pass(&mut self, target: Cell) {
        let square = self.map[target];
        if square.top.is(Tile::BLOCK) || square.bottom.has(Mark::HoldsDisguisedBlock) {
            if let Some(who) = self.block_at(target) {
                self.blocks[who].trap_pass = true;
            }
        } else if square.top.is_actor() {
            let mut living = self.monsters.iter_mut().filter(|m| m.condition != Condition::Dead);
            if self.chip.cell == target {
                self.chip.trap_pass = true;
            } else if let Some(monster) = living.find(|monster| monster.cell == target) {
                monster.trap_pass = true;
            }
        }
    }

    /// Whether an actor that has just been placed gets a trap pass (M8.2.9).
    #[inline]
    pub(crate) fn earns_trap_pass(&self, entered: Tile, origin: Cell, landing: Cell) -> bool {
        let mut wires = self.fixtures.traps.wires().iter().filter(|w| w.target == Some(landing));
        if entered == Tile::TRAP {
            wires.filter_map(|wire| wire.button).any(|cell| cell != origin && self.is_held(cell))
        } else {
            self.map[landing].bottom.is(Tile::TRAP) && wires.next().is_some()
        }
    }
}
