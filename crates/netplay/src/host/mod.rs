//! The host, through which everything passes.

mod door;
mod lockstep;
mod member;
mod presence;
mod round_trips;
mod seating;

use std::{mem, net::IpAddr, time::Duration};

use chickens_sim::{Event, Level, Player};
use core_sim::Sink;

use self::{
    door::Door,
    lockstep::Lockstep,
    member::{Line, Member},
};
use crate::{
    Denied, Departure, Ending, Link, LinkId, Lobby, Notice, Occupant, Options, Person, Phase,
    secret::{Key, Secrets},
    stage::Stage,
    wire::{Fault, Packed, ToGuest, ToHost},
};

#[derive(Debug)]
pub(crate) struct Host {
    pub(crate) stage: Stage,
    pub(crate) lobby: Lobby,
    /// The lobby's level.
    level: Packed,
    options: Options,
    secrets: Secrets,
    door: Door,
    members: Vec<Member>,
    lockstep: Lockstep,
    /// When the lobby's round trips were last brought up to date.
    measured: Duration,
    has_left: bool,
}

impl Host {
    pub(crate) fn new(level: Level, options: Options, entropy: [u8; 32]) -> Result<Self, Denied> {
        let (mut lobby, level) = seating::lay_out(level, 1)?;
        lobby.roster.seats[0].occupant = Occupant::Person(Person::new(options.name.clone()));
        Ok(Self {
            stage: Stage::new(Phase::Lobby),
            secrets: Secrets::new(entropy),
            door: Door::new(&options.code),
            members: Vec::new(),
            lockstep: Lockstep::default(),
            measured: Duration::ZERO,
            has_left: false,
            lobby,
            level,
            options,
        })
    }

    pub(crate) const fn is_open(&self) -> bool {
        !self.has_left
    }

    pub(crate) fn set_code(&mut self, code: &str) {
        self.door.code = Key::of_code(code);
    }

    pub(crate) fn connect(&mut self, origin: IpAddr) -> LinkId {
        self.door.open(origin, self.secrets.challenge(), self.stage.now)
    }

    pub(crate) fn link(&mut self, id: LinkId) -> Option<&mut Link> {
        let lines = self.members.iter_mut().filter_map(|member| member.line.as_mut());
        lines.map(|line| &mut line.link).chain(self.door.links()).find(|link| link.id() == id)
    }

    pub(crate) fn advance(&mut self, elapsed: Duration, events: &mut impl Sink<Event>) {
        let links: Vec<_> = self.lines().map(|(_, line)| line.link.id()).collect();
        for id in links {
            if let (Err(why), Some((seat, _))) = (self.hear(id), self.on_link(id)) {
                self.depart(seat, why);
            }
        }
        for caller in self.door.callers(self.stage.now) {
            self.admit(caller);
        }
        if self.stage.phase == Phase::Playing {
            self.play(elapsed, events);
        } else if self.is_open() {
            self.show_round_trips();
            self.start_if_ready();
        }
        self.keep_in_touch();
    }

    pub(crate) fn leave(&mut self) {
        for line in mem::take(&mut self.members).into_iter().filter_map(|member| member.line) {
            self.door.see_off(line.link, &ToGuest::Leave, self.stage.now);
        }
        if !matches!(self.stage.phase, Phase::Over(_)) {
            self.stage.end(Ending::Left);
        }
        self.has_left = true;
    }

    fn member(&mut self, seat: Player) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.seat == seat)
    }

    /// A guest may change seats between two messages, but not links.
    fn on_link(&mut self, id: LinkId) -> Option<(Player, &mut Line)> {
        let mut lines = self.members.iter_mut().filter_map(|it| Some((it.seat, it.line.as_mut()?)));
        lines.find(|(_, line)| line.link.id() == id)
    }

    fn lines(&self) -> impl Iterator<Item = (Player, &Line)> {
        self.members.iter().filter_map(|member| Some((member.seat, member.line.as_ref()?)))
    }

    /// Acts on all that has come on a guest's link.
    fn hear(&mut self, id: LinkId) -> Result<(), Departure> {
        let now = self.stage.now;
        let is_playing = self.stage.phase == Phase::Playing;
        while let Some((seat, line)) = self.on_link(id) {
            let message = match line.link.next() {
                Ok(Some(message)) => message,
                Ok(None) if line.is_silent(now) => return Err(Departure::Silent),
                Ok(None) => break,
                Err(Fault::HungUp) => return Err(Departure::Disconnected),
                Err(_) => return Err(Departure::Garbled),
            };
            // Pings and the game's own progress set the rate of the first three.
            match message {
                ToHost::Pong if line.round_trips.answer(now) => {}
                ToHost::Promise { until, commands } if is_playing => {
                    self.take_promise(seat, until, &commands)?;
                }
                ToHost::Check(check) if is_playing => self.take_check(seat, check)?,
                ToHost::Leave => return Err(Departure::Left),
                ToHost::Join { .. } => return Err(Departure::Garbled),
                _ if !line.chatter.spend(now) => return Err(Departure::Flooded),
                ToHost::Request(request) => self.grant(seat, request),
                // These crossed with the end of the match.
                _ => {}
            }
        }
        Ok(())
    }

    /// A guest who is behind with its reading is shown only the latest lobby, when it has caught up.
    fn keep_in_touch(&mut self) {
        let now = self.stage.now;
        for member in &mut self.members {
            let Some(line) = &mut member.line else { continue };
            if line.link.backlog() == 0 || self.stage.phase == Phase::Playing {
                line.show(&self.lobby, &self.level, member.seat, now);
            }
            if line.round_trips.ask(now) {
                line.link.send(&ToGuest::Ping);
            }
        }
    }

    /// Shows every guest the lobby at once, for a message that must follow it.
    fn show_lobby(&mut self) {
        for member in &mut self.members {
            if let Some(line) = &mut member.line {
                line.show(&self.lobby, &self.level, member.seat, self.stage.now);
            }
        }
    }

    fn broadcast(&mut self, message: &ToGuest) {
        for line in self.members.iter_mut().filter_map(|member| member.line.as_mut()) {
            line.link.send(message);
        }
    }

    fn announce(&mut self, notice: Notice) {
        self.broadcast(&ToGuest::Notice(notice.clone()));
        self.stage.note(notice);
    }
}
