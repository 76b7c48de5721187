//! The pictures of Farmer Pineapple's story: its sets, its cast in movable parts, and its props.

mod animals;
mod effects;
mod farmer;
mod sets;
mod things;

use crate::{
    Drawing,
    chickens::{fowl, pen::Pen},
};
pub use farmer::Mood;
pub use sets::{Set, apparatus};

/// The units of a drawing in one cell of the stage, so that a fowl is two cells tall.
pub const UNITS: u8 = 64;

macro_rules! props {
    ($($(#[$doc:meta])+ $name:ident = $bounds:expr, $draw:expr;)+) => {
        /// A picture of the story. It is drawn about an origin: the ground under what stands, the
        /// joint of a limb, and otherwise the middle. Whatever has a front faces right.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Prop {
            /// The whole stage, from its top left corner.
            Set(Set),
            /// The farmer's head.
            Face(Mood),
            /// A frame, from 0 to 7, of a hen who walks without a head.
            Headless(u8),
            $($(#[$doc])+ $name,)+
        }

        impl Prop {
            /// Every prop.
            pub fn all() -> impl Iterator<Item = Self> {
                (Set::ALL.map(Self::Set).into_iter())
                    .chain(Mood::ALL.map(Self::Face))
                    .chain((0..8).map(Self::Headless))
                    .chain([$(Self::$name),+])
            }

            /// The left and top of its picture from its origin, and its width and height, in
            /// [`UNITS`].
            pub const fn bounds(self) -> [i16; 4] {
                match self {
                    Self::Set(_) => [0, 0, 1024, 576],
                    Self::Face(_) => [-80, -196, 168, 208],
                    Self::Headless(_) => [-64, -124, 128, 128],
                    $(Self::$name => $bounds,)+
                }
            }

            fn draw(self, pen: &mut Pen) {
                match self {
                    Self::Set(set) => set.draw(pen),
                    Self::Face(mood) => farmer::face(pen, mood),
                    Self::Headless(frame) => {
                        pen.at(-64, -124, 1.0, |pen| fowl::headless_hen(pen, frame));
                    }
                    $(Self::$name => $draw(pen),)+
                }
            }
        }
    };
}

props! {
    /// The farmer from the neck down, without his arms.
    Dungarees = [-72, -184, 144, 192], farmer::dungarees;
    /// One of his arms, hanging.
    Arm = [-24, -18, 48, 116], farmer::arm;
    /// His masterpiece.
    Carrot = [-64, -200, 128, 208], farmer::carrot;
    /// What it stands on.
    Plinth = [-52, -88, 104, 96], farmer::plinth;
    /// The box from under his bed.
    Relics = [-88, -168, 176, 176], farmer::relics;

    /// The head that a hen was born with.
    HenHead = [-28, -72, 72, 80], animals::hen_head;
    /// The Clan's paper bag, on its spring.
    FalseHead = [-24, -68, 72, 76], animals::false_head;
    /// Daisy the cow, without her muzzle.
    Daisy = [-152, -248, 336, 256], animals::daisy;
    /// The same, sitting down.
    DaisySeated = [-152, -248, 336, 256], animals::daisy_seated;
    /// Her muzzle, which chews.
    Muzzle = [-52, -36, 136, 76], animals::muzzle;
    /// A pig.
    Pig = [-88, -80, 176, 160], animals::pig;
    /// A duck's wing, raised.
    Wing = [-60, -68, 76, 76], animals::wing;
    /// The hat of the ducks' Admiral.
    Bicorne = [-52, -60, 104, 72], animals::bicorne;

    /// A pencil, with its point to the right and its rubber to the left.
    Pencil = [-136, -20, 272, 40], things::pencil;
    /// An easel with most of a strand of DNA, and room for a picture of its owner.
    Easel = [-176, -376, 352, 392], things::easel;
    /// The top of the strand.
    Gene = [-44, -48, 88, 96], things::gene;
    /// The formula of hydrogen, in a duck's writing.
    Scribble = [-56, -48, 112, 96], things::scribble;
    /// A way into the apparatus, open to the left.
    Funnel = [-100, -80, 120, 160], things::funnel;
    /// A long glass pipe that rises from the origin.
    Downpipe = [-32, -320, 64, 320], things::downpipe;
    /// The secret door of the DNA stores, in its wall.
    Door = [-176, -480, 592, 488], things::door;
    /// The farmer's only map.
    Map = [-56, -48, 112, 96], things::map;
    /// A rosette.
    Rosette = [-24, -24, 48, 68], things::rosette;
    /// A spring with a platform, which is its origin.
    Spring = [-56, -8, 112, 136], things::spring;
    /// An upright piano.
    Piano = [-136, -216, 272, 224], things::piano;
    /// A toaster for three.
    Toaster = [-200, -144, 416, 152], things::toaster;
    /// A slice of toast with the likeness of a hen.
    Toast = [-56, -112, 112, 116], things::toast;
    /// A dish with a garnish.
    Platter = [-128, -40, 256, 48], things::platter;
    /// Its cover.
    Cloche = [-120, -176, 240, 184], things::cloche;
    /// A roast.
    Roast = [-96, -104, 176, 108], things::roast;
    /// Half an eggshell, open at the top, where its origin is.
    Shell = [-76, -20, 152, 108], things::shell;
    /// A flying saucer, and teacup.
    Saucer = [-152, -136, 304, 176], things::saucer;

    /// An egg that has arrived.
    Splat = [-60, -36, 120, 88], effects::splat;
    /// An exclamation mark.
    Alarm = [-20, -72, 40, 80], effects::alarm;
    /// A question mark.
    Puzzle = [-28, -72, 56, 80], effects::puzzle;
    /// A note of music, in white.
    Note = [-24, -36, 56, 64], effects::note;
    /// Rays of white light.
    Rays = [-128, -128, 256, 256], effects::rays;
    /// A cone of white light, from its top.
    Beam = [-64, 0, 128, 128], effects::beam;
    /// A soft patch of shade.
    Shadow = [-64, -12, 128, 24], effects::shadow;
    /// A cloud.
    Cloud = [-160, -112, 320, 120], effects::cloud;
    /// A white square.
    Blank = [-8, -8, 16, 16], effects::blank;
}

impl Prop {
    /// Its picture, which fills its [bounds](Self::bounds).
    pub fn drawing(self) -> Drawing {
        let [left, top, width, height] = self.bounds();
        Pen::drawing(width.unsigned_abs().into(), height.unsigned_abs().into(), |pen| {
            pen.at((-left).into(), (-top).into(), 1.0, |pen| self.draw(pen));
        })
    }
}

/// Draws something and its mirror image about the origin.
fn both_sides(pen: &mut Pen, draw: impl Fn(&mut Pen)) {
    draw(pen);
    pen.moved("scale(-1 1)", draw);
}
