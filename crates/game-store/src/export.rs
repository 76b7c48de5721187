//! Handing solutions to Tile World (F4.8).

use tile_core::{
    Level, Ruleset, Solution,
    tws::{Record, SolutionFile},
};

use crate::{Play, Store, playback};

/// A set's stored wins as a TWS file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Export {
    /// The file, with a record for each level that has a win. It names no set, so Tile World
    /// takes it under any name (F4.4).
    pub file: SolutionFile,
    /// The numbers of the levels whose record is of an assisted win, which a TWS cannot mark.
    pub assisted: Vec<u16>,
    /// The numbers of the levels whose wins could not be written, each with the reason.
    pub left_out: Vec<(u16, String)>,
}

impl Store {
    /// For each of a set's `levels`, the best stored win that a TWS can hold.
    ///
    /// A TWS does not record pedantic mode, so `pedantic` is the mode that it will be played in.
    pub fn export_tws<'a>(
        &self,
        levels: impl IntoIterator<Item = &'a Level>,
        ruleset: Ruleset,
        pedantic: bool,
    ) -> Export {
        let (mut records, mut assisted, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
        for level in levels {
            match self.best_record(level, ruleset, pedantic) {
                Ok(Some((record, play))) => {
                    records.push(record);
                    assisted.extend((play == Play::Assisted).then_some(level.number));
                }
                Ok(None) => {}
                Err(cause) => left_out.push((level.number, cause)),
            }
        }
        Export { file: SolutionFile::new(ruleset, None, records), assisted, left_out }
    }

    fn best_record(
        &self,
        level: &Level,
        ruleset: Ruleset,
        pedantic: bool,
    ) -> Result<Option<(Record, Play)>, String> {
        let mut refusal = None;
        for win in self.tile_wins(level, ruleset).map_err(|error| error.to_string())? {
            let mode = match win.solution.start.pedantic {
                played if played == pedantic => "",
                true => "it was won in pedantic mode, and outside it ",
                false => "it was won outside pedantic mode, and in it ",
            };
            let mut solution = win.solution;
            solution.start.pedantic = pedantic;
            match record_of(level, ruleset, solution) {
                Ok(record) => return Ok(Some((record, win.play))),
                Err(cause) => refusal = refusal.or(Some(format!("{mode}{cause}"))),
            }
        }
        refusal.map_or(Ok(None), Err)
    }
}

fn record_of(level: &Level, ruleset: Ruleset, mut solution: Solution) -> Result<Record, String> {
    solution.time = playback::true_time(level, ruleset, &solution)?;
    let write = |solution: &_| Record::of_solution(ruleset, level.number, level.password, solution);
    write(&solution).or_else(|cause| {
        // A click on a fixed cell has no form in a TWS, but what the rules make of it has.
        let recorded = playback::recorded(level, ruleset, &solution).ok_or(cause.to_string())?;
        playback::true_time(level, ruleset, &recorded)?;
        write(&recorded).map_err(|cause| cause.to_string())
    })
}
