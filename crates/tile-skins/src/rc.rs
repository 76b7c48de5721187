//! The `rc` file (F11).

use std::collections::HashMap;

use tile_core::{Cue, Ruleset};

use crate::{Cause, Place, error::Fault, limits};

/// The name of each cue's sound (F11.2).
pub(crate) const SOUNDS: [(&str, Cue); 25] = [
    ("ChipDeathSound", Cue::Death),
    ("LevelCompleteSound", Cue::Win),
    ("ChipDeathByTimeSound", Cue::TimeOut),
    ("TickSound", Cue::LowTime),
    ("BlockedMoveSound", Cue::Bump),
    ("PickupChipSound", Cue::Chip),
    ("PickupToolSound", Cue::Item),
    ("ThiefSound", Cue::Thief),
    ("TeleportSound", Cue::Teleport),
    ("OpenDoorSound", Cue::Door),
    ("SocketSound", Cue::Socket),
    ("SwitchSound", Cue::Button),
    ("BombSound", Cue::Bomb),
    ("SplashSound", Cue::Splash),
    ("TileEmptiedSound", Cue::TileCleared),
    ("WallCreatedSound", Cue::WallCreated),
    ("TrapEnteredSound", Cue::Trap),
    ("BlockMovingSound", Cue::BlockMoving),
    ("SkatingForwardSound", Cue::Skating),
    ("SkatingTurnSound", Cue::SkatingTurn),
    ("SlidingSound", Cue::Sliding),
    ("SlideWalkingSound", Cue::ForceWalking),
    ("IceWalkingSound", Cue::IceWalking),
    ("WaterWalkingSound", Cue::WaterWalking),
    ("FireWalkingSound", Cue::FireWalking),
];

/// Names that are valid, and have no use here.
const UNUSED: [&str; 8] = [
    "Font",
    "BackgroundColor",
    "TextColor",
    "BoldTextColor",
    "DimTextColor",
    "UnsolvableList",
    "EndMessages",
    "DerezzSound",
];

/// The characters of a name or a value that are kept. No system has longer file names.
const LONGEST: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Resource {
    Tiles,
    Sound(Cue),
}

/// A file's name, and the line that gives it unless it is the default.
#[derive(Debug)]
pub(crate) struct Named {
    pub(crate) value: String,
    pub(crate) line: Option<usize>,
}

#[derive(Debug)]
pub(crate) struct Rc {
    /// The common values have no ruleset.
    values: HashMap<(Option<Ruleset>, Resource), Named>,
}

impl Rc {
    /// What the text sets, and what is wrong with the lines that were skipped.
    pub(crate) fn parse(text: &str) -> (Self, Vec<Fault>) {
        let default = Named { value: "tiles.bmp".into(), line: None };
        let mut rc = Self { values: [((None, Resource::Tiles), default)].into() };
        let (mut section, mut faults) = (None, Vec::new());
        for (number, line) in (1..).zip(text.lines().map(str::trim)) {
            let outcome = if line.is_empty() || line.starts_with('#') {
                Ok(())
            } else if let Some(heading) = line.strip_prefix('[') {
                section_of(heading).map(|next| section = next)
            } else {
                rc.set(section, line, number)
            };
            if let Err(cause) = outcome
                && faults.len() < limits::BAD_LINES
            {
                faults.push(cause.at(Place::Line(number)));
            }
        }
        (rc, faults)
    }

    fn set(&mut self, section: Option<Ruleset>, line: &str, number: usize) -> Result<(), Cause> {
        let (name, value) = line.split_once('=').ok_or(Cause::BadLine)?;
        let [name, value] =
            [name, value].map(|text| text.trim().chars().take(LONGEST).collect::<String>());
        let is_it = |known: &str| known.eq_ignore_ascii_case(&name);
        let resource = match SOUNDS.iter().find(|(known, _)| is_it(known)) {
            Some(&(_, cue)) => Resource::Sound(cue),
            None if is_it("TileImages") => Resource::Tiles,
            None if UNUSED.into_iter().any(is_it) => return Ok(()),
            None => return Err(Cause::UnknownName(name)),
        };
        if value.is_empty() {
            return Err(Cause::BadLine);
        }
        if section.is_none() {
            self.values.retain(|&(_, other), _| other != resource);
        }
        self.values.insert((section, resource), Named { value, line: Some(number) });
        Ok(())
    }

    /// The files to try, in order: the ruleset's own, and then the common one.
    pub(crate) fn choices(
        &self,
        ruleset: Ruleset,
        resource: Resource,
    ) -> impl Iterator<Item = &Named> {
        [Some(ruleset), None].into_iter().filter_map(move |at| self.values.get(&(at, resource)))
    }
}

fn section_of(heading: &str) -> Result<Option<Ruleset>, Cause> {
    let (name, _) = heading.split_once(']').ok_or(Cause::BadLine)?;
    match name.trim().to_ascii_lowercase().as_str() {
        "ms" => Ok(Some(Ruleset::Ms)),
        "lynx" => Ok(Some(Ruleset::Lynx)),
        "all" => Ok(None),
        _ => Err(Cause::BadLine),
    }
}
