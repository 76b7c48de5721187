//! The three kinds of draw (L4).

use tile_core::{Direction, Start};

#[derive(Clone, Copy, Hash)]
pub(crate) struct Chance {
    pub(crate) random_floor: Direction,
    /// The A and B of L4.3.
    pub(crate) walkers: [u8; 2],
    /// The V of L4.4.
    pub(crate) blobs: u32,
}

impl Chance {
    /// The bits of the blob generator.
    pub(crate) const BLOB_MASK: u32 = (1 << 31) - 1;

    #[expect(clippy::cast_possible_truncation, reason = "only the seed's low 31 bits count")]
    pub(crate) const fn new(start: &Start) -> Self {
        let blobs = start.seed.get() as u32 & Self::BLOB_MASK;
        Self { random_floor: start.random_floor, walkers: [0, 0], blobs }
    }

    /// L4.2.
    #[inline]
    pub(crate) const fn draw_random_floor(&mut self) -> Direction {
        self.random_floor = self.random_floor.right();
        self.random_floor
    }

    /// The way that a blocked walker turns from `facing` (L7.3).
    #[inline]
    pub(crate) fn draw_walker(&mut self, facing: Direction) -> Direction {
        match self.next_walker_byte() % 4 {
            0 => facing,
            1 => facing.right(),
            2 => facing.back(),
            _ => facing.left(),
        }
    }

    /// L4.3.
    #[inline]
    fn next_walker_byte(&mut self) -> u8 {
        let [a, b] = self.walkers;
        let even = (a & 0b111).count_ones().is_multiple_of(2);
        self.walkers = [a >> 1 | b & 0x80, b << 1 | u8::from(even)];
        self.walkers[0] ^ self.walkers[1]
    }

    /// L4.4.
    #[inline]
    pub(crate) const fn draw_blob(&mut self) -> Direction {
        use Direction::{East, North, South, West};
        static WAYS: [Direction; 4] = [North, East, South, West];
        self.blobs = self.blobs.wrapping_mul(1_103_515_245).wrapping_add(12345) & Self::BLOB_MASK;
        WAYS[(self.blobs >> 29) as usize]
    }
}

#[cfg(test)]
mod tests {
    use tile_core::Direction::{East, North, South};

    use super::*;

    #[test]
    fn the_generators_begin_as_the_rulebook_says() {
        let mut chance = Chance::new(&Start::default());
        let walkers = [1, 3, 7, 0xF, 0x1F, 0x3F, 0x7F, 0xFF, 0x7F, 0x3F, 0x1F, 0xF, 7, 3, 0, 2];
        assert_eq!(walkers.map(|_| chance.next_walker_byte()), walkers);
        let blobs =
            [(North, 12345), (South, 1_406_932_606), (East, 654_583_775), (South, 1_449_466_924)];
        assert_eq!(blobs.map(|_| (chance.draw_blob(), chance.blobs)), blobs);
    }
}
