use serde_json::json;
use tile_core::Ruleset;

use crate::desk::{DROWN, Desk, WIN, assert_has, tws};

#[test]
fn a_loss_is_traced_with_status_0_and_warnings_stay_out_of_it() {
    let desk = Desk::new();
    desk.put("some.tws", tws(Ruleset::Ms, &[(1, WIN), (2, DROWN), (9, WIN)]));
    let ran = desk.run("trace set.dat some.tws --level 2", 0);
    let expected = "\
level 2 ms
start chips=0 keys=0,0,0,0 boots=0,0,0,0 0,0=6E/00 2,0=15/00 0,1=03/00
4 0,0=00/00 0,1=33/03
end lost drowned tick=4
";
    assert_eq!(ran.out, expected);
    assert_has(&ran.err, "warning: some.tws: level 9");
}

#[test]
fn a_level_without_a_solution_prints_nothing() {
    let desk = Desk::new();
    desk.put("one.tws", tws(Ruleset::Ms, &[(1, WIN)]));
    let ran = desk.run("trace set.dat one.tws --level 3", 0);
    assert_eq!(ran.out, "");
    assert_eq!(ran.err, "warning: one.tws: it has no solution for level 3\n");
    assert_eq!(desk.json("trace set.dat one.tws --level 3", 0)["lines"], json!([]));
}

#[test]
fn json_has_an_object_for_each_line() {
    let desk = Desk::new();
    desk.put("some.tws", tws(Ruleset::Ms, &[(1, WIN), (2, DROWN)]));
    let json = desk.json("trace set.dat some.tws", 0);
    let lines = json["lines"].as_array().unwrap();
    assert_eq!(lines.len(), desk.run("trace set.dat some.tws", 0).out.lines().count());
    assert_eq!(lines[0], json!({"kind": "level", "number": 1, "ruleset": "ms"}));
    assert_eq!(lines[1]["items"][0], "chips=0");
    assert_eq!(lines[2], json!({"kind": "tick", "tick": 0, "items": ["0,0=00/00", "1,0=6F/00"]}));
    let won = json!({"kind": "end", "outcome": "won", "cause": null, "tick": 4, "time": 4});
    let lost =
        json!({"kind": "end", "outcome": "lost", "cause": "drowned", "tick": 4, "time": null});
    assert_eq!((&lines[4], &lines[8]), (&won, &lost));
}
