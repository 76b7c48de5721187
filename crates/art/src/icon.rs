//! The icons of the construction set.

use crate::{
    Drawing,
    chickens::pen::{CREAM, GOLD, INK, Paint, Pen, STEEL, WHITE, disc, discs, oval, slab, star},
};

const GREEN: Paint = "#74e88c";
const RED: Paint = "#ff6b62";
const SKY: Paint = "#8fd0f5";
const ROSE: Paint = "#f28b9b";

macro_rules! icons {
    ($($name:ident = $picture:literal,)+) => {
        /// A square picture for a button, to be seen on a dark ground at 16 pixels or more.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Icon {
            $(#[doc = $picture] $name,)+
        }

        impl Icon {
            /// Every icon.
            pub const ALL: &'static [Self] = &[$(Self::$name),+];
        }
    };
}

icons! {
    Select = "A dashed box and a pointer.",
    Pipe = "A bend of glass pipe.",
    Paint = "A brush.",
    Erase = "An eraser.",
    Pipette = "A pipette.",
    Question = "A question mark.",
    Scatter = "Seed being scattered.",
    Flyby = "An eye.",
    Undo = "An arrow that curls back.",
    Redo = "An arrow that curls on.",
    Cut = "Scissors.",
    Copy = "Two sheets.",
    Paste = "A clipboard.",
    TurnClockwise = "An arrow that goes round clockwise.",
    TurnAnticlockwise = "An arrow that goes round anticlockwise.",
    MirrorLeftRight = "Triangles either side of an upright line.",
    MirrorTopBottom = "Triangles either side of a level line.",
    Shuffle = "Arrows that cross.",
    GreenTube = "A test tube full of bubbling green liquid.",
    RedTube = "A test tube with a little red liquid.",
    Bug = "A ladybird.",
    Share = "A paper dart.",
    Save = "A disk.",
    Add = "A plus sign.",
    Bin = "A dustbin.",
    Up = "A chevron that points up.",
    Down = "A chevron that points down.",
    Left = "A chevron that points left.",
    Right = "A chevron that points right.",
    Star = "A gold star.",
    Lock = "A padlock.",
    Die = "A die.",
    Tick = "A green tick.",
    Warning = "A warning triangle.",
}

impl Icon {
    /// Its picture.
    pub fn drawing(self) -> Drawing {
        Pen::drawing(64, 64, |pen| self.draw(pen))
    }

    fn draw(self, pen: &mut Pen) {
        let stroke = |pen: &mut Pen, path: &str| pen.line(path, CREAM, 5.5);
        let mirrored =
            |pen: &mut Pen, icon: Self| pen.moved("matrix(-1 0 0 1 64 0)", |it| icon.draw(it));
        let turned = |pen: &mut Pen, icon: Self, by| pen.turned(by, 32, 32, |it| icon.draw(it));
        match self {
            Self::Select => {
                pen.line("M8 18V8H18M28 8H36M46 8H54V18M8 28V36M8 46V54H18", SKY, 4.5);
                pen.detail("M27 23L60 39L46 44L39 60Z", CREAM);
            }
            Self::Pipe => bend_of_pipe(pen),
            Self::Paint => brush(pen),
            Self::Erase => pen.turned(-42, 32, 32, eraser),
            Self::Pipette => pen.turned(45, 32, 32, pipette),
            Self::Question => {
                pen.line("M19 21Q20 8 33 8Q46 9 46 20Q46 27 38 31Q32 34 32 41", GOLD, 9.0);
                pen.flat(&disc(32, 55, 6), GOLD);
            }
            Self::Scatter => seed(pen),
            Self::Flyby => {
                stroke(pen, "M5 32Q32 2 59 32Q32 62 5 32Z");
                pen.flat(&disc(32, 32, 9), SKY);
            }
            Self::Undo => stroke(pen, "M23 10L9 24L23 38M10 24H39Q55 25 55 39T39 54H28"),
            Self::Redo => mirrored(pen, Self::Undo),
            Self::Cut => {
                stroke(pen, "M18 6L41 43M46 6L23 43");
                pen.line(&discs(&[(17, 50, 8), (47, 50, 8)]), GOLD, 5.0);
            }
            Self::Copy => {
                pen.line("M12 42Q7 42 7 37V12Q7 7 12 7H37Q42 7 42 12", SKY, 5.0);
                stroke(pen, &slab(22, 22, 35, 35, 5));
            }
            Self::Paste => {
                stroke(pen, &slab(12, 12, 40, 46, 6));
                pen.detail(&slab(21, 4, 22, 15, 4), GOLD);
                pen.line("M23 33H41M23 44H36", SKY, 4.5);
            }
            Self::TurnClockwise => stroke(pen, "M52 41A22 22 0 1 1 52 22M54 7V24H37"),
            Self::TurnAnticlockwise => mirrored(pen, Self::TurnClockwise),
            Self::MirrorLeftRight => {
                pen.line("M32 5V14M32 23V41M32 50V59", STEEL, 3.5);
                pen.flat("M24 14V50H2Z", CREAM);
                pen.flat("M40 14V50H62Z", SKY);
            }
            Self::MirrorTopBottom => turned(pen, Self::MirrorLeftRight, 90),
            Self::Shuffle => {
                pen.line("M6 47H14C30 47 30 17 46 17H56M48 8L57 17L48 26", SKY, 5.5);
                stroke(pen, "M6 17H14C30 17 30 47 46 47H56M48 38L57 47L48 56");
            }
            Self::GreenTube | Self::RedTube => test_tube(pen, self == Self::GreenTube),
            Self::Bug => ladybird(pen),
            Self::Share => {
                pen.flat("M60 6L3 30L21 38L50 54Z", CREAM);
                pen.flat("M60 6L21 38L25 58L35 46L29 42Z", SKY);
            }
            Self::Save => {
                stroke(pen, "M9 13Q9 9 13 9H45L55 19V51Q55 55 51 55H13Q9 55 9 51Z");
                pen.flat(&slab(19, 10, 21, 14, 2), CREAM);
                pen.flat(&disc(32, 39, 7), GOLD);
            }
            Self::Add => pen.line("M32 11V53M11 32H53", GREEN, 7.0),
            Self::Bin => {
                pen.line("M9 16H55M24 15V7H40V15M15 17L18 57H46L49 17M27 28V46M37 28V46", RED, 5.0);
            }
            Self::Up => pen.line("M13 42L32 22L51 42", CREAM, 7.0),
            Self::Right => turned(pen, Self::Up, 90),
            Self::Down => turned(pen, Self::Up, 180),
            Self::Left => turned(pen, Self::Up, 270),
            Self::Star => pen.detail(&star(32.0, 34.0, 5, 30.0, 14.0), GOLD),
            Self::Lock => {
                pen.line("M20 30V20A12 12 0 0 1 44 20V30", STEEL, 6.0);
                pen.detail(&slab(10, 27, 44, 33, 7), GOLD);
                pen.line("M32 39V48", INK, 6.0);
            }
            Self::Die => pen.turned(12, 32, 32, die),
            Self::Tick => pen.line("M10 34L25 49L54 15", GREEN, 8.0),
            Self::Warning => {
                pen.line("M32 9L57 54H7Z", GOLD, 8.0);
                pen.flat("M32 9L57 54H7Z", GOLD);
                pen.line("M32 23V38M32 49V49.1", INK, 6.5);
            }
        }
    }
}

/// The green one is fuller and bubbles, so that the two differ by more than colour.
fn test_tube(pen: &mut Pen, is_green: bool) {
    pen.turned(24, 32, 32, |pen| {
        let glass = "M21 6V50A11 11 0 0 0 43 50V6";
        let (liquid, level) = if is_green { (GREEN, 18) } else { (RED, 36) };
        pen.wash(glass, WHITE, 0.15);
        pen.within(glass, |pen| pen.flat(&slab(18, level, 28, 50, 0), liquid));
        if is_green {
            pen.wash(&discs(&[(29, 46, 3), (36, 35, 3), (30, 26, 2)]), WHITE, 0.85);
        }
        pen.line(glass, CREAM, 3.5);
        pen.line("M17 5H47", CREAM, 5.0);
    });
}

fn ladybird(pen: &mut Pen) {
    pen.line("M6 24L18 31M4 41H16M8 58L19 50M58 24L46 31M60 41H48M56 58L45 50", CREAM, 3.5);
    pen.line("M22 4L28 13M42 4L36 13", CREAM, 3.5);
    pen.flat(&disc(32, 20, 10), STEEL);
    pen.detail(&oval(32, 41, 19, 20), GOLD);
    pen.line("M32 22V60", INK, 3.0);
    pen.flat(&discs(&[(23, 36, 4), (41, 36, 4), (24, 49, 3), (40, 49, 3)]), INK);
}

fn seed(pen: &mut Pen) {
    pen.faint_line("M8 56L22 26M8 56L36 30M8 56L40 50", CREAM, 3.0, 0.55);
    pen.flat(&discs(&[(27, 14, 6), (53, 47, 6)]), GOLD);
    pen.flat(&discs(&[(46, 21, 7), (9, 22, 4)]), SKY);
    pen.flat(&discs(&[(57, 7, 4), (58, 32, 3)]), ROSE);
}

fn bend_of_pipe(pen: &mut Pen) {
    let bend = "M8 50H18Q32 50 32 32T46 14H56";
    pen.line(bend, SKY, 17.0);
    pen.line(bend, "#35557a", 10.0);
    pen.faint_line("M9 48H17Q27 48 29 36", WHITE, 2.5, 0.8);
}

fn brush(pen: &mut Pen) {
    pen.line("M55 9L32 34", "#e0a83c", 9.0);
    pen.line("M34 32L28 38", STEEL, 11.0);
    pen.detail("M22 35L32 45Q30 61 4 58Q13 53 13 46Q14 37 22 35Z", ROSE);
}

fn eraser(pen: &mut Pen) {
    pen.detail(&slab(4, 19, 56, 27, 7), ROSE);
    pen.detail("M26 19H53Q60 19 60 26V39Q60 46 53 46H26Z", CREAM);
}

fn pipette(pen: &mut Pen) {
    pen.line("M26 24V50L32 62L38 50V24", CREAM, 4.0);
    pen.flat("M28 40V50L32 58L36 50V40Z", SKY);
    pen.line("M32 4V18", GOLD, 15.0);
    pen.line("M20 23H44", GOLD, 6.0);
}

fn die(pen: &mut Pen) {
    pen.detail(&slab(7, 7, 50, 50, 11), CREAM);
    pen.flat(&discs(&[(20, 20, 5), (44, 20, 5), (32, 32, 5), (20, 44, 5), (44, 44, 5)]), INK);
}
