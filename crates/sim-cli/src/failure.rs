//! What ends a command with status 2.

use std::{
    fmt::Display,
    io,
    path::{Path, PathBuf},
};

/// Why the input or the call is unusable.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Usage(clap::Error),
    #[error(transparent)]
    File(#[from] game_files::Error),
    #[error(transparent)]
    Skin(#[from] tile_skins::Error),
    #[error(transparent)]
    Store(#[from] game_store::Error),
    #[error("{0}; the arguments are swapped: the level set comes first, then the solutions")]
    Swapped(game_files::Error),
    #[error("{}: {cause}", path.display())]
    Unusable { path: PathBuf, cause: String },
    #[error("no built-in pack has a level {0}")]
    NoBuiltInLevel(u16),
    #[error("{0}")]
    Network(String),
    #[error("cannot write to standard output: {0}")]
    Output(io::Error),
}

impl Failure {
    /// A file that opens, but will not do for this command.
    pub(crate) fn unusable(path: &Path, cause: impl Display) -> Self {
        Self::Unusable { path: path.into(), cause: cause.to_string() }
    }
}
