//! Saving, opening, locking, and never losing work.

use std::fs;

use chickens_studio::Request;
use egui::Key;
use tempfile::tempdir;

use crate::support::{CTRL, HOME, Host, PLAIN};

#[test]
fn new_open_leave_and_quit_ask_first_and_cancelling_keeps_the_work() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    let work = host.document().to_group();
    for key in [Some(Key::N), Some(Key::O), Some(Key::W), None] {
        match key {
            Some(key) => host.key(CTRL, key),
            None => host.studio.quit(),
        }
        host.settle();
        assert_eq!(host.studio.dialog(), Some("Save your changes?"));
        host.click("Cancel");
    }
    host.key(CTRL, Key::O);
    host.click("Don't save");
    host.fill("File", "no/such/file.coop");
    host.says("no/such/file.coop");
    host.click("Cancel");
    assert_eq!((host.document().to_group(), host.requests.len()), (work, 0));

    host.studio.quit();
    host.settle();
    host.click("Save");
    host.key(PLAIN, Key::Enter);
    assert_eq!(
        host.requests,
        [Request::Saved(data.path().join("groups/home.coop")), Request::Quit]
    );
}

#[test]
fn a_save_that_fails_or_would_replace_another_file_stops_and_says_so() {
    let data = tempdir().unwrap();
    let other = data.path().join("other.txt");
    fs::write(&other, "somebody's notes").unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    host.key(CTRL, Key::W);
    host.click("Save");
    host.fill("File", other.join("inside.coop").to_str().unwrap());
    host.says("inside.coop");
    host.fill("File", other.to_str().unwrap());
    host.says("is there already");
    assert!(host.requests.is_empty() && host.document().is_modified());
    assert_eq!(fs::read_to_string(&other).unwrap(), "somebody's notes");

    host.click("Replace");
    assert_eq!(game_files::open_chickens(&other).unwrap().group, host.document().to_group());
    assert_eq!(host.requests.last(), Some(&Request::Leave));
}

#[test]
fn work_comes_back_until_it_is_saved_or_given_up() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    let work = host.document().to_group();
    for _ in 0..2 {
        host.pause();
        drop(host);
        host = Host::new(data.path());
        assert_eq!(host.studio.dialog(), Some("Your unsaved work is back"));
        assert_eq!(
            (host.document().to_group(), host.document().is_modified()),
            (work.clone(), true)
        );
    }
    host.click("OK");
    host.key(CTRL, Key::W);
    host.click("Don't save");
    host.pause();
    drop(host);
    assert_eq!(Host::new(data.path()).studio.dialog(), None);
}

#[test]
fn a_locked_group_opens_only_with_its_password() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    host.key(CTRL, Key::L);
    host.write("cluck");
    host.fill("Again", "cluk");
    host.says("differ");
    host.fill("Again", "cluck");
    host.key(CTRL, Key::S);
    host.click("Save");
    let work = host.document().to_group();
    assert!(work.lock.is_some());

    host.key(CTRL, Key::N);
    host.key(CTRL, Key::O);
    host.click("home.coop");
    host.fill("Password", "quack");
    host.says("not the password");
    assert_eq!(host.document().grid().blocks().len(), 0);
    host.write("cluck");
    host.key(PLAIN, Key::Enter);
    assert_eq!((host.document().to_group(), host.studio.dialog()), (work, None));
}
