//! The protocol's one door, for the host and for guests.

use std::{io, net::IpAddr, time::Duration};

use chickens_sim::{Command, Event, Game, Level, Player, Players};
use core_sim::{Replay, Sink};

use crate::{
    Denied, Link, LinkId, Lobby, Mismatch, Name, Notice, Options, Phase, Presence, Record, Team,
    Ticket,
    guest::Guest,
    host::Host,
    play::{Play, duration_of},
    stage::Stage,
    wire::Request,
};

/// The most time that one update counts, so that a program that was held up blames nobody else.
const LONGEST_FRAME: Duration = Duration::from_secs(1);

/// The host or a guest, as a state machine without I/O. [`Party`](crate::Party) puts one on TCP.
///
/// Its state is a function of the calls that it gets. What a guest asks for shows in the
/// [lobby](Self::lobby) when the host has granted it.
#[derive(Debug)]
pub struct Peer {
    role: Role,
    /// The caller's time at the last update.
    updated: Option<Duration>,
}

#[derive(Debug)]
enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

/// # What there is to see
impl Peer {
    /// Where things stand.
    pub fn phase(&self) -> &Phase {
        &self.stage().phase
    }

    /// Whether this is the host.
    pub const fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// Whether this is a guest that has been let in and is still connected, or a host that has not
    /// left.
    pub fn is_connected(&self) -> bool {
        match &self.role {
            Role::Host(host) => host.is_open(),
            Role::Guest(guest) => guest.is_connected(),
        }
    }

    /// The level and who sits where, in every phase once a guest has been let in.
    pub fn lobby(&self) -> Option<&Lobby> {
        match &self.role {
            Role::Host(host) => Some(&host.lobby),
            Role::Guest(guest) => guest.lobby.as_ref().map(|(lobby, _)| lobby),
        }
    }

    /// This player's seat, once there is a lobby.
    pub fn seat(&self) -> Option<Player> {
        match &self.role {
            Role::Host(host) => Some(host.lobby.host()),
            Role::Guest(guest) => guest.lobby.as_ref().map(|&(_, seat)| seat),
        }
    }

    /// The game, from the start of a match until the return to the lobby. Its level has the lobby's
    /// teams. It jumps ahead when a guest rejoins.
    pub fn game(&self) -> Option<&Game> {
        self.play().map(Play::game)
    }

    /// The [game](Self::game) from its first tick up to now, even if this guest has missed some.
    pub fn replay(&self) -> Option<Replay<Game>> {
        self.play().map(Play::replay)
    }

    /// How much of the time until the next tick has passed, from 0 to 1. It stays at 1 in a freeze.
    pub fn fraction(&self) -> f32 {
        self.play().map_or(0.0, Play::fraction)
    }

    /// This player's commands that have yet to take effect, the oldest first.
    pub fn pending(&self) -> impl Iterator<Item = Command> {
        self.play().filter(|_| self.is_playing()).into_iter().flat_map(Play::pending)
    }

    /// How long a command takes to have its effect, in this match.
    pub fn input_delay(&self) -> Duration {
        duration_of(self.play().map_or(0, Play::delay).into())
    }

    /// How long this match has been frozen, in all, since this player last joined it.
    pub fn time_frozen(&self) -> Duration {
        self.play().map_or(Duration::ZERO, Play::time_frozen)
    }

    /// Whom the game is frozen for. It is nobody until a freeze has lasted a quarter of a second.
    pub fn waiting_for(&self) -> Players {
        match &self.role {
            _ if !self.is_playing() => Players::NONE,
            Role::Host(host) => host.waiting_for(),
            Role::Guest(guest) => guest.waiting_for(),
        }
    }

    /// The seats whose players have dropped, and have neither rejoined nor been replaced.
    pub fn dropped(&self) -> Players {
        let dropped = |lobby: &Lobby| lobby.people(|it| it.presence == Presence::Dropped);
        self.lobby().map_or(Players::NONE, dropped)
    }

    /// The evidence, if the last match ended in a [mismatch](crate::Ending::Mismatch).
    pub fn mismatch(&self) -> Option<&Mismatch> {
        self.stage().mismatch.as_ref()
    }

    /// The oldest news that has not been taken.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.stage_mut().notices.pop_front()
    }

    /// The oldest match that has ended and has not been taken, so that each can be saved once.
    pub fn take_record(&mut self) -> Option<Record> {
        self.stage_mut().records.pop_front()
    }
}

/// # What any player can do
impl Peer {
    /// Gives a command, which takes effect after the [input delay](Self::input_delay).
    ///
    /// # Errors
    /// If no match is on, the block is another player's, or commands come too fast.
    pub fn command(&mut self, command: Command) -> Result<(), Denied> {
        self.stage_mut().playing().ok_or(Denied::NotNow)?.command(command)
    }

    /// Asks for another name, in the lobby.
    pub fn set_name(&mut self, name: Name) {
        if let Role::Guest(guest) = &mut self.role {
            guest.name = name.clone();
        }
        self.request(Request::Rename(name));
    }

    /// Asks to play another species, in the lobby. A seat that a person has cannot be taken.
    pub fn take_seat(&mut self, seat: Player) {
        self.request(Request::Move(seat));
    }

    /// Puts a seat in a team, or in none. A guest can choose only for its own.
    ///
    /// # Errors
    /// Outside the lobby, on a level without [teams](Lobby::has_teams), or for the wrong seat.
    pub fn set_team(&mut self, seat: Player, team: Option<Team>) -> Result<(), Denied> {
        match &mut self.role {
            Role::Host(host) => host.set_team(seat, team),
            Role::Guest(guest) => match &guest.lobby {
                _ if guest.stage.phase != Phase::Lobby => Err(Denied::NotNow),
                Some((lobby, _)) if !lobby.has_teams() => Err(Denied::NoTeams),
                Some((_, own)) if *own == seat => {
                    guest.request(Request::Team(team));
                    Ok(())
                }
                _ => Err(Denied::NotHost),
            },
        }
    }

    /// Says whether this player is ready. The match starts when there is no
    /// [obstacle](Lobby::obstacle). A change of level or of teams makes everybody unready.
    pub fn set_ready(&mut self, is_ready: bool) {
        if let (Some(lobby), Phase::Lobby | Phase::Over(_)) = (self.lobby(), self.phase()) {
            self.request(Request::Ready(lobby.roster.terms, is_ready));
        }
    }

    /// After a match, asks for another in the same seats. It starts when all who are connected have
    /// asked, and those who have show as [ready](crate::Person::is_ready).
    pub fn rematch(&mut self) {
        self.set_ready(true);
    }

    /// Lets the computer play this player's seat from this machine, on this
    /// [budget](chickens_bot::Bot::with_budget), or with `None` stops it.
    pub fn set_autopilot(&mut self, budget: Option<u64>) {
        let stage = self.stage_mut();
        stage.autopilot = budget;
        if let Some(play) = &mut stage.play {
            play.set_computer(play.seat(), budget);
        }
    }

    /// Tries again to get in, and into the same seat if the host has kept it. A guest that loses its
    /// connection in a match does so [by itself](Phase::Rejoining) for a while.
    ///
    /// # Errors
    /// Unless this is a guest that is out.
    pub fn rejoin(&mut self) -> Result<(), Denied> {
        let is_trying = match &mut self.role {
            Role::Host(_) => false,
            Role::Guest(guest) => guest.rejoin(),
        };
        if is_trying { Ok(()) } else { Err(Denied::NotNow) }
    }

    /// Says goodbye. The computer plays for a guest that leaves, and the host's leaving ends it all.
    pub fn leave(&mut self) {
        match &mut self.role {
            Role::Host(host) => host.leave(),
            Role::Guest(guest) => guest.leave(),
        }
    }
}

/// # What only the host can do
impl Peer {
    /// Changes the level, and with it the number of seats and the teams.
    ///
    /// # Errors
    /// For a guest, outside the lobby, or if the level has too few seats or is too large.
    pub fn set_level(&mut self, level: Level) -> Result<(), Denied> {
        self.as_host()?.set_level(level)
    }

    /// Changes the join code, for those who have yet to join.
    ///
    /// # Errors
    /// For a guest.
    pub fn set_code(&mut self, code: &str) -> Result<(), Denied> {
        self.as_host().map(|host| host.set_code(code))
    }

    /// Makes the occupants of two seats change places.
    ///
    /// # Errors
    /// For a guest, outside the lobby, or if the level lacks one of the seats.
    pub fn swap_seats(&mut self, one: Player, other: Player) -> Result<(), Denied> {
        self.as_host()?.swap_seats(one, other)
    }

    /// Gives a seat to the computer. A guest who had it is put out, but during a match may rejoin.
    ///
    /// # Errors
    /// For a guest, for the host's own seat, or for one that the level lacks.
    pub fn replace_with_computer(&mut self, seat: Player) -> Result<(), Denied> {
        self.as_host()?.replace_with_computer(seat)
    }

    /// Removes the guest or the computer from a seat, and offers it to the next who joins. During a
    /// match, that lets in a player who has lost their [`Ticket`].
    ///
    /// # Errors
    /// For a guest, for the host's own seat, or for one that the level lacks.
    pub fn open_seat(&mut self, seat: Player) -> Result<(), Denied> {
        self.as_host()?.open_seat(seat)
    }

    /// Takes everybody back to the lobby, after a match or in the middle of one.
    ///
    /// # Errors
    /// For a guest, or in the lobby.
    pub fn back_to_lobby(&mut self) -> Result<(), Denied> {
        self.as_host()?.back_to_lobby()
    }
}

/// # For a transport
///
/// In each frame, deliver what has come to each [`Link`], call [`advance`](Self::advance), and send
/// what the links then hold.
impl Peer {
    /// A host in its lobby. Every challenge, token and seed follows from `entropy`, which must
    /// therefore be secret and unpredictable.
    ///
    /// # Errors
    /// If the level is for one player, or too large to send.
    pub fn hosting(level: Level, options: Options, entropy: [u8; 32]) -> Result<Self, Denied> {
        Ok(Self::new(Role::Host(Host::new(level, options, entropy)?.into())))
    }

    /// A guest that [wants a link](Self::wants_link). `code` may be empty.
    pub fn joining(name: Name, code: &str) -> Self {
        Self::new(Role::Guest(Guest::new(name, code, None).into()))
    }

    /// A guest that wants a link, to get back to the seat of its ticket.
    pub fn resuming(ticket: &Ticket) -> Self {
        let guest = Guest::new(ticket.name.clone(), "", Some(ticket.token.clone()));
        Self::new(Role::Guest(guest.into()))
    }

    /// A guest's ticket for the host at `address`, once it has been let in.
    pub fn ticket_to(&self, address: &str) -> Option<Ticket> {
        let Role::Guest(guest) = &self.role else { return None };
        let token = guest.token.clone()?;
        Some(Ticket { address: address.into(), name: guest.name.clone(), token })
    }

    /// Whether this is a guest for which the transport should now connect to the host.
    pub fn wants_link(&self) -> bool {
        matches!(&self.role, Role::Guest(guest) if guest.wants_link())
    }

    /// Takes a new connection, whose other end is at `origin`.
    pub fn connect(&mut self, origin: IpAddr) -> LinkId {
        match &mut self.role {
            Role::Host(host) => host.connect(origin),
            Role::Guest(guest) => guest.connect(),
        }
    }

    /// Tells a guest why the link that it wanted could not be made. It may want another.
    pub fn fail_to_connect(&mut self, why: &io::Error) {
        if let Role::Guest(guest) = &mut self.role {
            guest.fail_to_connect(why);
        }
    }

    /// A connection's link. Once there is none, the transport should close the connection.
    pub fn link(&mut self, id: LinkId) -> Option<&mut Link> {
        match &mut self.role {
            Role::Host(host) => host.link(id),
            Role::Guest(guest) => guest.link(id),
        }
    }

    /// Acts on what the links have received, and plays the ticks that are due. `now` is the real
    /// time since any fixed moment.
    pub fn advance(&mut self, now: Duration, events: &mut impl Sink<Event>) {
        let elapsed = now.saturating_sub(self.updated.unwrap_or(now)).min(LONGEST_FRAME);
        self.updated = Some(now);
        self.stage_mut().now += elapsed;
        match &mut self.role {
            Role::Host(host) => host.advance(elapsed, events),
            Role::Guest(guest) => guest.advance(elapsed, events),
        }
    }
}

impl Peer {
    const fn new(role: Role) -> Self {
        Self { role, updated: None }
    }

    fn stage(&self) -> &Stage {
        match &self.role {
            Role::Host(host) => &host.stage,
            Role::Guest(guest) => &guest.stage,
        }
    }

    fn stage_mut(&mut self) -> &mut Stage {
        match &mut self.role {
            Role::Host(host) => &mut host.stage,
            Role::Guest(guest) => &mut guest.stage,
        }
    }

    fn play(&self) -> Option<&Play> {
        self.stage().play.as_ref()
    }

    fn is_playing(&self) -> bool {
        *self.phase() == Phase::Playing
    }

    fn as_host(&mut self) -> Result<&mut Host, Denied> {
        match &mut self.role {
            Role::Host(host) => Ok(host),
            Role::Guest(_) => Err(Denied::NotHost),
        }
    }

    fn request(&mut self, request: Request) {
        match &mut self.role {
            Role::Host(host) => host.grant(host.lobby.host(), request),
            Role::Guest(guest) => guest.request(request),
        }
    }
}
