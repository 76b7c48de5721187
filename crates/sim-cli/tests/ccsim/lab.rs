//! `lint`, `compare`, `search`, and `render` with a replay.

use serde_json::json;
use tile_core::Ruleset;

use crate::desk::{DROWN, Desk, WIN, assert_has, damaged_set, tws};

const ODD: &str = "chicken-and-chips tiles 1
level: 1
title: Buried
legend: x = wall / water
map:
@xE
end
level: 2
title: Still
legend: t = ball east
legend: n = thin wall north
monsters: none
map:
@..E
t#n#
#
end
level: 3
title: Dice
legend: x = random force floor
map:
@xE
end
";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("odd.txt", ODD);
    desk
}

#[test]
fn lint_fails_on_errors_alone() {
    let desk = desk();
    assert_eq!(desk.run("lint set.dat --pedantic", 0).out, "0 errors and 0 warnings in 3 levels\n");
    let ran = desk.run("lint odd.txt", 1);
    assert_has(&ran.out, "odd.txt: level 1 (Buried): at 1,0: error: water is buried under wall");
    assert_has(&ran.out, "level 2 (Still): at 0,1: warning: the ball is missing");
    assert_eq!(ran.last_line(), "1 error and 1 warning in 3 levels");

    let report = desk.json("lint odd.txt --level 2 --pedantic", 0);
    assert_eq!(report["warning_count"], 2);
    let thin = &report["findings"][1];
    assert_eq!((&thin["code"], &thin["cell"]), (&json!("thin-wall"), &json!({"x": 2, "y": 1})));

    desk.put("damaged.dat", damaged_set());
    assert_eq!(desk.json("lint damaged.dat", 1)["findings"][0]["code"], "damaged");
    desk.cut("set.dat", "cut.dat");
    desk.run("lint cut.dat", 1);
    assert_has(&desk.refusal("lint ms.tws"), "this is a solution file");
}

#[test]
fn compare_gives_a_line_for_each_level() {
    let desk = desk();
    for solutions in ["ms.tws", "lynx.tws"] {
        let ran = desk.run(&format!("compare set.dat {solutions}"), 0);
        assert_eq!((ran.out.lines().count(), ran.last_line()), (5, "3 of 3 still win"));
    }
    desk.put("some.tws", tws(Ruleset::Ms, &[(1, WIN), (2, DROWN)]));
    assert_has(&desk.run("compare set.dat some.tws", 1).out, "does not win under its own rules");
    assert_has(&desk.refusal("compare set.dat some.tws --level 3"), "no solution for level 3");
    assert_has(&desk.refusal("compare ms.tws set.dat"), "swapped");
    assert_has(&desk.run("compare odd.txt ms.tws --level 1", 1).out, "the Lynx rules refuse it");

    let row = &desk.json("compare odd.txt lynx.tws --level 3", 1)["levels"][0];
    assert_eq!((&row["outcome"], &row["cause"]), (&json!("parted"), &json!("carried")));
    assert_eq!(row["cause_cell"], json!({"x": 1, "y": 0}));
}

#[test]
fn search_lists_the_starts_that_win() {
    let desk = desk();
    desk.put("step.tws", tws(Ruleset::Lynx, &[(3, "R")]));
    let report = desk.json("search odd.txt step.tws --stepping odd,0 --force-floor north", 0);
    let win = |n| json!({"seed": null, "stepping": n, "force_floor": "north", "time": 6});
    assert_eq!((&report["tried"], &report["wins"]), (&json!(2), &json!([win(0), win(4)])));
    let ran = desk.run("search odd.txt step.tws --force-floor south", 1);
    assert_eq!(ran.last_line(), "0 of 8 starts win");

    desk.put("step.tws", tws(Ruleset::Ms, &[(3, "R")]));
    let [one, many] = [1, 3]
        .map(|jobs| desk.json(&format!("search odd.txt step.tws --limit 70 --jobs {jobs}"), 0));
    assert_eq!((one["wins"].as_array().unwrap().len(), &one), (70, &many));
    assert_has(&desk.refusal("search odd.txt step.tws --seeds 9-1"), "seeds rise from 0");
    assert_has(&desk.refusal("search odd.txt lynx.tws --level 1"), "the Lynx rules refuse it");
}

#[test]
fn a_replay_is_drawn_in_real_time() {
    let desk = desk();
    let report = desk.json("render set.dat lynx.tws -o a.gif --size 72x72 --from 2 --to 6", 0);
    let bytes = desk.get("a.gif");
    let decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    assert_eq!((decoder.width(), decoder.height(), &report["frames"]), (72, 72, &json!(5)));
    let delays: Vec<_> = decoder.into_iter().map(|frame| frame.unwrap().delay).collect();
    assert_eq!(delays, [5, 5, 5, 5, 200]);

    for (line, message) in [
        ("set.dat -o b.gif", "a .gif needs SOLUTIONS"),
        ("set.dat ms.tws -o b.png", "ends in .gif"),
        ("set.dat ms.tws -o b.gif --from 99", "the replay ends on tick 5"),
        ("odd.txt lynx.tws -o b.gif", "level 1: the Lynx rules refuse it"),
    ] {
        assert_has(&desk.refusal(&format!("render {line}")), message);
    }
}
