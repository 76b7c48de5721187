//! Keeping wins in the store, and telling the player when that goes wrong.

use std::{mem, sync::Arc, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, time::common_conditions::on_timer};
use chickens_play::Session;
use chickens_sim::Game;
use core_sim::Replay;
use game_store::{Error, Play, Standing, Store};
use tile_core::{Level, Ruleset, Solution};

use crate::{args::Args, ui::dialog::Notices};

const RETRY_INTERVAL: Duration = Duration::from_secs(5);

pub(crate) fn plugin(app: &mut App) {
    let store = Store::open(app.world().resource::<Args>().data_dir.as_deref());
    if let Err(error) = &store {
        app.world_mut().resource_mut::<Notices>().add("Wins cannot be saved", [error]);
    }
    app.insert_resource(Vault {
        store: store.ok().map(Arc::new),
        unsaved: Vec::new(),
        has_complained: false,
    })
    .add_systems(Last, retry.run_if(on_timer(RETRY_INTERVAL).or_eager(on_message::<AppExit>)));
}

#[derive(Resource)]
struct Vault {
    store: Option<Arc<Store>>,
    unsaved: Vec<Win>,
    has_complained: bool,
}

enum Win {
    Tiles(Box<Level>, Ruleset, Solution, Play),
    Chickens(chickens_sim::Level, Replay<Game>, Play),
}

impl Win {
    fn record(&self, store: &Store) -> Result<Standing, Error> {
        match self {
            Self::Tiles(level, rules, solution, play) => {
                store.record_tile_win(level, *rules, solution, *play)
            }
            Self::Chickens(level, replay, play) => store.record_chickens_win(level, replay, *play),
        }
    }
}

/// On a game: what came of saving its win.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kept {
    FirstWin,
    NewBest,
    NoBetter,
    Failed,
}

impl Kept {
    pub(crate) const fn remark(self) -> &'static str {
        match self {
            Self::FirstWin => "Your first win here is saved.",
            Self::NewBest => "That is a new best!",
            Self::NoBetter => "Your best still stands.",
            Self::Failed => "This win is not saved.",
        }
    }

    /// What to say of a game that was saved twice, since it may well have beaten itself.
    pub(crate) const fn then(self, later: Self) -> Self {
        match (self, later) {
            (Self::FirstWin | Self::NewBest, Self::NewBest | Self::NoBetter) => self,
            _ => later,
        }
    }
}

#[derive(SystemParam)]
pub(crate) struct Saves<'w> {
    vault: ResMut<'w, Vault>,
    pub(crate) notices: ResMut<'w, Notices>,
}

impl Saves<'_> {
    pub(crate) fn keep_solution(&mut self, session: &tile_play::Session) -> Option<Kept> {
        let solution = session.solution()?;
        let (level, rules) = (session.level().clone().into(), session.attempt().ruleset());
        let play = if session.is_assisted() { Play::Assisted } else { Play::Clean };
        Some(self.keep(Win::Tiles(level, rules, solution, play)))
    }

    pub(crate) fn keep_replay(&mut self, session: &Session) -> Kept {
        let play = if session.is_assisted() { Play::Assisted } else { Play::Clean };
        self.keep(Win::Chickens(session.game().level().clone(), session.replay(), play))
    }

    /// The store itself, for work on another thread.
    pub(crate) fn store(&self) -> Option<Arc<Store>> {
        self.vault.store.clone()
    }

    /// Whether something that is shown unasked only once is yet to be. From now on it is not.
    pub(crate) fn is_first_time(&mut self, name: &str) -> bool {
        let is_new = self.consult(|store| store.change_bookmarks(|it| it.seen.insert(name.into())));
        is_new.unwrap_or(false)
    }

    /// Reads or changes something in the store. If that fails, the player is told why: on screen
    /// the first time, since one bad folder would fail for every level, and then on standard error.
    pub(crate) fn consult<T>(&mut self, ask: impl FnOnce(&Store) -> Result<T, Error>) -> Option<T> {
        let answer = ask(self.vault.store.as_ref()?);
        self.report();
        match &answer {
            Err(error) if mem::replace(&mut self.vault.has_complained, true) => {
                eprintln!("chicken-and-chips: {error}");
            }
            Err(error) => self.notices.add("Trouble with your saves", [error]),
            Ok(_) => {}
        }
        answer.ok()
    }

    /// Passes on whatever the store has found amiss.
    fn report(&mut self) {
        let found = self.vault.store.as_deref().map(Store::take_notices).unwrap_or_default();
        self.notices.add("A saved file was damaged", found);
    }

    fn keep(&mut self, win: Win) -> Kept {
        let recorded = self.vault.store.as_ref().map(|store| win.record(store));
        self.report();
        match recorded {
            Some(Ok(Standing::FirstWin)) => Kept::FirstWin,
            Some(Ok(Standing::NewBest)) => Kept::NewBest,
            Some(Ok(_)) => Kept::NoBetter,
            Some(Err(error)) => {
                let promise = "Saving is tried again for as long as the game is open.";
                if self.vault.unsaved.is_empty() {
                    self.notices
                        .add("This win is not saved yet", [error.to_string(), promise.into()]);
                }
                self.vault.unsaved.push(win);
                Kept::Failed
            }
            None => Kept::Failed,
        }
    }
}

fn retry(mut vault: ResMut<Vault>) {
    let mut unsaved = mem::take(&mut vault.unsaved);
    unsaved.retain(|win| vault.store.as_ref().is_none_or(|store| win.record(store).is_err()));
    vault.unsaved = unsaved;
}
