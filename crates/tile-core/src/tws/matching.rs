use alloc::{collections::BTreeMap, vec, vec::Vec};

use super::{Record, SolutionFile};
use crate::Password;

/// Which of a file's records belong to which of a set's levels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Matches<'a> {
    /// For each level, in the order given, the last record that belongs to it.
    pub by_level: Vec<Option<&'a Record>>,
    /// The records that belong to no level, or could belong to several.
    pub unmatched: Vec<&'a Record>,
}

impl SolutionFile {
    /// Matches records to levels, given as their numbers and passwords, as Tile World does (F4.7).
    pub fn matches(&self, levels: impl IntoIterator<Item = (u16, Password)>) -> Matches<'_> {
        let (mut by_both, mut by_password) = (Unique::default(), Unique::default());
        let mut count = 0;
        for (number, password) in levels {
            by_both.add((number, password), count);
            by_password.add(password, count);
            count += 1;
        }
        let mut matches = Matches { by_level: vec![None; count], unmatched: Vec::new() };
        for record in self.records() {
            let Some((number, password)) = record.level() else { continue };
            match by_both.find(&(number, password)).or_else(|| by_password.find(&password)) {
                Some(place) => matches.by_level[place] = Some(record),
                None => matches.unmatched.push(record),
            }
        }
        matches
    }
}

/// The place of the level with each key, where exactly one has it.
struct Unique<K>(BTreeMap<K, Option<usize>>);

impl<K> Default for Unique<K> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord> Unique<K> {
    fn add(&mut self, key: K, place: usize) {
        self.0.entry(key).and_modify(|place| *place = None).or_insert(Some(place));
    }

    fn find(&self, key: &K) -> Option<usize> {
        self.0.get(key).copied().flatten()
    }
}
