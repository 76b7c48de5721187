//! Working a screen by keys and clicks with no window, for its tests.

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Ui, vec2};

/// Whatever is being rehearsed.
pub trait Screen {
    /// Shows a frame of it.
    fn show(&mut self, ui: &mut Ui);

    /// The name and the centre of each control that the last frame showed.
    fn controls(&self) -> Vec<(&str, Pos2)>;
}

/// A screen in a window of 1280 by 720 that nobody sees.
#[derive(Debug)]
pub struct Rehearsal<S> {
    /// The screen.
    pub screen: S,
    context: Context,
    time: f64,
}

impl<S: Screen> Rehearsal<S> {
    /// Shows its first frames.
    pub fn new(screen: S) -> Self {
        let mut rehearsal = Self { screen, context: Context::default(), time: 0.0 };
        rehearsal.settle();
        rehearsal
    }

    /// Lets whatever has just opened take its size and place.
    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.frame(Vec::new()));
    }

    /// Does nothing for a second.
    pub fn rest(&mut self) {
        self.time += 1.0;
        self.settle();
    }

    /// Clicks a control.
    ///
    /// # Panics
    /// If none has that name.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        let controls = self.screen.controls();
        let found = controls.iter().find(|&&(it, _)| it == name);
        let pos = found.unwrap_or_else(|| panic!("no {name} among {controls:?}")).1;
        self.frame(vec![Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.frame(vec![Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.settle();
    }

    /// Taps a key while these modifiers are down.
    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.frame(vec![event(true), event(false)]);
        self.settle();
    }

    /// Taps bare keys.
    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(Modifiers::NONE, key);
        }
    }

    /// Types into whatever has the keyboard.
    pub fn write(&mut self, text: &str) {
        self.frame(vec![Event::Text(text.into())]);
        self.settle();
    }

    fn frame(&mut self, events: Vec<Event>) {
        self.time += 0.02;
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, time: Some(self.time), events, ..RawInput::default() };
        self.context.run_ui(input, |ui| self.screen.show(ui)).textures_delta.clear();
    }
}
