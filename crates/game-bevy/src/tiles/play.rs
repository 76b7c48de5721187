//! A game in play or a replay on show: the component that holds it, and its clock.

use std::{mem, time::Duration};

use bevy::{ecs::system::SystemParam, input::ButtonState, prelude::*};
use core_sim::Sink;
use scene::tiles::Scene;
use tile_core::{Cell, Direction, Event};
use tile_play::{Attempt, Audience, Session, Stroke, Tempo, Viewing, spread};

use super::Deed;
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    narration::Narrator,
    screen::Progress,
    settings::Preferences,
    stage::BoardClick,
    ui::{dialog::Dialog, overlay::Cover},
};

const DIRECTIONS: [(Control, Direction); 4] = [
    (Control::North, Direction::North),
    (Control::West, Direction::West),
    (Control::South, Direction::South),
    (Control::East, Direction::East),
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .add_systems(Update, (step.in_set(Phase::Step), narrate.in_set(Phase::Show)));
}

/// The help that the player has turned on. It lasts from level to level, but is not saved.
#[derive(Resource, Default, Debug)]
pub(super) struct Aids {
    pub(super) tempo: Tempo,
    pub(super) whole_map: bool,
}

#[derive(Component, Debug)]
pub(super) struct Play {
    pub(super) run: Run,
    pub(super) house: House,
    /// How long the clock has stood, waiting for a move or after the end.
    pub(super) since_stop: Duration,
    /// Whether the last frame's keys were for something else.
    was_covered: bool,
}

#[derive(Debug)]
pub(super) enum Run {
    Live(Session),
    Replay(Replay),
}

#[derive(Debug)]
pub(super) struct Replay {
    pub(super) viewing: Viewing,
    /// Its place among the level's replays, and how many there are.
    pub(super) place: usize,
    pub(super) count: usize,
    pub(super) title: &'static str,
}

/// What is seen and heard of a game.
#[derive(Debug, Default)]
pub(super) struct House {
    pub(super) scene: Scene,
    /// What happened in this frame's ticks.
    pub(super) events: Vec<Event>,
    pub(super) smooth_ms: bool,
}

impl Sink<Event> for House {
    fn emit(&mut self, event: Event) {
        self.events.push(event);
    }
}

impl Audience for House {
    fn before_tick(&mut self, attempt: &Attempt) {
        self.scene.smooth_ms(self.smooth_ms);
        self.scene.remember(attempt);
    }
}

impl Play {
    pub(super) fn new(run: Run) -> Self {
        Self { run, house: House::default(), since_stop: Duration::ZERO, was_covered: false }
    }

    pub(super) const fn attempt(&self) -> &Attempt {
        match &self.run {
            Run::Live(session) => session.attempt(),
            Run::Replay(replay) => replay.viewing.attempt(),
        }
    }

    pub(super) const fn session(&self) -> Option<&Session> {
        if let Run::Live(session) = &self.run { Some(session) } else { None }
    }

    pub(super) const fn replay(&self) -> Option<&Replay> {
        if let Run::Replay(replay) = &self.run { Some(replay) } else { None }
    }

    /// Whether ticks are being played.
    pub(super) fn is_running(&self) -> bool {
        match &self.run {
            Run::Live(session) => session.is_running(),
            Run::Replay(replay) => !replay.viewing.is_paused(),
        }
    }

    /// How far it is from the last tick to the next, or how far past it if none is coming.
    pub(super) fn fraction(&self) -> f32 {
        let overdue = self.since_stop.div_duration_f32(self.attempt().ruleset().tick_duration());
        match &self.run {
            Run::Live(session) => session.fraction() + overdue,
            Run::Replay(replay) => replay.viewing.fraction(),
        }
    }
}

/// What the player's hands did in this frame.
#[derive(SystemParam)]
pub(super) struct Hands<'w, 's> {
    controls: Res<'w, Controls>,
    clicks: MessageReader<'w, 's, BoardClick>,
    actions: MessageReader<'w, 's, Action>,
    buttons: Query<'w, 's, (&'static Action, &'static Interaction)>,
}

impl Hands<'_, '_> {
    pub(super) fn rewind(&mut self) -> bool {
        let rewind = Action::Tiles(Deed::Rewind);
        self.actions.read().filter(|&&action| action == rewind).count() > 0
            || self.controls.held(Control::Rewind)
            || self.buttons.iter().any(|button| button == (&rewind, &Interaction::Pressed))
    }

    pub(super) fn strokes(&mut self) -> Vec<Stroke> {
        let clicks = self.clicks.read().filter(|click| click.button == MouseButton::Left);
        let clicks = clicks.filter_map(|click| cell_at(click.place).map(Stroke::Click));
        self.controls.edges().filter_map(stroke).chain(clicks).collect()
    }

    fn keys_down(&self) -> impl Iterator<Item = Stroke> {
        let held = DIRECTIONS.iter().filter(|(control, _)| self.controls.held(*control));
        held.map(|&(_, direction)| Stroke::Press(direction))
    }
}

fn step(
    game: Option<Single<(&mut Play, &mut Progress)>>,
    mut hands: Hands,
    (cover, dialog): (Cover, Query<(), With<Dialog>>),
    (aids, preferences): (Res<Aids>, Res<Preferences>),
    time: Res<Time>,
) {
    let (rewinds, mut strokes, frame) = (hands.rewind(), hands.strokes(), time.delta());
    let Some((play, mut progress)) = game.map(Single::into_inner) else { return };
    let is_new = play.is_added();
    let Play { run, house, since_stop, was_covered } = play.into_inner();
    house.events.clear();
    house.smooth_ms = preferences.smooth_ms;
    let is_held_up = cover.is_on() || matches!(*progress, Progress::Paused { .. });
    // A dialog that is on its way out has had this frame's keys, and so has whatever began the game.
    let is_covered = is_held_up || !dialog.is_empty();
    strokes.retain(|&stroke| !(is_covered || (is_new && stroke == Stroke::Wait)));
    let is_uncovered = mem::replace(was_covered, is_covered) && !is_covered;

    let is_running = match run {
        Run::Live(session) if is_held_up => return session.let_go(),
        Run::Replay(_) if is_held_up => return,
        Run::Live(session) => {
            session.set_feel(preferences.feel());
            session.set_tempo(aids.tempo);
            if is_uncovered && session.is_running() {
                strokes.splice(..0, hands.keys_down());
            }
            // What has glided home while the clock waited must not glide there again.
            if rewinds
                || (!session.is_running()
                    && strokes.iter().any(|it| !matches!(it, Stroke::Release(_))))
            {
                house.scene = Scene::default();
            }
            if rewinds {
                session.rewind(frame);
            } else {
                session.play(frame, spread(strokes, frame), house);
            }
            if aids.whole_map {
                session.assist();
            }
            progress.set_if_neq(progress_of(session));
            session.is_running()
        }
        Run::Replay(Replay { viewing, .. }) => {
            if rewinds {
                viewing.step(-2);
            }
            viewing.play(frame, house);
            if viewing.is_paused() {
                house.scene = Scene::default();
            }
            !viewing.is_paused()
        }
    };
    *since_stop = if is_running { Duration::ZERO } else { *since_stop + frame };
}

fn progress_of(session: &Session) -> Progress {
    match (session.attempt().status().is_over(), session.has_begun()) {
        (true, _) => Progress::Over,
        (_, true) => Progress::Running,
        (_, false) => Progress::Ready,
    }
}

fn stroke((control, state): (Control, ButtonState)) -> Option<Stroke> {
    let direction = DIRECTIONS.iter().find(|it| it.0 == control).map(|it| it.1);
    match (direction, state) {
        (Some(direction), ButtonState::Pressed) => Some(Stroke::Press(direction)),
        (Some(direction), ButtonState::Released) => Some(Stroke::Release(direction)),
        (None, _) => (control == Control::Wait && state.is_pressed()).then_some(Stroke::Wait),
    }
}

pub(super) fn cell_at(place: Vec2) -> Option<Cell> {
    let IVec2 { x, y } = place.round().as_ivec2();
    Cell::new(x.try_into().ok()?, y.try_into().ok()?)
}

fn narrate(game: Single<(&Play, &Progress)>, mut narrator: If<ResMut<Narrator>>) {
    let (play, progress) = *game;
    let attempt = play.attempt();
    let (tick, chip, chips) =
        (attempt.tick(), attempt.player().cell, attempt.readout().chips_needed);
    let more = match &play.run {
        Run::Live(session) => format!("assisted={}", session.is_assisted()),
        Run::Replay(Replay { viewing, place, .. }) => {
            format!("replay={} length={} speed={}", place + 1, viewing.length(), viewing.speed())
        }
    };
    let clock = if play.is_running() { "running" } else { "waiting" };
    narrator.say(
        "game",
        format_args!(
            "progress={progress} tick={tick} chip={chip} chips={chips} clock={clock} {more}"
        ),
    );
}
