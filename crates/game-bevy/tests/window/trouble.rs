//! Files from the command line, losing, and all that can go wrong.

use std::{fs, path::Path, process::Command};

use crate::client::{BINARY, Client, scratch};

/// The colour of a dialog's heading when something is wrong.
const BAD: [u8; 3] = [0xFF, 0x6B, 0x62];

fn see_trouble(client: &mut Client, words: &str) {
    client.wait_for("dialog", words);
    client.see(words, |_, window| window.count_in_dialog(BAD) > 200);
}

#[test]
fn a_file_that_cannot_be_opened_gets_a_message_on_screen() {
    let folder = scratch("unreadable");
    fs::write(folder.join("page.dat"), "<!DOCTYPE html><html></html>").unwrap();
    for (file, words) in [("nowhere.dat", "nowhere.dat: "), ("page.dat", "web page")] {
        let mut client = Client::start(&folder, &[file]);
        see_trouble(&mut client, words);
        client.tap("Return");
        client.wait_for("menu", "Chickens=");
    }
}

#[test]
fn a_dat_file_opens_at_the_level_and_by_the_rules_asked_for() {
    let set = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus/lynx-pedantic.dat");
    let args = [set.to_str().unwrap(), "--level", "951", "--ruleset", "lynx", "--pedantic"];
    let mut client = Client::start(&scratch("dat"), &args);
    client.wait_for("level", "number=951 rules=Pedantic_Lynx");
    see_trouble(&mut client, "lynx-pedantic.dat, level 951: ");
    client.click_button("Use_MS_rules");
    client.wait_for("level", "number=951 rules=MS");
    client.wait_for("game", "progress=ready");
}

#[test]
fn a_lost_level_says_why_and_restarts() {
    let folder = scratch("losing");
    fs::write(folder.join("pond.txt"), "chicken-and-chips tiles 1\nlevel: 1\nmap:\n@..~E\nend")
        .unwrap();
    let mut client = Client::start(&folder, &["pond.txt"]);
    client.wait_for("game", "progress=ready");
    let pond = client.board().centre_of(3, 0);
    client.click(pond);
    see_trouble(&mut client, "Chip drowned");
    client.tap("r");
    client.wait_for("game", "progress=ready tick=0 chip=0,0");
}

#[test]
fn saves_that_cannot_be_read_get_one_message_and_not_one_for_each_level() {
    let folder = scratch("bad-saves");
    fs::create_dir(folder.join("saves")).unwrap();
    fs::write(folder.join("saves/wins"), "a file where a folder should be").unwrap();
    let mut client = Client::start(&folder, &[]);
    see_trouble(&mut client, "Trouble with your saves");
    client.tap("Return");
    client.wait_for("menu", "Chickens=");
}

#[test]
fn without_a_display_it_says_what_is_missing() {
    let mut client = Command::new(BINARY);
    let run = client.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
    let message = String::from_utf8_lossy(&run.stderr);
    assert!(message.starts_with("chicken-and-chips: there is no display"), "{message}");
    assert_eq!(run.status.code(), Some(2));
}

#[test]
fn its_manual_page_needs_no_display() {
    let run = Command::new(BINARY).arg("--manual").env_remove("DISPLAY").output().unwrap();
    let page = String::from_utf8(run.stdout).unwrap();
    assert!(run.status.success() && page.contains(".TH chicken-and-chips 6"), "{page}");
}

#[test]
fn solutions_that_are_named_as_the_file_are_imported() {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus/lynx-pedantic.tws");
    let mut client = Client::start(&scratch("named-solutions"), &[solutions.to_str().unwrap()]);
    client.wait_for("dialog", "Imported | 0 new bests, from 1 file.");
}
