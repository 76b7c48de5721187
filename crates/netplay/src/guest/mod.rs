//! A guest's connection: making it, keeping it, and making it again.

mod following;

use std::time::Duration;

use chickens_sim::{Event, Player, Players};
use core_sim::{Sink, Tick};

use crate::{
    Departure, Ending, Link, LinkId, Lobby, Name, Phase,
    allowance::Allowance,
    limits,
    play::Play,
    secret::Key,
    stage::Stage,
    wire::{Fault, Pieces, Request, ToGuest, ToHost},
};

/// The pause between two tries to connect.
const REDIAL: Duration = Duration::from_millis(200);

#[derive(Debug)]
pub(crate) struct Guest {
    pub(crate) stage: Stage,
    /// The lobby, and this guest's seat in it.
    pub(crate) lobby: Option<(Lobby, Player)>,
    pub(crate) name: Name,
    pub(crate) token: Option<Key>,
    code: Option<Key>,
    connection: Connection,
    next_id: LinkId,
    /// When to stop trying to get in.
    deadline: Duration,
}

#[derive(Debug)]
enum Connection {
    /// To be made, at this time.
    Wanted(Duration),
    Open(Box<Line>),
    /// Kept until this time, for the last message to be read.
    Parting(Link, Duration),
    Closed,
}

/// A connection, and what has been said on it.
#[derive(Debug)]
struct Line {
    link: Link,
    heard: Duration,
    is_welcome: bool,
    pieces: Pieces,
    /// The lobby of a level that has come, until its roster does.
    next_lobby: Option<Lobby>,
    requests: Allowance,
    /// The last request, until a roster may have answered it.
    asked: Option<Request>,
    /// The checks before this tick have been sent.
    checked: Tick,
    waiting: Players,
}

impl Guest {
    pub(crate) fn new(name: Name, code: &str, token: Option<Key>) -> Self {
        Self {
            stage: Stage::new(Phase::Connecting),
            lobby: None,
            code: Key::of_code(code),
            connection: Connection::Wanted(Duration::ZERO),
            next_id: LinkId::default(),
            deadline: limits::JOINING,
            name,
            token,
        }
    }

    pub(crate) fn is_connected(&self) -> bool {
        matches!(&self.connection, Connection::Open(line) if line.is_welcome)
    }

    pub(crate) fn wants_link(&self) -> bool {
        matches!(self.connection, Connection::Wanted(at) if self.stage.now >= at)
    }

    pub(crate) fn connect(&mut self) -> LinkId {
        let id = self.next_id.take();
        if matches!(self.connection, Connection::Wanted(_)) {
            self.connection = Connection::Open(Box::new(Line {
                link: Link::new(id, limits::HOST_MESSAGE),
                heard: self.stage.now,
                is_welcome: false,
                pieces: Pieces::default(),
                next_lobby: None,
                requests: limits::REQUESTS,
                asked: None,
                checked: Tick::ZERO,
                waiting: Players::NONE,
            }));
        }
        id
    }

    /// A host that is not listening may be about to, unless it already was.
    pub(crate) fn fail_to_connect(&mut self, why: &std::io::Error) {
        if !matches!(self.connection, Connection::Wanted(_)) {
            return;
        }
        let is_refused = why.kind() == std::io::ErrorKind::ConnectionRefused;
        let may_retry = self.stage.now + REDIAL < self.deadline;
        match self.stage.phase {
            Phase::Connecting if is_refused && may_retry && self.token.is_none() => self.redial(),
            Phase::Connecting if is_refused => {
                self.close(Ending::Unreachable("no game is being hosted at that address".into()));
            }
            Phase::Connecting => self.close(Ending::Unreachable(why.to_string())),
            _ if !is_refused && may_retry => self.redial(),
            _ => self.close(Ending::HostLost),
        }
    }

    pub(crate) fn link(&mut self, id: LinkId) -> Option<&mut Link> {
        let link = match &mut self.connection {
            Connection::Open(line) => &mut line.link,
            Connection::Parting(link, _) => link,
            Connection::Wanted(_) | Connection::Closed => return None,
        };
        Some(link).filter(|link| link.id() == id)
    }

    pub(crate) fn advance(&mut self, elapsed: Duration, events: &mut impl Sink<Event>) {
        let now = self.stage.now;
        match &mut self.connection {
            Connection::Open(_) => match self.hear() {
                Ok(()) => self.play(elapsed, events),
                Err(Ending::HostLost | Ending::Dropped(Departure::Silent)) => self.lose_host(),
                Err(ending) => self.close(ending),
            },
            Connection::Parting(link, until) => {
                if !link.ignore() || now >= *until {
                    self.connection = Connection::Closed;
                }
            }
            Connection::Wanted(_) if now > self.deadline => self.lose_host(),
            Connection::Wanted(_) | Connection::Closed => {}
        }
    }

    pub(crate) fn request(&mut self, request: Request) {
        if let Connection::Open(line) = &mut self.connection
            && line.is_welcome
            && line.asked.as_ref() != Some(&request)
            && line.requests.spend(self.stage.now)
        {
            line.link.send(&ToHost::Request(request.clone()));
            line.asked = Some(request);
        }
    }

    pub(crate) fn leave(&mut self) {
        let old = std::mem::replace(&mut self.connection, Connection::Closed);
        self.close(Ending::Left);
        self.connection = match old {
            Connection::Open(mut line) => {
                line.link.send(&ToHost::Leave);
                Connection::Parting(line.link, self.stage.now + limits::PARTING)
            }
            Connection::Wanted(_) => Connection::Closed,
            other => other,
        };
    }

    /// Says whether there was anything to do.
    pub(crate) fn rejoin(&mut self) -> bool {
        let is_out = matches!(self.connection, Connection::Parting(..) | Connection::Closed);
        if is_out {
            self.stage.phase = Phase::Connecting;
            self.deadline = self.stage.now + limits::JOINING;
            self.connection = Connection::Wanted(self.stage.now);
        }
        is_out
    }

    /// Acts on all that has come. An error is the end of the connection.
    fn hear(&mut self) -> Result<(), Ending> {
        let now = self.stage.now;
        while let Connection::Open(line) = &mut self.connection {
            if line.link.take_news() {
                line.heard = now;
            }
            match line.link.next::<ToGuest>() {
                Ok(Some(message)) => self.follow(message)?,
                Ok(None) if line.link.backlog() > limits::BACKLOG => return Err(Ending::HostLost),
                Ok(None) if now <= line.heard + limits::SILENCE => break,
                Ok(None) | Err(Fault::HungUp) => return Err(Ending::HostLost),
                Err(Fault::Foreign) => return Err(Ending::NotAHost),
                Err(Fault::Version(version)) => return Err(Ending::OtherVersion(version)),
                Err(Fault::Garbled) => return Err(Ending::GarbledHost),
            }
        }
        Ok(())
    }

    fn lose_host(&mut self) {
        let now = self.stage.now;
        match self.stage.phase {
            Phase::Playing => {
                (self.stage.phase, self.deadline) = (Phase::Rejoining, now + limits::REJOINING);
                self.connection = Connection::Wanted(now);
            }
            Phase::Rejoining | Phase::Connecting if now + REDIAL < self.deadline => self.redial(),
            Phase::Connecting => self.close(Ending::Unreachable("it does not answer".into())),
            _ => self.close(Ending::HostLost),
        }
    }

    fn redial(&mut self) {
        self.connection = Connection::Wanted(self.stage.now + REDIAL);
    }

    /// A result stands, whatever becomes of the host afterwards.
    fn close(&mut self, ending: Ending) {
        self.connection = Connection::Closed;
        let is_host_gone = matches!(ending, Ending::HostLeft | Ending::HostLost);
        let has_result = self.stage.play.as_ref().is_some_and(Play::is_finished);
        match self.stage.phase {
            Phase::Over(_) if is_host_gone || ending == Ending::Left => {}
            _ if is_host_gone && has_result => self.stage.end(Ending::Finished),
            _ => self.stage.end(ending),
        }
    }
}
