//! Ice and force floors: who slips, where they are carried, and when Chip may steer.

use tile_core::{Boots, Direction, Tile};

use crate::{
    game::{Game, State},
    slot::{Kind, Mark, Slot, SlotId},
    terrain::{Ground, Spot},
};

impl State {
    /// Whether the ground is ice or a force floor, and such an actor slips on it (L1.7).
    #[inline(always)]
    pub(crate) fn slips_on(&self, kind: Kind, ground: Ground) -> bool {
        let grip = if ground == Ground::Ice { Boots::Skates } else { Boots::Suction };
        matches!(ground, Ground::Ice | Ground::ForceFloor)
            && (kind != Kind::Chip || !self.pockets.has_boots(grip))
    }
}

impl Slot {
    /// Sets its drift, and says whether it is compelled (L7.2).
    #[inline(always)]
    pub(crate) fn work_out_drift(&mut self, here: Spot, state: &mut State) -> bool {
        let slips = state.slips_on(self.kind, here.ground());
        let compelled;
        (self.drift, compelled) = match here.ground() {
            _ if state.tick == 0 => (None, false),
            Ground::Ice | Ground::ForceFloor if !slips => (None, false),
            Ground::Ice if self.kind == Kind::Chip && state.frozen => (None, false),
            Ground::Ice => (self.facing, self.facing.is_some()),
            Ground::ForceFloor => {
                let arrow = here.arrow().unwrap_or_else(|| state.chance.draw_random_floor());
                (Some(arrow), !self.marks.has(Mark::OverrideRight))
            }
            _ if self.marks.take(Mark::JustTeleported) => (self.facing, true),
            _ => (None, false),
        };
        compelled
    }
}

impl Game {
    /// L9.3.
    #[inline(always)]
    pub(crate) fn update_override_right(&mut self, chip: SlotId) {
        let pockets = &self.state.pockets;
        let held = match self.spot_under(chip).ground() {
            _ if pockets.has_boots(Boots::Suction) => return,
            Ground::Ice if !pockets.has_boots(Boots::Skates) => return,
            Ground::ForceFloor => self.slots[chip].intent.is_none(),
            _ => false,
        };
        self.slots[chip].marks.set(Mark::OverrideRight, held);
    }

    /// Turns back an actor that is slipping on ice and was refused `attempted` (L9.2, step 3).
    #[inline(always)]
    pub(crate) fn bounce(&mut self, slot: SlotId, attempted: Direction) {
        let here = self.spot_under(slot);
        if here.ground() == Ground::Ice && self.state.slips_on(self.slots[slot].kind, Ground::Ice) {
            self.slots[slot].facing = Some(here.tile().deflect(attempted.back()));
        }
    }

    /// Turns an actor that is slipping on an ice corner (L9.5).
    #[inline]
    pub(crate) fn deflect(&mut self, slot: SlotId, corner: Tile) {
        if self.state.slips_on(self.slots[slot].kind, Ground::Ice) {
            let actor = &mut self.slots[slot];
            actor.facing = actor.facing.map(|facing| corner.deflect(facing));
        }
    }
}
