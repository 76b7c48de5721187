//! The fowl: one way of walking, and a body and a head for each species.

use chickens_sim::Species;

use super::pen::{
    CREAM, GOLD, INK, ORANGE, Paint, Pen, SCARLET, WHITE, disc, discs, oval, rgb, star,
};

/// Where a fowl's moving parts are.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pose {
    /// The far foot and the near one: how far forward, and how far off the ground.
    feet: Option<[(i32, i32); 2]>,
    /// How far the body has sunk.
    sink: i32,
    /// The tilt of the head, in degrees.
    nod: i32,
    /// The tilt of the wing, in degrees.
    flap: i32,
}

impl Pose {
    pub(super) fn walking(frame: u8) -> Self {
        const STRIDE: [(i32, i32); 8] =
            [(18, 0), (9, 0), (0, 0), (-10, 0), (-20, 2), (-12, 8), (2, 10), (15, 6)];
        let frame = usize::from(frame);
        Self {
            feet: Some([STRIDE[(frame + 4) % 8], STRIDE[frame % 8]]),
            sink: [2, 3, 0, -1][frame % 4],
            nod: [2, 7, 4, -2, -6, -9, -6, -2][frame % 8],
            flap: [0, 8, 16, 20, 16, 8, 0, -4][frame % 8],
        }
    }

    pub(super) fn laying(frame: u8) -> Self {
        let frame = usize::from(frame % 4);
        Self {
            feet: None,
            sink: [10, 14, 16, 13][frame],
            nod: [-12, -4, -14, -7][frame],
            flap: [18, 44, 26, 52][frame],
        }
    }
}

/// The colours of a species.
#[derive(Clone, Copy)]
struct Plumage {
    body: Paint,
    wing: Paint,
    head: Paint,
    beak: Paint,
    legs: Paint,
}

impl Plumage {
    fn of(species: Species) -> Self {
        let [body, wing, head, beak, legs] = match species {
            Species::Chicken => [CREAM, "#f6e3bd", "#e3ad66", GOLD, ORANGE],
            Species::Duck => ["#ffe04a", "#ffc226", "#ffe04a", "#ff7d26", "#ff7d26"],
            Species::Goose => ["#c9bba6", "#94836f", "#6f6880", "#ffb060", "#ffb060"],
            Species::Moorhen => ["#4d5f9e", "#39457a", "#4d5f9e", SCARLET, "#b7dc45"],
            Species::Swan => ["#f1f6ff", WHITE, "#f1f6ff", "#ff7d26", "#77718a"],
            Species::Turkey => ["#8a5236", "#643826", "#8fc6ee", GOLD, "#f0958a"],
            Species::Pheasant => ["#e8742c", "#b04a26", "#6b55d6", CREAM, "#cdb596"],
            Species::Quail => ["#d8a8c4", "#a8729a", "#d8a8c4", "#5a4658", "#f0b080"],
            Species::WildDuck => ["#d2c4b8", "#9a8272", "#22cf70", GOLD, "#ff7d26"],
        };
        Self { body, wing, head, beak, legs }
    }
}

/// The red, green and blue, in sRGB, of a species' feathers.
pub fn plumage_rgb(species: Species) -> [u8; 3] {
    rgb(Plumage::of(species).body)
}

const PLUMP: &str = "M19 58Q36 72 58 66Q74 61 89 66Q100 74 96 88Q89 107 57 107Q18 105 19 58Z";
const BOAT: &str = "M6 56Q30 72 58 65Q76 56 92 64Q104 74 98 90Q90 106 56 106Q12 102 6 56Z";

pub(super) fn fowl(pen: &mut Pen, species: Species, pose: Pose) {
    body(pen, species, pose);
    pen.at(0, pose.sink, 1.0, |pen| {
        pen.turned(pose.nod, 80, 66, |pen| head(pen, species, pose.feet.is_none()));
        if pose.feet.is_none() {
            let drop = "q-7 9-4 12q4 4 8 0q3-3-4-12Z";
            pen.detail(&format!("M{} {}{drop}", 56 - pose.flap / 4, 4 + pose.flap / 3), "#8fdcff");
        }
    });
}

/// A frame of a walking hen, whose neck ends at (80, 67) and does not bob.
pub(crate) fn headless_hen(pen: &mut Pen, frame: u8) {
    body(pen, Species::Chicken, Pose { sink: 2, ..Pose::walking(frame) });
}

fn body(pen: &mut Pen, species: Species, pose: Pose) {
    let plumage = Plumage::of(species);
    let swims =
        matches!(species, Species::Duck | Species::Goose | Species::Swan | Species::WildDuck);
    for (hip, (forward, lift)) in [62, 52].into_iter().zip(pose.feet.into_iter().flatten()) {
        let (x, y) = (hip + forward, 121 - lift);
        let toes = if swims { "h15l-5-5l-10 2" } else { "h13m-13 0l9-6m-9 6l-5 1" };
        pen.limb(&format!("M{hip} 98L{x} {y}{toes}"), plumage.legs, 4.5);
    }
    pen.at(0, pose.sink, 1.0, |pen| {
        tail(pen, species);
        pen.patterned(if swims { BOAT } else { PLUMP }, plumage.body, |pen| markings(pen, species));
        pen.turned(pose.flap, 68, 78, |pen| wing(pen, species));
        if species == Species::Chicken {
            // The ruff where the neck ends, and the hole that the spring stands in.
            pen.detail("M65 65H95L98 77L90 74L87 82L80 75L73 81L71 73L62 74Z", WHITE);
            pen.detail(&oval(80, 65, 15, 5), "#f58fa0");
        }
    });
}

/// Pink, pimpled and down to its spotted shorts.
pub(super) fn plucked(pen: &mut Pen, species: Species) {
    const SKIN: Paint = "#ffbfae";
    let legs = "M46 100L26 116l-12-4m12 4l-4 7M70 102L88 118l13-3m-13 3l7 6";
    pen.limb(legs, Plumage::of(species).legs, 4.5);
    pen.limb("M88 76L106 84L118 72", SKIN, 6.0);
    pen.limb("M30 78L16 70", SKIN, 7.0);
    pen.patterned(&oval(60, 83, 34, 24), SKIN, |pen| {
        pen.flat(&discs(&[(66, 70, 2), (78, 78, 2), (86, 86, 2), (70, 84, 2)]), "#d9807a");
        pen.detail("M20 66L40 70Q62 84 80 112H20Z", WHITE);
        pen.flat(&discs(&[(35, 82, 5), (50, 90, 5), (38, 98, 4), (62, 101, 5)]), SCARLET);
    });
    pen.limb("M58 68L44 52L50 36", SKIN, 6.0);
    pen.turned(-10, 80, 66, |pen| head(pen, species, true));
    pen.detail(&star(26.0, 26.0, 5, 13.0, 6.0), GOLD);
}

fn tail(pen: &mut Pen, species: Species) {
    match species {
        Species::Chicken => {
            for (tilt, paint) in [(8, CREAM), (-42, "#f6e3bd"), (-17, WHITE)] {
                pen.turned(tilt, 33, 78, |pen| pen.solid(&oval(33, 56, 9, 21), paint));
            }
        }
        Species::Turkey => {
            for tilt in [-66, 22, -44, 0, -22] {
                pen.turned(tilt, 46, 76, |pen| {
                    pen.patterned(&oval(46, 54, 10, 23), "#d9622b", |pen| {
                        pen.flat(&disc(46, 30, 12), "#ffe2a0");
                    });
                });
            }
        }
        Species::Pheasant => {
            pen.patterned("M40 72Q34 26 5 10Q4 50 24 80Z", "#f2c46b", |pen| {
                pen.line("M4 32l16-8M6 46l22-10M10 60l26-12", "#8a4a2a", 4.0);
            });
        }
        Species::Moorhen => pen.solid("M34 68Q24 48 8 44Q6 68 24 84Z", WHITE),
        Species::WildDuck => pen.limb("M26 66Q12 54 20 45Q28 40 30 49", "#3b3550", 4.0),
        Species::Duck | Species::Goose | Species::Swan | Species::Quail => {}
    }
}

fn markings(pen: &mut Pen, species: Species) {
    match species {
        Species::WildDuck => {
            pen.flat(&oval(94, 78, 24, 32), "#c45c34");
            pen.flat(&oval(6, 70, 17, 30), "#3b3550");
        }
        Species::Goose => pen.flat(&oval(70, 104, 40, 14), CREAM),
        Species::Moorhen => pen.line("M34 95l8 2m7 1l8 1m7-1l8-2", WHITE, 3.5),
        Species::Pheasant | Species::Quail => {
            let spots = [(84, 78, 3), (88, 88, 2), (77, 91, 3), (65, 99, 2), (50, 99, 2)];
            pen.flat(&discs(&spots), if species == Species::Quail { CREAM } else { "#6b2c22" });
        }
        Species::Chicken | Species::Duck | Species::Swan | Species::Turkey => {}
    }
}

fn wing(pen: &mut Pen, species: Species) {
    let outline = if species == Species::Swan {
        "M70 82Q66 58 24 42Q22 54 32 60Q22 64 34 74Q30 82 42 86Q60 98 70 82Z"
    } else {
        "M70 78Q62 68 32 73Q30 80 39 82Q34 89 45 89Q45 96 56 94Q72 91 70 78Z"
    };
    pen.patterned(outline, Plumage::of(species).wing, |pen| {
        if species == Species::WildDuck {
            pen.line("M52 70L49 96", WHITE, 12.0);
            pen.line("M52 70L49 96", "#4468f0", 7.0);
        }
    });
}

/// A head and neck, about (88, 34).
pub(super) fn head(pen: &mut Pen, species: Species, straining: bool) {
    let Plumage { head, beak, .. } = Plumage::of(species);
    let (neck, radius) = match species {
        Species::Chicken => return false_head(pen, straining),
        Species::WildDuck => return villain(pen, straining),
        Species::Swan => ("M84 68Q92 56 80 44Q72 32 84 24", 15),
        Species::Goose => ("M84 66Q80 46 86 28", 15),
        Species::Turkey | Species::Pheasant => ("M82 64L86 40", 18),
        Species::Duck | Species::Moorhen | Species::Quail => ("M81 62L84 46", 22),
    };
    let y = 3 * radius - 24 + (22 - radius) / 3;
    pen.limb(neck, head, 14.0);
    if species == Species::Pheasant {
        pen.limb("M76 56Q83 60 91 58", WHITE, 4.0);
    }
    pen.at(86, y, 1.0, |pen| {
        match species {
            Species::Quail => pen.limb("M-2-20Q-4-34 10-32q5 4-1 6", "#5a4658", 4.0),
            Species::Duck => pen.limb("M-4-20l-6-9m9 9l2-11", head, 3.5),
            _ => {}
        }
        pen.patterned(&disc(0, 0, radius), head, |pen| match species {
            Species::Goose => pen.flat(&oval(-5, 11, 8, 11), WHITE),
            Species::Pheasant => pen.flat(&oval(6, 0, 12, 13), SCARLET),
            Species::Moorhen => pen.flat(&oval(20, -6, 7, 13), SCARLET),
            _ => {}
        });
        pen.at(radius - 5, 3, 1.0, |pen| {
            let bill = match species {
                Species::Duck => "M0-4Q8 0 18-3Q24 3 15 9Q4 12-2 7Z",
                Species::Goose | Species::Swan => "M0-7L23 2Q24 7 0 8Z",
                _ => "M0-6Q12-5 19 3L0 8Z",
            };
            pen.solid(bill, beak);
            if species == Species::Turkey {
                pen.solid("M0-8Q9-6 7 8Q12 26 1 26Q-8 24-1 8Z", SCARLET);
            }
        });
        eye(pen, 4, -4, radius / 3 + 1, (2, 0), straining);
    });
}

/// A paper bag on a spring, with a rubber glove for a comb and a party hat for a beak.
pub(crate) fn false_head(pen: &mut Pen, straining: bool) {
    let spring = "M80 65L87 61L74 57L88 52L75 48L86 43";
    pen.line(spring, INK, 6.0);
    pen.line(spring, "#dfe8f5", 3.0);
    pen.at(0, -2, 1.0, |pen| paper_bag(pen, straining));
}

fn paper_bag(pen: &mut Pen, straining: bool) {
    pen.line("M73 20l-6-6M79 19l-2-9M86 19l2-9M92 21l7-7", INK, 13.0);
    pen.line("M73 20l-6-6M79 19l-2-9M86 19l2-9M92 21l7-7", SCARLET, 7.0);
    let bag = "M62 19L102 17L104 48l-6-3l-5 4l-6-4l-5 4l-6-4l-5 4l-5-3l-6 3Z";
    pen.patterned(bag, Plumage::of(Species::Chicken).head, |pen| {
        pen.flat("M56 14H69L68 52H56Z", "#b97f42");
        pen.line("M60 38L102 39", "#7a4a2a", 1.8);
    });
    pen.patterned("M100 30L122 39L101 46Q97 38 100 30Z", GOLD, |pen| {
        pen.line("M109 30L106 48", ORANGE, 4.0);
    });
    eye(pen, 96, 26, 7, (2, -2), straining);
    eye(pen, 81, 30, 10, (2, 3), straining);
}

/// A mallard in a bandit's mask, with more teeth than a duck should have.
fn villain(pen: &mut Pen, straining: bool) {
    let Plumage { head, beak, .. } = Plumage::of(Species::WildDuck);
    pen.limb("M82 62L82 46", head, 17.0);
    pen.limb("M72 61Q82 66 92 61", WHITE, 4.5);
    pen.detail("M60 28L46 19L47 30L43 39L60 34Z", "#3b3550");
    let skull = "M58 34Q56 20 62 14L58 7L70 9L70 4Q104 4 104 34Q102 55 80 55Q60 54 58 34Z";
    pen.patterned(skull, head, |pen| pen.flat("M54 25L106 17V38L54 37Z", "#2c2540"));
    pen.solid("M88 44Q102 56 116 51Q114 60 100 59Q90 56 88 44Z", ORANGE);
    pen.detail("M89 42L117 44L114 51Q98 55 89 42Z", WHITE);
    pen.line("M100 44v7m7-7v7", INK, 1.5);
    pen.solid("M86 40Q96 40 101 31Q108 38 120 37Q125 42 118 46Q98 49 86 40Z", beak);
    if straining {
        pen.line("M77 23L92 29L78 33", WHITE, 3.5);
    } else {
        pen.flat("M74 21L96 28Q92 36 83 35Q74 32 74 21Z", "#fff6c8");
        pen.flat(&disc(87, 29, 4), "#d81e2c");
    }
}

fn eye(pen: &mut Pen, x: i32, y: i32, radius: i32, look: (i32, i32), shut: bool) {
    pen.detail(&disc(x, y, radius), WHITE);
    if shut {
        pen.line(&format!("M{} {}l7 4l-7 3", x - 3, y - 4), INK, 2.5);
    } else {
        pen.flat(&disc(x + look.0, y + look.1, radius / 2), INK);
    }
}
