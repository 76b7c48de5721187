//! Trying a change of plan in the imagination.

use alloc::vec::Vec;

use chickens_sim::{Game, Input};
use core_sim::{Pcg, Replay, Seed, Simulation, Tick};

use super::{
    habit::{BEAT, Habit, Ruling},
    prospects::{HEN, Prospects, Worth},
    score::score,
};

/// In how many imagined futures a change of plan must gain before it is trusted.
const FUTURES: usize = 3;

/// What it must gain in each.
const MARGIN: Worth = HEN / 16;

/// A future is played in stages, and scored after each with these weights, in eighths. The early
/// ones count so that putting off a disaster is a step towards avoiding it.
const WEIGHTS: [Worth; 5] = [1, 1, 1, 1, 4];

/// The beats in a stage, if the budget allows. All the stages make some 26 seconds.
const STAGE: u64 = 15;

/// A plan that is this far behind after each of its first [`PROBATION`] stages is dropped.
const HOPELESS: Worth = HEN / 2;
const PROBATION: usize = 2;

/// The futures that one decision imagines. Plans are compared on the same chance.
pub(super) struct Lookahead<'a> {
    prospects: &'a Prospects,
    game: &'a Game,
    seeds: [Seed; FUTURES],
    /// The futures with no change of plan, as far as they have been needed.
    usual: [Option<Future>; FUTURES],
    meter: Meter,
}

/// One way in which the game may go on.
struct Future {
    game: Game,
    habit: Habit,
    start: Tick,
    /// After each stage that has been played.
    scores: Vec<Worth>,
}

/// Counts ticks against the budget.
struct Meter {
    stage: u64,
    spent: u64,
    budget: u64,
}

impl<'a> Lookahead<'a> {
    /// The most stages that trying one plan can take.
    const TRIAL: u64 = (2 * FUTURES * WEIGHTS.len()) as u64;

    /// `None` if the budget is too small to try anything.
    pub(super) fn new(
        prospects: &'a Prospects,
        game: &'a Game,
        budget: u64,
        imagination: &mut Pcg,
    ) -> Option<Self> {
        let stage = STAGE.min(budget / Self::TRIAL / BEAT) * BEAT;
        let seeds = [(); FUTURES].map(|()| imagination.fresh_seed());
        let meter = Meter { stage, spent: 0, budget };
        (stage > 0).then(|| Self { prospects, game, seeds, usual: Default::default(), meter })
    }

    pub(super) const fn simulated(&self) -> u64 {
        self.meter.spent
    }

    /// Whether another plan can be tried in full.
    pub(super) const fn has_budget(&self) -> bool {
        self.meter.spent + Self::TRIAL * self.meter.stage <= self.meter.budget
    }

    /// Forgets how the usual plan goes, since it has been changed.
    pub(super) fn start_afresh(&mut self) {
        self.usual = Default::default();
    }

    /// What `ruling` gains over all the futures, if it gains in each and the budget allows a try.
    pub(super) fn gain(&mut self, habit: &Habit, ruling: Ruling) -> Option<Worth> {
        if !self.has_budget() {
            return None;
        }
        (0..FUTURES).map(|future| self.gain_in(future, habit, ruling)).sum()
    }

    fn gain_in(&mut self, future: usize, habit: &Habit, ruling: Ruling) -> Option<Worth> {
        let imagine = || Future {
            game: self.game.with_other_chance(self.seeds[future]),
            habit: habit.clone(),
            start: self.game.tick(),
            scores: Vec::new(),
        };
        let (usual, mut changed) = (self.usual[future].get_or_insert_with(imagine), imagine());
        changed.habit.rule(ruling);
        let (mut gain, mut is_hopeless) = (0, true);
        for (stage, weight) in WEIGHTS.into_iter().enumerate() {
            let lead = changed.score(stage, self.prospects, &mut self.meter)
                - usual.score(stage, self.prospects, &mut self.meter);
            is_hopeless &= lead < -HOPELESS;
            if is_hopeless && stage + 1 == PROBATION {
                return None;
            }
            gain += lead * weight / 8;
        }
        (gain > MARGIN).then_some(gain)
    }
}

impl Future {
    /// The score after a stage, which is played by habit unless it has been already.
    fn score(&mut self, stage: usize, prospects: &Prospects, meter: &mut Meter) -> Worth {
        let Self { game, habit, start, scores } = self;
        if let Some(&score) = scores.get(stage) {
            return score;
        }
        let (from, end) = (game.tick(), *start + meter.stage * (stage as u64 + 1));
        let idle = Replay::new(Seed::default());
        while game.status().is_playing() && game.tick() < end {
            let next = game.tick() + BEAT;
            if let Some(command) = habit.act(prospects, game) {
                game.step(&Input::from_iter([(prospects.player, command)]), &mut ());
            }
            idle.advance(game, next, &mut ());
        }
        meter.spent += game.tick().since(from);
        scores.push(score(prospects, game, end));
        scores[stage]
    }
}
