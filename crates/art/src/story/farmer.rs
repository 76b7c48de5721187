//! Farmer Pineapple, who takes after his name, and what he holds dear.

use super::both_sides;
use crate::chickens::pen::{
    CREAM, GOLD, INK, ORANGE, Paint, Pen, SCARLET, STEEL, WHITE, disc, discs, oval, slab, sparkle,
};

const DENIM: Paint = "#4a7fd6";
const SHIRT: Paint = "#e8564c";
const LEAF: Paint = "#3fb85a";
const DARK_LEAF: Paint = "#27894a";
const MOUTH: Paint = "#7a2038";

/// How the farmer feels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mood {
    /// As near to sane as he gets.
    Calm,
    /// Pleased, with his eyes shut.
    Glad,
    /// Suspicious, or concentrating.
    Shrewd,
    /// He has just seen it.
    Aghast,
    /// Red, and gnashing.
    Livid,
    /// In full voice.
    Chanting,
}

impl Mood {
    pub(super) const ALL: [Self; 6] =
        [Self::Calm, Self::Glad, Self::Shrewd, Self::Aghast, Self::Livid, Self::Chanting];
}

pub(super) fn dungarees(pen: &mut Pen) {
    both_sides(pen, |pen| {
        pen.patterned("M8-58H38V-20Q60-18 60-6V0H8Z", DARK_LEAF, |pen| {
            pen.line("M4-3H64", "#1c4a34", 8.0);
        });
    });
    pen.patterned("M-30-176H30Q46-168 50-120H-50Q-46-168-30-176Z", SHIRT, |pen| {
        let check = "M-50-162H50M-50-144H50M-36-180v60M-12-180v60M12-180v60M36-180v60";
        pen.faint_line(check, CREAM, 4.0, 0.5);
    });
    pen.limb("M-22-146L-26-173M22-146L26-173", DENIM, 7.0);
    let cloth = "M-28-150H28L32-126H50Q76-84 44-42H5L0-56L-5-42H-44Q-76-84-50-126H-32Z";
    pen.patterned(cloth, DENIM, |pen| {
        pen.line("M-50-46H50", "#8fb4f0", 11.0);
        pen.turned(-12, -34, -76, |pen| pen.detail(&slab(-45, -86, 22, 20, 2), GOLD));
    });
    pen.limb("M8-126l5-12", ORANGE, 6.0);
    pen.line("M13-140l-2-8m3 8l6-6", LEAF, 3.5);
    pen.detail("M-16-126H18V-110Q1-98-16-110Z", "#3c68b8");
    pen.detail(&discs(&[(-21, -142, 4), (21, -142, 4)]), GOLD);
}

pub(super) fn arm(pen: &mut Pen) {
    pen.limb("M0 36V68", "#f5c04a", 11.0);
    pen.limb("M0 0V36", SHIRT, 20.0);
    pen.faint_line("M-8 8H8M-8 24H8M0-6V40", CREAM, 3.5, 0.5);
    pen.cluster(&discs(&[(0, 78, 13), (12, 71, 6), (-6, 87, 6), (5, 88, 6)]), "#f5c04a");
}

pub(super) fn face(pen: &mut Pen, mood: Mood) {
    let skin = if mood == Mood::Livid { "#ff5a3c" } else { "#f7c23e" };
    let spread = if matches!(mood, Mood::Aghast | Mood::Livid) { 11 } else { 18 };
    for (step, length) in [(-3, 58), (3, 58), (-2, 70), (2, 70), (-1, 78), (1, 78), (0, 86)] {
        pen.turned(step * spread, 0, -102, |pen| {
            let leaf = format!("M-9-102q-9-{0} 9-{length}q18 {0} 9 {length}Z", length / 2);
            pen.solid(&leaf, if step % 2 == 0 { LEAF } else { DARK_LEAF });
        });
    }
    both_sides(pen, |pen| pen.solid(&oval(53, -58, 11, 14), skin));
    pen.patterned("M0-120Q52-120 53-58Q52 4 0 4Q-52 4-53-58Q-52-120 0-120Z", skin, |pen| {
        for x in (-170..70).step_by(26) {
            let lattice = format!("M{x}-124l130 130M{x} 6l130-130");
            pen.faint_line(&lattice, "#b8601a", 2.5, 0.4);
        }
    });
    mouth(pen, mood);
    eyes(pen, mood);
    pen.at(9, -42, 1.0, |pen| {
        let droop = match mood {
            Mood::Glad | Mood::Livid => -14,
            Mood::Aghast => 22,
            _ => 0,
        };
        both_sides(pen, |pen| {
            pen.turned(droop, 0, 0, |pen| {
                pen.solid("M0-8Q20-16 38-4Q52 4 62-12Q66 18 34 17Q12 16 0 6Z", WHITE);
            });
        });
        pen.solid(&oval(0, -10, 14, 11), "#f2705a");
    });
}

fn eyes(pen: &mut Pen, mood: Mood) {
    match mood {
        Mood::Glad => pen.line("M-26-72q12-16 24 0M17-72q9-13 19 0", INK, 4.5),
        Mood::Shrewd => {
            pen.detail(&disc(-13, -77, 17), WHITE);
            pen.flat(&disc(-4, -75, 6), INK);
            pen.detail("M15-74H39Q36-64 27-64Q18-64 15-74Z", WHITE);
            pen.flat(&disc(32, -70, 4), INK);
        }
        _ => {
            let (grown, pupils) = match mood {
                Mood::Aghast => (4, [(-13, -77, 3), (27, -75, 3)]),
                Mood::Livid => (0, [(-7, -72, 4), (24, -71, 3)]),
                Mood::Chanting => (0, [(-17, -86, 5), (31, -80, 4)]),
                _ => (0, [(-8, -75, 6), (30, -76, 5)]),
            };
            pen.detail(&disc(27, -74, 12 + grown), WHITE);
            pen.detail(&disc(-13, -76, 16 + grown), WHITE);
            pen.flat(&discs(&pupils), INK);
        }
    }
    let brows = match mood {
        Mood::Calm | Mood::Glad => "M-30-95q14-10 28-4M18-94q12-6 22 2",
        Mood::Shrewd => "M-32-98q14-14 30-5M15-79l25-4",
        Mood::Aghast | Mood::Chanting => "M-33-100q10-12 26-11M20-104q14 0 22 10",
        Mood::Livid => "M-33-99L2-83M15-81L42-94",
    };
    pen.limb(brows, WHITE, 7.0);
}

fn mouth(pen: &mut Pen, mood: Mood) {
    match mood {
        Mood::Calm | Mood::Shrewd => pen.line("M0-17q9 5 18 0", INK, 3.5),
        Mood::Glad => {
            pen.patterned("M-18-36H36Q32-4 9-4Q-14-4-18-36Z", MOUTH, |pen| {
                pen.flat(&oval(9, -6, 13, 9), "#f58fa0");
            });
        }
        Mood::Aghast | Mood::Chanting => {
            pen.patterned(&oval(9, -19, 14, 19), MOUTH, |pen| {
                pen.flat(&oval(9, -3, 11, 9), "#f58fa0");
            });
        }
        Mood::Livid => {
            pen.detail(&slab(-20, -34, 58, 26, 8), WHITE);
            pen.line("M-19-19H37M-6-32v23M9-32v23M24-32v23", INK, 2.0);
        }
    }
}

/// A carrot deep in thought.
pub(super) fn carrot(pen: &mut Pen) {
    for tilt in [-34, 30, -2] {
        pen.turned(tilt, 0, -136, |pen| {
            pen.line("M0-136v-24", INK, 9.0);
            pen.cluster(&discs(&[(-7, -166, 9), (7, -168, 9), (0, -181, 10)]), LEAF);
            pen.line("M0-136v-32", DARK_LEAF, 4.0);
        });
    }
    pen.patterned(
        "M-34-122Q-32-146 0-146Q34-146 34-120Q28-50 4 0H-4Q-26-50-34-122Z",
        ORANGE,
        |pen| {
            pen.line("M-34-88h16M-24-56h14M10-42h12M-14-24h10", "#d0641a", 3.0);
            pen.faint_line("M-22-128q-1 14 1 26", WHITE, 5.0, 0.7);
        },
    );
    pen.line("M-8-118q6 6 12 0M14-118q5 5 11 0M4-98h12", INK, 3.0);
    pen.limb("M-26-80Q-58-66-18-52M24-70Q58-56 22-92", ORANGE, 6.0);
}

pub(super) fn plinth(pen: &mut Pen) {
    const MARBLE: Paint = "#eee8f4";
    pen.patterned("M-30-68H30V-12H-30Z", MARBLE, |pen| {
        pen.line("M-16-66v52M0-66v52M16-66v52", "#b8aecb", 4.0);
    });
    pen.solid(&slab(-44, -82, 88, 16, 5), MARBLE);
    pen.solid(&slab(-46, -14, 92, 16, 4), MARBLE);
}

/// A sacred plunger, a holy whisk, a sock on a stick and a candle.
pub(super) fn relics(pen: &mut Pen) {
    const CARD: Paint = "#cf9a5c";
    pen.turned(-18, -36, -60, |pen| {
        pen.limb("M-36-60v-56", "#e8c890", 6.0);
        pen.solid("M-58-138H-14Q-16-114-36-112Q-56-114-58-138Z", SCARLET);
    });
    pen.turned(20, 40, -60, |pen| {
        pen.limb("M40-60v-36", GOLD, 7.0);
        pen.limb(&(oval(40, -120, 15, 25) + &oval(40, -120, 5, 25)), STEEL, 2.0);
    });
    pen.glow(&disc(0, -134, 34), GOLD, 0.8);
    pen.solid("M-9-60V-120H9V-60Z", CREAM);
    pen.detail("M0-150Q14-130 0-124Q-14-130 0-150Z", GOLD);
    both_sides(pen, |pen| pen.solid("M58-68L82-48L76-38L56-52Z", "#b97f42"));
    pen.patterned(&slab(-60, -70, 120, 72, 3), CARD, |pen| {
        pen.line("M-44-14v-30m-8 9l8-9l8 9", "#7a4a2a", 3.5);
        pen.detail("M-18-34Q12-62 44-34Q12-8-18-34Z", CREAM);
        pen.flat(&disc(13, -34, 9), "#6b55d6");
    });
    pen.flat(&(sparkle(-72, -92, 10) + &sparkle(74, -84, 8)), "#fff6b8");
}
