//! Small good files of each format, and a folder to put them in.

use std::{
    fmt::Display,
    fs,
    io::{Cursor, Write},
    path::PathBuf,
};

use core_sim::Tick;
use game_files::{Set, parse_set};
use tempfile::TempDir;
use tile_core::{
    Direction, Level, Move, Ruleset, Solution, Start, Verdict,
    tws::{Record, SolutionFile},
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// Level N is won by N steps east.
pub(crate) const TEXT: &str = "chicken-and-chips tiles 1
level: 1
title: Café
time: 100
map:
@E
end
level: 2
title: Two: Steps?
map:
@.E
end
level: 3
title: Three
author: Own
map:
@..E
end
";
pub(crate) const DAC: &str = "file=Pack.dat\nruleset=lynx\nlastlevel=2\n";
pub(crate) const CCX: &str = r#"<?xml version="1.0" encoding="UTF-16"?>
<levelset description="Café" author="All" ms="yes">
<level number="2" author="Two"><prologue><page>Once
more</page></prologue></level>
</levelset>
"#;
pub(crate) const ROUTE: &str = r#"{
"Moves": "r-r-", "Seed": "7", "Step": "ODD", "Rule": "MS", "Encode": "UTF-8"
}"#;
pub(crate) const LIST: &str = "[Pack.dat]\n12: 01B1 87F61A80: no café\n";
pub(crate) const GROUP: &str = "chickens 1
group Café
S = supply stock 1
level One
:S-E
level Two
:S-----E
level Three
:S---E
";

pub(crate) fn set() -> Set {
    parse_set("Pack.dat", &dat()).unwrap()
}

pub(crate) fn dat() -> Vec<u8> {
    parse_set("Pack.txt", TEXT.as_bytes()).unwrap().to_dat().unwrap()
}

pub(crate) fn levels(set: &Set) -> Vec<Level> {
    set.entries.iter().map(|entry| entry.level.clone().unwrap()).collect()
}

/// Steps east on these ticks.
pub(crate) fn east(ticks: &[u64], time: u64) -> Solution {
    let step = |&tick| Move { tick: Tick::new(tick), command: Direction::East.into() };
    Solution::new(Start::default(), ticks.iter().map(step).collect(), Tick::new(time))
}

pub(crate) fn record(number: u16, solution: &Solution) -> Record {
    Record::of_solution(Ruleset::Ms, number, Level::new(number).password, solution).unwrap()
}

pub(crate) fn tws_of(records: impl IntoIterator<Item = Record>) -> Vec<u8> {
    SolutionFile::new(Ruleset::Ms, Some("Other.dac"), records).to_bytes()
}

/// MS solutions of levels 1 and 3.
pub(crate) fn tws() -> Vec<u8> {
    tws_of([record(1, &east(&[0], 0)), record(3, &east(&[0, 4, 8], 8))])
}

pub(crate) fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let quick = SimpleFileOptions::default().compression_level(Some(1));
        writer.start_file(name, quick).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

pub(crate) fn winning_time(ruleset: Ruleset, level: &Level, solution: &Solution) -> Option<Tick> {
    let verdict = match ruleset {
        Ruleset::Ms => solution.verify::<ms_rules::Game>(level).ok(),
        Ruleset::Lynx => solution.verify::<lynx_rules::Game>(level).ok(),
    };
    match verdict {
        Some(Verdict::Valid { time }) => Some(time),
        _ => None,
    }
}

pub(crate) fn messages(warnings: &[impl Display]) -> Vec<String> {
    warnings.iter().map(ToString::to_string).collect()
}

#[track_caller]
pub(crate) fn assert_says(message: &impl Display, part: &str) {
    assert!(message.to_string().contains(part), "\"{message}\" should say \"{part}\"");
}

/// A scratch folder, with a space and an accent in its path.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::with_prefix("mes défis ").unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub(crate) fn list(&self, name: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(name)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}
