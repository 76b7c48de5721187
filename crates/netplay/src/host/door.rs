//! Connections that have no seat: those on their way in, and those on their way out.

use std::{
    collections::VecDeque,
    mem,
    net::{IpAddr, Ipv6Addr},
    time::Duration,
};

use crate::{
    Link, LinkId, Name, Refusal,
    allowance::Allowances,
    limits,
    secret::{Answer, Challenge, Key},
    wire::{Fault, ToGuest, ToHost},
};

#[derive(Debug)]
pub(super) struct Door {
    pub(super) code: Option<Key>,
    next_id: LinkId,
    /// The oldest first.
    strangers: Vec<Stranger>,
    /// Each is kept until this time, for its last message to be read.
    parting: VecDeque<(Link, Duration)>,
    guesses: Allowances,
    entries: Allowances,
}

#[derive(Debug)]
pub(super) struct Stranger {
    pub(super) link: Link,
    origin: IpAddr,
    challenge: Challenge,
    since: Duration,
}

/// A stranger who has asked to join.
#[derive(Debug)]
pub(super) struct Caller {
    pub(super) stranger: Stranger,
    pub(super) name: Name,
    code: Option<Answer>,
    token: Option<Answer>,
}

impl Caller {
    pub(super) fn holds(&self, token: &Key) -> bool {
        self.token.is_some_and(|answer| token.accepts(&self.stranger.challenge, &answer))
    }
}

/// One household has a whole /64 of IPv6 addresses.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}

impl Door {
    pub(super) fn new(code: &str) -> Self {
        Self {
            code: Key::of_code(code),
            next_id: LinkId::default(),
            strangers: Vec::new(),
            parting: VecDeque::new(),
            guesses: Allowances::new(limits::GUESSES),
            entries: Allowances::new(limits::ENTRIES),
        }
    }

    pub(super) fn open(&mut self, origin: IpAddr, challenge: Challenge, now: Duration) -> LinkId {
        let id = self.next_id.take();
        let mut link = Link::new(id, limits::GUEST_MESSAGE);
        link.send(&ToGuest::Challenge(challenge));
        self.strangers.push(Stranger { link, origin: household(origin), challenge, since: now });
        if self.strangers.len() > limits::STRANGERS {
            // The oldest of those who crowd the door makes way, so that they keep nobody else out.
            let origins = self.strangers.iter().map(|stranger| stranger.origin);
            let crowds = origins.clone().map(|own| origins.clone().filter(|&it| it == own).count());
            let most = crowds.enumerate().rev().max_by_key(|&(_, crowd)| crowd);
            self.strangers.remove(most.map_or(0, |(index, _)| index));
        }
        id
    }

    pub(super) fn links(&mut self) -> impl Iterator<Item = &mut Link> {
        let parting = self.parting.iter_mut().map(|(link, _)| link);
        self.strangers.iter_mut().map(|stranger| &mut stranger.link).chain(parting)
    }

    /// Those who have asked to join since the last call.
    pub(super) fn callers(&mut self, now: Duration) -> Vec<Caller> {
        self.parting.retain_mut(|(link, until)| link.ignore() && now < *until);
        let mut callers = Vec::new();
        for mut stranger in mem::take(&mut self.strangers) {
            match stranger.link.next() {
                Ok(Some(ToHost::Join { name, code, token })) => {
                    callers.push(Caller { stranger, name, code, token });
                }
                Ok(None) if now < stranger.since + limits::SILENCE => self.strangers.push(stranger),
                // The greeting tells them why.
                Err(Fault::Version(_)) => self.let_go(stranger.link, now),
                _ => {}
            }
        }
        callers
    }

    pub(super) fn check_code(&mut self, caller: &Caller, now: Duration) -> Result<(), Refusal> {
        let Some(code) = &self.code else { return Ok(()) };
        let (stranger, answer) = (&caller.stranger, caller.code.ok_or(Refusal::NoCode)?);
        if self.guesses.is_spent(stranger.origin, now) {
            Err(Refusal::TooOften)
        } else if code.accepts(&stranger.challenge, &answer) {
            Ok(())
        } else {
            self.guesses.spend(stranger.origin, now);
            Err(Refusal::WrongCode)
        }
    }

    /// Counts a newcomer who is about to be seated.
    pub(super) fn count_in(&mut self, caller: &Caller, now: Duration) -> Result<(), Refusal> {
        if self.entries.spend(caller.stranger.origin, now) {
            Ok(())
        } else {
            Err(Refusal::TooOften)
        }
    }

    pub(super) fn see_off(&mut self, mut link: Link, last_words: &ToGuest, now: Duration) {
        link.send(last_words);
        self.let_go(link, now);
    }

    fn let_go(&mut self, link: Link, now: Duration) {
        if self.parting.len() == limits::STRANGERS {
            self.parting.pop_front();
        }
        self.parting.push_back((link, now + limits::PARTING));
    }
}
