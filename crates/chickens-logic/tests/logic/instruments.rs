use std::fmt::Write;

use chickens_logic::{Bit, Detail, Instruments, settle};
use chickens_sim::{Game, Level, Pos, Rect, Transform};
use core_sim::{Seed, Simulation};

use crate::support::{WIRE, draft, start};

/// The names and greatest values of the numbers that probes with these labels make.
fn numbers(labels: &[&str]) -> Vec<(String, u64)> {
    let mut text = format!("size {}x1\n", labels.len());
    for (x, label) in labels.iter().enumerate() {
        writeln!(text, "at {x},0 = pipe n-s probe \"{label}\"").unwrap();
    }
    let (instruments, _) = start(&text);
    instruments.probes().iter().map(|number| (number.name().to_owned(), number.max())).collect()
}

#[test]
fn labels_group_into_numbers_in_the_order_of_their_names() {
    for (labels, expected) in [
        (&["sum[1]", "sum[0]", "carry"][..], &[("carry", 1), ("sum", 3)][..]),
        (&["q0", "q_1", "q 2"], &[("q", 7)]),
        (&["a[4]", "a[1]", "a[2]"], &[("a", 0b1011)]),
        (&["x1", "y[3]", "7", "8"], &[("7", 1), ("8", 1), ("x1", 1), ("y[3]", 1)]),
        (&["r10[0]", "r10[1]", "R2[0]", "R2[1]"], &[("R2", 3), ("r10", 3)]),
        (&["q0", "q1", "q0", "q1", "q"], &[("q", 3), ("q", 3), ("q", 1)]),
        (&["m0", "m63", "m64", "m65"], &[("m[63:0]", 1 << 63 | 1), ("m[65:64]", 3)]),
        (&["a[x]", "a[]", "a99999999999"], &[("a99999999999", 1), ("a[]", 1), ("a[x]", 1)]),
    ] {
        let found = numbers(labels);
        let found: Vec<_> = found.iter().map(|(name, max)| (name.as_str(), *max)).collect();
        assert_eq!(found, expected);
    }
}

#[test]
fn an_input_reads_1_while_it_feeds_its_wire_however_it_is_turned() {
    let mut draft = draft(WIRE);
    let turns = [Transform::TurnClockwise; 4];
    for transform in turns.into_iter().chain([Transform::MirrorLeftRight]).chain(turns) {
        draft.grid = draft.grid.transformed(transform);
        let level = Level::new(draft.clone()).unwrap();
        let (instruments, mut game) = (Instruments::of(&level), Game::start(&level, Seed::new(1)));
        let (input, probe) = (&instruments.inputs()[0], &instruments.probes()[0]);
        for value in [0, 1, 1, 0] {
            game.step(&input.set(&game, value).collect(), &mut ());
            settle(&mut game, &instruments).unwrap();
            assert_eq!((input.read(&game), probe.read(&game)), (value, value));
        }
    }
}

#[test]
fn without_one_dead_end_an_input_reads_1_at_its_first_end() {
    let (instruments, game) = start(
        "at 1,1 = switch to n stem e label a0
        at 3,1 = switch to sw stem e label a1
        at 5,1 = switch to e stem s label a2
        at 7,1 = switch to se stem s label a3
        at 9,1 = switch to e stem s
        at 11,1 = toggle to e stem s label a4",
    );
    let [input] = instruments.inputs() else { panic!("{instruments:?}") };
    assert_eq!((input.read(&game), input.max(), input.at()), (0b1101, 15, Pos::new(5, 1)));
    assert_eq!(input.bits().next().unwrap().1.label().as_str(), "a0");
}

#[test]
fn another_player_s_input_is_set_in_their_name() {
    let (instruments, mut game) = start("players 2\nat 1,1 = switch to w stem n for duck label a");
    let input = instruments.input("a").unwrap();
    game.step(&input.set(&game, 1).collect(), &mut ());
    assert_eq!(input.read(&game), 1);
}

#[test]
fn captions_are_those_in_view_by_number_or_by_bit() {
    let (instruments, game) = start(
        "at 1,1 = switch to w stem s label a0
        at 3,1 = switch to e stem s label a1
        at 5,1 = pipe n-s probe out",
    );
    let captions = |rect, detail| -> Vec<_> {
        instruments
            .captions(&game, rect, detail)
            .map(|it| (it.text, it.value, it.is_input))
            .collect()
    };
    assert_eq!(captions(Rect::ALL, Detail::Numbers), [("out", 0, false), ("a", 2, true)]);
    let left = Rect::new(Pos::new(0, 0), 5, 5);
    assert_eq!(captions(left, Detail::Bits), [("a0", 0, true), ("a1", 1, true)]);
}
