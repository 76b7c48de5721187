//! The construction set: a level from the first drag to a win, and work that outlives a kill.

use crate::{
    client::{Client, number, scratch, without_stories},
    screenshot::Board,
};

/// Clicks a control of the construction set, once it has come to rest.
fn enter(client: &mut Client) -> Board {
    client.click_button("Construction_set");
    let plan = client.wait_for("plan", "zoom=");
    let [x, y, zoom] = ["x", "y", "zoom"].map(|name| number(&plan, name));
    Board { corner: [x, y], zoom, size: [20 * zoom, 13 * zoom] }
}

/// Switches the interchange away from the skull, and waits for the dialog that says so.
fn win(client: &mut Client, dialog: &str) {
    // The board takes no click in its first frames, before it has been laid out.
    client.wait_ticks(120);
    let switch = client.board().centre_of(14, 4);
    client.click(switch);
    client.wait_for("dialog", dialog);
}

#[test]
fn a_level_is_built_by_mouse_tested_saved_and_won_from_the_title_screen() {
    let folder = scratch("editor");
    without_stories(&folder);
    let mut client = Client::start(&folder, &[]);
    let board = enter(&mut client);
    // The long way round leaves a slow machine time to click.
    let main_line = [(1, 1), (1, 10), (8, 10), (12, 6), (12, 4), (16, 4)];
    client.drag(&main_line.map(|(x, y)| board.centre_of(x, y)));
    client.wait_for("editor", "blocks=27 open_ends=2");
    client.drag(&[board.centre_of(14, 4), board.centre_of(14, 2)]);
    client.wait_for("editor", "blocks=29 open_ends=3");

    client.click_control("Test");
    client.wait_for("remark", "not finished");
    for (control, (x, y), left) in
        [("Coop", (1, 1), 2), ("Exit", (16, 4), 1), ("Dead_end", (14, 2), 0)]
    {
        client.click_control(control);
        client.wait_for("brush", &control.replace('_', " "));
        client.click(board.centre_of(x, y));
        client.wait_for("editor", &format!("open_ends={left}"));
    }
    client.wait_for("editor", "complete=true proof=Missing");

    client.click_control("Test");
    client.wait_for("game", "progress=running");
    win(&mut client, "It can be won");
    client.click_button("Back_to_editing");
    client.wait_for("editor", "proof=Fresh");
    client.tap("ctrl+z");
    client.wait_for("editor", "proof=Missing");
    client.tap("ctrl+z");
    client.wait_for("editor", "open_ends=1");
    client.tap("ctrl+y");
    client.tap("ctrl+y");
    client.wait_for("editor", "proof=Fresh");

    client.tap("ctrl+w");
    client.wait_for("question", "Save your changes?");
    client.click_control("Save");
    client.wait_for("controls", "Author=");
    client.write("By mouse");
    client.click_control("Save");
    client.wait_for("screen", "Title");
    let saved = game_files::open_chickens(folder.join("saves/groups/by-mouse.coop")).unwrap().group;
    assert_eq!(saved.proof(0), chickens_sim::Proof::Fresh);

    client.click_button("Chickens");
    client.wait_until("menu", |menu| menu.contains("Level_1") && !menu.contains("Level_2"));
    client.click_button("Level_1");
    client.wait_for("game", "progress=ready");
    client.tap("space");
    win(&mut client, "Your first win here is saved");
}

#[test]
fn unsaved_work_comes_back_after_a_kill() {
    let folder = scratch("autosave");
    let mut client = Client::start(&folder, &[]);
    let board = enter(&mut client);
    client.drag(&[board.centre_of(2, 2), board.centre_of(8, 8)]);
    client.wait_for("editor", "blocks=7 ");
    client.see("an autosave", |_, _| folder.join("saves/autosaves/1.autosave").exists());
    drop(client);

    let mut client = Client::start(&folder, &["--edit"]);
    client.wait_for("question", "Your unsaved work is back");
    client.wait_until("editor", |editor| {
        editor.contains("blocks=7 ") && editor.contains("modified=true")
    });
}
