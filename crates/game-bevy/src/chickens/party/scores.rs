//! The words of a match: the scores beside the board, the strip under it and the banner over it.

use art::chickens::Sprite;
use bevy::prelude::*;
use chickens_play::{Speed, Standing, aim};
use chickens_sim::{Level, Player, Players, TICKS_PER_SECOND};
use core_sim::Simulation;
use game_files::printable;
use netplay::Phase as Stage;
use scene::Subject;

use super::{Venue, fowl};
use crate::{
    Phase,
    action::Action,
    chickens::{clock_face, strip::band},
    controls::Control,
    narration::Narrator,
    screen::Screen,
    ui::{
        Latched, palette,
        seek_bar::{SeekBar, seek_bar},
        widgets::{self, bold, clipped_line, column, keyed_tool, plain, row, unbroken},
    },
};

const LOW_TIME: u64 = 10 * TICKS_PER_SECOND as u64;

pub(super) fn plugin(app: &mut App) {
    let systems = (update, update_banner, update_transport).in_set(Phase::Show);
    app.add_systems(
        Update,
        systems.run_if(in_state(Screen::Match).and_then(resource_exists::<Venue>)),
    );
}

#[derive(Component, Clone, Copy)]
enum Field {
    Time,
    Name(Player),
    Detail(Player),
    /// The fowl that these players have got home.
    Home(Players),
}

/// On a bar: the side whose way to the target, or to the leader's score, it shows.
#[derive(Component)]
struct Progress(Players);

#[derive(Component)]
struct Banner;

pub(super) fn banner() -> impl Bundle {
    let top = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        justify_content: JustifyContent::Center,
        ..default()
    };
    (top, children![widgets::pill(22.0, Banner)])
}

pub(super) fn strip(venue: &Venue, level: &Level) -> impl Bundle + use<> {
    let (title, hint) =
        (printable(&level.draft().title).into_owned(), printable(&level.draft().hint).into_owned());
    let is_replay = venue.viewing.is_some();
    let fill = move |strip: &mut ChildSpawner| {
        strip.spawn((bold(title, 19.0, palette::YOLK), unbroken()));
        if is_replay {
            strip.spawn((Node { margin: UiRect::top(px(8)), ..default() }, children![seek_bar()]));
        } else {
            strip.spawn(plain(hint, 15.0, palette::TEXT));
        }
    };
    (band(), Children::spawn(SpawnWith(fill)))
}

pub(super) fn panel(venue: &Venue, level: &Level) -> impl Bundle + use<> {
    let layout = Node {
        width: px(250),
        flex_shrink: 0.0,
        padding: px(10).into(),
        border: UiRect::left(px(2)),
        ..column(6.0)
    };
    let everyone = Players::first(level.draft().players);
    let sides = if level.goal().is_rival() { level.draft().sides() } else { vec![everyone] };
    let (aim, is_replay, here) = (aim(level), venue.viewing.is_some(), venue.people_here());
    let height = match everyone.len() {
        ..=2 => 66.0,
        3..=4 => 58.0,
        _ => 42.0,
    };
    let fill = move |panel: &mut ChildSpawner| {
        panel.spawn((Node::default(), children![widgets::gauge("TIME", 30.0, Field::Time)]));
        panel.spawn((bold(aim, 14.0, palette::YOLK), widgets::centred()));
        panel
            .spawn(Node { overflow: Overflow::clip(), ..widgets::filling(column(5.0)) })
            .with_children(|list| {
                let name = if sides.len() == 1 { "Together" } else { "Team" };
                for side in &sides {
                    side_well(list, *side, name, here, height);
                }
            });
        let speed = |label, control, speed| keyed_tool(label, control, Action::Speed(speed));
        if is_replay {
            panel.spawn((
                row(6.0),
                children![
                    speed("Back", Control::Rewind, Speed::Rewind),
                    speed("Pause", Control::Freeze, Speed::Paused)
                ],
            ));
            panel.spawn((
                row(6.0),
                children![
                    speed("Slow", Control::Slow, Speed::Slow),
                    speed("Fast", Control::Fast, Speed::Fast)
                ],
            ));
        }
        let label = if is_replay { "Stop watching" } else { "Menu" };
        panel.spawn((row(6.0), children![keyed_tool(label, Control::Back, Action::Pause)]));
    };
    (
        layout,
        BackgroundColor(palette::PANEL),
        BorderColor::all(palette::EDGE),
        Children::spawn(SpawnWith(fill)),
    )
}

fn side_well(
    list: &mut ChildSpawner,
    side: Players,
    name: &'static str,
    here: Players,
    height: f32,
) {
    let layout =
        Node { padding: UiRect::new(px(6), px(8), px(0), px(4)), flex_shrink: 0.0, ..column(0.0) };
    let is_team = side.len() > 1;
    list.spawn(widgets::well(layout)).with_children(|well| {
        if is_team {
            let heading = Node { justify_content: JustifyContent::SpaceBetween, ..row(4.0) };
            well.spawn((
                heading,
                children![
                    bold(name, 14.0, palette::QUIET),
                    (bold("", 20.0, palette::TEXT), Field::Home(side))
                ],
            ));
        }
        for seat in side.iter() {
            let colour = if here.contains(seat) { palette::YOLK } else { palette::TEXT };
            let words = children![
                clipped_line((bold("", 15.0, colour), Field::Name(seat))),
                clipped_line((plain("", 12.0, palette::QUIET), Field::Detail(seat))),
            ];
            let (height, figure) = if is_team { (height - 6.0, 17.0) } else { (height, 26.0) };
            well.spawn((
                Node { height: px(height), ..row(4.0) },
                children![
                    widgets::picture(fowl(seat), height - 6.0, height - 6.0),
                    widgets::picture(Subject::chickens(Sprite::Owner(seat), 0), 18.0, 18.0),
                    (widgets::filling(column(0.0)), words),
                    (bold("", figure, palette::TEXT), unbroken(), Field::Home(seat.into())),
                ],
            ));
        }
        let bar =
            |width| Node { width, height: px(4), border_radius: BorderRadius::MAX, ..default() };
        let done = (Progress(side), bar(px(0)), BackgroundColor(palette::GOOD));
        well.spawn((bar(percent(100)), BackgroundColor(palette::BUTTON), children![done]));
    });
}

fn update(
    venue: Res<Venue>,
    mut fields: Query<(&Field, &mut Text, &mut TextColor)>,
    mut bars: Query<(&Progress, &mut Node)>,
) {
    let Some(game) = venue.game() else { return };
    for (&field, mut text, mut colour) in &mut fields {
        let content = match field {
            Field::Time => {
                let is_low = game.time_left().is_some_and(|ticks| ticks <= LOW_TIME);
                colour.set_if_neq(TextColor(if is_low { palette::BAD } else { palette::TEXT }));
                game.time_left().map_or("–".into(), clock_face)
            }
            Field::Name(seat) => venue.name(seat),
            Field::Detail(seat) => {
                let in_play = format!("{} left", Standing::of(game, seat.into()).in_play);
                [venue.role(seat), in_play]
                    .into_iter()
                    .filter(|it| !it.is_empty())
                    .collect::<Vec<_>>()
                    .join(" · ")
            }
            Field::Home(players) => Standing::of(game, players).home.to_string(),
        };
        widgets::write(&mut text, content);
    }
    let best = Standing::ranked(game).iter().map(|it| it.home).max();
    let full = game.level().target().map(u64::from).or(best).unwrap_or(0).max(1);
    for (&Progress(side), node) in &mut bars {
        let share =
            u8::try_from((100 * Standing::of(game, side).home / full).min(100)).unwrap_or(100);
        node.map_unchanged(|node| &mut node.width).set_if_neq(percent(share));
    }
}

fn update_banner(
    venue: Res<Venue>,
    banner: Single<(&mut Text, &mut Node), With<Banner>>,
    narrator: Option<ResMut<Narrator>>,
) {
    let words = match (venue.bout(), venue.party()) {
        _ if venue.viewing.is_some() || venue.has_ended() => String::new(),
        (Some(bout), _) => match &bout.flyby {
            Some(flyby) => format!("{}   (Space skips)", printable(flyby.caption())).trim().into(),
            None if bout.countdown.is_zero() => String::new(),
            None => format!("Ready… {}", bout.countdown.as_millis().div_ceil(1000)),
        },
        (_, Some(party)) if *party.phase() == Stage::Rejoining => {
            "The connection broke. Trying to get back in…".into()
        }
        (_, Some(party)) if !party.waiting_for().is_empty() => {
            format!("Waiting for {}…", venue.names(party.waiting_for()))
        }
        (_, Some(party)) => {
            let is_new = party
                .game()
                .is_some_and(|game| game.tick().get() < 3 * u64::from(TICKS_PER_SECOND));
            let seat = party.seat().filter(|_| is_new);
            seat.map(|seat| format!("You play the {}", seat.species())).unwrap_or_default()
        }
        (None, None) => String::new(),
    };
    if let Some(mut narrator) = narrator {
        narrator.say("banner", &words);
    }
    widgets::write_on_pill(banner.into_inner(), words);
}

fn update_transport(
    venue: Res<Venue>,
    mut bar: Single<&mut SeekBar>,
    mut buttons: Query<(&Action, &mut Latched)>,
) {
    let Some(viewing) = &venue.viewing else { return };
    bar.show(viewing.session.game().tick(), viewing.played.replay().end());
    for (&action, mut latched) in &mut buttons {
        latched.0 = action == Action::Speed(viewing.session.speed());
    }
}
