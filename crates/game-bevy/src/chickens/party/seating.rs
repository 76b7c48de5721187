//! Who sits where, for a match on this machine alone.

use chickens_sim::{Level, Player, Players};
use netplay::Team;

use super::devices::Device;

const SEATS: usize = Player::MAX_COUNT as usize;

#[derive(Clone, Debug)]
pub(super) struct Seating {
    /// The computer has the seats that have none.
    devices: [Option<Device>; SEATS],
    teams: [Option<Team>; SEATS],
    seats: Players,
}

impl Seating {
    /// One person against the computer.
    pub(super) fn new(level: &Level) -> Self {
        let mut seating =
            Self { devices: [None; SEATS], teams: [None; SEATS], seats: Players::NONE };
        seating.devices[0] = Some(Device::Mouse);
        seating.turn_to(level);
        seating
    }

    /// Takes on a level's seats and its author's teams.
    pub(super) fn turn_to(&mut self, level: &Level) {
        (self.seats, self.teams) = (Players::first(level.draft().players), [None; SEATS]);
        self.devices[self.seats.len()..].fill(None);
        let teams = level.draft().sides().into_iter().filter(|side| side.len() > 1);
        for (side, team) in teams.zip(Team::ALL) {
            side.iter().for_each(|seat| self.set_team(seat, Some(team)));
        }
    }

    pub(super) fn device(&self, seat: Player) -> Option<Device> {
        self.devices[usize::from(seat.index())]
    }

    pub(super) fn team(&self, seat: Player) -> Option<Team> {
        self.teams[usize::from(seat.index())]
    }

    pub(super) fn set_team(&mut self, seat: Player, team: Option<Team>) {
        self.teams[usize::from(seat.index())] = team;
    }

    pub(super) fn people(&self) -> Players {
        self.seats.iter().filter(|&seat| self.device(seat).is_some()).collect()
    }

    /// Gives a seat to the next device that is free, and after the last to the computer.
    pub(super) fn hand_on(&mut self, seat: Player, pads: usize) {
        let held = self.device(seat);
        let mut later = Device::all(pads).skip_while(|&it| held.is_some_and(|held| held != it));
        self.devices[usize::from(seat.index())] =
            later.find(|it| !self.devices.contains(&Some(*it)));
    }

    /// The level in these teams, or why it cannot be played so.
    pub(super) fn arrange(&self, level: &Level) -> Result<Level, String> {
        if !has_teams(level) {
            return Ok(level.clone());
        }
        let members = |team| self.seats.iter().filter(|&it| self.team(it) == Some(team)).collect();
        let mut draft = level.draft().clone();
        draft.teams =
            Team::ALL.into_iter().map(members).filter(|it: &Players| it.len() > 1).collect();
        if draft.teams.contains(&self.seats) {
            return Err(netplay::Obstacle::OneSide.to_string());
        }
        Level::new(draft)
            .map_err(|why| format!("The level cannot be played in these teams: {why}."))
    }
}

pub(super) fn has_teams(level: &Level) -> bool {
    level.goal().is_rival() && level.draft().players > 2
}

/// None, then each in turn.
pub(super) fn next_team(team: Option<Team>, level: &Level) -> Option<Team> {
    let teams = &Team::ALL[..usize::from(level.draft().players / 2).clamp(2, Team::ALL.len())];
    let place = team.map_or(Some(0), |team| Some(teams.iter().position(|&it| it == team)? + 1));
    teams.get(place?).copied()
}
