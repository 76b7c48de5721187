//! The levels for several players.

use super::SolvedGroup;

const TEXTS: [&str; 3] = [
    include_str!("../../levels/parties/two.txt"),
    include_str!("../../levels/parties/four.txt"),
    include_str!("../../levels/parties/eight.txt"),
];

/// The groups for two, four and eight players, in that order. Each opens with its simplest rival
/// level.
///
/// A level's replay is a match between computer players. It ends as one side wins, or as all reach
/// their shared target.
///
/// ```
/// let parties = builtin_levels::chickens::parties();
/// let players = parties.iter().map(|group| group.levels[0].level.draft().players);
/// assert!(players.eq([2, 4, 8]));
/// ```
pub fn parties() -> Vec<SolvedGroup> {
    TEXTS.iter().map(|text| SolvedGroup::new(text, false)).collect()
}
