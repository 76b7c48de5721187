//! The ways in: from a path, or from bytes.

use std::path::Path;

use tile_core::Ruleset;

use crate::{
    Archive, Cause, Chickens, Error, Kind, Saved, Set, Solutions,
    ccx::Metadata,
    folder::{Disk, Folders, Nowhere},
    source::Source,
    unsolvable,
};

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contents {
    /// Tile levels, from a DAT, a DAC or our text form.
    Set(Box<Set>),
    /// A zip file.
    Archive(Archive),
    /// A TWS file, a JSON route or a move string.
    Solutions(Solutions),
    /// A CCX file.
    Metadata(Metadata),
    /// A list of unsolvable levels.
    Unsolvable(unsolvable::List),
    /// A Chickens group or level.
    Chickens(Box<Chickens>),
    /// A snapshot or a replay.
    Saved(Saved),
}

/// Opens any file that can be read, going by its content.
///
/// Here and in the other `open` functions, `pack.zip/Name.dat` names a file within a zip file.
///
/// # Errors
/// If the file is unreadable, over the [limits](crate::limits), of no known format, or so damaged
/// that nothing in it can be used.
pub fn open(path: impl AsRef<Path>) -> Result<Contents, Error> {
    let (source, mut folders) = locate(path.as_ref())?;
    contents(&source, &mut *folders)
}

/// As [`open`], from the bytes of a file called `name`.
///
/// # Errors
/// As [`open`]. A DAC alone always misses its level file.
pub fn parse(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Contents, Error> {
    contents(&Source::new(name.as_ref(), bytes)?, &mut Nowhere)
}

/// Opens a set of tile levels: a DAT, a DAC, our text form, or a zip file with
/// [one set](Archive::only_set) in it.
///
/// # Errors
/// As [`open`], and if the file is something else.
pub fn open_set(path: impl AsRef<Path>) -> Result<Set, Error> {
    open_set_for(path, None)
}

/// As [`open_set`], but of a zip file's DACs it prefers one for the `wanted` rules.
///
/// # Errors
/// As [`open_set`].
pub fn open_set_for(path: impl AsRef<Path>, wanted: Option<Ruleset>) -> Result<Set, Error> {
    let (source, mut folders) = locate(path.as_ref())?;
    load_set(&source, wanted, &mut *folders)
}

/// As [`open_set_for`], but leaves its CCX unread, which can take longer than all its levels. The
/// set then has no [`metadata`](Set::metadata).
///
/// # Errors
/// As [`open_set`].
pub fn open_set_without_ccx(path: impl AsRef<Path>, wanted: Option<Ruleset>) -> Result<Set, Error> {
    let (source, mut folders) = locate(path.as_ref())?;
    match source.kind {
        Kind::Zip => Archive::parse(&source)?.only_set_without_ccx(wanted),
        _ => Set::load_without_ccx(&source, &mut *folders),
    }
}

/// As [`open_set`], from the bytes of a file called `name`.
///
/// # Errors
/// As [`parse`], and if the file is something else.
pub fn parse_set(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Set, Error> {
    load_set(&Source::new(name.as_ref(), bytes)?, None, &mut Nowhere)
}

/// Opens a TWS file, a SuperCC route in JSON, or a plain move string.
///
/// # Errors
/// As [`open`], and if the file is something else.
pub fn open_solutions(path: impl AsRef<Path>) -> Result<Solutions, Error> {
    Solutions::parse(&locate(path.as_ref())?.0)
}

/// As [`open_solutions`], from the bytes of a file called `name`.
///
/// # Errors
/// As [`open_solutions`].
pub fn parse_solutions(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Solutions, Error> {
    Solutions::parse(&Source::new(name.as_ref(), bytes)?)
}

/// Opens a Chickens group or level. Its levels may be unfinished: see
/// [`Group::faults`](chickens_sim::Group::faults).
///
/// # Errors
/// As [`open`], and if the file is something else.
pub fn open_chickens(path: impl AsRef<Path>) -> Result<Chickens, Error> {
    Chickens::parse(&locate(path.as_ref())?.0)
}

/// As [`open_chickens`], from the bytes of a file called `name`.
///
/// # Errors
/// As [`open_chickens`].
pub fn parse_chickens(name: impl AsRef<Path>, bytes: &[u8]) -> Result<Chickens, Error> {
    Chickens::parse(&Source::new(name.as_ref(), bytes)?)
}

fn contents(source: &Source<'_>, folders: &mut dyn Folders) -> Result<Contents, Error> {
    Ok(match source.kind {
        Kind::Dat | Kind::Dac | Kind::TileText => Contents::Set(Set::load(source, folders)?.into()),
        Kind::Zip => Contents::Archive(Archive::parse(source)?),
        Kind::Tws | Kind::Route | Kind::Moves => Contents::Solutions(Solutions::parse(source)?),
        Kind::Ccx => Contents::Metadata(Metadata::parse(source)?),
        Kind::Unsolvable => Contents::Unsolvable(unsolvable::List::parse(source)),
        Kind::Chickens | Kind::GroupFile => Contents::Chickens(Chickens::parse(source)?.into()),
        Kind::Envelope => Contents::Saved(Saved::parse(source)?),
        _ => return Err(source.is_not("a file of levels or solutions")),
    })
}

pub(crate) fn load_set(
    source: &Source<'_>,
    wanted: Option<Ruleset>,
    folders: &mut dyn Folders,
) -> Result<Set, Error> {
    match source.kind {
        Kind::Zip => Archive::parse(source)?.only_set(wanted),
        _ => Set::load(source, folders),
    }
}

/// Reads a file from the disk or from within a zip file, and says where its neighbours are.
pub(crate) fn locate(path: &Path) -> Result<(Source<'static>, Box<dyn Folders>), Error> {
    let missing = match Disk.read(path) {
        Err(error) if *error.cause() == Cause::NotFound => error,
        read => return Ok((read?, Box::new(Disk))),
    };
    let outer = path.ancestors().find(|ancestor| ancestor.is_file()).map(|zip| Disk.read(zip));
    let Some(zip) = outer.transpose()?.filter(|outer| outer.kind == Kind::Zip) else {
        return Err(missing);
    };
    let mut archive = Archive::parse(&zip)?;
    Ok((archive.read(path)?, Box::new(archive)))
}
