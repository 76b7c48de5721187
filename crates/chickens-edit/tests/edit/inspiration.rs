//! The question mark, scatter and shuffled layers.

use std::{collections::HashSet, time::Duration};

use chickens_edit::{Kind, Refusal, Tool};

use crate::support::{Hand, blank, editing};

const FRAME: Duration = Duration::from_millis(20);

#[test]
fn the_question_mark_comes_up_with_every_kind_and_never_a_flawed_block() {
    let mut editor = blank();
    editor.set_tool(Tool::Question);
    let kinds = (0..400).map(|_| {
        editor.drag(&[(3, 3)]);
        assert_eq!(editor.block((3, 3)).flaw(), None);
        Kind::of(editor.block((3, 3)))
    });
    assert_eq!(kinds.collect::<HashSet<_>>(), Kind::all().collect());
}

#[test]
fn scatter_gathers_pace_while_it_is_held_and_is_one_step() {
    let mut editor = blank();
    let counts = [1, 50, 50].map(|frames| {
        (0..frames).for_each(|_| editor.scatter(FRAME));
        editor.document().grid().blocks().len()
    });
    assert!(counts[0] == 1 && counts[1] < 6 && counts[2] > 4 * counts[1], "{counts:?}");
    editor.stop_scattering();
    assert_eq!(editor.undo(), Some("Scatter"));
    editor.shows("");
}

#[test]
fn scatter_keeps_to_the_empty_squares_of_the_selection_until_they_are_full() {
    let mut editor = editing(":\n:\n:. x-x");
    editor.mark((1, 1), (3, 3));
    editor.choose_kind(Kind::Nest);
    (0..200).for_each(|_| editor.scatter(FRAME));
    let survey = editor.document().sheet().survey();
    assert_eq!([Kind::Nest, Kind::DeadEnd].map(|kind| survey.count_of(kind)), [7, 2]);
    assert_eq!(editor.take_refusal(), Some(Refusal::NoRoom));

    editor.scatter_limits().only_empty = false;
    (0..50).for_each(|_| editor.scatter(FRAME));
    assert_eq!(editor.document().sheet().survey().count_of(Kind::Nest), 9);
}

#[test]
fn shuffling_reaches_every_order_that_keeps_the_bomb_on_top() {
    let mut editor = editing("at 1,1 = bomb n-s over pipe w-e over pipe nw-se over pipe ne-sw");
    let orders = (0..60).map(|_| {
        editor.shuffle_layers();
        assert_eq!(Kind::of(editor.block((1, 1))), Kind::Bomb);
        editor.block((1, 1)).clone()
    });
    assert_eq!(orders.collect::<HashSet<_>>().len(), 6);
}
