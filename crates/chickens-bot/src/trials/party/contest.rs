//! Whether a level gives rivals an equal chance, and rewards the one who plays better.

use alloc::vec::Vec;
use core::fmt;

use chickens_sim::{Game, Outcome, Player, Players};
use core_sim::{Simulation, Tick};
use serde::Serialize;

use super::table::{Sitter, Table};
use crate::trials::{Flaw, Rate, failed};

/// The chi-squared that chance exceeds once in a thousand times, for two sides, three and so on.
const BOUNDS: [f64; 7] = [10.83, 13.82, 16.27, 18.47, 20.52, 22.46, 24.32];

/// The seconds in a hundred for which each of the line-up looks away. They differ a little, as
/// people do. A wide gap would let the best win from any seat, and so hide a bias.
const LINE_UP: [u32; Player::MAX_COUNT as usize] = [4, 8, 6, 6, 5, 7, 5, 7];

/// How a level with a rival goal plays.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contest {
    /// The matches between computer players, who move on one seat after each.
    pub matches: u32,
    /// How many of them each of the level's [sides](chickens_sim::Draft::sides) won. Sides that
    /// draw share a win.
    pub wins: Vec<f64>,
    /// How many of them had no single winner.
    pub draws: u32,
    /// How far the wins are from even.
    pub bias: Bias,
    /// How long the median match took.
    pub length: Tick,
    /// How the computer does on each side in turn, with random clickers in all the other seats. A
    /// draw is no win.
    pub against_clickers: Rate,
}

/// Pearson's chi-squared test of whether every side is as likely to win.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bias {
    /// The statistic, which is 0 if all sides won equally often.
    pub chi_squared: f64,
    /// What a fair level exceeds about once in a thousand trials.
    pub bound: f64,
}

impl Contest {
    pub(super) fn at(showcase: &Table<'_>, table: &Table<'_>) -> Self {
        let (sides, seats) = (table.level.draft().sides(), u32::from(table.level.draft().players));
        let (mut wins, mut draws, mut lengths) = (alloc::vec![0.0; sides.len()], 0, Vec::new());
        for number in 0..table.matches {
            let game = table.play(number, |player| {
                let place = (u32::from(player.index()) + number) % seats;
                Sitter::Computer { lapses: LINE_UP[place as usize] }
            });
            let winners = winners(&game);
            let has_won = |side: &Players| !side.intersection(winners).is_empty();
            let sharing: f64 = sides.iter().filter(|side| has_won(side)).map(|_| 1.0).sum();
            for (wins, _) in wins.iter_mut().zip(&sides).filter(|(_, side)| has_won(side)) {
                *wins += 1.0 / sharing;
            }
            draws += u32::from(sharing > 1.0);
            lengths.push(game.tick());
        }
        lengths.sort_unstable();

        let turns = (0..)
            .flat_map(|round| (0..).zip(&sides).map(move |(place, &side)| (round + place, side)));
        let against_clickers = (0..showcase.matches).zip(turns).map(|(number, (turn, side))| {
            let game = showcase.play(number, |player| {
                if side.contains(player) {
                    Sitter::Computer { lapses: 0 }
                } else {
                    Sitter::Clicker { turn }
                }
            });
            winners(&game) == side
        });
        Self {
            matches: table.matches,
            bias: Bias::of(&wins),
            wins,
            draws,
            length: lengths[lengths.len() / 2],
            against_clickers: against_clickers.collect(),
        }
    }

    pub(super) fn flaws(&self) -> Vec<Flaw> {
        failed([
            (self.bias.chi_squared > self.bias.bound, Flaw::Lopsided),
            // Draws are shared evenly, so a level of little else would pass for fair.
            (self.draws > self.matches / 2, Flaw::Drawish),
            (!self.against_clickers.is_nine_in_ten(), Flaw::Unskilled),
        ])
    }
}

/// Those who won or drew. A match that nobody won is a draw between all.
fn winners(game: &Game) -> Players {
    match game.status().outcome() {
        Some(Outcome::Won(players) | Outcome::Drawn(players)) => players,
        Some(Outcome::Lost(_)) | None => Players::first(game.level().draft().players),
    }
}

impl Bias {
    /// A rival goal has at least two sides.
    fn of(wins: &[f64]) -> Self {
        let (sum, sides) = wins.iter().fold((0.0, 0.0), |(sum, sides), it| (sum + it, sides + 1.0));
        let even = sum / sides;
        let chi_squared = wins.iter().map(|wins| (wins - even) * (wins - even) / even).sum();
        Self { chi_squared, bound: BOUNDS[wins.len() - 2] }
    }
}

/// As in `2.5/10.8`: the statistic and its bound.
impl fmt::Display for Bias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{:.1}/{:.1}", self.chi_squared, self.bound))
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::*;

    #[test]
    fn the_statistic_is_pearsons() {
        assert_eq!(Bias::of(&[50.0, 50.0]).to_string(), "0.0/10.8");
        assert_eq!(Bias::of(&[67.0, 33.0]).to_string(), "11.6/10.8");
        assert_eq!(Bias::of(&[20.0, 10.0, 5.0, 5.0]).to_string(), "15.0/16.3");
    }
}
