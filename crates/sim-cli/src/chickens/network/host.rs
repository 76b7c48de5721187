//! `ccsim chickens host`.

use std::{path::PathBuf, time::Duration};

use chickens_sim::{Level, Player, Players, Species};
use core_sim::{Seed, Tick};
use netplay::{Denied, HostError, Obstacle, Options, Party, Team};

use super::{EXIT_STATUS, Own, Session};
use crate::{
    Console, Failure, Finding,
    chickens::{self, run},
    pairing,
};

const EXAMPLES: &str = "\
Examples:
  ccsim chickens host --listen 127.0.0.1:24425 --players 2 --bot --fast
  ccsim chickens host farm.txt --level 2 --listen 127.0.0.1:0 --players 4 --code corn
  ccsim chickens host --listen 127.0.0.1 --players 4 --team chicken+duck --team goose+moorhen";

#[derive(Debug, clap::Args)]
#[command(after_help = format!("{EXAMPLES}\n\n{EXIT_STATUS}"))]
pub(crate) struct Args {
    #[arg(help = format!("{} [default: the built-in group for N players]", chickens::GROUP))]
    group: Option<PathBuf>,
    /// Where to listen: 127.0.0.1:PORT for this machine alone, or 0.0.0.0:PORT for every network.
    /// Port 0 is any that is free
    #[arg(long, value_name = "ADDR")]
    listen: String,
    /// How many play, the host included. The computer takes the level's other seats
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=8))]
    players: u8,
    /// The level to play
    #[arg(long, value_name = "N", default_value = "1", value_parser = pairing::level_number)]
    level: u16,
    /// Play as fast as everybody can, and not in real time
    #[arg(long)]
    fast: bool,
    /// The seed, if the level fixes none [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A team, as in chicken+goose, in place of the level's own. Repeat it for more
    #[arg(long = "team", value_name = "SPECIES", value_parser = team)]
    teams: Vec<Players>,
    /// Stop after so many ticks [default: when the game is over, or after an hour's]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// How long to wait for a player who has dropped, before the computer takes the seat
    /// [default: 20]
    #[arg(long, value_name = "SECONDS")]
    patience: Option<u64>,
    #[command(flatten)]
    own: Own,
}

fn team(text: &str) -> Result<Players, String> {
    let seat = |name: &str| {
        let mut species = Species::ALL.iter().copied();
        let found = species.find(|species| species.name().eq_ignore_ascii_case(name.trim()));
        found.and_then(Species::player).ok_or(format!("`{name}` is not a player's species"))
    };
    text.split(['+', ',']).map(seat).collect()
}

impl Args {
    pub(crate) fn run(self, console: &mut Console) -> Result<Finding, Failure> {
        self.own.check()?;
        let level = self.open_level()?;
        let (seats, options) = (level.draft().players, self.options(&level, console));
        let mut party = Party::host(&self.listen, level, options).map_err(|error| {
            match (&self.group, &error) {
                (Some(path), HostError::Level(why)) => Failure::unusable(path, why),
                _ => Failure::Network(error.to_string()),
            }
        })?;
        let denial = |why: Denied| Failure::Network(why.to_string());
        for spare in Players::first(seats).difference(Players::first(self.players)).iter() {
            party.replace_with_computer(spare).map_err(denial)?;
        }
        self.form_teams(&mut party, seats)
            .map_err(|why| Failure::Network(format!("--team: {why}")))?;
        Console::note(format_args!("Listening on {}", party.address()));
        Session::new(party, &self.own).play(&self.own, console)
    }

    fn open_level(&self) -> Result<Level, Failure> {
        let Self { level: number, players, .. } = *self;
        let Some(path) = &self.group else { return built_in(players, number) };
        let (level, _) = run::open_level(path, number)?;
        match level.draft().players {
            seats if seats < players => Err(Failure::unusable(
                path,
                format!("level {number} has seats for {seats}, and not for {players} players"),
            )),
            _ => Ok(level),
        }
    }

    fn options(&self, level: &Level, console: &mut Console) -> Options {
        let mut options = Options::new(self.own.name_or("Host"));
        options.code.clone_from(&self.own.code);
        options.seed = run::seed_for(level, self.seed.map(Seed::new), console);
        options.fast = self.fast;
        options.until = self.ticks.or(level.time_limit()).map_or(run::HOUR, Tick::new);
        options.patience = self.patience.map_or(options.patience, Duration::from_secs);
        options
    }

    fn form_teams(&self, party: &mut Party, seats: u8) -> Result<(), String> {
        if self.teams.is_empty() {
            return Ok(());
        }
        let everyone = Players::first(seats);
        let named = self.teams.iter().fold(Players::NONE, |all, &team| all.union(team));
        if named.len() < self.teams.iter().map(|team| team.len()).sum() {
            return Err("a species is in two teams".into());
        }
        if let Some(absent) = named.difference(everyone).iter().next() {
            return Err(format!("the level has no seat for {}", absent.species()));
        }
        let teams = self.teams.iter().filter(|team| team.len() > 1).zip(Team::ALL);
        let team_of = |seat: Player| teams.clone().find(|(team, _)| team.contains(seat));
        for seat in everyone.iter() {
            let team = team_of(seat).map(|(_, team)| team);
            party.set_team(seat, team).map_err(|why| why.to_string())?;
        }
        match party.lobby().and_then(netplay::Lobby::obstacle) {
            Some(why @ (Obstacle::OneSide | Obstacle::Teams(_))) => Err(why.to_string()),
            _ => Ok(()),
        }
    }
}

/// A level of the smallest built-in group that has enough seats.
fn built_in(players: u8, number: u16) -> Result<Level, Failure> {
    let mut groups = builtin_levels::chickens::parties().into_iter().map(|group| group.levels);
    let group = groups.find(|levels| levels.iter().all(|it| it.level.draft().players >= players));
    let levels = group.unwrap_or_default();
    let chosen = usize::from(number).checked_sub(1).and_then(|index| levels.get(index));
    chosen.map(|solved| solved.level.clone()).ok_or_else(|| {
        let count = levels.len();
        Failure::Network(format!("the built-in group for {players} players has {count} levels"))
    })
}
