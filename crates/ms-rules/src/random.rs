//! The random generator, and what each use makes of a draw (M15).

use core_sim::Seed;
use tile_core::Direction;

use crate::preferences::Preferences;

/// The 31-bit value of M15.1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Generator(u32);

impl Generator {
    const MASK: u32 = (1 << 31) - 1;

    #[expect(clippy::cast_possible_truncation, reason = "only the low bits count")]
    pub(crate) const fn seeded(seed: Seed) -> Self {
        Self(seed.get() as u32 & Self::MASK)
    }

    pub(crate) const fn from_value(value: u32) -> Option<Self> {
        if value <= Self::MASK { Some(Self(value)) } else { None }
    }

    pub(crate) const fn value(self) -> u32 {
        self.0
    }

    #[inline]
    const fn draw(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345) & Self::MASK;
        self.0
    }

    /// M15.2.
    #[inline]
    pub(crate) const fn force_floor(&mut self) -> Direction {
        Direction::ALL[(self.draw() >> 29) as usize]
    }

    /// A walker's preferences (M15.3).
    #[inline(always)]
    pub(crate) const fn walker(&mut self, forward: Direction) -> Preferences {
        let v = self.draw();
        WALKERS[forward.index()][(v >> 30) as usize][((3 * (v % (1 << 30))) >> 30) as usize]
    }

    /// A blob's preferences (M15.4).
    #[inline(always)]
    pub(crate) const fn blob(&mut self, forward: Direction) -> Preferences {
        let v = self.draw();
        let (first, second) = ((v >> 30) as usize, ((3 * (v % (1 << 28))) >> 28) as usize);
        BLOBS[forward.index()][first][second][(v >> 28) as usize % 4]
    }
}

/// Forward, left, back and right, after each of the last three has been swapped with the one at
/// the place given.
const fn shuffled(forward: Direction, places: [usize; 3]) -> Preferences {
    let mut order = [forward, forward.left(), forward.back(), forward.right()];
    order.swap(1, places[0]);
    order.swap(2, places[1]);
    order.swap(3, places[2]);
    Preferences::of(order)
}

/// By facing, and by the two swaps of M15.3, which leave forward first.
static WALKERS: [[[Preferences; 3]; 2]; 4] = {
    let mut table = [[[Preferences::NONE; _]; _]; _];
    let mut n = 0;
    while n < 4 * 2 * 3 {
        let (facing, first, second) = (n / 6, n / 3 % 2, n % 3);
        table[facing][first][second] = shuffled(Direction::ALL[facing], [1, 1 + first, 1 + second]);
        n += 1;
    }
    table
};

/// By facing, and by the three swaps of M15.4.
static BLOBS: [[[[Preferences; 4]; 3]; 2]; 4] = {
    let mut table = [[[[Preferences::NONE; _]; _]; _]; _];
    let mut n = 0;
    while n < 4 * 2 * 3 * 4 {
        let (facing, [first, second, third]) = (n / 24, [n / 12 % 2, n / 4 % 3, n % 4]);
        table[facing][first][second][third] =
            shuffled(Direction::ALL[facing], [first, second, third]);
        n += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use tile_core::Direction::{East, North, South, West};

    use super::*;

    #[test]
    fn seed_1_gives_the_check_values_of_m15_6() {
        let (f, l, b, r) = (North, West, South, East);
        let mut generator = Generator::seeded(Seed::new(1));
        for (value, floor, walker, blob) in [
            (1_103_527_590, South, [f, r, b, l], [r, l, f, b]),
            (377_401_575, North, [f, b, r, l], [l, r, f, b]),
            (662_824_084, West, [f, b, r, l], [l, b, r, f]),
            (1_147_902_781, South, [f, r, b, l], [r, l, f, b]),
            (2_035_015_474, East, [f, l, b, r], [f, b, l, r]),
        ] {
            assert_eq!({ generator }.walker(f), Preferences::of(walker));
            assert_eq!({ generator }.blob(f), Preferences::of(blob));
            assert_eq!(generator.force_floor(), floor);
            assert_eq!(generator.value(), value);
        }
    }
}
