//! Finds a shortest route through a small level by breadth-first search, under each ruleset.

use std::{
    collections::{HashSet, VecDeque},
    error::Error,
};

use tile_core::{Direction, Input, Outcome, Start, TileGame, text};

/// The block must bridge the water, and the ball must be dodged.
const LEVEL: &str = "chicken-and-chips tiles 1
level: 1
chips: 1
legend: o = ball east
map:
  #########
  #@....#$#
  #.O...~.#
  #.....###
  ##=######
  #o......#
  ##E######
  #########
end";

/// Chip's walking pace: he chooses once in so many ticks.
const PACE: usize = 4;

/// A step, or `None` to wait for as long.
type Choice = Option<Direction>;

fn play(game: &mut impl TileGame, choice: Choice) {
    game.step(&choice.map_or(Input::Clear, Input::from), &mut ());
    for _ in 1..PACE {
        game.step(&Input::Keep, &mut ());
    }
}

/// The fewest choices that win, if any do.
fn shortest_route<G: TileGame>(start: &G) -> Option<Vec<Choice>> {
    let mut seen = HashSet::from([start.state_hash()]);
    let mut frontier = VecDeque::from([(start.clone(), Vec::new())]);
    // Most tries lead nowhere new, so all are made in one game, which `clone_from` refills.
    let mut trial = start.clone();
    while let Some((game, route)) = frontier.pop_front() {
        for choice in Direction::ALL.map(Some).into_iter().chain([None]) {
            trial.clone_from(&game);
            play(&mut trial, choice);
            let longer = || [&route[..], &[choice]].concat();
            match trial.status().outcome() {
                Some(Outcome::Won { .. }) => return Some(longer()),
                None if seen.insert(trial.state_hash()) => {
                    frontier.push_back((trial.clone(), longer()));
                }
                _ => {}
            }
        }
    }
    None
}

fn start<G: TileGame<Error: 'static>>(level: &str) -> Result<G, Box<dyn Error>> {
    Ok(G::new(&text::parse(level)?.levels[0], &Start::default())?)
}

fn solve<G: TileGame<Error: 'static>>() -> Result<(), Box<dyn Error>> {
    let route = shortest_route(&start::<G>(LEVEL)?).ok_or("the level cannot be won")?;
    let word = |choice: &Choice| choice.map_or("wait".into(), |way| way.to_string());
    let words: Vec<_> = route.iter().map(word).collect();
    println!("{}, {} moves: {}", G::RULESET, words.len(), words.join(" "));
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    solve::<ms_rules::Game>()?;
    solve::<lynx_rules::Game>()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn winning_length<G: TileGame<Error: 'static>>(level: &str) -> Option<usize> {
        let mut game = start::<G>(level).unwrap();
        let route = shortest_route(&game)?;
        for &choice in &route {
            play(&mut game, choice);
        }
        assert!(matches!(game.status().outcome(), Some(Outcome::Won { .. })));
        Some(route.len())
    }

    /// It is 8 steps to the chip and 10 from there to the exit. Under the Lynx rules the splash
    /// keeps Chip waiting for three more.
    #[test]
    fn without_the_ball_the_route_is_as_long_as_the_map_says() {
        let level = LEVEL.replace("#o", "#.");
        assert_eq!(winning_length::<ms_rules::Game>(&level), Some(18));
        assert_eq!(winning_length::<lynx_rules::Game>(&level), Some(21));
    }

    #[test]
    fn the_ball_can_be_dodged() {
        assert!(winning_length::<ms_rules::Game>(LEVEL) >= Some(18));
        assert!(winning_length::<lynx_rules::Game>(LEVEL) >= Some(21));
    }

    #[test]
    fn the_search_ends_on_a_level_that_cannot_be_won() {
        let level = LEVEL.replace('O', ".");
        assert_eq!(winning_length::<ms_rules::Game>(&level), None);
        assert_eq!(winning_length::<lynx_rules::Game>(&level), None);
    }
}
