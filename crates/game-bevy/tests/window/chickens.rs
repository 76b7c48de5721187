//! The rest of playing Chickens: the cursor, rewinding, replays, passwords, settings and scrolling.

use std::fs;

use crate::client::{Client, number, scratch, without_stories};

const GROUP: &str = "chickens 1
level \"Junction\"
password FIRST
time 9:00
:. . . +-----E
:      |
:S-----s . . .
:      |
:. . . x . . .
S = supply stock 1
s = switch to s

level \"Far\"
password SECOND
size 80x13
scrolling horizontal
flyby 70,5 \"Nothing here\"
:S---E
S = supply stock 1
";

#[test]
fn a_loss_is_wound_back_and_won_by_keyboard_and_kept_apart_as_a_replay() {
    let folder = scratch("rewind");
    fs::write(folder.join("group.txt"), GROUP).unwrap();
    let mut client = Client::start(&folder, &["group.txt"]);
    client.wait_for("game", "progress=ready");
    client.tap("space");
    client.wait_for("dialog", "No chickens left");
    client.tap("p");
    client.hold("z", |client| _ = client.wait_for("game", "tick=0 "));
    client.wait_for("game", "speed=Paused");
    client.tap("p");
    client.click_button("Wind_back");
    client.wait_for("game", "tick=0 home=0 speed=Paused");

    // The cursor comes out on the interchange, which then gets the key 3.
    client.tap("Tab");
    client.wait_for("game", "cursor=3,1");
    client.tap("ctrl+3");
    client.wait_for("game", "keys=1");
    client.tap("3");
    client.wait_for("game", "tick=1 ");
    client.tap("p");
    client.wait_for("dialog", "won with help");

    client.click_button("Replays");
    client.wait_for("level", "number=1 replay=1");
    client.wait_for("dialog", "That was replay 1 of 1");
    client.wait_for("game", "home=1");
}

#[test]
fn a_password_opens_a_level_of_a_group_in_the_data_folder_which_flies_by_and_scrolls() {
    let folder = scratch("password");
    without_stories(&folder);
    fs::create_dir_all(folder.join("saves/groups")).unwrap();
    fs::write(folder.join("saves/groups/mine.txt"), GROUP).unwrap();
    let to_my_group = |client: &mut Client| {
        client.click_button("Chickens");
        client.click_button("Previous_group");
        client.wait_until("menu", |menu| menu.contains("Level_2") && !menu.contains("Level_3"));
        client.click_button("Level_2");
    };
    let mut client = Client::start(&folder, &[]);
    to_my_group(&mut client);
    client.wait_for("dialog", "Password");
    client.write("second");
    client.wait_for("dialog", "SECOND");
    client.tap("Return");
    client.wait_for("banner", "Nothing here");
    client.tap("space");
    client.wait_for("banner", "to start");
    let start = client.wait_until("board", |board| number(board, "x") >= 0);
    client.hold("d", |client| {
        let moved = client.wait_until("board", |board| number(board, "x") < -500);
        assert_eq!(number(&moved, "y"), number(&start, "y"));
    });
    client.tap("g");
    client.wait_for("dialog", "Chickened out");
    drop(client);

    let mut client = Client::start(&folder, &[]);
    to_my_group(&mut client);
    client.wait_for("level", "number=2");
}

#[test]
fn settings_last_from_one_run_to_the_next() {
    let folder = scratch("settings");
    let mut client = Client::start(&folder, &[]);
    client.click_button("Settings");
    client.wait_for("dialog", "Stories: On");
    client.click_button("Stories");
    client.wait_for("dialog", "Stories: Off");
    drop(client);

    let mut client = Client::start(&folder, &[]);
    client.click_button("Settings");
    assert!(client.wait_for("dialog", "Stories: ").contains("Stories: Off"));
}
