//! Round trips of the generated tiers, and of the public sets where those are at hand.

use std::fs;

use game_files::{Conversion, Set, Stored, convert, open_set, open_solutions, parse_set};
use testkit::corpus::{Suite, public_dir};
use tile_core::{
    Ruleset, Stepping,
    tws::{Record, SolutionFile},
};

use crate::samples::{Folder, assert_says, levels, winning_time};

const TIERS: [&str; 8] = [
    "ms-legal",
    "ms-odd",
    "ms-rare",
    "lynx-legal",
    "lynx-odd",
    "lynx-rare",
    "lynx-pedantic",
    "lynx-pedantic-rare",
];
pub(crate) const PUBLIC: [&str; 6] =
    ["CCLP1-ms", "CCLP1-lynx", "CCLP2-ms", "CCLXP2-lynx", "CCLP3-ms", "CCLP3-lynx"];

/// Returns how many levels there are.
fn assert_round_trips(suite: &Suite) -> usize {
    let set = open_set(&suite.dat).unwrap();
    assert_eq!(set.warnings, []);
    assert!(set.to_dat().unwrap() == fs::read(&suite.dat).unwrap(), "{suite:?}");
    let text = parse_set("text", set.to_text().unwrap().as_bytes()).unwrap();
    let written_anew = parse_set("dat", &text.to_dat().unwrap()).unwrap();
    assert!(levels(&text) == levels(&set) && levels(&written_anew) == levels(&set), "{suite:?}");

    let solutions = open_solutions(&suite.tws).unwrap();
    let Stored::Tws(file) = &solutions.stored else { panic!("a TWS file") };
    assert!(file.to_bytes() == fs::read(&suite.tws).unwrap(), "{suite:?}");
    let matched = solutions.match_to(&set).unwrap();
    assert_eq!((&solutions.warnings, &matched.unmatched), (&vec![], &vec![]));
    for (place, level) in levels(&set).iter().enumerate() {
        let mut solution = matched.solution(place).unwrap().unwrap();
        let record = Record::of_solution(matched.ruleset, level.number, level.password, &solution);
        let bytes = SolutionFile::new(matched.ruleset, None, [record.unwrap()]).to_bytes();
        let read = SolutionFile::parse(&bytes).unwrap().records()[0].solution().unwrap().unwrap();
        if matched.ruleset == Ruleset::Ms {
            let odd = solution.start.stepping.is_odd();
            solution.start.stepping = if odd { Stepping::ODD } else { Stepping::EVEN };
            solution.start.random_floor = read.start.random_floor;
        }
        assert_eq!(read, solution, "{suite:?}");
    }
    set.entries.len()
}

#[test]
fn generated_files_come_back() {
    let counts = TIERS.map(|tier| assert_round_trips(&Suite::generated(tier)));
    assert_eq!(counts.iter().sum::<usize>(), 5128);
}

#[test]
fn public_files_come_back() {
    for suite in PUBLIC.into_iter().map_while(Suite::public) {
        assert_eq!(assert_round_trips(&suite), 149);
    }
}

#[test]
fn public_dacs_find_their_levels_and_stories() {
    let Some(dir) = public_dir("the public DACs") else { return };
    for name in PUBLIC {
        let set = open_set(dir.join(format!("{name}.dac"))).unwrap();
        assert!(name.ends_with(&set.ruleset.to_string().to_lowercase()));
        assert_eq!((set.entries.len(), &set.warnings), (149, &vec![]));
        assert!(set.entries.iter().all(|entry| set.author(entry).is_some()), "{name}");
        assert!(set.metadata.unwrap().levels.len() > 100);
    }
}

/// How many solutions become routes that win in the same time. The rest must be reported.
fn count_routes(suite: &Suite, set: &Set) -> usize {
    let folder = Folder::new();
    let mut options = Conversion::default();
    options.set = Some(set);
    let converted = convert(&suite.tws, folder.path(""), &options).unwrap();
    assert_eq!(converted.count + converted.warnings.len(), 149);
    for warning in &converted.warnings {
        assert_says(warning, "a route has no character for the move");
    }
    let games = suite.load();
    let keeps_time = |name: &&String| {
        let route = open_solutions(folder.path(name)).unwrap();
        let matched = route.match_to(set).unwrap();
        let place = matched.positions().next().unwrap();
        let (level, original) = &games[place];
        let time = |solution| winning_time(matched.ruleset, level, solution).unwrap().get();
        time(&matched.solution(place).unwrap().unwrap()).abs_diff(time(original)) <= 1
    };
    folder.list("").iter().filter(keeps_time).count()
}

#[test]
fn public_solutions_win_as_routes() {
    let suites: Vec<_> = PUBLIC.into_iter().map_while(Suite::public).collect();
    let counts = suites.iter().map(|suite| count_routes(suite, &open_set(&suite.dat).unwrap()));
    // Eight MS solutions click on Chip himself, which a route takes for no input (F5.2).
    assert_eq!(counts.collect::<Vec<_>>(), [148, 149, 145, 149, 146, 149][..suites.len()]);
}
