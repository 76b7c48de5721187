//! The player's own Tile World tileset and sounds, if the settings name any.

use std::path::PathBuf;

use bevy::prelude::*;
use scene::Subject;
use tile_core::Ruleset;
use tile_skins::Skin;

use crate::{Phase, audio::Audio, sets::Sets, settings::Preferences, ui::dialog::Notices};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Costume { path: None, skin: None, ruleset: Ruleset::Lynx })
        .add_systems(Update, follow_settings.after(Phase::Act).before(Phase::Step));
}

#[derive(Resource)]
pub(crate) struct Costume {
    path: Option<PathBuf>,
    skin: Option<Skin>,
    /// A skin can have a tileset for each.
    ruleset: Ruleset,
}

impl Costume {
    pub(crate) const fn skin(&self) -> Option<&Skin> {
        self.skin.as_ref()
    }

    /// The player's picture in place of one of ours, if there is one.
    pub(crate) fn dress(&self, subject: Subject) -> Subject {
        subject.in_skin(self.skin(), self.ruleset)
    }
}

fn follow_settings(
    (preferences, sets): (Res<Preferences>, Res<Sets>),
    mut costume: ResMut<Costume>,
    mut audio: ResMut<Audio>,
    mut notices: ResMut<Notices>,
) {
    costume.reborrow().map_unchanged(|it| &mut it.ruleset).set_if_neq(sets.pack().ruleset());
    if costume.path == preferences.tileset {
        return;
    }
    costume.path.clone_from(&preferences.tileset);
    let opened = preferences.tileset.as_ref().map(Skin::open).transpose();
    notices.add("Your tileset cannot be used", opened.as_ref().err());
    costume.skin = opened.ok().flatten();
    for ruleset in Ruleset::ALL {
        audio.set_tile_sounds(ruleset, costume.skin.iter().flat_map(|skin| skin.sounds(ruleset)));
    }
}
