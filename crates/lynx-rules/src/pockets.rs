//! What Chip has collected (L2.3).

use tile_core::{Boots, Key};

#[derive(Clone, Copy, Hash)]
pub(crate) struct Pockets {
    pub(crate) keys: [i16; 4],
    /// The rulebook counts boots, but no rule tells one pair from several.
    pub(crate) boots: [bool; 4],
    pub(crate) chips_needed: i16,
}

impl Pockets {
    pub(crate) const fn empty(chips_needed: u16) -> Self {
        Self { keys: [0; 4], boots: [false; 4], chips_needed: chips_needed.cast_signed() }
    }

    #[inline]
    pub(crate) const fn has_boots(&self, boots: Boots) -> bool {
        self.boots[boots.index()]
    }

    /// A negative count is a key too.
    #[inline]
    pub(crate) const fn has_key(&self, key: Key) -> bool {
        self.keys[key.index()] != 0
    }

    pub(crate) const fn add_key(&mut self, key: Key) {
        let count = &mut self.keys[key.index()];
        *count = if *count == 255 { 0 } else { count.wrapping_add(1) };
    }

    pub(crate) fn use_key(&mut self, key: Key) {
        if key != Key::Green {
            self.keys[key.index()] = self.keys[key.index()].wrapping_sub(1);
        }
    }

    pub(crate) const fn add_chip(&mut self) {
        if self.chips_needed != 0 {
            self.chips_needed = self.chips_needed.wrapping_sub(1);
        }
    }
}
