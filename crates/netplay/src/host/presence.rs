//! Joining, leaving, dropping and coming back.

use std::time::Duration;

use chickens_sim::Player;
use core_sim::{Simulation, Tick};

use super::{
    Host,
    door::Caller,
    member::{Line, Member, Progress},
};
use crate::{
    Denied, Departure, Ending, Name, Notice, Occupant, Person, Phase, Presence, Refusal, limits,
    wire::{Packed, Parcel, ToGuest},
};

impl Host {
    pub(super) fn admit(&mut self, caller: Caller) {
        let now = self.stage.now;
        if !self.is_open() {
            return self.door.see_off(caller.stranger.link, &ToGuest::Leave, now);
        }
        let own = self.members.iter().find(|it| caller.holds(&it.token)).map(|it| it.seat);
        let seat = match own {
            Some(seat) => self.check_return(seat),
            None => self.check_newcomer(&caller),
        };
        let link = caller.stranger.link;
        match seat.and_then(|seat| Ok((seat, self.pack_match()?))) {
            Ok((seat, parcel)) => {
                let notice = match own {
                    Some(_) => self.take_back(seat).map(Notice::Rejoined),
                    None => Some(Notice::Joined(self.enrol(seat, caller.name))),
                };
                if let Some(notice) = notice {
                    self.announce(notice);
                }
                self.welcome(seat, Line::new(link), parcel.as_ref());
            }
            Err(why) => self.door.see_off(link, &ToGuest::Refused(why), now),
        }
    }

    fn check_return(&mut self, seat: Player) -> Result<Player, Refusal> {
        let now = self.stage.now;
        let is_allowed = self.member(seat).is_some_and(|member| member.rejoins.spend(now));
        if is_allowed { Ok(seat) } else { Err(Refusal::TooOften) }
    }

    fn check_newcomer(&mut self, caller: &Caller) -> Result<Player, Refusal> {
        self.door.check_code(caller, self.stage.now)?;
        let none = if self.stage.phase == Phase::Lobby { Refusal::Full } else { Refusal::UnderWay };
        let seat = self.lobby.held_by(&Occupant::Open).iter().next().ok_or(none)?;
        self.door.count_in(caller, self.stage.now).map(|()| seat)
    }

    /// The match as it stands, if there is one.
    fn pack_match(&self) -> Result<Option<Packed>, Refusal> {
        let Some(play) = &self.stage.play else { return Ok(None) };
        let parcel = Parcel::Match(play.start(), Some(play.game().clone().into()));
        parcel.pack().map(Some).ok_or(Refusal::TooLarge)
    }

    fn enrol(&mut self, seat: Player, name: Name) -> Name {
        let name = self.unique(name, seat);
        self.vacate(seat, Occupant::Person(Person::new(name.clone())));
        self.members.push(Member {
            seat,
            token: self.secrets.token(),
            line: None,
            progress: Progress::new(Tick::ZERO, Tick::ZERO),
            rejoins: limits::REJOINS,
            awaited: Duration::ZERO,
        });
        name
    }

    /// The host may not have noticed yet that the old connection is dead.
    fn take_back(&mut self, seat: Player) -> Option<Name> {
        self.hang_up_on(seat, Departure::Superseded);
        let person = self.lobby.person_mut(seat)?;
        (person.presence, person.is_ready) = (Presence::Here, false);
        Some(person.name.clone())
    }

    fn welcome(&mut self, seat: Player, line: Line, parcel: Option<&Packed>) {
        let Some(member) = self.members.iter_mut().find(|it| it.seat == seat) else { return };
        let (now, line) = (self.stage.now, member.line.insert(line));
        line.link.send(&ToGuest::Welcome(member.token.clone()));
        line.show(&self.lobby, &self.level, seat, now);
        let (Some(play), Some(parcel)) = (&mut self.stage.play, parcel) else {
            return line.link.send(&ToGuest::Lobby);
        };
        line.send_parcel(parcel, now);
        match (&self.stage.phase, self.lockstep.difference) {
            (Phase::Over(Ending::Finished), _) => line.link.send(&ToGuest::Finished),
            (_, Some(difference)) => line.link.send(&ToGuest::Mismatch(difference)),
            _ => line.link.send(&ToGuest::Waiting(self.lockstep.waiting)),
        }
        member.progress = Progress::new(play.sealed(), play.game().tick());
        play.set_computer(seat, None);
        self.lockstep.forget(seat);
    }

    /// Ends the connection of the guest in `seat`. Only an honest guest in a match keeps a claim.
    pub(super) fn depart(&mut self, seat: Player, why: Departure) {
        use Departure::{Disconnected, Flooded, Garbled, Removed, Silent, Trespassed};
        let Some(name) = self.lobby.person(seat).map(|it| it.name.clone()) else { return };
        if self.hang_up_on(seat, why) {
            self.announce(Notice::Departed(name, why));
        }
        match why {
            Removed => self.vacate(seat, Occupant::Open),
            _ if self.stage.phase == Phase::Lobby => self.vacate(seat, Occupant::Open),
            Garbled | Flooded | Trespassed => self.vacate(seat, Occupant::Computer),
            Disconnected | Silent if self.stage.phase == Phase::Playing => {
                self.set_presence(seat, Presence::Dropped);
            }
            _ => self.stand_in_for(seat),
        }
    }

    pub(super) fn stand_in_for(&mut self, seat: Player) {
        let Some(person) = self.lobby.person(seat) else { return };
        if person.presence != Presence::Replaced && self.stage.playing().is_some() {
            self.announce(Notice::Replaced(person.name.clone()));
        }
        self.set_presence(seat, Presence::Replaced);
    }

    pub(crate) fn replace_with_computer(&mut self, seat: Player) -> Result<(), Denied> {
        self.require_others(seat)?;
        self.depart(seat, Departure::Replaced);
        if self.lobby.person(seat).is_none() {
            self.vacate(seat, Occupant::Computer);
        }
        Ok(())
    }

    pub(crate) fn open_seat(&mut self, seat: Player) -> Result<(), Denied> {
        self.require_others(seat)?;
        self.depart(seat, Departure::Removed);
        self.vacate(seat, Occupant::Open);
        Ok(())
    }

    /// Gives `seat` a new occupant, and voids any claim to it.
    pub(super) fn vacate(&mut self, seat: Player, occupant: Occupant) {
        self.members.retain(|member| member.seat != seat);
        if let Some(seat) = self.lobby.seat_mut(seat) {
            seat.occupant = occupant;
        }
    }

    fn require_others(&self, seat: Player) -> Result<(), Denied> {
        let is_others = seat != self.lobby.host() && self.lobby.seat(seat).is_some();
        if is_others { Ok(()) } else { Err(Denied::WrongSeat) }
    }

    fn set_presence(&mut self, seat: Player, presence: Presence) {
        if let Some(person) = self.lobby.person_mut(seat) {
            (person.presence, person.is_ready) = (presence, false);
        }
    }

    /// Says whether there was a connection.
    fn hang_up_on(&mut self, seat: Player, why: Departure) -> bool {
        let Some(line) = self.member(seat).and_then(|it| it.line.take()) else { return false };
        self.door.see_off(line.link, &ToGuest::Dropped(why), self.stage.now);
        true
    }
}
