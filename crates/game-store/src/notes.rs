//! What a player has noted about a Chickens level.

use std::path::{Path, PathBuf};

use chickens_sim::{Block, Draft, Layers, Level, Pos, Shape, SoundTag};
use core_sim::{DecodeError, Format};
use serde::{Deserialize, Serialize};

use crate::{Error, LevelKey, Store, folder::Stored};

const FORMAT: Format = Format::new("file of Chickens notes", *b"CNOT", 1);

/// What a player has noted about a Chickens level. None of it changes a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChickensNotes {
    /// Whether the level's password has been given.
    pub password_given: bool,
    /// The interchanges that the keys 1 to 9 are assigned to, key 1 first.
    pub keys: [Option<Pos>; 9],
    /// In the order in which they were made, one to a pipe.
    tags: Vec<PlayerTag>,
}

/// A sound tag that the player has put on a pipe (C2.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerTag {
    /// The pipe's block.
    pub at: Pos,
    /// Which of the block's pipes. Its layer would not do, since that is no part of a level's key.
    pub shape: Shape,
    /// The tag.
    pub tag: SoundTag,
}

impl ChickensNotes {
    /// The pipes that the player has tagged.
    pub fn tags(&self) -> &[PlayerTag] {
        &self.tags
    }

    /// The player's tag on the pipe of this shape at `at`.
    pub fn tag(&self, at: Pos, shape: Shape) -> Option<SoundTag> {
        self.tags.iter().find(|kept| (kept.at, kept.shape) == (at, shape)).map(|kept| kept.tag)
    }

    /// Tags the pipe of this shape at `at`, or with `None` takes the player's tag off it.
    pub fn set_tag(&mut self, at: Pos, shape: Shape, tag: Option<SoundTag>) {
        self.tags.retain(|kept| (kept.at, kept.shape) != (at, shape));
        self.tags.extend(tag.map(|tag| PlayerTag { at, shape, tag }));
    }

    /// Puts the player's tags on a level's pipes, in place of any that the designer put there. The
    /// level plays as before, and keeps its key.
    pub fn tag_pipes(&self, draft: &mut Draft) {
        for &PlayerTag { at, shape, tag } in &self.tags {
            let Some(Block::Pipes(layers)) = draft.grid.get_mut(at) else { continue };
            let mut pipes = layers.to_vec();
            for pipe in pipes.iter_mut().filter(|pipe| pipe.shape == shape) {
                pipe.tag = Some(tag);
            }
            if let Ok(tagged) = Layers::new(pipes) {
                *layers = tagged;
            }
        }
    }
}

pub(crate) struct NotesFile {
    level: LevelKey,
    notes: ChickensNotes,
}

impl Stored for NotesFile {
    type Key = LevelKey;

    const FORMAT: Format = FORMAT;

    fn path(level: LevelKey) -> PathBuf {
        Path::new("notes").join("chickens").join(format!("{level}.notes"))
    }

    fn key(&self) -> LevelKey {
        self.level
    }

    fn to_bytes(&self) -> Vec<u8> {
        let ChickensNotes { password_given, keys, tags } = &self.notes;
        FORMAT.encode(&(self.level, password_given, keys, tags))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        let (level, password_given, keys, tags) = FORMAT.decode(bytes)?;
        Ok(Self { level, notes: ChickensNotes { password_given, keys, tags } })
    }
}

impl Store {
    /// The player's notes on a level, which are empty until they are changed.
    ///
    /// # Errors
    /// If their file is from a newer release, or the system will give neither copy of it.
    pub fn chickens_notes(&self, level: &Level) -> Result<ChickensNotes, Error> {
        let file = self.folder.read::<NotesFile>(LevelKey::of_chickens(level))?;
        Ok(file.map(|file| file.notes).unwrap_or_default())
    }

    /// Lets `change` edit the notes on a level as they are now, while no other running copy can,
    /// and gives them as they are saved.
    ///
    /// # Errors
    /// As [`chickens_notes`](Self::chickens_notes), or if they cannot be saved.
    pub fn change_chickens_notes(
        &self,
        level: &Level,
        change: impl FnOnce(&mut ChickensNotes),
    ) -> Result<ChickensNotes, Error> {
        let level = LevelKey::of_chickens(level);
        self.folder.update(level, |file: Option<NotesFile>| {
            let before = file.map(|file| file.notes).unwrap_or_default();
            let mut notes = before.clone();
            change(&mut notes);
            ((notes != before).then(|| NotesFile { level, notes: notes.clone() }), notes)
        })
    }
}
