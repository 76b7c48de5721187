//! Taking in the player's files, whether named on the command line, dropped on the window or picked.

mod listing;
mod picker;
mod system_dialog;

use std::path::{self, Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use game_files::Contents;
pub(crate) use listing::Purpose;
pub(crate) use system_dialog::SystemDialog;
use tile_core::Ruleset;
use tile_skins::Skin;

use crate::{
    Phase,
    action::Action,
    chickens::Library,
    saves::Saves,
    screen::Screen,
    sets::{Import, Installed, Sets},
    settings::Preferences,
    tiles::ImportRoute,
    ui::{dialog::Dialog, overlay::Note},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Chosen>()
        .add_plugins(picker::plugin)
        .add_systems(Update, (take_drops, take).chain().in_set(Phase::Input));
}

/// A file that the player wants opened.
#[derive(Message)]
struct Chosen(PathBuf, Purpose);

fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    mut chosen: MessageWriter<Chosen>,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        let purpose = match screen.get() {
            Screen::Title | Screen::Levels | Screen::Sets | Screen::Tiles => Purpose::of(path_buf),
            Screen::Lab => Purpose::Route,
            _ => continue,
        };
        chosen.write(Chosen(path_buf.clone(), purpose));
    }
}

fn take(mut chosen: MessageReader<Chosen>, mut opener: Opener) {
    for Chosen(path, purpose) in chosen.read() {
        let browser = match opener.open(path, *purpose, None) {
            Some(Game::Tiles) => Screen::Sets,
            Some(Game::Chickens) => Screen::Levels,
            None => continue,
        };
        opener.commands.write_message(Action::Show(browser));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Tiles,
    Chickens,
}

#[derive(SystemParam)]
pub(crate) struct Opener<'w, 's> {
    pub(crate) sets: ResMut<'w, Sets>,
    pub(crate) groups: ResMut<'w, Library>,
    pub(crate) saves: Saves<'w>,
    pub(crate) preferences: ResMut<'w, Preferences>,
    installed: Res<'w, Installed>,
    commands: Commands<'w, 's>,
}

impl Opener<'_, '_> {
    /// Does what the file is for, or tells the player why not. If it has levels, they are then in
    /// hand, and this says of which game.
    pub(crate) fn open(
        &mut self,
        path: &Path,
        purpose: Purpose,
        rules: Option<Ruleset>,
    ) -> Option<Game> {
        match purpose {
            Purpose::Tileset => self.wear(path),
            Purpose::Solutions => _ = self.commands.write_message(Import(path.into())),
            Purpose::Route => _ = self.commands.write_message(ImportRoute(path.into())),
            Purpose::Levels => {
                return self.open_levels(path, rules).unwrap_or_else(|error| {
                    self.saves.notices.add("This file cannot be opened", [error]);
                    None
                });
            }
        }
        None
    }

    fn open_levels(
        &mut self,
        path: &Path,
        rules: Option<Ruleset>,
    ) -> Result<Option<Game>, game_files::Error> {
        let found = match game_files::open(path)? {
            Contents::Chickens(file) => {
                return Ok(self.groups.add(path, *file, &mut self.saves).then_some(Game::Chickens));
            }
            Contents::Solutions(_) => {
                self.commands.write_message(Import(path.into()));
                return Ok(None);
            }
            contents => tile_library::open(path, contents, rules, &self.installed)?,
        };
        self.saves.notices.add("Not all of this file could be read", found.warnings);
        let has_levels = !found.packs.is_empty();
        for mut pack in found.packs.into_iter().rev() {
            // A DAC is a choice of rules, and a bare level file is not.
            let named = rules.or(pack.set().settings.ruleset);
            self.saves.consult(|store| store.claim_imports(pack.levels()));
            self.saves.consult(|store| match named {
                Some(rules) => pack.pick_up_under(rules, store),
                None => pack.pick_up(store),
            });
            self.saves.consult(|store| pack.remember(store));
            self.sets.open(pack);
        }
        Ok(has_levels.then_some(Game::Tiles))
    }

    fn wear(&mut self, path: &Path) {
        match Skin::open(path) {
            Ok(skin) => {
                self.saves.notices.add("Not all of this could be used", skin.warnings());
                let path = path::absolute(path).unwrap_or_else(|_| path.into());
                self.preferences.change(&mut self.saves, |it| it.tileset = Some(path.clone()));
                let body = "The tile game now uses it. The settings can bring ours back.";
                self.commands.spawn(Note(Dialog::note("Tileset loaded", body)));
            }
            Err(error) => self.saves.notices.add("This tileset cannot be used", [error]),
        }
    }
}
