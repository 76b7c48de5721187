use serde_json::Value;
use tile_core::Ruleset;

use crate::desk::{DROWN, Desk, FARM, WIN, assert_has, damaged_set, tws};

/// The one row of a measurement of files, which is made as briefly as can be.
fn row(desk: &Desk, arguments: &str, status: i32) -> Value {
    let mut report = desk.json(&format!("bench {arguments} --seconds 0"), status);
    assert_eq!(report["workloads"].as_array().unwrap().len(), 1);
    report["workloads"][0].take()
}

#[test]
fn with_no_files_every_engine_is_measured() {
    let report = Desk::new().json("bench --seconds 0.01", 0);
    let rows = report["workloads"].as_array().unwrap();
    let engines: Vec<_> = rows.iter().map(|row| row["engine"].as_str().unwrap()).collect();
    assert_eq!(engines, ["ms", "lynx", "chickens", "chickens", "chickens", "chickens"]);
    for row in rows {
        for key in [
            "levels",
            "ticks",
            "ticks_per_second",
            "set_up_ns",
            "hash_ns",
            "snapshot_ns",
            "state_bytes",
        ] {
            assert!(row[key].as_u64().unwrap() > 0, "{key} in {row}");
        }
    }
}

#[test]
fn a_set_is_played_under_the_rules_of_its_solutions() {
    let desk = Desk::new();
    for (solutions, engine) in
        [("ms.tws", "ms"), ("lynx.tws", "lynx"), ("lynx.tws --pedantic", "lynx")]
    {
        let all = row(&desk, &format!("set.dat {solutions}"), 0);
        let one = row(&desk, &format!("set.dat {solutions} --level 2"), 0);
        assert_eq!((&all["engine"], &all["levels"]), (&engine.into(), &3.into()));
        assert_eq!((&one["name"], &one["levels"]), (&"set.dat, level 2".into(), &1.into()));
        assert_eq!(all["ticks"], 3 * one["ticks"].as_u64().unwrap());
    }
    let table = desk.run("bench set.dat ms.tws --seconds 0", 0).out;
    assert_has(
        &table,
        "Ticks a second   Set-up     Copy     Hash  Snapshot    State\nMS        set.dat ",
    );
}

#[test]
fn a_solution_need_not_win_but_a_damaged_level_is_left_out() {
    let desk = Desk::new();
    desk.put("bad.dat", damaged_set());
    desk.put("lost.tws", tws(Ruleset::Ms, &[(1, WIN), (2, DROWN)]));
    assert_eq!(row(&desk, "set.dat lost.tws", 0)["levels"], 2);
    assert_eq!(row(&desk, "bad.dat lost.tws", 0)["levels"], 1);
    assert_has(&desk.run("bench bad.dat lost.tws --seconds 0", 0).err, "level 1 is left out");
    assert_has(&desk.refusal("bench bad.dat lost.tws --level 1"), "no level is left to measure");
    assert_has(&desk.refusal("bench set.dat lost.tws --level 3"), "no solution for level 3");
    desk.cut("ms.tws", "short.tws");
    assert_eq!(row(&desk, "set.dat short.tws", 1)["levels"], 2);
}

#[test]
fn a_chickens_level_plays_its_replay_for_up_to_an_hour_or_else_a_minute() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    let farm = row(&desk, "farm.txt", 0);
    assert_eq!((&farm["levels"], &farm["ticks"]), (&1.into(), &3600.into()));
    let warnings = desk.run("bench farm.txt --seconds 0", 0).err;
    assert_has(&warnings, "farm.txt: level 2 is left out");
    assert_has(&warnings, "farm.txt: level 3 is left out");
    for (claimed, played) in [(81, 81), (u64::MAX, 216_000)] {
        let level = "chickens 1\nlevel\ntime none\n:S-E\nS = supply stock 1";
        desk.put("one.txt", format!("{level}\nreplay seed 1 ticks {claimed}"));
        assert_eq!(row(&desk, "one.txt --level 1", 0)["ticks"], played);
    }
}

#[test]
fn a_call_that_cannot_be_measured_says_why() {
    let desk = Desk::new();
    desk.put("farm.txt", FARM);
    for (arguments, cause) in [
        ("set.dat", "set.dat: a level set needs its solutions"),
        ("ms.tws set.dat", "the arguments are swapped"),
        ("farm.txt --level 4", "the group has only 3 levels"),
        ("farm.txt --level 0", "the group has only 3 levels"),
        ("farm.txt --pedantic", "<SOLUTIONS>"),
        ("--level 1", "<FILE>"),
        ("--seconds nan", "from 0 to 3600"),
        ("missing.txt", "missing.txt"),
    ] {
        assert_has(&desk.refusal(&format!("bench {arguments}")), cause);
    }
}
