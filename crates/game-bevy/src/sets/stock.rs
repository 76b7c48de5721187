//! Stocking the library, and keeping it in step with the settings.

use std::time::Duration;

use bevy::prelude::*;
use tile_library::{Found, Library, Pack, TileWorld};

use super::errand::Errand;
use crate::{Phase, saves::Saves, settings::Preferences};

/// How long the start is held up for the player's sets. A larger collection comes in later.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) fn plugin(app: &mut App) {
    let built_in =
        builtin_levels::tiles::packs().into_iter().filter_map(|it| Pack::built_in(it.set()));
    app.insert_resource(Sets(Library::new(built_in).expect("there is a built-in pack")))
        .insert_resource(Installed(TileWorld::find()))
        .add_systems(PreStartup, survey)
        .add_systems(Update, (take_latecomers, follow_settings).in_set(Phase::Input));
}

#[derive(Resource, Debug, Deref, DerefMut)]
pub(crate) struct Sets(Library);

impl Sets {
    /// A line for the title screen.
    pub(crate) fn summary(&self) -> String {
        let pack = self.pack();
        format!("{} · level {} of {}", pack.name(), pack.place() + 1, pack.level_count())
    }

    /// Changes to the other rules, and their records.
    pub(crate) fn switch_ruleset(&mut self, saves: &mut Saves) {
        let pack = self.pack_mut();
        pack.set_ruleset(super::other(pack.ruleset()));
        saves.consult(|store| pack.recall(store));
    }

    fn shelve(&mut self, found: Found) {
        // These were not asked for, so what is wrong with them is no reason to stop the player.
        found.warnings.iter().for_each(|warning| eprintln!("chicken-and-chips: {warning}"));
        found.packs.into_iter().for_each(|pack| self.0.shelve(pack));
    }
}

/// The player's Tile World, if there is one.
#[derive(Resource, Debug, Deref)]
pub(crate) struct Installed(TileWorld);

fn survey(
    mut sets: ResMut<Sets>,
    installed: Res<Installed>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let (store, tile_world) = (saves.store(), installed.0.clone());
    let errand = Errand::new(move || tile_library::survey(store.as_deref(), &tile_world));
    for place in (0..sets.packs().len()).rev() {
        sets.choose(place);
        saves.consult(|store| sets.pack_mut().pick_up(store));
    }
    match errand.outcome(PATIENCE) {
        Some(found) => sets.shelve(found),
        None => _ = commands.spawn(errand),
    }
    saves.consult(|store| sets.resume(store));
}

fn take_latecomers(
    errand: Single<(Entity, &Errand<Found>)>,
    mut sets: ResMut<Sets>,
    mut commands: Commands,
) {
    if let Some(found) = errand.1.outcome(Duration::ZERO) {
        sets.shelve(found);
        commands.entity(errand.0).despawn();
    }
}

fn follow_settings(preferences: Res<Preferences>, mut sets: ResMut<Sets>) {
    if sets.asks_passwords() != preferences.passwords {
        sets.ask_passwords(preferences.passwords);
    }
}
