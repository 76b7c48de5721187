use alloc::vec::Vec;
use core::time::Duration;

use tile_core::{Cell, Direction, Directions};

/// The most that not knowing when a stroke came may add to the time that a key was held.
const GRACE: Duration = Duration::from_millis(20);

/// One thing that the player's hands do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stroke {
    /// A direction key goes down.
    Press(Direction),
    /// A direction key comes up.
    Release(Direction),
    /// The map is clicked, which only the MS rules act on.
    Click(Cell),
    /// Start the clock without moving, or in turn-based play let a turn go by.
    Wait,
}

/// Gives times to the strokes of a frame, for a window system that only gives their order.
///
/// In a short frame they all come at its start, and so are felt at once. In a long one, keys go
/// down as late and come up as early as they could have, so that a tap never seems to be a hold.
pub fn spread(
    strokes: impl IntoIterator<Item = Stroke>,
    frame: Duration,
) -> Vec<(Duration, Stroke)> {
    let mut pressed = Directions::NONE;
    let time = |stroke| match stroke {
        Stroke::Release(key) if !pressed.contains(key) => (Duration::ZERO, stroke),
        _ => {
            if let Stroke::Press(key) = stroke {
                pressed = pressed.with(key);
            }
            (frame.saturating_sub(GRACE), stroke)
        }
    };
    let mut timed: Vec<_> = strokes.into_iter().map(time).collect();
    timed.sort_by_key(|&(at, _)| at);
    timed
}
