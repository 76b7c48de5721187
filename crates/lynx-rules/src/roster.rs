//! Which slots the phases visit, which are vacant and which are coasting, as bits.
//!
//! It leaves out the player, and can be worked out afresh from the list of actors.

use alloc::{vec, vec::Vec};
use core::mem;

use crate::slot::SlotId;

/// The slots in a group.
pub(crate) const GROUP: usize = u64::BITS as usize;
/// The most ticks ahead that a slot can be called for: a blob's whole move.
const HORIZON: u32 = 8;

pub(crate) struct Roster(Vec<Group>);

#[derive(Clone, Copy, Default)]
struct Group {
    /// To any other slot, a visit would do nothing that cannot be made up for later.
    awake: u64,
    vacant: u64,
    /// The slots to wake before each tick, by the tick's number modulo [`HORIZON`].
    calls: [u64; HORIZON as usize],
}

#[inline]
const fn bit(slot: SlotId) -> u64 {
    1 << (slot.index() % GROUP)
}

impl Roster {
    pub(crate) fn new(slots: usize) -> Self {
        Self(vec![Group::default(); slots.div_ceil(GROUP)])
    }

    /// Makes room for one more slot.
    pub(crate) fn extend_to(&mut self, slot: SlotId) {
        self.0.resize(slot.index() / GROUP + 1, Group::default());
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        size_of_val(self.0.as_slice())
    }

    #[inline]
    fn group_of(&mut self, slot: SlotId) -> &mut Group {
        &mut self.0[slot.index() / GROUP]
    }

    /// A bit for each slot of the group that is awake.
    #[inline]
    pub(crate) fn awake_in(&self, group: usize) -> u64 {
        self.0[group].awake
    }

    #[inline]
    pub(crate) fn wake(&mut self, slot: SlotId) {
        if slot != SlotId::PLAYER {
            self.group_of(slot).awake |= bit(slot);
        }
    }

    /// Leaves a slot out of the phases. Whatever next disturbs it must [`wake`](Self::wake) it.
    #[inline]
    pub(crate) fn put_to_sleep(&mut self, slot: SlotId) {
        self.group_of(slot).awake &= !bit(slot);
    }

    /// Leaves a slot out of the phases until `tick`, which is at most [`HORIZON`] ticks ahead.
    #[inline]
    pub(crate) fn sleep_until(&mut self, slot: SlotId, tick: u32) {
        let group = self.group_of(slot);
        group.awake &= !bit(slot);
        group.calls[(tick % HORIZON) as usize] |= bit(slot);
    }

    /// Wakes the slots that sleep until `tick`.
    #[inline]
    pub(crate) fn call(&mut self, tick: u32) {
        for group in &mut self.0 {
            group.awake |= mem::take(&mut group.calls[(tick % HORIZON) as usize]);
        }
    }

    /// How many whole ticks a slot sleeps through after the tick `now`, if it is to be called.
    #[inline]
    pub(crate) fn ticks_asleep_after(&self, slot: SlotId, now: u32) -> Option<u8> {
        let calls = &self.0[slot.index() / GROUP].calls;
        let is_due = |tick: u32| calls[(tick % HORIZON) as usize] & bit(slot) != 0;
        (0..).zip(now + 1..=now + HORIZON).find_map(|(ticks, tick)| is_due(tick).then_some(ticks))
    }

    pub(crate) fn wake_early(&mut self, slot: SlotId) {
        self.group_of(slot).calls.iter_mut().for_each(|call| *call &= !bit(slot));
        self.wake(slot);
    }

    /// A vacant slot sleeps, and one that is filled is awake.
    pub(crate) fn set_vacant(&mut self, slot: SlotId, vacant: bool) {
        let group = self.group_of(slot);
        let (gains, loses) = if vacant {
            (&mut group.vacant, &mut group.awake)
        } else {
            (&mut group.awake, &mut group.vacant)
        };
        *gains |= bit(slot);
        *loses &= !bit(slot);
    }

    pub(crate) fn lowest_vacant(&self) -> Option<SlotId> {
        let group = self.0.iter().position(|group| group.vacant != 0)?;
        Some(SlotId::new(group * GROUP + self.0[group].vacant.trailing_zeros() as usize))
    }
}

impl Clone for Roster {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.clone_from(&source.0);
    }
}
