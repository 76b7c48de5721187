use alloc::{vec, vec::Vec};

use crate::{Replay, Simulation, Sink, Tick};

/// Every so many copies, one is a milestone, which is kept for as long as possible.
const MILESTONE_SPACING: u64 = 6;

/// How a [`Timeline`] trades memory for the speed of seeking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retention {
    interval: u64,
    budget: usize,
}

impl Retention {
    /// Keeps a copy of the state every `interval` ticks, in at most `budget` bytes.
    pub const fn new(interval: u64, budget: usize) -> Self {
        Self { interval: if interval == 0 { 1 } else { interval }, budget }
    }

    const fn is_milestone(self, tick: Tick) -> bool {
        tick.get().is_multiple_of(self.interval.saturating_mul(MILESTONE_SPACING))
    }
}

/// A copy every 100 ticks, in at most 128 MiB.
impl Default for Retention {
    fn default() -> Self {
        Self::new(100, 128 << 20)
    }
}

/// A game in play that can be wound back and forth to any tick.
///
/// It records a [`Replay`] and keeps copies of the state to replay from. When those outgrow their
/// budget they are thinned, the older the more, so that recent ticks stay quick to reach. The
/// starting state is always kept, whatever its size.
///
/// Every sixth copy is spared for as long as those alone fit in seven eighths of the budget. So by
/// default a seek among the ticks that have been played replays fewer than 100 of them while there
/// is room, and fewer than 600 in a game of 216,000 ticks whose state stays under 300 KiB.
#[derive(Clone, Debug)]
pub struct Timeline<S: Simulation> {
    state: S,
    replay: Replay<S>,
    /// In rising order of tick; the first is the starting state.
    keyframes: Vec<S>,
    /// The footprint of all keyframes but the first.
    kept_bytes: usize,
    retention: Retention,
}

impl<S: Simulation> Timeline<S> {
    /// A new game.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn new(level: &S::Level, start: S::Start) -> Result<Self, S::Error> {
        Self::from_replay(level, Replay::new(start))
    }

    /// A game at its start, with `replay` as the future to [`seek`](Self::seek) in or to
    /// [`play_on`](Self::play_on) through.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn from_replay(level: &S::Level, replay: Replay<S>) -> Result<Self, S::Error> {
        let state = S::new(level, replay.start())?;
        let keyframes = vec![state.clone()];
        Ok(Self { state, replay, keyframes, kept_bytes: 0, retention: Retention::default() })
    }

    /// The same timeline with another bound on its memory.
    pub fn with_retention(mut self, retention: Retention) -> Self {
        self.retention = retention;
        self.thin();
        self
    }

    /// The present state.
    pub const fn state(&self) -> &S {
        &self.state
    }

    /// Every tick played, including any that have been wound back but not yet replaced.
    pub const fn replay(&self) -> &Replay<S> {
        &self.replay
    }

    /// The bytes taken by the copies that count against the [`Retention`]'s budget.
    pub const fn kept_bytes(&self) -> usize {
        self.kept_bytes
    }

    /// Plays a new tick, which replaces any future that was wound back.
    /// Once the game is over this changes nothing.
    pub fn step(&mut self, input: S::Input, events: &mut impl Sink<S::Event>) {
        if self.state.status().is_over() {
            return;
        }
        let now = self.state.tick();
        while let Some(future) = self.keyframes.pop_if(|keyframe| keyframe.tick() > now) {
            self.kept_bytes -= future.footprint();
        }
        self.state.step(&input, events);
        self.replay.record(now, input);
        self.keep();
    }

    /// Plays the next recorded tick again, and says whether there was one.
    pub fn play_on(&mut self, events: &mut impl Sink<S::Event>) -> bool {
        let now = self.state.tick();
        if now >= self.replay.end() || self.state.status().is_over() {
            return false;
        }
        self.replay.advance(&mut self.state, now.next(), events);
        self.keep();
        true
    }

    /// Winds to the state just before `tick` is played, or to the last one recorded.
    pub fn seek(&mut self, tick: Tick) {
        let tick = tick.min(self.replay.end());
        let nearest = &self.keyframes[self.count_up_to(tick) - 1];
        if !(nearest.tick()..=tick).contains(&self.state.tick()) {
            self.state.clone_from(nearest);
        }
        while self.state.tick() < tick && !self.state.status().is_over() {
            let (now, interval) = (self.state.tick(), self.retention.interval);
            let next_copy = now + (interval - now.get() % interval);
            self.replay.advance(&mut self.state, next_copy.min(tick), &mut ());
            self.keep();
        }
    }

    fn count_up_to(&self, tick: Tick) -> usize {
        self.keyframes.partition_point(|keyframe| keyframe.tick() <= tick)
    }

    /// Keeps a copy of the present state, if one is due and it can fit.
    fn keep(&mut self) {
        let now = self.state.tick();
        if !now.get().is_multiple_of(self.retention.interval) {
            return;
        }
        let place = self.count_up_to(now);
        let is_kept = self.keyframes[place - 1].tick() == now;
        if is_kept || self.state.footprint() > self.retention.budget {
            return;
        }
        let copy = self.state.clone();
        self.kept_bytes += copy.footprint();
        self.keyframes.insert(place, copy);
        self.thin();
    }

    fn thin(&mut self) {
        while self.kept_bytes > self.retention.budget
            && let Some(place) = self.least_missed()
        {
            self.kept_bytes -= self.keyframes.remove(place).footprint();
        }
    }

    /// The keyframe whose loss leaves the smallest gap for its distance from the present.
    fn least_missed(&self) -> Option<usize> {
        const PRECISION: u128 = 1 << 32;
        let now = self.state.tick().get();
        let is_milestone =
            |&place: &usize| self.retention.is_milestone(self.keyframes[place].tick());
        let places = 1..self.keyframes.len();
        let milestones = places.clone().filter(is_milestone);
        let milestone_bytes: usize =
            milestones.map(|place| self.keyframes[place].footprint()).sum();
        // The last eighth is left to recent copies, which rewinding needs most.
        let spare_milestones = milestone_bytes <= self.retention.budget / 8 * 7;
        places.filter(|place| !(spare_milestones && is_milestone(place))).min_by_key(|&place| {
            let next = self.keyframes.get(place + 1).map_or(self.replay.end(), S::tick);
            let gap = next.since(self.keyframes[place - 1].tick());
            let distance = self.keyframes[place].tick().get().abs_diff(now);
            u128::from(gap) * PRECISION / (u128::from(distance) + 1)
        })
    }
}
