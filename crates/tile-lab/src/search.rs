//! Finding the starts from which a route wins.

use std::ops::{ControlFlow, RangeInclusive};

use core_sim::{Seed, Simulation, Tick};
use rayon::prelude::*;
use tile_core::{
    ActorKind, Cell, Direction, Level, Ruleset, Solution, Start, Stepping, TICKS_PER_SECOND, Tile,
    Verdict,
};

use crate::{InvalidLevel, terrain::kind_of};

/// The highest seed that differs from all lower ones (M15.1, L4.4).
pub const LAST_SEED: u32 = (1 << 31) - 1;

/// From another start, the last slide can take longer than the solution's stored time allows.
const GRACE: u64 = 10 * TICKS_PER_SECOND;
/// The starts that each thread tries between two reports.
const BATCH: usize = 64;

/// The starts to try: every combination of these. Where there is `None`, the solution's own stays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Starts {
    /// The seeds.
    pub seeds: Option<RangeInclusive<u32>>,
    /// The steppings.
    pub steppings: Option<Vec<Stepping>>,
    /// The values for [`Start::random_floor`].
    pub random_floors: Option<Vec<Direction>>,
}

impl Starts {
    /// All that can change a game of `level`, with `seeds` if it leaves anything to the seed.
    pub fn that_matter(level: &Level, ruleset: Ruleset, seeds: RangeInclusive<u32>) -> Self {
        let tiles = || Cell::all().flat_map(|cell| [level.upper[cell], level.lower[cell]]);
        let has = |kind| tiles().any(|tile| kind_of(tile) == Some(kind));
        let has_random_floor = tiles().any(|tile| tile == Tile::FORCE_RANDOM);
        match ruleset {
            // M4.4, M15.5
            Ruleset::Ms => Self {
                seeds: (has(ActorKind::Blob) || has(ActorKind::Walker) || has_random_floor)
                    .then_some(seeds),
                steppings: (has(ActorKind::Blob) || has(ActorKind::Teeth))
                    .then(|| vec![Stepping::EVEN, Stepping::ODD]),
                random_floors: None,
            },
            // L4. The stepping also sets how long a splash lasts.
            Ruleset::Lynx => Self {
                seeds: has(ActorKind::Blob).then_some(seeds),
                steppings: Some(Stepping::ALL.into()),
                random_floors: has_random_floor.then(|| Direction::ALL.into()),
            },
        }
    }

    /// How many there are.
    pub fn count(&self) -> u64 {
        let seeds = self.seeds.as_ref().map_or(1, |seeds| {
            (u64::from(*seeds.end()) + 1).saturating_sub((*seeds.start()).into())
        });
        seeds * self.for_one_seed(Start::default()).len() as u64
    }

    fn for_one_seed(&self, own: Start) -> Vec<Start> {
        let steppings = self.steppings.clone().unwrap_or_else(|| vec![own.stepping]);
        let floors = self.random_floors.clone().unwrap_or_else(|| vec![own.random_floor]);
        let with_floors = |stepping| {
            floors.iter().map(move |&floor| own.with_stepping(stepping).with_random_floor(floor))
        };
        steppings.into_iter().flat_map(with_floors).collect()
    }
}

/// A start from which the route wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Win {
    /// The start.
    pub start: Start,
    /// The time that it then takes.
    pub time: Tick,
    /// How many starts come before it in the search.
    pub place: u64,
}

/// Plays the moves of `solution` from each of `starts`, on all threads of the current Rayon pool.
///
/// Now and then `report` is given the number tried so far and the wins since its last call, and may
/// call the search off. Wins come in order of seed, then of stepping, then of direction.
///
/// # Errors
/// If the rules refuse the level.
pub fn run(
    level: &Level,
    ruleset: Ruleset,
    solution: &Solution,
    starts: &Starts,
    mut report: impl FnMut(u64, &[Win]) -> ControlFlow<()>,
) -> Result<(), InvalidLevel> {
    if ruleset == Ruleset::Lynx {
        lynx_rules::Game::new(level, &solution.start)?;
    }
    let patient = || Solution::new(solution.start, solution.moves.clone(), solution.time + GRACE);
    let play = |solution: &mut Solution, &(place, start): &(u64, Start)| {
        solution.start = start;
        let verdict = match ruleset {
            Ruleset::Ms => solution.verify::<ms_rules::Game>(level).ok(),
            Ruleset::Lynx => solution.verify::<lynx_rules::Game>(level).ok(),
        };
        let Verdict::Valid { time } = verdict? else { return None };
        Some(Win { start, time, place })
    };

    let for_one_seed = starts.for_one_seed(solution.start);
    let own = solution.start.seed.get();
    let seeds = (starts.seeds.as_ref())
        .map_or(own..=own, |seeds| u64::from(*seeds.start())..=u64::from(*seeds.end()));
    let with_seed = |seed| for_one_seed.iter().map(move |start| start.with_seed(Seed::new(seed)));
    let mut untried = (0..).zip(seeds.flat_map(with_seed));
    loop {
        let batch: Vec<_> = untried.by_ref().take(BATCH * rayon::current_num_threads()).collect();
        let Some(&(last, _)) = batch.last() else { return Ok(()) };
        let wins: Vec<_> = batch.par_iter().map_init(patient, play).flatten().collect();
        if report(last + 1, &wins).is_break() {
            return Ok(());
        }
    }
}
