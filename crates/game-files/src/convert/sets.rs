use std::path::Path;

use tile_core::{
    dat::{self, Record},
    text,
};

use super::{Conversion, Output};
use crate::{Cause, Entry, Error, Kind, Set};

pub(super) fn convert(
    mut set: Set,
    output: &Path,
    to: Kind,
    options: &Conversion<'_>,
) -> Result<Output, Error> {
    set.ruleset = options.ruleset.unwrap_or(set.ruleset);
    if let Some(number) = options.level {
        set.entries = vec![set.entries.swap_remove(set.position(number)?)];
        set.warnings.retain(|warning| warning.details().level().is_none_or(|of| of == number));
    }
    let mut made = if to == Kind::Dat {
        Output::single(output, set.to_dat()?, set.entries.len())
    } else {
        let whole = set.entries.iter().filter(|entry| entry.level.is_ok()).count();
        Output::single(output, set.to_text()?, whole)
    };
    let mut left_out =
        |what: String| made.warnings.push(Error::new(output, Cause::LeftOut(what)).into());
    if made.count < set.entries.len() {
        left_out(format!("the damaged levels, {} in all", set.entries.len() - made.count));
    }
    if options.level.is_none() && (set.settings.last_level.is_some() || !set.settings.use_passwords)
    {
        left_out("what the DAC says of the last level and of passwords".into());
    }
    Ok(made.after(set.warnings))
}

impl Set {
    /// The set as a DAT file. Levels that come from one keep their bytes, damaged or not, and so
    /// does the whole file if its entries are unchanged.
    ///
    /// # Errors
    /// If the format cannot hold one of its levels, or one from our text form is damaged.
    pub fn to_dat(&self) -> Result<Vec<u8>, Error> {
        let records = self.entries.iter().map(|entry| self.record(entry));
        let records: Vec<Record> = records.collect::<Result<_, _>>()?;
        let file = match &self.dat {
            Some(file) if file.records() == records => file.clone().with_ruleset(self.ruleset),
            _ => dat::LevelSet::new(self.ruleset, records)
                .map_err(|error| Error::new(&self.level_file, error))?,
        };
        Ok(file.to_bytes())
    }

    /// The set in our text form, less any damaged levels.
    ///
    /// # Errors
    /// If every level is damaged.
    pub fn to_text(&self) -> Result<String, Error> {
        let levels: Vec<_> = self.entries.iter().flat_map(|entry| &entry.level).cloned().collect();
        if levels.is_empty() {
            let first = self.entries.first().and_then(|entry| entry.level.clone().err());
            return Err(
                first.unwrap_or_else(|| Error::new(&self.level_file, text::Cause::NoLevels))
            );
        }
        Ok(text::LevelSet::new(self.ruleset, levels).to_string())
    }

    fn record(&self, entry: &Entry) -> Result<Record, Error> {
        match (&entry.record, &entry.level) {
            (Some(record), Ok(level)) if record.level().as_ref() == Ok(level) => Ok(record.clone()),
            (Some(record), Err(_)) => Ok(record.clone()),
            (_, Ok(level)) => Record::of_level(level)
                .map_err(|error| Error::new(&self.level_file, error).in_level(entry.number)),
            (None, Err(error)) => Err(error.clone()),
        }
    }
}
