//! The dialogs of a match: its menu, a player who has dropped, and its result.

use std::time::Duration;

use art::chickens::Sprite;
use bevy::prelude::*;
use chickens_play::Standing;
use chickens_sim::{Game, Loss, Outcome, Players};
use core_sim::Simulation;
use netplay::{Ending, Obstacle, Party, Phase as Stage};
use scene::Subject;

use super::{Deed, Venue, fowl, lobby::is_ready, table::Table};
use crate::{
    Phase,
    action::Action,
    screen::Screen,
    ui::{
        dialog::{Choice, Dialog, Prompt},
        palette,
        row::{Knob, Row},
    },
};

/// How long the last feathers fly before a dialog covers them.
const LINGER: Duration = Duration::from_millis(900);
const LOBBY: Choice = ("Lobby", Action::Party(Deed::ToLobby));
const WATCH: Choice = ("Watch it", Action::Party(Deed::Watch));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, prompt.in_set(Phase::Show).run_if(in_state(Screen::Match)));
}

fn prompt(venue: If<Res<Venue>>, table: Single<&Table>, mut prompt: ResMut<Prompt>) {
    let Some(game) = venue.game() else { return };
    let dropped = venue.party().filter(|party| party.is_host()).map(|party| party.dropped());
    prompt.0 = if venue.has_ended() {
        (table.since_end >= LINGER).then(|| result(&venue, game))
    } else if venue.viewing.is_some() {
        None
    } else if venue.has_menu_open {
        Some(menu(&venue))
    } else {
        dropped.filter(|seats| !seats.is_empty()).map(|seats| missing(&venue, seats))
    };
}

fn way_out(venue: &Venue) -> Choice {
    (if venue.way_out == Screen::Editor { "Back to editing" } else { "Leave" }, Action::Leave)
}

fn menu(venue: &Venue) -> Dialog {
    let (resume, settings) = (("Resume", Action::Pause), ("Settings", Action::OpenSettings));
    match venue.party() {
        None => Dialog::plain(
            "Paused",
            "",
            vec![resume, ("Restart", Deed::Ready.into()), settings, LOBBY, way_out(venue)],
        ),
        Some(party) if party.is_host() => {
            let body = "The match goes on behind this. If you leave, it ends for everybody.";
            Dialog::plain("Menu", body, vec![resume, settings, LOBBY, way_out(venue)])
        }
        Some(_) => {
            let body = "The match goes on behind this. If you leave, the computer takes your seat.";
            Dialog::plain("Menu", body, vec![resume, settings, way_out(venue)])
        }
    }
}

fn missing(venue: &Venue, seats: Players) -> Dialog {
    let row = |seat| {
        Row::setting(
            venue.name(seat),
            "",
            vec![Knob::new("Let the computer play", Deed::Replace(seat).into())],
        )
    };
    let body = "The game and its clock wait for them. Before long the computer stands in by itself, and they can still come back.";
    Dialog {
        rows: seats.iter().map(row).collect(),
        ..Dialog::plain("A connection broke", body, vec![("Menu", Action::Pause)])
    }
}

fn result(venue: &Venue, game: &Game) -> Dialog {
    let skull = Subject::chickens(Sprite::DeadEnd, 0);
    let everyone = Players::first(game.level().draft().players);
    let (heading, colour, emblem) = match game.status().outcome() {
        Some(Outcome::Won(winners)) => {
            let heading = match winners.len() {
                _ if winners == everyone => "You did it together!".into(),
                1 => format!("{} wins!", venue.names(winners)),
                2 => format!("{} win!", venue.names(winners)),
                _ => format!(
                    "{}'s team wins!",
                    venue.name(winners.iter().next().unwrap_or_default())
                ),
            };
            (heading, palette::GOOD, winners.iter().next().map(fowl))
        }
        Some(Outcome::Drawn(_)) => ("A draw!".into(), palette::YOLK, None),
        Some(Outcome::Lost(Loss::OutOfTime)) => ("Out of time!".into(), palette::BAD, Some(skull)),
        Some(Outcome::Lost(_)) => ("Nobody is left!".into(), palette::BAD, Some(skull)),
        None => ("The match was cut short".into(), palette::BAD, None),
    };
    let rank = |it: Standing| Row::Ranked {
        emblems: it.players.iter().map(fowl).collect(),
        label: venue.names(it.players),
        figure: format!("{} home", it.home),
        is_lit: it.has_won,
    };
    let (body, buttons) = match (&venue.viewing, venue.party()) {
        (Some(_), _) => {
            let again = ("Watch again", Action::Restart);
            (
                String::new(),
                vec![
                    ("Done", Action::Leave),
                    again,
                    ("Export", Deed::Export.into()),
                    ("Delete", Deed::Delete.into()),
                ],
            )
        }
        (None, Some(party)) => after_a_networked_match(venue, party),
        (None, None) => {
            (String::new(), vec![("Rematch", Deed::Ready.into()), WATCH, LOBBY, way_out(venue)])
        }
    };
    let rows: Vec<_> = Standing::ranked(game).into_iter().map(rank).collect();
    Dialog {
        emblem: emblem.filter(|_| rows.len() <= 6),
        colour,
        rows,
        ..Dialog::plain(&heading, &body, buttons)
    }
}

fn after_a_networked_match(venue: &Venue, party: &Party) -> (String, Vec<Choice>) {
    let news = match party.phase() {
        Stage::Over(Ending::Finished) if party.is_connected() => None,
        Stage::Over(Ending::Finished) => Some(Ending::HostLeft.to_string()),
        Stage::Over(ending) => Some(format!("{ending} The replay is kept.")),
        _ => None,
    };
    if !party.is_connected() {
        let may_rejoin =
            matches!(party.phase(), Stage::Over(Ending::HostLost | Ending::Dropped(_)));
        let rejoin = may_rejoin.then_some(("Try to rejoin", Deed::Rejoin.into()));
        return (
            news.unwrap_or_default(),
            [way_out(venue), WATCH].into_iter().chain(rejoin).collect(),
        );
    }
    let waiting = match party.lobby().and_then(netplay::Lobby::obstacle) {
        Some(Obstacle::NotReady(seats)) if is_ready(party) => {
            Some(format!("Waiting for {}.", venue.names(seats)))
        }
        _ => None,
    };
    let rematch = (if is_ready(party) { "No rematch" } else { "Rematch" }, Deed::Ready.into());
    let buttons = [rematch, WATCH]
        .into_iter()
        .chain(party.is_host().then_some(LOBBY))
        .chain([way_out(venue)]);
    (news.into_iter().chain(waiting).collect::<Vec<_>>().join("\n"), buttons.collect())
}
