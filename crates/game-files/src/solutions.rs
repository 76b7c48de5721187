use std::path::{Path, PathBuf};

use tile_core::{
    Ruleset, Solution,
    tws::{Record, SolutionFile},
};

use crate::{Cause, Error, Kind, Place, RouteFile, Warning, limits, source::Source};

/// The solutions in a TWS file, a JSON route or a move string. To play them,
/// [match them](Self::match_to) to a set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solutions {
    /// The file.
    pub path: PathBuf,
    /// Its format: [`Kind::Tws`], [`Kind::Route`] or [`Kind::Moves`].
    pub kind: Kind,
    /// What it holds.
    pub stored: Stored,
    /// All that is wrong with it, each solution that cannot be played included.
    pub warnings: Vec<Warning>,
}

/// Solutions as their file has them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stored {
    /// The records of a TWS file.
    Tws(SolutionFile),
    /// A single route.
    Route(RouteFile),
}

impl Solutions {
    /// The rules that they are for, which only a plain move string leaves open.
    pub const fn ruleset(&self) -> Option<Ruleset> {
        match &self.stored {
            Stored::Tws(file) => Some(file.ruleset()),
            Stored::Route(route) => route.ruleset,
        }
    }

    /// The name of the set that they were saved for, if the file says. Matching ignores it.
    pub fn set_name(&self) -> Option<String> {
        match &self.stored {
            Stored::Tws(file) => file.set_name(),
            Stored::Route(_) => None,
        }
    }

    /// The same solutions, with a route taken to be for the level of this number whatever its
    /// file is called. Those of a TWS file name their levels, and stay as they are.
    pub fn for_level(mut self, number: u16) -> Self {
        if let Stored::Route(route) = &mut self.stored {
            route.level = Some(number);
        }
        self
    }

    pub(crate) fn parse(source: &Source<'_>) -> Result<Self, Error> {
        let (stored, warnings) = match source.kind {
            Kind::Tws => parse_tws(source)?,
            Kind::Route => (Stored::Route(RouteFile::parse_json(source)?), Vec::new()),
            Kind::Moves => (Stored::Route(RouteFile::parse_moves(source)?), Vec::new()),
            _ => return Err(source.is_not("a solution file")),
        };
        Ok(Self { path: source.path.clone(), kind: source.kind, stored, warnings })
    }
}

fn parse_tws(source: &Source<'_>) -> Result<(Stored, Vec<Warning>), Error> {
    let file = SolutionFile::parse(&source.bytes).map_err(|error| source.error(error))?;
    let mut warnings = Vec::from_iter(file.damage().map(|damage| source.error(damage).into()));
    let mut ticks = 0;
    for solution in file.records().iter().filter_map(|record| decode(&source.path, record)) {
        match solution {
            Ok(solution) => ticks += length(&solution),
            Err(error) => warnings.push(error.into()),
        }
        if ticks > limits::TOTAL_TICKS {
            return Err(source.error(Cause::TooLongInAll));
        }
    }
    Ok((Stored::Tws(file), warnings))
}

/// A record's solution, if it has one, unless playing it would pass the limit.
pub(crate) fn decode(path: &Path, record: &Record) -> Option<Result<Solution, Error>> {
    let (number, _) = record.level()?;
    let error = |cause| Error::new(path, cause).in_level(number);
    let refusal = |cause| Err(error(cause).at(Place::Byte(record.offset())));
    // No move takes more than five bytes, and each has a tick of its own.
    if record.body().len() as u64 > 5 * limits::TICKS {
        return Some(refusal(Cause::TooLong));
    }
    Some(record.solution()?.map_err(|fault| error(fault.into())).and_then(|solution| {
        // Playback would wait for such a move until the last tick that a game can have.
        match solution.moves.windows(2).find(|pair| pair[1].tick <= pair[0].tick) {
            Some(pair) => refusal(Cause::OutOfOrder(pair[1].tick)),
            None if length(&solution) > limits::TICKS => refusal(Cause::TooLong),
            None => Ok(solution),
        }
    }))
}

/// The ticks until playback is cut off (F4.9).
fn length(solution: &Solution) -> u64 {
    solution.moves.last().map_or(solution.time, |last| last.tick.max(solution.time)).get()
}
