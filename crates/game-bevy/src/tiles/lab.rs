//! The route lab. `tile-studio` is its whole screen, and this is that screen's host.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use tile_studio::{Lab, Request};

use super::handover::{Handover, Route};
use crate::{
    Phase,
    action::Action,
    costume::Costume,
    files::Purpose,
    narration::Narrator,
    saves::Saves,
    screen::Screen,
    sets::{LevelChanged, Sets},
    ui::{dialog::Dialog, panels::whole_window},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ImportRoute>()
        .add_systems(OnEnter(Screen::Lab), |mut porter: Porter| porter.open())
        .add_systems(OnExit(Screen::Lab), close)
        .add_systems(Update, serve.in_set(Phase::Act))
        .add_systems(EguiPrimaryContextPass, show)
        .add_systems(Last, (narrate, save.run_if(on_message::<AppExit>)));
}

/// A file with a route for the lab's level.
#[derive(Message)]
pub(crate) struct ImportRoute(pub(crate) PathBuf);

/// Exists while the lab is showing.
#[derive(Resource)]
struct Room {
    lab: Lab,
    requests: Vec<Request>,
    /// Whether the last frame's keys were a dialog's.
    was_covered: bool,
}

#[derive(SystemParam)]
struct Porter<'w, 's> {
    sets: ResMut<'w, Sets>,
    saves: Saves<'w>,
    handover: ResMut<'w, Handover>,
    next: ResMut<'w, NextState<Screen>>,
    commands: Commands<'w, 's>,
}

impl Porter<'_, '_> {
    /// The tile game's screen has the words for a level that cannot be played.
    fn open(&mut self) {
        let (pack, store) = (self.sets.pack(), self.saves.store());
        let level = pack.level(pack.place()).ok();
        let Some(mut lab) =
            level.and_then(|it| Lab::new(pack.name(), it, pack.ruleset(), store).ok())
        else {
            return self.next.set(Screen::Tiles);
        };
        if let Some(Route { name, solution, at }) = self.handover.route.take() {
            lab.take_up(name, &solution, at);
        }
        self.commands.insert_resource(Room { lab, requests: Vec::new(), was_covered: true });
    }
}

fn show(
    mut contexts: EguiContexts,
    room: If<ResMut<Room>>,
    costume: Res<Costume>,
    dialog: Query<(), With<Dialog>>,
) -> Result {
    let Room { lab, requests, was_covered } = room.into_inner().into_inner();
    let mut ui = whole_window(&mut contexts, "lab")?;
    if std::mem::replace(was_covered, !dialog.is_empty()) || *was_covered {
        ui.disable();
        ui.set_opacity(1.0);
    }
    requests.extend(lab.show(&mut ui, costume.skin()));
    Ok(())
}

fn serve(
    room: Option<ResMut<Room>>,
    (mut imports, mut changes): (MessageReader<ImportRoute>, MessageReader<LevelChanged>),
    mut porter: Porter,
) {
    let is_changed = changes.read().count() > 0;
    let Some(Room { lab, requests, .. }) = room.map(ResMut::into_inner) else { return };
    imports.read().for_each(|ImportRoute(path)| lab.import(path));
    if is_changed {
        porter.open();
    }
    for request in requests.drain(..) {
        match request {
            Request::Import => _ = porter.commands.write_message(Action::Browse(Purpose::Route)),
            Request::SwitchRuleset => {
                porter.saves.notices.add("The lab's work is not saved", lab.save().err());
                porter.sets.switch_ruleset(&mut porter.saves);
                porter.open();
            }
            Request::Compare => {
                let (solution, at) = (lab.bench().solution(), lab.bench().attempt().tick());
                let route = Some(Route { name: "The lab's route", solution, at });
                *porter.handover = Handover { route, is_from_the_lab: true };
                porter.next.set(Screen::Split);
            }
            _ => porter.next.set(Screen::Tiles),
        }
    }
}

fn save(mut room: If<ResMut<Room>>, mut saves: Saves) {
    saves.notices.add("The lab's work is not saved", room.lab.save().err());
}

fn close(
    room: Option<ResMut<Room>>,
    mut sets: ResMut<Sets>,
    mut saves: Saves,
    mut commands: Commands,
) {
    saves.notices.add("The lab's work is not saved", room.and_then(|mut it| it.lab.save().err()));
    saves.consult(|store| sets.pack_mut().recall_level(store));
    commands.remove_resource::<Room>();
}

fn narrate(room: If<Res<Room>>, mut narrator: If<ResMut<Narrator>>) {
    let (lab, bench) = (&room.lab, room.lab.bench());
    narrator.say_controls(lab.controls());
    narrator.say("remark", lab.remark().unwrap_or_default());
    let (attempt, branches) = (bench.attempt(), bench.notebook().branches.len());
    let (rules, tick, chip, end) =
        (bench.ruleset(), attempt.tick(), attempt.player().cell, bench.end());
    narrator.say(
        "lab",
        format_args!("rules={rules} tick={tick} chip={chip} end={end} branches={branches}"),
    );
}
