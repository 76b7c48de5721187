//! Trying changes of plan in the imagination, a step at a time.

use alloc::vec::{self, Vec};

use chickens_sim::Game;
use core_sim::{Pcg, Replay, Seed, Simulation, Tick};

use super::{
    habit::{BEAT, Habit, Ruling},
    prospects::{HEN, Prospects, Worth},
    score::score,
};

/// What a change of plan must gain in each imagined future before it is trusted.
const MARGIN: Worth = HEN / 16;

/// A future is played in stages, and scored after each with these weights, in eighths. The early
/// ones count so that putting off a disaster is a step towards avoiding it.
const WEIGHTS: [Worth; 5] = [1, 1, 1, 1, 4];

/// A plan that is this far behind after each of its first [`PROBATION`] stages is dropped.
const HOPELESS: Worth = HEN / 2;
const PROBATION: usize = 2;

const MOST_FUTURES: usize = 3;

/// How hard a plan is tried.
#[derive(Clone, Copy, Debug)]
pub(super) struct Depth {
    futures: usize,
    /// The beats in a stage, if the budget allows.
    stage: u64,
    /// A plan that has been ahead after none of so many stages is dropped.
    patience: usize,
}

impl Depth {
    /// Some 26 seconds ahead.
    pub(super) const ALONE: Self = Self { futures: MOST_FUTURES, stage: 15, patience: usize::MAX };
    /// 14 seconds ahead. What other players will do is too much of a guess beyond that.
    pub(super) const IN_COMPANY: Self = Self { futures: 2, stage: 8, patience: 3 };

    /// The most ticks that one step simulates: a stage of each of two plans.
    pub(super) const fn step(self) -> u64 {
        2 * self.stage * BEAT
    }

    /// The most stages that trying one plan can take.
    const fn trial(self) -> u64 {
        (2 * self.futures * WEIGHTS.len()) as u64
    }
}

/// The thinking behind one decision. Plans are compared on the same chance.
#[derive(Clone, Debug)]
pub(super) struct Lookahead {
    futures: Futures,
    doubt: Option<Doubt>,
}

#[derive(Clone, Debug)]
struct Futures {
    game: Game,
    seeds: [Seed; MOST_FUTURES],
    /// Those with no change of plan, as far as they have been needed.
    usual: [Option<Future>; MOST_FUTURES],
    depth: Depth,
    meter: Meter,
}

/// A choice whose other ways are being tried.
#[derive(Clone, Debug)]
struct Doubt {
    /// The best way so far, and what it gains over the usual one.
    best: (Worth, Ruling),
    untried: vec::IntoIter<Ruling>,
    trial: Option<Trial>,
}

/// One of those ways, being played in each future in turn.
#[derive(Clone, Debug)]
struct Trial {
    ruling: Ruling,
    /// What it gained in each future that is done.
    gains: Vec<Worth>,
    changed: Future,
    /// How far it is ahead after each stage of the future that is being played.
    leads: Vec<Worth>,
}

enum Verdict {
    Open,
    Gains(Worth),
    Dropped,
}

/// One way in which the game may go on.
#[derive(Clone, Debug)]
struct Future {
    game: Game,
    habit: Habit,
    start: Tick,
    /// After each stage that has been played.
    scores: Vec<Worth>,
}

/// Counts ticks against the budget.
#[derive(Clone, Debug)]
struct Meter {
    stage: u64,
    spent: u64,
    budget: u64,
}

impl Lookahead {
    /// `None` if the budget is too small to try anything.
    pub(super) fn new(
        game: &Game,
        depth: Depth,
        budget: u64,
        imagination: &mut Pcg,
    ) -> Option<Self> {
        let stage = depth.stage.min(budget / depth.trial() / BEAT) * BEAT;
        let seeds = [(); MOST_FUTURES].map(|()| imagination.fresh_seed());
        (stage > 0).then(|| {
            let (game, meter) = (game.clone(), Meter { stage, spent: 0, budget });
            let futures = Futures { game, seeds, usual: Default::default(), depth, meter };
            Self { futures, doubt: None }
        })
    }

    /// The game whose choices it rules on.
    pub(super) const fn game_mut(&mut self) -> &mut Game {
        &mut self.futures.game
    }

    /// Plays one more stage, for the most pressing choice that `habit` has no ruling on, and gives
    /// the ticks that it took. `None` once the choices or the budget have run out.
    pub(super) fn step(&mut self, prospects: &Prospects, habit: &mut Habit) -> Option<u64> {
        let Self { futures, doubt: slot } = self;
        let doubt = match slot {
            Some(doubt) => doubt,
            None if futures.has_budget() => {
                let (usual, others) = habit.next_doubt(prospects, &futures.game)?;
                let mut untried = others.into_iter();
                let trial = untried.next().map(|ruling| Trial::new(ruling, futures, habit));
                slot.insert(Doubt { best: (0, usual), untried, trial })
            }
            None => return None,
        };
        let before = futures.meter.spent;
        if let Some(trial) = &mut doubt.trial {
            match trial.step(futures, prospects, habit) {
                Verdict::Open => return Some(futures.meter.spent - before),
                Verdict::Gains(gain) if gain >= doubt.best.0 => doubt.best = (gain, trial.ruling),
                Verdict::Gains(_) | Verdict::Dropped => {}
            }
        }
        let next = doubt.untried.next().filter(|_| futures.has_budget());
        doubt.trial = next.map(|ruling| Trial::new(ruling, futures, habit));
        if doubt.trial.is_none() {
            let (gain, ruling) = doubt.best;
            habit.rule(ruling);
            if gain > 0 {
                // The usual plan has been changed.
                futures.usual = Default::default();
            }
            *slot = None;
        }
        Some(futures.meter.spent - before)
    }
}

impl Futures {
    /// Whether another plan can be tried in full.
    const fn has_budget(&self) -> bool {
        self.meter.spent + self.depth.trial() * self.meter.stage <= self.meter.budget
    }
}

impl Trial {
    fn new(ruling: Ruling, futures: &Futures, habit: &Habit) -> Self {
        let changed = Future::new(&futures.game, futures.seeds[0], habit, Some(ruling));
        Self { ruling, gains: Vec::new(), changed, leads: Vec::new() }
    }

    fn step(&mut self, futures: &mut Futures, prospects: &Prospects, habit: &Habit) -> Verdict {
        let Futures { game, seeds, usual, depth, meter } = futures;
        let (number, stage) = (self.gains.len(), self.leads.len());
        let usual =
            usual[number].get_or_insert_with(|| Future::new(game, seeds[number], habit, None));
        let changed = self.changed.score(stage, prospects, meter);
        self.leads.push(changed - usual.score(stage, prospects, meter));

        let is_behind = |stages, by: Worth| {
            self.leads.len() == stages && self.leads.iter().all(|&lead| lead < by)
        };
        if is_behind(PROBATION, -HOPELESS) || is_behind(depth.patience, MARGIN) {
            return Verdict::Dropped;
        }
        if self.leads.len() < WEIGHTS.len() {
            return Verdict::Open;
        }
        let gain = self.leads.drain(..).zip(WEIGHTS).map(|(lead, weight)| lead * weight / 8).sum();
        if gain <= MARGIN {
            return Verdict::Dropped;
        }
        self.gains.push(gain);
        if self.gains.len() == depth.futures {
            return Verdict::Gains(self.gains.iter().sum());
        }
        self.changed = Future::new(game, seeds[number + 1], habit, Some(self.ruling));
        Verdict::Open
    }
}

impl Future {
    fn new(game: &Game, seed: Seed, habit: &Habit, change: Option<Ruling>) -> Self {
        let mut habit = habit.clone();
        if let Some(ruling) = change {
            habit.rule(ruling);
        }
        Self { game: game.with_other_chance(seed), habit, start: game.tick(), scores: Vec::new() }
    }

    /// The score after a stage, which everybody plays by habit unless it has been played already.
    fn score(&mut self, stage: usize, prospects: &Prospects, meter: &mut Meter) -> Worth {
        let Self { game, habit, start, scores } = self;
        if let Some(&score) = scores.get(stage) {
            return score;
        }
        let (from, end) = (game.tick(), *start + meter.stage * (stage as u64 + 1));
        let idle = Replay::new(Seed::default());
        while game.status().is_playing() && game.tick() < end {
            let next = game.tick() + BEAT;
            let input = habit.act(prospects, game, game.active_players());
            game.step(&input, &mut ());
            idle.advance(game, next, &mut ());
        }
        meter.spent += game.tick().since(from);
        scores.push(score(prospects, habit.player, game, end));
        scores[stage]
    }
}
