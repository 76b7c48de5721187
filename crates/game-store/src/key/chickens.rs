use std::collections::BTreeMap;

use chickens_sim::{
    Block, Control, Direction, EggColour, Exits, Interchange, Item, Level, Players, Pos, Supply,
};
use core_sim::Digest;

use super::{Form, LevelKey};

/// Stands for a colour or a direction that is left to chance.
const RANDOM: &str = "random";

impl LevelKey {
    /// The key of a Chickens level.
    pub fn of_chickens(level: &Level) -> Self {
        let draft = level.draft();
        let mut form = Form::default();
        form.put(*b"Chkn");
        form.word(level.goal().name());
        form.list(draft.sides().into_iter(), Form::players);
        let seed = draft.seed.map(core_sim::Seed::get);
        for setting in [level.target().map(u64::from), level.time_limit(), seed] {
            form.list(setting.into_iter(), |form, number| form.put(number.to_le_bytes()));
        }
        form.put(level.object_limit().to_le_bytes());

        // The numbers that warps share are arbitrary, so a pair goes by its first place.
        let mut first_warps = BTreeMap::new();
        for (pos, block) in draft.grid.blocks() {
            if let Block::Warp { pair, .. } = block {
                first_warps.entry(*pair).or_insert(pos);
            }
        }
        form.list(draft.grid.blocks(), |form, (pos, block)| {
            form.pos(pos);
            form.block(block, &first_warps);
        });
        form.key()
    }
}

/// Values are written by their names in the text format, which are promised as this form is.
impl Form {
    #[warn(clippy::wildcard_enum_match_arm)]
    fn block(&mut self, block: &Block, first_warps: &BTreeMap<u32, Pos>) {
        self.exits(block.exits());
        match *block {
            Block::Pipes(ref layers) => {
                self.word("pipes");
                // Which layer is on top is only a matter of looks.
                let mut pipes: Vec<_> = layers.iter().collect();
                pipes.sort_by_key(|pipe| mask(pipe.shape.exits()));
                self.list(pipes.into_iter(), |form, pipe| {
                    form.exits(pipe.shape.exits());
                    form.list(pipe.item.into_iter(), Self::item);
                });
            }
            Block::Interchange(Interchange { stem, joined, control, label: _ }) => {
                self.words(["interchange", stem.name(), joined.name()]);
                self.control(control);
            }
            Block::Lay { shape: _, colour } => {
                self.words(["lay", colour.map_or(RANDOM, EggColour::name)]);
            }
            Block::Delay { shape: _, owner } => {
                self.word("delay");
                self.players(owner.into());
            }
            Block::Incubator { shape: _, colour } => self.words(["incubator", colour.name()]),
            Block::Splitter { exits: _ } => self.word("splitter"),
            Block::Separator { inlet: _, fowl, eggs } => {
                self.words(["separator", fowl.name(), eggs.name()]);
            }
            Block::DeadEnd { exit: _ } => self.word("dead-end"),
            Block::Warp { exit: _, pair } => {
                self.word("warp");
                self.pos(first_warps[&pair]);
            }
            Block::FowlSupply { supply, stock } => {
                self.supply("fowl-supply", supply);
                self.put(stock.to_le_bytes());
            }
            Block::EggSupply(supply) => self.supply("egg-supply", supply),
            Block::Exit { exit: _, takes } => {
                self.word("exit");
                self.players(takes);
            }
            _ => self.put(Digest::of(block).get().to_le_bytes()),
        }
    }

    fn item(&mut self, item: Item) {
        match item {
            Item::OneWay { towards } => self.words(["one-way", towards.name()]),
            Item::Fowl { species, towards } => {
                self.words(["fowl", species.name(), towards.map_or(RANDOM, Direction::name)]);
            }
            Item::Bomb => self.word("bomb"),
            Item::Feed => self.word("feed"),
            Item::Token => self.word("token"),
        }
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::Fixed => self.word("fixed"),
            Control::Player(owners) => {
                self.word("player");
                self.players(owners);
            }
            Control::Object => self.word("object"),
            Control::Nearby(sense) => {
                self.word("nearby");
                self.exits(sense.exits());
            }
        }
    }

    fn supply(&mut self, kind: &str, Supply { exit: _, species, colour, interval }: Supply) {
        self.words([kind, species.name(), colour.map_or(RANDOM, EggColour::name)]);
        self.put(interval.get().to_le_bytes());
    }

    fn players(&mut self, players: Players) {
        self.put([players.iter().map(|player| 1u8 << player.index()).sum()]);
    }

    fn exits(&mut self, exits: Exits) {
        self.put([mask(exits)]);
    }

    fn pos(&mut self, pos: Pos) {
        self.put(pos.x.to_le_bytes());
        self.put(pos.y.to_le_bytes());
    }

    fn words<const N: usize>(&mut self, words: [&str; N]) {
        for word in words {
            self.word(word);
        }
    }

    fn word(&mut self, word: &str) {
        self.put(word.bytes().chain([0]));
    }
}

/// Bit 0 is north, and the rest follow clockwise.
fn mask(exits: Exits) -> u8 {
    (0..8)
        .filter(|&bit| exits.contains(Direction::North.clockwise(bit)))
        .map(|bit| 1u8 << bit)
        .sum()
}
