//! A host with no screen.

use std::path::Path;

use chickens_edit::Document;
use chickens_sim::{Block, Draft, Pos};
use chickens_studio::{Request, Studio};
use core_sim::Seed;
use egui::{
    Context, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, RawInput, Rect, Vec2, vec2,
};
use game_store::Store;

pub(crate) const HOME: &str = "chickens 1\nlevel Home\n:S-+-E\nS = supply stock 1";
pub(crate) const CTRL: Modifiers = Modifiers::COMMAND;
pub(crate) const PLAIN: Modifiers = Modifiers::NONE;

pub(crate) struct Host {
    pub(crate) studio: Studio,
    pub(crate) requests: Vec<Request>,
    pub(crate) clipboard: String,
    /// In pixels.
    pub(crate) window: Vec2,
    context: Context,
    time: f64,
}

impl Host {
    pub(crate) fn new(data: &Path) -> Self {
        let context = Context::default();
        let studio = Studio::new(Some(Store::open(Some(data)).unwrap()), Seed::new(1));
        let (requests, clipboard, window) = (Vec::new(), String::new(), vec2(1280.0, 720.0));
        let mut host = Self { studio, requests, clipboard, window, context, time: 0.0 };
        host.settle();
        host
    }

    pub(crate) fn with_level(data: &Path, text: &str) -> Self {
        let mut host = Self::new(data);
        host.studio.paste(text);
        assert_eq!(host.studio.dialog(), None, "{:?}", host.studio.remark());
        host.settle();
        host
    }

    pub(crate) fn frame(&mut self, events: Vec<Event>) {
        self.time += 0.02;
        let screen = Rect::from_min_size(Pos2::ZERO, self.window / self.context.pixels_per_point());
        let input = RawInput {
            screen_rect: Some(screen),
            time: Some(self.time),
            events,
            ..RawInput::default()
        };
        let mut output =
            self.context.run_ui(input, |ui| self.requests.extend(self.studio.show(ui)));
        output.textures_delta.clear();
        for command in output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard = text;
            }
        }
        if self.requests.pop_if(|request| *request == Request::Paste).is_some() {
            self.studio.paste(&self.clipboard);
        }
    }

    /// Lets whatever has just opened take its size and place.
    pub(crate) fn settle(&mut self) {
        (0..4).for_each(|_| self.frame(Vec::new()));
    }

    /// Does nothing for long enough that the editing counts as paused.
    pub(crate) fn pause(&mut self) {
        self.time += 5.0;
        self.settle();
    }

    pub(crate) fn control(&self, name: &str) -> Pos2 {
        let found = self.studio.controls().filter(|&(it, _)| it == name).last();
        let names = || self.studio.controls().map(|(name, _)| name).collect::<Vec<_>>();
        found.unwrap_or_else(|| panic!("no {name} among {:?}", names())).1
    }

    pub(crate) fn square(&self, x: u16, y: u16) -> Pos2 {
        let (corner, zoom) = self.studio.board_geometry().unwrap();
        corner + (vec2(x.into(), y.into()) + Vec2::splat(0.5)) * f32::from(zoom)
    }

    pub(crate) fn drag_with(&mut self, button: PointerButton, path: &[Pos2]) {
        let path: Vec<_> =
            path.iter().map(|&pixel| pixel / self.context.pixels_per_point()).collect();
        let event = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: PLAIN };
        self.frame(vec![Event::PointerMoved(path[0])]);
        self.frame(vec![event(path[0], true)]);
        for &point in &path[1..] {
            self.frame(vec![Event::PointerMoved(point)]);
            self.frame(Vec::new());
        }
        self.frame(vec![event(path[path.len() - 1], false)]);
        self.settle();
    }

    pub(crate) fn drag(&mut self, path: &[Pos2]) {
        self.drag_with(PointerButton::Primary, path);
    }

    pub(crate) fn click(&mut self, name: &str) {
        self.drag(&[self.control(name)]);
    }

    pub(crate) fn inspect(&mut self, x: u16, y: u16) {
        self.drag_with(PointerButton::Secondary, &[self.square(x, y)]);
    }

    pub(crate) fn key(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
        self.settle();
    }

    pub(crate) fn write(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.into())]);
        self.settle();
    }

    /// Replaces what a field has, and presses Enter.
    pub(crate) fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.key(CTRL, Key::A);
        self.write(text);
        self.key(PLAIN, Key::Enter);
    }

    pub(crate) const fn document(&self) -> &Document {
        self.studio.editor().document()
    }

    pub(crate) fn level(&self) -> &Draft {
        self.document().sheet().draft()
    }

    pub(crate) fn block(&self, x: u16, y: u16) -> &Block {
        self.document().grid().get(Pos::new(x, y)).unwrap()
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) {
        assert!(
            self.studio.remark().is_some_and(|it| it.contains(words)),
            "{:?}",
            self.studio.remark()
        );
    }
}
