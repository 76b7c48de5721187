//! A run of levels, and the player's place in it.

use crate::action::Action;

/// Never empty.
#[derive(Debug)]
pub(crate) struct Course<L> {
    pub(crate) name: String,
    levels: Vec<L>,
    place: usize,
}

impl<L> Course<L> {
    pub(crate) fn new(name: String, levels: Vec<L>) -> Option<Self> {
        (!levels.is_empty()).then_some(Self { name, levels, place: 0 })
    }

    pub(crate) fn current(&self) -> &L {
        &self.levels[self.place]
    }

    pub(crate) const fn is_at_last(&self) -> bool {
        self.place + 1 == self.levels.len()
    }

    /// Goes to the first level that is `wanted`, and says whether there is one.
    pub(crate) fn go_to(&mut self, wanted: impl FnMut(&L) -> bool) -> bool {
        self.levels.iter().position(wanted).inspect(|&place| self.place = place).is_some()
    }

    /// Moves as `action` asks, round the ends, and says whether a new attempt is to begin.
    pub(crate) const fn follow(&mut self, action: Action) -> bool {
        let count = self.levels.len();
        match action {
            Action::NextLevel => self.place = (self.place + 1) % count,
            Action::PreviousLevel => self.place = (self.place + count - 1) % count,
            Action::Restart => {}
            _ => return false,
        }
        true
    }

    /// A line for the title screen.
    pub(crate) fn summary(&self) -> String {
        format!("{} · level {} of {}", self.name, self.place + 1, self.levels.len())
    }
}
