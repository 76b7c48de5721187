//! Who sits where, and on which level.

use std::{fmt, time::Duration};

use chickens_sim::{Fault, FaultKind, Grid, Level, Player, Players};
use serde::{Deserialize, Serialize};

use crate::Name;

/// The level and its seats, as the host has settled them. It lasts through the matches.
#[derive(Clone, Debug)]
pub struct Lobby {
    level: Level,
    /// Whom the level's blocks start and serve, which is all that teams are checked against.
    started: Players,
    served: Players,
    pub(crate) roster: Roster,
}

/// The part of a lobby that travels whenever it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// One for each of the level's players.
    pub(crate) seats: Vec<Seat>,
    pub(crate) host: Player,
    pub(crate) terms: Terms,
}

/// Counts the changes to what players agree to, so that nobody is ready for what they have not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Terms(u64);

/// The place of one species.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    /// Who has it.
    pub occupant: Occupant,
    /// The team that it plays in, if any.
    pub team: Option<Team>,
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occupant {
    /// The next to join. During a match, the computer plays it until then.
    Open,
    /// The computer, on the host's machine.
    Computer,
    /// The host or a guest.
    Person(Person),
}

/// The host or a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Person {
    /// What they are called. No two have the same name.
    pub name: Name,
    /// Whether they are ready to start, or after a match, for a rematch.
    pub is_ready: bool,
    /// Whether they are connected.
    pub presence: Presence,
    /// A guest's usual round trip to the host, as last measured in the lobby.
    pub round_trip: Option<Duration>,
}

/// Whether a person is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    /// They are.
    Here,
    /// They are not, and the match is frozen for them to rejoin.
    Dropped,
    /// They are not, and the computer plays for them. They may still rejoin.
    Replaced,
}

/// A team. It prints as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the letters say it all")]
pub enum Team {
    A,
    B,
    C,
    D,
}

impl Team {
    /// Enough for eight players in pairs.
    pub const ALL: [Self; 4] = [Self::A, Self::B, Self::C, Self::D];
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What keeps a match from starting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// Everybody is in one team.
    #[error("Everybody is in the same team.")]
    OneSide,
    /// The level cannot be played in these teams.
    #[error("The level cannot be played in these teams: {0}.")]
    Teams(Fault),
    /// These seats need a guest or the computer.
    #[error("Waiting for somebody to play {0}.")]
    OpenSeats(Players),
    /// The people in these seats are not ready.
    #[error("Waiting for {0} to be ready.")]
    NotReady(Players),
}

impl Person {
    pub(crate) const fn new(name: Name) -> Self {
        Self { name, is_ready: false, presence: Presence::Here, round_trip: None }
    }
}

impl Lobby {
    /// Every seat open, in the level's own teams.
    pub(crate) fn new(level: Level) -> Self {
        let draft = level.draft();
        let (mut started, mut served) = (Players::NONE, Players::NONE);
        for (_, block) in draft.grid.blocks() {
            (started, served) = (started.union(block.starts()), served.union(block.serves()));
        }
        let teams = draft.sides().into_iter().filter(|side| side.len() > 1).zip(Team::ALL);
        let seat = |player| Seat {
            occupant: Occupant::Open,
            team: teams.clone().find(|(side, _)| side.contains(player)).map(|(_, team)| team),
        };
        let seats = Players::first(draft.players).iter().map(seat).collect();
        let roster = Roster { seats, host: Player::FIRST, terms: Terms::default() };
        Self { level, started, served, roster }
    }

    /// The level that the host has chosen, with its author's teams.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// Every seat of the level, in order.
    pub fn seats(&self) -> impl Iterator<Item = (Player, &Seat)> {
        Players::first(Player::MAX_COUNT).iter().zip(&self.roster.seats)
    }

    /// This seat, if the level has it.
    pub fn seat(&self, seat: Player) -> Option<&Seat> {
        self.roster.seats.get(usize::from(seat.index()))
    }

    /// The person in this seat, if there is one.
    pub fn person(&self, seat: Player) -> Option<&Person> {
        match &self.seat(seat)?.occupant {
            Occupant::Person(person) => Some(person),
            _ => None,
        }
    }

    /// The host's seat.
    pub const fn host(&self) -> Player {
        self.roster.host
    }

    /// Whether teams can be chosen, as they can among three or more rivals.
    pub fn has_teams(&self) -> bool {
        self.level.goal().is_rival() && self.roster.seats.len() > 2
    }

    /// What keeps the match from starting. It starts by itself when nothing does.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let unready = self.people(|person| person.presence == Presence::Here && !person.is_ready);
        let open = self.held_by(&Occupant::Open);
        match self.fault_of_teams() {
            Some(Fault { kind: FaultKind::NoRival(_), .. }) => Some(Obstacle::OneSide),
            Some(fault) => Some(Obstacle::Teams(fault)),
            None if !open.is_empty() => Some(Obstacle::OpenSeats(open)),
            None => (!unready.is_empty()).then_some(Obstacle::NotReady(unready)),
        }
    }

    pub(crate) fn held_by(&self, occupant: &Occupant) -> Players {
        self.seats().filter(|(_, seat)| seat.occupant == *occupant).map(|(at, _)| at).collect()
    }

    /// The seats of the people who pass `test`.
    pub(crate) fn people(&self, test: impl Fn(&Person) -> bool) -> Players {
        self.seats().map(|(at, _)| at).filter(|&at| self.person(at).is_some_and(&test)).collect()
    }

    pub(crate) fn seat_mut(&mut self, seat: Player) -> Option<&mut Seat> {
        self.roster.seats.get_mut(usize::from(seat.index()))
    }

    pub(crate) fn person_mut(&mut self, seat: Player) -> Option<&mut Person> {
        match &mut self.seat_mut(seat)?.occupant {
            Occupant::Person(person) => Some(person),
            _ => None,
        }
    }

    /// Makes everybody say again that they are ready.
    pub(crate) fn change_terms(&mut self) {
        self.roster.terms.0 += 1;
        for seat in &mut self.roster.seats {
            if let Occupant::Person(person) = &mut seat.occupant {
                person.is_ready = false;
            }
        }
    }

    /// The level in the lobby's teams, if it can be played in them.
    pub(crate) fn level_as_played(&self) -> Option<Level> {
        let Some(teams) = self.other_teams() else { return Some(self.level.clone()) };
        let mut draft = self.level.draft().clone();
        draft.teams = teams;
        Level::new(draft).ok()
    }

    /// The lobby's teams, unless they are the level's own.
    fn other_teams(&self) -> Option<Vec<Players>> {
        let members = |team| -> Players {
            self.seats().filter(|(_, seat)| seat.team == Some(team)).map(|(at, _)| at).collect()
        };
        let teams: Vec<_> = Team::ALL.into_iter().map(members).filter(|it| it.len() > 1).collect();
        let mut own = self.level.draft().sides();
        own.retain(|side| side.len() > 1);
        let is_same = teams.len() == own.len() && teams.iter().all(|team| own.contains(team));
        (self.has_teams() && !is_same).then_some(teams)
    }

    fn fault_of_teams(&self) -> Option<Fault> {
        let (teams, draft) = (self.other_teams()?, self.level.draft());
        let mut settings = draft.with_grid(Grid::new(draft.grid.size()));
        settings.teams = teams;
        settings.faults_of_settings(self.started, self.served).first().copied()
    }
}
