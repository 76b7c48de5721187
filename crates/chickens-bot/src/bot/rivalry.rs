//! How well a game stands for one side against the others (C9.2).

use chickens_sim::{Game, Goal, Outcome, Player, Players, Species};
use core_sim::{Simulation, Tick};

use super::{
    prospects::{HEN, Prospects, Worth, after},
    score::{count_clutches, count_objects, hens},
};

/// What winning is worth over and above the lead: more than any hope that the pipes can hold.
const VICTORY: Worth = 64 * HEN;

/// The lead of the player's side in a game that was to be played up to `end`. Half of it is over
/// the strongest rival, who is thus the one most worth hindering, and half over the average one.
pub(super) fn lead(prospects: &Prospects, player: Player, game: &Game, end: Tick) -> Worth {
    let mut by_species = [0; Species::ALL.len()];
    let outcome = game.status().outcome();
    if outcome.is_none() {
        let mut count = |species: Species, worth| by_species[species as usize] += worth;
        count_objects(prospects, game, &mut count);
        count_clutches(prospects, game, &mut count);
    }
    let strength = |side: Players| -> Worth {
        let of_species = |species: Species| {
            let census = game.census(species);
            let alive = census.fowl + census.to_come;
            let counted = if prospects.goal == Goal::LastLeft { alive } else { 0 };
            hens(census.home + counted) + by_species[species as usize]
        };
        side.iter().map(Player::species).map(of_species).sum()
    };
    let rivals = prospects.sides.iter().filter(|side| !side.contains(player));
    let (most, sum, count) = rivals
        .map(|&side| strength(side))
        .fold((Worth::MIN, 0, 0), |(most, sum, count), it| (it.max(most), sum + it, count + 1));
    let lead = strength(prospects.friends(player.species())) - most.midpoint(sum / count.max(1));

    // The sooner a win comes the better, and the later a loss.
    let verdict = VICTORY + HEN - after(end.since(game.tick()), HEN);
    lead + match outcome {
        None => 0,
        Some(Outcome::Won(winners)) if winners.contains(player) => verdict,
        Some(Outcome::Drawn(winners)) if winners.contains(player) => 0,
        Some(_) => -verdict,
    }
}
