//! `ccsim chickens host` and `join`, and the one match that both then play.

pub(super) mod host;
pub(super) mod join;
mod report;

use std::{
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use chickens_bot::Bot;
use chickens_sim::{Game, Group, Players};
use core_sim::Simulation;
use netplay::{Ending, Name, Party, Phase, Record};

use self::report::Report;
use crate::{Console, Failure, Finding};

const EXIT_STATUS: &str = "\
Exit status:
  0  The match was played to its end, whatever the outcome
  1  It was cut short, or the players' games came to differ
  2  The input or the call is unusable, or no match began";

/// The pause when there is nothing to do.
const PAUSE: Duration = Duration::from_millis(1);

/// What the host and a guest both say about their own seat.
#[derive(Debug, clap::Args)]
struct Own {
    /// Let the computer play this seat, which otherwise does nothing
    #[arg(long)]
    bot: bool,
    /// The name that the others see
    #[arg(long)]
    name: Option<String>,
    /// The join code
    #[arg(long, default_value = "", hide_default_value = true)]
    code: String,
    /// Save the level and the match's replay, as text if FILE ends in .txt
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// A party, and the clock that it runs by.
struct Session {
    party: Party,
    began: Instant,
    waiting_for: Players,
}

impl Own {
    fn name_or(&self, default: &str) -> Name {
        Name::new(self.name.as_deref().unwrap_or(default))
    }

    /// Nobody should learn after a whole match that it cannot be saved.
    fn check(&self) -> Result<(), Failure> {
        let Some(path) = &self.save else { return Ok(()) };
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        if path.is_dir() {
            Err(Failure::unusable(path, "this is a folder"))
        } else if folder.is_some_and(|folder| !folder.is_dir()) {
            Err(Failure::unusable(path, "its folder does not exist"))
        } else {
            Ok(())
        }
    }
}

impl Session {
    fn new(mut party: Party, own: &Own) -> Self {
        party.set_autopilot(own.bot.then_some(Bot::DEFAULT_BUDGET));
        Self { party, began: Instant::now(), waiting_for: Players::NONE }
    }

    fn update(&mut self) {
        let tick = self.party.game().map(Game::tick);
        self.party.update(self.began.elapsed(), &mut ());
        if self.party.game().map(Game::tick) == tick {
            thread::sleep(PAUSE);
        }
    }

    /// Waits until a guest has been let in.
    fn enter(&mut self) -> Result<(), Ending> {
        while *self.party.phase() == Phase::Connecting {
            self.update();
        }
        match self.party.phase() {
            Phase::Over(ending) if self.party.game().is_none() => Err(ending.clone()),
            _ => Ok(()),
        }
    }

    /// Plays one match, and reports on it.
    fn play(mut self, own: &Own, console: &mut Console) -> Result<Finding, Failure> {
        let record = self.await_end()?;
        let report = Report::new(&self.party, &record);
        self.party.leave();
        while !self.party.is_alone() {
            self.update();
        }
        if let Some(mismatch) = self.party.mismatch() {
            let name = mismatch.file_name();
            match game_files::write(&name, &mismatch.to_bytes()) {
                Ok(()) => console.warn(format_args!("the games differ; the evidence is in {name}")),
                Err(why) => console.warn(format_args!("the games differ, and {why}")),
            }
        }
        let is_finished = record.ending == Ending::Finished;
        if let Some(path) = &own.save {
            let mut group = Group::from(record.level.draft().clone());
            group.replays.insert(0, record.replay);
            game_files::save_group(path, &group)?;
        }
        console.report(&report)?;
        Ok(Finding::of(is_finished))
    }

    fn await_end(&mut self) -> Result<Record, Failure> {
        let mut phase = Phase::Connecting;
        loop {
            self.tell_news();
            if let Some(record) = self.party.take_record() {
                return Ok(record);
            }
            match self.party.phase() {
                Phase::Over(ending) => return Err(refusal(self.party.address(), ending)),
                Phase::Lobby => self.party.set_ready(true),
                same if *same == phase => {}
                Phase::Playing => Console::note("The match is on."),
                _ => Console::note("The connection has broken. Rejoining."),
            }
            phase.clone_from(self.party.phase());
            self.update();
        }
    }

    fn tell_news(&mut self) {
        while let Some(notice) = self.party.take_notice() {
            Console::note(notice);
        }
        let waiting_for = self.party.waiting_for();
        if !waiting_for.difference(self.waiting_for).is_empty() {
            Console::note(format_args!("Waiting for {waiting_for}."));
        }
        self.waiting_for = waiting_for;
    }
}

fn refusal(address: &str, ending: &Ending) -> Failure {
    Failure::Network(format!("{address}: {ending}"))
}
