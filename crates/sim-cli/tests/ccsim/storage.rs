use std::fs;

use serde_json::json;
use tile_core::Ruleset;

use crate::desk::{DROWN, Desk, WIN, assert_has, tws};

#[test]
fn what_is_imported_can_be_exported() {
    let desk = Desk::new();
    let ran = desk.run("import set.dat lynx.tws --data-dir saves", 0);
    assert_has(&ran.out, "lynx.tws (Lynx): 3 saved\n");
    let again = desk.run("import set.dat lynx.tws --data-dir saves", 0);
    assert_has(&again.out, "0 saved, 3 no better than yours");

    let ran = desk.run("export set.dat -o out.tws --ruleset lynx --data-dir saves", 0);
    assert_eq!(ran.out, "Wrote 3 Lynx solutions to out.tws\n");
    assert_eq!(desk.get("out.tws"), desk.get("lynx.tws"));
    assert_eq!(
        desk.json("export set.dat -o out.tws --pedantic --data-dir saves", 0)["solutions"],
        3
    );
    assert_has(&desk.refusal("export set.dat -o out.tws --data-dir saves"), "has no MS solution");
    assert_has(&desk.refusal("export set.dat -o set.dat --data-dir saves"), "ends in .tws");
}

#[test]
fn a_solution_that_loses_is_explained_and_the_rest_are_saved() {
    let desk = Desk::new();
    desk.put("some.tws", tws(Ruleset::Ms, &[(1, WIN), (2, DROWN), (9, WIN)]));
    let file = json!({
        "file": "some.tws", "ruleset": "ms", "saved": [1], "no_better": [], "waiting": [9],
        "invalid": [{"number": 2, "message": "Chip drowned at 0,1 on tick 4"}], "damage": null,
    });
    assert_eq!(desk.json("import set.dat some.tws --data-dir saves", 1)["files"], json!([file]));
}

#[test]
fn a_route_is_imported_for_its_level() {
    let desk = Desk::new();
    desk.put("win.txt", WIN);
    desk.put("drown.txt", DROWN);
    assert_has(&desk.run("import set.dat win.txt --level 3 --data-dir saves", 0).out, "1 saved");
    let lost = desk.run("import set.dat drown.txt --level 2 --data-dir saves", 1);
    assert_has(&lost.out, "level 2: Chip drowned");
    assert_has(&desk.refusal("import win.txt --data-dir saves"), "name the set before it");
    assert_has(&desk.refusal("import set.dat ms.tws --level 1 --data-dir saves"), "imported whole");
    desk.run("export set.dat -o out.tws --data-dir saves", 0);
    assert_has(&desk.run("verify set.dat out.tws", 0).out, "No solution: levels 1-2\n");
}

#[test]
fn a_save_folder_is_only_read_and_waits_for_its_sets() {
    let desk = Desk::new();
    desk.put("tworld/set.tws", desk.get("ms.tws"));
    desk.put("tworld/history", "");
    let ran = desk.run("import tworld --data-dir saves", 0);
    assert_has(&ran.out, "(MS): 0 saved, 3 kept for a set that is yet to be opened");
    assert_eq!(desk.json("export set.dat -o out.tws --data-dir saves", 0)["solutions"], 3);

    assert_has(&desk.run("import set.dat tworld --data-dir others", 0).out, "(MS): 3 saved\n");
    assert_has(&desk.refusal("import tworld --data-dir tworld/saves"), "without writing to it");
    assert_eq!(fs::read_dir(desk.path("tworld")).unwrap().count(), 2);
    assert_eq!(desk.get("tworld/set.tws"), desk.get("ms.tws"));
}

#[test]
fn what_cannot_be_imported_is_no_success() {
    let desk = Desk::new();
    desk.put("nothing/history", "");
    desk.put("damaged/empty.tws", "");
    desk.cut("ms.tws", "cut/cut.tws");
    assert_has(&desk.refusal("import nothing --data-dir saves"), "holds no TWS file");
    assert_has(&desk.run("import damaged --data-dir saves", 1).out, "Not imported: ");
    assert_has(&desk.run("import cut --data-dir saves", 1).out, "the file is cut short");
    assert_has(&desk.refusal("import ms.tws --data-dir set.dat"), "it is not a folder");
}
