//! The one party that is on, whether it is all here or spread over a network.

use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use chickens_play::{Flyby, Gathering, Landmarks, Session};
use chickens_sim::{Command, Event, Game, Level, Player, Players, TICKS_PER_SECOND};
use core_sim::{Replay, Simulation};
use game_files::printable;
use game_store::Match;
use netplay::{Party, Phase, Presence};

use super::{seating::Seating, species};
use crate::{
    course::Course,
    pace::{Pace, fresh_seed},
    screen::Screen,
};

/// From the end of the flyby to the first tick.
const COUNTDOWN: Duration = Duration::from_secs(3);

/// Exists from when a lobby is opened until it is left.
#[derive(Resource)]
pub(crate) struct Venue {
    /// The groups that can be chosen from.
    pub(super) programme: Course<Course<Level>>,
    pub(super) company: Company,
    /// A saved match that is being watched, which covers whatever else there is.
    pub(super) viewing: Option<Viewing>,
    /// Where leaving goes to.
    pub(super) way_out: Screen,
    /// When the match in hand began, and a number that is another for each that is shown.
    pub(super) began: SystemTime,
    pub(super) round: u32,
    /// The seats in which the computer has stood in for a person during it.
    pub(super) stood_in_for: Players,
    /// What happened in this frame's ticks.
    pub(super) events: Vec<Event>,
    pub(super) has_menu_open: bool,
}

pub(super) enum Company {
    Here(Seating, Option<Box<Bout>>),
    Network(Box<Party>),
}

/// A match on this machine alone.
pub(super) struct Bout {
    pub(super) gathering: Gathering,
    pub(super) pace: Pace,
    pub(super) flyby: Option<Flyby>,
    pub(super) countdown: Duration,
}

pub(super) struct Viewing {
    pub(super) played: Match,
    pub(super) session: Session,
    pub(super) pace: Pace,
}

fn pace() -> Pace {
    Pace::new(Duration::from_secs(1) / TICKS_PER_SECOND)
}

impl Venue {
    /// A lobby on this machine, with the built-in groups, and at the player's `own` if there is one.
    pub(crate) fn new(own: Option<Course<Level>>, way_out: Screen) -> Self {
        let built_in = builtin_levels::chickens::parties().into_iter().filter_map(|group| {
            let levels: Vec<_> = group.levels.into_iter().map(|it| it.level).collect();
            Course::new(format!("{} players", levels.first()?.draft().players), levels)
        });
        let mut programme =
            Course::new(String::new(), built_in.collect()).expect("a built-in party");
        if let Some(own) = own {
            programme.push(own);
        }
        Self {
            company: Company::Here(Seating::new(programme.current().current()), None),
            programme,
            viewing: None,
            way_out,
            began: SystemTime::now(),
            round: 0,
            stood_in_for: Players::NONE,
            events: Vec::new(),
            has_menu_open: false,
        }
    }

    pub(super) fn party(&self) -> Option<&Party> {
        if let Company::Network(party) = &self.company { Some(party) } else { None }
    }

    pub(super) fn bout(&self) -> Option<&Bout> {
        if let Company::Here(_, bout) = &self.company { bout.as_deref() } else { None }
    }

    /// The level that the lobby shows, which a guest has yet to be sent at first.
    pub(super) fn level(&self) -> Option<&Level> {
        match self.party() {
            Some(party) => party.lobby().map(netplay::Lobby::level),
            None => Some(self.programme.current().current()),
        }
    }

    /// The game that is on show, if one is.
    pub(super) fn game(&self) -> Option<&Game> {
        self.viewing.as_ref().map(|viewing| viewing.session.game()).or_else(|| self.live_game())
    }

    pub(super) fn live_game(&self) -> Option<&Game> {
        match &self.company {
            Company::Here(_, bout) => bout.as_ref().map(|bout| bout.gathering.game()),
            Company::Network(party) => party.game(),
        }
    }

    pub(super) fn live_replay(&self) -> Option<Replay<Game>> {
        match &self.company {
            Company::Here(_, bout) => bout.as_ref().map(|bout| bout.gathering.replay().clone()),
            Company::Network(party) => party.replay(),
        }
    }

    /// Whether the game on show has nothing more to come.
    pub(super) fn has_ended(&self) -> bool {
        match (&self.viewing, &self.company) {
            (Some(viewing), _) => viewing.session.has_ended(),
            (None, Company::Here(_, bout)) => {
                bout.as_ref().is_some_and(|it| it.gathering.has_ended())
            }
            (None, Company::Network(party)) => matches!(party.phase(), Phase::Over(_)),
        }
    }

    /// How far it is to the game's next tick.
    pub(super) fn fraction(&self) -> f32 {
        match (&self.viewing, &self.company) {
            _ if self.has_ended() => 0.0,
            (Some(Viewing { pace, .. }), _) => pace.fraction(),
            (None, Company::Here(_, bout)) => bout.as_ref().map_or(0.0, |it| it.pace.fraction()),
            (None, Company::Network(party)) => party.fraction(),
        }
    }

    /// The seats that are played at this machine.
    pub(super) fn people_here(&self) -> Players {
        match &self.company {
            _ if self.viewing.is_some() => Players::NONE,
            Company::Here(seating, _) => seating.people(),
            Company::Network(party) => party.seat().into_iter().collect(),
        }
    }

    /// A seat of the match in hand, as a record of it would have it.
    pub(super) fn live_seat(&self, seat: Player) -> game_store::Seat {
        use game_store::Occupant::{Both, Computer, Person};
        let name = match &self.company {
            Company::Here(seating, _) => seating.device(seat).map(|_| String::new()),
            Company::Network(party) => {
                party.lobby().and_then(|it| it.person(seat)).map(|it| it.name.to_string())
            }
        };
        match name {
            Some(name) if self.stood_in_for.contains(seat) => game_store::Seat::new(&name, Both),
            Some(name) => game_store::Seat::new(&name, Person),
            None => game_store::Seat::new("", Computer),
        }
    }

    /// What to call whoever has a seat of the game on show.
    pub(super) fn name(&self, seat: Player) -> String {
        let saved = self
            .viewing
            .as_ref()
            .and_then(|it| it.played.summary().seats.get(usize::from(seat.index())));
        name_of(saved.unwrap_or(&self.live_seat(seat)), seat)
    }

    /// What else there is to know of them.
    pub(super) fn role(&self, seat: Player) -> String {
        match (&self.viewing, &self.company) {
            (Some(viewing), _) => {
                match viewing.played.summary().seats.get(usize::from(seat.index())) {
                    Some(it) if it.occupant == game_store::Occupant::Computer => "computer".into(),
                    _ => String::new(),
                }
            }
            (None, Company::Here(seating, _)) => {
                seating.device(seat).map_or("computer".into(), |it| it.to_string())
            }
            (None, Company::Network(party)) => match party.lobby().and_then(|it| it.person(seat)) {
                _ if party.seat() == Some(seat) => "you",
                Some(person) if person.presence == Presence::Here => "",
                Some(person) if person.presence == Presence::Dropped => "cut off",
                _ => "computer",
            }
            .into(),
        }
    }

    pub(super) fn names(&self, seats: Players) -> String {
        crate::wording::listed(seats.iter().map(|seat| self.name(seat)))
    }

    pub(super) fn command(&mut self, seat: Player, command: Command) {
        match &mut self.company {
            Company::Here(_, Some(bout)) if bout.countdown.is_zero() => {
                bout.gathering.command(seat, command);
            }
            Company::Here(..) => {}
            // One that is refused is for a match that is not on, or is one too many.
            Company::Network(party) => _ = party.command(command),
        }
    }

    /// Starts a match on this machine, or says why not. A rematch has no flyby.
    pub(super) fn begin_bout(&mut self) -> Result<(), String> {
        let Company::Here(seating, bout) = &mut self.company else { return Ok(()) };
        let level = seating.arrange(self.programme.current().current())?;
        let first = seating.people().iter().next().unwrap_or_default();
        let start = Landmarks::of_player(&level, first).start.filter(|_| bout.is_none());
        *bout = Some(Box::new(Bout {
            gathering: Gathering::new(&level, fresh_seed(), seating.people()),
            pace: pace(),
            flyby: start.and_then(|start| Flyby::new(level.draft(), start)),
            countdown: COUNTDOWN,
        }));
        self.note_new_match();
        Ok(())
    }

    pub(super) fn note_new_match(&mut self) {
        (self.began, self.stood_in_for) = (SystemTime::now(), Players::NONE);
        self.watch(None);
    }

    /// Shows a saved match, or with `None` goes back to what it covered.
    pub(super) fn watch(&mut self, played: Option<Match>) {
        self.viewing = played.map(|played| Viewing {
            session: Session::watch(played.level(), played.replay().clone()),
            pace: pace(),
            played,
        });
        (self.round, self.has_menu_open) = (self.round + 1, false);
    }

    /// The match in hand, if somebody has won it: the construction set keeps that as a proof.
    pub(crate) fn win(&self) -> Option<Replay<Game>> {
        self.live_replay().filter(|_| self.live_game().is_some_and(|it| !it.status().is_playing()))
    }
}

pub(super) fn name_of(seat: &game_store::Seat, player: Player) -> String {
    if seat.name.is_empty() { species(player) } else { printable(&seat.name).into() }
}
