//! The list of sprites.

use chickens_sim::{Control, EggColour, Player, Species};

use super::{
    WarpColour, blocks, effects, eggs,
    fowl::{self, Pose},
    items, livery,
    pen::Pen,
    plates,
};
use crate::{Drawing, Style};

/// A square picture on a clear ground, which it nearly fills.
///
/// Fowl face right. Blocks are upright whatever their exits, and go over their pipes. A colour of
/// `None` is white on an egg, and random on a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sprite {
    /// A fowl on the move. The frames are two steps.
    Walking(Species),
    /// A fowl straining on a nest.
    Laying(Species),
    /// A fowl that has lost a fight, and all its feathers.
    Plucked(Species),
    /// A superfowl's cape, to go over the fowl at the same size.
    Cape,
    /// The glow of a sterile fowl, to go over it at the same size.
    SterileGlow,
    /// An egg. Each species has a shape, and each colour a pattern.
    Egg(Species, Option<EggColour>),
    /// A one-way arrow that points right.
    OneWay,
    /// A bomb with a burning fuse.
    Bomb,
    /// Radioactive feed.
    Feed,
    /// A superfowl token.
    Token,
    /// A lay block, to go behind a hen in [`Panel::NEST_SEAT`](super::Panel::NEST_SEAT).
    Nest(Option<EggColour>),
    /// This player's delay block, to go behind an egg in
    /// [`Panel::CUP_SEAT`](super::Panel::CUP_SEAT).
    Cup(Player),
    /// An incubator, with [`Panel::INCUBATOR_EGG`](super::Panel::INCUBATOR_EGG) and
    /// [`Panel::INCUBATOR_COUNT`](super::Panel::INCUBATOR_COUNT) left blank.
    Incubator(EggColour),
    /// A splitter: a spinning wheel of chance.
    Splitter,
    /// A separator: a sieve.
    Separator,
    /// The badge for a separator's fowl exit.
    FowlMark,
    /// The badge for a separator's egg exit.
    EggMark,
    /// A dead end: a skull whose eyes smoulder.
    DeadEnd,
    /// A space-warp.
    Warp(WarpColour),
    /// A coop, with [`Panel::SUPPLY_SIGN`](super::Panel::SUPPLY_SIGN) left blank for its stock.
    FowlSupply(Species),
    /// A basket of eggs.
    EggSupply(Species, Option<EggColour>),
    /// The way home, with [`Panel::EXIT_SIGN`](super::Panel::EXIT_SIGN) left blank.
    Exit,
    /// The plate under a fixed interchange: dull iron.
    FixedPlate,
    /// The plate under this player's interchange: a button in their colour, that pulses.
    PlayerPlate(Player),
    /// The plate under an interchange that is shared, in the colours of its first two owners.
    SharedPlate(Player, Player),
    /// The plate under an object-controlled interchange: a blue cog.
    ObjectPlate,
    /// The plate under a nearby-object-controlled interchange: a red, eight-sided coil.
    NearbyPlate,
    /// The badge of a block's owner: the shape of their egg, in [their colour](super::livery_rgb).
    Owner(Player),
    /// A hoop in a player's colour, to go round their fowl or egg.
    Halo(Player),
    /// A player's pointer: an arrow with their badge, which points at [`Self::POINTER_TIP`].
    Pointer(Player),
    /// A white feather, which can be tinted.
    Feather,
    /// A white piece of shell, which can be tinted.
    Shard,
    /// A puff of smoke.
    Smoke,
    /// A gold star.
    Star,
}

impl Sprite {
    /// The tip of a [pointer](Self::Pointer), in parts of its side from its top left corner.
    pub const POINTER_TIP: [f32; 2] = [0.06, 0.06];

    /// Every sprite.
    pub fn all() -> impl Iterator<Item = Self> {
        let species = || Species::ALL.iter().copied();
        let players = move || species().filter_map(Species::player);
        let colours = || EggColour::ALL.iter().copied();
        let any_colour = move || colours().map(Some).chain([None]);
        let eggs = move || species().flat_map(move |kind| any_colour().map(move |c| (kind, c)));
        let before = move |other| players().take_while(move |&one| one < other);
        let shared = move |other| before(other).map(move |one| Self::SharedPlate(one, other));
        (species().map(Self::Walking))
            .chain(species().map(Self::Laying))
            .chain(species().map(Self::Plucked))
            .chain([Self::Cape, Self::SterileGlow])
            .chain([Self::OneWay, Self::Bomb, Self::Feed, Self::Token])
            .chain(any_colour().map(Self::Nest))
            .chain(players().map(Self::Cup))
            .chain(colours().map(Self::Incubator))
            .chain([Self::Splitter, Self::Separator, Self::FowlMark, Self::EggMark])
            .chain([Self::DeadEnd, Self::Exit])
            .chain(WarpColour::all().map(Self::Warp))
            .chain(species().map(Self::FowlSupply))
            .chain([Self::FixedPlate, Self::ObjectPlate, Self::NearbyPlate])
            .chain(players().map(Self::PlayerPlate))
            .chain(players().flat_map(shared))
            .chain(players().flat_map(|it| [Self::Owner(it), Self::Halo(it), Self::Pointer(it)]))
            .chain([Self::Feather, Self::Shard, Self::Smoke, Self::Star])
            .chain(eggs().map(|(species, colour)| Self::Egg(species, colour)))
            .chain(eggs().map(|(species, colour)| Self::EggSupply(species, colour)))
    }

    /// The plate under an interchange.
    pub fn plate(control: Control) -> Self {
        match control {
            Control::Fixed => Self::FixedPlate,
            Control::Player(owners) => {
                let mut owners = owners.iter();
                match (owners.next(), owners.next()) {
                    (Some(one), Some(other)) => Self::SharedPlate(one, other),
                    (owner, _) => owner.map_or(Self::FixedPlate, Self::PlayerPlate),
                }
            }
            Control::Object => Self::ObjectPlate,
            Control::Nearby(_) => Self::NearbyPlate,
        }
    }

    /// How many frames its loop has: 1 if it is still. About ten a second looks right.
    pub const fn frames(self) -> u8 {
        match self {
            Self::Walking(_)
            | Self::Warp(_)
            | Self::Splitter
            | Self::PlayerPlate(_)
            | Self::SharedPlate(..) => 8,
            Self::Laying(_)
            | Self::Cape
            | Self::SterileGlow
            | Self::Bomb
            | Self::Feed
            | Self::Token
            | Self::DeadEnd => 4,
            _ => 1,
        }
    }

    /// One frame, counted round and round the loop.
    pub fn drawing(self, frame: u8) -> Drawing {
        self.drawing_in(Style::Colours, frame)
    }

    /// One frame in `style`.
    pub fn drawing_in(self, style: Style, frame: u8) -> Drawing {
        Pen::drawing(128, 128, |pen| {
            pen.style = style;
            self.draw(pen, frame);
        })
    }

    /// Draws a frame in the 128 units to the right of the origin and below it.
    pub(crate) fn draw(self, pen: &mut Pen, frame: u8) {
        let frame = frame % self.frames();
        match self {
            Self::Walking(species) => fowl::fowl(pen, species, Pose::walking(frame)),
            Self::Laying(species) => fowl::fowl(pen, species, Pose::laying(frame)),
            Self::Plucked(species) => fowl::plucked(pen, species),
            Self::Cape => effects::cape(pen, frame),
            Self::SterileGlow => effects::sterile_glow(pen, frame),
            Self::Egg(species, colour) => eggs::egg(pen, species, colour),
            Self::OneWay => items::one_way(pen),
            Self::Bomb => items::bomb(pen, frame),
            Self::Feed => items::feed(pen, frame),
            Self::Token => items::token(pen, frame),
            Self::Nest(colour) => blocks::nest(pen, colour),
            Self::Cup(owner) => blocks::cup(pen, owner),
            Self::Incubator(colour) => blocks::incubator(pen, colour),
            Self::Splitter => blocks::splitter(pen, frame),
            Self::Separator => blocks::separator(pen),
            Self::FowlMark => blocks::fowl_mark(pen),
            Self::EggMark => blocks::egg_mark(pen),
            Self::DeadEnd => blocks::dead_end(pen, frame),
            Self::Warp(colour) => blocks::warp(pen, colour, frame),
            Self::FowlSupply(species) => blocks::fowl_supply(pen, species),
            Self::EggSupply(species, colour) => blocks::egg_supply(pen, species, colour),
            Self::Exit => blocks::exit(pen),
            Self::FixedPlate => plates::fixed(pen),
            Self::PlayerPlate(owner) => plates::player(pen, owner, None, frame),
            Self::SharedPlate(one, other) => plates::player(pen, one, Some(other), frame),
            Self::ObjectPlate => plates::object(pen),
            Self::NearbyPlate => plates::nearby(pen),
            Self::Owner(owner) => livery::badge(pen, owner),
            Self::Halo(owner) => livery::halo(pen, owner),
            Self::Pointer(owner) => livery::pointer(pen, owner),
            Self::Feather => effects::feather(pen),
            Self::Shard => effects::shard(pen),
            Self::Smoke => effects::smoke(pen),
            Self::Star => effects::gold_star(pen),
        }
    }
}
