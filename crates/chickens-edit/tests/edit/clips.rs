//! Selecting, moving, copying and pasting.

use chickens_edit::{Kind, Modifiers, Refusal};
use chickens_sim::{Direction, Pos, Size, Transform};

use crate::support::{Hand, editing};

#[test]
fn a_paste_overwrites_even_with_its_gaps_unless_shift_is_held() {
    for (modifiers, left) in [(Modifiers::NONE, 1), (Modifiers::SHIFT, 2)] {
        let mut editor = editing(":@\nat 0,0 = exit e\nat 6,5 = dead-end e");
        editor.mark((0, 0), (2, 0));
        let clip = editor.cut().unwrap().clone();
        editor.stamp(clip);
        editor.drag_with(modifiers, &[(5, 5)]);
        assert_eq!(Kind::of(editor.block((4, 5))), Kind::Exit);
        assert_eq!(editor.document().grid().blocks().len(), left);
    }
}

#[test]
fn pasted_twins_get_a_number_of_their_own() {
    let mut editor = editing(":w-+-w\nw = warp 4");
    editor.mark((0, 0), (2, 0));
    let clip = editor.copy().unwrap().clone();
    editor.stamp(clip);
    editor.drag(&[(1, 1)]);
    editor.shows(":w-+-w\n:\n:u-+-u\nw = warp 4\nu = warp 5");
}

#[test]
fn a_selection_of_any_shape_moves_as_one_step_and_spares_what_it_passes_over() {
    let start = ":x-x . . L-x\n:\n:x-x\nat 4,0 = dead-end e";
    let mut editor = editing(start);
    editor.mark((0, 0), (1, 0));
    editor.drag_with(Modifiers::SHIFT, &[(0, 1)]);
    editor.drag(&[(0, 0), (4, 0), (7, 3)]);
    editor.nudge(Direction::South);
    let squares: Vec<_> =
        editor.document().grid().blocks().map(|(Pos { x, y }, _)| (x, y)).collect();
    assert_eq!(squares, [(4, 0), (5, 0), (1, 1), (7, 4), (8, 4), (7, 5)]);
    assert_eq!([editor.undo(), editor.undo()], [Some("Move"); 2]);
    editor.shows(start);
}

#[test]
fn a_turn_that_does_not_fit_is_refused_and_changes_nothing() {
    let mut editor = editing(":x-+-x");
    editor.select_all();
    editor.transform(Transform::TurnClockwise);
    assert_eq!(editor.take_refusal(), Some(Refusal::DoesNotFit(Size::new(13, 20).unwrap())));
    assert!(!editor.document().is_modified());

    editor.mark((0, 0), (2, 0));
    editor.transform(Transform::TurnClockwise);
    editor.shows(":x\n:|\n:+\n:|\n:x");
}
