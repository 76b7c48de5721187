//! Running a circuit by its clock.

use chickens_logic::{Bit, Instruments, Probe, watch_until};
use chickens_sim::{Block, Game, Level};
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
}
