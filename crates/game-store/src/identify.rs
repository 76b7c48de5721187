use core_sim::{DecodeError, Format};

use crate::{
    Bookmarks,
    chickens::ChickensFile,
    editor::{AutosaveFile, ClipFile, PreferencesFile},
    folder::Stored,
    import::kept::Kept,
    matches::MatchFile,
    notebooks::NotebookFile,
    notes::NotesFile,
    settings::SettingsFile,
    tiles::TileFile,
};

/// Which of the store's files these bytes are, or what is wrong with them. `None` if they are none.
pub fn identify(bytes: &[u8]) -> Option<Result<Format, DecodeError>> {
    fn check<T: Stored>(bytes: &[u8]) -> Option<Result<Format, DecodeError>> {
        T::FORMAT.recognises(bytes).then(|| T::from_bytes(bytes).map(|_| T::FORMAT))
    }
    let checks = [
        check::<Bookmarks>,
        check::<TileFile>,
        check::<ChickensFile>,
        check::<Kept>,
        check::<NotebookFile>,
        check::<NotesFile>,
        check::<MatchFile>,
        check::<SettingsFile>,
        check::<AutosaveFile>,
        check::<ClipFile>,
        check::<PreferencesFile>,
    ];
    checks.iter().find_map(|check| check(bytes))
}
