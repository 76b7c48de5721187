//! Chickens from the player's side.

mod cursor;
mod gathering;
mod session;
mod view;

use chickens_sim::{Level, Pos};

/// A supply of three, and an interchange that must be switched before the first gets there.
const JUNCTION: &str = "chickens 1
level \"Junction\"
target 1
:. . . +-U-U-E
:      |
:S-----s . . .
:      |
:. . . x . . .
S = supply stock 3
s = switch to s
";
const SWITCH: Pos = Pos::new(3, 1);

fn junction(more: &str) -> Level {
    Level::new(format!("{JUNCTION}{more}").parse().unwrap()).unwrap()
}
