use testkit::{corpus::Suite, scenario::level};
use tile_core::{
    Level,
    Ruleset::{self, Lynx, Ms},
    Solution, Verdict,
};
use tile_lab::compare::{self, Comparison};

use crate::solution;

/// "wins", once the other engine has confirmed it, or why not.
fn told(level: &Level, ruleset: Ruleset, solution: &Solution) -> String {
    match compare::route(level, ruleset, solution) {
        Comparison::Wins { solution, .. } => {
            let verdict = match ruleset {
                Ms => solution.verify::<lynx_rules::Game>(level).ok(),
                Lynx => solution.verify::<ms_rules::Game>(level).ok(),
            };
            assert_eq!(verdict, Some(Verdict::Valid { time: solution.time }), "{}", level.title);
            "wins".into()
        }
        Comparison::Parts { parting, .. } => parting.to_string(),
        other => panic!("{other:?}"),
    }
}

fn compared(text: &str, ruleset: Ruleset, moves: &str) -> String {
    told(&level(text), ruleset, &solution(ruleset, moves))
}

#[test]
fn a_boost_or_a_splash_only_costs_time() {
    assert_eq!(compared("map:\n@___..___..E", Ms, "R--RR--RR"), "wins");
    assert_eq!(compared("map:\n@___..___..E", Lynx, "R--------RR--------RR"), "wins");
    assert_eq!(compared("map:\n@O~.E", Ms, "RRRR"), "wins");
}

#[test]
fn a_lynx_trap_makes_a_move_that_ms_must_be_told() {
    let map = "legend: t = trap\nlegend: x = block / brown button\ntrap: 0,1 -> 1,0\nmap:\n@t.E\nx";
    assert_eq!(compared(map, Lynx, "R__R"), "wins");
    assert_eq!(compared(map, Ms, "RRR"), "wins");
}

#[test]
fn a_walk_by_mouse_is_followed() {
    let click = tile_core::Command::Click(testkit::scenario::at(3, 1));
    let mut route = solution(Ms, "_____");
    route.moves = vec![tile_core::Move { tick: core_sim::Tick::ZERO, command: click }];
    assert_eq!(told(&level("map:\n@\n...E"), Ms, &route), "wins");
}

#[test]
fn a_monster_that_only_lynx_moves_is_named() {
    let map = "legend: m = ball west\nmonsters: none\nmap:\n@....m\n###E##";
    assert_eq!(
        compared(map, Ms, "RRRD"),
        "move 3 of 4, at 2,0: Chip was hit by the ball; the ball at 5,0 is not in the monster \
         list, so only Lynx moves it"
    );
}

#[test]
fn an_erased_key_is_traced_back_from_its_door() {
    let map = "legend: m = tank west\nmap:\n.b.m\n#.##\n#@BE";
    assert_eq!(
        compared(map, Ms, "____UUDDRR"),
        "move 5 of 6, at 1,2: Chip cannot go east into the blue door; he found no blue key at \
         1,0: under Lynx, what passes over one erases it"
    );
}

#[test]
fn lynx_carries_chip_once_before_he_may_leave_a_force_floor() {
    assert_eq!(compared("map:\n@>>.\n##E", Ms, "rD"), "wins");
    assert_eq!(
        compared("legend: s = teleport\nmap:\n@s#s>~\n####E", Ms, "rD"),
        "move 2 of 2, at 4,0: Chip gets no chance to step south off the force floor east"
    );
}

#[test]
fn a_slide_bounces_off_a_blast_under_lynx() {
    assert_eq!(
        compared("map:\n@O_*.\n####E", Ms, "RRrD"),
        "move 2 of 4, at 1,0: Chip never comes to 3,0; a splash or a blast at 3,0 stops his slide, \
         as only happens under Lynx"
    );
}

#[test]
fn lost_boosts_can_cost_the_level() {
    assert_eq!(
        compared("time: 1\nmap:\n@_._._._.E", Ms, "rrrrR"),
        "move 4 of 5, at 7,0: Chip ran out of time; he is 12 ticks late, and fell behind on move \
         2 at 2,0: Lynx gives no boost after a slide"
    );
}

#[test]
fn every_win_that_is_claimed_for_cclp1_is_one() {
    for (name, ruleset) in [("CCLP1-ms", Ms), ("CCLP1-lynx", Lynx)] {
        let Some(suite) = Suite::public(name) else { return };
        let cases = suite.load();
        let told = cases[..30].iter().map(|(level, solution)| told(level, ruleset, solution));
        let wins = told.filter(|told| told == "wins").count();
        assert!((10..30).contains(&wins), "{name}: {wins}");
    }
}
