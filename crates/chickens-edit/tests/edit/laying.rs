//! Dragging pipes out.

use chickens_edit::{Kind, Modifiers, Refusal, Tool};
use chickens_sim::{Block, Corner, Diagonal, Direction, PipeColour, Pos};
use glam::Vec2;

use crate::support::{Hand, blank, centre, editing};

#[test]
fn a_drag_lays_curves_in_eight_directions_and_closes_a_loop_in_one_step() {
    let mut editor = blank();
    editor.drag(&[(1, 0), (2, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 2), (0, 1), (1, 0)]);
    editor.shows(":. +-+ .\n: /   \\\n:+ . . +\n:|     |\n:+ . . +\n: \\   /\n:. +-+ .");
    assert_eq!(editor.document().sheet().survey().open_end_count(), 0);
    assert_eq!(editor.undo(), Some("Lay pipe"));
    editor.shows("");
    assert_eq!(editor.undo(), None);
}

#[test]
fn a_wobbly_diagonal_does_not_catch_the_squares_beside_it() {
    let mut editor = blank();
    editor.press(centre((1, 1)), Modifiers::NONE);
    for step in 0..=40u8 {
        let along = 1.0 + f32::from(step) / 10.0;
        editor.move_to(Vec2::new(along + 0.15, along - 0.15));
    }
    editor.release(centre((5, 5)));
    let squares: Vec<_> = editor.document().grid().blocks().map(|(pos, _)| pos).collect();
    assert_eq!(squares, [1, 2, 3, 4, 5].map(|n| Pos::new(n, n)));
}

#[test]
fn going_back_takes_the_pipe_up_and_backing_out_takes_all_of_it() {
    let (mut editor, mut short) = (blank(), blank());
    editor.drag(&[(1, 1), (5, 1), (5, 4), (5, 1), (3, 1)]);
    short.drag(&[(1, 1), (3, 1)]);
    assert_eq!(editor.document().grid(), short.document().grid());

    editor.press(centre((2, 1)), Modifiers::NONE);
    editor.move_to(centre((2, 6)));
    assert!(editor.back_out());
    editor.release(centre((2, 6)));
    assert_eq!(editor.document().grid(), short.document().grid());
}

#[test]
fn no_pipe_leads_off_the_level_however_far_the_pointer_goes() {
    let mut editor = blank();
    editor.press(centre((0, 0)), Modifiers::NONE);
    editor.release(Vec2::new(500.0, -40.0));
    let grid = editor.document().grid();
    assert_eq!(grid.blocks().len(), 20);
    for (pos, block) in grid.blocks() {
        assert!(
            block
                .exits()
                .iter()
                .all(|it| pos.neighbour(it).is_some_and(|it| grid.size().contains(it)))
        );
    }
}

#[test]
fn a_pipe_crosses_over_another_but_under_one_that_holds_something() {
    let mut editor = editing(
        ":. x x .\n:\n:x-+-*-x\n:\n:. x x .\nat 1,0 = dead-end s\nat 2,0 = dead-end s\nat 1,2 = dead-end n\nat 2,2 = dead-end n",
    );
    editor.drag(&[(1, 0), (1, 2)]);
    editor.drag(&[(2, 0), (2, 2)]);
    editor.shows(":. x x .\n:  | |\n:x-|-b-x\n:  | |\n:. x x .\nb = bomb w-e over pipe n-s");
}

#[test]
fn the_later_diagonal_is_on_top_until_the_corner_is_swapped() {
    let corner = Corner { south_east_of: Pos::new(2, 2) };
    let (falling, rising) = ([(1, 1), (4, 4)], [(1, 4), (4, 1)]);
    for (first, second, on_top) in
        [(falling, rising, Diagonal::Rising), (rising, falling, Diagonal::Falling)]
    {
        let mut editor = blank();
        editor.drag(&first);
        editor.drag(&second);
        assert_eq!(editor.document().grid().on_top(corner), on_top);
        editor.inspect(Vec2::new(2.6, 2.45));
        assert_eq!(editor.document().grid().on_top(corner), on_top.other());
    }
}

#[test]
fn a_branch_makes_an_interchange_of_a_straight_pipe_and_a_splitter_where_none_fits() {
    let mut editor = blank();
    editor.drag(&[(1, 3), (5, 3), (5, 7)]);
    editor.drag(&[(3, 3), (3, 5)]);
    let Block::Interchange(interchange) = editor.block((3, 3)) else { panic!("no interchange") };
    assert_eq!(
        (interchange.stem, Kind::of(editor.block((3, 3)))),
        (Direction::South, Kind::Switch)
    );

    editor.drag(&[(7, 5), (5, 3)]);
    assert_eq!(Kind::of(editor.block((5, 3))), Kind::Splitter);
    editor.drag(&[(5, 1), (5, 3)]);
    assert_eq!(editor.block((5, 3)).exits().len(), 4);

    editor.drag(&[(3, 1), (3, 3)]);
    assert_eq!(editor.take_refusal(), Some(Refusal::NoSpareExit(Kind::Switch)));
}

#[test]
fn blocks_turn_their_loose_ends_to_a_pipe_that_is_dragged_to_them() {
    let mut editor = blank();
    for (kind, at) in [(Kind::Coop, (0, 0)), (Kind::Nest, (1, 1)), (Kind::Exit, (1, 2))] {
        editor.put(kind, at);
    }
    editor.set_tool(Tool::Pipe);
    editor.drag(&[(0, 0), (1, 1), (1, 2)]);
    editor.shows(":S .\n: \\\n:. L\n:  |\n:. E\nS = supply stock 5");
    assert!(editor.document().sheet().is_complete());
}

#[test]
fn paint_runs_as_far_as_the_next_block_and_leaves_what_it_crosses() {
    let map = |run: char| {
        format!(
            ":. . x . . .\n:    |\n:x-{run}-c-{run}-L-+-x\n:    |\n:. . x . . .\nc = pipe n-s colour 0 over pipe w-e colour {run}"
        )
    };
    let mut editor = editing(&map('0'));
    editor.set_tool(Tool::Paint);
    editor.set_colour(PipeColour::new(3).unwrap());
    editor.drag(&[(1, 1)]);
    editor.shows(&map('3'));
}
