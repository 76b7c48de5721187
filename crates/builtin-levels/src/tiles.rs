//! The levels of the tile game.
//!
//! A pack is three files in `levels/tiles`: its levels in the [text form](tile_core::text), its
//! story as a [CCX file](game_files::ccx), and its routes. A route is a line such as
//! `3 Lynx: RRD_Ul`: a level's number, a ruleset, and a [move string](tile_core::route) that wins
//! from the default [`Start`].
//!
//! ```
//! use tile_core::Ruleset;
//!
//! let pack = &builtin_levels::tiles::packs()[0];
//! assert_eq!(pack.levels[0].title, "First Peck");
//! assert!(pack.solution(0, Ruleset::Lynx).is_some());
//!
//! let set = pack.set();
//! assert_eq!(set.author(&set.entries[0]), Some("Chicken & Chips"));
//! ```

use game_files::{Contents, Set};
use tile_core::{Level, Ruleset, Solution, Start, route::Route, text};

/// Levels that belong together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// What players know it by.
    pub name: &'static str,
    /// Its levels, in the order of play.
    pub levels: Vec<Level>,
    ruleset: Ruleset,
    story: &'static str,
    routes: &'static str,
}

impl Pack {
    fn new(name: &'static str, levels: &str, story: &'static str, routes: &'static str) -> Self {
        let file = text::parse(levels).expect("the tests read every pack");
        Self { name, levels: file.levels, ruleset: file.ruleset, story, routes }
    }

    /// The pack as a player's own set is opened, with its author and story in [`Set::metadata`].
    pub fn set(&self) -> Set {
        let mut set = Set::new(self.name, self.ruleset, self.levels.iter().cloned());
        if let Ok(Contents::Metadata(story)) = game_files::parse(self.name, self.story.as_bytes()) {
            set.metadata = Some(story);
        }
        set
    }

    /// A way to win the level at this place in [`levels`](Self::levels), if there is such a level.
    pub fn solution(&self, index: usize, ruleset: Ruleset) -> Option<Solution> {
        let label = format!("{} {ruleset}:", self.levels.get(index)?.number);
        let moves = self.routes.lines().find_map(|line| line.strip_prefix(&label))?;
        Route::parse(moves, ruleset).ok()?.solution(Start::default())
    }
}

/// Every pack: First Flight, which teaches the game, and Two Ways, which compares the rulesets.
pub fn packs() -> Vec<Pack> {
    vec![
        Pack::new(
            "First Flight",
            include_str!("../levels/tiles/first-flight.txt"),
            include_str!("../levels/tiles/first-flight.ccx"),
            include_str!("../levels/tiles/first-flight.routes"),
        ),
        Pack::new(
            "Two Ways",
            include_str!("../levels/tiles/two-ways.txt"),
            include_str!("../levels/tiles/two-ways.ccx"),
            include_str!("../levels/tiles/two-ways.routes"),
        ),
    ]
}
