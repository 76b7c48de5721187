//! Following the set in hand while its designer edits it.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_timer};

use super::{Installed, Sets};
use crate::{Phase, saves::Saves, screen::Screen, ui::toast::Toast, wording::counted};

const BETWEEN_LOOKS: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let is_in_use = |screen: Res<State<Screen>>| {
        matches!(screen.get(), Screen::Sets | Screen::Tiles | Screen::Split | Screen::Lab)
    };
    app.add_message::<LevelChanged>().add_systems(
        Update,
        look.in_set(Phase::Input).run_if(is_in_use.and_then(on_timer(BETWEEN_LOOKS))),
    );
}

/// The level that the player is at is no longer what it was.
#[derive(Message)]
pub(crate) struct LevelChanged;

fn look(
    mut sets: ResMut<Sets>,
    installed: Res<Installed>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let pack = sets.bypass_change_detection().pack_mut();
    let before = pack.level(pack.place()).ok().cloned();
    let reload = match pack.reload(saves.store().as_deref(), &installed) {
        Ok(None) => return,
        Ok(Some(reload)) => reload,
        Err(error) => return saves.notices.add("The set has changed, and cannot be read", [error]),
    };
    if pack.level(pack.place()).ok() != before.as_ref() {
        commands.write_message(LevelChanged);
    }
    let (changed, kept) = (counted(reload.changed.len(), "level"), reload.kept);
    let kept = if kept == 0 {
        String::new()
    } else {
        format!(", {} still good", counted(kept, "solution"))
    };
    commands.write_message(Toast(format!("{} is reloaded: {changed} changed{kept}", pack.name())));
    saves.notices.add("That change broke a solution", reload.broken);
    saves.notices.add("Not all of this file could be read", reload.warnings);
    saves.notices.add("Trouble with your saves", reload.trouble);
    sets.set_changed();
}
