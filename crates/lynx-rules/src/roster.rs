//! Which slots the phases visit, which are vacant and what the others sleep until, as bits.
//!
//! It leaves out the player, and can be worked out afresh from the list of actors.

use alloc::{vec, vec::Vec};
use core::{
    mem,
    num::NonZero,
    ops::{BitAnd, BitOrAssign, Sub, SubAssign},
};

use crate::slot::SlotId;

/// The slots in a group.
pub(crate) const GROUP: usize = u64::BITS as usize;
/// The most ticks ahead that a slot can be called for: a blob's whole move.
const HORIZON: u32 = 8;

/// Some slots of one group. It yields their places in the group from the highest down, so the
/// highest has the lowest bit, that end being the quicker to search from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Seats(u64);

impl Seats {
    #[inline(always)]
    pub(crate) const fn of(slot: SlotId) -> Self {
        Self(1 << (GROUP - 1 - slot.index() % GROUP))
    }

    #[inline(always)]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Takes out the highest, and gives its place in the group and the set of it alone.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<(usize, Self)> {
        let all = NonZero::new(self.0)?;
        self.0 &= self.0 - 1;
        Some((GROUP - 1 - all.trailing_zeros() as usize, Self(all.get() ^ self.0)))
    }

    /// Those that are higher than any of the `others`.
    #[inline(always)]
    pub(crate) const fn above(self, others: Self) -> Self {
        Self(self.0 & others.0.wrapping_sub(1) & !others.0)
    }

    /// Those that are lower than `slot`.
    #[inline(always)]
    pub(crate) const fn below(self, slot: SlotId) -> Self {
        Self(self.0 & (Self::of(slot).0 << 1).wrapping_neg())
    }
}

impl BitAnd for Seats {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOrAssign for Seats {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Seats {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for Seats {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// Something that a slot can sleep until.
#[derive(Clone, Copy)]
pub(crate) enum Alarm {
    /// Teeth have candidates again (L7.4).
    TeethMove,
    /// Someone sets off into a trap, any trap.
    TrapEntered,
}

/// 64 slots in a row.
#[derive(Clone, Copy, Default)]
pub(crate) struct Group {
    /// To any other slot, a visit would do nothing that cannot be made up for later.
    pub(crate) awake: Seats,
    /// The monsters that decide in their own turn: see [`routine`](crate::routine).
    pub(crate) routine: Seats,
    vacant: Seats,
    alarms: [Seats; 2],
    /// The slots to wake before each tick, by the tick's number modulo [`HORIZON`].
    calls: [Seats; HORIZON as usize],
}

impl Group {
    /// The slots that are awake and not routine.
    #[inline(always)]
    pub(crate) fn unusual(&self) -> Seats {
        self.awake - self.routine
    }

    /// Wakes the slots that sleep until `tick`.
    #[inline(always)]
    pub(crate) fn call(&mut self, tick: u32) {
        self.awake |= mem::take(&mut self.calls[(tick % HORIZON) as usize]);
    }

    /// Leaves slots out of the phases until something [wakes](Roster::wake) them.
    #[inline(always)]
    pub(crate) fn sleep(&mut self, seats: Seats) {
        self.awake -= seats;
    }

    /// `tick` is at most [`HORIZON`] ticks ahead.
    #[inline(always)]
    pub(crate) fn sleep_until(&mut self, seats: Seats, tick: u32) {
        self.sleep(seats);
        self.calls[(tick % HORIZON) as usize] |= seats;
    }

    #[inline(always)]
    pub(crate) fn sleep_until_alarm(&mut self, seats: Seats, alarm: Alarm) {
        self.sleep(seats);
        self.alarms[alarm as usize] |= seats;
    }
}

/// How many ticks each slot of a group has yet to sleep through before its call, in binary: the
/// sets of those for which each digit is 1.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slumber([Seats; HORIZON.ilog2() as usize]);

impl Slumber {
    /// None for a slot that has no call, or is called at once.
    #[inline]
    pub(crate) fn ticks(&self, slot: SlotId) -> Option<u8> {
        let digit = |seats: &Seats| u8::from(!(*seats & Seats::of(slot)).is_empty());
        let any = Seats(self.0.iter().fold(0, |any, seats| any | seats.0));
        (digit(&any) != 0).then(|| self.0.iter().rfold(0, |ticks, seats| 2 * ticks + digit(seats)))
    }
}

pub(crate) struct Roster(Vec<Group>);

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

    #[inline(always)]
    pub(crate) fn groups(&mut self) -> &mut [Group] {
        &mut self.0
    }

    #[inline(always)]
    pub(crate) fn group_of(&mut self, slot: SlotId) -> &mut Group {
        &mut self.0[slot.index() / GROUP]
    }

    #[inline(never)]
    pub(crate) fn raise(&mut self, alarm: Alarm) {
        for group in &mut self.0 {
            group.awake |= mem::take(&mut group.alarms[alarm as usize]);
        }
    }

    /// How many ticks a slot sleeps through from `tick` on, if it is to be called.
    #[inline]
    pub(crate) fn ticks_asleep_from(&self, slot: SlotId, tick: u32) -> Option<u8> {
        let calls = &self.0[slot.index() / GROUP].calls;
        if calls.iter().fold(0, |called, call| called | call.0) & Seats::of(slot).0 == 0 {
            return None;
        }
        let is_due = |tick: u32| !(calls[(tick % HORIZON) as usize] & Seats::of(slot)).is_empty();
        (0..).zip(tick..tick + HORIZON).find_map(|(ticks, tick)| is_due(tick).then_some(ticks))
    }

    /// [`ticks_asleep_from`](Self::ticks_asleep_from), for all of a slot's group at once.
    #[inline]
    pub(crate) fn slumber_from(&self, slot: SlotId, tick: u32) -> Slumber {
        let calls = &self.0[slot.index() / GROUP].calls;
        let mut slumber = Slumber::default();
        for ticks in 0..HORIZON {
            for (digit, seats) in slumber.0.iter_mut().enumerate() {
                if ticks >> digit & 1 != 0 {
                    *seats |= calls[((tick + ticks) % HORIZON) as usize];
                }
            }
        }
        slumber
    }

    /// Whether the phases visit a slot, as they always do the player.
    #[inline]
    pub(crate) fn is_awake(&self, slot: SlotId) -> bool {
        slot == SlotId::PLAYER || !(self.0[slot.index() / GROUP].awake & Seats::of(slot)).is_empty()
    }

    /// Wakes a slot above 0, and cancels its call or its alarm.
    #[inline]
    pub(crate) fn wake(&mut self, slot: SlotId) {
        let (group, seat) = (self.group_of(slot), Seats::of(slot));
        group.calls.iter_mut().for_each(|call| *call -= seat);
        group.alarms.iter_mut().for_each(|alarm| *alarm -= seat);
        group.awake |= seat;
    }

    /// A slot that is filled is awake.
    pub(crate) fn fill(&mut self, slot: SlotId) {
        let (group, seat) = (self.group_of(slot), Seats::of(slot));
        group.vacant -= seat;
        group.awake |= seat;
    }

    /// A vacant slot sleeps.
    pub(crate) fn vacate(&mut self, slot: SlotId) {
        let (group, seat) = (self.group_of(slot), Seats::of(slot));
        group.vacant |= seat;
        group.awake -= seat;
    }

    pub(crate) fn lowest_vacant(&self) -> Option<SlotId> {
        let group = self.0.iter().position(|group| !group.vacant.is_empty())?;
        Some(SlotId::new(group * GROUP + self.0[group].vacant.0.leading_zeros() as usize))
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
