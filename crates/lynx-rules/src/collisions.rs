//! Chip meeting monsters and blocks (L10).

use core_sim::Sink;
use tile_core::{Death, EffectKind, Event};

use crate::{
    game::Game,
    map::step_by_index,
    slot::{Kind, Slot, SlotId, WHOLE_CELL},
};

impl Game {
    /// Checks an actor that has just taken its new cell, and says whether it collided (L10.1).
    #[inline(always)]
    pub(crate) fn collides_in_new_cell(
        &mut self,
        slot: SlotId,
        events: &mut impl Sink<Event>,
    ) -> bool {
        let Slot { kind, cell, .. } = self.slots[slot];
        let other = match kind {
            Kind::Chip => self.slots.other_occupant(cell),
            _ => self.slots.player_is_in(cell).then_some(slot),
        };
        if let Some(other) = other {
            self.collide(other, events);
        }
        other.is_some()
    }

    /// Sets the aimed cell (L10.2).
    #[inline]
    pub(crate) fn take_aim(&mut self) {
        let Slot { cell, intent, .. } = *self.slots.player();
        self.state.passing.aimed_cell = intent.and_then(|intent| step_by_index(cell, intent));
    }

    /// Makes a monster that is launching out of the aimed cell the leaver (L10.2).
    #[inline]
    pub(crate) fn note_leaver(&mut self, slot: SlotId) {
        let Slot { kind, cell, .. } = self.slots[slot];
        if self.state.passing.aimed_cell == Some(cell) && kind != Kind::Block {
            self.state.passing.leaver = Some(slot);
        }
    }

    /// Checks Chip, who has passed a launch test, and says whether he met the leaver (L10.2).
    #[inline(always)]
    pub(crate) fn treads_on_heels(&mut self, events: &mut impl Sink<Event>) -> bool {
        let leaver = self.state.passing.leaver.filter(|&leaver| !self.slots[leaver].absent);
        if let Some(leaver) = leaver {
            self.rouse(leaver);
            self.slots[leaver].distance = WHOLE_CELL;
            self.collide(leaver, events);
        }
        leaver.is_some()
    }

    #[cold]
    fn collide(&mut self, other: SlotId, events: &mut impl Sink<Event>) {
        self.kill_player(Death::Collided, events);
        self.destroy(other, EffectKind::Burst);
    }
}
