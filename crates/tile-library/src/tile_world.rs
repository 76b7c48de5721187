use std::{
    env,
    ffi::OsString,
    path::{Path, PathBuf},
};

use game_files::{Contents, unsolvable};

use crate::finding::files_in;

/// Where packagers put Tile World's `sets`, `data` and `res`.
const USUAL_ROOTS: [&str; 7] = [
    "/usr/share/games/tworld",
    "/usr/share/tworld",
    "/usr/local/share/tworld",
    "/opt/homebrew/share/tworld",
    "/Applications/Tile World.app/Contents/Resources",
    r"C:\Program Files\Tile World",
    r"C:\Program Files (x86)\Tile World",
];

/// The folders of an installed Tile World (F10.2), which are only ever read. The default has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileWorld {
    /// Where its DACs and level files are.
    pub set_folders: Vec<PathBuf>,
    /// Where its tilesets and sounds are.
    pub resources: Option<PathBuf>,
    /// Where it keeps the player's solutions.
    pub saves: Option<PathBuf>,
}

impl TileWorld {
    /// Looks where Tile World itself would, and where it is usually installed.
    pub fn find() -> Self {
        Self::find_by(|name| env::var_os(name))
    }

    /// As [`find`](Self::find), with `variable` in place of the environment.
    pub fn find_by(variable: impl Fn(&str) -> Option<OsString>) -> Self {
        let path = |name| variable(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let usual =
            || USUAL_ROOTS.iter().map(PathBuf::from).filter(|it| it.is_absolute()).collect();
        let roots: Vec<PathBuf> = path("TWORLDDIR").map_or_else(usual, |root| vec![root]);
        let within = |name: &'static str| roots.iter().map(move |root| root.join(name));
        let is_folder = |path: &PathBuf| path.is_dir();
        let usual_saves = || {
            path("HOME")
                .map(|home| home.join(".tworld"))
                .into_iter()
                .chain(within("save"))
                .find(is_folder)
        };
        Self {
            set_folders: within("sets").chain(within("data")).filter(is_folder).collect(),
            resources: within("res").find(is_folder),
            saves: path("TWORLDSAVEDIR").or_else(usual_saves).filter(is_folder),
        }
    }

    /// How many solution files it has.
    pub fn solution_files(&self) -> usize {
        self.saves.as_deref().map_or(0, |saves| files_in(saves, &["tws"]).len())
    }

    /// Its lists of unsolvable levels (F6.1).
    pub(crate) fn unsolvable_lists(&self) -> Vec<unsolvable::List> {
        let read = |folder: &Path| match game_files::open(folder.join("unslist.txt")) {
            Ok(Contents::Unsolvable(list)) => Some(list),
            _ => None,
        };
        self.resources.iter().chain(&self.saves).filter_map(|folder| read(folder)).collect()
    }
}
