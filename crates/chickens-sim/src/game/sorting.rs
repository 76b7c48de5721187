//! Sorting a tick's arrivals in a time that is in proportion to their number.
//!
//! With thousands in a tick, comparing them would cost more than all that the rules do.

use alloc::vec::Vec;
use core::mem;

use super::copying::clone_in_place;

/// Fewer items than this are quicker to compare.
const MANY: usize = 24;

/// A radix sort. It is empty between sorts, and kept for its capacity.
#[derive(Debug)]
pub(super) struct Sorter<T> {
    spare: Vec<T>,
    /// For each value of a digit, where the next item that has it goes.
    places: Vec<usize>,
}

clone_in_place!(Sorter<T> { spare, places });

impl<T> Default for Sorter<T> {
    fn default() -> Self {
        Self { spare: Vec::new(), places: Vec::new() }
    }
}

impl<T: Copy> Sorter<T> {
    /// Sorts by `rank`, which is at most `highest`, and then by `serial`.
    #[inline]
    pub(super) fn sort(
        &mut self,
        items: &mut Vec<T>,
        highest: u32,
        rank: impl Fn(&T) -> u32,
        serial: impl Fn(&T) -> u64,
    ) {
        // A rank is taken as two digits of this many bits.
        let bits = (u32::BITS - highest.leading_zeros()).div_ceil(2);
        let radix = 1 << bits;
        // Room is made whether or not it is used, so that this allocates only when `items` has.
        if items.capacity() >= MANY.max(radix / 8) {
            self.spare.reserve(items.capacity());
            self.places.reserve(radix);
        }
        if items.len() < MANY.max(radix / 8) {
            return items
                .sort_unstable_by_key(|it| u128::from(rank(it)) << 64 | u128::from(serial(it)));
        }
        self.spare.extend_from_slice(items);
        deal(items, &mut self.spare, &mut self.places, radix, |it| rank(it) as usize % radix);
        deal(&self.spare, items, &mut self.places, radix, |it| rank(it) as usize >> bits);
        self.spare.clear();
        for tied in items.chunk_by_mut(|a, b| rank(a) == rank(b)) {
            tied.sort_unstable_by_key(&serial);
        }
    }
}

/// Copies items in order of a `digit` that is below `radix`. Those that tie keep their order.
#[inline]
fn deal<T: Copy>(
    from: &[T],
    to: &mut [T],
    places: &mut Vec<usize>,
    radix: usize,
    digit: impl Fn(&T) -> usize,
) {
    places.resize(radix, 0);
    for item in from {
        places[digit(item)] += 1;
    }
    let mut next = 0;
    for place in places.iter_mut() {
        next += mem::replace(place, next);
    }
    for item in from {
        let place = &mut places[digit(item)];
        to[*place] = *item;
        *place += 1;
    }
    places.clear();
}

#[cfg(test)]
mod tests {
    use core_sim::{Pcg, Seed};

    use super::*;

    #[test]
    fn it_agrees_with_a_sort_by_comparison() {
        let (mut chance, mut sorter) = (Pcg::new(Seed::new(1), 0), Sorter::default());
        for highest in [0, 1, 2, 3, 4, 255, 256, 1000, 1 << 20] {
            for length in [0, 1, MANY - 1, MANY, 100, 3000] {
                let mut item = || (chance.draw() % (highest + 1), u64::from(chance.draw()));
                let mut items: Vec<_> = (0..length).map(|_| item()).chain([(highest, 0)]).collect();
                let mut expected = items.clone();
                expected.sort_unstable();
                sorter.sort(&mut items, highest, |item| item.0, |item| item.1);
                assert_eq!(items, expected);
            }
        }
    }
}
