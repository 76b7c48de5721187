//! The random generator, and what each use makes of a draw (M15).

use core_sim::Seed;
use tile_core::Direction;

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
    #[inline]
    pub(crate) const fn walker(&mut self, forward: Direction) -> [Direction; 4] {
        let v = self.draw();
        let mut rest = [forward.left(), forward.back(), forward.right()];
        rest.swap(1, (v >> 30) as usize);
        rest.swap(2, ((3 * (v % (1 << 30))) >> 30) as usize);
        [forward, rest[0], rest[1], rest[2]]
    }

    /// A blob's preferences (M15.4).
    #[inline]
    pub(crate) const fn blob(&mut self, forward: Direction) -> [Direction; 4] {
        let v = self.draw();
        let mut order = [forward, forward.left(), forward.back(), forward.right()];
        order.swap(1, (v >> 30) as usize);
        order.swap(2, ((3 * (v % (1 << 28))) >> 28) as usize);
        order.swap(3, ((v >> 28) % 4) as usize);
        order
    }
}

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
            assert_eq!({ generator }.walker(f), walker);
            assert_eq!({ generator }.blob(f), blob);
            assert_eq!(generator.force_floor(), floor);
            assert_eq!(generator.value(), value);
        }
    }
}
