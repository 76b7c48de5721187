//! The route lab, worked by keys and clicks with no window.

mod host;

use std::fs;

use egui::{Key, Modifiers};
use game_store::Play;
use host::open;
use tile_core::{
    Outcome,
    Ruleset::{Lynx, Ms},
};
use tile_studio::Request;

const HALL: &str = "title: The Hall\nmap:\n@...E\n.....";

#[test]
fn keys_make_a_route_that_is_wound_back_branched_and_there_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = open(folder.path(), HALL, Ms);
    host.keys(&[Key::ArrowRight, Key::D, Key::Space, Key::ArrowDown]);
    assert_eq!(host.screen.route(), ("RR _ D".into(), 16));
    host.keys(&[Key::Backspace, Key::Comma]);
    assert_eq!(host.screen.route(), ("RR _ D".into(), 11));
    host.click("Name");
    host.write("Fork in the road");
    host.click("Save state");
    host.keys(&[Key::Home, Key::PageDown, Key::B, Key::S]);
    assert_eq!(host.screen.route(), ("R D".into(), 8));
    drop(host);

    let mut host = open(folder.path(), HALL, Ms);
    assert_eq!(host.screen.route(), ("R D".into(), 8));
    host.click("Fork in the road");
    assert_eq!(host.screen.route(), ("RR _ D".into(), 11));
    host.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(host.screen.route(), ("R D".into(), 8));
    host.keys(&[Key::Escape]);
    assert_eq!(host.screen.requests, [Request::Leave]);
    assert_eq!(open(folder.path(), HALL, Lynx).screen.route(), (String::new(), 0));
}

#[test]
fn typing_moves_chip_and_a_slip_is_refused_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut host = open(folder.path(), HALL, Lynx);
    host.click("Route");
    host.write("D 2R");
    assert_eq!(host.screen.route(), ("D RR".into(), 12));
    host.keys(&[Key::Home, Key::ArrowRight]);
    assert_eq!(host.screen.route().1, 4, "the map follows the caret, and the keys are the text's");
    host.write("?");
    host.screen.says("Refused at line 1, character 2: '?' is not a move");
    assert_eq!(host.screen.route().0, "D RR");
    host.keys(&[Key::Escape]);
    assert_eq!(host.screen.requests, [], "Escape only leaves the text");
}

#[test]
fn a_win_is_kept_with_help_and_comes_back_from_both_exports() {
    for ruleset in [Ms, Lynx] {
        let folder = tempfile::tempdir().unwrap();
        let mut host = open(folder.path(), HALL, ruleset);
        host.keys(&[Key::X, Key::D, Key::D, Key::D, Key::D]);
        host.rest();
        let win = host
            .screen
            .store
            .best_tile_win(host.screen.lab.bench().level(), ruleset)
            .unwrap()
            .unwrap();
        assert_eq!(win.play, Play::Assisted);
        host.click("Export TWS");
        host.click("Export JSON");

        for ending in ["tws", "json"] {
            let file = folder.path().join(format!("exports/Mine/1_The Hall-{ruleset}.{ending}"));
            let elsewhere = tempfile::tempdir().unwrap();
            let mut host = open(elsewhere.path(), HALL, ruleset);
            host.screen.lab.import(&file);
            let won = Outcome::Won { time: win.solution.time };
            assert_eq!(
                host.screen.lab.bench().outcome(),
                Some(won),
                "{:?}",
                host.screen.lab.remark()
            );

            let mut other = open(elsewhere.path(), HALL, tile_lab::compare::other(ruleset));
            other.screen.lab.import(&file);
            other.screen.says(&format!("it is for the {ruleset} rules"));
        }
        fs::write(folder.path().join("bad.txt"), "r-r-r-r-q").unwrap();
        host.screen.lab.import(&folder.path().join("bad.txt"));
        host.screen.says("bad.txt: character 9");
        assert_eq!(host.screen.lab.bench().solution(), win.solution);
    }
}

#[test]
fn a_search_lists_the_starts_that_win_and_a_click_takes_one() {
    let folder = tempfile::tempdir().unwrap();
    // The first random force floor must push south.
    let mut host = open(folder.path(), "legend: ? = random force floor\nmap:\n@?~\n#E#", Lynx);
    host.click("Route");
    host.write("R__");
    assert!(matches!(host.screen.lab.bench().outcome(), Some(Outcome::Lost(_))));
    host.click("Search");
    while host.screen.lab.remark().is_none() {
        host.settle();
    }
    host.screen.says("wins from 8 of 32 starts");
    host.click("Win 1");
    assert!(matches!(host.screen.lab.bench().outcome(), Some(Outcome::Won { .. })));
}
