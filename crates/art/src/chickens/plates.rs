//! The plates under interchanges. The glass hides the middle, so the rims differ most.

use chickens_sim::Player;

use super::{
    eggs,
    pen::{CREAM, GOLD, INK, Pen, WHITE, disc, slab},
};

pub(super) fn fixed(pen: &mut Pen) {
    pen.solid(&disc(64, 64, 50), "#5b6174");
    pen.line(&disc(64, 64, 36), "#454a5c", 3.0);
    pen.around(8, |pen| pen.turned(22, 64, 64, |pen| pen.flat(&disc(64, 21, 3), "#959db2")));
}

pub(super) fn player(pen: &mut Pen, owner: Player, frame: u8) {
    pen.solid(&disc(64, 64, 61), GOLD);
    pen.solid(&disc(64, 64, 46), "#b8641a");
    // Lamps chase round the rim, as on a fairground stall.
    pen.turned(45 * i32::from(frame) / 8, 64, 64, |pen| {
        pen.around(8, |pen| {
            pen.glow(&disc(64, 11, 10), WHITE, 0.9);
            pen.flat(&disc(64, 11, 4), WHITE);
        });
    });
    pen.at(29, 29, 0.55, |pen| {
        let egg = eggs::shape(owner.species());
        pen.flat(egg, "#e08f2a");
        pen.faint_line(egg, CREAM, 7.0, 0.8);
    });
}

pub(super) fn object(pen: &mut Pen) {
    const BLUE: &str = "#33b5d6";
    let tooth = "M53 20L56 4H72L75 20Z";
    pen.around(10, |pen| pen.line(tooth, INK, 7.0));
    pen.line(&disc(64, 64, 49), INK, 7.0);
    pen.around(10, |pen| pen.flat(tooth, BLUE));
    pen.flat(&disc(64, 64, 49), BLUE);
    pen.solid(&disc(64, 64, 38), "#1c6384");
    pen.around(5, |pen| pen.flat(&disc(64, 42, 7), "#12405c"));
    pen.detail(&disc(64, 64, 8), BLUE);
}

pub(super) fn nearby(pen: &mut Pen) {
    pen.solid("M39 4H89L124 39V89L89 124H39L4 89V39Z", "#e0405e");
    pen.solid(&disc(64, 64, 42), "#6b1f40");
    pen.around(4, |pen| {
        pen.turned(45, 64, 64, |pen| {
            pen.detail(&slab(49, 6, 30, 20, 4), "#ffb27a");
            pen.line("M56 8v16m8-16v16m8-16v16", "#a8502a", 2.5);
        });
    });
    pen.flat("M70 34L46 68H61L57 94L83 58H67Z", "#ff8fa4");
}
