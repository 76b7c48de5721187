//! Keys in the real window, which is slow enough here for a frame to hold a whole tap.

use std::{fs, path::PathBuf};

use crate::client::{Client, field, number, scratch};

fn open_field(name: &str) -> PathBuf {
    let folder = scratch(name);
    fs::write(folder.join("field.txt"), "chicken-and-chips tiles 1\nlevel: 1\nmap:\n@\nend")
        .unwrap();
    folder
}

#[test]
fn no_tap_is_lost_or_doubled() {
    let mut client = Client::start(&open_field("taps"), &["field.txt"]);
    for rules in ["MS", "Lynx"] {
        client.wait_for("level", rules);
        client.wait_for("game", "progress=ready");
        for round in 1..=8 {
            client.drum(&["Right", "Down", "Right"]);
            client.wait_ticks(14);
            let game = client.wait_for("game", "chip=");
            assert_eq!(field(&game, "chip").unwrap(), format!("{},{round}", 2 * round), "{rules}");
        }
        client.tap("ctrl+t");
    }
}

#[test]
fn losing_the_focus_pauses_and_no_key_sticks() {
    let mut client = Client::start(&open_field("focus"), &["field.txt", "--ruleset", "lynx"]);
    client.wait_for("game", "progress=ready");
    client.press("Right");
    client.wait_for("game", "progress=running");
    client.while_away(|client| client.release("Right"));
    let paused = client.wait_for("game", "progress=paused");
    client.click_button("Resume");
    client.wait_until("game", |game| number(game, "tick") > number(&paused, "tick") + 20);
    assert_eq!(field(&client.wait_for("game", "running"), "chip"), field(&paused, "chip"));
}

#[test]
fn a_rebound_key_moves_chip_then_and_after_a_restart() {
    let folder = open_field("rebinding");
    let mut client = Client::start(&folder, &["field.txt"]);
    client.wait_for("game", "progress=ready");
    client.tap("Escape");
    for button in ["Settings", "Main_keys", "Move_right_1"] {
        client.click_button(button);
    }
    client.wait_for("dialog", "Press a key for it");
    client.tap("j");
    client.wait_for("dialog", "Move right: J D Pad Right");
    client.click_button("Done");
    client.click_button("Resume");
    client.wait_until("dialog", str::is_empty);
    client.drum(&["j", "Right", "Down"]);
    client.wait_for("game", "chip=1,1");
    drop(client);

    let mut client = Client::start(&folder, &["field.txt"]);
    client.wait_for("game", "progress=ready");
    client.tap("j");
    client.wait_for("game", "chip=1,0");
}
