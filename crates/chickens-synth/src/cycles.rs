//! Running a circuit by its clock.

use chickens_logic::{Bit, Instruments, Probe, Restless, settle, watch_until};
use chickens_sim::{Block, BlockState, Control, Game, Level, Rect};
use core_sim::Simulation;

use crate::CLOCK_PROBE;

/// A probe that lights as each cycle begins. By then the cycle before has settled, so that is the
/// time to read the outputs and to set the inputs.
///
/// ```
/// use chickens_logic::Instruments;
/// use chickens_sim::{Game, Level};
/// use chickens_synth::{Clock, machines};
/// use core_sim::Seed;
///
/// let level = Level::new(machines::counter().draft)?;
/// let instruments = Instruments::of(&level);
/// let clock = Clock::find(&level, &instruments).unwrap();
/// let mut game = Game::start(&level, Seed::new(0));
/// for count in 0..3 {
///     assert!(clock.next_cycle(&mut game));
///     assert_eq!(instruments.probe("count").unwrap().read(&game), count);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    probe: Probe,
    /// The ticks after which it is taken to have stopped.
    patience: u64,
}

impl Clock {
    /// How many times over a cycle may last the slowest supply's interval and the longest path.
    const PATIENCE: u64 = 16;
    const MOST_CYCLES: u32 = 1000;

    /// The clock that `probe` of `level` shows.
    pub fn new(level: &Level, instruments: &Instruments, probe: &Probe) -> Self {
        let intervals = level.draft().grid.blocks().filter_map(|(_, block)| match block {
            Block::EggSupply(supply) => Some(u64::from(supply.interval.get())),
            _ => None,
        });
        let beat = intervals.max().unwrap_or(0) + instruments.quiet_ticks();
        Self { probe: probe.clone(), patience: Self::PATIENCE * beat }
    }

    /// The clock of a level that has a probe labelled [`CLOCK_PROBE`].
    pub fn find(level: &Level, instruments: &Instruments) -> Option<Self> {
        let (_, probe) = instruments.probe(CLOCK_PROBE)?.bits().next()?;
        Some(Self::new(level, instruments, probe))
    }

    /// Plays until its probe next lights, and says whether it did. It gives up after 16 times the
    /// slowest egg supply's interval and the [quiet ticks](Instruments::quiet_ticks).
    pub fn next_cycle(&self, game: &mut Game) -> bool {
        let (until, at) = (game.tick() + self.patience, self.probe.at());
        let mut was_lit = self.probe.read(game);
        while game.tick() < until && !game.status().is_over() {
            let mut is_touched = false;
            let next = game.next_busy_tick().next().min(until);
            watch_until(game, next, |_, event| is_touched |= event.at == at);
            if is_touched {
                let is_lit = self.probe.read(game);
                if is_lit && !was_lit {
                    return true;
                }
                was_lit = is_lit;
            }
        }
        false
    }

    /// Plays until a cycle leaves every relay and probe as it found them, which is for clocked
    /// circuits what [`settle`] is for others. It says how many cycles came before that one, unless
    /// the clock stopped and the circuit settled without it.
    ///
    /// # Errors
    /// If the circuit comes round to an earlier state, or is still changing after 1,000 cycles.
    pub fn settle(
        &self,
        game: &mut Game,
        instruments: &Instruments,
    ) -> Result<Option<u32>, Unsettled> {
        // Brent's algorithm: a repeat is sure to meet a mark that is moved ever more seldom.
        let (mut last, mut mark, mut marked) = (None, None, 0);
        for cycle in 0..=Self::MOST_CYCLES {
            if !self.next_cycle(game) {
                return settle(game, instruments).map(|_| None).map_err(Unsettled::Restless);
            }
            let state = Some(relays_and_probes(game));
            if state == last {
                return Ok(Some(cycle - 1));
            } else if state == mark {
                return Err(Unsettled::Repeats(cycle - marked));
            } else if cycle.is_power_of_two() {
                (mark, marked) = (state.clone(), cycle);
            }
            last = state;
        }
        Err(Unsettled::Changing(Self::MOST_CYCLES))
    }
}

/// Why a clocked circuit has no final outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsettled {
    /// It goes round so many states for ever.
    #[error("the circuit never settles: it repeats itself every {0} cycles")]
    Repeats(u32),
    /// It was watched for so many cycles.
    #[error("the circuit never settles, or not in {0} cycles")]
    Changing(u32),
    /// Its clock has stopped, but something else has not.
    #[error(transparent)]
    Restless(Restless),
}

fn relays_and_probes(game: &Game) -> Vec<BlockState> {
    let watched = game.blocks(Rect::ALL).filter(|(_, block, _)| match block {
        Block::Interchange(it) => matches!(it.control, Control::Nearby(_)),
        Block::Pipes(layers) => layers.iter().any(|pipe| pipe.probe.is_some()),
        _ => false,
    });
    watched.map(|(.., state)| state).collect()
}
