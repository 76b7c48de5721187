//! What the split screen marks.

use crate::run::{Demonstration, LEVELS};

fn marks(title: &str) -> Vec<String> {
    Demonstration::of(title).duet().unwrap().differences().iter().map(ToString::to_string).collect()
}

#[test]
fn a_mark_says_what_happens_where_and_under_which_rules() {
    for (title, mark) in [
        ("Boost", "Chip comes to 16,15, only under MS"),
        ("Finders Keepers", "Chip was hit at 18,13, only under MS"),
        ("Slide Delay", "A ball comes to 19,17, 5 ticks sooner under MS"),
        ("About Turn", "A tank comes to 15,13, only under Lynx"),
        ("Jack in the Box", "The cell at 16,15 turns to dirt, only under Lynx"),
    ] {
        assert_eq!(marks(title), [mark]);
    }
}

#[test]
fn all_are_marked_but_those_that_differ_within_a_step_or_a_slide_or_only_in_pedantic_mode() {
    let titles = LEVELS.iter().map(|level| &*level.title);
    let unmarked: Vec<_> = titles.filter(|title| marks(title).is_empty()).collect();
    assert_eq!(
        unmarked.join(", "),
        "Four Frames, Second Try, Pecking Order, Express Delivery, Slow Coach, Roundabout, \
         Fresh Off the Press, Quiet Waters, Dud Button, Full House, Crossed Wires, Thin Excuse, \
         Museum Pieces"
    );
}
