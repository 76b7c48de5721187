//! From any format that is read to any of its kind that is written.

mod sets;
mod solutions;

use std::{
    fs,
    path::{Path, PathBuf},
};

use tile_core::Ruleset;

use crate::{
    Cause, Chickens, Error, Kind, Set, Solutions, Warning,
    open::{load_set, locate},
    write::{unwritable, write},
};

/// What [`convert`] should know besides its two files.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Conversion<'a> {
    /// The format to write, in place of the one that the output's extension stands for.
    pub to: Option<Kind>,
    /// The set that solutions are for. A route needs it to become a TWS record.
    pub set: Option<&'a Set>,
    /// The only level to convert, which is also the one that a route is for.
    pub level: Option<u16>,
    /// The default rules to give a set, or the rules that a plain move string is for.
    pub ruleset: Option<Ruleset>,
}

/// What [`convert`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Converted {
    /// The format that it read.
    pub from: Kind,
    /// The format that it wrote.
    pub to: Kind,
    /// How many levels or solutions it wrote.
    pub count: usize,
    /// What was wrong with the input, and all that the output leaves out.
    pub warnings: Vec<Warning>,
}

/// The files to write, all made before the first is written.
struct Output {
    files: Vec<(PathBuf, Vec<u8>)>,
    count: usize,
    warnings: Vec<Warning>,
}

impl Output {
    fn single(path: &Path, bytes: impl Into<Vec<u8>>, count: usize) -> Self {
        Self { files: vec![(path.into(), bytes.into())], count, warnings: Vec::new() }
    }

    fn after(mut self, warnings: impl IntoIterator<Item = Warning>) -> Self {
        self.warnings.splice(..0, warnings);
        self
    }
}

/// Converts a file, going by its content and by the extension of `output`.
///
/// | Input | Output |
/// |---|---|
/// | a set | `.dat`, `.ccl`; our text form as `.txt`, `.tiles` |
/// | solutions | `.tws`; one route as `.json`; one move string as `.txt`, `.moves`; or a folder, which gets a JSON route for each |
/// | Chickens | a group file as `.coop`; its text, tidied, as `.txt`, `.chickens` |
///
/// Each file is [written](write()) whole or not at all, and replaces what was there, except that a
/// route joins the solutions of a TWS file.
///
/// # Errors
/// If the input cannot be opened, the output cannot hold it or be written, or the two are one file.
pub fn convert(
    input: impl AsRef<Path>,
    output: impl AsRef<Path>,
    options: &Conversion<'_>,
) -> Result<Converted, Error> {
    let (input, output) = (input.as_ref(), output.as_ref());
    let (source, mut folders) = locate(input)?;
    // The input may be within a zip file.
    let mut inputs: Vec<_> =
        input.ancestors().map(Path::to_owned).filter(|path| path.is_file()).collect();
    inputs.extend(options.set.map(|set| set.level_file.clone()));
    let (to, made) = match source.kind {
        Kind::Dat | Kind::Dac | Kind::TileText | Kind::Zip => {
            let to = SETS.choose(output, options.to)?;
            let set = load_set(&source, options.ruleset, &mut *folders)?;
            inputs.push(set.level_file.clone());
            (to, sets::convert(set, output, to, options)?)
        }
        Kind::Tws | Kind::Route | Kind::Moves => {
            let default = is_folder(output).then_some(Kind::Route);
            let to = SOLUTIONS.choose(output, options.to.or(default))?;
            (to, solutions::convert(Solutions::parse(&source)?, output, to, options)?)
        }
        Kind::Chickens | Kind::GroupFile => {
            let to = CHICKENS.choose(output, options.to)?;
            (to, chickens(Chickens::parse(&source)?, input, output, to, options.level)?)
        }
        _ => return Err(source.is_not("levels or solutions to convert")),
    };
    if let Some((path, _)) = made.files.iter().find(|(path, _)| is_among(path, &inputs)) {
        return Err(Error::new(path, Cause::SameFile));
    }
    if made.files.iter().any(|(path, _)| path != output) {
        fs::create_dir_all(output).map_err(|error| unwritable(output, &error))?;
    }
    made.files.iter().try_for_each(|(path, bytes)| write(path, bytes))?;
    Ok(Converted { from: source.kind, to, count: made.count, warnings: made.warnings })
}

/// The formats that one kind of input can be written in, by extension.
struct Targets(&'static str, &'static [(&'static str, Kind)]);

const SETS: Targets = Targets(
    "a level set",
    &[("dat", Kind::Dat), ("ccl", Kind::Dat), ("txt", Kind::TileText), ("tiles", Kind::TileText)],
);
const SOLUTIONS: Targets = Targets(
    "a solution",
    &[("tws", Kind::Tws), ("json", Kind::Route), ("txt", Kind::Moves), ("moves", Kind::Moves)],
);
const CHICKENS: Targets = Targets(
    "a Chickens group",
    &[("txt", Kind::Chickens), ("chickens", Kind::Chickens), ("coop", Kind::GroupFile)],
);

impl Targets {
    fn choose(&self, output: &Path, asked: Option<Kind>) -> Result<Kind, Error> {
        let Self(what, targets) = *self;
        let extension = output.extension().unwrap_or_default();
        let found = targets.iter().find(|&&(known, kind)| match asked {
            Some(asked) => asked == kind,
            None => extension.eq_ignore_ascii_case(known),
        });
        found.map(|&(_, kind)| kind).ok_or_else(|| {
            let extensions = targets.iter().map(|&(extension, _)| extension).collect();
            Error::new(output, Cause::NoSuchTarget { what, extensions })
        })
    }
}

fn chickens(
    Chickens { mut group, warnings, .. }: Chickens,
    input: &Path,
    output: &Path,
    to: Kind,
    level: Option<u16>,
) -> Result<Output, Error> {
    // An unreadable level would be written as an empty one.
    let is_wanted = |error: &&Error| level.is_none() || error.level() == level;
    if let Some(error) = warnings.iter().map(Warning::details).find(is_wanted) {
        return Err(error.clone());
    }
    if let Some(number) = level {
        let place = usize::from(number).checked_sub(1).filter(|&place| place < group.levels.len());
        let place = place.ok_or_else(|| Error::new(input, Cause::NoSuchLevel(number)))?;
        group.levels = vec![group.levels.swap_remove(place)];
        group.replays =
            group.replays.remove(&place).map(|replay| (0, replay)).into_iter().collect();
    }
    let bytes = match to {
        Kind::GroupFile => {
            group.to_bytes().map_err(|why| Error::new(input, Cause::Malformed(why.to_string())))?
        }
        _ => group.to_string().into(),
    };
    Ok(Output::single(output, bytes, group.levels.len()))
}

fn is_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn is_among(path: &Path, others: &[PathBuf]) -> bool {
    let is_same =
        |real: PathBuf| others.iter().flat_map(fs::canonicalize).any(|other| other == real);
    fs::canonicalize(path).is_ok_and(is_same)
}
