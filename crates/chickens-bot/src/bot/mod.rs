//! The computer player.
//!
//! It works in three layers. [`roads`] and [`prospects`] say what an object is worth at each
//! place. [`habit`] steers each object the way on which it is worth more. This module doubts each
//! of those choices in turn: it plays the game on in its head both ways, and overrules the habit
//! where the other way turns out better.

mod habit;
mod prospects;
mod roads;
mod score;

use alloc::{collections::VecDeque, vec::Vec};

use chickens_sim::{Command, Cue, Game, Input, Level, Player, Players, TICKS_PER_SECOND};
use core_sim::{Pcg, Replay, Seed, Simulation, Tick};

use self::{
    habit::{BEAT, Habit, Order, Ruling},
    prospects::{HEN, Prospects, Worth},
};

/// How far ahead it plays, if its budget allows.
const HORIZON: u64 = 25 * TICKS_PER_SECOND as u64;

/// What a change of plan must gain, in each future that is imagined.
const MARGIN: Worth = HEN / 16;

/// In how many imagined futures a change of plan is tried before it is trusted.
const FUTURES: usize = 3;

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
        let games = 2 * FUTURES as u64;
        let horizon = HORIZON.min(self.budget / games) / BEAT * BEAT;
        if horizon == 0 {
            return;
        }
        let mut lookahead = Lookahead {
            prospects: &self.prospects,
            game,
            horizon,
            seeds: [(); FUTURES].map(|()| self.imagination.fresh_seed()),
            usual: [None; FUTURES],
            simulated: 0,
        };
        self.habit.forget_before(game.tick());
        while let Some((usual, others)) = self.habit.next_doubt(&self.prospects, game) {
            let (mut best, mut is_cut_short) = ((0, usual), false);
            for other in others {
                is_cut_short = lookahead.simulated + games * horizon > self.budget;
                if is_cut_short {
                    break;
                }
                if let Some(gain) = lookahead.gain(&self.habit, other).filter(|&it| it > best.0) {
                    best = (gain, other);
                }
            }
            if best.1.order != Order::AsUsual {
                lookahead.usual = [None; FUTURES];
            } else if is_cut_short {
                break;
            }
            self.habit.rule(best.1);
        }
        self.simulated += lookahead.simulated;
    }
}

/// The futures that one decision imagines. Plans are compared on the same chance.
struct Lookahead<'a> {
    prospects: &'a Prospects,
    game: &'a Game,
    horizon: u64,
    seeds: [Seed; FUTURES],
    /// How each future turns out with no change of plan, once that is known.
    usual: [Option<Worth>; FUTURES],
    simulated: u64,
}

impl Lookahead<'_> {
    /// What `ruling` gains over all the futures, if it gains in each.
    fn gain(&mut self, habit: &Habit, ruling: Ruling) -> Option<Worth> {
        let mut changed = habit.clone();
        changed.rule(ruling);
        let gains = (0..FUTURES).map(|future| {
            let usual = self.usual[future].unwrap_or_else(|| self.play(habit.clone(), future));
            self.usual[future] = Some(usual);
            Some(self.play(changed.clone(), future) - usual).filter(|&gain| gain > MARGIN)
        });
        gains.sum()
    }

    fn play(&mut self, mut habit: Habit, future: usize) -> Worth {
        let seed = self.seeds[future];
        let (mut game, idle) = (self.game.with_other_chance(seed), Replay::new(seed));
        let end = game.tick() + self.horizon;
        while game.status().is_playing() && game.tick() < end {
            let next = game.tick() + BEAT;
            if let Some(command) = habit.act(self.prospects, &game) {
                game.step(&Input::from_iter([(self.prospects.player, command)]), &mut ());
            }
            idle.advance(&mut game, next, &mut ());
        }
        self.simulated += game.tick().since(self.game.tick());
        score::score(self.prospects, &game, end)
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
