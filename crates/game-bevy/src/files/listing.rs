//! What the picker offers of a folder.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// What a file is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Levels,
    Solutions,
    /// One route, for the lab.
    Route,
    Tileset,
}

impl Purpose {
    /// What a file or a folder that came unasked is for, as far as its name tells.
    pub(crate) fn of(path: &Path) -> Self {
        if path.is_dir() {
            if path.join("rc").exists() { Self::Tileset } else { Self::Solutions }
        } else if path.is_file() && Self::Tileset.suits(path) {
            Self::Tileset
        } else {
            Self::Levels
        }
    }

    pub(super) const fn heading(self) -> &'static str {
        match self {
            Self::Levels => "Open levels",
            Self::Solutions => "Import solutions",
            Self::Route => "Import a route",
            Self::Tileset => "Choose a tileset",
        }
    }

    pub(super) const fn endings(self) -> &'static [&'static str] {
        match self {
            Self::Levels => &["dat", "ccl", "dac", "zip", "txt", "coop"],
            Self::Solutions => &["tws"],
            Self::Route => &["tws", "json", "txt"],
            Self::Tileset => &["bmp", "png"],
        }
    }

    fn suits(self, file: &Path) -> bool {
        let is_rc = file.file_stem().is_some_and(|name| name.eq_ignore_ascii_case("rc"));
        let ending = file.extension().unwrap_or_default();
        (self == Self::Tileset && is_rc)
            || self.endings().iter().any(|it| ending.eq_ignore_ascii_case(it))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) path: PathBuf,
    pub(super) is_folder: bool,
}

impl Entry {
    fn new(name: &str, path: PathBuf) -> Self {
        Self { name: game_files::printable(name).into(), is_folder: path.is_dir(), path }
    }
}

/// The files that suit the purpose and then the folders, each by name.
pub(super) fn list(folder: &Path, purpose: Purpose) -> io::Result<Vec<Entry>> {
    let entry = |it: fs::DirEntry| Entry::new(&it.file_name().to_string_lossy(), it.path());
    let mut entries: Vec<_> = fs::read_dir(folder)?.flatten().map(entry).collect();
    entries.retain(|it| it.is_folder || purpose.suits(&it.path));
    entries.sort_by_cached_key(|it| (it.is_folder, it.name.to_lowercase()));
    Ok(entries)
}

/// What the player means by `typed`: a path, or else a part of a name. Hidden names must be asked for.
pub(super) fn narrowed(entries: &[Entry], folder: &Path, typed: &str) -> Vec<Entry> {
    // File managers put quotes round a path that they copy.
    let typed = typed.trim().trim_matches(['"', '\'']);
    if typed.contains(std::path::is_separator) || typed == "~" || typed == ".." {
        let home = typed.strip_prefix('~').zip(env::home_dir());
        let path = match home {
            Some((rest, home)) => home.join(rest.trim_start_matches(std::path::is_separator)),
            None => folder.join(typed),
        };
        return vec![Entry::new(typed, path)];
    }
    let part = typed.to_lowercase();
    let is_shown = |it: &&Entry| {
        it.name.to_lowercase().contains(&part)
            && (part.starts_with('.') || !it.name.starts_with('.'))
    };
    entries.iter().filter(is_shown).cloned().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_narrows_a_folder_or_names_a_path() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus");
        let entries = list(&folder, Purpose::Solutions).unwrap();
        let paths = |typed| {
            narrowed(&entries, &folder, typed).into_iter().map(|it| it.path).collect::<Vec<_>>()
        };
        assert_eq!(paths("X-PEDANTIC."), [folder.join("lynx-pedantic.tws")]);
        assert_eq!(paths("\"/no/such file.tws\""), [PathBuf::from("/no/such file.tws")]);
        assert_eq!(Purpose::of(&folder), Purpose::Solutions);
        assert_eq!(Purpose::of(&folder.join("lynx-pedantic.dat")), Purpose::Levels);
    }
}
