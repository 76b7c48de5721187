//! Chickens levels, and the engine that plays them.

use std::{hint::black_box, sync::LazyLock};

use chickens_sim::{Command, Draft, Game, Group, Input, Level, Player, Players, Rect};
use game_store::LevelKey;

use crate::engines::{Dice, Engine, exercise};

/// Small levels that have every block between them.
pub static STOCK: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let group: Group = include_str!("../seeds/chickens_text/stock.txt").parse().expect("a group");
    group.levels.into_iter().map(|draft| Level::new(draft).expect("a complete level")).collect()
});

impl Engine for Game {
    fn stock_levels() -> &'static [Level] {
        &STOCK
    }

    fn random_input(&self, dice: &mut Dice) -> Input {
        let players: Vec<_> = Players::first(Player::MAX_COUNT).iter().collect();
        let player = if dice.roll(2) == 0 { Player::FIRST } else { dice.pick(&players) };
        let mut blocks = self.level().draft().grid.blocks();
        let pos = blocks.nth(dice.roll(blocks.len() + 1)).map(|(pos, _)| pos);
        let command = match dice.roll(200) {
            0 => Some(dice.pick(&[Command::GiveUp, Command::Skip])),
            1..10 => Some(Command::ReleaseAll),
            10..30 => pos.map(Command::Switch),
            30..50 => pos.map(Command::Release),
            _ => pos.and_then(|pos| self.click(player, pos)),
        };
        command.map(|command| (player, command)).into_iter().collect()
    }

    fn look(&self) {
        for object in self.objects(Rect::ALL) {
            black_box(self.way_through(object.at, object.entry, object.kind));
        }
        black_box(self.blocks(Rect::ALL).collect::<Vec<_>>());
        black_box((self.time_left(), self.score(Player::FIRST), self.population()));
    }
}

/// A draft must be refused or play. One that is unfinished gets a debug run.
pub fn check_draft(draft: Draft, dice: &mut Dice) {
    /// An object takes 40 ticks to a block, so a game needs longer than most to get going.
    const ROUNDS: usize = 4;
    if let Ok(level) = Level::new(draft.clone()).or_else(|_| Level::debug(draft)) {
        black_box(LevelKey::of_chickens(&level));
        let mut game = Game::start(&level, dice.seed());
        for _ in 0..ROUNDS {
            game = exercise(game, dice);
        }
    }
}
