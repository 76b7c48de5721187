//! The palette: every kind of block, by family.

use chickens_sim::{
    Block, Control,
    Direction::{East, North, NorthWest, South, West},
    EggColour, Interchange, Item, Pipe, Player, Shape, Species, Supply,
};

/// What a block is, whichever way it faces and whatever its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A fowl supply.
    Coop,
    /// Where fowl get home.
    Exit,
    /// A dead end.
    DeadEnd,
    /// A space-warp.
    Warp,
    /// Pipes with nothing in them.
    Pipe,
    /// A player-controlled interchange.
    Switch,
    /// A fixed interchange.
    Fixed,
    /// An object-controlled interchange.
    Toggle,
    /// A nearby-object-controlled interchange.
    Relay,
    /// A splitter.
    Splitter,
    /// A lay block.
    Nest,
    /// An incubator.
    Incubator,
    /// A delay block.
    Cup,
    /// An egg supply.
    Basket,
    /// A separator.
    Separator,
    /// A one-way pipe.
    OneWay,
    /// A pipe with a starting fowl.
    Fowl,
    /// A pipe with a bomb.
    Bomb,
    /// A pipe with radioactive feed.
    Feed,
    /// A pipe with a superfowl token.
    Token,
}

/// A row of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Family {
    /// Its heading.
    pub name: &'static str,
    /// Its members.
    pub kinds: [Kind; 5],
}

impl Family {
    /// The whole palette, which has each kind once.
    pub const ALL: [Self; 4] = [
        Self {
            name: "Starts and ends",
            kinds: [Kind::Coop, Kind::Exit, Kind::DeadEnd, Kind::Warp, Kind::Pipe],
        },
        Self {
            name: "Junctions",
            kinds: [Kind::Switch, Kind::Fixed, Kind::Toggle, Kind::Relay, Kind::Splitter],
        },
        Self {
            name: "Eggs",
            kinds: [Kind::Nest, Kind::Incubator, Kind::Cup, Kind::Basket, Kind::Separator],
        },
        Self {
            name: "In a pipe",
            kinds: [Kind::OneWay, Kind::Fowl, Kind::Bomb, Kind::Feed, Kind::Token],
        },
    ];
}

impl Kind {
    /// How many kinds there are.
    pub(crate) const COUNT: usize = Self::Token as usize + 1;

    /// Every kind, in the palette's order.
    pub fn all() -> impl Iterator<Item = Self> {
        Family::ALL.into_iter().flat_map(|family| family.kinds)
    }

    /// The kind of `block`. Stacked pipes go by their top layer.
    #[warn(clippy::wildcard_enum_match_arm)]
    pub fn of(block: &Block) -> Self {
        match block {
            Block::Pipes(layers) => match layers.item() {
                None => Self::Pipe,
                Some(Item::OneWay { .. }) => Self::OneWay,
                Some(Item::Fowl { .. }) => Self::Fowl,
                Some(Item::Bomb) => Self::Bomb,
                Some(Item::Feed) => Self::Feed,
                Some(Item::Token) => Self::Token,
            },
            Block::Interchange(interchange) => match interchange.control {
                Control::Fixed => Self::Fixed,
                Control::Player(_) => Self::Switch,
                Control::Object => Self::Toggle,
                Control::Nearby(_) => Self::Relay,
            },
            Block::Lay { .. } => Self::Nest,
            Block::Delay { .. } => Self::Cup,
            Block::Incubator { .. } => Self::Incubator,
            Block::Splitter { .. } => Self::Splitter,
            Block::Separator { .. } => Self::Separator,
            Block::DeadEnd { .. } => Self::DeadEnd,
            Block::Warp { .. } => Self::Warp,
            Block::FowlSupply { .. } => Self::Coop,
            Block::EggSupply(_) => Self::Basket,
            Block::Exit { .. } => Self::Exit,
            _ => Self::Pipe,
        }
    }

    /// A block of this kind for the first player, as the palette offers it.
    pub fn sample(self) -> Block {
        let (shape, first) = (Shape::straight(East), Player::FIRST);
        let holding = |item| {
            let mut pipe = Pipe::new(shape);
            pipe.item = item;
            Block::from(pipe)
        };
        let junction = |control| {
            Block::Interchange(Interchange { stem: South, joined: West, control, label: None })
        };
        match self {
            Self::Coop => {
                Block::FowlSupply { supply: Supply::new(East, Species::Chicken), stock: 5 }
            }
            Self::Exit => Block::Exit { exit: West, takes: first.into() },
            Self::DeadEnd => Block::DeadEnd { exit: West },
            Self::Warp => Block::Warp { exit: West, pair: 1 },
            Self::Pipe => holding(None),
            Self::Switch => junction(Control::Player(first.into())),
            Self::Fixed => junction(Control::Fixed),
            Self::Toggle => junction(Control::Object),
            Self::Relay => junction(Control::Nearby(Shape::straight(NorthWest))),
            Self::Splitter => Block::Splitter { exits: [North, East, West].into_iter().collect() },
            Self::Nest => Block::Lay { shape, colour: None },
            Self::Incubator => Block::Incubator { shape, colour: EggColour::Red },
            Self::Cup => Block::Delay { shape, owner: first },
            Self::Basket => Block::EggSupply(Supply::new(East, Species::WildDuck)),
            Self::Separator => Block::Separator { inlet: West, fowl: East, eggs: South },
            Self::OneWay => holding(Some(Item::OneWay { towards: East })),
            Self::Fowl => holding(Some(Item::Fowl { species: Species::WildDuck, towards: None })),
            Self::Bomb => holding(Some(Item::Bomb)),
            Self::Feed => holding(Some(Item::Feed)),
            Self::Token => holding(Some(Item::Token)),
        }
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// What it does, in a sentence or two.
    pub const fn purpose(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Coop => ("Coop", "Lets out a stock of fowl. A level starts here."),
            Self::Exit => ("Exit", "Where fowl get home. It turns back eggs and sterile fowl."),
            Self::DeadEnd => ("Dead end", "Destroys whatever comes in."),
            Self::Warp => ("Space-warp", "What goes in comes out of the warp with its number."),
            Self::Pipe => ("Pipe", "Carries fowl and eggs either way. Up to four share a block."),
            Self::Switch => ("Player's interchange", "The player switches it with a click."),
            Self::Fixed => ("Fixed interchange", "Merges two pipes into one, and never changes."),
            Self::Toggle => ("Toggling interchange", "Whatever passes through switches it."),
            Self::Relay => ("Relay", "Whatever passes underneath switches it for 2 s."),
            Self::Splitter => {
                ("Splitter", "Sends each fowl or egg out by another pipe, at random.")
            }
            Self::Nest => ("Nest", "Fowl lay an egg here, which rolls back the way they came."),
            Self::Incubator => ("Incubator", "Hatches eggs of its colour, and white ones."),
            Self::Cup => ("Egg cup", "Holds one egg until the player releases it."),
            Self::Basket => ("Egg basket", "Lets out eggs without end."),
            Self::Separator => ("Separator", "Sends fowl one way and eggs another."),
            Self::OneWay => ("One-way pipe", "Turns back whatever goes against the arrow."),
            Self::Fowl => {
                ("Starting fowl", "A duck or a chicken that is in the pipe at the start.")
            }
            Self::Bomb => ("Bomb", "Kills the first fowl to touch it."),
            Self::Feed => ("Radioactive feed", "Makes the first fowl to eat it sterile."),
            Self::Token => ("Superfowl token", "The first fowl to take it beats ordinary fowl."),
        }
    }
}
