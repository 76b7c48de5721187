use std::{
    collections::{BTreeMap, HashMap},
    path::{Path, PathBuf},
    sync::Arc,
};

use tile_core::{Cue, Ruleset};

use crate::{
    Cause, Cel, Error, Place, Tileset,
    error::Fault,
    folder::Folder,
    rc::{Named, Rc, Resource, SOUNDS},
    tileset,
    wave::Wave,
};

/// A player's tilesets and sounds, for both rulesets. A clone shares them.
#[derive(Clone, Debug, Default)]
pub struct Skin {
    tilesets: BTreeMap<Ruleset, Arc<Tileset>>,
    sounds: BTreeMap<(Ruleset, Cue), Arc<Wave>>,
    warnings: Vec<Error>,
}

impl Skin {
    /// Opens a resource folder, an `rc` file, or a bitmap, which then serves both rulesets.
    ///
    /// # Errors
    /// If it gives no tileset and no sound. Any lesser trouble is among the
    /// [`warnings`](Self::warnings).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        if path.is_dir() {
            let folder = Folder::Disk(path);
            // Windows editors add the extension unasked.
            return match folder.find("rc").or_else(|| folder.find("rc.txt")) {
                Some(rc) => Self::open(rc),
                None => Self::of_rc(path, "", folder),
            };
        }
        Self::of_file(path, &game_files::read(path)?, Folder::Disk(path.parent().unwrap_or(path)))
    }

    /// As [`open`](Self::open), for the `bytes` of a file called `name`. It never looks at the
    /// disk: what an `rc` file names is looked for among `beside`, which has names and contents.
    ///
    /// # Errors
    /// As for [`open`](Self::open).
    pub fn parse(name: &str, bytes: &[u8], beside: &[(&str, &[u8])]) -> Result<Self, Error> {
        Self::of_file(name.as_ref(), bytes, Folder::Memory(beside))
    }

    /// The tileset for a ruleset, if it has one.
    pub fn tileset(&self, ruleset: Ruleset) -> Option<&Tileset> {
        self.tilesets.get(&ruleset).map(|tileset| &**tileset)
    }

    /// The sounds for a ruleset: each one's cue, its frames a second, and its frames, left and
    /// right.
    pub fn sounds(&self, ruleset: Ruleset) -> impl Iterator<Item = (Cue, u32, &[[i16; 2]])> {
        let sounds = self.sounds.iter().filter(move |((owner, _), _)| *owner == ruleset);
        sounds.map(|(&(_, cue), wave)| (cue, wave.rate, &wave.frames[..]))
    }

    /// The lines and files that were passed over, and why.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// A cel stretched to so many pixels, or `None` if it is another skin's. There are four bytes
    /// a pixel, row by row from the top: sRGB, and alpha that is not premultiplied.
    ///
    /// Each pixel is the mean of the area that it covers, so pixel art stays crisp at any size.
    pub fn render(&self, cel: Cel, width: u16, height: u16) -> Option<Vec<u8>> {
        self.tilesets.values().find_map(|tileset| tileset.render(cel, width, height))
    }

    fn of_file(path: &Path, bytes: &[u8], folder: Folder) -> Result<Self, Error> {
        if tileset::is_bitmap(bytes) {
            let tileset = Arc::new(Tileset::parse(bytes).map_err(|fault| fault.in_file(path))?);
            let tilesets = Ruleset::ALL.map(|ruleset| (ruleset, Arc::clone(&tileset))).into();
            return Ok(Self { tilesets, ..Self::default() });
        }
        let text = game_files::decode_text(bytes);
        if text.contains('\0') {
            return Err(Fault::from(Cause::NotASkin).in_file(path));
        }
        Self::of_rc(path, &text, folder)
    }

    fn of_rc(path: &Path, text: &str, folder: Folder) -> Result<Self, Error> {
        let (rc, bad_lines) = Rc::parse(text);
        let mut loader = Loader { rc: path, folder, warnings: Vec::new() };
        let (mut skin, mut tilesets, mut waves) = (Self::default(), HashMap::new(), HashMap::new());
        for ruleset in Ruleset::ALL {
            let mut choices = rc.choices(ruleset, Resource::Tiles);
            let found = choices.find_map(|named| loader.load(named, &mut tilesets, Tileset::parse));
            skin.tilesets.extend(found.map(|tileset| (ruleset, tileset)));
            for (_, cue) in SOUNDS {
                let mut choices = rc.choices(ruleset, Resource::Sound(cue));
                let found = choices.find_map(|named| loader.load(named, &mut waves, Wave::parse));
                skin.sounds.extend(found.map(|wave| ((ruleset, cue), wave)));
            }
        }
        if skin.tilesets.is_empty() && skin.sounds.is_empty() {
            let cause = if bad_lines.is_empty() { Cause::Empty } else { Cause::NotASkin };
            let first = loader.warnings.into_iter().next();
            return Err(first.unwrap_or_else(|| Fault::from(cause).in_file(path)));
        }
        let bad_lines = bad_lines.into_iter().map(|fault| fault.in_file(path));
        skin.warnings = loader.warnings.into_iter().chain(bad_lines).collect();
        Ok(skin)
    }
}

/// Loads the files that an `rc` names, and reports each trouble once.
struct Loader<'a> {
    rc: &'a Path,
    folder: Folder<'a>,
    warnings: Vec<Error>,
}

impl Loader<'_> {
    fn load<T>(
        &mut self,
        Named { value, line }: &Named,
        loaded: &mut HashMap<PathBuf, Option<Arc<T>>>,
        parse: fn(&[u8]) -> Result<T, Fault>,
    ) -> Option<Arc<T>> {
        // The name is the first word (F11.1). Failing that, it may well have spaces in it.
        let names = [value.split_whitespace().next()?, value.trim_matches('"')];
        let Some(path) = names.into_iter().find_map(|name| self.folder.find(name)) else {
            let warning = Cause::Missing(value.clone()).at(Place::Line((*line)?)).in_file(self.rc);
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
            return None;
        };
        let load = |path: &PathBuf| {
            let bytes = self.folder.read(path);
            let parsed = bytes.and_then(|bytes| parse(&bytes).map_err(|fault| fault.in_file(path)));
            parsed.map(Arc::new).map_err(|warning| self.warnings.push(warning)).ok()
        };
        loaded.entry(path).or_insert_with_key(load).clone()
    }
}
