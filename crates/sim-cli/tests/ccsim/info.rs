use core_sim::{Replay, Simulation, Tick};
use serde_json::json;
use tile_core::{Input, Start};

use crate::desk::{Desk, FARM, SET, assert_has, levels};

#[test]
fn a_set_is_listed_with_what_its_dac_and_its_ccx_say() {
    let desk = Desk::new();
    desk.put("set.dac", "file=set.dat\nruleset=lynx\nlastlevel=2\nusepasswords=n\n");
    desk.put("set.ccx", "<levelset description='Walks' author='The Farm'/>");
    let expected = "\
set.dac is a level set's configuration (DAC)
Level file:   set.dat
Rules:        Lynx
Description:  Walks
Author:       The Farm
Levels:       3
Last level:   2
Passwords:    not needed

Level  Title  Password  Limit  Chips  Author
    1  Lane   AAAB        100      0  The Farm
    2  Pond   AAAC          -      0  The Farm
    3  Yard   AAAD         50      0  The Farm
";
    assert_eq!(desk.run("info set.dac", 0).out, expected);
    let pond = json!({
        "number": 2, "title": "Pond", "password": "AAAC", "time_limit": null, "chips": 0,
        "author": "The Farm", "damage": null,
    });
    assert_eq!(desk.json("info set.dac", 0)["levels"][1], pond);
}

#[test]
fn every_kind_of_file_is_described() {
    let desk = Desk::new();
    let Ok(mut game) = ms_rules::Game::new(&levels()[0], &Start::default());
    game.step(&Input::Keep, &mut ());
    let mut replay = Replay::<lynx_rules::Game>::new(Start::default());
    replay.set_end(Tick::new(77));
    desk.put("snapshot", game.snapshot());
    desk.put("replay", replay.to_bytes());
    desk.put("text", SET);
    desk.put("farm", FARM);
    desk.put("story", "<levelset><level number='2' lynx='no'/></levelset>");
    desk.put("4_route", r#"{"Moves": "r-r-", "Seed": "12", "Step": "ODD"}"#);
    desk.put("moves", "RRDD");
    desk.put("list", "[Foo.dat]\n12: 01B1 87F61A80: No exit\n");
    desk.put("settings", include_bytes!("../../../game-store/tests/fixtures/v1/player.settings"));
    desk.zip("pack", &["set.dat"]);
    let cases = [
        ("set.dat", "dat", "    3  Yard   AAAD"),
        ("text", "text", "Levels:       3"),
        ("pack", "zip", "  set.dat: 3 levels, MS rules"),
        ("pack/set.dat", "dat", "Levels:       3"),
        ("story", "ccx", "Not for Lynx: level 2"),
        ("lynx.tws", "tws", "    2  AAAC            8        2         0           0"),
        ("4_route", "json", "Level:        4\nTicks:        6\nStepping:     4\nSeed:         12"),
        ("moves", "moves", "Rules:        those of the set"),
        ("list", "unsolvable", "  foo.dat, level 12: No exit"),
        ("farm", "chickens", "    3  Typo   line 10, column "),
        ("snapshot", "saved", "Rules:        MS\nTicks:        1"),
        ("settings", "saved", "Holds:        file of settings\nVersion:      1"),
        ("replay", "saved", "Rules:        Lynx\nTicks:        77"),
    ];
    for (file, format, fact) in cases {
        assert_has(&desk.run(&format!("info {file}"), 0).out, fact);
        assert_eq!(desk.json(&format!("info {file}"), 0)["format"], format);
    }
}

#[test]
fn a_file_that_is_cut_short_is_described_and_fails() {
    let desk = Desk::new();
    for (file, fact) in [("set.dat", "Levels:       2"), ("ms.tws", "Solutions:    2")] {
        desk.cut(file, "cut");
        let ran = desk.run("info cut", 1);
        assert_has(&ran.out, fact);
        assert_has(&ran.err, "warning: cut: the file is cut short");
    }
}
