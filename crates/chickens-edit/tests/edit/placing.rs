//! Putting blocks down, and their layers.

use chickens_edit::{Kind, Modifiers, Preview, Refusal, Tool};
use chickens_sim::{Block, Direction, Pos};
use glam::Vec2;

use crate::support::{Hand, blank, centre, editing};

const CROSSING: &str = ":. x .\n:  |\n:x-c-x\n:  |\n:. x .\nc = ";

#[test]
fn every_kind_can_be_put_in_a_corner_and_is_what_the_preview_showed() {
    for kind in Kind::all() {
        let mut editor = blank();
        let at = if matches!(kind, Kind::Switch | Kind::Fixed | Kind::Toggle | Kind::Relay) {
            (4, 0)
        } else {
            (0, 0)
        };
        editor.choose_kind(kind);
        editor.move_to(centre(at));
        let preview = editor.preview(Modifiers::NONE);
        editor.drag(&[at]);
        let (pos, block) = (Pos::new(at.0, at.1), editor.block(at));
        assert_eq!(preview, Some(Preview::Block(pos, block.clone())));
        assert_eq!((Kind::of(block), block.flaw()), (kind, None));
        assert!(block.exits().iter().all(|exit| pos.neighbour(exit).is_some()), "{block:?}");
    }
}

#[test]
fn an_interchange_is_refused_in_a_corner_where_no_straight_pipe_fits() {
    let mut editor = blank();
    editor.put(Kind::Switch, (0, 0));
    assert_eq!(editor.take_refusal(), Some(Refusal::OffTheEdge));
    assert!(!editor.document().is_modified());
}

#[test]
fn a_block_takes_the_shape_of_the_pipe_that_it_replaces_unless_shift_is_held() {
    let mut editor = editing(":x . .\n: \\\n:. + .\n:  |\n:. +-x");
    editor.put(Kind::Incubator, (1, 1));
    editor.put(Kind::Bomb, (1, 2));
    editor.shows(":x . .\n: \\\n:. R .\n:  |\n:. *-x");
    editor.choose_kind(Kind::Nest);
    editor.drag_with(Modifiers::SHIFT, &[(1, 1)]);
    assert_eq!(editor.block((1, 1)), &Kind::Nest.sample());
}

#[test]
fn painting_an_interchange_or_an_arrow_again_changes_its_state() {
    let map = |to: &str, arrow: char| format!(":x-s-{arrow}-x\n:  |\n:. x\ns = switch to {to}");
    let mut editor = editing(&map("w", '>'));
    editor.put(Kind::Switch, (1, 0));
    editor.put(Kind::OneWay, (2, 0));
    editor.shows(&map("e", '<'));
    editor.toggle(centre((1, 0)));
    editor.shows(&map("w", '<'));
}

#[test]
fn warps_are_twinned_as_they_are_put_down() {
    let mut editor = blank();
    let pairs = [1, 3, 5, 7, 9].map(|x| {
        editor.put(Kind::Warp, (x, 2));
        let Block::Warp { pair, .. } = *editor.block((x, 2)) else { panic!("no warp") };
        pair
    });
    assert_eq!(pairs, [1, 1, 2, 2, 3]);
}

#[test]
fn layers_are_restacked_and_erased_within_the_rules() {
    let pos = Pos::new(1, 1);
    let mut editor = editing(&format!("{CROSSING}pipe n-s over pipe w-e"));
    assert!(editor.edit("Restack", |document| document.move_layer(pos, 0, 1)));
    editor.shows(&format!("{CROSSING}pipe w-e over pipe n-s"));

    editor.put(Kind::Feed, (1, 1));
    assert!(!editor.edit("Restack", |document| document.move_layer(pos, 1, 0)));
    assert_eq!(editor.take_refusal(), Some(Refusal::BuriedItem));
    editor.choose_kind(Kind::Pipe);
    editor.drag_with(Modifiers::SHIFT, &[(1, 1)]);
    assert_eq!(editor.take_refusal(), Some(Refusal::SharedExit(Direction::East)));
    editor.shows(&format!("{CROSSING}feed w-e over pipe n-s"));

    editor.set_tool(Tool::Erase);
    editor.press(Vec2::new(1.0, 0.7), Modifiers::SHIFT);
    editor.release(Vec2::new(1.0, 0.7));
    assert_eq!(editor.block((1, 1)), &Kind::Feed.sample());
    editor.drag(&[(1, 0), (1, 2)]);
    assert_eq!(editor.document().grid().blocks().len(), 2);
    editor.inspect(centre((0, 0)));
    assert_eq!(editor.tool(), Tool::Block);
}

#[test]
fn the_pipette_takes_a_block_with_its_settings() {
    let mut editor = editing(":S-E\nS = supply stock 9 blue every 7");
    editor.set_tool(Tool::Pipette);
    editor.drag(&[(0, 0)]);
    editor.drag(&[(4, 4)]);
    assert_eq!(editor.block((4, 4)), editor.block((0, 0)));
    assert_eq!(editor.take_used_brush().as_ref(), Some(editor.block((0, 0))));
}

#[test]
fn new_settings_of_the_kind_in_hand_hold_for_the_next_and_a_fowl_can_be_given_a_way() {
    let mut editor = blank();
    editor.drag(&[(1, 1), (8, 1)]);
    editor.put(Kind::Fowl, (3, 1));
    let undecided = editor.block((3, 1)).clone();
    editor.toggle(centre((3, 1)));
    let decided = editor.block((3, 1)).clone();
    assert_ne!(decided, undecided);

    editor.follow_suit(&Kind::Coop.sample());
    assert_eq!(editor.brush(), &Kind::Fowl.sample());
    editor.follow_suit(&decided);
    editor.drag(&[(5, 1)]);
    assert_eq!(editor.block((5, 1)), &decided);
}
