//! The clock of a party, and the screen that it calls for.

use bevy::prelude::*;
use chickens_play::Speed;
use chickens_sim::{Command, Goal};
use core_sim::{Simulation, Status};
use netplay::{Party, Phase as Stage, Presence};

use super::{
    Deed, Venue,
    records::Recorder,
    venue::{Bout, Company, Viewing},
};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    screen::Screen,
    ui::{overlay::Cover, seek_bar::SeekBar, toast::Toast},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (act.in_set(Phase::Act), (step, follow).chain().in_set(Phase::Step)))
        .add_systems(Update, narrate.in_set(Phase::Show));
}

fn act(
    mut actions: MessageReader<Action>,
    venue: Option<ResMut<Venue>>,
    bars: Query<&SeekBar>,
    (mut recorder, mut next): (Recorder, ResMut<NextState<Screen>>),
    mut commands: Commands,
) {
    let actions: Vec<_> = actions.read().copied().collect();
    let Some(venue) = venue.map(ResMut::into_inner) else { return };
    for action in actions {
        match (action, &mut venue.viewing) {
            (Action::Leave | Action::Pause, Some(_)) => venue.watch(None),
            (Action::Restart, Some(viewing)) => viewing.session.seek(default()),
            (Action::Speed(speed), Some(Viewing { session, .. })) => {
                session.set_speed(if session.speed() == speed { Speed::Normal } else { speed });
            }
            (Action::Pause, None) => {
                venue.has_menu_open = !venue.has_menu_open && !venue.has_ended();
            }
            (Action::Party(Deed::ToLobby), None) => {
                recorder.keep(venue);
                match &mut venue.company {
                    Company::Here(_, bout) => *bout = None,
                    Company::Network(party) => _ = party.back_to_lobby(),
                }
            }
            (Action::Leave, None) => {
                recorder.keep(venue);
                recorder.drop_ticket(venue);
                commands.remove_resource::<Venue>();
                return next.set(venue.way_out);
            }
            _ => {}
        }
    }
    if let (Some(viewing), Some(tick)) = (&mut venue.viewing, bars.iter().find_map(SeekBar::sought))
    {
        viewing.session.seek(tick);
    }
}

fn step(
    venue: If<ResMut<Venue>>,
    cover: Cover,
    (time, real): (Res<Time>, Res<Time<Real>>),
    mut toasts: MessageWriter<Toast>,
) {
    let venue = venue.into_inner().into_inner();
    let is_held_up = venue.has_menu_open || cover.is_on();
    venue.events.clear();
    match &mut venue.company {
        Company::Here(_, Some(bout)) if !is_held_up && venue.viewing.is_none() => {
            let Bout { gathering, pace, flyby, countdown } = &mut **bout;
            if let Some(tour) = flyby {
                tour.advance(time.delta());
                flyby.take_if(|tour| tour.is_over());
            } else if countdown.is_zero() {
                gathering.advance(pace.advance(time.delta()), &mut venue.events);
            } else {
                *countdown = countdown.saturating_sub(time.delta());
            }
        }
        Company::Here(..) => {}
        Company::Network(party) => {
            let before = party.game().map(Simulation::tick);
            party.update(real.elapsed(), &mut venue.events);
            toasts.write_batch(
                std::iter::from_fn(|| party.take_notice()).map(|it| Toast(it.to_string())),
            );
            finish_a_shared_target(party);
            let is_replaced =
                |seat| party.lobby()?.person(seat).map(|it| it.presence == Presence::Replaced);
            let replaced =
                chickens_sim::Players::first(8).iter().filter(|&it| is_replaced(it) == Some(true));
            venue.stood_in_for = venue.stood_in_for.union(replaced.collect());
            let now = party.game().map(Simulation::tick);
            if now.is_some() && (before.is_none() || now < before) {
                venue.note_new_match();
            }
        }
    }
    if let Some(Viewing { session, pace, .. }) = venue.viewing.as_mut().filter(|_| !cover.is_on()) {
        session.advance(pace.advance(session.speed().scale(time.delta())), &mut venue.events);
    }
}

/// Nobody plays on for a surplus, here or on one machine.
fn finish_a_shared_target(party: &mut Party) {
    let is_met = party.game().is_some_and(|game| {
        game.level().goal() == Goal::Target && matches!(game.status(), Status::Decided(_))
    });
    if is_met && party.is_host() && *party.phase() == Stage::Playing && party.pending().count() == 0
    {
        // If this is refused, the next frame tries again.
        _ = party.command(Command::Skip);
    }
}

fn follow(venue: If<Res<Venue>>, mut next: ResMut<NextState<Screen>>) {
    if matches!(*next, NextState::Unchanged) {
        (*next).set_if_neq(if venue.game().is_some() { Screen::Match } else { Screen::Lobby });
    }
}

fn narrate(venue: If<Res<Venue>>, mut narrator: If<ResMut<Narrator>>) {
    if let Some(party) = venue.party() {
        let seat = party.seat().map_or("none", |seat| seat.species().name());
        narrator.say(
            "party",
            format_args!("address={} seat={seat} phase={:?}", party.address(), party.phase()),
        );
    }
    if let Some(game) = venue.game() {
        let seats = chickens_sim::Players::first(game.level().draft().players).iter();
        let home: Vec<_> = seats.map(|seat| game.census(seat.species()).home.to_string()).collect();
        let digest = if venue.has_ended() { game.digest().to_string() } else { "none".into() };
        narrator.say(
            "match",
            format_args!("tick={} home={} digest={digest}", game.tick(), home.join(",")),
        );
    }
}
