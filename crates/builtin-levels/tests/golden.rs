//! Golden digests of every built-in level in play, which a change of rules would show in.
//!
//! A line has a level, the digest of its game before the first tick, the ticks played, and one
//! digest of the whole game after every second of them. If the first digest changes, the level has;
//! if only the rest does, its solution or the rules have, and stored replays may no longer win.
//! `UPDATE_GOLDEN=1` rewrites the file.

use std::{env, fs};

use builtin_levels::{chickens, tiles};
use core_sim::{Digest, Replay, Simulation, Tick};
use tile_core::{Level, Ruleset, Solution, TileGame};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden.txt");

fn line<S: Simulation>(name: &str, level: &S::Level, replay: &Replay<S>, second: u64) -> String {
    let Ok(mut game) = S::new(level, replay.start()) else { return format!("{name}: refused\n") };
    let mut digests = vec![game.digest()];
    for seconds in 1..=replay.end().get().div_ceil(second) {
        replay.advance(&mut game, replay.end().min(Tick::new(seconds * second)), &mut ());
        digests.push(game.digest());
    }
    format!("{name}: {} {} {}\n", digests[0], game.tick(), Digest::of(&digests))
}

fn tile_line<G: TileGame>(name: &str, level: &Level, solution: &Solution) -> String {
    line(name, level, &solution.to_replay::<G>(), tile_core::TICKS_PER_SECOND)
}

fn lines() -> Vec<String> {
    let mut lines = Vec::new();
    for pack in tiles::packs() {
        for (index, level) in pack.levels.iter().enumerate() {
            let name = |rules| format!("{} {}, {rules}", pack.name, level.number);
            let [ms, mut lynx] = Ruleset::ALL.map(|it| pack.solution(index, it).unwrap());
            lines.push(tile_line::<ms_rules::Game>(&name("MS"), level, &ms));
            lines.push(tile_line::<lynx_rules::Game>(&name("Lynx"), level, &lynx));
            lynx.start.pedantic = true;
            lines.push(tile_line::<lynx_rules::Game>(&name("pedantic"), level, &lynx));
        }
    }
    for group in chickens::groups().into_iter().chain(chickens::parties()) {
        for (number, solved) in (1..).zip(&group.levels) {
            let name = format!("{} {number}", group.title);
            let second = chickens_sim::TICKS_PER_SECOND.into();
            lines.push(line(&name, &solved.level, &solved.replay, second));
        }
    }
    lines
}

#[test]
fn every_built_in_level_plays_as_it_always_has() {
    let lines = lines();
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(GOLDEN, lines.concat()).unwrap();
    }
    let golden = fs::read_to_string(GOLDEN).unwrap();
    for (line, golden) in lines.iter().zip(golden.lines()) {
        assert_eq!(line.trim_end(), golden);
    }
    assert_eq!(lines.len(), golden.lines().count());
}
