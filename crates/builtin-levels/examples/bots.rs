//! Times the computer player: what all the seats of a level for several players cost on one tick.
//!
//! ```text
//! cargo run -p builtin-levels --example bots
//! ```

use std::time::Duration;

use builtin_levels::chickens::parties;
use chickens_bot::Bot;
use chickens_sim::{Game, Input, Level, Players};
use core_sim::{Seed, Simulation};
use cpu_time::ThreadTime;

fn main() {
    println!(
        "{:22}{:>6}{:>10}{:>10}{:>10}{:>10}",
        "Level", "Seats", "Set-up", "Mean", "99%", "Worst"
    );
    for solved in parties().into_iter().flat_map(|group| group.levels) {
        let (draft, (set_up, mut ticks)) = (solved.level.draft(), time_match(&solved.level));
        ticks.sort_unstable();
        let mean = ticks.iter().sum::<Duration>() / ticks.len().try_into().unwrap_or(u32::MAX);
        print!("{:22}{:>6}", draft.title, draft.players);
        for time in [set_up, mean, ticks[ticks.len() * 99 / 100], ticks[ticks.len() - 1]] {
            print!("{:>7.2} ms", time.as_secs_f64() * 1000.0);
        }
        println!();
    }
}

/// The processor time that it takes to seat the bots, and that they take on each tick of a match.
fn time_match(level: &Level) -> (Duration, Vec<Duration>) {
    let (seed, clock) = (Seed::new(1), ThreadTime::now());
    let seats = Players::first(level.draft().players).iter();
    let mut bots: Vec<_> = seats.map(|player| (player, Bot::new(level, player, seed))).collect();
    let (set_up, mut ticks) = (clock.elapsed(), Vec::new());
    let mut game = Game::start(level, seed);
    while game.status().is_playing() {
        let clock = ThreadTime::now();
        let commands = bots.iter_mut().filter_map(|(by, bot)| Some((*by, bot.decide(&game)?)));
        let input: Input = commands.collect();
        ticks.push(clock.elapsed());
        game.step(&input, &mut ());
    }
    (set_up, ticks)
}
