//! Share codes, the clipboard and the clip library.

use chickens_sim::{Group, Proof};
use egui::Key;
use tempfile::tempdir;

use crate::support::{CTRL, HOME, Host, PLAIN};

#[test]
fn a_level_reaches_a_friend_with_its_proof_and_a_damaged_code_changes_nothing() {
    let (mine, theirs) = (tempdir().unwrap(), tempdir().unwrap());
    let mut author = Host::with_level(mine.path(), HOME);
    for (ticks, proof) in [(10, Proof::Missing), (81, Proof::Fresh)] {
        let run: Group = format!("{HOME}\nreplay seed 1 ticks {ticks}").parse().unwrap();
        author.studio.keep_proof(run.replays[&0].clone());
        assert_eq!(author.document().sheet().proof(), Some(proof));
    }
    author.click("Share");
    author.click("Copy code");

    let mut friend = Host::new(theirs.path());
    let (start, end) = author.clipboard.split_at(30);
    friend.clipboard = format!("{start}{}", &end[1..]);
    friend.key(CTRL, Key::V);
    assert_eq!(friend.studio.dialog(), Some("That cannot be pasted"));
    assert!(!friend.document().is_modified());

    friend.key(PLAIN, Key::Enter);
    friend.key(CTRL, Key::I);
    friend.write(&format!("{start}\n  {end}"));
    friend.click("Import");
    friend.pause();
    assert_eq!(friend.document().to_group(), author.document().to_group());
    assert_eq!(friend.document().sheet().proof(), Some(Proof::Fresh));
}

#[test]
fn a_selection_travels_by_the_clipboard_and_by_the_library() {
    let data = tempdir().unwrap();
    let mut first = Host::with_level(data.path(), HOME);
    first.click("Select");
    first.drag(&[first.square(0, 0), first.square(2, 0)]);
    first.key(CTRL, Key::C);
    first.key(CTRL, Key::K);
    first.fill("Name", "Short cut");

    let mut second = Host::new(data.path());
    second.clipboard = first.clipboard;
    second.key(CTRL, Key::V);
    second.drag(&[second.square(5, 5)]);
    second.click("Clips");
    second.click("Short cut");
    second.key(PLAIN, Key::R);
    second.drag(&[second.square(9, 9)]);
    assert_eq!(second.block(9, 9).exits().to_string(), "n-s");
    assert_eq!(second.document().grid().blocks().len(), 6);
    assert!(second.document().sheet().is_complete());
}

#[test]
fn the_logic_parts_are_in_an_empty_library() {
    let data = tempdir().unwrap();
    let mut host = Host::new(data.path());
    host.click("Clips");
    host.click("NOT");
    host.drag(&[host.square(9, 6)]);
    let part = &chickens_logic::Part::all()[2];
    assert_eq!(host.document().grid().blocks().len(), part.draft().grid.blocks().len());
    assert_eq!(host.document().sheet().survey().open_end_count(), 2);
}
