use std::ops::ControlFlow;

use core_sim::Seed;
use testkit::scenario::level;
use tile_core::{Direction, Ruleset, Start, Stepping};
use tile_lab::search::{self, LAST_SEED, Starts};

use crate::solution;

/// Chip lives only if the random force floor sends him east.
const DICE: &str = "legend: x = random force floor\nmap:\n.~\n@xE\n.~";

fn wins(ruleset: Ruleset, starts: &Starts) -> Vec<Start> {
    let (mut wins, mut tried) = (Vec::new(), 0);
    search::run(&level(DICE), ruleset, &solution(ruleset, "R"), starts, |so_far, found| {
        tried = so_far;
        wins.extend(found.iter().map(|win| win.start));
        ControlFlow::Continue(())
    })
    .unwrap();
    assert_eq!(tried, starts.count());
    wins
}

#[test]
fn ms_seeds_come_in_order() {
    let starts = Starts::that_matter(&level(DICE), Ruleset::Ms, 0..=999);
    // M15.1, M15.2
    let goes_east = |seed: &u64| ((1_103_515_245 * seed + 12_345) % (1 << 31)) >> 29 == 3;
    let seeds = (0..1000).filter(goes_east).map(|seed| Start::default().with_seed(Seed::new(seed)));
    assert_eq!(wins(Ruleset::Ms, &starts), seeds.collect::<Vec<_>>());
}

#[test]
fn lynx_has_directions_in_place_of_seeds() {
    let starts = Starts::that_matter(&level(DICE), Ruleset::Lynx, 0..=999);
    assert_eq!(starts.count(), 32);
    let north = Start::default().with_random_floor(Direction::North);
    assert_eq!(wins(Ruleset::Lynx, &starts), Stepping::ALL.map(|it| north.with_stepping(it)));
}

#[test]
fn a_search_can_be_called_off() {
    let starts = Starts::that_matter(&level(DICE), Ruleset::Ms, 0..=LAST_SEED);
    let mut reports = 0;
    search::run(&level(DICE), Ruleset::Ms, &solution(Ruleset::Ms, "R"), &starts, |_, _| {
        reports += 1;
        ControlFlow::Break(())
    })
    .unwrap();
    assert_eq!((starts.count(), reports), (1 << 31, 1));
}
