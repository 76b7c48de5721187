//! Files, as `game-files` opens them.

use std::{fmt::Display, hint::black_box, sync::LazyLock};

use game_files::{Contents, RouteFile, Set, Solutions, Stored};
use tile_core::Ruleset;

use crate::{chickens, engines::Dice, tiles};

/// How many of a file's levels, sets or solutions are tried.
const TRIED: usize = 3;

static STOCK_SETS: LazyLock<[Set; 2]> =
    LazyLock::new(|| Ruleset::ALL.map(|ruleset| Set::new("stock", ruleset, tiles::STOCK.clone())));

/// Opens `bytes` as a file called `name`, and tries whatever they turn out to hold.
pub fn check(name: &str, bytes: &[u8]) {
    let dice = &mut Dice::new(bytes);
    let Some(contents) = printable(game_files::parse(name, bytes)) else { return };
    match contents {
        Contents::Set(set) => check_set(&set, dice),
        Contents::Archive(archive) => {
            printable(archive.only_set(Some(dice.pick(&Ruleset::ALL))));
            for name in archive.sets().take(TRIED) {
                if let Some(set) = printable(archive.open_set(name)) {
                    assert_all_printable(&set.warnings);
                }
            }
        }
        Contents::Solutions(solutions) => check_solutions(&solutions),
        Contents::Metadata(metadata) => {
            for &number in metadata.levels.keys() {
                black_box(metadata.author_of(number));
                black_box(metadata.works_under(number, Ruleset::Lynx, true));
            }
        }
        Contents::Unsolvable(list) => {
            assert_all_printable(&list.warnings);
            let set = &STOCK_SETS[0];
            black_box((list.iter().last(), list.find(set, &set.entries[0])));
        }
        Contents::Chickens(file) => {
            assert_all_printable(&file.warnings);
            black_box(file.group.faults());
            if file.warnings.is_empty() {
                assert_eq!(file.group.to_string().parse().as_ref(), Ok(&file.group));
            }
            for draft in file.group.levels.into_iter().take(TRIED) {
                chickens::check_draft(draft, dice);
            }
        }
        _ => {}
    }
}

fn check_set(set: &Set, dice: &mut Dice) {
    assert_all_printable(&set.warnings);
    for level in set.entries.iter().filter_map(|entry| printable(entry.level.as_ref())).take(TRIED)
    {
        tiles::check_level(level, dice);
    }
}

fn check_solutions(solutions: &Solutions) {
    assert_all_printable(&solutions.warnings);
    if let Stored::Route(route) = &solutions.stored
        && route.ruleset.is_some()
    {
        check_json_round_trip(route);
    }
    for set in STOCK_SETS.iter() {
        let Some(matched) = printable(solutions.match_to(set)) else { continue };
        assert_all_printable(&matched.unmatched);
        for position in matched.positions().take(TRIED) {
            if let Some(solution) = matched.solution(position).and_then(printable) {
                tiles::check_solution(&tiles::STOCK[position], matched.ruleset, &solution);
            }
        }
    }
}

fn check_json_round_trip(route: &RouteFile) {
    let again = game_files::parse_solutions("route.json", route.to_json().as_bytes());
    let Stored::Route(again) = again.expect("a route reads back").stored else {
        panic!("a route reads back as something else");
    };
    assert_eq!((&again.moves, again.ruleset), (&route.moves, route.ruleset));
    assert_eq!(again.start, route.start);
}

/// The value, once it is checked that any error is safe for a terminal.
fn printable<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert_all_printable(&[error])).ok()
}

/// Asserts that no message holds a control character.
pub fn assert_all_printable(messages: &[impl Display]) {
    for message in messages.iter().map(ToString::to_string) {
        assert!(!message.contains(char::is_control), "{message:?}");
    }
}
