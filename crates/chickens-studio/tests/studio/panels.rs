//! The board, the palette and the forms.

use chickens_edit::{Kind, Tool};
use chickens_sim::{Block, Direction, Draft, Goal, Size};
use chickens_studio::Request;
use egui::{Key, Modifiers, Pos2, Rect, vec2};
use tempfile::tempdir;

use crate::support::{CTRL, HOME, Host, PLAIN};

/// One of each kind of block, with settings at the ends of their ranges.
const MENAGERIE: &str = "chickens 1\nlevel\nplayers 3\nteam duck+goose\ntarget 0\ntime 0\nlimit 0
seed 18446744073709551615\nflyby 1,1 \"Look\"
at 0,1 = supply e stock 0 geese red every 4000000000\nat 1,1 = egg-supply w
at 2,1 = exit n for duck+goose\nat 3,1 = warp 0 n\nat 4,1 = relay to e stem n sense sw-se label \"x\"
at 5,1 = switch to n stem ne for goose\nat 6,1 = splitter n-e-s-w\nat 7,1 = separator from w fowl e eggs s
at 8,1 = lay n-s blue\nat 9,1 = delay n-e for duck\nat 10,1 = incubator green nw-e\nat 11,1 = dead-end s
at 12,1 = fowl duck to n n-s probe \"p\" sound horn for goose eggs over pipe w-e colour 3
at 13,1 = one-way to e w-e";

fn lines(host: &Host) -> String {
    host.level().to_string()
}

#[test]
fn a_level_is_built_by_following_the_list_of_what_is_left_to_do() {
    let data = tempdir().unwrap();
    let mut host = Host::new(data.path());
    host.drag(&[host.square(2, 2), host.square(6, 6), host.square(9, 6)]);
    host.click("Test");
    host.says("not finished");
    host.click("Debug");
    assert!(matches!(&host.requests[..], [Request::Run(level)] if level.goal() == Goal::Sandbox));

    for (item, (x, y)) in [("Put down a coop", (2, 2)), ("Put down an exit", (9, 6))] {
        host.click(item);
        host.drag(&[host.square(x, y)]);
    }
    host.click("Test");
    assert!(matches!(&host.requests[1], Request::Run(level) if level.target() == Some(1)));
}

#[test]
fn looking_at_every_block_and_panel_changes_nothing() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), MENAGERIE);
    let revision = host.document().revision();
    for x in 0..14 {
        host.inspect(x, 1);
        host.control("Layer 1");
    }
    for tab in ["Level", "Group", "Clips", "Stats"] {
        host.click(tab);
    }
    host.key(PLAIN, Key::F1);
    host.key(PLAIN, Key::Escape);
    assert_eq!((host.document().revision(), host.studio.dialog()), (revision, None));
}

#[test]
fn the_smallest_window_has_room_for_every_control() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    host.inspect(0, 0);
    let names =
        |host: &Host| host.studio.controls().map(|(name, _)| name.to_owned()).collect::<Vec<_>>();
    let usual = names(&host);
    host.window = vec2(800.0, 600.0);
    host.settle();
    assert_eq!(names(&host), usual);
    let window = Rect::from_min_size(Pos2::ZERO, host.window);
    assert!(host.studio.controls().all(|(_, centre)| window.contains(centre)));
    assert!(host.studio.board_geometry().unwrap().1 >= 18);
}

#[test]
fn a_blocks_settings_are_changed_in_its_form_one_step_each() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    host.inspect(0, 0);
    host.fill("Stock", "12");
    host.click("Eggs");
    host.click("Blue");
    host.click("Faces SE");
    let expected: Draft = "chickens 1\nlevel\nat 0,0 = supply se stock 12 blue".parse().unwrap();
    assert_eq!(Some(host.block(0, 0)), expected.grid.blocks().next().map(|(_, block)| block));
    (0..3).for_each(|_| host.key(CTRL, Key::Z));
    assert_eq!(host.level(), &HOME.parse::<Draft>().unwrap());
}

#[test]
fn layers_are_dragged_into_order_and_a_broken_rule_is_explained() {
    let data = tempdir().unwrap();
    let mut host =
        Host::with_level(data.path(), "chickens 1\nlevel\nat 1,1 = pipe n-s over pipe w-e");
    host.inspect(1, 1);
    let swap = |host: &mut Host| host.drag(&[host.control("Layer 1"), host.control("Layer 2")]);
    swap(&mut host);
    let Block::Pipes(layers) = host.block(1, 1) else { panic!("no pipes") };
    assert_eq!(layers.through(Direction::East).unwrap().0, 1);

    host.click("Layer 1");
    host.click("Holds");
    host.click("A bomb");
    let before = lines(&host);
    swap(&mut host);
    host.says("stays on top");
    assert_eq!((lines(&host), Kind::of(host.block(1, 1))), (before, Kind::Bomb));
    host.click("Erase layer");
    assert_eq!(host.block(1, 1).exits().to_string(), "n-s");
}

#[test]
fn typing_is_no_shortcut_and_a_half_typed_size_cuts_nothing_off() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    host.click("Level");
    host.click("Title");
    host.key(PLAIN, Key::E);
    host.write("\tsweet");
    assert_eq!((&*host.level().title, host.studio.editor().tool()), ("Home sweet", Tool::Pipe));
    host.fill("Time", "1:30");
    host.click("Size");
    host.write("1");
    host.write("024");
    host.key(PLAIN, Key::Enter);
    assert_eq!(
        (host.level().seconds, host.level().grid.size()),
        (Some(90), Size::new(1024, 13).unwrap())
    );
    assert!(host.document().sheet().is_complete());
}

#[test]
fn fewer_players_are_refused_with_the_reason() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), MENAGERIE);
    host.click("Group");
    host.click("Players");
    host.click("2 players");
    host.says("flashing blocks of level 1");
    assert_eq!(host.document().players(), 3);
}

#[test]
fn levels_are_added_dragged_into_order_and_scanned() {
    let data = tempdir().unwrap();
    let mut host = Host::with_level(data.path(), HOME);
    host.click("Group");
    host.click("Copy level");
    host.click("Add level");
    host.drag(&[host.control("Level 3"), host.control("Level 1")]);
    host.key(PLAIN, Key::F7);
    host.says("Level 1 is unfinished");
    host.key(CTRL, Key::G);
    assert!(!host.level().title.is_empty() && !host.level().password.is_empty());
}

#[test]
fn recent_blocks_and_favourites_have_keys_and_last_to_the_next_run() {
    let data = tempdir().unwrap();
    let mut host = Host::new(data.path());
    host.click("Nest");
    host.drag(&[host.square(3, 3)]);
    host.click("Incubator");
    host.key(Modifiers::SHIFT, Key::R);
    host.click("Favourite");
    let favourite = host.studio.editor().brush().clone();
    drop(host);

    let mut host = Host::new(data.path());
    host.key(PLAIN, Key::Escape);
    host.key(PLAIN, Key::Num1);
    assert_eq!(Kind::of(host.studio.editor().brush()), Kind::Nest);
    host.key(PLAIN, Key::Num6);
    assert_eq!(host.studio.editor().brush(), &favourite);
}

#[test]
fn a_click_on_scatter_or_a_tap_of_its_key_puts_down_one_block() {
    let data = tempdir().unwrap();
    let mut host = Host::new(data.path());
    host.click("Scatter");
    host.key(PLAIN, Key::S);
    assert_eq!(host.document().grid().blocks().len(), 2);
}
