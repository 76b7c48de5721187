use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use bevy::prelude::*;

/// Slow work with files, on a thread of its own so that the window stays alive.
#[derive(Component)]
pub(super) struct Errand<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> Errand<T> {
    pub(super) fn new(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        // If nobody waits for it any more, the outcome is of no use.
        thread::spawn(move || _ = sender.send(work()));
        Self(Mutex::new(receiver))
    }

    /// What came of it, once, if it is done within `patience`.
    pub(super) fn outcome(&self, patience: Duration) -> Option<T> {
        self.0.lock().ok()?.recv_timeout(patience).ok()
    }
}
