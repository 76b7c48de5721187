//! When each cartoon has its turn, and the menu that shows them again.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};
use chickens_sim::{Loss, Outcome};
use core_sim::{Simulation, Status};
use story::Cartoon;

use super::{Library, cinema::Showing, play::Play};
use crate::{
    Phase,
    action::Action,
    pace::fresh_seed,
    saves::Saves,
    screen::Screen,
    settings::Preferences,
    ui::{
        dialog::Dialog,
        overlay::{Overlay, Uppermost},
        row::Row,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, act.in_set(Phase::Act))
        .add_systems(Update, (open_the_story, exit_on_giving_up).in_set(Phase::Aim))
        .add_systems(Update, choose.in_set(Phase::Overlay));
}

#[derive(SystemParam)]
struct Projector<'w, 's> {
    saves: Saves<'w>,
    next: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

impl Projector<'_, '_> {
    fn show(&mut self, cartoon: Cartoon) {
        self.saves.is_first_time(&bookmark(cartoon));
        self.commands.insert_resource(Showing::new(cartoon));
        self.next.set(Screen::Cinema);
    }

    fn seen(&mut self) -> BTreeSet<String> {
        self.saves.consult(game_store::Store::bookmarks).unwrap_or_default().seen
    }
}

fn bookmark(cartoon: Cartoon) -> String {
    format!("cartoon-{}", cartoon.name())
}

/// The opening comes between the title screen and the levels, once.
fn open_the_story(
    screen: Res<State<Screen>>,
    preferences: Res<Preferences>,
    mut projector: Projector,
) {
    let is_on_the_way = *screen == Screen::Title
        && matches!(
            *projector.next,
            NextState::Pending(Screen::Levels) | NextState::PendingIfNeq(Screen::Levels)
        );
    if is_on_the_way
        && preferences.story
        && projector.saves.is_first_time(&bookmark(story::opening()))
    {
        projector.show(story::opening());
    }
}

fn exit_on_giving_up(
    play: Single<&Play>,
    (library, preferences): (Res<Library>, Res<Preferences>),
    mut projector: Projector,
) {
    let has_given_up = play.game().status() == Status::Over(Outcome::Lost(Loss::GaveUp));
    if !has_given_up || !preferences.story || library.trial.is_some() {
        return;
    }
    let (seen, exits) = (projector.seen(), story::exits(library.campaign_place().unwrap_or(0)));
    let mut choice: Vec<_> =
        exits.clone().filter(|&exit| !seen.contains(&bookmark(exit))).collect();
    if choice.is_empty() {
        choice.extend(exits);
    }
    let draw = usize::from(fresh_seed().get().to_le_bytes()[0]);
    projector.show(choice[draw % choice.len()]);
}

/// The menu of cartoons, each with whether it may be watched.
#[derive(Component)]
#[require(Overlay)]
struct Menu(Vec<(Cartoon, bool)>);

fn act(
    mut actions: MessageReader<Action>,
    (screen, preferences): (Res<State<Screen>>, Res<Preferences>),
    mut library: ResMut<Library>,
    mut projector: Projector,
) {
    for action in actions.read() {
        match action {
            Action::NextGroup if *screen == Screen::Chickens => {
                match library.campaign_place().and_then(story::after_group) {
                    Some(scene) if preferences.story => projector.show(scene),
                    _ => projector.next.set(Screen::Levels),
                }
                library.go_on_in_the_campaign();
            }
            Action::OpenCartoons => {
                let mut seen = projector.seen();
                let earned = library.groups_won().filter_map(story::after_group);
                seen.extend(earned.chain([story::opening()]).map(bookmark));
                let cartoons = Cartoon::all().map(|it| (it, seen.contains(&bookmark(it))));
                projector.commands.spawn(Menu(cartoons.collect()));
            }
            _ => {}
        }
    }
}

fn choose(mut overlay: Uppermost<Menu>, mut projector: Projector) {
    let Some(menu) = overlay.get() else { return };
    if let Some(&(cartoon, true)) = menu.picked().and_then(|place| menu.state.0.get(place)) {
        projector.commands.entity(menu.entity).despawn();
        projector.show(cartoon);
    }
    let row = |(place, &(cartoon, is_open)): (usize, &(Cartoon, bool))| {
        let is_exit = story::exits(usize::MAX).any(|exit| exit.name() == cartoon.name());
        let (label, detail) = match (is_open, is_exit) {
            (true, false) => (cartoon.title(), "the story"),
            (true, true) => (cartoon.title(), "an exit"),
            (false, false) => ("?", "win a group's last level to see it"),
            (false, true) => ("?", "give up to find it"),
        };
        Row::Item { label: label.into(), detail: detail.into(), action: Action::Pick(place) }
    };
    let rows = menu.state.0.iter().enumerate().map(row).collect();
    menu.show(Dialog::sheet("Cartoons", rows, vec![("Done", Action::Close)]));
}
