use serde_json::json;
use tile_core::{
    Level, Ruleset,
    tws::{Record, SolutionFile},
};

use crate::desk::{DROWN, Desk, WIN, assert_has, damaged_set, record, tws};

#[test]
fn the_table_gives_times_and_scores_and_explains_failures() {
    let desk = Desk::new();
    desk.put("some.tws", tws(Ruleset::Ms, &[(2, DROWN), (1, WIN)]));
    let ran = desk.run("verify set.dat some.tws", 1);
    let expected = "\
set.dat under the MS rules
Level  Title   Ticks  Limit    Time left      Score
    1  Lane        4    100     100 - .2      1,500  (stored as 6 ticks)
    2  Pond   invalid: Chip drowned at 0,1 on tick 4
Total score: 1,500
No solution: level 3
Invalid: level 2
1 of 2 valid
";
    assert_eq!((ran.out.as_str(), ran.err.as_str()), (expected, ""));
}

#[test]
fn json_gives_the_same_facts() {
    let desk = Desk::new();
    desk.put("some.tws", tws(Ruleset::Ms, &[(2, DROWN), (1, WIN)]));
    let won = json!({
        "number": 1, "title": "Lane", "valid": true, "outcome": "won", "time": 4, "stored_time": 6,
        "time_limit": 100, "seconds_left": 100, "time_left": "100 - .2",
        "level_bonus": 500, "time_bonus": 1000, "score": 1500,
    });
    let lost = json!({
        "number": 2, "title": "Pond", "valid": false, "outcome": "lost", "cause": "drowned",
        "tick": 4, "cell": {"x": 0, "y": 1}, "message": "Chip drowned at 0,1 on tick 4",
    });
    let set = json!({
        "name": "set.dat", "ruleset": "ms", "pedantic": false, "score": 1500,
        "levels": [won, lost], "unsolved": [{"number": 3, "title": "Yard"}],
    });
    let all = json!({"valid": 1, "checked": 2, "truncated": false, "sets": [set], "warnings": []});
    assert_eq!(desk.json("verify set.dat some.tws", 1), all);
}

#[test]
fn the_solutions_decide_the_ruleset() {
    let desk = Desk::new();
    desk.put("ms.dac", "file=set.dat\nruleset=ms\n");
    desk.zip("pack.zip", &["set.dat", "ms.dac"]);
    for set in ["set.dat", "ms.dac", "pack.zip", "pack.zip/set.dat"] {
        let ran = desk.run(&format!("verify {set} lynx.tws"), 0);
        assert_has(&ran.out, " under the Lynx rules\n");
        assert_eq!(ran.last_line(), "3 of 3 valid");
    }
}

#[test]
fn pedantic_mode_is_for_lynx_alone() {
    let desk = Desk::new();
    assert_has(&desk.run("verify set.dat lynx.tws --pedantic", 0).out, "the pedantic Lynx rules");
    let ms = desk.run("verify set.dat ms.tws --pedantic", 0);
    assert_has(&ms.out, "under the MS rules");
    assert_has(&ms.err, "--pedantic changes nothing");
}

#[test]
fn one_level_can_be_chosen_and_valid_ones_left_out() {
    let desk = Desk::new();
    desk.put("some.tws", tws(Ruleset::Lynx, &[(1, WIN), (2, "R")]));
    assert_eq!(desk.run("verify set.dat some.tws --level 1", 0).last_line(), "1 of 1 valid");
    assert_eq!(desk.run("verify set.dat some.tws --level 2", 1).last_line(), "0 of 1 valid");
    let quiet = desk.run("verify set.dat some.tws --quiet", 1).out;
    assert_has(&quiet, "invalid: the moves and the stored time run out with Chip at 1,0 on tick 5");
    assert!(!quiet.contains("Lane"));
    let unsolved = desk.refusal("verify set.dat some.tws --level 3");
    assert_eq!(unsolved, "error: some.tws: it has no solution for level 3");
}

#[test]
fn a_route_is_for_the_level_that_is_named() {
    let desk = Desk::new();
    desk.put("route.txt", DROWN);
    desk.put("3_Yard.txt", WIN);
    assert_has(&desk.run("verify set.dat route.txt --level 2", 1).out, "Chip drowned");
    let named = desk.run("verify set.dat 3_Yard.txt", 0).out;
    assert!(named.contains("Yard") && !named.contains("No solution"), "{named}");
    assert_has(&desk.refusal("verify set.dat route.txt"), "does not say which level");
}

#[test]
fn a_solution_of_no_level_is_a_failure_and_a_mere_password_is_not() {
    let desk = Desk::new();
    desk.put("stray.tws", tws(Ruleset::Ms, &[(1, WIN), (9, WIN)]));
    let ran = desk.run("verify set.dat stray.tws", 1);
    assert_has(&ran.err, "warning: stray.tws: level 9: byte ");
    assert_has(&ran.out, "invalid: this solution belongs to no level of the set");
    assert_eq!(ran.last_line(), "1 of 2 valid");

    let records = [record(Ruleset::Ms, 1, WIN), Record::of_password(9, Level::new(9).password)];
    desk.put("password.tws", SolutionFile::new(Ruleset::Ms, None, records).to_bytes());
    assert_eq!(desk.run("verify set.dat password.tws", 0).last_line(), "1 of 1 valid");
}

#[test]
fn a_file_that_is_cut_short_fails_though_all_that_is_left_wins() {
    let desk = Desk::new();
    desk.cut("ms.tws", "cut.tws");
    desk.cut("set.dat", "cut.dat");
    desk.put("two.tws", tws(Ruleset::Ms, &[(1, WIN), (2, WIN)]));
    for (files, name) in [("set.dat cut.tws", "cut.tws"), ("cut.dat two.tws", "cut.dat")] {
        let ran = desk.run(&format!("verify {files}"), 1);
        assert_has(&ran.err, &format!("warning: {name}: the file is cut short"));
        assert!(ran.out.ends_with("a file is cut short or damaged\n2 of 2 valid\n"), "{}", ran.out);
        let json = desk.json(&format!("verify {files}"), 1);
        assert_eq!(json["truncated"], true);
        assert_has(json["warnings"][0].as_str().unwrap(), "cut short");
    }
}

#[test]
fn a_damaged_level_or_solution_costs_only_itself() {
    /// The first byte of a move of four.
    const LONG_MOVE: u8 = 0x03;
    let desk = Desk::new();
    let mut solutions = desk.get("ms.tws");
    *solutions.last_mut().unwrap() = LONG_MOVE;
    desk.put("bad.dat", damaged_set());
    desk.put("bad.tws", solutions);

    let ran = desk.run("verify bad.dat bad.tws", 1);
    assert_has(
        &ran.out,
        "Lane   invalid: it cannot be played: its map is in the unknown encoding 7",
    );
    assert_has(&ran.out, "Yard   invalid: its solution cannot be played: the move at byte ");
    assert_eq!(ran.last_line(), "1 of 3 valid");

    let traced = desk.run("trace bad.dat bad.tws", 0);
    assert!(traced.out.starts_with("level 1 ms\nend invalid\nlevel 2 ms\n"), "{}", traced.out);
    assert!(!traced.out.contains("level 3"));
    assert_has(&traced.err, "warning: bad.tws: level 3: its solution cannot be played");
}

#[test]
fn with_no_files_the_built_in_packs_are_checked_under_both_rulesets() {
    let (desk, packs) = (Desk::new(), builtin_levels::tiles::packs());
    let count = 2 * packs.iter().map(|pack| pack.levels.len()).sum::<usize>();
    let ran = desk.run("verify", 0);
    assert_eq!(ran.last_line(), format!("{count} of {count} valid"));
    for ruleset in Ruleset::ALL {
        assert_has(&ran.out, &format!("{} under the {ruleset} rules", packs[0].name));
    }
    assert_eq!(desk.json("verify --level 1", 0)["checked"], 2 * packs.len());
    assert_eq!(desk.refusal("verify --level 999"), "error: no built-in pack has a level 999");
}
