//! A run of levels or of groups, and the player's place in it.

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

    pub(crate) fn levels(&self) -> &[L] {
        &self.levels
    }

    pub(crate) const fn place(&self) -> usize {
        self.place
    }

    pub(crate) fn set_place(&mut self, place: usize) {
        self.place = place.min(self.levels.len() - 1);
    }

    pub(crate) fn current(&self) -> &L {
        &self.levels[self.place]
    }

    pub(crate) fn current_mut(&mut self) -> &mut L {
        &mut self.levels[self.place]
    }

    /// Adds one at the end, and goes to it.
    pub(crate) fn push(&mut self, level: L) {
        self.place = self.levels.len();
        self.levels.push(level);
    }

    pub(crate) const fn is_at_last(&self) -> bool {
        self.place + 1 == self.levels.len()
    }

    /// Goes to the first level that is `wanted`, and says whether there is one.
    pub(crate) fn go_to(&mut self, wanted: impl FnMut(&L) -> bool) -> bool {
        self.levels.iter().position(wanted).inspect(|&place| self.place = place).is_some()
    }

    /// Goes to the next or the previous, round the ends.
    pub(crate) const fn step(&mut self, forwards: bool) {
        let count = self.levels.len();
        self.place = (self.place + if forwards { 1 } else { count - 1 }) % count;
    }

    /// A line for the title screen.
    pub(crate) fn summary(&self) -> String {
        format!("{} · level {} of {}", self.name, self.place + 1, self.levels.len())
    }
}
