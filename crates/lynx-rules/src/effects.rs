//! Destruction, and the splashes, blasts and bursts that it leaves (L11).

use core_sim::Sink;
use tile_core::{Cell, Cue, Cues, Death, Effect, EffectKind, Event, Tile};

use crate::{
    game::Game,
    map::step_by_index,
    movement::Turn,
    slot::{Kind, Mark, Marks, Slot, SlotId, WHOLE_CELL},
};

impl Slot {
    /// Takes one off an effect's counter, and says whether the effect lives on (L11.2).
    #[inline]
    pub(crate) const fn grow_older(&mut self) -> bool {
        let lives_on = self.effect_counter > 0;
        self.effect_counter = self.effect_counter.saturating_sub(1);
        lives_on
    }
}

impl Game {
    /// Turns a slot that is not vacant into an effect (L11.1).
    pub(crate) fn destroy(&mut self, slot: SlotId, effect: EffectKind) {
        self.rouse(slot);
        let victim = self.slots[slot];
        if victim.kind != Kind::Chip {
            self.map.clear_claim(victim.cell);
        }
        if victim.marks.has(Mark::Shoved) {
            self.state.presentation.block_moving = false;
        }
        self.slots[slot] = Slot {
            kind: effect.into(),
            intent: None,
            drift: None,
            marks: Marks::NONE,
            absent: false,
            effect_counter: Effect::LONGEST - u8::from(self.state.beat().is_multiple_of(2)),
            ..victim
        };
        if victim.distance == WHOLE_CELL {
            let behind = victim.facing.and_then(|facing| step_by_index(victim.cell, facing.back()));
            self.slots.place(slot, behind.unwrap_or(victim.cell));
            self.slots[slot].distance = 0;
        }
        self.map.set_effect_mark(self.slots[slot].cell);
        // A fatal turn skips the step that notices who is on a teleport.
        self.state.passing.teleport_in_use |= self.spot_under(slot).is(Tile::TELEPORT);
    }

    /// L11.2.
    #[inline]
    pub(crate) fn age(&mut self, effect: SlotId) {
        if !self.slots[effect].grow_older() {
            self.end_effect(effect);
        }
    }

    /// Ends the lowest effect in a cell. If there is none, the cell's mark stays (L6.5).
    #[cold]
    pub(crate) fn wipe(&mut self, cell: Cell) {
        if let Some(effect) = self.slots.lowest_effect(cell) {
            self.end_effect(effect);
        }
    }

    fn end_effect(&mut self, effect: SlotId) {
        self.map.clear_effect_mark(self.slots[effect].cell);
        self.slots.make_absent(effect);
        self.slots.drop_if_highest(effect);
    }

    /// L11.3. It is fatal to the turn in which it happens, whoever's that is.
    #[cold]
    pub(crate) fn kill_player(&mut self, death: Death, events: &mut impl Sink<Event>) -> Turn {
        let (effect, cue) = match death {
            Death::Drowned => (EffectKind::Splash, Some(Cue::Splash)),
            Death::Bombed => (EffectKind::Blast, Some(Cue::Bomb)),
            Death::OutOfTime => (EffectKind::Burst, None),
            _ => (EffectKind::Burst, Some(Cue::Death)),
        };
        self.destroy(SlotId::PLAYER, effect);
        if let Some(cue) = cue {
            events.emit(Event::Sound(cue, self.slots.player().cell));
        }
        self.state.presentation.terrain_loops = Cues::NONE;
        self.state.ending.death.get_or_insert(death);
        self.start_countdown();
        Turn::Fatal
    }
}
