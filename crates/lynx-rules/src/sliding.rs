//! Ice and force floors: who slips, where they are carried, and when Chip may steer.

use tile_core::{Boots, Direction, Tile};

use crate::{
    game::Game,
    slot::{Kind, Mark, SlotId},
    terrain::{Ground, ground},
};

impl Game {
    /// Whether the terrain is ice or a force floor, and such an actor slips on it (L1.7).
    #[inline(always)]
    pub(crate) fn slips_on(&self, kind: Kind, terrain: Tile) -> bool {
        let grip = match ground(terrain) {
            Ground::Ice => Boots::Skates,
            Ground::ForceFloor => Boots::Suction,
            Ground::Firm | Ground::Holding => return false,
        };
        kind != Kind::Chip || !self.state.pockets.has_boots(grip)
    }

    /// Sets an actor's drift, and says whether it is compelled (L7.2).
    #[inline(always)]
    pub(crate) fn work_out_drift(&mut self, slot: SlotId) -> bool {
        let (kind, terrain) = (self.slots[slot].kind, self.terrain_under(slot));
        let slips = self.slips_on(kind, terrain);
        let (actor, state) = (&mut self.slots[slot], &mut self.state);
        let (drift, compelled) = match ground(terrain) {
            _ if state.tick == 0 => (None, false),
            Ground::Ice | Ground::ForceFloor if !slips => (None, false),
            Ground::Ice if kind == Kind::Chip && state.frozen => (None, false),
            Ground::Ice => (actor.facing, actor.facing.is_some()),
            Ground::ForceFloor => {
                let arrow = terrain.arrow().unwrap_or_else(|| state.chance.draw_random_floor());
                (Some(arrow), !actor.marks.has(Mark::OverrideRight))
            }
            _ if actor.marks.take(Mark::JustTeleported) => (actor.facing, true),
            _ => (None, false),
        };
        actor.drift = drift;
        compelled
    }

    /// L9.3.
    #[inline]
    pub(crate) fn update_override_right(&mut self, chip: SlotId) {
        let pockets = &self.state.pockets;
        let held = match ground(self.terrain_under(chip)) {
            _ if pockets.has_boots(Boots::Suction) => return,
            Ground::Ice if !pockets.has_boots(Boots::Skates) => return,
            Ground::ForceFloor => self.slots[chip].intent.is_none(),
            _ => false,
        };
        self.slots[chip].marks.set(Mark::OverrideRight, held);
    }

    /// Turns back an actor that is slipping on ice and was refused `attempted` (L9.2, step 3).
    #[inline]
    pub(crate) fn bounce(&mut self, slot: SlotId, attempted: Direction) {
        let terrain = self.terrain_under(slot);
        if ground(terrain) == Ground::Ice && self.slips_on(self.slots[slot].kind, terrain) {
            self.slots[slot].facing = Some(terrain.deflect(attempted.back()));
        }
    }

    /// Turns an actor that is slipping on an ice corner (L9.5).
    #[inline]
    pub(crate) fn deflect(&mut self, slot: SlotId, corner: Tile) {
        if self.slips_on(self.slots[slot].kind, corner) {
            let actor = &mut self.slots[slot];
            actor.facing = actor.facing.map(|facing| corner.deflect(facing));
        }
    }
}
