//! The computer player.
//!
//! It works in three layers. [`roads`] and [`prospects`] say what an object is worth at each
//! place. [`habit`] steers each object the way on which it is worth more. This module doubts each
//! of those choices in turn: [`lookahead`] plays the game on both ways, and the habit is overruled
//! where the other way has the better [`score`].

mod habit;
mod lookahead;
mod prospects;
mod roads;
mod score;

use alloc::{collections::VecDeque, vec::Vec};

use chickens_sim::{Command, Cue, Game, Input, Level, Player, Players};
use core_sim::{Pcg, Replay, Seed, Simulation, Tick};

use self::{
    habit::{BEAT, Habit},
    lookahead::Lookahead,
    prospects::Prospects,
};

/// A computer player for one seat.
///
/// It knows what a person could see, and no more: it looks only at copies of the game whose
/// chance is [its own invention](Game::with_other_chance), and it expects other players to do
/// nothing. It decides every 21 ticks, so it gives at most three commands in a second. The same
/// seed and the same game give the same commands on every platform.
#[derive(Clone, Debug)]
pub struct Bot {
    prospects: Prospects,
    habit: Habit,
    imagination: Pcg,
    budget: u64,
    lag: u64,
    /// The commands that have been given and have yet to take effect.
    under_way: VecDeque<(Tick, Command)>,
    last_decision: Option<Tick>,
    simulated: u64,
}

impl Bot {
    /// The ticks that one decision may simulate, unless [another budget](Self::with_budget) is set.
    pub const DEFAULT_BUDGET: u64 = 18_000;

    /// A player for this seat in a game of `level`. The seed is that of its imagination, and need
    /// have nothing to do with the game's.
    pub fn new(level: &Level, player: Player, seed: Seed) -> Self {
        Self {
            prospects: Prospects::new(level, player),
            habit: Habit::default(),
            // No block has this stream, so even the game's own seed gives nothing away (C1.2).
            imagination: Pcg::new(seed, 1 << 32 | u64::from(player.index())),
            budget: Self::DEFAULT_BUDGET,
            lag: 0,
            under_way: VecDeque::new(),
            last_decision: None,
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
        let (now, player) = (game.tick(), self.prospects.player);
        if game.status().is_over()
            || !game.active_players().contains(player)
            || game.level().digest() != self.prospects.level
        {
            return None;
        }
        match self.last_decision {
            Some(last) if now < last => {
                // The game has been rewound, and its plans with it.
                self.habit = Habit::default();
                self.under_way.clear();
            }
            Some(last) if now < last + BEAT => return None,
            _ => {}
        }
        self.last_decision = Some(now);
        let seen = self.foresee(game);
        self.prospects.update(&seen);
        if seen.status().is_playing() {
            self.deliberate(&seen);
        }
        let command = self.habit.act(&self.prospects, &seen)?;
        self.under_way.push_back((seen.tick(), command));
        Some(command)
    }

    /// The game as it may be when a command given now takes effect.
    fn foresee(&mut self, game: &Game) -> Game {
        let (player, seed) = (self.prospects.player, self.imagination.fresh_seed());
        self.under_way.retain(|&(tick, _)| tick >= game.tick());
        let cues = self.under_way.iter().map(|&(tick, command)| Cue { tick, player, command });
        let mut copy = game.with_other_chance(seed);
        Cue::replay(seed, cues).advance(&mut copy, game.tick() + self.lag, &mut ());
        self.simulated += copy.tick().since(game.tick());
        copy
    }

    /// Rules on the choices that are coming up, the most pressing first, while the budget lasts.
    fn deliberate(&mut self, game: &Game) {
        let Some(mut lookahead) =
            Lookahead::new(&self.prospects, game, self.budget, &mut self.imagination)
        else {
            return;
        };
        self.habit.forget_before(game.tick());
        while lookahead.has_budget()
            && let Some((usual, others)) = self.habit.next_doubt(&self.prospects, game)
        {
            let gains =
                others.into_iter().filter_map(|it| Some((lookahead.gain(&self.habit, it)?, it)));
            match gains.max_by_key(|&(gain, _)| gain) {
                Some((_, better)) => {
                    self.habit.rule(better);
                    lookahead.start_afresh();
                }
                None => self.habit.rule(usual),
            }
        }
        self.simulated += lookahead.simulated();
    }
}

/// A game with a computer player in every seat, up to the tick that decides it, or to `until`.
pub fn play(level: &Level, seed: Seed, until: Tick) -> Replay<Game> {
    let seed = level.draft().seed.unwrap_or(seed);
    let seats = Players::first(level.draft().players).iter();
    let mut bots: Vec<_> = seats.map(|player| (player, Bot::new(level, player, seed))).collect();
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
