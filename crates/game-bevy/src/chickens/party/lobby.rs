//! What can be done in the lobby, and what it has to show.

use bevy::prelude::*;
use chickens_sim::{Level, Player, Players};
use netplay::{Denied, Lobby, Obstacle, Occupant, Party, Phase as Stage, Refusal};

use super::{
    Deed, Venue,
    devices::Device,
    door::{Question, Terms},
    records::Recorder,
    seating::{Seating, has_teams, next_team},
    species,
    venue::Company,
};
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    screen::Screen,
    ui::{
        dialog::{Dialog, Prompt},
        overlay::Cover,
        toast::Toast,
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (shortcuts.in_set(Phase::Input), prompt.in_set(Phase::Show));
    app.add_systems(Update, systems.run_if(in_state(Screen::Lobby)))
        .add_systems(Update, act.in_set(Phase::Act));
}

/// All that the lobby's screen says, but for the level.
#[derive(Clone, PartialEq)]
pub(super) struct Plan {
    pub(super) heading: String,
    pub(super) aside: String,
    /// The groups and the place of the one in hand, for whoever may choose.
    pub(super) choice: Option<(Vec<String>, usize)>,
    pub(super) seats: Vec<SeatPlan>,
    pub(super) status: String,
    pub(super) buttons: Vec<(&'static str, Action)>,
}

#[derive(Clone, PartialEq)]
pub(super) struct SeatPlan {
    pub(super) seat: Player,
    pub(super) name: String,
    pub(super) note: String,
    pub(super) is_ready: bool,
    pub(super) knobs: Vec<(String, Action)>,
}

impl Plan {
    pub(super) fn of(venue: &Venue, level: &Level, terms: &Terms) -> Self {
        let groups = venue.programme.levels().iter().map(|group| group.name.clone());
        let choice = Some((groups.collect(), venue.programme.place()));
        match &venue.company {
            Company::Here(seating, _) => Self { choice, ..Self::here(seating, level) },
            Company::Network(party) => {
                let plan = Self::networked(venue, party, terms);
                Self { choice: choice.filter(|_| party.is_host()), ..plan }
            }
        }
    }

    fn here(seating: &Seating, level: &Level) -> Self {
        let seat = |seat| {
            let device = seating.device(seat);
            let team =
                has_teams(level).then(|| (team_label(seating.team(seat)), Deed::Team(seat).into()));
            let holder = device.map_or("Computer".into(), |it| it.to_string());
            SeatPlan {
                seat,
                name: species(seat),
                note: device.map(Device::advice).unwrap_or_default(),
                is_ready: false,
                knobs: team.into_iter().chain([(holder, Deed::Occupant(seat).into())]).collect(),
            }
        };
        Self {
            heading: "Together at this machine".into(),
            aside: String::new(),
            choice: None,
            seats: Players::first(level.draft().players).iter().map(seat).collect(),
            status: match seating.people().len() {
                0 => "The computer will play every seat, for you to watch.",
                1 => "Alone, you can use the mouse, the keys or a gamepad. Click a seat's button to seat a friend.",
                _ => "Keys and gamepads leap from one of their own blocks to the next.",
            }
            .into(),
            buttons: vec![
                ("Back", Action::Leave),
                ("Past matches", Deed::Matches.into()),
                ("Host it", Deed::OfferHosting.into()),
                ("Start", Deed::Ready.into()),
            ],
        }
    }

    fn networked(venue: &Venue, party: &Party, terms: &Terms) -> Self {
        let lobby = party.lobby();
        let seats = lobby
            .into_iter()
            .flat_map(|lobby| lobby.seats().map(|(seat, _)| networked_seat(party, lobby, seat)));
        let is_ready = is_ready(party);
        let code = party.is_host().then_some(("Join code", Deed::Ask(Question::OwnCode).into()));
        let ready = (if is_ready { "Not ready" } else { "Ready" }, Deed::Ready.into());
        let name = ("Your name", Deed::Ask(Question::Name).into());
        Self {
            heading: format!(
                "{} at {}",
                if party.is_host() { "Hosting" } else { "A guest" },
                party.address()
            ),
            aside: match &*terms.code {
                _ if !party.is_host() => String::new(),
                "" => "Anyone who can reach it may join".into(),
                code => format!("Join code: {code}"),
            },
            choice: None,
            seats: seats.collect(),
            status: match lobby.and_then(Lobby::obstacle) {
                Some(Obstacle::NotReady(seats)) => {
                    format!("Waiting for {} to be ready.", venue.names(seats))
                }
                Some(Obstacle::OpenSeats(_)) => "Waiting for every seat to be taken.".into(),
                other => other.map(|it| it.to_string()).unwrap_or_default(),
            },
            buttons: [("Leave", Action::Leave), name]
                .into_iter()
                .chain(code)
                .chain([ready])
                .collect(),
        }
    }
}

fn networked_seat(party: &Party, lobby: &Lobby, seat: Player) -> SeatPlan {
    let (is_own, person) = (party.seat() == Some(seat), lobby.person(seat));
    let (team, is_open) =
        lobby.seat(seat).map(|it| (it.team, it.occupant == Occupant::Open)).unwrap_or_default();
    let may_team = lobby.has_teams() && (is_own || party.is_host());
    let notes = [
        Some(species(seat)),
        is_own.then(|| "you".into()),
        (lobby.host() == seat).then(|| "host".into()),
        team.filter(|_| lobby.has_teams() && !may_team).map(|team| format!("team {team}")),
        person
            .and_then(|it| it.round_trip)
            .map(|trip| format!("{} ms", trip.as_millis().next_multiple_of(10))),
        person.filter(|it| it.is_ready).map(|_| "ready".into()),
    ];
    let change = match person {
        Some(_) => "Remove",
        None if is_open => "Computer",
        None => "Open",
    };
    let knobs = [
        may_team.then(|| (team_label(team), Deed::Team(seat))),
        person.is_none().then(|| ("Sit here".into(), Deed::Sit(seat))),
        (party.is_host() && !is_own).then(|| (change.into(), Deed::Occupant(seat))),
    ];
    SeatPlan {
        seat,
        name: person.map_or_else(
            || if is_open { "Free" } else { "Computer" }.into(),
            |it| it.name.to_string(),
        ),
        note: notes.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        is_ready: person.is_some_and(|it| it.is_ready),
        knobs: knobs.into_iter().flatten().map(|(label, deed)| (label, deed.into())).collect(),
    }
}

pub(super) fn is_ready(party: &Party) -> bool {
    party
        .lobby()
        .zip(party.seat())
        .and_then(|(lobby, seat)| lobby.person(seat))
        .is_some_and(|it| it.is_ready)
}

fn team_label(team: Option<netplay::Team>) -> String {
    team.map_or("No team".into(), |team| format!("Team {team}"))
}

fn shortcuts(controls: Res<Controls>, cover: Cover, mut actions: MessageWriter<Action>) {
    let keys = [(Control::PageOn, Action::NextLevel), (Control::PageBack, Action::PreviousLevel)];
    actions.write_batch(
        keys.into_iter().filter(|it| controls.struck(it.0) && !cover.is_on()).map(|it| it.1),
    );
}

fn act(
    mut actions: MessageReader<Action>,
    mut venue: Option<ResMut<Venue>>,
    pads: Query<(), With<Gamepad>>,
    mut recorder: Recorder,
    mut toasts: MessageWriter<Toast>,
) {
    for &action in actions.read() {
        let Some(venue) = venue.as_deref_mut() else { continue };
        let done = match action {
            Action::NextLevel | Action::PreviousLevel | Action::Party(Deed::Group(_))
                if venue.game().is_none() =>
            {
                choose(venue, action).map_err(|why| why.to_string())
            }
            Action::Party(Deed::Ready) if venue.party().is_none() => {
                recorder.keep(venue);
                venue.begin_bout()
            }
            Action::Party(deed) => {
                let level = venue.programme.current().current();
                match (&mut venue.company, deed) {
                    (Company::Here(seating, _), Deed::Occupant(seat)) => {
                        seating.hand_on(seat, pads.count());
                    }
                    (Company::Here(seating, _), Deed::Team(seat)) => {
                        seating.set_team(seat, next_team(seating.team(seat), level));
                    }
                    (Company::Here(..), _) => {}
                    (Company::Network(party), _) => {
                        toasts.write_batch(
                            request(party, deed).err().map(|why| Toast(why.to_string())),
                        );
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        };
        toasts.write_batch(done.err().map(Toast));
    }
}

/// Turns to another level, unless the guests would not fit.
fn choose(Venue { programme, company, .. }: &mut Venue, action: Action) -> Result<(), Denied> {
    let (group, level) = (programme.place(), programme.current().place());
    match action {
        Action::Party(Deed::Group(place)) => programme.set_place(place),
        _ => programme.current_mut().step(action == Action::NextLevel),
    }
    let chosen = programme.current().current();
    match company {
        Company::Here(seating, _) => seating.turn_to(chosen),
        Company::Network(party) => party.set_level(chosen.clone()).inspect_err(|_| {
            programme.set_place(group);
            programme.current_mut().set_place(level);
        })?,
    }
    Ok(())
}

fn request(party: &mut Party, deed: Deed) -> Result<(), Denied> {
    let at = |seat| party.lobby().and_then(|lobby| Some((lobby.seat(seat)?, lobby.level())));
    match deed {
        Deed::Ready => {
            let wanted = !is_ready(party);
            party.set_ready(wanted);
        }
        Deed::Sit(seat) => party.take_seat(seat),
        Deed::Team(seat) => {
            let team = at(seat).and_then(|(it, level)| next_team(it.team, level));
            party.set_team(seat, team)?;
        }
        Deed::Occupant(seat) if at(seat).is_some_and(|(it, _)| it.occupant != Occupant::Open) => {
            party.open_seat(seat)?;
        }
        Deed::Occupant(seat) | Deed::Replace(seat) => party.replace_with_computer(seat)?,
        Deed::Rejoin => party.rejoin()?,
        _ => {}
    }
    Ok(())
}

/// For a guest who is not in yet, or is out.
fn prompt(venue: If<Res<Venue>>, mut prompt: ResMut<Prompt>) {
    let Some(party) = venue.party() else { return };
    prompt.0 = match party.phase() {
        Stage::Connecting | Stage::Rejoining => {
            let body = format!("Calling {}…", game_files::printable(party.address()));
            Some(Dialog::plain("Joining", &body, vec![("Cancel", Action::Leave)]))
        }
        Stage::Over(ending) if !party.is_connected() => {
            let remedy = match ending {
                netplay::Ending::Refused(Refusal::NoCode | Refusal::WrongCode) => {
                    ("Give the code", Deed::Ask(Question::HostsCode))
                }
                _ => ("Try again", Deed::Rejoin),
            };
            let others = [("Other address", Deed::OfferJoining.into()), ("Leave", Action::Leave)];
            let buttons = [(remedy.0, remedy.1.into())].into_iter().chain(others).collect();
            Some(Dialog::trouble("You are not in", &ending.to_string(), buttons))
        }
        _ => None,
    };
}
