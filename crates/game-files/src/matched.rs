//! Which solution belongs to which level.

use std::{collections::BTreeMap, path::Path};

use tile_core::{
    Ruleset, Solution,
    tws::{Record, SolutionFile},
};

use crate::{Cause, Error, Place, RouteFile, Set, Solutions, Stored, Warning, play, solutions};

/// Solutions, each with the place of its level among a set's [`entries`](Set::entries).
///
/// They are decoded when asked for, so threads can share the work.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Matched<'a> {
    /// The rules to play them by: the solutions' own, or else the set's.
    pub ruleset: Ruleset,
    /// The records that belong to no level of the set.
    pub unmatched: Vec<Warning>,
    path: &'a Path,
    found: BTreeMap<usize, Found<'a>>,
}

#[derive(Clone, Debug)]
enum Found<'a> {
    Record(&'a Record),
    Route(Solution),
}

impl<'a> Matched<'a> {
    /// The places of the levels that have a solution, playable or not, in order.
    pub fn positions(&self) -> impl Iterator<Item = usize> {
        let is_solution = |found: &Found<'_>| match found {
            Found::Record(record) => record.has_solution(),
            Found::Route(_) => true,
        };
        self.found.iter().filter(move |(_, found)| is_solution(found)).map(|(&place, _)| place)
    }

    /// The solution of the level at this place if it has one, or why that cannot be played.
    ///
    /// No file records pedantic mode, so it is off in the solution's start.
    pub fn solution(&self, position: usize) -> Option<Result<Solution, Error>> {
        match self.found.get(&position)? {
            Found::Record(record) => solutions::decode(self.path, record),
            Found::Route(solution) => Some(Ok(solution.clone())),
        }
    }

    /// The TWS record of the level at this place. Any record makes its password known (F4.7).
    pub fn record(&self, position: usize) -> Option<&'a Record> {
        match self.found.get(&position)? {
            Found::Record(record) => Some(record),
            Found::Route(_) => None,
        }
    }
}

impl Solutions {
    /// Finds each solution's level.
    ///
    /// Records go by number and password, as in Tile World (F4.7). A route goes to the level that
    /// [`for_level`](Self::for_level) or its file's name gives, or else to the set's only one.
    ///
    /// # Errors
    /// If not one solution belongs to a level of the set.
    pub fn match_to(&self, set: &Set) -> Result<Matched<'_>, Error> {
        let matched = self.match_leniently(set)?;
        if matched.positions().next().is_some() {
            return Ok(matched);
        }
        let cause = match &self.stored {
            Stored::Tws(file) if !file.records().iter().any(Record::has_solution) => {
                file.damage().map_or(Cause::NoSolutions, Cause::from)
            }
            _ => Cause::NothingMatches { set: set.name.clone(), saved_for: self.set_name() },
        };
        Err(Error::new(&self.path, cause))
    }

    /// As [`match_to`](Self::match_to), but a TWS file need not solve any level: it may still
    /// hold passwords.
    ///
    /// # Errors
    /// If a route's level is unknown or missing, or is needed for its clicks and is unplayable.
    pub fn match_leniently(&self, set: &Set) -> Result<Matched<'_>, Error> {
        let mut matched = Matched {
            ruleset: self.ruleset().unwrap_or(set.ruleset),
            unmatched: Vec::new(),
            path: &self.path,
            found: BTreeMap::new(),
        };
        match &self.stored {
            Stored::Tws(file) => matched.add_records(file, set),
            Stored::Route(route) => matched.add_route(route, set)?,
        }
        Ok(matched)
    }
}

impl<'a> Matched<'a> {
    fn add_records(&mut self, file: &'a SolutionFile, set: &Set) {
        let (mut listed, mut keys, mut dropped) = (Vec::new(), Vec::new(), BTreeMap::new());
        for (position, entry) in set.entries.iter().enumerate() {
            if let Some(password) = entry.password {
                listed.push(position);
                keys.push((entry.number, password));
            } else {
                dropped.insert(entry.number, position);
            }
        }
        let matches = file.matches(keys);
        let records = listed.into_iter().zip(matches.by_level);
        self.found.extend(records.filter_map(|(at, record)| Some((at, Found::Record(record?)))));
        let is_this_set = !self.found.is_empty();
        for record in matches.unmatched {
            let Some((number, password)) = record.level() else { continue };
            // A damaged level has lost its password, and its damage is the thing to report.
            if let Some(&position) = dropped.get(&number).filter(|_| is_this_set) {
                self.found.insert(position, Found::Record(record));
            } else {
                let error = Error::new(self.path, Cause::Unmatched(password)).in_level(number);
                self.unmatched.push(error.at(Place::Byte(record.offset())).into());
            }
        }
    }

    fn add_route(&mut self, file: &RouteFile, set: &Set) -> Result<(), Error> {
        let position = match file.level {
            Some(level) => set.position(level).map_err(|_| {
                Error::new(self.path, Cause::RouteForMissingLevel { level, set: set.name.clone() })
            })?,
            None if set.entries.len() == 1 => 0,
            None => return Err(Error::new(self.path, Cause::WhichLevel)),
        };
        let route = file.route(self.path, self.ruleset)?;
        let solution = if let Some(solution) = route.solution(file.start) {
            solution
        } else {
            let level = set.entries[position].level.as_ref().map_err(Clone::clone)?;
            let refused = |cause| Error::new(&set.level_file, cause).in_level(level.number);
            play::follow(&route, level, file.start).map_err(refused)?
        };
        self.found.insert(position, Found::Route(solution));
        Ok(())
    }
}
