//! `ccsim info`.

mod extras;
mod group;
mod mismatch;
mod saved;
mod set;
mod solutions;

use std::{
    fmt::{self, Display},
    path::{Path, PathBuf},
};

use core_sim::DecodeError;
use game_files::{Cause, Contents, Kind, Stored};
use netplay::{Mismatch, Ticket};
use serde::Serialize;

use self::{
    extras::{ArchiveInfo, CcxInfo, UnsolvableInfo},
    group::GroupInfo,
    mismatch::MismatchInfo,
    saved::SavedInfo,
    set::SetInfo,
    solutions::{RouteInfo, TwsInfo},
};
use crate::{Console, Failure, Finding, wording::Printable};

const AFTER_HELP: &str = "\
Examples:
  ccsim info CCLP1.dat
  ccsim info CCLP1-ms.tws --json
  ccsim info CCLP1.zip/CCLP1.dat    A file within a zip file

Exit status:
  0  The file is described
  1  It is described, but is cut short
  2  The input or the call is unusable";

#[derive(Debug, clap::Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Args {
    /// A level set, DAC, CCX, zip file, TWS, route, list of unsolvable levels, Chickens group,
    /// snapshot, replay, mismatch report or file of the data folder
    file: PathBuf,
}

#[derive(Serialize)]
struct Report {
    file: Printable,
    #[serde(rename = "format", serialize_with = "crate::wording::format_name")]
    kind: Kind,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Details {
    Set(SetInfo),
    Archive(ArchiveInfo),
    Tws(TwsInfo),
    Route(RouteInfo),
    Ccx(CcxInfo),
    Unsolvable(UnsolvableInfo),
    Group(GroupInfo),
    Saved(SavedInfo),
    Mismatch(MismatchInfo),
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        let (kind, details) = describe(&self.file, console)?;
        console.report(&Report { file: Printable::path(&self.file), kind, details })?;
        Ok(Finding::of(!console.saw_truncation()))
    }
}

fn describe(path: &Path, console: &mut Console) -> Result<(Kind, Details), Failure> {
    let unknown = || Failure::unusable(path, "ccsim cannot describe this kind of file");
    let opened = game_files::open(path);
    if opened.as_ref().is_err_and(|error| *error.cause() == Cause::OtherEnvelope)
        && let Some(details) = describe_envelope(&game_files::read(path)?)
    {
        return Ok((Kind::Envelope, details.map_err(|error| Failure::unusable(path, error))?));
    }
    Ok(match opened? {
        Contents::Set(set) => {
            console.warn_of(&set.warnings);
            let is_direct =
                set.level_file.file_name().is_some_and(|n| n.to_string_lossy() == set.name);
            (if is_direct { set.kind } else { Kind::Dac }, Details::Set(SetInfo::new(&set)))
        }
        Contents::Solutions(solutions) => {
            console.warn_of(&solutions.warnings);
            let details = match &solutions.stored {
                Stored::Tws(file) => Details::Tws(TwsInfo::new(file)),
                Stored::Route(route) => Details::Route(RouteInfo::new(route)),
                _ => return Err(unknown()),
            };
            (solutions.kind, details)
        }
        Contents::Chickens(file) => {
            console.warn_of(&file.warnings);
            (file.kind, Details::Group(GroupInfo::new(&file)))
        }
        Contents::Unsolvable(list) => {
            console.warn_of(&list.warnings);
            (Kind::Unsolvable, Details::Unsolvable(UnsolvableInfo::new(&list)))
        }
        Contents::Archive(zip) => (Kind::Zip, Details::Archive(ArchiveInfo::new(&zip, console))),
        Contents::Metadata(metadata) => (Kind::Ccx, Details::Ccx(CcxInfo::new(&metadata))),
        Contents::Saved(saved) => (Kind::Envelope, Details::Saved(SavedInfo::new(saved))),
        _ => return Err(unknown()),
    })
}

/// The files in our envelope that are neither snapshots nor replays.
fn describe_envelope(bytes: &[u8]) -> Option<Result<Details, DecodeError>> {
    if Mismatch::FORMAT.recognises(bytes) {
        let report = Mismatch::from_bytes(bytes);
        return Some(report.map(|report| Details::Mismatch(MismatchInfo::new(&report))));
    }
    let format = if Ticket::FORMAT.recognises(bytes) {
        Ticket::from_bytes(bytes).map(|_| Ticket::FORMAT)
    } else {
        game_store::identify(bytes)?
    };
    Some(format.map(|format| Details::Saved(SavedInfo::stored(format))))
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} is {}", self.file, self.kind)?;
        match &self.details {
            Details::Set(info) => info.fmt(f),
            Details::Archive(info) => info.fmt(f),
            Details::Tws(info) => info.fmt(f),
            Details::Route(info) => info.fmt(f),
            Details::Ccx(info) => info.fmt(f),
            Details::Unsolvable(info) => info.fmt(f),
            Details::Group(info) => info.fmt(f),
            Details::Saved(info) => info.fmt(f),
            Details::Mismatch(info) => info.fmt(f),
        }
    }
}

/// A labelled line, if there is a value for it.
fn field(f: &mut fmt::Formatter<'_>, label: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(f, "{:14}{value}", format!("{label}:")))
}
