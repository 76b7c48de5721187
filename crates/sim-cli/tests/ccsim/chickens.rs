use chickens_sim::{Group, Level};
use core_sim::{Replay, Seed, Tick};
use game_store::{Play, Store};
use serde_json::json;

use crate::desk::{Desk, FARM, assert_has};

/// The group without the levels that are at fault.
fn sound() -> &'static str {
    &FARM[..FARM.find("level Leak").unwrap()]
}

#[test]
fn every_fault_is_listed_by_level_and_position() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    let ran = desk.run("chickens check farm.txt", 1);
    let lines: Vec<_> = ran.out.lines().collect();
    assert_eq!(lines[0], "farm.txt: level 2 (Leak): at 1,0: the pipe is open at its e end");
    assert_eq!(lines[1], "farm.txt: level 2 (Leak): at 3,0: the pipe is open at its w end");
    assert_has(lines[2], "farm.txt: level 3 (Typo): line 10, column ");
    assert_eq!(lines[3..], ["3 faults in 2 of 3 levels"]);
    let first = json!({
        "level": 2, "title": "Leak", "at": {"x": 1, "y": 0},
        "message": "the pipe is open at its e end",
    });
    assert_eq!(desk.json("chickens check farm.txt", 1)["faults"][0], first);

    desk.put("farm.txt", sound());
    assert_eq!(desk.run("chickens check farm.txt", 0).out, "No faults in 1 level\n");
}

#[test]
fn the_built_in_replays_win() {
    let (desk, groups) = (Desk::new(), builtin_levels::chickens::groups());
    let count: usize = groups.iter().map(|group| group.levels.len()).sum();
    assert_eq!(desk.run("chickens verify", 0).last_line(), format!("{count} of {count} valid"));
    let first = &desk.json("chickens verify", 0)["groups"][0]["levels"][0];
    assert_eq!(first["ticks"], groups[0].levels[0].replay.end().get());
}

#[test]
fn a_level_of_a_file_is_won_by_a_built_in_replay_or_a_saved_one() {
    let desk = Desk::new();
    let mut group: Group = sound().parse().unwrap();
    group.levels.push(builtin_levels::chickens::groups()[0].levels[0].level.draft().clone());
    desk.put("farm.txt", group.to_string());
    let ran = desk.run("chickens verify farm.txt --data-dir saves", 1);
    assert!(ran.out.ends_with("No replay: level 1\n1 of 2 valid\n"), "{}", ran.out);

    let mut replay = Replay::new(Seed::new(1));
    replay.set_end(Tick::new(1000));
    let level = Level::new(group.levels[0].clone()).unwrap();
    let store = Store::open(Some(&desk.path("saves"))).unwrap();
    store.record_chickens_win(&level, &replay, Play::Clean).unwrap();
    assert_eq!(
        desk.run("chickens verify farm.txt --data-dir saves", 0).last_line(),
        "2 of 2 valid"
    );
}

#[test]
fn levels_that_cannot_be_won_are_no_success() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    let ran = desk.run("chickens verify farm.txt --data-dir saves", 1);
    assert_has(&ran.out, "Leak   cannot be played: at 1,0: the pipe is open");
    assert_has(&ran.out, "Typo   cannot be played: line 10");
    assert_eq!(ran.last_line(), "0 of 3 valid");

    desk.put("toy.txt", "chickens 1\nlevel Toy\ngoal sandbox\n:x-x\n");
    assert_has(&desk.refusal("chickens verify toy.txt"), "it has no level that can be won");
}
