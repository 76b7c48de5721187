//! A store that keeps together all that is due on one tick.
//!
//! A million objects fit in no cache, so a tick must read its arrivals as runs of memory. Each
//! tick to come has a list of pages, and the pages of a tick that has passed are used again. So
//! nothing is allocated once the number of entries has peaked.

use alloc::{vec, vec::Vec};
use core::{
    mem,
    ops::{Index, IndexMut},
};

use super::copying::clone_in_place;
use crate::graph::{Graph, narrow};

/// The end of a list.
const END: u32 = u32::MAX;
const WORD_BITS: usize = u64::BITS as usize;
/// No lane takes this many ticks.
const MAX_SPOKES: usize = Graph::MAX_LANE_LENGTH.next_power_of_two();
const MAX_PAGE_LENGTH: usize = 64;

/// Where an entry is, from when it is added until it is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place(u32);

impl Place {
    pub(super) const NONE: Self = Self(END);
    pub(super) const FIRST: Self = Self(0);
}

#[derive(Debug)]
pub(super) struct Calendar<T> {
    /// A clock that wraps round. Only the differences from it mean anything.
    now: u16,
    /// For each tick to come, the place of its newest entry. There is a power of two of them.
    spokes: Vec<u32>,
    /// A bit for each spoke that has entries.
    busy: [u64; MAX_SPOKES / WORD_BITS],
    entries: Vec<T>,
    /// A page has two to this power of entries.
    page_bits: u32,
    /// For each page, the last place of the one before it on its spoke, or the next free page.
    links: Vec<u32>,
    free: u32,
}

clone_in_place!(Calendar<T> { now, spokes, busy, entries, page_bits, links, free });

impl<T: Copy> Calendar<T> {
    pub(super) fn new(graph: &Graph) -> Self {
        let spokes = (usize::from(graph.longest_lane) + 1).next_power_of_two().max(WORD_BITS);
        // Each spoke may have a page that is nearly empty, which a small game cannot afford.
        let page_length = (graph.hop_count() / (4 * spokes)).clamp(1, MAX_PAGE_LENGTH);
        Self {
            now: 0,
            spokes: vec![END; spokes],
            busy: [0; _],
            entries: Vec::new(),
            page_bits: page_length.ilog2(),
            links: Vec::new(),
            free: END,
        }
    }

    pub(super) const fn now(&self) -> u16 {
        self.now
    }

    /// Moves the clock on. Nothing may be due before the last of these ticks.
    #[expect(clippy::cast_possible_truncation, reason = "the clock wraps round")]
    pub(super) const fn pass(&mut self, ticks: u64) {
        self.now = self.now.wrapping_add(ticks as u16);
    }

    /// Finds room for an entry that is `due` then. New pages are filled with `blank`.
    #[inline]
    pub(super) fn make_room(&mut self, due: u16, blank: T) -> Place {
        let spoke = self.spoke(due);
        // A spoke with no page looks like one whose page is full.
        let mut place = self.spokes[spoke].wrapping_add(1);
        if place & self.page_mask() == 0 {
            if self.free == END {
                self.add_page(blank);
            }
            place = self.free << self.page_bits;
            self.free = mem::replace(&mut self.links[self.free as usize], self.spokes[spoke]);
            self.busy[spoke / WORD_BITS] |= 1 << (spoke % WORD_BITS);
        }
        self.spokes[spoke] = place;
        Place(place)
    }

    /// Frees a page of the entries that are due now. They can be read until room is next made.
    #[inline]
    pub(super) fn take_page(&mut self) -> Option<impl Iterator<Item = Place> + Clone + use<T>> {
        let spoke = self.spoke(self.now);
        let last = self.spokes[spoke];
        if last == END {
            self.busy[spoke / WORD_BITS] &= !(1 << (spoke % WORD_BITS));
            return None;
        }
        let page = last >> self.page_bits;
        let next_free = mem::replace(&mut self.free, page);
        self.spokes[spoke] = mem::replace(&mut self.links[page as usize], next_free);
        let (first, end) = (last & !self.page_mask(), last + 1);
        Some((first..end).map(Place))
    }

    /// The ticks until an entry is next due, once those that are due now have been taken.
    pub(super) fn ticks_to_next(&self) -> Option<u64> {
        let mut ticks = 1;
        while ticks < self.spokes.len() {
            let spoke = (usize::from(self.now) + ticks) & (self.spokes.len() - 1);
            match self.busy[spoke / WORD_BITS] >> (spoke % WORD_BITS) {
                0 => ticks += WORD_BITS - spoke % WORD_BITS,
                bits => return Some(ticks as u64 + u64::from(bits.trailing_zeros())),
            }
        }
        None
    }

    pub(super) fn get(&self, place: Place) -> Option<&T> {
        self.entries.get(place.0 as usize)
    }

    /// Every entry in no set order, with the blanks and those that have been taken.
    pub(super) fn entries(&self) -> &[T] {
        &self.entries
    }

    pub(super) fn footprint(&self) -> usize {
        size_of_val(&*self.spokes) + size_of_val(&*self.entries) + size_of_val(&*self.links)
    }

    fn spoke(&self, due: u16) -> usize {
        usize::from(due) & (self.spokes.len() - 1)
    }

    const fn page_mask(&self) -> u32 {
        (1 << self.page_bits) - 1
    }

    #[cold]
    fn add_page(&mut self, blank: T) {
        let (length, page_length) = (self.entries.len(), 1 << self.page_bits);
        if length + page_length > self.entries.capacity() {
            // Doubling would leave up to half of a large game's memory unused.
            self.entries.reserve_exact((length / 4).max(MAX_PAGE_LENGTH));
        }
        self.entries.resize(length + page_length, blank);
        self.free = narrow(length) >> self.page_bits;
        self.links.push(END);
    }
}

impl<T> Index<Place> for Calendar<T> {
    type Output = T;

    fn index(&self, place: Place) -> &T {
        &self.entries[place.0 as usize]
    }
}

impl<T> IndexMut<Place> for Calendar<T> {
    fn index_mut(&mut self, place: Place) -> &mut T {
        &mut self.entries[place.0 as usize]
    }
}
