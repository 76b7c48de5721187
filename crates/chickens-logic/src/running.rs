//! Running a circuit, and knowing when each thing happened.

use alloc::collections::BTreeMap;
use core::{error::Error, fmt};

use chickens_sim::{Event, Game, Pos};
use core_sim::{Simulation, Sink, Tick};

use crate::{Instruments, changes::Changes};

/// Hands each event to a closure.
pub(crate) struct Listener<F>(pub(crate) F);

impl<F: FnMut(Event)> Sink<Event> for Listener<F> {
    #[inline]
    fn emit(&mut self, event: Event) {
        self.0(event);
    }
}

/// Passes over idle ticks, and plays the next busy one if that is before `until`. Says whether
/// there is more to play.
#[inline]
pub(crate) fn watch_next(game: &mut Game, until: Tick, mut hear: impl FnMut(Tick, Event)) -> bool {
    let busy = game.next_busy_tick();
    game.wait_until(busy.next().min(until), &mut Listener(|event| hear(busy, event)));
    game.tick() < until && !game.status().is_over()
}

/// Plays as [`wait_until`](Simulation::wait_until) does, and tells `hear` of each event and its
/// tick.
pub fn watch_until(game: &mut Game, until: Tick, mut hear: impl FnMut(Tick, Event)) {
    while watch_next(game, until, &mut hear) {}
}

/// A circuit that does not settle, such as a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Restless {
    /// A relay or a probe that keeps changing.
    pub at: Pos,
    /// The ticks for which the circuit was watched.
    pub ticks: u64,
}

impl Restless {
    /// A circuit is taken never to settle once one relay or probe has changed so many times.
    pub(crate) const CHANGES: u32 = 1000;
}

impl fmt::Display for Restless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { at, ticks } = self;
        let changes = Self::CHANGES;
        write!(
            f,
            "the circuit never settles: the block at {at} changed {changes} times in {ticks} ticks"
        )
    }
}

impl Error for Restless {}

/// Plays until no relay or probe has changed for the [quiet ticks](Instruments::quiet_ticks), and
/// says how many ticks the circuit took to reach that state.
///
/// # Errors
/// If one of them changes 1,000 times first.
pub fn settle(game: &mut Game, instruments: &Instruments) -> Result<u64, Restless> {
    let start = game.tick();
    let (mut calm_from, mut changes, mut counts) = (start, Changes::default(), BTreeMap::new());
    while game.tick() < calm_from + instruments.quiet_ticks() && !game.status().is_over() {
        let until = calm_from + instruments.quiet_ticks();
        watch_next(game, until, |_, event| changes.note(instruments, event));
        let mut culprit = None;
        changes.close(|site| {
            let count = counts.entry(site).or_insert(0);
            *count += 1;
            culprit = culprit.or((*count == Restless::CHANGES).then_some(site.0));
            calm_from = game.tick();
        });
        if let Some(at) = culprit {
            return Err(Restless { at, ticks: game.tick().since(start) });
        }
    }
    Ok(calm_from.since(start))
}
