//! Doing as the host says, as far as that makes sense.

use std::time::Duration;

use chickens_sim::{Event, Game, Input, Player, Players, Proof};
use core_sim::{Simulation, Sink, Tick};

use super::{Connection, Guest};
use crate::{
    Ending, Lobby,
    limits::MAX_DELAY,
    lobby::Roster,
    play::Play,
    wire::{Parcel, Start, ToGuest, ToHost},
};

fn require(makes_sense: bool) -> Result<(), Ending> {
    if makes_sense { Ok(()) } else { Err(Ending::GarbledHost) }
}

fn require_delay(delay: u8) -> Result<(), Ending> {
    require((1..=MAX_DELAY).contains(&delay.into()))
}

impl Guest {
    /// If the host names nobody, then it is the host, or the way to it, that is slow.
    pub(crate) fn waiting_for(&self) -> Players {
        let is_frozen = self.stage.play.as_ref().is_some_and(Play::is_noticeably_frozen);
        match (&self.connection, &self.lobby) {
            (Connection::Open(line), _) if is_frozen && !line.waiting.is_empty() => line.waiting,
            (_, Some((lobby, _))) if is_frozen => lobby.host().into(),
            _ => Players::NONE,
        }
    }

    pub(super) fn follow(&mut self, message: ToGuest) -> Result<(), Ending> {
        let Connection::Open(line) = &mut self.connection else { return Ok(()) };
        let play = self.stage.playing().ok_or(Ending::GarbledHost);
        match message {
            ToGuest::Challenge(challenge) if !line.is_welcome => line.link.send(&ToHost::Join {
                name: self.name.clone(),
                code: self.code.as_ref().map(|code| code.answer(&challenge)),
                token: self.token.as_ref().map(|token| token.answer(&challenge)),
            }),
            ToGuest::Welcome(token) if !line.is_welcome => {
                (line.is_welcome, self.token) = (true, Some(token));
            }
            ToGuest::Refused(why) => return Err(Ending::Refused(why)),
            ToGuest::Dropped(why) => return Err(Ending::Dropped(why)),
            ToGuest::Leave => return Err(Ending::HostLeft),
            ToGuest::Challenge(_) | ToGuest::Welcome(_) => return Err(Ending::GarbledHost),
            _ if !line.is_welcome => return Err(Ending::GarbledHost),

            ToGuest::Ping => line.link.send(&ToHost::Pong),
            ToGuest::Notice(notice) => self.stage.note(notice),
            ToGuest::Piece { bytes, is_last } => {
                match line.pieces.add(&bytes, is_last).or(Err(Ending::GarbledHost))? {
                    Some(Parcel::Level(level)) => line.next_lobby = Some(Lobby::new(level)),
                    Some(Parcel::Match(start, game)) => {
                        let game = game.map(|game| *game);
                        line.checked = game.as_ref().map_or(Tick::ZERO, Game::tick).next();
                        line.waiting = Players::NONE;
                        self.begin(start, game)?;
                    }
                    None => {}
                }
            }
            ToGuest::Roster(roster, seat) => {
                line.asked = None;
                let next = line.next_lobby.take();
                self.take_roster(next, roster, seat)?;
            }
            ToGuest::Lobby => {
                require(self.lobby.is_some())?;
                self.stage.enter_lobby();
            }

            ToGuest::Sealed { until, inputs } => take_seal(play?, until, inputs)?,
            ToGuest::Delay(delay) => {
                require_delay(delay)?;
                play?.set_delay(delay);
            }
            ToGuest::Waiting(seats) => line.waiting = seats,
            ToGuest::LastTick(tick) => play?.finish_by(tick),
            ToGuest::Finished => {
                require(play?.is_finished())?;
                self.stage.end(Ending::Finished);
            }
            ToGuest::Mismatch(difference) => {
                self.stage.mismatch = Some(play?.report(difference));
                self.stage.end(Ending::Mismatch);
            }
        }
        Ok(())
    }

    fn take_roster(
        &mut self,
        next: Option<Lobby>,
        roster: Roster,
        seat: Player,
    ) -> Result<(), Ending> {
        let lobby = next.or_else(|| self.lobby.as_ref().map(|(lobby, _)| lobby.clone()));
        let mut lobby = lobby.ok_or(Ending::GarbledHost)?;
        require(roster.seats.len() == lobby.roster.seats.len())?;
        lobby.roster = roster;
        require(lobby.person(seat).is_some() && lobby.person(lobby.host()).is_some())?;
        self.lobby = Some((lobby, seat));
        Ok(())
    }

    fn begin(&mut self, start: Start, game: Option<Game>) -> Result<(), Ending> {
        let (lobby, seat) = self.lobby.as_ref().ok_or(Ending::GarbledHost)?;
        let fresh = || Some(Game::start(&lobby.level_as_played()?, *start.sealed.start()));
        let game = game.or_else(fresh).ok_or(Ending::GarbledHost)?;
        require_delay(start.delay)?;
        require(start.until <= Proof::LONGEST && game.tick() <= start.until)?;
        require((game.tick()..=game.tick() + MAX_DELAY).contains(&start.sealed.end()))?;
        require(game.level().draft().players == lobby.level().draft().players)?;
        self.stage.begin(Play::new(game, *seat, start));
        Ok(())
    }

    /// Plays what is due, and then sends the checks before the promise that follows from them.
    pub(super) fn play(&mut self, elapsed: Duration, events: &mut impl Sink<Event>) {
        let (Connection::Open(line), Some(play)) = (&mut self.connection, self.stage.playing())
        else {
            return;
        };
        play.run(elapsed, events, |_| {});
        while let Some(check) = play.checks().first_from(line.checked) {
            line.link.send(&ToHost::Check(check));
            line.checked = check.tick.next();
        }
        let commands = play.promise().map(|cues| cues.map(|cue| (cue.tick, cue.command)).collect());
        if let Some(commands) = commands {
            line.link.send(&ToHost::Promise { until: play.promised(), commands });
        }
    }
}

/// No host can seal a tick that this guest has not promised.
fn take_seal(play: &mut Play, until: Tick, inputs: Vec<(Tick, Input)>) -> Result<(), Ending> {
    let ticks = play.sealed()..until;
    require(!ticks.is_empty() && until <= play.promised())?;
    require(inputs.is_sorted_by(|(a, _), (b, _)| a < b))?;
    require(inputs.iter().all(|(tick, _)| ticks.contains(tick)))?;
    play.seal(until, inputs);
    Ok(())
}
