//! The plates under interchanges. Each kind has an outline of its own, and all are dark in the
//! middle, where the way and the fowl must be seen.

use chickens_sim::Player;

use super::{
    eggs, livery,
    pen::{INK, Pen, WHITE, disc, slab},
};

/// Dull iron, square and riveted.
pub(super) fn fixed(pen: &mut Pen) {
    pen.solid(&slab(17, 17, 94, 94, 20), "#596074");
    pen.flat(&slab(25, 25, 78, 78, 22), "#2a2d3f");
    pen.around(4, |pen| pen.detail(&disc(28, 28, 5), "#a5adc2"));
}

/// The rim is the owner's colour. If it is shared, every other quarter is the `other` owner's.
pub(super) fn player(pen: &mut Pen, owner: Player, other: Option<Player>, frame: u8) {
    pen.patterned(&disc(64, 64, 61), livery::paint(owner), |pen| {
        if let Some(other) = other {
            pen.flat("M0 0H128L0 128H128Z", livery::paint(other));
            pen.line("M0 0L128 128M128 0L0 128", INK, 3.0);
        }
    });
    pen.detail(&disc(64, 64, 49), "#33241f");
    // Lamps chase round the rim, as on a fairground stall.
    pen.turned(45 * i32::from(frame) / 8, 64, 64, |pen| {
        pen.around(8, |pen| {
            pen.glow(&disc(64, 9, 9), WHITE, 0.9);
            pen.flat(&disc(64, 9, 3), WHITE);
        });
    });
    if other.is_none() {
        pen.at(22, 22, 0.66, |pen| pen.flat(eggs::shape(owner.species()), "#452f1f"));
    }
}

pub(super) fn object(pen: &mut Pen) {
    const BLUE: &str = "#33b5d6";
    let tooth = "M53 20L56 4H72L75 20Z";
    pen.around(10, |pen| pen.line(tooth, INK, 7.0));
    pen.line(&disc(64, 64, 51), INK, 7.0);
    pen.around(10, |pen| pen.flat(tooth, BLUE));
    pen.flat(&disc(64, 64, 51), BLUE);
    pen.detail(&disc(64, 64, 44), "#14293d");
}

pub(super) fn nearby(pen: &mut Pen) {
    pen.solid("M39 4H89L124 39V89L89 124H39L4 89V39Z", "#d8344f");
    pen.detail("M44 16H84L112 44V84L84 112H44L16 84V44Z", "#36162a");
    pen.around(8, |pen| pen.line("M56 7v6m8-6v6m8-6v6", "#ffd9b8", 3.5));
}
