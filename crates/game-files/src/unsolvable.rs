//! The list of levels that are known to have no solution (F6).

use std::collections::BTreeMap;

use crate::{
    Cause, Entry, Place, Set, Warning, decode_text,
    encoding::significant_lines,
    folder::folded,
    source::{Source, file_name},
};

/// The contents of a list of unsolvable levels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct List {
    /// By folded set name, then by level number.
    sets: BTreeMap<String, BTreeMap<u16, Vec<Listed>>>,
    /// The lines that were skipped.
    pub warnings: Vec<Warning>,
}

/// One version of a level that has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listed {
    /// The level's number.
    pub number: u16,
    /// The length of its record's body.
    pub length: u16,
    /// The [checksum](tile_core::dat::Record::checksum) of that body.
    pub checksum: u32,
    /// Why it cannot be solved, or nothing. See [`printable`](crate::printable).
    pub reason: String,
}

impl List {
    /// Each listed level, with the name of its set in lower case.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Listed)> {
        self.sets.iter().flat_map(|(set, levels)| {
            levels.values().flatten().map(move |listed| (set.as_str(), listed))
        })
    }

    /// What the list says of a level, under the name of its set or of its level file.
    pub fn find(&self, set: &Set, entry: &Entry) -> Option<&Listed> {
        let record = entry.record.as_ref()?;
        let identity = (record.body().len(), record.checksum());
        let names = [set.name.clone(), file_name(&set.level_file)];
        let versions =
            names.iter().filter_map(|name| self.sets.get(&folded(name))?.get(&entry.number));
        versions.flatten().find(|listed| (listed.length.into(), listed.checksum) == identity)
    }

    pub(crate) fn parse(source: &Source<'_>) -> Self {
        /// More would only bury the first.
        const MOST_WARNINGS: usize = 100;
        let (mut sets, mut warnings) = (BTreeMap::<_, BTreeMap<_, _>>::new(), Vec::new());
        let mut levels = None;
        for (number, line) in significant_lines(&decode_text(&source.bytes)) {
            if let Some(name) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                levels = Some(sets.entry(folded(name.trim())).or_default());
            } else if levels.as_mut().and_then(|levels| read_entry(line, levels)).is_none()
                && warnings.len() < MOST_WARNINGS
            {
                let why = "expected [SET], or after it a line such as 12: 01B1 87F61A80: reason";
                let error = source.error(Cause::Malformed(why.into())).at(Place::Line(number));
                warnings.push(error.into());
            }
        }
        Self { sets, warnings }
    }
}

fn read_entry(line: &str, levels: &mut BTreeMap<u16, Vec<Listed>>) -> Option<()> {
    let mut parts = line.splitn(3, ':').map(str::trim);
    let (number, digits) = (parts.next()?.parse().ok()?, parts.next()?);
    if digits.eq_ignore_ascii_case("ok") {
        levels.remove(&number);
        return Some(());
    }
    let (length, checksum) = digits.split_at_checked(4)?;
    let checksum = Some(checksum.trim_start()).filter(|digits| digits.len() == 8)?;
    let listed = Listed {
        number,
        length: u16::from_str_radix(length, 16).ok()?,
        checksum: u32::from_str_radix(checksum, 16).ok()?,
        reason: parts.next().unwrap_or_default().into(),
    };
    levels.entry(number).or_default().push(listed);
    Some(())
}
