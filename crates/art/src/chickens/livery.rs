//! Whose it is: a colour for each player, to go with the shape of their egg.

use chickens_sim::{Player, Species};

use super::{
    eggs,
    pen::{CREAM, GOLD, INK, Paint, Pen, WHITE, disc, rgb},
};

/// The red, green and blue, in sRGB, of all that is a player's: interchanges, cups, badges, the
/// rings round their fowl and eggs, and their pointer.
pub fn livery_rgb(player: Player) -> [u8; 3] {
    rgb(paint(player))
}

pub(crate) const fn paint(player: Player) -> Paint {
    match player.species() {
        Species::Chicken | Species::WildDuck => GOLD,
        Species::Duck => "#2fd0c0",
        Species::Goose => "#c56cff",
        Species::Moorhen => "#3f7dff",
        Species::Swan => "#e8f1ff",
        Species::Turkey => "#f0524f",
        Species::Pheasant => "#7ddc3c",
        Species::Quail => "#ff8fc8",
    }
}

/// The shape of a player's egg, as a badge of ownership.
pub(super) fn badge(pen: &mut Pen, owner: Player) {
    pen.at(8, 8, 0.875, |pen| {
        let egg = eggs::shape(owner.species());
        pen.line(egg, INK, 24.0);
        pen.flat(egg, paint(owner));
        pen.at(24, 26, 0.625, |pen| pen.flat(egg, CREAM));
    });
}

/// A hoop, which leaves what is in it its own colours.
pub(super) fn halo(pen: &mut Pen, owner: Player) {
    pen.wash(&disc(64, 64, 54), INK, 0.2);
    pen.line(&disc(64, 64, 54), INK, 18.0);
    pen.line(&disc(64, 64, 54), paint(owner), 12.0);
}

/// An arrow that carries the player's badge.
pub(super) fn pointer(pen: &mut Pen, owner: Player) {
    const ARROW: &str = "M10 10L96 40L58 58L40 96Z";
    pen.line(ARROW, WHITE, 13.0);
    pen.at(60, 60, 0.5, |pen| pen.line(eggs::shape(owner.species()), WHITE, 20.0));
    pen.line(ARROW, INK, 7.0);
    pen.flat(ARROW, paint(owner));
    pen.wash("M10 10L58 58L40 96Z", INK, 0.18);
    pen.at(60, 60, 0.5, |pen| badge(pen, owner));
}
