//! Writing what a legend says of a block.

use core::fmt::{self, Display, Formatter, Write};

use super::{description::Noun, resolve::Resolved};
use crate::{
    Block, Control, Interchange, Item, Pipe, Player, Players, SoundTag, Species, Supply, Trigger,
};

/// A text in quotes.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_char('"')?;
        for character in self.0.chars() {
            if matches!(character, '"' | '\\') {
                f.write_char('\\')?;
            }
            f.write_char(character)?;
        }
        f.write_char('"')
    }
}

/// A block's description, without the details that have their default values.
pub(super) struct Described<'a> {
    pub(super) resolved: &'a Resolved,
    /// Whether it names its exits, or leaves them to the map.
    pub(super) with_exits: bool,
    pub(super) everyone: Players,
}

/// Writes a detail that is there, after a space and its `keyword`, which may be empty.
fn detail(f: &mut Formatter<'_>, keyword: &str, value: Option<impl Display>) -> fmt::Result {
    let space = if keyword.is_empty() { "" } else { " " };
    value.map_or(Ok(()), |value| write!(f, " {keyword}{space}{value}"))
}

fn unless<T: PartialEq>(value: T, default: &T) -> Option<T> {
    (value != *default).then_some(value)
}

impl Display for Described<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let block = &self.resolved.block;
        match block {
            Block::Pipes(layers) => {
                for (layer, pipe) in layers.iter().enumerate().rev() {
                    self.pipe(f, pipe, self.resolved.painted[layer])?;
                    f.write_str(if layer == 0 { "" } else { " over " })?;
                }
                return Ok(());
            }
            Block::Interchange(interchange) => return self.interchange(f, interchange),
            Block::Separator { inlet, fowl, eggs } => {
                write!(f, "{} fowl {fowl} eggs {eggs}", Noun::Separator)?;
                return detail(f, "from", self.with_exits.then_some(inlet));
            }
            Block::Lay { colour, .. } => {
                Noun::Lay.fmt(f)?;
                detail(f, "", *colour)?;
            }
            Block::Delay { owner, .. } => {
                Noun::Delay.fmt(f)?;
                detail(f, "for", unless(*owner, &Player::FIRST).map(Player::species))?;
            }
            Block::Incubator { colour, .. } => write!(f, "{} {colour}", Noun::Incubator)?,
            Block::Splitter { .. } => Noun::Splitter.fmt(f)?,
            Block::DeadEnd { .. } => Noun::DeadEnd.fmt(f)?,
            Block::Warp { pair, .. } => write!(f, "{} {pair}", Noun::Warp)?,
            Block::FowlSupply { supply, stock } => {
                write_supply(f, Noun::Supply, *supply, Species::Chicken)?;
                write!(f, " stock {stock}")?;
            }
            Block::EggSupply(supply) => {
                write_supply(f, Noun::EggSupply, *supply, Species::WildDuck)?;
            }
            Block::Exit { takes, .. } => {
                Noun::Exit.fmt(f)?;
                detail(f, "for", unless(*takes, &self.everyone))?;
            }
        }
        detail(f, "", self.with_exits.then(|| block.exits()))
    }
}

impl Described<'_> {
    fn pipe(&self, f: &mut Formatter<'_>, pipe: &Pipe, is_painted: bool) -> fmt::Result {
        match pipe.item {
            None => Noun::Pipe.fmt(f)?,
            Some(Item::OneWay { towards }) => write!(f, "{} to {towards}", Noun::OneWay)?,
            Some(Item::Fowl { species, towards }) => {
                write!(f, "{} {species}", Noun::Fowl)?;
                detail(f, "to", towards)?;
            }
            Some(Item::Bomb) => Noun::Bomb.fmt(f)?,
            Some(Item::Feed) => Noun::Feed.fmt(f)?,
            Some(Item::Token) => Noun::Token.fmt(f)?,
        }
        detail(f, "", self.with_exits.then_some(pipe.shape))?;
        detail(f, "colour", is_painted.then(|| pipe.colour.number()))?;
        if let Some(SoundTag { sound, trigger }) = pipe.tag {
            write!(f, " sound {sound}")?;
            if let Trigger::Fowl(species) | Trigger::Eggs(species) = trigger {
                f.write_str(" for")?;
                detail(f, "", species)?;
                f.write_str(if let Trigger::Eggs(_) = trigger { " eggs" } else { " fowl" })?;
            }
        }
        detail(f, "probe", pipe.probe.as_deref().map(Quoted))
    }

    fn interchange(&self, f: &mut Formatter<'_>, interchange: &Interchange) -> fmt::Result {
        let Interchange { stem, joined, control, label } = interchange;
        let (noun, owners, sense) = match *control {
            Control::Fixed => (Noun::Fixed, None, None),
            Control::Player(owners) => (Noun::Switch, unless(owners, &Player::FIRST.into()), None),
            Control::Object => (Noun::Toggle, None, None),
            Control::Nearby(sense) => (Noun::Relay, None, Some(sense)),
        };
        write!(f, "{noun} to {joined}")?;
        detail(f, "stem", self.with_exits.then_some(stem))?;
        detail(f, "sense", sense.filter(|_| self.with_exits))?;
        detail(f, "for", owners)?;
        detail(f, "label", label.as_deref().map(Quoted))
    }
}

fn write_supply(f: &mut Formatter<'_>, noun: Noun, supply: Supply, usual: Species) -> fmt::Result {
    noun.fmt(f)?;
    detail(f, "", unless(supply.species, &usual))?;
    detail(f, "", supply.colour)?;
    detail(f, "every", unless(supply.interval, &Supply::DEFAULT_INTERVAL))
}
