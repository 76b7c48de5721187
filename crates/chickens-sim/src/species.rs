//! Species, the players who own them, and the colours of their eggs (C3, C9).

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::names::named_enum;

named_enum! {
    /// A kind of fowl. All but the last belong to a [`Player`], in order (C9.1).
    pub enum Species {
        Chicken = "chicken",
        /// The second player's. The ducks of a one-player level are [wild](Self::WildDuck).
        Duck = "duck",
        Goose = "goose",
        Moorhen = "moorhen",
        Swan = "swan",
        Turkey = "turkey",
        Pheasant = "pheasant",
        Quail = "quail",
        /// Nobody's: their eggs are white, and no exit takes them (C3.5).
        WildDuck = "wild-duck",
    }
}

impl Species {
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// The player whose species this is.
    pub const fn player(self) -> Option<Player> {
        Player::new(self as u8)
    }
}

named_enum! {
    /// The colour of an incubator, or of any egg but a wild duck's (C3.1).
    pub enum EggColour {
        Red = "red",
        Green = "green",
        Blue = "blue",
        Yellow = "yellow",
    }
}

/// One of up to eight seats, each with its own species (C9.1).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8")]
pub struct Player(u8);

impl Player {
    /// The most players that a level can have.
    pub const MAX_COUNT: u8 = 8;
    /// The chickens' player, who is the only one in a one-player level.
    pub const FIRST: Self = Self(0);

    /// The player in this seat, counted from 0.
    pub const fn new(index: u8) -> Option<Self> {
        if index < Self::MAX_COUNT { Some(Self(index)) } else { None }
    }

    /// The player's seat, counted from 0.
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The player's species.
    pub const fn species(self) -> Species {
        Species::ALL[self.0 as usize]
    }
}

impl TryFrom<u8> for Player {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::new(index).ok_or("there are at most 8 players")
    }
}

/// A set of players: a team, the owners of an interchange, those whom an exit serves.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Players(u8);

impl Players {
    /// Nobody.
    pub const NONE: Self = Self(0);

    /// The players in the first `count` seats.
    pub fn first(count: u8) -> Self {
        Self(!u8::MAX.unbounded_shl(count.into()))
    }

    /// The set with `player` in it.
    pub const fn with(self, player: Player) -> Self {
        Self(self.0 | 1 << player.0)
    }

    /// The players in either set.
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The players in both sets.
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The players who are not in `other`.
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether `player` is in the set.
    pub const fn contains(self, player: Player) -> bool {
        self.0 & 1 << player.0 != 0
    }

    /// Whether `species` belongs to one of the set.
    pub fn own(self, species: Species) -> bool {
        species.player().is_some_and(|player| self.contains(player))
    }

    /// How many players there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The players, in seat order.
    pub fn iter(self) -> impl Iterator<Item = Player> + Clone {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let player = Player::new(u8::try_from(left.trailing_zeros()).ok()?)?;
            left &= left - 1;
            Some(player)
        })
    }
}

impl From<Player> for Players {
    fn from(player: Player) -> Self {
        Self::NONE.with(player)
    }
}

impl FromIterator<Player> for Players {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        players.into_iter().fold(Self::NONE, Self::with)
    }
}

/// By species, as in `chicken+goose`, or `nobody`.
impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut species = self.iter().map(Player::species);
        f.write_str(species.next().map_or("nobody", Species::name))?;
        species.try_for_each(|species| write!(f, "+{species}"))
    }
}

impl fmt::Debug for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Players({self})")
    }
}
