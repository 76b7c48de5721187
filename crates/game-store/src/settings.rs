//! The player's settings, which both games share.

use std::{collections::BTreeMap, fmt, path::PathBuf, str::FromStr};

use core_sim::{DecodeError, Format};

use crate::{Error, Store, folder::Stored};

const FORMAT: Format = Format::new("file of settings", *b"SETS", 1);

const EFFECTS_VOLUME: &str = "effects-volume";
const MUSIC_VOLUME: &str = "music-volume";
const TILESET: &str = "tileset";
const NAME: &str = "name";
const HOST: &str = "host";
/// What the name of each binding begins with.
const BINDING: &str = "keys.";

type Switch = fn(&mut Settings) -> &mut bool;

const SWITCHES: [(&str, Switch); 11] = [
    ("patterns", |it| &mut it.patterns),
    ("fullscreen", |it| &mut it.fullscreen),
    ("auto-skip", |it| &mut it.auto_skip),
    ("edge-scroll", |it| &mut it.edge_scroll),
    ("captions", |it| &mut it.captions),
    ("smooth-ms", |it| &mut it.smooth_ms),
    ("strict-repeat", |it| &mut it.strict_repeat),
    ("patient-taps", |it| &mut it.patient_taps),
    ("pedantic", |it| &mut it.pedantic),
    ("passwords", |it| &mut it.passwords),
    ("story", |it| &mut it.story),
];

/// How the player likes the games to look, sound and behave.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Settings {
    /// How loud the sound effects are.
    pub effects_volume: Volume,
    /// How loud the music is.
    pub music_volume: Volume,
    /// Whether all that is told by colour is told by pattern and brightness too.
    pub patterns: bool,
    /// Whether the window covers the screen.
    pub fullscreen: bool,
    /// Whether a Chickens level ends as soon as it is won, without playing on for surplus.
    pub auto_skip: bool,
    /// Whether the view scrolls while the pointer is at its edge.
    pub edge_scroll: bool,
    /// Whether the tile game's sounds are put into words.
    pub captions: bool,
    /// Whether moves under the MS rules glide rather than jump.
    pub smooth_ms: bool,
    /// Whether a held key repeats sooner under the MS rules (F9.3).
    pub strict_repeat: bool,
    /// Whether a tap waits until Chip can act.
    pub patient_taps: bool,
    /// Whether the Lynx rules are pedantic (L15).
    pub pedantic: bool,
    /// Whether tile levels have to be unlocked (F8).
    pub passwords: bool,
    /// Whether stories are told when their turn comes.
    pub story: bool,
    /// The Tile World tileset or `rc` file to use in place of our art. A path that is not Unicode
    /// cannot be kept.
    pub tileset: Option<PathBuf>,
    /// What the player is called in a match over the network, or nothing.
    pub name: String,
    /// The address of the match that the player last tried to join, or nothing.
    pub host: String,
    /// The keys and buttons of each control that has been rebound, in the client's own words.
    pub bindings: BTreeMap<String, String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: Volume(8),
            music_volume: Volume(6),
            patterns: false,
            fullscreen: false,
            auto_skip: false,
            edge_scroll: true,
            captions: false,
            smooth_ms: true,
            strict_repeat: false,
            patient_taps: true,
            pedantic: false,
            passwords: false,
            story: true,
            tileset: None,
            name: String::new(),
            host: String::new(),
            bindings: BTreeMap::new(),
        }
    }
}

impl Settings {
    fn entries(mut self) -> BTreeMap<String, String> {
        let switches = SWITCHES.map(|(name, switch)| (name, switch(&mut self).to_string()));
        let volumes = [(EFFECTS_VOLUME, self.effects_volume), (MUSIC_VOLUME, self.music_volume)];
        let tileset =
            self.tileset.as_deref().and_then(|path| Some((TILESET, path.to_str()?.into())));
        let named = volumes.map(|(name, volume)| (name, volume.to_string())).into_iter();
        let texts = [(NAME, self.name), (HOST, self.host)].into_iter().chain(tileset);
        let named = named.chain(switches).chain(texts).map(|(name, value)| (name.into(), value));
        let bindings = self.bindings.into_iter();
        named.chain(bindings.map(|(name, keys)| (format!("{BINDING}{name}"), keys))).collect()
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
        let binding = |(name, keys): (&String, &String)| {
            Some((name.strip_prefix(BINDING)?.to_owned(), keys.clone()))
        };
        let default = Settings::default();
        let mut settings = Settings {
            effects_volume: volume(EFFECTS_VOLUME).unwrap_or(default.effects_volume),
            music_volume: volume(MUSIC_VOLUME).unwrap_or(default.music_volume),
            tileset: self.get(TILESET),
            name: self.get(NAME).unwrap_or_default(),
            host: self.get(HOST).unwrap_or_default(),
            bindings: self.0.iter().filter_map(binding).collect(),
            ..default
        };
        for (name, switch) in SWITCHES {
            if let Some(is_on) = self.get(name) {
                *switch(&mut settings) = is_on;
            }
        }
        settings
    }

    fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.get(name)?.parse().ok()
    }

    /// Touches only what differs, so that a value that only a later release understands stays.
    fn set(&mut self, settings: Settings) {
        let (old, new) = (self.settings().entries(), settings.entries());
        self.0.retain(|name, _| new.contains_key(name) || !old.contains_key(name));
        self.0.extend(new.into_iter().filter(|(name, value)| old.get(name) != Some(value)));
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
            let mut settings = before.clone();
            change(&mut settings);
            file.set(settings.clone());
            ((settings != before).then_some(file), settings)
        })
    }
}
