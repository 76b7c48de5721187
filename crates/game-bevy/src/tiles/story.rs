//! A set's story, page by page (F3.2).

use std::collections::HashSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use tile_library::{Chapter, Pack};

use super::Deed;
use crate::{
    Phase,
    action::Action,
    sets::Sets,
    settings::Preferences,
    ui::{
        dialog::Dialog,
        overlay::{Overlay, Uppermost},
        row::Row,
    },
};

/// The most that is shown in a small dialog rather than on a sheet.
const SHORT: usize = 420;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Told>()
        .add_systems(Update, read_again.in_set(Phase::Act))
        .add_systems(Update, turn_pages.in_set(Phase::Overlay));
}

/// The chapters that have had their turn in this run, by the pack's name and the level's place.
#[derive(Resource, Default)]
struct Told(HashSet<(String, usize, Chapter)>);

#[derive(Component)]
#[require(Overlay)]
struct Reading {
    heading: String,
    pages: Vec<String>,
    page: usize,
}

impl Reading {
    fn of(pack: &Pack, chapter: Chapter) -> Option<Self> {
        let pages = pack.story(pack.place(), chapter);
        (!pages.is_empty()).then(|| Self { heading: pack.name().into(), pages, page: 0 })
    }
}

#[derive(SystemParam)]
pub(super) struct Storyteller<'w, 's> {
    told: ResMut<'w, Told>,
    preferences: Res<'w, Preferences>,
    commands: Commands<'w, 's>,
}

impl Storyteller<'_, '_> {
    /// Tells a chapter of the pack's present level, unless it has been told or is not wanted.
    pub(super) fn offer(&mut self, pack: &Pack, chapter: Chapter) {
        if self.preferences.story
            && let Some(reading) = Reading::of(pack, chapter)
            && self.told.0.insert((pack.name().into(), pack.place(), chapter))
        {
            self.commands.spawn(reading);
        }
    }
}

fn read_again(mut actions: MessageReader<Action>, sets: Res<Sets>, mut commands: Commands) {
    for action in actions.read() {
        if let Action::Tiles(Deed::Read(chapter)) = *action
            && let Some(reading) = Reading::of(sets.pack(), chapter)
        {
            commands.spawn(reading);
        }
    }
}

fn turn_pages(mut overlay: Uppermost<Reading>) {
    let Some(reading) = overlay.get() else { return };
    let count = reading.state.pages.len();
    reading.state.page = reading.page(reading.state.page, count);
    let &mut Reading { ref heading, ref pages, page } = reading.state;
    let is_last = page + 1 == count;
    let onward =
        if is_last { ("Go on", Action::Close) } else { ("Next page", Action::Page(page + 1)) };
    let back = page.checked_sub(1).map(|before| ("Back", Action::Page(before)));
    let skip = (!is_last).then_some(("Skip", Action::Close));
    let buttons = back.into_iter().chain([onward]).chain(skip).collect();
    let is_short = |page: &String| page.len() <= SHORT && page.lines().count() <= 8;
    let dialog = if pages.iter().all(is_short) {
        Dialog::plain(heading, &pages[page], buttons)
    } else {
        let heading = format!("{heading} · {} of {count}", page + 1);
        Dialog::sheet(&heading, vec![Row::Prose(pages[page].clone())], buttons)
    };
    reading.show(Dialog { focus: Some(onward.1), ..dialog });
}
