use core_sim::Seed;
use game_files::{Error, RouteFile, Set, Stored, parse_set, parse_solutions};
use testkit::scenario::{at, level};
use tile_core::{Command, Direction, Level, Ruleset, Start, Stepping, route::Route, tws::Record};

use crate::samples::{self, ROUTE, assert_says, east, messages, record, tws_of};

fn route(name: &str, text: &str) -> Result<RouteFile, Error> {
    parse_solutions(name, text.as_bytes()).map(|solutions| match solutions.stored {
        Stored::Route(route) => route,
        other => panic!("{other:?}"),
    })
}

fn positions(name: &str, bytes: &[u8]) -> Result<Vec<usize>, Error> {
    Ok(parse_solutions(name, bytes)?.match_to(&samples::set())?.positions().collect())
}

#[test]
fn records_find_their_levels_whatever_set_they_were_saved_for() {
    let password = Record::of_password(2, Level::new(2).password);
    let bytes = tws_of([record(3, &east(&[0], 5)), password.clone(), record(9, &east(&[0], 0))]);
    let solutions = parse_solutions("a", &bytes).unwrap();
    let matched = solutions.match_to(&samples::set()).unwrap();
    assert_eq!((matched.ruleset, matched.positions().collect()), (Ruleset::Ms, vec![2]));
    assert_eq!((matched.solution(1), matched.solution(2)), (None, Some(Ok(east(&[0], 5)))));
    assert_eq!(matched.record(1).unwrap().body(), password.body());
    let stray = "a: level 9: byte 69: no single level of the set has this record's password, AAAJ";
    assert_eq!(messages(&matched.unmatched), [stray]);
}

#[test]
fn solutions_that_match_nothing_are_an_error() {
    let error = positions("a", &tws_of([record(9, &east(&[0], 0))])).unwrap_err().to_string();
    assert_eq!(
        error,
        "a: none of its solutions is for a level of Pack.dat; they were saved for Other.dac"
    );
    let passwords = tws_of([Record::of_password(1, Level::new(1).password)]);
    assert_says(&positions("a", &passwords).unwrap_err(), "a: it holds no solutions");
    let solutions = parse_solutions("a", &passwords).unwrap();
    assert!(solutions.match_leniently(&samples::set()).unwrap().record(0).is_some());
}

#[test]
fn damage_costs_only_the_solutions_that_it_touches() {
    let mut bytes = samples::tws();
    let cut = parse_solutions("a", &bytes[..bytes.len() - 1]).unwrap();
    assert!(cut.warnings[0].is_truncation());
    assert_eq!(positions("a", &bytes[..bytes.len() - 1]).unwrap(), [0]);
    assert_says(&positions("a", &bytes[..40]).unwrap_err(), "cut short in the record at byte 38");

    *bytes.last_mut().unwrap() = 3;
    let solutions = parse_solutions("a", &bytes).unwrap();
    assert_says(
        &solutions.warnings[0],
        "a: level 3: its solution cannot be played: the move at byte",
    );
    let matched = solutions.match_to(&samples::set()).unwrap();
    assert_eq!([0, 2].map(|place| matched.solution(place).unwrap().is_ok()), [true, false]);
}

#[test]
fn a_damaged_level_keeps_its_solution() {
    let set = parse_set("a", samples::TEXT.replace("@..E", "x").as_bytes()).unwrap();
    let solutions = parse_solutions("a", &samples::tws()).unwrap();
    assert!(solutions.match_to(&set).unwrap().positions().eq([0, 2]));
}

#[test]
fn a_route_goes_by_its_name_or_by_what_is_asked() {
    assert_eq!(positions("2_Two Steps-MS.json", ROUTE.as_bytes()).unwrap(), [1]);
    assert_says(&positions("a.json", ROUTE.as_bytes()).unwrap_err(), "which level");
    let error = positions("9_Nine-MS.json", ROUTE.as_bytes()).unwrap_err();
    assert_says(&error, "9_Nine-MS.json: it is taken to be for level 9, which Pack.dat lacks");
    let asked = parse_solutions("2.json", ROUTE.as_bytes()).unwrap().for_level(3);
    assert!(asked.match_to(&samples::set()).unwrap().positions().eq([2]));
}

#[test]
fn a_move_string_has_the_rules_of_its_name_or_of_the_set() {
    let second_move = |name| {
        let solutions = parse_solutions(name, b"r-r").unwrap();
        let matched = solutions.match_to(&samples::set()).unwrap();
        matched.solution(0).unwrap().unwrap().moves[1].tick.get()
    };
    assert_eq!([second_move("1.txt"), second_move("1_One-LYNX.txt")], [4, 2]);
}

#[test]
fn the_keys_of_a_route() {
    let default = route("a", &format!("// Found by luck\n{ROUTE}")).unwrap().start;
    assert_eq!((default.seed, default.stepping), (Seed::new(7), Stepping::ODD));
    assert_eq!(default.random_floor.right(), Direction::North);
    let json =
        r#"{"moves":"","SEED":-1,"Step":" even3","Rule":"Lynx","Initial Slide":"down","X":[]}"#;
    let RouteFile { ruleset, start, .. } = route("a", json).unwrap();
    assert_eq!(
        (ruleset, start.seed.get(), start.stepping.get()),
        (Some(Ruleset::Lynx), 0x7FFF_FFFF, 3)
    );
    assert_eq!(start.random_floor.right(), Direction::South);
}

#[test]
fn every_start_comes_back_from_json() {
    let moves = Route::parse("↖-\u{1}\n\0", Ruleset::Lynx).unwrap();
    for (stepping, direction) in Stepping::ALL.into_iter().zip(Direction::ALL.into_iter().cycle()) {
        let start = Start::default().with_stepping(stepping).with_random_floor(direction);
        let file = RouteFile::new(&moves, start.with_seed(Seed::new(99)));
        assert_eq!(route("a", &file.to_json()), Ok(file));
    }
}

#[test]
fn faults_of_a_route_are_named() {
    let faults = [
        (ROUTE.replace("r-r-", "r-x"), "character 3 of the moves: 'x' is not a move"),
        (ROUTE.replace("Seed", "Sead"), "it has no \"Seed\""),
        (ROUTE.replace('7', "9999999999"), "\"Seed\" must be a number of 32 bits"),
        (ROUTE.replace("ODD", "ODD4"), "\"Step\" must be one of EVEN, EVEN1"),
        (ROUTE.replace("\"MS\"", "true"), "\"Rule\" must be a string"),
        (ROUTE.replace('}', ""), "it is not valid JSON: EOF while parsing an object at line 3"),
        ("r-r-r-r-q".into(), "character 9 of the moves: 'q' is not a move"),
    ];
    for (text, message) in faults {
        assert_says(&route("a", &text).unwrap_err(), &format!("a: {message}"));
    }
}

#[test]
fn a_click_lands_in_the_view_around_chip_as_he_then_stands() {
    let map = format!("map:\n{}{}@", ".\n".repeat(2), ".".repeat(10));
    let set = Set::new("a", Ruleset::Ms, [level(&map)]);
    let last_command = |moves: &str| {
        let solutions = parse_solutions("a", moves.as_bytes()).unwrap();
        let mut solution = solutions.match_to(&set).unwrap().solution(0).unwrap().unwrap();
        solution.moves.pop().unwrap().command
    };
    // Column 8 of row 1, without and with a step west.
    assert_eq!(last_command("--\u{EE}"), Command::Click(at(14, 1)));
    assert_eq!(last_command("l-\u{EE}"), Command::Click(at(13, 1)));
}
