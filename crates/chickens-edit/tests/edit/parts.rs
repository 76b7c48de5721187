//! Building with the logic parts.

use chickens_edit::{Clip, Document};
use chickens_logic::{Bit, Instruments, Part, settle};
use chickens_sim::{Game, Group, Level, Pos, Transform};
use core_sim::{Seed, Simulation};

use crate::support::{Hand, draft, editing};

fn part(title: &str) -> Part {
    Part::all().into_iter().find(|part| part.draft().title.as_str() == title).unwrap()
}

fn clip(title: &str) -> Clip {
    part(title).draft().clone().into()
}

#[test]
fn parts_that_are_pasted_end_to_end_work_as_one_circuit() {
    let mut document = Document::from(Group::from(draft("goal sandbox\nsize 30x13\nlimit 1")));
    let flipped = |title| clip(title).transformed(Transform::MirrorTopBottom);
    // The NOT is upside down, so its output is a row above its input.
    for (clip, x, y) in [
        (clip("Input switch"), 0, 2),
        (clip("Input switch"), 0, 5),
        (clip("XOR"), 4, 0),
        (flipped("NOT"), 12, 6),
        (clip("Lamp"), 18, 7),
    ] {
        document.paste(&clip, Pos::new(x, y), true).unwrap();
    }
    assert_eq!(document.sheet().survey().open_end_count(), 0);

    let level = Level::new(document.sheet().draft().clone()).unwrap();
    let (instruments, mut game) = (Instruments::of(&level), Game::start(&level, Seed::new(1)));
    let (_, lamp) = instruments.probe("lamp").unwrap().bits().next().unwrap();
    for values in [[0, 0], [0, 1], [1, 1], [1, 0]] {
        let inputs = instruments.inputs().iter().zip(values);
        let input = inputs.flat_map(|(input, value)| input.set(&game, value)).collect();
        game.step(&input, &mut ());
        settle(&mut game, &instruments).unwrap();
        assert_eq!(lamp.read(&game), values[0] == values[1], "{values:?}");
    }
}

#[test]
fn a_part_raises_a_limit_that_the_author_has_set_until_it_is_undone() {
    let needed = part("Latch").draft().object_limit.unwrap();
    for (text, before, after) in [("limit 10", Some(10), Some(10 + needed)), ("", None, None)] {
        let mut editor = editing(text);
        editor.stamp(clip("Latch"));
        editor.drag(&[(9, 6)]);
        assert_eq!(editor.document().sheet().draft().object_limit, after);
        editor.undo();
        assert_eq!(editor.document().sheet().draft().object_limit, before);
    }
}
