use std::path::{Path, PathBuf};

use tile_core::{Level, Password, Ruleset, dat, text};

use crate::{
    Cause, Error, Kind, Place, Settings, Warning,
    ccx::Metadata,
    dac::Dac,
    decode_text,
    folder::Folders,
    source::{Source, file_name},
};

/// A set of tile levels, with all that its DAC and its CCX say of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Set {
    /// The name by which Tile World knows it: that of its DAC, or else of its level file (F2.3).
    pub name: String,
    /// The file that holds its levels.
    pub level_file: PathBuf,
    /// That file's format: [`Kind::Dat`] or [`Kind::TileText`].
    pub kind: Kind,
    /// The rules to play by unless others are asked for: the DAC's, or else the level file's.
    pub ruleset: Ruleset,
    /// What its DAC says.
    pub settings: Settings,
    /// What its CCX says, if it has one.
    pub metadata: Option<Metadata>,
    /// Its levels, in the order of the file, damaged ones included.
    pub entries: Vec<Entry>,
    /// All that is wrong with its files, each damaged level included.
    pub warnings: Vec<Warning>,
    /// The DAT file that `entries` come from, after any `fixlynx`.
    pub dat: Option<dat::LevelSet>,
}

/// One level of a [`Set`], whether or not it can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its number, which need not be its place in the set.
    pub number: u16,
    /// Its title, as it is in the file. See [`printable`](crate::printable).
    pub title: String,
    /// Its password, unless it is so damaged that Tile World would drop it (F1.7).
    pub password: Option<Password>,
    /// Its bytes, if it comes from a DAT file.
    pub record: Option<dat::Record>,
    /// The level, or why there is none. A ruleset may still refuse it.
    pub level: Result<Level, Error>,
}

impl From<Level> for Entry {
    fn from(level: Level) -> Self {
        let (number, title, password) = (level.number, level.title.clone(), Some(level.password));
        Self { number, title, password, record: None, level: Ok(level) }
    }
}

impl Entry {
    fn of_record(path: &Path, record: &dat::Record) -> Self {
        let number = record.body().first_chunk().map_or(0, |bytes| u16::from_le_bytes(*bytes));
        let listing = record.listing().ok();
        let damaged =
            |fault| Error::new(path, fault).in_level(number).at(Place::Byte(record.offset()));
        Self {
            number,
            password: listing.as_ref().map(|listing| listing.password),
            title: listing.map(|listing| listing.title).unwrap_or_default(),
            record: Some(record.clone()),
            level: record.level().map_err(damaged),
        }
    }
}

impl Set {
    /// A set of levels that come from no file, such as built-in ones.
    pub fn new(name: &str, ruleset: Ruleset, levels: impl IntoIterator<Item = Level>) -> Self {
        Self {
            name: name.into(),
            level_file: name.into(),
            kind: Kind::TileText,
            ruleset,
            settings: Settings::default(),
            metadata: None,
            entries: levels.into_iter().map(Entry::from).collect(),
            warnings: Vec::new(),
            dat: None,
        }
    }

    /// The place in [`entries`](Self::entries) of the first level with this number.
    ///
    /// # Errors
    /// If there is none.
    pub fn position(&self, number: u16) -> Result<usize, Error> {
        let found = self.entries.iter().position(|entry| entry.number == number);
        found.ok_or_else(|| Error::new(&self.level_file, Cause::NoSuchLevel(number)))
    }

    /// Whether a win on the level at this place ends the set (F8.4).
    pub fn is_final(&self, position: usize) -> bool {
        let is_named = |entry: &Entry| Some(entry.number) == self.settings.last_level;
        position + 1 == self.entries.len() || self.entries.get(position).is_some_and(is_named)
    }

    /// Who made a level: whoever it names, or else whoever the CCX does (F3.2).
    pub fn author<'a>(&'a self, entry: &'a Entry) -> Option<&'a str> {
        let own = entry.level.as_ref().ok().map(|level| level.author.as_str());
        own.filter(|author| !author.is_empty())
            .or_else(|| self.metadata.as_ref()?.author_of(entry.number))
    }

    /// Opens a DAC or a level file, and the files that go with it.
    pub(crate) fn load(source: &Source<'_>, folders: &mut dyn Folders) -> Result<Self, Error> {
        Ok(Self::load_without_ccx(source, folders)?.with_ccx(folders))
    }

    pub(crate) fn load_without_ccx(
        source: &Source<'_>,
        folders: &mut dyn Folders,
    ) -> Result<Self, Error> {
        if source.kind != Kind::Dac {
            return Self::load_levels(source, Settings::default());
        }
        let dac = Dac::parse(source)?;
        let level_file = level_file(&source.path, &dac, folders)?;
        let mut set = Self::load_levels(&folders.read(&level_file)?, dac.settings)?;
        set.name = file_name(&source.path);
        set.warnings.splice(..0, dac.warnings);
        Ok(set)
    }

    fn load_levels(source: &Source<'_>, settings: Settings) -> Result<Self, Error> {
        let mut set = match source.kind {
            Kind::Dat => Self::of_dat(source, settings)?,
            Kind::TileText => Self::of_text(source)?,
            _ => return Err(source.is_not("a level set")),
        };
        set.level_file.clone_from(&source.path);
        set.ruleset = settings.ruleset.unwrap_or(set.ruleset);
        set.settings = settings;
        Ok(set)
    }

    /// Adds what the level file's CCX says, if it has one.
    pub(crate) fn with_ccx(mut self, folders: &mut dyn Folders) -> Self {
        let ccx = file_name(&self.level_file.with_extension("ccx"));
        let find = |sibling| folders.find(&self.level_file, sibling, &ccx);
        if let Some(path) =
            find(None).or_else(|| find(Some("data"))).filter(|at| *at != self.level_file)
        {
            match folders.read(&path).and_then(|ccx| Metadata::parse(&ccx)) {
                Ok(metadata) => self.metadata = Some(metadata),
                Err(error) => self.warnings.push(error.into()),
            }
        }
        self
    }

    fn of_dat(source: &Source<'_>, settings: Settings) -> Result<Self, Error> {
        let mut file = dat::LevelSet::parse(&source.bytes).map_err(|error| source.error(error))?;
        let mut set = Self::new(&file_name(&source.path), file.ruleset(), []);
        if let Some(truncation) = file.truncation() {
            if file.records().is_empty() {
                return Err(source.error(truncation));
            }
            set.warnings.push(source.error(truncation).into());
        }
        if file.has_uncounted_level() {
            set.warnings.push(source.error(Cause::UncountedLevels(file.records().len())).into());
        }
        if settings.fix_lynx && !file.fix_lynx() {
            set.warnings.push(source.error(Cause::FixLynxIgnored).into());
        }
        let entries = file.records().iter().map(|record| Entry::of_record(&source.path, record));
        set.entries = entries.collect();
        set.report_damaged_levels();
        Ok(Self { kind: Kind::Dat, dat: Some(file), ..set })
    }

    fn of_text(source: &Source<'_>) -> Result<Self, Error> {
        let located = |error: text::Error| source.error(error.cause).at(Place::Line(error.line));
        let file = text::salvage(&decode_text(&source.bytes)).map_err(located)?;
        let damaged = |damaged: text::Damaged| Entry {
            number: damaged.number.unwrap_or_default(),
            title: damaged.title,
            password: None,
            record: None,
            level: Err(located(damaged.error).in_level(damaged.number)),
        };
        let mut set = Self::new(&file_name(&source.path), file.ruleset, []);
        set.entries
            .extend(file.levels.into_iter().map(|level| level.map_or_else(damaged, Entry::from)));
        set.report_damaged_levels();
        if set.warnings.len() == set.entries.len() {
            return Err(set.warnings[0].details().clone());
        }
        Ok(set)
    }

    fn report_damaged_levels(&mut self) {
        let errors = self.entries.iter().filter_map(|entry| entry.level.as_ref().err());
        self.warnings.extend(errors.cloned().map(Warning::from));
    }
}

/// Tile World keeps DACs in `sets` and level files in `data`; people also keep them together.
pub(crate) fn level_file(path: &Path, dac: &Dac, folders: &dyn Folders) -> Result<PathBuf, Error> {
    let (name, line) = &dac.file;
    let in_sets =
        path.parent().is_some_and(|folder| file_name(folder).eq_ignore_ascii_case("sets"));
    let mut places = [None, Some("data")];
    if in_sets && !dac.settings.file_in_sets_dir {
        places.reverse();
    }
    let missing = || Error::new(path, Cause::MissingLevelFile(name.clone())).at(Place::Line(*line));
    places.into_iter().find_map(|sibling| folders.find(path, sibling, name)).ok_or_else(missing)
}
