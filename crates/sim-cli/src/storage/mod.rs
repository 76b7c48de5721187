//! The commands that reach into the game's saves.

pub(crate) mod export;
pub(crate) mod import;

use std::path::PathBuf;

use game_files::Set;
use game_store::Store;
use tile_core::Level;

use crate::{Console, Failure};

/// Where the game keeps its saves.
#[derive(Debug, clap::Args)]
pub(crate) struct DataDir {
    /// The folder of saves [default: the one that the game uses]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl DataDir {
    /// Does `work` with the store, and shows its notices even if that fails.
    pub(crate) fn with_store<T>(
        &self,
        console: &mut Console,
        work: impl FnOnce(&Store, &mut Console) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let store = Store::open(self.data_dir.as_deref())?;
        let result = work(&store, console);
        for notice in store.take_notices() {
            console.warn(notice);
        }
        result
    }
}

fn whole_levels(set: &Set) -> impl Iterator<Item = &Level> {
    set.entries.iter().filter_map(|entry| entry.level.as_ref().ok())
}
