//! A host with no screen.

use std::{path::Path, sync::Arc};

use egui::{Pos2, Ui};
use game_store::Store;
use studio_kit::rehearsal::{Rehearsal, Screen};
use tile_core::Ruleset;
use tile_studio::{Lab, Request};

pub(crate) struct Host {
    pub(crate) lab: Lab,
    pub(crate) store: Arc<Store>,
    pub(crate) requests: Vec<Request>,
}

impl Screen for Host {
    fn show(&mut self, ui: &mut Ui) {
        self.requests.extend(self.lab.show(ui, None));
    }

    fn controls(&self) -> Vec<(&str, Pos2)> {
        self.lab.controls().collect()
    }
}

pub(crate) fn open(data: &Path, level: &str, ruleset: Ruleset) -> Rehearsal<Host> {
    let store = Arc::new(Store::open(Some(data)).unwrap());
    let level = testkit::scenario::level(level);
    let lab = Lab::new("Mine", &level, ruleset, Some(store.clone())).unwrap();
    Rehearsal::new(Host { lab, store, requests: Vec::new() })
}

impl Host {
    /// The route's text, and the tick that it is at.
    pub(crate) fn route(&self) -> (String, u64) {
        (self.lab.bench().text().unwrap(), self.lab.bench().attempt().tick().get())
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) {
        let remark = self.lab.remark();
        assert!(remark.is_some_and(|it| it.contains(words)), "{remark:?}");
    }
}
