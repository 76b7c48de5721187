use std::fs;

use serde_json::json;

use crate::desk::{Desk, assert_has, damaged_set};

#[test]
fn a_set_goes_to_text_and_back() {
    let desk = Desk::new();
    assert_eq!(desk.run("convert set.dat set.txt", 0).out, "Wrote 3 levels to set.txt\n");
    let back = json!({"file": "back.ccl", "from": "text", "to": "dat", "count": 3, "warnings": []});
    assert_eq!(desk.json("convert set.txt back.ccl", 0), back);
    assert_eq!(desk.get("back.ccl"), desk.get("set.dat"));
}

#[test]
fn a_level_and_a_ruleset_can_be_chosen() {
    let desk = Desk::new();
    desk.run("convert set.dat one.dat --level 2 --ruleset Lynx", 0);
    let info = desk.json("info one.dat", 0);
    assert_eq!((&info["ruleset"], &info["levels"][0]["title"]), (&json!("lynx"), &json!("Pond")));
}

#[test]
fn solutions_go_to_routes_and_back() {
    let desk = Desk::new();
    let ran = desk.run("convert lynx.tws routes/ --set set.dat", 0);
    assert_eq!(ran.out, "Wrote 3 solutions to routes/\n");
    for route in ["1_Lane", "2_Pond", "3_Yard"] {
        desk.run(&format!("convert routes/{route}-LYNX.json back.tws --set set.dat"), 0);
    }
    assert_eq!(desk.get("back.tws"), desk.get("lynx.tws"));
    assert_has(&desk.refusal("convert ms.tws routes"), "--force");
    desk.run("convert ms.tws routes --force", 0);
}

#[test]
fn what_is_replaced_is_kept() {
    let desk = Desk::new();
    let old = desk.get("lynx.tws");
    let files = || fs::read_dir(desk.path("")).unwrap().count();
    let before = files();
    desk.refusal("convert set.dat lynx.tws");
    desk.refusal("convert lynx.tws lynx.tws");
    assert_eq!((desk.get("lynx.tws"), files()), (old.clone(), before));

    let ran = desk.run("convert ms.tws lynx.tws", 0);
    assert_eq!(ran.err, "warning: the old lynx.tws is kept as lynx.tws.bak\n");
    // Doing it again changes nothing, and so must not cost the backup.
    assert_eq!(desk.run("convert ms.tws lynx.tws", 0).err, "");
    assert_eq!(desk.get("lynx.tws"), desk.get("ms.tws"));
    assert_eq!((desk.get("lynx.tws.bak"), files()), (old, before + 1));
}

#[test]
fn an_input_that_is_cut_short_is_converted_and_fails() {
    let desk = Desk::new();
    desk.cut("set.dat", "cut.dat");
    let ran = desk.run("convert cut.dat cut.txt", 1);
    assert_eq!(ran.out, "Wrote 2 levels to cut.txt\n");
    assert_has(&ran.err, "it has 2 of its 3 levels");
}

#[test]
fn a_damaged_level_is_carried_over_or_its_loss_is_a_failure() {
    let desk = Desk::new();
    desk.put("bad.dat", damaged_set());
    desk.run("convert bad.dat copy.dat", 0);
    assert_eq!(desk.get("copy.dat"), desk.get("bad.dat"));
    let ran = desk.run("convert bad.dat bad.txt", 1);
    assert_eq!(ran.out, "Wrote 2 levels to bad.txt\n");
    assert_has(&ran.err, "warning: bad.dat: level 1: byte 6: it cannot be played");
}

#[test]
fn an_output_that_cannot_be_written_is_named() {
    let desk = Desk::new();
    assert_has(&desk.refusal("convert set.dat set.png"), "set.png: a level set is written to");
    assert_has(&desk.refusal("convert set.dat no/set.txt"), "no/set.txt: it cannot be written");
}
