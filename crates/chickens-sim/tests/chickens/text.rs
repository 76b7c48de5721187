//! The text format.

use chickens_sim::{Block, Draft, Group, Level, Pos, Size};
use proptest::{collection::vec, prelude::*};

use crate::{
    fixtures::TOUR,
    generate::Dice,
    support::{Run, draft},
};

const MANUAL: &str = include_str!("../../../../docs/chickens-levels.md");

#[test]
fn every_example_in_the_manual_is_a_complete_group() {
    let examples =
        MANUAL.split("```chickens").skip(1).map(|rest| rest.split("```").next().unwrap());
    let groups: Vec<Group> = examples.map(|text| text.parse().unwrap()).collect();
    assert_eq!(groups.len(), 5);
    for group in groups {
        assert_eq!(group.faults(), []);
        assert_eq!(group.to_string().parse(), Ok(group));
    }
}

#[test]
fn the_writer_draws_a_level_as_a_person_would() {
    let text = r#"chickens 1

level "Neat"
size 6x3
target 2
time 120

:s-3---+ +-x
:       X
:x-S-R-+ +-E
:  |
:. D . . . .

S = switch to e
s = supply stock 3
"#;
    assert_eq!(text.parse::<Draft>().unwrap().to_string(), text);
}

#[test]
fn a_colour_runs_along_the_pipe_to_the_next_block_or_a_nearer_colour() {
    let grid = draft(":x---2-*-----5-L---x").grid;
    let colour = |x| match grid.get(Pos::new(x, 0)) {
        Some(Block::Pipes(layers)) => Some(layers[0].colour.number()),
        _ => None,
    };
    assert_eq!((1..9).filter_map(colour).collect::<Vec<_>>(), [2, 2, 2, 2, 5, 5, 0]);
}

#[test]
fn texts_as_people_save_and_type_them_read_the_same() {
    let each_line =
        |change: &dyn Fn(&str) -> String| TOUR.lines().map(change).collect::<Vec<_>>().join("\n");
    let words = |change: &dyn Fn(&str) -> String| {
        each_line(&|line| {
            if line.starts_with([':', '#']) || line.contains('"') {
                line.into()
            } else {
                change(line)
            }
        })
    };
    let expected: Draft = TOUR.parse().unwrap();
    for text in [
        format!("\u{feff}{TOUR}"),
        format!("\n  # A heading\n\n{TOUR}"),
        TOUR.replace('\n', "\r\n"),
        TOUR.replace('\n', "\r"),
        TOUR.replace('\n', "\n\n"),
        TOUR.trim_end().into(),
        each_line(&|line| format!("\t  {line} \t\u{a0}")),
        each_line(&|line| format!("{line} # a comment")),
        each_line(&|line| line.replace(":          |", ":\t   |")),
        words(&|line| line.replace(' ', " \t ")),
        words(&|line| {
            if line.contains(" = ") {
                line.replace(" = ", "=")
            } else {
                line.replacen(' ', ": ", 1)
            }
        }),
        words(&|line| match line.split_once('=') {
            Some((symbol, description)) => format!("{symbol}={}", description.to_uppercase()),
            None => line.to_uppercase(),
        }),
        TOUR.replace("colour", "color").replace("12x8", "12 x 8").replace("to w", "to west"),
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn errors_give_the_line_the_column_and_the_cause() {
    for (text, expected) in [
        ("targte 3", "3, column 1: expected one of `group`, "),
        ("target three", "3, column 8: expected a number of fowl, but found `three`"),
        ("target 3 4", "3, column 10: expected the end of the line, but found `4`"),
        ("time 1\n  TIME 2", "4, column 3: `time` is given twice"),
        ("time 1:5", "3, column 8: expected the end of the line"),
        ("size 2000x3", "3, column 6: expected a size from `1x1` to `1024x1024`"),
        (
            "colour 3 #ff8800",
            "3, column 10: expected six hex digits with no `#`, but the line ends",
        ),
        ("hint \"open", "3, column 6: this quote is not closed"),
        ("hint a\u{1b}[2J", "3, column 6: text cannot hold the control character '\\u{1b}'"),
        (
            "goal \u{1b}[2J",
            "3, column 6: expected one of `target`, `race`, `most-home`, `last-left`, `sandbox`, but found `\\u{1b}[2J`",
        ),
        ("author Me", "3, column 1: `author` comes before the first `level`"),
        ("level", "3, column 1: this is a second level"),
        (":x-é", "3, column 4: at 1,0: `é` is not in the legend"),
        (": x-x", "3, column 3: `x` is between two squares"),
        (":x-x -", "3, column 6: at 2,0: no pipe is drawn to this square"),
        (":x-x .-.", "3, column 7: this `-` joins nothing"),
        (":x-+", "3, column 4: at 1,0: a pipe has two ends, but only its w end is drawn"),
        (":x-+-x\n:  |", "3, column 4: at 1,0: three pipes are drawn"),
        (":x-E-x", "3, column 4: at 1,0: this `exit` needs one exit, but has e-w"),
        (":x-@", "3, column 4: at 1,0: `@` needs a line that starts `at 1,0`"),
        ("size 1x1\n:x-x", "4, column 4: at 1,0: 1,0 is outside the level, which is 1x1"),
        (
            ":x-s-x\n:  |\ns = switch to s",
            "3, column 4: at 1,0: `to s` makes n-s the straight pipe, which leaves e-w for the stem",
        ),
        (
            ":x-a-x\na = dead-end w",
            "3, column 4: at 1,0: this `dead-end` has no e exit, but one is drawn",
        ),
        ("s = switch", "3, column 11: `switch` needs `to DIRECTION`"),
        ("s = lay red blue", "3, column 13: expected `EXITS` for this `lay`, but found `blue`"),
        ("s = lay over pipe", "3, column 9: only pipes can share a block"),
        ("s = supply stock 1 every 0", "3, column 26: expected a number of ticks, at least 1"),
        ("s = lay\ns = lay", "4, column 1: this symbol is in the legend twice"),
        ("+ = lay", "3, column 1: `+` has a fixed meaning"),
        (
            "at 1,1 = pipe n-s over bomb w-e",
            "3, column 4: a pipe with something in it must be the top layer",
        ),
        ("at 1,1 = lay n-s\nat 1,1 = lay n-s", "4, column 4: 1,1 is described twice"),
    ] {
        let error = format!("chickens 1\nlevel\n{text}").parse::<Draft>().unwrap_err().to_string();
        assert!(error.starts_with(&format!("line {expected}")), "{text:?} gave {error}");
    }
    for (text, expected) in [
        ("", "line 1, column 1: not a Chickens level"),
        ("<!DOCTYPE html>", "line 1, column 1: not a Chickens level"),
        ("chickens 2", "line 1, column 10: this text is of version 2"),
        ("chickens 1", "line 1, column 1: there is no `level` line"),
        ("chickens 1\n:x-x", "line 2, column 1: a map comes after a `level` line"),
    ] {
        let error = text.parse::<Draft>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text:?} gave {error}");
    }
}

#[test]
fn limits_are_met_exactly() {
    let read = |body: String| {
        format!("chickens 1\nlevel\n{body}").parse::<Group>().map_err(|error| error.cause)
    };
    let row = |pipes: usize| format!(":x-{}x", "--".repeat(pipes));
    assert_eq!(read(row(1022)).unwrap().levels[0].grid.size(), Size::new(1024, 13).unwrap());
    assert_eq!(read(row(1023)).unwrap_err(), "the map is over 1024 squares wide");
    assert!(read(":\n".repeat(2048)).is_ok());
    assert_eq!(read(":\n".repeat(2049)).unwrap_err(), "the map is over 1024 squares high");
    assert_eq!(read("level\nsize 1024x1024\n".repeat(999)).unwrap().levels.len(), 1000);
    assert_eq!(read("level\n".repeat(1000)).unwrap_err(), "a group has at most 1000 levels");
    assert!(read(format!("hint {}", "é".repeat(1000))).is_ok());
    assert!(read(format!("hint {}", "é".repeat(1001))).unwrap_err().contains("1000 characters"));
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn any_group_reads_back_as_it_was_written(numbers in vec(any::<u64>(), 0..3)) {
        let mut group = Group::default();
        group.levels = numbers.iter().map(|&number| Dice::new(number).any_draft()).collect();
        if let Some(first) = group.levels.first() {
            prop_assert_eq!(&first.to_string().parse::<Draft>().unwrap(), first);
            (group.title, group.author) = (first.title.clone(), first.password.parse().unwrap());
        }
        prop_assert_eq!(group.to_string().parse(), Ok(group));
    }

    #[test]
    fn the_parser_never_panics_on_any_text(body in "(\\PC|[\n\r\t:=#\"\\\\ ]){0,80}") {
        for heading in ["", "chickens 1\n", "chickens 1\nlevel\n", "chickens 1\nlevel\n:"] {
            check(&format!("{heading}{body}"));
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(3000))]

    #[test]
    fn the_parser_never_panics_on_a_damaged_level(
        edits in vec((any::<usize>(), 0..4_usize, "[-+|/\\\\X%@ \n\t\"=:#0-9a-zé]{0,2}|65535|4294967295"), 1..4),
    ) {
        let mut text: Vec<char> = TOUR.chars().collect();
        for (place, cut, insert) in edits {
            let place = place % (text.len() - cut);
            text.splice(place..place + cut, insert.chars());
        }
        check(&String::from_iter(text));
    }
}

/// A text is refused with a printable message, or is a group that can be written and played.
fn check(text: &str) {
    match text.parse::<Group>() {
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        Ok(group) => {
            assert_eq!(group.to_string().parse().as_ref(), Ok(&group));
            for level in group.levels.into_iter().filter_map(|draft| Level::debug(draft).ok()) {
                Run::new(&level, 0).through(200);
            }
        }
    }
}
