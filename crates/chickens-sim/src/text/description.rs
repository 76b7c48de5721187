//! Reading what a legend says of a block.

use alloc::{vec, vec::Vec};
use core::num::NonZeroU32;

use super::{
    ParseError,
    words::{self, Words},
};
use crate::{
    Direction, EggColour, Exits, Label, PipeColour, Players, Shape, Sound, SoundTag, Species,
    Trigger, names::named_enum,
};

named_enum! {
    /// The word that a description starts with.
    #[derive(Default)]
    pub(super) enum Noun {
        #[default]
        Pipe = "pipe",
        OneWay = "one-way",
        Fowl = "fowl",
        Bomb = "bomb",
        Feed = "feed",
        Token = "token",
        Fixed = "fixed",
        Switch = "switch",
        Toggle = "toggle",
        Relay = "relay",
        Lay = "lay",
        Delay = "delay",
        Incubator = "incubator",
        Splitter = "splitter",
        Separator = "separator",
        DeadEnd = "dead-end",
        Warp = "warp",
        Supply = "supply",
        EggSupply = "egg-supply",
        Exit = "exit",
    }
}

/// What may follow a noun, in any order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Detail {
    Exits,
    To,
    Stem,
    Sense,
    From,
    Fowl,
    Eggs,
    Species,
    For,
    EggColour,
    Stock,
    Every,
    Number,
    Label,
    Colour,
    Sound,
    Probe,
}

impl Detail {
    /// How it is written, for messages. Those that start in lower case start with a keyword.
    const fn usage(self) -> &'static str {
        match self {
            Self::Exits => "EXITS",
            Self::To => "to DIRECTION",
            Self::Stem => "stem DIRECTION",
            Self::Sense => "sense EXITS",
            Self::From => "from DIRECTION",
            Self::Fowl => "fowl DIRECTION",
            Self::Eggs => "eggs DIRECTION",
            Self::Species => "SPECIES",
            Self::For => "for SPECIES",
            Self::EggColour => "COLOUR",
            Self::Stock => "stock NUMBER",
            Self::Every => "every TICKS",
            Self::Number => "NUMBER",
            Self::Label => "label TEXT",
            Self::Colour => "colour NUMBER",
            Self::Sound => "sound NAME",
            Self::Probe => "probe TEXT",
        }
    }
}

impl Noun {
    pub(super) const fn is_pipe(self) -> bool {
        matches!(
            self,
            Self::Pipe | Self::OneWay | Self::Fowl | Self::Bomb | Self::Feed | Self::Token
        )
    }

    /// The details that it must have, and those that it may have.
    const fn details(self) -> (&'static [Detail], &'static [Detail]) {
        use Detail as D;
        match self {
            Self::Pipe | Self::Bomb | Self::Feed | Self::Token => {
                (&[], &[D::Exits, D::Colour, D::Sound, D::Probe])
            }
            Self::OneWay => (&[D::To], &[D::Exits, D::Colour, D::Sound, D::Probe]),
            Self::Fowl => (&[], &[D::Species, D::To, D::Exits, D::Colour, D::Sound, D::Probe]),
            Self::Fixed | Self::Toggle => (&[D::To], &[D::Stem, D::Label]),
            Self::Switch => (&[D::To], &[D::Stem, D::For, D::Label]),
            Self::Relay => (&[D::To], &[D::Stem, D::Sense, D::Label]),
            Self::Lay => (&[], &[D::EggColour, D::Exits]),
            Self::Delay | Self::Exit => (&[], &[D::For, D::Exits]),
            Self::Incubator => (&[D::EggColour], &[D::Exits]),
            Self::Splitter | Self::DeadEnd => (&[], &[D::Exits]),
            Self::Separator => (&[D::Fowl, D::Eggs], &[D::From]),
            Self::Warp => (&[D::Number], &[D::Exits]),
            Self::Supply => (&[D::Stock], &[D::Species, D::EggColour, D::Every, D::Exits]),
            Self::EggSupply => (&[], &[D::Species, D::EggColour, D::Every, D::Exits]),
        }
    }
}

/// A block, or one layer of it, with only what was said of it. The map supplies the rest.
#[derive(Clone, Default)]
pub(super) struct Part {
    pub(super) noun: Noun,
    pub(super) exits: Option<Exits>,
    pub(super) to: Option<Direction>,
    /// An interchange's stem, or a separator's inlet.
    pub(super) stem: Option<Direction>,
    pub(super) sense: Option<Shape>,
    pub(super) fowl: Option<Direction>,
    pub(super) eggs: Option<Direction>,
    pub(super) species: Option<Species>,
    pub(super) players: Option<Players>,
    pub(super) egg_colour: Option<EggColour>,
    /// A supply's stock, or a warp's number.
    pub(super) number: u32,
    pub(super) every: Option<NonZeroU32>,
    /// An interchange's label, or a probe's.
    pub(super) label: Option<Label>,
    pub(super) colour: Option<PipeColour>,
    pub(super) tag: Option<SoundTag>,
}

/// A block's parts from the top down: one, or up to four pipes.
#[derive(Clone)]
pub(super) struct Description(pub(super) Vec<Part>);

impl Description {
    /// What a line or a digit in the map stands for.
    pub(super) fn of_glyph(glyph: char) -> Option<Self> {
        let along = |end| Part { to: Some(end), ..Part::default() };
        let part = match glyph {
            '+' => Part::default(),
            '-' => along(Direction::East),
            '|' => along(Direction::North),
            '/' => along(Direction::NorthEast),
            '\\' => along(Direction::SouthEast),
            _ => {
                let colour = PipeColour::new(u8::try_from(glyph.to_digit(10)?).ok()?)?;
                Part { colour: Some(colour), ..Part::default() }
            }
        };
        Some(Self(vec![part]))
    }

    pub(super) fn of_text(text: &str) -> Option<Self> {
        Self::read(&mut Words::new(1, text, text)).ok()
    }

    /// Reads the rest of a line.
    pub(super) fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let mut parts = vec![Part::read(words)?];
        loop {
            let over = *words;
            if !words.keyword("over") {
                return Ok(Self(parts));
            }
            parts.push(Part::read(words)?);
            if parts.len() > 4 || !parts.iter().all(|part| part.noun.is_pipe()) {
                return Err(over.error("only pipes can share a block, and at most four of them"));
            }
        }
    }
}

impl Part {
    fn read(words: &mut Words<'_>) -> Result<Self, ParseError> {
        let noun = words.one_of(Noun::ALL, Noun::from_name)?;
        let (required, optional) = noun.details();
        let mut unsaid = [required, optional].concat();
        let mut part = Self { noun, ..Self::default() };
        'words: while !words.is_done() && !words.peek().eq_ignore_ascii_case("over") {
            for (index, &detail) in unsaid.iter().enumerate() {
                if part.read_detail(detail, words)? {
                    unsaid.remove(index);
                    continue 'words;
                }
            }
            let usages: Vec<_> = unsaid.iter().map(|detail| detail.usage()).collect();
            return Err(match usages[..] {
                [] => words.expected("the end of the line"),
                _ => words.expected(format_args!("`{}` for this `{noun}`", usages.join("` or `"))),
            });
        }
        match required.iter().find(|detail| unsaid.contains(detail)) {
            Some(missing) => Err(words.error(format_args!("`{noun}` needs `{}`", missing.usage()))),
            None => Ok(part),
        }
    }

    /// Reads `detail` if it comes next, and says whether it did.
    fn read_detail(&mut self, detail: Detail, words: &mut Words<'_>) -> Result<bool, ParseError> {
        fn found<T>(field: &mut Option<T>, value: Option<T>) -> bool {
            *field = value;
            field.is_some()
        }
        if let Some((keyword, _)) = detail.usage().split_once(' ')
            && !(words.keyword(keyword) || detail == Detail::Colour && words.keyword("color"))
        {
            return Ok(false);
        }
        match detail {
            Detail::Exits => return Ok(found(&mut self.exits, words.accept(words::exits))),
            Detail::Species => return Ok(found(&mut self.species, words.accept(words::species))),
            Detail::EggColour => {
                return Ok(found(&mut self.egg_colour, words.accept(EggColour::from_name)));
            }
            Detail::Number => match words.accept(|word| word.parse().ok()) {
                Some(number) => self.number = number,
                None => return Ok(false),
            },
            Detail::To => self.to = Some(words.direction()?),
            Detail::Stem | Detail::From => self.stem = Some(words.direction()?),
            Detail::Fowl => self.fowl = Some(words.direction()?),
            Detail::Eggs => self.eggs = Some(words.direction()?),
            Detail::Sense => {
                let shape = |word: &str| words::exits(word)?.try_into().ok();
                self.sense = Some(words.require("two exits, as in `n-s`", shape)?);
            }
            Detail::For => self.players = Some(words.players()?),
            Detail::Stock => self.number = words.number("a number of fowl")?,
            Detail::Every => self.every = Some(words.number("a number of ticks, at least 1")?),
            Detail::Label | Detail::Probe => self.label = Some(words.label()?),
            Detail::Colour => self.colour = Some(pipe_colour(words)?),
            Detail::Sound => self.tag = Some(sound_tag(words)?),
        }
        Ok(true)
    }
}

pub(super) fn pipe_colour(words: &mut Words<'_>) -> Result<PipeColour, ParseError> {
    words.require("a pipe colour from 0 to 7", |word| PipeColour::new(word.parse().ok()?))
}

/// As in `bell`, `bell for eggs` or `bell for goose fowl`.
fn sound_tag(words: &mut Words<'_>) -> Result<SoundTag, ParseError> {
    let sound = words.one_of(Sound::ALL, Sound::from_name)?;
    if !words.keyword("for") {
        return Ok(SoundTag { sound, trigger: Trigger::Anything });
    }
    let species = words.accept(words::species);
    if words.keyword("eggs") {
        Ok(SoundTag { sound, trigger: Trigger::Eggs(species) })
    } else if words.keyword("fowl") || species.is_some() {
        Ok(SoundTag { sound, trigger: Trigger::Fowl(species) })
    } else {
        Err(words.expected("a species, `fowl` or `eggs`"))
    }
}
