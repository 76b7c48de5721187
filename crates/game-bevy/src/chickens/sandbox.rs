//! The sandbox. `logic-studio` is its whole screen, and this is that screen's host.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};
use chickens_sim::Level;
use core_sim::Simulation;
use game_files::printable;
use logic_studio::{Request, Workshop};

use crate::{
    Phase,
    action::Action,
    audio::Audio,
    narration::Narrator,
    pace::fresh_seed,
    screen::Screen,
    settings::Preferences,
    ui::{dialog::Dialog, panels::whole_window},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (act.in_set(Phase::Act), (serve, narrate).in_set(Phase::Show)))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Sandbox)));
}

/// Exists from when the sandbox is asked for until it is left, and calls for its screen.
#[derive(Resource)]
pub(crate) struct Circuits {
    levels: Vec<Level>,
    workshop: Workshop,
    way_out: Screen,
    requests: Vec<Request>,
}

impl Circuits {
    /// With the one at `place` running, if there is one.
    pub(crate) fn new(levels: Vec<Level>, place: usize, way_out: Screen) -> Option<Self> {
        Some(Self { workshop: workshop(&levels, place)?, levels, way_out, requests: Vec::new() })
    }
}

fn workshop(levels: &[Level], place: usize) -> Option<Workshop> {
    let titles = levels.iter().map(|level| printable(&level.draft().title).into());
    let choices = titles.filter(|_| levels.len() > 1).collect();
    Some(Workshop::new(levels.get(place)?, fresh_seed()).with_choices(choices, place))
}

fn act(
    mut actions: MessageReader<Action>,
    circuits: Option<ResMut<Circuits>>,
    mut commands: Commands,
) {
    let actions: Vec<_> = actions.read().copied().collect();
    if let Some(mut circuits) = circuits.filter(|_| actions.contains(&Action::Leave)) {
        circuits.requests.push(Request::Leave);
    }
    if actions.contains(&Action::OpenComputer) {
        // The computer is the last of the machines.
        let machines = builtin_levels::chickens::machines().levels.into_iter().rev();
        let levels =
            machines.chain(builtin_levels::chickens::workbench().levels).map(|it| it.level);
        if let Some(it) = Circuits::new(levels.collect(), 0, Screen::Title) {
            commands.insert_resource(it);
        }
    }
}

fn show(
    mut contexts: EguiContexts,
    circuits: If<ResMut<Circuits>>,
    (preferences, time): (Res<Preferences>, Res<Time>),
    dialog: Query<(), With<Dialog>>,
    mut audio: ResMut<Audio>,
) -> Result {
    let Circuits { workshop, requests, .. } = circuits.into_inner().into_inner();
    let mut ui = whole_window(&mut contexts, "sandbox")?;
    if !dialog.is_empty() {
        ui.disable();
    }
    workshop.set_style(preferences.style());
    requests.extend(workshop.show(&mut ui));
    let (events, in_view) = workshop.heard();
    audio.hear(events, in_view, time.elapsed());
    Ok(())
}

fn serve(
    circuits: If<ResMut<Circuits>>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let circuits = circuits.into_inner().into_inner();
    (*next).set_if_neq(Screen::Sandbox);
    for request in std::mem::take(&mut circuits.requests) {
        if let Request::Choose(place) = request {
            if let Some(it) = workshop(&circuits.levels, place) {
                circuits.workshop = it;
            }
        } else {
            commands.remove_resource::<Circuits>();
            next.set(circuits.way_out);
        }
    }
}

fn narrate(circuits: If<Res<Circuits>>, mut narrator: If<ResMut<Narrator>>) {
    let sandbox = circuits.workshop.sandbox();
    narrator.say_controls(circuits.workshop.controls());
    let probes = sandbox.instruments().probes().iter();
    let probes =
        probes.map(|it| format!("{}={}", it.name().replace(' ', "_"), it.read(sandbox.game())));
    narrator.say("probes", probes.collect::<Vec<_>>().join(" "));
    narrator.say(
        "sandbox",
        format_args!("tick={} settled={}", sandbox.game().tick(), sandbox.is_settled()),
    );
}
