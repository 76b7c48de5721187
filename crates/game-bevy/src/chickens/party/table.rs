//! A match on screen: one view of its board, or one for each person if it scrolls.

use std::time::Duration;

use bevy::prelude::*;
use chickens_play::{Viewpoint, block_at, centre_of};
use chickens_sim::{Outcome, Player, Scrolling};
use core_sim::{Simulation, Tick};
use scene::chickens::{Frame, Scene, backdrop};
use sound::{Effect, Tune};

use super::{Venue, hands::Hand, scores, species};
use crate::{
    Phase,
    audio::Audio,
    chickens::{
        camera::{Eye, Steering},
        hearing::in_earshot,
    },
    screen::Screen,
    settings::Preferences,
    stage::{Easel, Hover, Lens, Mirror, Watchers, Watching, porthole, sight},
    ui::{palette, widgets},
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        (lay, look).chain().in_set(Phase::Aim),
        (draw_board, draw_surroundings, hear).in_set(Phase::Show),
    );
    app.add_systems(
        Update,
        systems.run_if(in_state(Screen::Match).and_then(resource_exists::<Venue>)),
    );
}

/// On the entity of the game that is on show.
#[derive(Component)]
pub(super) struct Table {
    round: u32,
    screen: Entity,
    scene: Scene,
    pub(super) hands: Vec<Hand>,
    pub(super) since_end: Duration,
    is_split: bool,
}

/// On a porthole: whose it is, by their place among the hands.
#[derive(Component)]
struct Pane(usize);

/// Makes the screen anew for each match.
fn lay(venue: Res<Venue>, old: Option<Single<(Entity, &Table)>>, mut commands: Commands) {
    let Some(game) =
        venue.game().filter(|_| old.as_ref().is_none_or(|old| old.1.round != venue.round))
    else {
        return;
    };
    for entity in old.iter().flat_map(|old| [old.0, old.1.screen]) {
        commands.entity(entity).despawn();
    }
    let (level, hands) = (game.level(), Hand::all(&venue, game.level()));
    let is_split = hands.len() > 1 && level.draft().scrolling != Scrolling::None;
    let table = commands.spawn((DespawnOnExit(Screen::Match), Mirror::default())).id();
    let seats: Vec<_> =
        if is_split { hands.iter().map(|hand| Some(hand.seat)).collect() } else { vec![None] };
    let (columns, rows) = match (seats.len(), level.draft().scrolling) {
        (2, Scrolling::Horizontal) => (1, 2),
        (count @ ..=2, _) => (count, 1),
        (count, _) => (count.div_ceil(2), 2),
    };
    let tracks = |count: usize| RepeatedGridTrack::flex(u16::try_from(count).unwrap_or(1), 1.0);
    let grid = Node {
        display: Display::Grid,
        grid_template_columns: tracks(columns),
        grid_template_rows: tracks(rows),
        row_gap: px(3),
        column_gap: px(3),
        ..widgets::filling(default())
    };
    let panes = seats.into_iter().enumerate().map(move |(place, seat)| pane(table, place, seat));
    let board = (
        grid,
        BackgroundColor(palette::EDGE),
        Children::spawn((SpawnIter(panes), Spawn(scores::banner()))),
    );
    let whole = Node { width: percent(100), height: percent(100), ..default() };
    let left =
        (widgets::filling(widgets::column(0.0)), children![board, scores::strip(&venue, level)]);
    let screen = commands
        .spawn((DespawnOnExit(Screen::Match), whole, children![left, scores::panel(&venue, level)]))
        .id();
    let (round, scene) = (venue.round, Scene::new(level));
    commands.entity(table).insert(Table {
        round,
        screen,
        scene,
        hands,
        since_end: Duration::ZERO,
        is_split,
    });
}

fn pane(table: Entity, place: usize, seat: Option<Player>) -> impl Bundle {
    let label = Node {
        display: if seat.is_some() { Display::Flex } else { Display::None },
        position_type: PositionType::Absolute,
        left: px(6),
        bottom: px(6),
        padding: UiRect::axes(px(8), px(2)),
        border_radius: BorderRadius::all(px(8)),
        ..widgets::row(4.0)
    };
    let seat = seat.unwrap_or_default();
    let words = children![
        widgets::picture(super::fowl(seat), 24.0, 24.0),
        widgets::bold(species(seat), 15.0, palette::TEXT)
    ];
    let layout = Node { min_width: px(0), min_height: px(0), ..default() };
    (
        Pane(place),
        layout,
        porthole(table),
        children![(label, BackgroundColor(palette::VEIL), words)],
    )
}

/// Each view follows its person's cursor, or the flyby.
fn look(
    (venue, table): (Res<Venue>, Single<&Table>),
    panes: Query<(&Pane, &ViewportNode)>,
    mut eyes: Query<&mut Eye>,
    mut commands: Commands,
) {
    let Some(game) = venue.game() else { return };
    let flyby =
        venue.bout().and_then(|bout| bout.flyby.as_ref()).filter(|_| venue.viewing.is_none());
    for (&Pane(place), viewport) in &panes {
        let (Some(camera), hand) = (viewport.camera, table.hands.get(place)) else { continue };
        let home = hand.and_then(Hand::home).map_or(Vec2::ZERO, centre_of);
        let Ok(mut eye) = eyes.get_mut(camera) else {
            let steering = match hand {
                Some(hand) if table.is_split && !hand.has_the_mouse() => Steering::None,
                Some(_) => Steering::Mouse,
                None => Steering::MouseAndKeys,
            };
            commands
                .entity(camera)
                .try_insert(Eye::new(Viewpoint::new(game.level().draft(), home), steering));
            continue;
        };
        match flyby {
            Some(flyby) => eye.viewpoint.look_at(flyby.place()),
            None if venue.bout().is_some_and(|it| it.countdown > Duration::from_millis(2500)) => {
                eye.viewpoint.look_at(home);
            }
            None => eye.follow(hand.and_then(|hand| hand.cursor.shown_at())),
        }
    }
}

fn draw_board(
    table: Single<(Entity, &mut Table, &Watchers, &mut Mirror)>,
    lenses: Query<&Lens>,
    (venue, hover, preferences, time): (Res<Venue>, Res<Hover>, Res<Preferences>, Res<Time>),
    mut easel: Easel,
) {
    let (entity, table, watchers, mut mirror) = table.into_inner();
    let Table { scene, hands, since_end, round, .. } = table.into_inner();
    let Some((game, view)) =
        venue.game().filter(|_| *round == venue.round).zip(sight(watchers, &lenses))
    else {
        return;
    };
    *since_end = if venue.has_ended() { *since_end + time.delta() } else { Duration::ZERO };
    scene.advance(time.delta());
    scene.observe(game, &venue.events, view);

    let mut frame = Frame::new(view);
    (frame.fraction, frame.time, frame.style) =
        (venue.fraction().min(1.0), time.elapsed(), preferences.style());
    let mouse = hover.board.and_then(|(_, place)| block_at(place));
    frame.pointed_at = mouse.filter(|_| hands.is_empty());
    if let Some(hand) = hands.iter().find(|hand| hand.has_the_mouse()) {
        (frame.player, frame.pointed_at) = (hand.seat, hand.cursor.shown_at().or(mouse));
    }
    let mut stamps = scene.stamps(game, &frame);
    stamps.extend(hands.iter().flat_map(|hand| hand.stamps(&venue, game, time.elapsed())));
    easel.show(entity, &mut mirror, view.zoom(), stamps);
}

fn draw_surroundings(
    mut cameras: Query<(&Lens, &Watching, &mut Eye, &mut Mirror)>,
    venue: Res<Venue>,
    mut easel: Easel,
) {
    for (lens, &Watching(table), mut eye, mut mirror) in &mut cameras {
        let Some((view, game)) = lens.sight().zip(venue.game()) else { continue };
        let mut stamps = backdrop(game.level().draft(), view);
        stamps.extend(eye.dots.stamps(game, view));
        easel.show(table, &mut mirror, view.zoom(), stamps);
    }
}

fn hear(
    (venue, time): (Res<Venue>, Res<Time>),
    lenses: Query<&Lens>,
    mut last: Local<(bool, bool)>,
    mut audio: ResMut<Audio>,
) {
    let Some(game) = venue.game() else { return };
    let (has_begun, has_ended) = (game.tick() > Tick::ZERO, venue.has_ended());
    let (was_on, was_over) = std::mem::replace(&mut *last, (has_begun, has_ended));
    if has_begun && !was_on {
        audio.play(Effect::Crow);
    }
    if has_ended && !was_over {
        let here = venue.people_here();
        let is_won = matches!(game.status().outcome(),
            Some(Outcome::Won(winners) | Outcome::Drawn(winners)) if here.is_empty() || !here.intersection(winners).is_empty());
        audio.play(if is_won { Effect::Win } else { Effect::Loss });
    }
    let is_on = has_begun && !has_ended;
    audio.music(is_on.then_some(Tune::Whistled));
    audio.pause_music(venue.has_menu_open && venue.party().is_none());
    audio.countdown(game.time_left().filter(|_| is_on));
    if let Some(seen) = lenses.iter().map(Lens::view).reduce(|all, view| all.union(view)) {
        audio.hear(&venue.events, in_earshot(seen), time.elapsed());
    }
}
