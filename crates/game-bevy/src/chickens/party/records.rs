//! What is kept of a match, and the list of those that have been.

use std::{fs, path::PathBuf, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_timer};
use chickens_sim::{Game, Level, Outcome, Players};
use core_sim::{Replay, Tick};
use game_files::printable;
use game_store::{Ending, Interruption, Match, MatchSummary, Store};
use netplay::Ticket;

use super::{
    Deed, Venue,
    venue::{Company, name_of},
};
use crate::{
    Phase,
    action::Action,
    saves::Saves,
    ui::{
        dialog::Dialog,
        overlay::{Note, Overlay, Uppermost},
        row::{Knob, Row},
    },
    wording::{ago, listed},
};

/// The most of a match that a crash can cost.
const SAVING_INTERVAL: Duration = Duration::from_secs(15);
const PER_PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let is_due = on_timer(SAVING_INTERVAL).or_eager(on_message::<AppExit>);
    let keep = |venue: If<Res<Venue>>, mut recorder: Recorder| recorder.keep(&venue);
    app.init_resource::<Kept>()
        .add_systems(
            Update,
            (act.in_set(Phase::Act), follow.in_set(Phase::Aim), choose.in_set(Phase::Overlay)),
        )
        .add_systems(Last, keep.run_if(is_due));
}

/// What is on the disk already: so much of the match that began then, and a ticket.
#[derive(Resource, Default)]
struct Kept(Option<(std::time::SystemTime, Tick)>, Option<Ticket>);

#[derive(SystemParam)]
pub(super) struct Recorder<'w> {
    saves: Saves<'w>,
    kept: ResMut<'w, Kept>,
}

fn record(venue: &Venue, level: &Level, replay: &Replay<Game>) -> Match {
    let seats = Players::first(level.draft().players).iter().map(|seat| venue.live_seat(seat));
    Match::new(level, seats, replay, venue.began)
}

fn live_match(venue: &Venue) -> Option<Match> {
    Some(record(venue, venue.live_game()?.level(), &venue.live_replay()?))
}

fn ticket_path(store: &Store) -> PathBuf {
    store.path().join("match.ticket")
}

/// One that cannot be read is of no use to anybody, and the next replaces it.
pub(super) fn read_ticket(saves: &Saves) -> Option<Ticket> {
    Ticket::from_bytes(&fs::read(ticket_path(&*saves.store()?)).ok()?).ok()
}

impl Recorder<'_> {
    /// Saves the match in hand as far as it has got.
    pub(super) fn keep(&mut self, venue: &Venue) {
        let reached = venue.live_game().map(|game| (venue.began, core_sim::Simulation::tick(game)));
        if reached.is_some_and(|(_, tick)| tick > Tick::ZERO) && self.kept.0 != reached {
            self.kept.0 = reached;
            if let Some(played) = live_match(venue) {
                self.save(&played);
            }
        }
    }

    fn save(&mut self, played: &Match) {
        if played.summary().length > Tick::ZERO {
            self.saves.consult(|store| store.save_match(played));
        }
    }

    /// There is no going back to a match that has ended, or was left on purpose.
    pub(super) fn drop_ticket(&mut self, venue: &Venue) {
        if let Some(store) =
            self.saves.store().filter(|_| venue.party().is_some_and(|it| !it.is_host()))
        {
            // One that stays is only offered in vain.
            _ = fs::remove_file(ticket_path(&store));
            self.kept.1 = None;
        }
    }

    /// Writes a file in the data folder, and gives its path.
    fn write(&mut self, path: impl FnOnce(&Store) -> PathBuf, bytes: &[u8]) -> Option<PathBuf> {
        self.saves.consult(|store| {
            let path = path(store);
            let folder = path.parent().unwrap_or(store.path());
            fs::create_dir_all(folder)
                .map_err(|cause| game_store::Error::Save { path: folder.into(), cause })?;
            game_files::write(&path, bytes)?;
            Ok(path)
        })
    }
}

fn follow(mut venue: If<ResMut<Venue>>, mut recorder: Recorder, mut commands: Commands) {
    let Company::Network(party) = &mut venue.company else {
        return if venue.bout().is_some_and(|bout| bout.gathering.has_ended()) {
            recorder.keep(&venue);
        };
    };
    let ticket = party.ticket().filter(|_| *party.phase() == netplay::Phase::Playing);
    if let Some(ticket) = ticket.filter(|it| recorder.kept.1.as_ref() != Some(it)) {
        recorder.write(ticket_path, &ticket.to_bytes());
        recorder.kept.1 = Some(ticket);
    }
    let Some(netplay::Record { level, replay, ending, .. }) = party.take_record() else { return };
    if let Some(report) = party.mismatch() {
        let path = recorder.write(
            |store| store.path().join("mismatches").join(report.file_name()),
            &report.to_bytes(),
        );
        let body = path.map(|path| {
            format!(
                "That is a fault in the game. What it takes to find it is in\n{}",
                path.display()
            )
        });
        commands.spawn_batch(
            body.map(|body| Note(Dialog::note("The games came to differ", &printable(&body)))),
        );
    }
    let cause = match ending {
        netplay::Ending::Mismatch => Interruption::Mismatch,
        netplay::Ending::Finished | netplay::Ending::Stopped | netplay::Ending::Left => {
            Interruption::Abandoned
        }
        _ => Interruption::Disconnected,
    };
    recorder.save(&record(&venue, &level, &replay).interrupted_by(cause));
    recorder.kept.0 = Some((venue.began, replay.end()));
    if !matches!(ending, netplay::Ending::HostLost | netplay::Ending::Dropped(_)) {
        recorder.drop_ticket(&venue);
    }
}

/// The list of past matches, and its page.
#[derive(Component)]
#[require(Overlay)]
struct Archive(Vec<MatchSummary>, usize);

fn act(
    mut actions: MessageReader<Action>,
    mut venue: Option<ResMut<Venue>>,
    mut saves: Saves,
    mut commands: Commands,
) {
    for action in actions.read() {
        let (Action::Party(deed), Some(venue)) = (action, venue.as_deref_mut()) else { continue };
        match (deed, &venue.viewing) {
            (Deed::Matches, _) => {
                _ = commands.spawn(Archive(saves.consult(Store::matches).unwrap_or_default(), 0));
            }
            (Deed::Watch, _) => venue.watch(live_match(venue)),
            (Deed::Export, Some(viewing)) => {
                let path = saves.consult(|store| store.export_match(&viewing.played));
                let body = path.map(|path| {
                    format!(
                        "The level and the replay are in\n{}",
                        printable(&path.to_string_lossy())
                    )
                });
                commands.spawn_batch(body.map(|body| Note(Dialog::note("Exported", &body))));
            }
            (Deed::Delete, Some(viewing)) => {
                saves.consult(|store| store.delete_match(viewing.played.summary().id));
                venue.watch(None);
            }
            _ => {}
        }
    }
}

fn choose(
    mut overlay: Uppermost<Archive>,
    venue: Option<ResMut<Venue>>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let Some(archive) = overlay.get() else { return };
    let pages = archive.state.0.len().div_ceil(PER_PAGE);
    archive.state.1 = archive.page(archive.state.1, pages);
    let Archive(matches, page) = &*archive.state;
    if let Some((chosen, mut venue)) =
        archive.picked().and_then(|place| matches.get(place)).zip(venue)
    {
        commands.entity(archive.entity).despawn();
        venue.watch(saves.consult(|store| store.load_match(chosen.id)).flatten());
    }
    let item = |(place, it): (usize, &MatchSummary)| Row::Item {
        label: format!("{}: {}", printable(&it.title), verdict(it)),
        detail: format!("{} players · {}", it.seats.len(), ago(it.id.began())),
        action: Action::Pick(place),
    };
    let note = if matches.is_empty() {
        "Every match is kept here, to be watched again.".into()
    } else {
        format!("Page {} of {pages}", page + 1)
    };
    let turns = [("Newer", page.saturating_sub(1)), ("Older", page + 1)]
        .map(|(label, to)| Knob::new(label, Action::Page(to)));
    let mut rows = vec![Row::setting("", note, if pages > 1 { turns.into() } else { Vec::new() })];
    rows.extend(matches.iter().enumerate().skip(page * PER_PAGE).take(PER_PAGE).map(item));
    archive.show(Dialog::sheet("Past matches", rows, vec![("Done", Action::Close)]));
}

fn verdict(played: &MatchSummary) -> String {
    match played.ending {
        Ending::Decided(Outcome::Won(winners)) if winners.len() == played.seats.len() => {
            "won together".into()
        }
        Ending::Decided(Outcome::Won(winners)) => {
            let name = |seat: chickens_sim::Player| {
                Some(name_of(played.seats.get(usize::from(seat.index()))?, seat))
            };
            format!("won by {}", listed(winners.iter().filter_map(name)))
        }
        Ending::Decided(Outcome::Drawn(_)) => "a draw".into(),
        Ending::Decided(Outcome::Lost(_)) => "nobody won".into(),
        Ending::CutShort(_) => "cut short".into(),
    }
}
