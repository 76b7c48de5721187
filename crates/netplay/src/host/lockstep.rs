//! The host's part in a match: sealing ticks, waiting, and comparing digests.

use std::{collections::BTreeMap, mem, time::Duration};

use chickens_sim::{Command, Cue, Event, Game, Input, Player, Players, Proof};
use core_sim::{Replay, Simulation, Sink, Tick};

use super::{
    Host,
    member::{Member, Progress},
};
use crate::{
    Check, Departure, Ending, Occupant, Presence,
    limits::{self, MAX_DELAY},
    play::{Play, duration_of, owns},
    wire::{Difference, Parcel, Start, ToGuest},
};

/// The input delay with nobody to wait for.
const LEAST_DELAY: u8 = 1;
/// The input delay without pacing. It is fixed, so that the same seed gives the same match.
const FAST_DELAY: u8 = 12;
/// The delay rises at once, and falls by a tick in this time.
const EASING: Duration = Duration::from_millis(500);
/// More checks than a guest can make while it is ahead of the host.
const EARLY_CHECKS: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Lockstep {
    /// The commands that have been promised and are not yet sealed.
    promised: BTreeMap<Tick, Vec<(Player, Command)>>,
    /// Whom the guests were last told that the game is frozen for.
    pub(super) waiting: Players,
    /// When the delay was last no longer than it needed to be.
    fitted: Duration,
    pub(super) difference: Option<Difference>,
}

impl Lockstep {
    /// Forgets what `seat` has promised, for somebody who starts afresh in it.
    pub(super) fn forget(&mut self, seat: Player) {
        for commands in self.promised.values_mut() {
            commands.retain(|&(player, _)| player != seat);
        }
    }

    fn add(&mut self, Cue { tick, player, command }: Cue) {
        self.promised.entry(tick).or_default().push((player, command));
    }

    /// Seals what this machine has promised, as far as the `guests` have too.
    fn seal(&mut self, play: &mut Play, guests: Option<Tick>) {
        play.promise().into_iter().flatten().for_each(|cue| self.add(cue));
        let until = guests.map_or(play.promised(), |guests| guests.min(play.promised()));
        if until > play.sealed() {
            let later = self.promised.split_off(&until);
            let due = mem::replace(&mut self.promised, later).into_iter();
            // The replay must not depend on whose message came first.
            let inputs = due.map(|(tick, mut commands)| {
                commands.sort_by_key(|&(player, _)| player);
                (tick, Input::from_iter(commands))
            });
            play.seal(until, inputs);
        }
    }
}

impl Host {
    pub(crate) const fn waiting_for(&self) -> Players {
        self.lockstep.waiting
    }

    pub(super) fn start_if_ready(&mut self) {
        let is_measured = self.lines().all(|(_, line)| line.round_trips.are_known());
        if !is_measured || self.lobby.obstacle().is_some() {
            return;
        }
        let Some(level) = self.lobby.level_as_played() else { return };
        let seed = level.draft().seed.or(self.options.seed).unwrap_or_else(|| self.secrets.seed());
        let start = Start {
            sealed: Replay::new(seed),
            delay: self.needed_delay(),
            next_check: Tick::ZERO,
            until: self.options.until.min(Proof::LONGEST),
            is_fast: self.options.fast,
        };
        let Some(parcel) = Parcel::Match(start.clone(), None).pack() else { return };
        self.lobby.change_terms();
        self.show_lobby();
        for member in &mut self.members {
            member.progress = Progress::new(Tick::ZERO, Tick::ZERO);
            member.awaited = Duration::ZERO;
            member.line.iter_mut().for_each(|line| line.send_parcel(&parcel, self.stage.now));
        }
        self.lockstep = Lockstep { fitted: self.stage.now, ..Lockstep::default() };
        self.stage.begin(Play::new(Game::start(&level, seed), self.lobby.host(), start));
    }

    pub(super) fn take_promise(
        &mut self,
        player: Player,
        until: Tick,
        commands: &[(Tick, Command)],
    ) -> Result<(), Departure> {
        let member = self.members.iter_mut().find(|member| member.seat == player);
        let (Some(play), Some(Member { progress, .. })) = (&self.stage.play, member) else {
            return Ok(());
        };
        let ticks = progress.promised..until;
        if ticks.is_empty()
            || until > play.sealed() + MAX_DELAY
            || !commands.is_sorted_by_key(|&(tick, _)| tick)
            || !commands.iter().all(|(tick, _)| ticks.contains(tick))
        {
            return Err(Departure::Garbled);
        }
        for &(tick, command) in commands {
            if !owns(play.game().level(), player, command) {
                return Err(Departure::Trespassed);
            }
            if !progress.commands.spend(duration_of(tick.get())) {
                return Err(Departure::Flooded);
            }
        }
        for &(tick, command) in commands {
            self.lockstep.add(Cue { tick, player, command });
        }
        progress.promised = until;
        // Without pacing there is always somebody to wait for, and only a standstill is a fault.
        if self.options.fast {
            progress.held_up = Duration::ZERO;
        }
        Ok(())
    }

    pub(super) fn take_check(&mut self, seat: Player, check: Check) -> Result<(), Departure> {
        let sealed = self.stage.play.as_ref().map_or(Tick::ZERO, Play::sealed);
        let Some(Member { progress, .. }) = self.member(seat) else { return Ok(()) };
        let first = progress.checks.back().map_or(progress.agreed, |last| last.tick.next());
        if !(first..=sealed).contains(&check.tick) || progress.checks.len() == EARLY_CHECKS {
            return Err(Departure::Garbled);
        }
        progress.checks.push_back(check);
        Ok(())
    }

    pub(super) fn play(&mut self, elapsed: Duration, events: &mut impl Sink<Event>) {
        self.fit_delay();
        let people = self.lobby.people(|person| person.presence != Presence::Replaced);
        let guests = self.members.iter().filter(|member| people.contains(member.seat));
        let promised = guests.map(|member| member.progress.promised).min();
        let Some(play) = &mut self.stage.play else { return };
        let everyone = Players::first(play.game().level().draft().players);
        for seat in everyone.difference(people).difference(play.computers()).iter() {
            play.set_computer(seat, Some(self.options.bot_budget));
        }

        let (sealed, was_finished) = (play.sealed(), play.is_finished());
        let lost = play.run(elapsed, events, |play| self.lockstep.seal(play, promised));
        let (until, inputs) = (play.sealed(), play.sealed_from(sealed));
        let last_tick = play.is_finished().then(|| play.game().tick());
        if until > sealed {
            self.broadcast(&ToGuest::Sealed { until, inputs });
        }
        if let (Some(tick), false) = (last_tick, was_finished) {
            self.broadcast(&ToGuest::LastTick(tick));
        }

        if let Some(difference) = self.compare_checks() {
            self.lockstep.difference = Some(difference);
            self.stage.mismatch = self.stage.play.as_ref().map(|play| play.report(difference));
            return self.end(Ending::Mismatch, &ToGuest::Mismatch(difference));
        }
        let late = self.late();
        if last_tick.is_some() && late.is_empty() {
            return self.end(Ending::Finished, &ToGuest::Finished);
        }
        self.wait_for(late, lost, elapsed);
    }

    fn end(&mut self, ending: Ending, verdict: &ToGuest) {
        self.stage.end(ending);
        for seat in self.lobby.people(|person| person.presence == Presence::Dropped).iter() {
            self.stand_in_for(seat);
        }
        for seat in self.lobby.held_by(&Occupant::Open).iter() {
            self.vacate(seat, Occupant::Computer);
        }
        self.lobby.change_terms();
        self.show_lobby();
        self.broadcast(verdict);
    }

    /// A command goes to the host and back, or on to another guest, so the slowest sets the delay.
    fn needed_delay(&self) -> u8 {
        let delays = self.lines().filter_map(|(_, line)| line.round_trips.delay());
        if self.options.fast { FAST_DELAY } else { delays.max().unwrap_or(LEAST_DELAY) }
    }

    fn fit_delay(&mut self) {
        let (needed, now) = (self.needed_delay(), self.stage.now);
        let is_measured = self.lines().all(|(_, line)| line.round_trips.are_known());
        let Some(play) = &mut self.stage.play else { return };
        let old = play.delay();
        if needed < old && (!is_measured || now < self.lockstep.fitted + EASING) {
            return;
        }
        self.lockstep.fitted = now;
        if needed != old {
            let delay = needed.max(old - 1);
            play.set_delay(delay);
            self.broadcast(&ToGuest::Delay(delay));
        }
    }

    /// Compares the checks that both sides have made, and drops a guest that makes none.
    fn compare_checks(&mut self) -> Option<Difference> {
        let (play, mut shirkers) = (self.stage.play.as_ref()?, Players::NONE);
        let connected = self.members.iter_mut().filter(|member| member.line.is_some());
        for Member { seat, progress, .. } in connected {
            while let Some(&theirs) = progress.checks.front() {
                let ours = match play.checks().first_from(progress.agreed) {
                    Some(ours) => ours,
                    None if play.game().tick() < theirs.tick => break,
                    // Their game has finished, and ours goes on.
                    None => Check::of(play.game()),
                };
                if ours != theirs {
                    return Some(Difference { host: (play.seat(), ours), guest: (*seat, theirs) });
                }
                progress.agreed = ours.tick.next();
                progress.checks.pop_front();
            }
            let unanswered = play.checks().first_from(progress.agreed);
            if unanswered.is_some_and(|ours| progress.promised > ours.tick + 2 * MAX_DELAY) {
                shirkers = shirkers.with(*seat);
            }
        }
        shirkers.iter().for_each(|seat| self.depart(seat, Departure::Garbled));
        None
    }

    /// Those whose commands the game is frozen for, or at its end, their last check.
    fn late(&self) -> Players {
        let Some(play) = &self.stage.play else { return Players::NONE };
        let people = self.lobby.people(|person| person.presence != Presence::Replaced);
        let is_late = |member: &&Member| {
            if play.is_finished() {
                member.line.is_some() && member.progress.agreed <= play.game().tick()
            } else {
                play.is_frozen() && member.progress.promised <= play.sealed()
            }
        };
        let late: Players = self.members.iter().filter(is_late).map(|it| it.seat).collect();
        late.intersection(people)
    }

    /// Charges the `lost` part of the `elapsed` time to those who are `late`, and gives up on any
    /// who have had their share.
    fn wait_for(&mut self, late: Players, lost: Duration, elapsed: Duration) {
        let (mut slow, mut missed) = (Players::NONE, Players::NONE);
        for Member { seat, line, progress, awaited, .. } in &mut self.members {
            match line {
                _ if !late.contains(*seat) => {
                    progress.held_up = progress.held_up.saturating_sub(elapsed);
                }
                Some(line) if self.stage.now < line.excused => {}
                Some(_) => {
                    let ran = elapsed.saturating_sub(lost);
                    progress.held_up = (progress.held_up + lost).saturating_sub(ran);
                    if progress.held_up > limits::HOLD_UP {
                        slow = slow.with(*seat);
                    }
                }
                None => {
                    *awaited += lost;
                    if *awaited >= self.options.patience {
                        missed = missed.with(*seat);
                    }
                }
            }
        }
        slow.iter().for_each(|seat| self.depart(seat, Departure::TooSlow));
        missed.iter().for_each(|seat| self.stand_in_for(seat));

        let is_noticeable = self.stage.play.as_ref().is_some_and(Play::is_noticeably_frozen);
        let waiting = if is_noticeable { late } else { Players::NONE };
        if mem::replace(&mut self.lockstep.waiting, waiting) != waiting {
            self.broadcast(&ToGuest::Waiting(waiting));
        }
    }
}
