//! The order in which a monster tries directions (M11.3).

use core::iter;

use tile_core::{ActorKind, Direction, Directions};

/// Up to four directions, two bits each from the low end, under a bit that marks the end. It is
/// this small so that it stays in a register through the monster phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Preferences(u32);

impl Preferences {
    pub(crate) const NONE: Self = Self(1);

    #[inline]
    pub(crate) const fn of<const N: usize>(order: [Direction; N]) -> Self {
        let (mut bits, mut n) = (Self::NONE.0, N);
        while n > 0 {
            n -= 1;
            bits = bits << 2 | order[n] as u32;
        }
        Self(bits)
    }

    /// Those of a monster in the open that goes by its facing alone, or none for any other kind.
    #[inline]
    pub(crate) const fn habitual(kind: ActorKind, facing: Direction) -> Self {
        static HABITS: [[Preferences; 4]; ActorKind::ALL.len()] = {
            let mut table = [[Preferences::NONE; 4]; ActorKind::ALL.len()];
            let mut n = 0;
            while n < 4 * table.len() {
                table[n / 4][n % 4] = habit(ActorKind::ALL[n / 4], Direction::ALL[n % 4]);
                n += 1;
            }
            table
        };
        HABITS[kind.index()][facing.index()]
    }

    /// The last of four.
    #[inline]
    pub(crate) const fn fourth(self) -> Direction {
        Direction::ALL[(self.0 >> 6) as usize % 4]
    }

    /// The first that is `open`.
    #[inline]
    pub(crate) const fn first_in(mut self, open: Directions) -> Option<Direction> {
        while let Some(direction) = self.take_first() {
            if open.contains(direction) {
                return Some(direction);
            }
        }
        None
    }

    #[inline]
    const fn take_first(&mut self) -> Option<Direction> {
        if self.0 == Self::NONE.0 {
            return None;
        }
        let first = match self.0 & 3 {
            0 => Direction::North,
            1 => Direction::West,
            2 => Direction::South,
            _ => Direction::East,
        };
        self.0 >>= 2;
        Some(first)
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Direction> {
        iter::from_fn(move || self.take_first())
    }
}

const fn habit(kind: ActorKind, forward: Direction) -> Preferences {
    let (left, back, right) = (forward.left(), forward.back(), forward.right());
    match kind {
        ActorKind::Bug => Preferences::of([left, forward, right, back]),
        ActorKind::Paramecium => Preferences::of([right, forward, left, back]),
        ActorKind::Glider => Preferences::of([forward, left, right, back]),
        ActorKind::Fireball => Preferences::of([forward, right, left, back]),
        ActorKind::Ball => Preferences::of([forward, back]),
        ActorKind::Tank => Preferences::of([forward]),
        _ => Preferences::NONE,
    }
}
