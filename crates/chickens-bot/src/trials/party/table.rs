//! Matches between players of several kinds.

use alloc::{boxed::Box, vec::Vec};
use core::num::NonZeroU32;

use chickens_sim::{Command, Game, Input, Level, Player, Players, Pos, TICKS_PER_SECOND};
use core_sim::{Pcg, Seed, Simulation, Tick};

use super::Series;
use crate::{
    Bot,
    trials::{
        LONGEST_TRIAL, SECOND,
        clicking::{PACES, owners, wait},
    },
};

/// Who takes a seat.
#[derive(Clone, Copy)]
pub(super) enum Sitter {
    Idler,
    /// Clicks without looking, at one of the paces in turn.
    Clicker {
        turn: u32,
    },
    /// The computer player, who looks away for so many seconds in a hundred.
    Computer {
        lapses: u32,
    },
    /// The computer player without forethought, who looks away for one second in five.
    Novice,
}

/// Where the matches of a trial are played.
pub(super) struct Table<'a> {
    pub(super) level: &'a Level,
    /// A whole number of rounds of the seats.
    pub(super) matches: u32,
    bot: Bot,
}

/// A [`Sitter`] in the middle of a match.
struct Hand {
    player: Player,
    chance: Pcg,
    /// When the sitter next clicks, or next may look away.
    next: Tick,
    mind: Mind,
}

enum Mind {
    Clicker { pace: u32, controls: Vec<Pos> },
    Computer { bot: Box<Bot>, lapses: u32, is_away: bool },
}

impl<'a> Table<'a> {
    pub(super) fn new(level: &'a Level, Series { matches, is_planned }: Series) -> Self {
        let budget = if is_planned { Bot::DEFAULT_BUDGET } else { 0 };
        let bot = Bot::new(level, Player::FIRST, Seed::default()).with_budget(budget);
        let seats = u32::from(level.draft().players);
        Self { level, matches: matches.max(1).div_ceil(seats).saturating_mul(seats), bot }
    }

    /// The match of this number, up to the tick that decides it. Each number has its own seed.
    pub(super) fn play(&self, number: u32, sitter: impl Fn(Player) -> Sitter) -> Game {
        let mut chance = Pcg::new(Seed::new(number.into()), 0);
        let mut game = Game::start(self.level, chance.fresh_seed());
        let seats = Players::first(self.level.draft().players).iter();
        let mut hands: Vec<_> =
            seats.filter_map(|it| self.seat(it, sitter(it), chance.fresh_seed())).collect();
        while game.status().is_playing() && game.tick() < LONGEST_TRIAL {
            let commands = hands.iter_mut().filter_map(|it| Some((it.player, it.command(&game)?)));
            let input: Input = commands.collect();
            game.step(&input, &mut ());
        }
        game
    }

    fn seat(&self, player: Player, sitter: Sitter, seed: Seed) -> Option<Hand> {
        let computer =
            |bot: Bot, lapses| Mind::Computer { bot: bot.into(), lapses, is_away: false };
        let mind = match sitter {
            Sitter::Idler => return None,
            Sitter::Clicker { turn } => {
                let blocks = self.level.draft().grid.blocks();
                let own = blocks.filter(|(_, block)| owners(block).contains(player));
                let pace = PACES[turn as usize % PACES.len()];
                Mind::Clicker { pace, controls: own.map(|(pos, _)| pos).collect() }
            }
            Sitter::Computer { lapses } => computer(self.bot.for_seat(player, seed), lapses),
            Sitter::Novice => computer(self.bot.for_seat(player, seed).with_budget(0), 20),
        };
        let mut chance = Pcg::new(seed, 0);
        let next =
            Tick::new(chance.below(const { NonZeroU32::new(TICKS_PER_SECOND).unwrap() }).into());
        Some(Hand { player, chance, next, mind })
    }
}

impl Hand {
    fn command(&mut self, game: &Game) -> Option<Command> {
        const HUNDRED: NonZeroU32 = NonZeroU32::new(100).unwrap();
        let Self { player, chance, next, mind } = self;
        let is_due = game.tick() >= *next;
        match mind {
            Mind::Clicker { pace, controls } if is_due => {
                *next = game.tick().next() + wait(*pace, chance);
                let clicks: Vec<_> =
                    controls.iter().filter_map(|&pos| game.click(*player, pos)).collect();
                chance.choose(&clicks).copied()
            }
            Mind::Clicker { .. } => None,
            Mind::Computer { bot, lapses, is_away } => {
                if is_due {
                    (*next, *is_away) = (game.tick() + SECOND, chance.below(HUNDRED) < *lapses);
                }
                if *is_away { None } else { bot.decide(game) }
            }
        }
    }
}
