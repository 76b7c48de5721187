//! A solution as an unsteady hand would play it.

use core::num::NonZeroU32;

use chickens_sim::{Cue, TICKS_PER_SECOND};
use core_sim::{Pcg, Seed, Tick};

use super::{Rate, attempt::Referee};

const JITTERINGS: u64 = 100;

/// The most ticks by which a command is early or late.
pub(crate) const JITTER: u32 = TICKS_PER_SECOND / 5;

pub(super) fn trial(referee: &Referee<'_>, seed: Seed, cues: &[Cue]) -> Rate {
    let attempts = (0..JITTERINGS).map(|number| Cue::replay(seed, jittered(cues, number)));
    attempts.map(|replay| referee.is_won_by(&replay)).collect()
}

/// A command that would overtake the one before it falls on the same tick, after it.
fn jittered(cues: &[Cue], number: u64) -> impl Iterator<Item = Cue> {
    const SHIFTS: NonZeroU32 = NonZeroU32::new(2 * JITTER + 1).unwrap();
    let (mut chance, mut last) = (Pcg::new(Seed::new(number), 1), Tick::ZERO);
    cues.iter().map(move |&cue| {
        last = last.max((cue.tick + chance.below(SHIFTS).into()).earlier_by(JITTER.into()));
        Cue { tick: last, ..cue }
    })
}

#[cfg(test)]
mod tests {
    use alloc::{collections::BTreeSet, vec::Vec};

    use chickens_sim::{Command, Player};

    use super::*;

    #[test]
    fn commands_keep_their_order_and_move_by_every_amount_up_to_a_fifth_of_a_second() {
        let cue =
            |tick| Cue { tick: Tick::new(tick), player: Player::FIRST, command: Command::Skip };
        let cues = [0, 3, 100, 101, 101, 300].map(cue);
        let mut shifts = BTreeSet::new();
        for number in 0..JITTERINGS {
            let moved: Vec<_> = jittered(&cues, number).map(|cue| cue.tick.get()).collect();
            assert!(moved.is_sorted());
            let pairs = moved.iter().zip(&cues);
            shifts.extend(pairs.map(|(&to, from)| i128::from(to) - i128::from(from.tick.get())));
        }
        assert_eq!(shifts, (-12..=12).collect());
    }
}
