//! The split screen, the route lab, and a set that changes under them.

use std::{fs, path::PathBuf};

use crate::client::{Client, scratch};

fn rink(name: &str) -> PathBuf {
    let folder = scratch(name);
    fs::write(folder.join("rink.txt"), text("@__..E")).unwrap();
    folder
}

fn text(row: &str) -> String {
    format!("chicken-and-chips tiles 1\nlevel: 1\ntitle: Rink\nmap:\n{row}\nend")
}

#[test]
fn one_keyboard_plays_both_rulesets_and_the_parting_is_marked_and_wound_back_to() {
    let folder = scratch("split");
    let pack = builtin_levels::tiles::packs().remove(1).set();
    fs::write(folder.join("two.dat"), pack.to_dat().unwrap()).unwrap();
    let boost = pack.entries.iter().find(|it| it.title == "Boost").unwrap().number.to_string();
    let mut client = Client::start(&folder, &["two.dat", "--level", &boost, "--split"]);
    client.wait_for("split", "tick=0 ");
    client.hold("Right", |client| {
        _ = client.wait_for("parting", "Chip comes to 16,15, only under MS");
    });
    client.tap("v");
    client.wait_for("split", "ms=16,15 ");
    client.hold("z", |client| _ = client.wait_for("split", "tick=0 "));
    client.tap("period");
    client.wait_for("split", "tick=1 ");

    client.tap("Tab");
    client.wait_for("parting", "The built-in solution, for ");
    client.tap("Escape");
    client.wait_for("screen", "Tiles");
}

#[test]
fn lab_work_survives_a_restart_and_an_edit_that_breaks_its_win_is_told_of() {
    let folder = rink("lab");
    let mut client = Client::start(&folder, &["rink.txt"]);
    client.wait_for("game", "progress=ready");
    client.tap("l");
    client.wait_for("controls", "Route=");
    client.click_control("Route");
    client.write("R-Rx");
    client.wait_for("remark", "line 1, character 4: 'x' is not a move");
    client.tap("BackSpace");
    client.write("RR");
    client.wait_for("remark", "saved among the level's wins");
    drop(client);

    let mut client = Client::start(&folder, &["rink.txt", "--lab"]);
    client.wait_for("lab", "chip=5,0");
    fs::write(folder.join("rink.txt"), text("@__.~.E")).unwrap();
    client.wait_for("dialog", "That change broke a solution | Level 1, Rink, under MS: ");
    client.click_button("OK");
    client.wait_for("lab", "chip=4,0");
}
