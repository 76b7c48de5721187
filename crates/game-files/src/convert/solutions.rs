use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use tile_core::{
    Level, Ruleset, Solution, Start,
    route::Route,
    tws::{Record, SolutionFile},
};

use super::{Conversion, Output, is_folder};
use crate::{
    Cause, Error, Kind, RouteFile, Set, Solutions, Stored, Warning, open_solutions, play,
    solutions::decode,
};

pub(super) fn convert(
    mut solutions: Solutions,
    output: &Path,
    to: Kind,
    options: &Conversion<'_>,
) -> Result<Output, Error> {
    if let Stored::Route(route) = &mut solutions.stored {
        route.level = options.level.or(route.level);
        route.ruleset = route.ruleset.or(options.ruleset);
    }
    if let (Some(own), Some(asked)) = (solutions.ruleset(), options.ruleset)
        && own != asked
    {
        return Err(Error::new(&solutions.path, Cause::OtherRuleset { own, asked }));
    }
    let job = Job { solutions: &solutions, output, to, set: options.set, level: options.level };
    let made = match (&solutions.stored, to) {
        (Stored::Tws(file), Kind::Tws) => job.copy_records(file)?,
        (Stored::Tws(file), _) => job.records_to_routes(file)?,
        (Stored::Route(_), Kind::Tws) => job.route_to_record()?,
        (Stored::Route(route), _) => job.copy_route(route)?,
    };
    Ok(made.after(solutions.warnings))
}

struct Job<'a> {
    solutions: &'a Solutions,
    output: &'a Path,
    to: Kind,
    set: Option<&'a Set>,
    level: Option<u16>,
}

/// A record that holds a solution, and its level if that is known and whole.
type Solved<'a> = (&'a Record, Option<&'a Level>);

impl<'a> Job<'a> {
    fn error(&self, cause: impl Into<Cause>) -> Error {
        Error::new(&self.solutions.path, cause)
    }

    /// The solutions to convert by their levels' numbers, and the records that match no level.
    fn chosen(
        &self,
        file: &'a SolutionFile,
    ) -> Result<(BTreeMap<u16, Solved<'a>>, Vec<Warning>), Error> {
        let (mut all, mut warnings) = (Vec::new(), Vec::new());
        if let Some(set) = self.set {
            let matched = self.solutions.match_to(set)?;
            all.extend(matched.positions().filter_map(|place| {
                let entry = &set.entries[place];
                Some((entry.number, (matched.record(place)?, entry.level.as_ref().ok())))
            }));
            warnings = matched.unmatched;
        } else {
            let records = file.records().iter().filter(|record| record.has_solution());
            all.extend(records.filter_map(|record| Some((record.level()?.0, (record, None)))));
        }
        let mut chosen = BTreeMap::new();
        for (number, solved) in all {
            if self.level.is_none_or(|level| level == number)
                && chosen.insert(number, solved).is_some()
            {
                let what = "all but the last of the solutions with this number".into();
                warnings
                    .push(Error::new(self.output, Cause::LeftOut(what)).in_level(number).into());
            }
        }
        if chosen.is_empty() {
            return Err(self.error(self.level.map_or(Cause::NoSolutions, Cause::Unsolved)));
        }
        Ok((chosen, warnings))
    }

    fn copy_records(&self, file: &'a SolutionFile) -> Result<Output, Error> {
        if self.level.is_none() {
            let count = file.records().iter().filter(|record| record.has_solution()).count();
            return Ok(Output::single(self.output, file.to_bytes(), count));
        }
        let (chosen, warnings) = self.chosen(file)?;
        let records = chosen.into_values().map(|(record, _)| record.clone());
        let one = SolutionFile::new(file.ruleset(), file.set_name().as_deref(), records);
        Ok(Output::single(self.output, one.to_bytes(), 1).after(warnings))
    }

    fn records_to_routes(&self, file: &'a SolutionFile) -> Result<Output, Error> {
        let (chosen, mut warnings) = self.chosen(file)?;
        let (many, ruleset) = (chosen.len() > 1, file.ruleset());
        if many && !is_folder(self.output) {
            return Err(self.error(Cause::SeveralSolutions(chosen.len())));
        }
        let mut files = Vec::new();
        for (number, (record, level)) in chosen {
            let Some(solution) = decode(&self.solutions.path, record) else { continue };
            match solution.and_then(|solution| self.route(number, &solution, level, &mut warnings))
            {
                Ok(route) => {
                    let title = level.map(|level| level.title.as_str());
                    let path = self.route_path(number, title, ruleset);
                    files.push((path, self.route_bytes(&route, &mut warnings)));
                }
                Err(error) if many => {
                    let what = format!("this solution: {}", error.cause());
                    warnings.push(
                        Error::new(self.output, Cause::LeftOut(what)).in_level(number).into(),
                    );
                }
                Err(error) => return Err(error),
            }
        }
        match warnings.last() {
            Some(last) if files.is_empty() => Err(last.details().clone()),
            _ => Ok(Output { count: files.len(), files, warnings }),
        }
    }

    /// A solution as a route. If that shifts a move, the level is played to see that it still wins.
    fn route(
        &self,
        number: u16,
        solution: &Solution,
        level: Option<&Level>,
        warnings: &mut Vec<Warning>,
    ) -> Result<RouteFile, Error> {
        let error = |cause| self.error(cause).in_level(number);
        let ruleset = self.solutions.ruleset().unwrap_or(Ruleset::Ms);
        let route = Route::of_solution(solution, ruleset).map_err(|fault| error(fault.into()))?;
        if let Some(shifted) = route.solution(solution.start).filter(|s| s.moves != solution.moves)
        {
            let wins = |solution| Some(play::winning_time(ruleset, level?, solution).is_some());
            match (wins(solution), wins(&shifted)) {
                (Some(true), Some(false)) => return Err(error(Cause::NeedsOddTicks)),
                (None, _) => warnings.push(error(Cause::Shifted).into()),
                _ => {}
            }
        }
        Ok(RouteFile::new(&route, solution.start))
    }

    fn copy_route(&self, file: &RouteFile) -> Result<Output, Error> {
        let ruleset = file.ruleset.or(self.set.map(|set| set.ruleset));
        let ruleset = ruleset.ok_or_else(|| self.error(Cause::WhichRuleset))?;
        let route = RouteFile::new(&file.route(&self.solutions.path, ruleset)?, file.start);
        let mut warnings = Vec::new();
        let bytes = self.route_bytes(&route, &mut warnings);
        let path = self.route_path(file.level.unwrap_or(1), None, ruleset);
        Ok(Output::single(&path, bytes, 1).after(warnings))
    }

    fn route_bytes(&self, route: &RouteFile, warnings: &mut Vec<Warning>) -> Vec<u8> {
        if self.to == Kind::Route {
            return route.to_json().into();
        }
        if route.start != Start::default() {
            let what = "the seed, the stepping and the first slide, which JSON would keep".into();
            warnings.push(Error::new(self.output, Cause::LeftOut(what)).into());
        }
        format!("{}\n", route.moves).into()
    }

    /// In a folder, routes are named as SuperCC names them (F5.1).
    fn route_path(&self, number: u16, title: Option<&str>, ruleset: Ruleset) -> PathBuf {
        const LONGEST_TITLE: usize = 60;
        if !is_folder(self.output) {
            return self.output.into();
        }
        let letters =
            title.unwrap_or_default().chars().filter(|&c| c.is_alphanumeric() || c == ' ');
        let title: String = letters.take(LONGEST_TITLE).collect();
        let extension = if self.to == Kind::Route { "json" } else { "txt" };
        let rule = ruleset.to_string().to_uppercase();
        self.output.join(format!("{number}_{title}-{rule}.{extension}"))
    }

    fn route_to_record(&self) -> Result<Output, Error> {
        let set = self.set.ok_or_else(|| self.error(Cause::NeedsSet))?;
        let matched = self.solutions.match_to(set)?;
        let ruleset = matched.ruleset;
        let found = matched.positions().find_map(|place| Some((place, matched.solution(place)?)));
        let (place, solution) = found.ok_or_else(|| self.error(Cause::NoSolutions))?;
        let level = set.entries[place].level.as_ref().map_err(Clone::clone)?;
        let error = |cause| self.error(cause).in_level(level.number);
        let mut solution = play::with_relative_clicks(ruleset, level, solution?).map_err(error)?;
        let time = play::winning_time(ruleset, level, &solution);
        solution.time = time.unwrap_or(solution.time);
        let record = Record::of_solution(ruleset, level.number, level.password, &solution)
            .map_err(|fault| error(fault.into()))?;

        let mut file = self.existing_file(ruleset)?;
        // F4.6: a stored solution gives way only to a better one.
        let old = file.records().iter().rfind(|old| old.level() == record.level());
        let old = old.and_then(|old| decode(self.output, old)?.ok());
        if let Some(best) = old.and_then(|old| play::winning_time(ruleset, level, &old))
            && time.is_none_or(|time| time > best)
        {
            return Err(Error::new(self.output, Cause::HasBetter).in_level(level.number));
        }
        file.insert(record);
        let warning = time.is_none().then(|| error(Cause::DoesNotWin).into());
        Ok(Output::single(self.output, file.to_bytes(), 1).after(warning))
    }

    /// The TWS file that a route is to join.
    fn existing_file(&self, asked: Ruleset) -> Result<SolutionFile, Error> {
        let is_there = self.output.metadata().is_ok_and(|old| old.is_file() && old.len() > 0);
        if !is_there {
            return Ok(SolutionFile::new(asked, None, []));
        }
        let old = open_solutions(self.output)?;
        let cause = match old.stored {
            Stored::Tws(file) if file.ruleset() == asked => return Ok(file),
            Stored::Tws(file) => Cause::OtherRuleset { own: file.ruleset(), asked },
            Stored::Route(_) => Cause::WrongKind { found: old.kind, expected: "a TWS file" },
        };
        Err(Error::new(self.output, cause))
    }
}
