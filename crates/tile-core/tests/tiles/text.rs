use proptest::{collection::vec, prelude::*};
use testkit::scenario::{at, level, tile};
use tile_core::{
    Cell, Coordinates, Level, Ruleset, Stack, Tile, limits,
    text::{self, Cause, LevelSet},
};

use crate::any;

const HEAD: &str = "chicken-and-chips tiles 1\n";
const FIXTURE: &str = include_str!("../fixtures/tiles-1.txt");
const MANUAL: &str = include_str!("../../../../docs/tile-levels.md");

fn fault(lines: &str) -> String {
    text::parse(&format!("{HEAD}{lines}")).unwrap_err().to_string()
}

fn assert_comes_back(level: Level) {
    let set = LevelSet::new(Ruleset::Ms, vec![level]);
    assert_eq!(text::parse(&set.to_string()), Ok(set));
}

#[test]
fn version_1_still_opens() {
    let set = text::parse(FIXTURE).unwrap();
    let [first, second] = &set.levels[..] else { panic!("two levels") };
    assert_eq!(set.ruleset, Ruleset::Lynx);
    assert_eq!((first.number, first.time_limit, first.chips_needed), (7, 120, 1));
    assert_eq!([&first.title, &first.author], ["Café: #1", "Chicken & Chips"]);
    assert_eq!(first.hint, " Two\nlines, \"quoted\" \\ \x1B");
    assert_eq!([first.password.to_string(), second.password.to_string()], ["PECK", "AAAI"]);
    assert_eq!(first.trap_wires[0].target, at(4, 1).into());
    assert_eq!(first.clone_wires[0].target, Coordinates { x: 40, y: 2 });
    assert_eq!(first.monsters, [at(4, 1).into(), at(9, 9).into()]);
    assert_eq!(first.stack(at(4, 1)), Stack { upper: tile("bug north"), lower: Tile::TRAP });
    assert_eq!(first.upper[at(2, 1)], Tile::BROWN_BUTTON);
    assert_eq!((second.upper[at(1, 0)], second.monsters.len()), (tile("glider west"), 0));
}

#[test]
fn the_examples_in_the_manual_parse() {
    let blocks = MANUAL.split("```text\n").skip(1).map(|rest| rest.split_once("```").unwrap().0);
    let sets: Vec<_> = blocks.map(|block| text::parse(block).unwrap()).collect();
    assert_eq!(sets.iter().map(|set| set.levels.len()).collect::<Vec<_>>(), [1, 2, 1]);
}

#[test]
fn the_manual_names_every_tile_and_standard_symbol() {
    for tile in Tile::all().filter(|tile| tile.actor().is_none()) {
        assert!(MANUAL.contains(&format!("`{tile}`")), "{tile}");
    }
    let mut count = 0;
    for symbol in '!'..='~' {
        let Ok(set) = text::parse(&format!("{HEAD}level: 1\nmap:\n{symbol}\nend")) else {
            continue;
        };
        let row = format!("| `{symbol}` | {} |", set.levels[0].upper[Cell::FIRST]);
        assert!(MANUAL.contains(&row), "{row}");
        count += 1;
    }
    assert_eq!(count, 25);
}

#[test]
fn a_set_is_written_as_a_person_would_write_it() {
    let level = level("title: Hop\ntime: 9\nlegend: 1 = ball east / trap\nmap:\n.@1E..\n#\n...");
    let expected = "chicken-and-chips tiles 1\nruleset: ms\n\nlevel: 1\ntitle: Hop\npassword: AAAB\n\
        time: 9\nlegend: e = ball east / trap\nmap:\n  .@eE\n  #...\nend\n";
    assert_eq!(LevelSet::new(Ruleset::Ms, vec![level]).to_string(), expected);
}

#[test]
fn case_spacing_and_line_ends_make_no_difference() {
    let untidy = "\u{FEFF}\r\n Chicken-And-Chips  TILES 1\r\nLEVEL : 1\r\n\tMonsters: 1, 2  3 ,4\r\nMAP:\r\n @ E \r\nEND";
    assert_eq!(text::parse(untidy).unwrap().levels, [level("monsters: 1,2 3,4\nmap:\n@E")]);
}

#[test]
fn plain_text_is_taken_as_it_stands() {
    assert_eq!(level("title: \"A\\n\" # b\nmap:").title, "\"A\\n\" # b");
}

#[test]
fn monsters_move_in_reading_order_unless_listed() {
    let legend = "legend: o = ball north\nlegend: c = ball north / clone machine\n";
    assert_eq!(
        level(&format!("{legend}map:\n.co\no")).monsters,
        [at(2, 0).into(), at(0, 1).into()]
    );
}

#[test]
fn faults_name_their_line_and_cause() {
    assert_eq!(fault("level: 1\ncolour: red"), "line 3: \"colour\" is not a key that belongs here");
    assert_eq!(
        fault("level: 1\ntime: -1"),
        "line 3: expected a number from 0 to 65535, but found \"-1\""
    );
    assert_eq!(
        fault("level: 1\npassword: ABC"),
        "line 3: expected four characters, but found \"ABC\""
    );
    assert_eq!(fault("legend: x = hen"), "line 2: there is no tile called \"hen\"");
    assert_eq!(
        fault("level: 1\nmap:\n..x"),
        "line 4: the symbol 'x' in column 2 of the map is in no legend"
    );
    assert_eq!(fault("level: 1\nmap:\n@"), "line 2: this level has no map, or no \"end\" after it");
    assert_eq!(fault("ruleset: ms"), "line 2: there are no levels");
    assert!(fault("level: 1\nmap: @E\nend").starts_with("line 3: expected the map's rows"));
    for quoted in ["a", "\"", r#""\x""#, r#""\u{D800}""#, r#""\""#] {
        assert!(
            fault(&format!("level: 1\nquoted hint: {quoted}")).starts_with("line 3: expected text")
        );
    }
    for map in [".".repeat(33), ".\n".repeat(33)] {
        assert!(fault(&format!("level: 1\nmap:\n{map}\nend")).contains("at most 32 rows"));
    }
    let cause = |text: &str| text::parse(text).unwrap_err().cause;
    assert_eq!([cause(""), cause("level: 1")], [Cause::NoSignature, Cause::NoSignature]);
    assert_eq!(cause("chicken-and-chips tiles 2"), Cause::Newer(2));
    let levels = "level: 1\nmonsters: none\nmap:\nend\n".repeat(limits::LEVELS + 1);
    assert_eq!(cause(&format!("{HEAD}{levels}")), Cause::TooManyLevels);
}

#[test]
fn a_wrong_line_costs_only_its_level() {
    let levels = [
        "level: 1\ntitle: Bad\ntime: x\nchips: y\nmap:\n#\nend",
        "legend: x = ice",
        "level: 2\nmap:\nx\nend",
        "level: 3\nmap:\n@",
        "level: 4\nmap:\nend",
        "levl: 5\nmap:\nend",
        "level: six\nmap:\nend",
        "level: 7\nmap:\nend",
        "level: 8",
    ];
    let salvage = text::salvage(&format!("{HEAD}{}", levels.join("\n"))).unwrap();
    assert_eq!(salvage.levels[0].as_ref().unwrap_err().title, "Bad");
    let outcomes = salvage.levels.into_iter().map(|level| {
        level.map(|level| level.number).map_err(|damaged| (damaged.number, damaged.error.line))
    });
    let expected = [
        Err((Some(1), 4)),
        Ok(2),
        Err((Some(3), 14)),
        Ok(4),
        Err((None, 20)),
        Err((None, 23)),
        Ok(7),
        Err((Some(8), 29)),
    ];
    assert_eq!(outcomes.collect::<Vec<_>>(), expected);
}

#[test]
fn a_map_whose_cells_all_differ_comes_back() {
    let mut level = Level::new(0);
    let lowers = Tile::all().skip(1);
    let stacks = lowers.flat_map(|lower| Tile::all().map(move |upper| (upper, lower)));
    for (cell, stack) in Cell::all().zip(stacks) {
        (level.upper[cell], level.lower[cell]) = stack;
    }
    assert_comes_back(level);
}

#[test]
fn a_row_that_spells_end_comes_back() {
    let legend = "legend: 1 = thin wall north\nlegend: 2 = thief\nlegend: 3 = teleport\n\
        legend: 4 = tank north\nlegend: 5 = walker north\nlegend: 6 = dirt\n";
    let level = level(&format!("{legend}map:\n23\n4\nE46"));
    assert!(LevelSet::new(Ruleset::Ms, vec![level.clone()]).to_string().contains("  End.\n"));
    assert_comes_back(level);
}

proptest! {
    #![proptest_config(testkit::seeded(96))]

    #[test]
    fn any_levels_come_back(levels in vec(any::level(), 1..3)) {
        let set = LevelSet::new(Ruleset::Lynx, levels);
        let written = set.to_string();
        let is_hidden = |c: char| c.is_control() && c != '\n' || c == '\u{202E}';
        prop_assert!(!written.contains(is_hidden));
        prop_assert_eq!(text::parse(&written), Ok(set));
    }
}
