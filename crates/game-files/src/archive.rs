//! Zip files of level sets. Nothing in one is ever written to the disk.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use tile_core::Ruleset;
use zip::ZipArchive;

use crate::{
    Cause, Error, Kind, Set,
    dac::Dac,
    folder::{Folders, folded},
    limits,
    set::level_file,
    source::Source,
};

/// A zip file, whose files are named by their paths within it.
#[derive(Clone, Debug)]
pub struct Archive {
    path: PathBuf,
    zip: ZipArchive<Cursor<Arc<[u8]>>>,
    /// By folded name.
    members: BTreeMap<String, Member>,
    /// How many more bytes may be unpacked.
    allowance: u64,
}

#[derive(Clone, Debug)]
struct Member {
    index: usize,
    name: String,
    /// Or why it cannot be unpacked.
    kind: Result<Kind, String>,
    /// Its size and checksum, which copies share.
    identity: Option<(u64, u32)>,
}

impl Archive {
    /// The names of its DACs and level files, in alphabetical order.
    pub fn sets(&self) -> impl Iterator<Item = &str> {
        self.of_kind(&[Kind::Dac, Kind::Dat, Kind::TileText])
    }

    /// Opens one of its [`sets`](Self::sets). The name may be in any letter case, and may leave
    /// out the folders.
    ///
    /// # Errors
    /// If there is no such file, or it is not a set that can be opened.
    pub fn open_set(&self, name: &str) -> Result<Set, Error> {
        let mut archive = self.clone();
        Set::load(&archive.read_named(name)?, &mut archive)
    }

    fn open_set_without_ccx(&self, name: &str) -> Result<Set, Error> {
        let mut archive = self.clone();
        Set::load_without_ccx(&archive.read_named(name)?, &mut archive)
    }

    /// Opens its only level file, through a DAC if it has one: for choice, one that plays by the
    /// `wanted` rules, or else by those of the level file.
    ///
    /// # Errors
    /// If it has no level file, or several, or the set cannot be opened.
    pub fn only_set(&self, wanted: Option<Ruleset>) -> Result<Set, Error> {
        Ok(self.only_set_without_ccx(wanted)?.with_ccx(&mut self.clone()))
    }

    pub(crate) fn only_set_without_ccx(&self, wanted: Option<Ruleset>) -> Result<Set, Error> {
        let mut seen = BTreeSet::new();
        let is_first_copy = |name: &&str| seen.insert(self.members[&folded(name)].identity);
        let level_files: Vec<_> =
            self.of_kind(&[Kind::Dat, Kind::TileText]).filter(is_first_copy).collect();
        let &[only] = level_files.as_slice() else { return Err(self.why_not_one(&level_files)) };
        let plain = self.open_set_without_ccx(only)?;
        let mut archive = self.clone();
        let (mut dacs, mut faults) = (Vec::new(), Vec::new());
        for name in self.of_kind(&[Kind::Dac]) {
            let read = archive.read_named(name).and_then(|source| {
                let dac = Dac::parse(&source)?;
                level_file(&source.path, &dac, self).map(|_| dac.settings)
            });
            match read {
                Ok(settings) => dacs.push((name, settings.ruleset.unwrap_or(plain.ruleset))),
                Err(error) => faults.push(error.into()),
            }
        }
        let preferred = wanted.unwrap_or(plain.ruleset);
        let chosen = dacs.iter().find(|&&(_, ruleset)| ruleset == preferred).or(dacs.first());
        let mut set = chosen.map_or(Ok(plain), |(name, _)| self.open_set_without_ccx(name))?;
        set.warnings.extend(faults);
        Ok(set)
    }

    fn why_not_one(&self, level_files: &[&str]) -> Error {
        if !level_files.is_empty() {
            let names = level_files.iter().map(|&name| name.to_owned()).collect();
            return Error::new(&self.path, Cause::SeveralSets(names));
        }
        // A file that is locked, damaged or named like a set is the likely reason.
        let is_suspect = |member: &&Member| {
            let extension = Path::new(&member.name).extension().unwrap_or_default();
            member.kind.is_err()
                || ["dat", "ccl", "dac"].iter().any(|e| extension.eq_ignore_ascii_case(e))
        };
        let suspect = self.members.values().find(is_suspect);
        let reason = suspect.and_then(|member| self.open_set(&member.name).err());
        reason.unwrap_or_else(|| Error::new(&self.path, Cause::NoSet))
    }

    fn of_kind(&self, kinds: &'static [Kind]) -> impl Iterator<Item = &str> {
        let is_wanted = |member: &&Member| member.kind.as_ref().is_ok_and(|k| kinds.contains(k));
        self.members.values().filter(is_wanted).map(|member| member.name.as_str())
    }

    pub(crate) fn parse(source: &Source<'_>) -> Result<Self, Error> {
        /// Enough to tell a set by, and little enough to unpack of every file.
        const HEAD_LEN: u64 = 16 << 10;
        let mut zip = ZipArchive::new(Cursor::new(Arc::from(&*source.bytes))).map_err(|error| {
            source
                .error(Cause::Malformed(format!("this zip file is cut short or damaged: {error}")))
        })?;
        if zip.len() > limits::ZIP_ENTRIES {
            return Err(source.error(Cause::TooManyEntries));
        }
        let mut members = BTreeMap::new();
        for index in 0..zip.len() {
            let Some(name) = zip.name_for_index(index).and_then(|name| tidied(&name.ok()?)) else {
                continue;
            };
            let kind = unpack(&mut zip, index, HEAD_LEN).map(|head| Kind::of(&head));
            let identity = zip.by_index_raw(index).ok().map(|file| (file.size(), file.crc32()));
            members.entry(folded(&name)).or_insert(Member { index, name, kind, identity });
        }
        Ok(Self { path: source.path.clone(), zip, members, allowance: limits::UNPACKED_BYTES })
    }

    /// Reads the file of this path within the archive, or else the only one of this name.
    fn read_named(&mut self, name: &str) -> Result<Source<'static>, Error> {
        let wanted = folded(&name.replace('\\', "/"));
        let member = self.members.get(&wanted).or_else(|| self.only_called(&wanted));
        let missing = || Error::new(&self.path.join(name), Cause::NotFound);
        let Member { index, name, .. } = member.ok_or_else(missing)?;
        let (index, path) = (*index, self.path.join(name));
        let stated = self.zip.by_index_raw(index).map_or(0, |file| file.size());
        let too_large = || Error::new(&path, Cause::UnpacksTooLarge);
        if stated > self.allowance {
            return Err(too_large());
        }
        // The stated size may be a lie.
        let bytes = unpack(&mut self.zip, index, self.allowance + 1).map_err(|why| {
            Error::new(&path, Cause::Malformed(format!("it cannot be unpacked: {why}")))
        })?;
        self.allowance = self.allowance.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        Source::new(&path, bytes)
    }

    fn only_called(&self, folded_name: &str) -> Option<&Member> {
        let is_called = |key: &str| key.rsplit('/').next() == Some(folded_name);
        let mut found = self.members.iter().filter(|(key, _)| is_called(key));
        found.next().filter(|_| found.next().is_none()).map(|(_, member)| member)
    }
}

impl Folders for Archive {
    fn find(&self, neighbour: &Path, sibling: Option<&str>, name: &str) -> Option<PathBuf> {
        let mut folder = neighbour.strip_prefix(&self.path).ok()?.parent()?.to_owned();
        if let Some(sibling) = sibling {
            folder.pop();
            folder.push(sibling);
        }
        let key = folded(&folder.join(name).to_string_lossy().replace('\\', "/"));
        // People arrange zip files in all sorts of ways.
        let anywhere = || sibling.and_then(|_| self.only_called(&folded(name)));
        Some(self.path.join(&self.members.get(&key).or_else(anywhere)?.name))
    }

    fn read(&mut self, path: &Path) -> Result<Source<'static>, Error> {
        self.read_named(&path.strip_prefix(&self.path).unwrap_or(path).to_string_lossy())
    }
}

fn unpack(
    zip: &mut ZipArchive<Cursor<Arc<[u8]>>>,
    index: usize,
    limit: u64,
) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let file = zip.by_index(index).map_err(|error| error.to_string())?;
    file.take(limit).read_to_end(&mut bytes).map_err(|error| error.to_string())?;
    Ok(bytes)
}

/// A file's name with plain slashes, unless it is a folder or what a Mac leaves beside each file.
fn tidied(name: &str) -> Option<String> {
    let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    let parts: Vec<_> = parts.collect();
    let is_litter =
        |part: &&str| matches!(*part, "__MACOSX" | ".DS_Store") || part.starts_with("._");
    let is_file = !parts.is_empty() && !name.ends_with(['/', '\\']);
    (is_file && !parts.iter().any(is_litter)).then(|| parts.join("/"))
}
