use tile_core::{Cell, Command, Direction, Directions, Input, Ruleset};

/// MS: the samples for which a key is silent after its first (F9.3).
const REPEAT_DELAY: u8 = 2;
/// The samples for which a click is left pending (F9.4).
const CLICK_PATIENCE: u8 = 3;

/// Turns key presses and clicks into one [`Input`] a tick, as Tile World does (F9).
#[derive(Clone, Debug)]
pub struct Keyboard {
    ruleset: Ruleset,
    /// For each direction that is held, the number of samples that have seen it so.
    held: [Option<u8>; 4],
    /// The keys that went down and up again without being sampled.
    tapped: Directions,
    click: Option<Cell>,
    click_patience: u8,
}

impl Keyboard {
    /// A keyboard with nothing pressed.
    pub const fn new(ruleset: Ruleset) -> Self {
        Self { ruleset, held: [None; 4], tapped: Directions::NONE, click: None, click_patience: 0 }
    }

    /// A direction key goes down. The system's key repeat makes no difference.
    pub fn press(&mut self, key: Direction) {
        self.held[key.index()].get_or_insert(0);
    }

    /// A direction key comes up.
    pub fn release(&mut self, key: Direction) {
        if self.held[key.index()].take() == Some(0) {
            self.tapped = self.tapped.with(key);
        }
    }

    /// The map is clicked.
    pub const fn click(&mut self, cell: Cell) {
        self.click = Some(cell);
    }

    /// Whether a press or a click is waiting to be sampled.
    pub fn has_news(&self) -> bool {
        self.held.contains(&Some(0)) || !self.tapped.is_empty() || self.click.is_some()
    }

    /// The input of the next tick.
    pub fn sample(&mut self) -> Input {
        let tap = core::mem::take(&mut self.tapped).iter().next_back();
        if let Some(keys) = self.counting_keys().or(tap.map(Directions::from)) {
            self.age_keys();
            return keys.into();
        }
        let any_silent = self.held.iter().any(Option::is_some);
        self.age_keys();
        if let Some(cell) = self.click.take() {
            self.click_patience = CLICK_PATIENCE;
            return Command::Click(cell).into();
        }
        let click_pending = self.click_patience > 0;
        self.click_patience = self.click_patience.saturating_sub(1);
        if any_silent || click_pending { Input::Keep } else { Input::Clear }
    }

    /// The input of a tick that is overdue, because the last frame took long to draw.
    ///
    /// Fresh presses are saved for the next [`sample`](Self::sample): otherwise a tap would seem
    /// to have lasted the whole frame, and could move Chip twice.
    pub fn sample_overdue(&mut self) -> Input {
        let fresh = self.clone();
        self.held = fresh.held.map(|samples| samples.filter(|&samples| samples > 0));
        (self.tapped, self.click) = (Directions::NONE, None);
        let input = self.sample();
        self.held = core::array::from_fn(|key| self.held[key].or(fresh.held[key]));
        (self.tapped, self.click) = (fresh.tapped, fresh.click);
        input
    }

    /// The first held key in precedence, which under the Lynx rules may be half of a diagonal.
    fn counting_keys(&self) -> Option<Directions> {
        let counts = |key: &Direction| match (self.held[key.index()], self.ruleset) {
            (None, _) | (Some(1..=REPEAT_DELAY), Ruleset::Ms) => false,
            (Some(_), _) => true,
        };
        let mut keys = Direction::ALL.into_iter().filter(counts);
        let first = keys.next()?;
        let across = keys.find(|key| key.is_vertical() != first.is_vertical());
        Some(
            across
                .filter(|_| self.ruleset == Ruleset::Lynx)
                .map_or(first.into(), |key| first | key),
        )
    }

    fn age_keys(&mut self) {
        for samples in self.held.iter_mut().flatten() {
            *samples = samples.saturating_add(1);
        }
    }
}
