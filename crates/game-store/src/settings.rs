//! The player's settings, which both games share.

use std::{collections::BTreeMap, fmt, path::PathBuf, str::FromStr};

use core_sim::{DecodeError, Format};

use crate::{Error, Store, folder::Stored};

const FORMAT: Format = Format::new("file of settings", *b"SETS", 1);

const EFFECTS_VOLUME: &str = "effects-volume";
const MUSIC_VOLUME: &str = "music-volume";
const PATTERNS: &str = "patterns";
const AUTO_SKIP: &str = "auto-skip";
const EDGE_SCROLL: &str = "edge-scroll";

/// How the player likes the games to look, sound and behave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// How loud the sound effects are.
    pub effects_volume: Volume,
    /// How loud the music is.
    pub music_volume: Volume,
    /// Whether all that is told by colour is told by pattern and brightness too.
    pub patterns: bool,
    /// Whether a Chickens level ends as soon as it is won, without playing on for surplus.
    pub auto_skip: bool,
    /// Whether the view scrolls while the pointer is at its edge.
    pub edge_scroll: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: Volume(8),
            music_volume: Volume(6),
            patterns: false,
            auto_skip: false,
            edge_scroll: true,
        }
    }
}

impl Settings {
    fn entries(self) -> [(&'static str, String); 5] {
        let Self { effects_volume, music_volume, patterns, auto_skip, edge_scroll } = self;
        [
            (EFFECTS_VOLUME, effects_volume.to_string()),
            (MUSIC_VOLUME, music_volume.to_string()),
            (PATTERNS, patterns.to_string()),
            (AUTO_SKIP, auto_skip.to_string()),
            (EDGE_SCROLL, edge_scroll.to_string()),
        ]
    }
}

/// A loudness in steps, from 0 for silence to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Volume(u8);

impl Volume {
    /// Step 0.
    pub const SILENT: Self = Self(0);
    /// Step 10.
    pub const FULL: Self = Self(10);

    /// The volume at this step, from 0 to 10.
    pub const fn new(step: u8) -> Option<Self> {
        if step <= Self::FULL.0 { Some(Self(step)) } else { None }
    }

    /// Its step, from 0 to 10.
    pub const fn step(self) -> u8 {
        self.0
    }

    /// One step up, unless it is full.
    pub fn louder(self) -> Self {
        Self(self.0 + 1).min(Self::FULL)
    }

    /// One step down, unless it is silent.
    pub const fn quieter(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl fmt::Display for Volume {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The settings that the player has changed, as text by name. Those of other releases pass through.
#[derive(Default)]
pub(crate) struct SettingsFile(BTreeMap<String, String>);

impl SettingsFile {
    fn settings(&self) -> Settings {
        let volume = |name| self.get(name).and_then(Volume::new);
        let default = Settings::default();
        Settings {
            effects_volume: volume(EFFECTS_VOLUME).unwrap_or(default.effects_volume),
            music_volume: volume(MUSIC_VOLUME).unwrap_or(default.music_volume),
            patterns: self.get(PATTERNS).unwrap_or(default.patterns),
            auto_skip: self.get(AUTO_SKIP).unwrap_or(default.auto_skip),
            edge_scroll: self.get(EDGE_SCROLL).unwrap_or(default.edge_scroll),
        }
    }

    fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }

    /// Touches only what differs, so that a value that only a later release understands stays.
    fn set(&mut self, settings: Settings) {
        for ((name, new), (_, old)) in settings.entries().into_iter().zip(self.settings().entries())
        {
            if new != old {
                self.0.insert(name.into(), new);
            }
        }
    }
}

impl Stored for SettingsFile {
    type Key = ();

    const FORMAT: Format = FORMAT;

    fn path((): ()) -> PathBuf {
        "player.settings".into()
    }

    fn key(&self) {}

    fn to_bytes(&self) -> Vec<u8> {
        FORMAT.encode(&self.0)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, DecodeError> {
        FORMAT.decode(bytes).map(Self)
    }
}

impl Store {
    /// The player's settings. Those that were never changed have their defaults.
    ///
    /// # Errors
    /// If their file is of a newer version, or the system will give neither copy of it.
    pub fn settings(&self) -> Result<Settings, Error> {
        Ok(self.folder.read::<SettingsFile>(())?.unwrap_or_default().settings())
    }

    /// Lets `change` edit the settings as they are now, while no other running copy can, and gives
    /// them as they are saved.
    ///
    /// # Errors
    /// As [`settings`](Self::settings), or if they cannot be saved.
    pub fn change_settings(&self, change: impl FnOnce(&mut Settings)) -> Result<Settings, Error> {
        self.folder.update((), |file: Option<SettingsFile>| {
            let mut file = file.unwrap_or_default();
            let before = file.settings();
            let mut settings = before;
            change(&mut settings);
            file.set(settings);
            ((settings != before).then_some(file), settings)
        })
    }
}
