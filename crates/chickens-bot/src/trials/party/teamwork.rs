//! Whether a shared target can be reached, and needs everybody.

use alloc::vec::Vec;

use chickens_sim::Player;
use core_sim::{Simulation, Tick};
use serde::Serialize;

use super::table::{Sitter, Table};
use crate::trials::{Flaw, Rate, attempt::is_won, failed};

const COMPUTER: Sitter = Sitter::Computer { lapses: 0 };

/// How a level with a shared target plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Teamwork {
    /// With the computer in every seat.
    pub computers: Rate,
    /// How long the median one of those matches took.
    pub length: Tick,
    /// With a novice in each seat in turn, and the computer in the others. A novice never looks
    /// ahead, and looks away for one second in five.
    pub with_novice: Rate,
    /// With nobody in each seat in turn, and the computer in the others.
    pub short_handed: Rate,
    /// With a random clicker in every seat.
    pub clickers: Rate,
    /// With nobody in any seat.
    pub idle: Rate,
}

impl Teamwork {
    pub(super) fn at(showcase: &Table<'_>, table: &Table<'_>) -> Self {
        let (numbers, seats) = (0..table.matches, u32::from(table.level.draft().players));
        let rate = |sitter: &dyn Fn(u32, Player) -> Sitter| -> Rate {
            let games = numbers.clone().map(|number| table.play(number, |it| sitter(number, it)));
            games.map(|game| is_won(&game)).collect()
        };
        let with_one = |odd| {
            rate(&|number, it| if u32::from(it.index()) == number % seats { odd } else { COMPUTER })
        };
        let games = (0..showcase.matches).map(|number| showcase.play(number, |_| COMPUTER));
        let mut endings: Vec<_> = games.map(|game| (game.tick(), is_won(&game))).collect();
        endings.sort_unstable();
        Self {
            computers: endings.iter().map(|&(_, is_won)| is_won).collect(),
            length: endings[endings.len() / 2].0,
            with_novice: with_one(Sitter::Novice),
            short_handed: with_one(Sitter::Idler),
            clickers: rate(&|turn, _| Sitter::Clicker { turn }),
            idle: rate(&|_, _| Sitter::Idler),
        }
    }

    pub(super) fn flaws(&self) -> Vec<Flaw> {
        let Rate { wins, attempts } = self.short_handed;
        failed([
            (self.idle.wins > 0, Flaw::WinsItself),
            (self.clickers.is_one_in_twenty(), Flaw::Lucky),
            (!self.computers.is_nine_in_ten(), Flaw::Chancy),
            (wins * 2 >= attempts, Flaw::Overstaffed),
        ])
    }
}
