use chickens_sim::Group;
use serde_json::json;

use crate::desk::{Desk, FARM, assert_has};

/// One level four times: with no replay, one that wins, one that loses and one that stops too soon.
const SKULLS: &str = "chickens 1
s = switch to w
S = supply stock 2
level None\ntarget 2\n:x-s-E\n:  |\n:  S
level Wins\ntarget 2\n:x-s-E\n:  |\n:  S
replay seed 7 ticks 200
on 10 switch 1,0
level Loses\ntarget 2\n:x-s-E\n:  |\n:  S
replay seed 7 ticks 200
level Stops\ntarget 2\n:x-s-E\n:  |\n:  S
replay seed 7 ticks 100
on 10 switch 1,0
";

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
    assert_eq!(
        lines[3..],
        ["Unfinished: levels 2-3", "No proof: level 1", "3 faults in 2 of 3 levels"]
    );
    let first = json!({
        "level": 2, "title": "Leak", "at": {"x": 1, "y": 0},
        "message": "the pipe is open at its e end",
    });
    assert_eq!(desk.json("chickens check farm.txt", 1)["faults"][0], first);

    desk.put("farm.txt", sound());
    assert_eq!(
        desk.run("chickens check farm.txt", 0).out,
        "No proof: level 1\nNo faults in 1 level\n"
    );
}

#[test]
fn missing_and_stale_proofs_are_listed_and_are_no_fault() {
    let desk = Desk::new();
    desk.put("skulls.txt", SKULLS);
    let listed = "No proof: level 1\nStale proof: levels 3-4\nNo faults in 4 levels\n";
    assert_eq!(desk.run("chickens check skulls.txt", 0).out, listed);
    let report = desk.json("chickens check skulls.txt", 0);
    let lists = ["unfinished", "missing_proofs", "stale_proofs"].map(|key| report[key].clone());
    assert_eq!(json!(lists), json!([[], [1], [3, 4]]));
}

#[test]
fn a_locked_group_plays_and_stays_locked_in_either_form() {
    let desk = Desk::new();
    desk.put("skulls.txt", SKULLS.replacen('\n', "\nlock forever\n", 1));
    desk.run("convert skulls.txt one.coop --level 2", 0);
    desk.run("convert one.coop one.txt", 0);
    assert_has(&desk.run("info one.txt", 0).out, "locked against editing");
    assert_eq!(desk.run("chickens verify one.coop", 0).last_line(), "1 of 1 valid");
}

/// The ducks have twice as many eggs to sort.
const LOPSIDED: &str = "chickens 1\nlevel Duel\nplayers 2\ngoal most-home\ntime 40
:c-----a-R-E . k-----b-R-E
:      |             |
:. . . x . . . . . . x
c = egg-supply chicken every 80
k = egg-supply duck every 40
a = switch to e
b = switch to e for duck";

#[test]
fn a_level_for_rivals_needs_no_replay_and_is_tried_for_bias() {
    let desk = Desk::new();
    desk.put("duel.txt", LOPSIDED);
    assert_eq!(desk.run("chickens verify duel.txt", 0).last_line(), "1 of 1 valid");
    let report = desk.json("chickens verify duel.txt --strict --matches 39", 1);
    let level = &report["groups"][0]["levels"][0];
    assert_eq!((&level["outcome"], &level["party"]["matches"]), (&json!("contested"), &json!(40)));
    assert_eq!(level["flaws"][0], "some seats win more often than chance explains");
    assert_has(&desk.refusal("chickens verify duel.txt --matches 0"), "--matches");
}

#[test]
fn fowl_that_count_for_several_players_are_counted_once() {
    let desk = Desk::new();
    let pair = "chickens 1\nlevel Pair\nplayers 2\ntarget 3\n:C-E K-E
        C = supply stock 1\nK = supply duck stock 2\nreplay seed 1 ticks 200";
    desk.put("pair.txt", pair);
    let ran = desk.json("chickens run pair.txt", 0);
    assert_eq!((&ran["home"], &ran["scores"]), (&json!(3), &json!([1, 2])));
    assert_eq!(desk.json("chickens verify pair.txt", 0)["groups"][0]["levels"][0]["home"], 3);
}

#[test]
fn the_built_in_replays_win() {
    let (desk, groups) = (Desk::new(), builtin_levels::chickens::groups());
    let parties = builtin_levels::chickens::parties();
    let count: usize = groups.iter().chain(&parties).map(|group| group.levels.len()).sum();
    let ran = desk.run("chickens verify --no-trials", 0);
    assert_eq!(ran.last_line(), format!("{count} of {count} valid"));
    let first = &desk.json("chickens verify --level 1", 0)["groups"][0]["levels"][0];
    assert_eq!(first["ticks"], groups[0].levels[0].replay.end().get());
    assert_eq!(first["trials"]["jittered"], json!({"wins": 100, "attempts": 100}));
    assert_has(&desk.refusal("chickens verify --level 999"), "no group has a level 999");
}

#[test]
fn the_trials_of_a_file_count_only_if_that_is_asked_for() {
    let desk = Desk::new();
    desk.put("skulls.txt", SKULLS.replace("on 10", "on 35"));
    let brittle = "the replay can lose if its commands are a fifth of a second off";
    let lenient = desk.run("chickens verify skulls.txt --level 2", 0);
    assert_has(&lenient.out, &format!("note: {brittle}"));
    assert_eq!(lenient.last_line(), "1 of 1 valid");
    let strict = desk.run("chickens verify skulls.txt --level 2 --strict", 1);
    assert_has(&strict.out, &format!("invalid: {brittle}"));
    assert_has(&strict.out, "invalid: random clicking wins one attempt in twenty, or more");
    assert_eq!(strict.last_line(), "0 of 1 valid");
    let untried = desk.json("chickens verify skulls.txt --level 2 --no-trials", 0);
    assert!(untried["groups"][0]["levels"][0]["trials"].is_null());
}

#[test]
fn the_computer_prints_a_replay_that_can_be_stored() {
    let (desk, level) = (Desk::new(), &SKULLS[..SKULLS.find("level Wins").unwrap()]);
    desk.put("skull.txt", level);
    let ran = desk.run("chickens run skull.txt --bot --seed 5", 0);
    assert_has(&ran.out, "Outcome:  won after 141 ticks\n");
    let (_, replay) = ran.out.split_once("\n\n").unwrap();
    assert!(replay.starts_with("replay seed 5 ticks 141\non "), "{replay}");
    desk.put("solved.txt", format!("{level}{replay}"));
    assert_eq!(desk.run("chickens verify solved.txt", 0).last_line(), "1 of 1 valid");
}

#[test]
fn stored_replays_are_played_and_levels_without_one_are_listed() {
    let desk = Desk::new();
    desk.put("skulls.txt", SKULLS);
    desk.run("convert skulls.txt skulls.coop", 0);
    let ran = desk.run("chickens verify skulls.coop", 1);
    assert_has(&ran.out, "invalid: no fowl or egg is left after 141 ticks, with 0 of 2 home");
    assert_has(
        &ran.out,
        "invalid: the replay ends with the game undecided after 100 ticks, with 1",
    );
    assert!(ran.out.ends_with("No replay: level 1\n1 of 4 valid\n"), "{}", ran.out);
    let levels = &desk.json("chickens verify skulls.txt", 1)["groups"][0]["levels"];
    let outcomes = [0, 1, 2, 3].map(|index| &levels[index]["outcome"]);
    assert_eq!(outcomes, ["unsolved", "won", "lost", "lost"]);
}

#[test]
fn a_group_file_keeps_all_that_its_text_has() {
    let desk = Desk::new();
    desk.put("skulls.txt", SKULLS);
    assert_eq!(desk.json("convert skulls.txt skulls.coop", 0)["to"], "coop");
    assert_has(&desk.run("info skulls.coop", 0).out, "is a Chickens group file");
    desk.run("convert skulls.coop again.txt", 0);
    let again = String::from_utf8(desk.get("again.txt")).unwrap();
    assert_eq!(again.parse::<Group>().unwrap(), SKULLS.parse().unwrap());

    desk.run("convert skulls.coop one.coop --level 2", 0);
    assert_eq!(desk.run("chickens verify one.coop", 0).last_line(), "1 of 1 valid");
}

#[test]
fn a_damaged_group_file_is_refused() {
    let (desk, mut bytes) = (Desk::new(), SKULLS.parse::<Group>().unwrap().to_bytes().unwrap());
    bytes[40] ^= 1;
    desk.put("bad.coop", bytes);
    for command in ["chickens verify", "chickens run", "chickens check", "info"] {
        let refusal = desk.refusal(&format!("{command} bad.coop"));
        assert_has(&refusal, "bad.coop: this Chickens group file is damaged");
    }
}

#[test]
fn a_level_is_run_with_nothing_its_replay_or_given_commands() {
    let desk = Desk::new();
    desk.put("skulls.txt", SKULLS);
    let run = |options| desk.json(&format!("chickens run skulls.txt {options}"), 0);
    let ran = desk.run("chickens run skulls.txt", 0);
    assert_has(&ran.out, "Outcome:  lost: no fowl or egg is left after 141 ticks\n");
    assert_has(&ran.out, "Home:     0 of 2\n");

    let replayed = run("--level 2 --replay");
    let verified = &desk.json("chickens verify skulls.txt", 1)["groups"][0]["levels"][1];
    let facts = ["outcome", "seed", "decided", "ticks", "home"].map(|key| replayed[key].clone());
    assert_eq!(json!(facts), json!(["won", 7, 141, 200, 2]));
    assert_eq!(replayed["digest"], verified["digest"]);
    assert_eq!(run("--level 2 --seed 7 --ticks 200 -c 10,switch,1,0"), replayed);

    let stopped = run("--level 2 --replay --ticks 100 --seed 8");
    let facts = ["outcome", "seed", "decided", "ticks", "home"].map(|key| stopped[key].clone());
    assert_eq!(json!(facts), json!(["undecided", 8, null, 100, 1]));
}

#[test]
fn a_run_without_a_clock_ends_and_a_fixed_seed_stands() {
    let desk = Desk::new();
    desk.put("toy.txt", "chickens 1\nlevel Toy\ngoal sandbox\nseed 3\n:x-x\n");
    let report = desk.json("chickens run toy.txt --seed 4", 0);
    assert_eq!([&report["ticks"], &report["seed"]], [216_000, 3]);
    assert_has(report["warnings"][0].as_str().unwrap(), "--seed is ignored");
}

#[test]
fn a_run_that_cannot_be_made_is_refused() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    for (options, cause) in [
        ("--replay", "farm.txt: level 1 has no stored replay"),
        ("--level 2", "farm.txt: level 2: at 1,0: the pipe is open"),
        ("--level 3", "farm.txt: level 3: line 10"),
        ("--level 4", "farm.txt: level 4: the group has only 3"),
        ("-c soon", "expected a tick"),
        ("-c 1,skip --replay", "cannot be used with"),
    ] {
        assert_has(&desk.refusal(&format!("chickens run farm.txt {options}")), cause);
    }
}

#[test]
fn levels_that_cannot_be_won_are_no_success() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    let ran = desk.run("chickens verify farm.txt", 1);
    assert_has(&ran.out, "Leak   cannot be played: at 1,0: the pipe is open");
    assert_has(&ran.out, "Typo   cannot be played: line 10");
    assert_eq!(ran.last_line(), "0 of 3 valid");

    desk.put("toy.txt", "chickens 1\nlevel Toy\ngoal sandbox\n:x-x\n");
    assert_has(&desk.refusal("chickens verify toy.txt"), "it has no level that can be won");
}
