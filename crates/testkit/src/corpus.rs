//! The conformance corpus: levels, solutions, and digests of the traces that Tile World 2 gives.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use sha2::{Digest, Sha256};
use tile_core::{Level, Solution, TileGame, Verdict, dat::LevelSet, trace, tws::SolutionFile};

/// Names the folder of the public level packs and solutions, which are not ours to include.
pub(crate) const PUBLIC_VARIABLE: &str = "CC_PUBLIC_SETS";

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The folder of the generated tiers.
pub(crate) fn generated_dir() -> PathBuf {
    workspace().join("corpus")
}

/// The folder of the public sets. If it is not there, this says that `what` is skipped.
pub fn public_dir(what: &str) -> Option<PathBuf> {
    let dir = env::var_os(PUBLIC_VARIABLE).unwrap_or_else(|| "../shared/corpus/public".into());
    let dir = workspace().join(dir);
    if !dir.is_dir() {
        // The test harness would swallow `eprintln!` from a test that passes.
        let why = format!("{} is missing; {PUBLIC_VARIABLE} names another", dir.display());
        writeln!(io::stderr(), "skipped {what}: {why}").expect("standard error is open");
        return None;
    }
    Some(dir)
}

/// A level set with a solution for every level.
#[derive(Debug)]
pub struct Suite {
    dir: PathBuf,
    name: String,
    /// The level file.
    pub dat: PathBuf,
    /// The solution file.
    pub tws: PathBuf,
    /// Whether it is to be played in pedantic mode.
    pub pedantic: bool,
}

impl Suite {
    /// A generated tier, such as `ms-legal`.
    pub fn generated(tier: &str) -> Self {
        Self::new(generated_dir(), tier, tier)
    }

    /// A public pack and its solutions, such as `CCLP1-ms`, or a word that it is skipped.
    pub fn public(name: &str) -> Option<Self> {
        let (pack, _) = name.split_once('-').expect("a name such as CCLP1-ms");
        Some(Self::new(public_dir(name)?, pack, name))
    }

    fn new(dir: PathBuf, pack: &str, name: &str) -> Self {
        Self {
            dat: dir.join(format!("{pack}.dat")),
            tws: dir.join(format!("{name}.tws")),
            pedantic: name.contains("pedantic"),
            name: name.into(),
            dir,
        }
    }

    /// Each level with its solution, in the order of the set.
    pub fn load(&self) -> Vec<(Level, Solution)> {
        let set = LevelSet::parse(&read(&self.dat)).expect("a level set");
        let file = SolutionFile::parse(&read(&self.tws)).expect("a solution file");
        let levels = set.records().iter().map(|record| record.level().expect("a whole level"));
        let levels: Vec<Level> = levels.collect();
        let matches = file.matches(levels.iter().map(|level| (level.number, level.password)));
        let solutions = matches.by_level.into_iter().map(|record| {
            let solution = record.and_then(tile_core::tws::Record::solution);
            let mut solution = solution.expect("a solution").expect("a whole solution");
            solution.start.pedantic = self.pedantic;
            solution
        });
        levels.into_iter().zip(solutions).collect()
    }

    /// Each level's number, and the SHA-256 of its trace in hex.
    pub fn expected(&self) -> Vec<(u16, String)> {
        let table = String::from_utf8(read(&self.dir.join("expected.tsv"))).expect("text");
        let rows = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        // The generated table names a tier in full, and the public one by pack and ruleset.
        rows.filter(|row| row[0] == self.name || row[..2].join("-") == self.name)
            .map(|row| (row[2].parse().expect("a level number"), row[5].to_owned()))
            .collect()
    }

    /// Asserts that there are `count` levels, and that each has the expected trace.
    pub fn assert_traces<G: TileGame>(&self, count: usize) {
        let traces = self.load().into_iter().map(|(level, solution)| {
            let mut text = String::new();
            trace::write::<G>(&mut text, &level, &solution).expect("a string takes any text");
            text
        });
        self.assert_digests(traces, count);
    }

    /// Asserts that there are `count` traces, and that they are the expected ones.
    pub fn assert_digests(&self, traces: impl Iterator<Item = impl AsRef<[u8]>>, count: usize) {
        let digests: Vec<_> = traces.map(|text| format!("{:x}", Sha256::digest(text))).collect();
        let expected = self.expected();
        assert_eq!((digests.len(), expected.len()), (count, count), "levels in {}", self.name);
        let wrong = expected.iter().zip(&digests).filter(|((_, expected), got)| expected != *got);
        let wrong: Vec<u16> = wrong.map(|((number, _), _)| *number).collect();
        assert!(wrong.is_empty(), "{}: {} traces differ: {wrong:?}", self.name, wrong.len());
    }

    /// Asserts that there are `count` solutions, and that each is valid.
    pub fn assert_valid<G: TileGame>(&self, count: usize) {
        let games = self.load();
        assert_eq!(games.len(), count, "levels in {}", self.name);
        for (level, solution) in games {
            let verdict = solution.verify::<G>(&level);
            let valid = matches!(verdict, Ok(Verdict::Valid { .. }));
            assert!(valid, "{} level {}: {verdict:?}", self.name, level.number);
        }
    }
}

fn read(path: &Path) -> Vec<u8> {
    fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
