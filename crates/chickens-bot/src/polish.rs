//! Making a solution fit to store.

use alloc::vec::Vec;

use chickens_sim::{Cue, Game, Level, Outcome};
use core_sim::{Replay, Seed, Simulation, Tick};

use crate::trials::{JITTER, cues};

/// The ticks that are kept between commands, so that there are at most three in a second.
const GAP: u64 = 20;

/// A command is tried at up to `STEPS` steps of this many ticks either way.
const STEP: u64 = JITTER as u64 / 2;
const STEPS: u64 = 16;

/// The same win, no later, without the commands that it does not need, and with each of the others
/// moved towards the middle of the time in which it works. It ends with the tick that wins.
///
/// It plays some forty games for each command. A replay that does not win comes back as it was.
pub fn polish(level: &Level, replay: &Replay<Game>) -> Replay<Game> {
    let (seed, mut cues) = (*replay.start(), cues(replay));
    let Some((outcome @ Outcome::Won(_), end)) = ending(level, seed, &cues, replay.end()) else {
        return replay.clone();
    };
    let works = |cues: &[Cue]| ending(level, seed, cues, end).is_some_and(|it| it.0 == outcome);
    shorten(&mut cues, works);
    (0..cues.len()).rev().for_each(|index| centre(&mut cues, index, works));

    let mut polished = Cue::replay(seed, cues.iter().copied());
    polished.set_end(ending(level, seed, &cues, end).map_or(end, |(_, end)| end));
    polished
}

/// The outcome, and the ticks that it takes, if it is settled by `until`.
fn ending(level: &Level, seed: Seed, cues: &[Cue], until: Tick) -> Option<(Outcome, Tick)> {
    let (mut game, replay) = (Game::start(level, seed), Cue::replay(seed, cues.iter().copied()));
    while game.status().is_playing() && game.tick() < until {
        let next = game.tick().next();
        replay.advance(&mut game, next, &mut ());
    }
    Some((game.status().outcome()?, game.tick()))
}

/// Drops each command that can go alone, or with the next one that undoes it.
fn shorten(cues: &mut Vec<Cue>, works: impl Fn(&[Cue]) -> bool) {
    for index in (0..cues.len()).rev() {
        let undoing = (index + 1..cues.len()).find(|&it| cues[it].command == cues[index].command);
        let without = |other| {
            let kept = cues.iter().enumerate().filter(|&(it, _)| it != index && it != other);
            kept.map(|(_, &cue)| cue).collect::<Vec<_>>()
        };
        if let Some(fewer) = undoing.into_iter().chain([index]).map(without).find(|it| works(it)) {
            *cues = fewer;
        }
    }
}

fn centre(cues: &mut [Cue], index: usize, works: impl Fn(&[Cue]) -> bool) {
    let tick = cues[index].tick;
    let earliest = index.checked_sub(1).map_or(Tick::ZERO, |before| cues[before].tick + GAP);
    let latest = cues.get(index + 1).map(|next| next.tick.earlier_by(GAP));
    let mut works_at = |tick| {
        cues[index].tick = tick;
        works(cues)
    };
    let steps = || (1..=STEPS).map(|steps| steps * STEP);
    let early = steps().take_while(|&by| works_at(tick.earlier_by(by))).last().unwrap_or(0);
    let late = steps().take_while(|&by| works_at(tick + by)).last().unwrap_or(0);
    let middle = Tick::new(tick.earlier_by(early).get().midpoint((tick + late).get()));
    let moved = if middle < tick {
        middle.max(earliest.min(tick))
    } else {
        latest.map_or(middle, |latest| middle.min(latest.max(tick)))
    };
    cues[index].tick = if works_at(moved) { moved } else { tick };
}
