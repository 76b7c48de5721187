//! A host with no screen.

use std::{path::Path, sync::Arc};

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use game_store::Store;
use tile_core::Ruleset;
use tile_studio::{Lab, Request};

pub(crate) struct Host {
    pub(crate) lab: Lab,
    pub(crate) store: Arc<Store>,
    pub(crate) requests: Vec<Request>,
    context: Context,
    time: f64,
}

impl Host {
    pub(crate) fn new(data: &Path, level: &str, ruleset: Ruleset) -> Self {
        let store = Arc::new(Store::open(Some(data)).unwrap());
        let level = testkit::scenario::level(level);
        let lab = Lab::new("Mine", &level, ruleset, Some(store.clone())).unwrap();
        let mut host =
            Self { lab, store, requests: Vec::new(), context: Context::default(), time: 0.0 };
        host.settle();
        host
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.time += 0.02;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        let show = |ui: &mut egui::Ui| self.requests.extend(self.lab.show(ui, None));
        self.context.run_ui(input, show).textures_delta.clear();
    }

    pub(crate) fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    /// Does nothing for long enough that the work is saved.
    pub(crate) fn rest(&mut self) {
        self.time += 1.0;
        self.settle();
    }

    pub(crate) fn click(&mut self, name: &str) {
        let (_, pos) = self.lab.controls().find(|&(it, _)| it == name).expect(name);
        self.frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.settle();
    }

    pub(crate) fn key(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
        self.settle();
    }

    pub(crate) fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(Modifiers::NONE, key);
        }
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.into())]);
        self.settle();
    }

    pub(crate) fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.write(text);
    }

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
