//! A set of slots, as bits.

use crate::slot::SlotId;

const WORD: usize = u64::BITS as usize;

/// It has a spare word, so that the end of a full list is a valid bound.
#[derive(Clone, Copy)]
pub(crate) struct SlotSet([u64; SlotId::LIMIT / WORD + 1]);

impl SlotSet {
    pub(crate) const EMPTY: Self = Self([0; _]);

    #[inline]
    pub(crate) const fn insert(&mut self, slot: SlotId) {
        self.0[slot.index() / WORD] |= 1 << (slot.index() % WORD);
    }

    #[inline]
    pub(crate) const fn remove(&mut self, slot: SlotId) {
        self.0[slot.index() / WORD] &= !(1 << (slot.index() % WORD));
    }

    /// The lowest member, if it is below `bound`.
    pub(crate) fn lowest_below(&self, bound: SlotId) -> Option<SlotId> {
        let word = self.0[..=bound.index() / WORD].iter().position(|&bits| bits != 0)?;
        let lowest = SlotId::new(word * WORD + self.0[word].trailing_zeros() as usize);
        (lowest < bound).then_some(lowest)
    }

    #[inline]
    pub(crate) fn highest_below(&self, bound: SlotId) -> Option<SlotId> {
        let mut word = bound.index() / WORD;
        let mut bits = self.0[word] & ((1 << (bound.index() % WORD)) - 1);
        while bits == 0 {
            word = word.checked_sub(1)?;
            bits = self.0[word];
        }
        Some(SlotId::new(word * WORD + bits.ilog2() as usize))
    }
}
