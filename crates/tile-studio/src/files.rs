//! Keeping the work, and routes to and from other programs.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use core_sim::Tick;
use game_files::{RouteFile, Set, printable};
use game_store::{Error, Play, Standing, Store};
use tile_core::{
    Outcome, Solution,
    tws::{Record, SolutionFile},
};
use tile_lab::{Bench, Line, Notebook};

use crate::Lab;

/// The seconds for which the work must have stood still to be saved.
const REST: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Form {
    Tws,
    Json,
}

#[derive(Debug)]
pub(crate) struct Keeper {
    set_name: String,
    store: Option<Arc<Store>>,
    /// The notebook as it was last read or saved.
    saved: Notebook,
    /// The revision and the tick that were last saved, or that the lab was opened at.
    settled: (u64, Tick),
    /// The last revision that was offered as a win, or is not the player's own doing.
    offered: u64,
    /// Those of the last frame, and since when they have been so, unless saving has been tried.
    latest: ((u64, Tick), Option<f64>),
}

fn progress(bench: &Bench) -> (u64, Tick) {
    (bench.revision(), bench.attempt().tick())
}

impl Keeper {
    pub(crate) fn new(
        set_name: &str,
        store: Option<Arc<Store>>,
        saved: Notebook,
        bench: &Bench,
    ) -> Self {
        let settled = progress(bench);
        Self {
            set_name: set_name.into(),
            store,
            saved,
            settled,
            offered: settled.0,
            latest: (settled, None),
        }
    }
}

impl Lab {
    /// Saves the work now, if there is any that is not. A route that wins is also offered to the
    /// store, as a win with help.
    ///
    /// # Errors
    /// If it cannot be saved. The next edit tries again.
    pub fn save(&mut self) -> Result<(), Error> {
        let (keeper, bench) = (&mut self.keeper, &self.bench);
        let Some(store) = keeper.store.clone().filter(|_| keeper.settled != progress(bench)) else {
            return Ok(());
        };
        store.save_notebook(bench.level(), bench.ruleset(), &keeper.saved, bench.notebook())?;
        let is_edited =
            std::mem::replace(&mut keeper.offered, bench.revision()) != bench.revision();
        (keeper.saved, keeper.settled) = (bench.notebook().clone(), progress(bench));
        if is_edited && matches!(bench.outcome(), Some(Outcome::Won { .. })) {
            let standing = store.record_tile_win(
                bench.level(),
                bench.ruleset(),
                &bench.solution(),
                Play::Assisted,
            )?;
            if standing != Standing::NoBetter {
                self.say("This route is saved among the level's wins, as one with help.");
            }
        }
        Ok(())
    }

    pub(crate) fn save_when_at_rest(&mut self, now: f64) {
        let (latest, since) = &mut self.keeper.latest;
        if std::mem::replace(latest, progress(&self.bench)) != *latest {
            *since = Some(now);
        }
        if since.take_if(|since| now > *since + REST).is_some()
            && let Err(error) = self.save()
        {
            self.warn(format!("The work is not saved: {error}"));
        }
    }

    /// Takes up a solution's route at a tick, without disturbing the others. It counts as no
    /// win until it is edited.
    pub fn take_up(&mut self, name: &str, solution: &Solution, at: Tick) {
        let line = Line::of(solution, self.bench.level(), self.bench.ruleset());
        self.bench.take_up(name, line.at(at));
        self.keeper.offered = self.bench.revision();
    }

    /// Takes up the level's route in a TWS file, a SuperCC route or a move string, or says why not.
    pub fn import(&mut self, path: &Path) {
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
        match self.read(path) {
            Ok(solution) => {
                self.take_up(&name, &solution, Tick::ZERO);
                self.say(format!("Imported {name}."));
            }
            Err(why) => self.warn(why),
        }
    }

    fn read(&self, path: &Path) -> Result<Solution, String> {
        let (level, ruleset) = (self.bench.level(), self.bench.ruleset());
        let file = game_files::open_solutions(path).map_err(|error| error.to_string())?;
        let shown = printable(&path.to_string_lossy()).into_owned();
        if let Some(other) = file.ruleset().filter(|&it| it != ruleset) {
            return Err(format!("{shown}: it is for the {other} rules. T changes to them."));
        }
        let (file, set) = (
            file.for_level(level.number),
            Set::new(&self.keeper.set_name, ruleset, [level.clone()]),
        );
        let matched = file.match_leniently(&set).map_err(|error| error.to_string())?;
        let missing = || format!("{shown}: it has no solution for level {}", level.number);
        let mut solution =
            matched.solution(0).ok_or_else(missing)?.map_err(|error| error.to_string())?;
        solution.start.pedantic = self.bench.line().start.pedantic;
        Ok(solution)
    }

    pub(crate) fn export(&mut self, form: Form) {
        match self.write(form) {
            Ok(path) => self.say(format!("Exported to {}", printable(&path.to_string_lossy()))),
            Err(why) => self.warn(format!("Nothing was exported: {why}")),
        }
    }

    /// To where SuperCC would look for it (F5.1), in the data folder's `exports`.
    fn write(&self, form: Form) -> Result<PathBuf, Box<dyn std::error::Error>> {
        let (bench, level, ruleset) = (&self.bench, self.bench.level(), self.bench.ruleset());
        let (ending, bytes) = match form {
            Form::Json => {
                ("json", RouteFile::new(&bench.route()?, bench.line().start).to_json().into())
            }
            Form::Tws => {
                let record =
                    Record::of_solution(ruleset, level.number, level.password, &bench.solution())?;
                ("tws", SolutionFile::new(ruleset, None, [record]).to_bytes())
            }
        };
        let plain = |words: &str| words.replace(|it: char| !it.is_alphanumeric() && it != ' ', "");
        let store = self.keeper.store.as_ref().ok_or("there is no data folder")?;
        let folder = store.path().join("exports").join(plain(&self.keeper.set_name));
        fs::create_dir_all(&folder).map_err(|cause| Error::Save { path: folder.clone(), cause })?;
        let Notebook { branches, current, .. } = bench.notebook();
        let branch = if *current == 0 { "" } else { &branches[*current].name };
        let title = plain(&format!("{} {branch}", level.title));
        let path = folder.join(format!("{}_{}-{ruleset}.{ending}", level.number, title.trim()));
        game_files::write(&path, &bytes)?;
        Ok(path)
    }
}
