//! `ccsim chickens join`.

use std::{
    fs,
    path::{Path, PathBuf},
};

use netplay::{Party, Ticket};

use super::{EXIT_STATUS, Own, Session, refusal};
use crate::{Console, Failure, Finding};

const EXAMPLES: &str = "\
Examples:
  ccsim chickens join 127.0.0.1:24425 --bot
  ccsim chickens join 127.0.0.1 --name Bo --code corn --ticket bo.ticket --save match.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_STATUS}"))]
pub(crate) struct Args {
    /// The host: a name or an IP address, with a port unless it is 24425
    #[arg(value_name = "ADDR")]
    address: String,
    /// Keep the claim to the seat in FILE, so that the same call rejoins the match after a crash
    #[arg(long, value_name = "FILE")]
    ticket: Option<PathBuf>,
    #[command(flatten)]
    own: Own,
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        self.own.check()?;
        let session = self.enter()?;
        if let (Some(path), Some(ticket)) = (&self.ticket, session.party.ticket()) {
            game_files::write(path, &ticket.to_bytes())?;
        }
        if let Some(seat) = session.party.seat() {
            Console::note(format_args!("Joined {} as the {}.", self.address, seat.species()));
        }
        let finding = session.play(&self.own, console)?;
        if let (Some(path), Finding::AllWell) = (&self.ticket, finding) {
            // One that is left behind does no harm, since no host knows it.
            let _ = fs::remove_file(path);
        }
        Ok(finding)
    }

    /// By the ticket if there is one that holds, and else as a newcomer.
    fn enter(&self) -> Result<Session, Failure> {
        let kept = self.ticket.as_deref().filter(|path| path.exists()).map(open).transpose()?;
        if let Some(ticket) = kept.filter(|ticket| ticket.address() == self.address) {
            let mut session = Session::new(Party::resume(&ticket), &self.own);
            if session.enter().is_ok() {
                return Ok(session);
            }
        }
        let party = Party::join(&self.address, self.own.name_or("Guest"), &self.own.code);
        let mut session = Session::new(party, &self.own);
        session.enter().map_err(|ending| refusal(&self.address, &ending))?;
        Ok(session)
    }
}

fn open(path: &Path) -> Result<Ticket, Failure> {
    Ticket::from_bytes(&game_files::read(path)?).map_err(|why| Failure::unusable(path, why))
}
