//! Debian's Tile World as the judge of the files that are written here.

use std::{
    io::{self, Write},
    path::Path,
    process::Command,
};

use game_files::{Contents, Set, open};
use testkit::corpus::Suite;
use tile_core::{
    Level, Ruleset, Solution,
    route::Route,
    score::Score,
    tws::{Record, SolutionFile},
};

use crate::samples::{Folder, winning_time};

const PROGRAM: &str = "/usr/games/tworld";

fn is_installed(path: &str) -> bool {
    let is_there = Path::new(path).exists();
    if !is_there {
        // The test harness would swallow `eprintln!` from a test that passes.
        writeln!(io::stderr(), "skipped a check against Tile World: {path} is missing")
            .expect("standard error is open");
    }
    is_there
}

/// Writes the levels and the solutions anew, and returns what Tile World prints with `option`.
fn run(option: &str, ruleset: Ruleset, games: &[(Level, Solution)]) -> String {
    let folder = Folder::new();
    let set = Set::new("ours.dat", ruleset, games.iter().map(|(level, _)| level.clone()));
    let records = games.iter().map(|(level, solution)| {
        Record::of_solution(ruleset, level.number, level.password, solution).unwrap()
    });
    folder.put("sets/ours.dat", set.to_dat().unwrap());
    folder.put("save/ours.tws", SolutionFile::new(ruleset, Some(&set.name), records).to_bytes());
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder.path("")).env("HOME", folder.path(""));
    let output =
        command.args(["-r", "-Lsets", "-Dsets", "-Ssave", option, "ours.dat"]).output().unwrap();
    let complaints = String::from_utf8_lossy(&output.stderr);
    // This release of it predates the author's field.
    assert!(complaints.lines().all(|line| line.contains("unrecognized field 9")), "{complaints}");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The numbers of valid and invalid solutions.
fn counts(ruleset: Ruleset, games: &[(Level, Solution)]) -> [usize; 2] {
    let report = run("-b", ruleset, games);
    ["Valid solutions:", "Invalid solutions:"].map(|label| {
        let count = report.lines().find_map(|line| line.trim().strip_prefix(label));
        count.and_then(|count| count.trim().parse().ok()).unwrap_or_else(|| panic!("{report}"))
    })
}

fn game(number: u16, ruleset: Ruleset, keys_and_map: &str, moves: &str) -> (Level, Solution) {
    let mut level = testkit::scenario::level(keys_and_map);
    (level.number, level.password) = (number, Level::new(number).password);
    let route = Route::parse(moves, ruleset).unwrap();
    let mut solution = route.solution(tile_core::Start::default()).unwrap();
    solution.time = winning_time(ruleset, &level, &solution).unwrap_or(solution.time);
    (level, solution)
}

#[test]
fn it_plays_every_field_and_every_form_of_move() {
    if !is_installed(PROGRAM) {
        return;
    }
    let trap = "legend: n = brown button\nlegend: t = trap\ntrap: 2,0 -> 1,1\nmap:\n@On#\n#t\n#E";
    let cloner = "legend: c = red button\nlegend: m = glider west / clone machine\n\
        cloner: 1,0 -> 4,0\nmap:\n@c*.m\n##E";
    let wait = |moves: usize, then: &str| "_".repeat(moves) + then;
    for ruleset in Ruleset::ALL {
        let special = match ruleset {
            Ruleset::Ms => "\u{1}\u{B}\u{A}____",
            Ruleset::Lynx => "⇘⇘⇘",
        };
        let scripts = [
            ("title: Café\nhint: Go\ntime: 9\nchips: 1\nmap:\n@$=...E", "RRRRRR".into()),
            (trap, "RD_D".into()),
            (cloner, "R______RD".into()),
            ("map:\n@.E", wait(9, "R") + &wait(600, "R")),
            ("map:\n@..#\n##E", special.into()),
            ("map:\n@..#\n##E", wait(600, special)),
            ("legend: c = chip east / force floor east\nmap:\nc>E", wait(4, "")),
            ("map:\n@~E", "RR".into()),
        ];
        let games: Vec<_> =
            (1..).zip(scripts).map(|(n, (map, moves))| game(n, ruleset, map, &moves)).collect();
        let wins =
            games.iter().filter(|(level, moves)| winning_time(ruleset, level, moves).is_some());
        let expected = if ruleset == Ruleset::Ms { [6, 2] } else { [7, 1] };
        assert_eq!((counts(ruleset, &games), wins.count()), (expected, expected[0]), "{ruleset}");
    }
}

#[test]
fn it_verifies_a_public_set_written_anew_and_scores_it_alike() {
    for (name, ruleset) in [("CCLP1-ms", Ruleset::Ms), ("CCLP1-lynx", Ruleset::Lynx)] {
        let Some(suite) = Suite::public(name).filter(|_| is_installed(PROGRAM)) else { return };
        let games = suite.load();
        assert_eq!(counts(ruleset, &games), [149, 0]);

        let scores = games.iter().map(|(level, solution)| Score::new(level, solution.time));
        let total: u64 = scores.clone().map(Score::total).sum();
        assert!(
            run("-s", ruleset, &games).replace(',', "").trim_end().ends_with(&format!(" {total}"))
        );
        let times = run("-t", ruleset, &games);
        assert_eq!(times.lines().count(), 1 + 149);
        for (line, score) in times.lines().skip(1).zip(scores) {
            assert!(
                line.ends_with(&format!(" {}", score.time.precisely(ruleset))),
                "{line}: {score:?}"
            );
        }
    }
}

#[test]
fn its_list_of_unsolvable_levels_is_read_whole() {
    const LIST: &str = "/usr/share/games/tworld/res/unslist.txt";
    if !is_installed(LIST) {
        return;
    }
    let Contents::Unsolvable(list) = open(LIST).unwrap() else { panic!("a list") };
    let text = game_files::decode_text(&game_files::read(LIST).unwrap());
    let entries = text.lines().filter(|line| line.starts_with(char::is_numeric)).count();
    assert_eq!((list.iter().count(), &list.warnings), (entries, &vec![]));
}
