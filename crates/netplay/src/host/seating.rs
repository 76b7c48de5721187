//! The lobby: the level, the seats and the teams.

use std::{mem, time::Duration};

use chickens_sim::{Level, Player};

use super::Host;
use crate::{
    Denied, Ending, Lobby, Name, Occupant, Phase, Presence, Team,
    wire::{Packed, Parcel, Request, ToGuest},
};

/// How often the lobby's round trips are brought up to date.
const MEASURING: Duration = Duration::from_secs(1);

/// An empty lobby for so many `people`, and its level as it travels.
pub(super) fn lay_out(level: Level, people: usize) -> Result<(Lobby, Packed), Denied> {
    if usize::from(level.draft().players) < people.max(2) {
        return Err(Denied::TooFewSeats);
    }
    let packed = Parcel::Level(level.clone()).pack().ok_or(Denied::TooLarge)?;
    Ok((Lobby::new(level), packed))
}

impl Host {
    /// Does what the person in `seat` asks, unless things have moved on since they asked.
    pub(crate) fn grant(&mut self, seat: Player, request: Request) {
        let is_lobby = self.stage.phase == Phase::Lobby;
        match request {
            Request::Rename(name) if is_lobby => {
                let name = self.unique(name, seat);
                self.lobby.person_mut(seat).into_iter().for_each(|it| it.name = name.clone());
            }
            Request::Move(to) if is_lobby && self.lobby.person(to).is_none() => {
                self.exchange(seat, to);
            }
            Request::Team(team) => {
                let _ = self.set_team(seat, team);
            }
            Request::Ready(terms, is_ready) if terms == self.lobby.roster.terms => {
                let is_ready = is_ready && self.stage.phase != Phase::Playing;
                self.lobby.person_mut(seat).into_iter().for_each(|it| it.is_ready = is_ready);
            }
            _ => {}
        }
    }

    pub(crate) fn set_team(&mut self, seat: Player, team: Option<Team>) -> Result<(), Denied> {
        self.require_lobby()?;
        if !self.lobby.has_teams() {
            return Err(Denied::NoTeams);
        }
        let seat = self.lobby.seat_mut(seat).ok_or(Denied::WrongSeat)?;
        if mem::replace(&mut seat.team, team) != team {
            self.lobby.change_terms();
        }
        Ok(())
    }

    pub(crate) fn swap_seats(&mut self, one: Player, other: Player) -> Result<(), Denied> {
        self.require_lobby()?;
        self.lobby.seat(one.max(other)).ok_or(Denied::WrongSeat)?;
        self.exchange(one, other);
        self.lobby.change_terms();
        Ok(())
    }

    /// People keep their seats if the new level has them, and else move to the first that are free.
    pub(crate) fn set_level(&mut self, level: Level) -> Result<(), Denied> {
        self.require_lobby()?;
        let people = self.lobby.people(|_| true);
        let (mut lobby, packed) = lay_out(level, people.len())?;
        let free: Vec<_> = [Occupant::Open, Occupant::Computer]
            .iter()
            .flat_map(|occupant| self.lobby.held_by(occupant).iter())
            .filter(|&seat| lobby.seat(seat).is_some())
            .collect();
        for (from, to) in people.iter().filter(|&seat| lobby.seat(seat).is_none()).zip(free) {
            self.exchange(from, to);
        }
        for (new, old) in lobby.roster.seats.iter_mut().zip(&self.lobby.roster.seats) {
            new.occupant = old.occupant.clone();
        }
        (lobby.roster.host, lobby.roster.terms) = (self.lobby.host(), self.lobby.roster.terms);
        (self.lobby, self.level) = (lobby, packed);
        self.lobby.change_terms();
        Ok(())
    }

    /// Those who are away lose their seats.
    pub(crate) fn back_to_lobby(&mut self) -> Result<(), Denied> {
        if !self.is_open() || self.stage.phase == Phase::Lobby {
            return Err(Denied::NotNow);
        }
        if self.stage.phase == Phase::Playing {
            self.stage.end(Ending::Stopped);
        }
        for seat in self.lobby.people(|person| person.presence != Presence::Here).iter() {
            self.vacate(seat, Occupant::Open);
        }
        self.stage.enter_lobby();
        self.lobby.change_terms();
        self.show_lobby();
        self.broadcast(&ToGuest::Lobby);
        Ok(())
    }

    pub(super) fn show_round_trips(&mut self) {
        if self.stage.now < self.measured + MEASURING {
            return;
        }
        self.measured = self.stage.now;
        for member in &self.members {
            if let (Some(line), Some(person)) = (&member.line, self.lobby.person_mut(member.seat)) {
                person.round_trip = line.round_trips.usual();
            }
        }
    }

    /// `name`, told apart from those in the seats other than `own`.
    pub(super) fn unique(&self, name: Name, own: Player) -> Name {
        name.unlike(|name| self.lobby.people(|it| it.name == *name).iter().any(|seat| seat != own))
    }

    fn require_lobby(&self) -> Result<(), Denied> {
        if self.stage.phase == Phase::Lobby { Ok(()) } else { Err(Denied::NotNow) }
    }

    /// Swaps the occupants of two seats, if the level has both. Teams stay with the seats.
    fn exchange(&mut self, one: Player, other: Player) {
        let roster = &mut self.lobby.roster;
        let places = [one, other].map(|seat| usize::from(seat.index()));
        let Ok([first, second]) = roster.seats.get_disjoint_mut(places) else { return };
        mem::swap(&mut first.occupant, &mut second.occupant);
        for seat in self.members.iter_mut().map(|it| &mut it.seat).chain([&mut roster.host]) {
            if *seat == one {
                *seat = other;
            } else if *seat == other {
                *seat = one;
            }
        }
    }
}
