//! A folder of small files to run `ccsim` in.

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
    process::{Command, Output},
};

use serde_json::Value;
use tempfile::TempDir;
use tile_core::{
    Level, Ruleset, Start, dat,
    route::Route,
    text,
    tws::{Record, SolutionFile},
};
use zip::{ZipWriter, write::SimpleFileOptions};

/// On each level the exit is two steps east. On the second, water is one step south.
pub(crate) const SET: &str = "chicken-and-chips tiles 1
level: 1
title: Lane
time: 100
map:
@.E
end
level: 2
title: Pond
map:
@.E
~..
end
level: 3
title: Yard
time: 50
map:
@.E
end
";

pub(crate) const WIN: &str = "RR";
pub(crate) const DROWN: &str = "_D";

/// A Chickens level that wins by itself, one with an open pipe, and one that cannot be read.
pub(crate) const FARM: &str = "chickens 1
group Farm
level Home
:S-E
S = supply stock 1
level Leak
:S-+-.-+-E
S = supply stock 1
level Typo
time soon
:S-E
";

pub(crate) fn levels() -> Vec<Level> {
    text::parse(SET).unwrap().levels
}

pub(crate) fn dat(levels: &[Level]) -> Vec<u8> {
    let records = levels.iter().map(|level| dat::Record::of_level(level).unwrap());
    dat::LevelSet::new(Ruleset::Ms, records.collect::<Vec<_>>()).unwrap().to_bytes()
}

/// The set with its first level in an unknown encoding.
pub(crate) fn damaged_set() -> Vec<u8> {
    const ENCODING: usize = 14;
    let mut bytes = dat(&levels());
    bytes[ENCODING] = 7;
    bytes
}

/// A record for the level of this number, whether or not the set has one.
pub(crate) fn record(ruleset: Ruleset, number: u16, moves: &str) -> Record {
    let solution = Route::parse(moves, ruleset).unwrap().solution(Start::default()).unwrap();
    Record::of_solution(ruleset, number, Level::new(number).password, &solution).unwrap()
}

pub(crate) fn tws(ruleset: Ruleset, routes: &[(u16, &str)]) -> Vec<u8> {
    let records = routes.iter().map(|&(number, moves)| record(ruleset, number, moves));
    SolutionFile::new(ruleset, None, records).to_bytes()
}

/// It starts with `set.dat`, and `ms.tws` and `lynx.tws`, which win all three of its levels.
pub(crate) struct Desk(TempDir);

impl Desk {
    pub(crate) fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        let wins = [(1, WIN), (2, WIN), (3, WIN)];
        desk.put("set.dat", dat(&levels()));
        desk.put("ms.tws", tws(Ruleset::Ms, &wins));
        desk.put("lynx.tws", tws(Ruleset::Lynx, &wins));
        desk
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn put(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub(crate) fn get(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    /// Copies a file without its last bytes.
    pub(crate) fn cut(&self, name: &str, to: &str) {
        let bytes = self.get(name);
        self.put(to, &bytes[..bytes.len() - 3]);
    }

    pub(crate) fn zip(&self, name: &str, files: &[&str]) {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for file in files {
            zip.start_file(*file, SimpleFileOptions::default()).unwrap();
            zip.write_all(&self.get(file)).unwrap();
        }
        self.put(name, zip.finish().unwrap().into_inner());
    }

    /// `ccsim` with the words of `line`, and with the desk for its home.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ccsim"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env_remove("XDG_DATA_HOME");
        command
    }

    /// Runs `ccsim`, and asserts its exit status.
    #[track_caller]
    pub(crate) fn run(&self, line: &str, status: i32) -> Ran {
        Ran::new(&mut self.command(line), status)
    }

    /// Asserts that the call is unusable, with nothing on standard output, and gives the message.
    #[track_caller]
    pub(crate) fn refusal(&self, line: &str) -> String {
        let Ran { out, err } = self.run(line, 2);
        assert_eq!(out, "", "{line}");
        err.trim_end().into()
    }

    #[track_caller]
    pub(crate) fn json(&self, line: &str, status: i32) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json"), status).out).unwrap()
    }
}

pub(crate) struct Ran {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    #[track_caller]
    pub(crate) fn new(command: &mut Command, expected: i32) -> Self {
        let Output { status, stdout, stderr } = command.output().unwrap();
        let [out, err] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(status.code(), Some(expected), "{command:?}\n{out}\n{err}");
        Self { out, err }
    }

    pub(crate) fn last_line(&self) -> &str {
        self.out.lines().last().unwrap_or_default()
    }
}

#[track_caller]
pub(crate) fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}
