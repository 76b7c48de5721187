//! The computer player.
//!
//! It works in three layers. [`roads`] and [`prospects`] say what an object is worth at each
//! place. [`habit`] steers each object that is in [`sight`] the way on which it is worth more.
//! [`lookahead`] doubts each of those choices in turn: it plays the game on both ways, and the habit
//! is overruled where the other way has the better [`score`], or among rivals the better
//! [lead](rivalry).

mod habit;
mod lookahead;
mod prospects;
mod rivalry;
mod roads;
mod score;
mod sight;

use alloc::{collections::VecDeque, vec::Vec};
use core::num::NonZeroU32;

use chickens_sim::{Command, Cue, Game, Input, Level, Player, Players};
use core_sim::{Pcg, Replay, Seed, Simulation, Tick};

use self::{
    habit::{BEAT, Habit},
    lookahead::{Depth, Lookahead},
    prospects::Prospects,
};

/// A computer player for one seat.
///
/// It knows what a person could see, and no more: it looks only at copies of the game whose
/// chance is [its own invention](Game::with_other_chance), and it expects other players to steer
/// each object the way that is best for them. It decides every 21 ticks, so it gives at most three
/// commands in a second. The same seed and the same game give the same commands on every platform.
///
/// On a level for several players it thinks between its decisions, a little on every tick, so that
/// seven can play within a frame: see [`MOST_PER_TICK`](Self::MOST_PER_TICK).
#[derive(Clone, Debug)]
pub struct Bot {
    prospects: Prospects,
    habit: Habit,
    imagination: Pcg,
    budget: u64,
    lag: u64,
    /// The commands that have been given and have yet to take effect.
    under_way: VecDeque<(Tick, Command)>,
    /// In company, the thinking for the next decision.
    thoughts: Option<Lookahead>,
    last_seen: Option<Tick>,
    next_decision: Tick,
    simulated: u64,
}

impl Bot {
    /// The ticks that one decision may simulate, unless [another budget](Self::with_budget) is set.
    pub const DEFAULT_BUDGET: u64 = 18_000;

    /// On a level for several players, the most ticks that one call of [`decide`](Self::decide)
    /// simulates, besides any [lag](Self::with_lag).
    pub const MOST_PER_TICK: u64 = Depth::IN_COMPANY.step();

    /// A player for this seat in a game of `level`. The seed is that of its imagination, and need
    /// have nothing to do with the game's.
    pub fn new(level: &Level, player: Player, seed: Seed) -> Self {
        Self::with_prospects(Prospects::new(level), player, seed)
    }

    /// A new player for another seat, which spares studying the level again.
    pub(crate) fn for_seat(&self, player: Player, seed: Seed) -> Self {
        Self::with_prospects(self.prospects.clone(), player, seed).with_budget(self.budget)
    }

    fn with_prospects(prospects: Prospects, player: Player, seed: Seed) -> Self {
        Self {
            prospects,
            habit: Habit::new(player),
            // No block has this stream, so even the game's own seed gives nothing away (C1.2).
            imagination: Pcg::new(seed, 1 << 32 | u64::from(player.index())),
            budget: Self::DEFAULT_BUDGET,
            lag: 0,
            under_way: VecDeque::new(),
            thoughts: None,
            last_seen: None,
            next_decision: Tick::ZERO,
            simulated: 0,
        }
    }

    /// Sets the most ticks that one decision may simulate. Less makes a weaker and cheaper player:
    /// with 0 it steers by the layout alone, and sees no fight coming.
    pub const fn with_budget(mut self, ticks: u64) -> Self {
        self.budget = ticks;
        self
    }

    /// Says that its commands take effect so many ticks after it gives them, as over a network.
    /// Each decision simulates those ticks on top of its budget.
    pub const fn with_lag(mut self, ticks: u64) -> Self {
        self.lag = ticks;
        self
    }

    /// The ticks that it has simulated so far.
    pub const fn simulated(&self) -> u64 {
        self.simulated
    }

    /// Its command for the game's next tick, if it has one. Call it before every tick.
    ///
    /// It never gives up or skips. A game of another level gets no command.
    pub fn decide(&mut self, game: &Game) -> Option<Command> {
        let (now, player) = (game.tick(), self.habit.player);
        if game.status().is_over()
            || !game.active_players().contains(player)
            || game.level().digest() != self.prospects.level
        {
            return None;
        }
        let last_seen = self.last_seen.replace(now);
        match last_seen {
            Some(last) if now < last => {
                // The game has been rewound, and its plans with it.
                self.habit = Habit::new(player);
                self.under_way.clear();
            }
            Some(last) if now == last => return None,
            Some(_) if now < self.next_decision => {
                self.think();
                return None;
            }
            _ => {}
        }
        let seen = self.foresee(game);
        self.prospects.update(&seen);
        self.habit.forget_before(seen.tick());
        let is_alone = self.prospects.is_alone();
        if is_alone {
            self.thoughts = self.lookahead(&seen, Depth::ALONE, self.budget);
            while self.thoughts.is_some() {
                self.think();
            }
        }
        let input = self.habit.act(&self.prospects, &seen, player.into());
        let wait = if is_alone || last_seen.is_some() { BEAT } else { BEAT + self.hesitation() };
        self.next_decision = now + wait;
        if !is_alone {
            self.think_ahead(&seen, &input, wait);
        }
        let &(_, command) = input.commands().first()?;
        self.under_way.push_back((seen.tick(), command));
        Some(command)
    }

    /// Puts its beat out of step with the others', by chance, so that no seat always has the last
    /// word on a shared interchange.
    fn hesitation(&mut self) -> u64 {
        const PHASES: NonZeroU32 = NonZeroU32::new(21).unwrap();
        const { assert!(PHASES.get() as u64 == BEAT) };
        self.imagination.below(PHASES).into()
    }

    /// The game as it may be when a command given now takes effect.
    fn foresee(&mut self, game: &Game) -> Game {
        let (player, seed) = (self.habit.player, self.imagination.fresh_seed());
        self.under_way.retain(|&(tick, _)| tick >= game.tick());
        let cues = self.under_way.iter().map(|&(tick, command)| Cue { tick, player, command });
        let mut copy = game.with_other_chance(seed);
        Cue::replay(seed, cues).advance(&mut copy, game.tick() + self.lag, &mut ());
        self.simulated += copy.tick().since(game.tick());
        copy
    }

    fn lookahead(&mut self, game: &Game, depth: Depth, budget: u64) -> Option<Lookahead> {
        let is_playing = game.status().is_playing();
        is_playing.then(|| Lookahead::new(game, depth, budget, &mut self.imagination)).flatten()
    }

    /// Begins to think about the game as it may be at the next decision, `wait` ticks after `seen`.
    fn think_ahead(&mut self, seen: &Game, input: &Input, wait: u64) {
        let budget = self.budget.saturating_sub(wait).min((BEAT - 1) * Self::MOST_PER_TICK);
        self.thoughts = self.lookahead(seen, Depth::IN_COMPANY, budget);
        if let Some(thoughts) = &mut self.thoughts {
            let next = thoughts.game_mut();
            next.step(input, &mut ());
            next.wait_until(seen.tick() + wait, &mut ());
            self.simulated += next.tick().since(seen.tick());
        }
    }

    /// Takes one step towards the next decision.
    fn think(&mut self) {
        self.prospects.refine();
        match self.thoughts.as_mut().and_then(|it| it.step(&self.prospects, &mut self.habit)) {
            Some(ticks) => self.simulated += ticks,
            None => self.thoughts = None,
        }
    }
}

/// A game with a computer player in every seat, up to the tick that decides it, or to `until`.
pub fn play(level: &Level, seed: Seed, until: Tick) -> Replay<Game> {
    let seed = level.draft().seed.unwrap_or(seed);
    let (seats, first) =
        (Players::first(level.draft().players), Bot::new(level, Player::FIRST, seed));
    let mut bots: Vec<_> =
        seats.iter().map(|player| (player, first.for_seat(player, seed))).collect();
    let (mut game, mut replay) = (Game::start(level, seed), Replay::new(seed));
    while game.status().is_playing() && game.tick() < until {
        let input: Input = bots
            .iter_mut()
            .filter_map(|(player, bot)| Some((*player, bot.decide(&game)?)))
            .collect();
        replay.record(game.tick(), input.clone());
        game.step(&input, &mut ());
    }
    replay
}
