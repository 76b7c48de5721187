//! Random levels and commands, each made from one number.

use std::{collections::BTreeMap, num::NonZeroU32};

use chickens_sim::{
    Backdrop, Block, Command, Control, Corner, Diagonal, Direction, Draft, EggColour, Exits,
    FlybyPoint, Goal, Grid, Input, Interchange, Item, Layers, Level, Pipe, PipeColour, Player,
    Players, Pos, Scrolling, Shape, Size, Sound, SoundTag, Species, Supply, Text, Trigger,
};
use core_sim::{Pcg, Seed};

pub(crate) struct Dice {
    chance: Pcg,
    players: u8,
    /// Whether to favour what leads to fights.
    brawl: bool,
}

/// A game to play.
#[derive(Debug)]
pub(crate) struct Scenario {
    pub(crate) level: Level,
    pub(crate) debug: bool,
    pub(crate) seed: Seed,
    pub(crate) inputs: Vec<Input>,
}

impl Scenario {
    /// A complete level, or one time in eight a debug run of one with holes in it.
    pub(crate) fn new(number: u64, ticks: usize) -> Self {
        let mut dice = Dice::new(number);
        let mut draft = dice.complete_draft();
        let debug = dice.one_in(8);
        if debug {
            for _ in 0..4 {
                draft.grid.remove(dice.pos(draft.grid.size()));
            }
        }
        let inputs = (0..ticks).map(|_| dice.input(&draft)).collect();
        let level = if debug { Level::debug(draft) } else { Level::new(draft) };
        Self { level: level.unwrap(), debug, seed: Seed::new(number), inputs }
    }
}

impl Dice {
    pub(crate) fn new(number: u64) -> Self {
        Self { chance: Pcg::new(Seed::new(number), 0), players: 1, brawl: false }
    }

    fn below<T: TryFrom<u32>>(&mut self, bound: u32) -> T {
        self.chance.below(NonZeroU32::new(bound).unwrap()).try_into().ok().unwrap()
    }

    fn one_in(&mut self, times: u32) -> bool {
        self.below::<u32>(times) == 0
    }

    fn maybe<T>(&mut self, times: u32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(times).then(|| make(self))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        self.chance.choose(choices).unwrap().clone()
    }

    fn shuffled(&mut self, exits: Exits) -> Vec<Direction> {
        let mut exits: Vec<_> = exits.iter().collect();
        exits.sort_by_cached_key(|_| self.chance.draw());
        exits
    }

    fn pos(&mut self, size: Size) -> Pos {
        Pos::new(self.below(size.width().into()), self.below(size.height().into()))
    }

    fn player(&mut self) -> Player {
        Player::new(self.below(self.players.into())).unwrap()
    }

    fn players(&mut self) -> Players {
        let everyone = Players::first(self.players);
        let first = self.player();
        everyone.iter().filter(|_| self.one_in(2)).chain([first]).collect()
    }

    fn species(&mut self) -> Species {
        if self.one_in(4) { Species::WildDuck } else { self.player().species() }
    }

    fn text<const MAX: usize>(&mut self) -> Text<MAX> {
        let pieces =
            ["a", "B", " ", "  ", "\"", "\\", "#", "=", ":", ",", "é", "卵", " over ", "7"];
        (0..self.below(6)).map(|_: u8| self.pick(&pieces)).collect::<String>().parse().unwrap()
    }

    pub(crate) fn complete_draft(&mut self) -> Draft {
        self.players = self.pick(&[1, 1, 1, 2, 2, 2, 3, 4, 8]);
        self.brawl = self.players > 1 && self.one_in(2);
        let mut draft = Draft::default();
        draft.players = self.players;
        if self.players > 2 && self.one_in(2) || self.players == 2 && self.one_in(8) {
            draft.teams.push(self.players());
        }
        let rivals = [Goal::Target, Goal::Race, Goal::MostHome, Goal::LastLeft, Goal::LastLeft];
        draft.goal = if draft.sides().len() > 1 { self.pick(&rivals) } else { Goal::Target };
        draft.target = self.pick(&[1, 2, 5, 30]);
        draft.seconds = Some(self.pick(&[5, 15, 20, 60]));
        draft.seed = self.maybe(4, |dice| dice.chance.fresh_seed());
        draft.object_limit = Some(self.pick(&[3, 8, 20, 60, 60]));
        loop {
            draft.grid = self.grid();
            if draft.faults().is_empty() {
                return draft;
            }
        }
    }

    /// Joins squares at random, and puts on each a block that has those exits.
    fn grid(&mut self) -> Grid {
        let width = 2 + u16::from(self.players) / 2 + self.below::<u16>(7);
        let size = Size::new(width, 1 + self.below::<u16>(6)).unwrap();
        let mut exits = BTreeMap::<Pos, Exits>::new();
        for _ in 0..=size.area() / self.pick(&[1, 2, 3, 5]) {
            let (mut pos, mut exit) = (self.pos(size), self.pick(Direction::ALL));
            for _ in 0..=self.below::<u8>(5) {
                let Some(next) = pos.neighbour(exit).filter(|&next| size.contains(next)) else {
                    break;
                };
                for (pos, exit) in [(pos, exit), (next, exit.opposite())] {
                    exits.insert(pos, exits.get(&pos).copied().unwrap_or_default().with(exit));
                }
                (pos, exit) = (next, exit.clockwise(self.pick(&[0, 0, 0, 0, 1, 2, 3, 6, 7])));
            }
        }
        let mut grid = Grid::new(size);
        let mut warps = Vec::new();
        for (pos, exits) in exits {
            let mut block = self.block(exits);
            if let Block::Warp { pair, exit } = &mut block {
                *pair = u32::try_from(warps.len() / 2).unwrap();
                warps.push((pos, *exit));
            }
            grid.insert(pos, block).unwrap();
        }
        if let [.., (pos, exit)] = warps[..]
            && warps.len() % 2 == 1
        {
            grid.insert(pos, Block::DeadEnd { exit }).unwrap();
        }
        grid
    }

    fn block(&mut self, exits: Exits) -> Block {
        let ends = self.shuffled(exits);
        let straight = ends.iter().copied().find(|end| exits.contains(end.opposite()));
        match (&ends[..], straight, self.below::<u8>(12)) {
            (&[exit], _, 4 | 5 | 8) if self.brawl => self.terminal(exit, 0),
            (&[_, _], _, 2..5) if self.brawl => self.pipes(&ends),
            (&[exit], _, roll) => self.terminal(exit, roll),
            (&[one, other], _, roll @ 0..5) => {
                let shape = Shape::new(one, other).unwrap();
                let colour = self.pick(EggColour::ALL);
                match roll {
                    0 | 1 => Block::Lay { shape, colour: self.one_in(2).then_some(colour) },
                    2 => Block::Delay { shape, owner: self.player() },
                    _ => Block::Incubator { shape, colour },
                }
            }
            ([_, _, _] | [_, _, _, _, _], Some(joined), 1..) => {
                let rest = self.shuffled(exits.difference(Shape::straight(joined).exits()));
                let control = if let [_, one, other] = rest[..] {
                    Control::Nearby(Shape::new(one, other).unwrap())
                } else {
                    let owners = self.players();
                    self.pick(&[Control::Fixed, Control::Object, Control::Player(owners)])
                };
                let label = self.maybe(4, Self::text);
                Block::Interchange(Interchange { stem: rest[0], joined, control, label })
            }
            (&[inlet, fowl, eggs], _, 0..6) => Block::Separator { inlet, fowl, eggs },
            (.., roll) if ends.len().is_multiple_of(2) && roll > 0 => self.pipes(&ends),
            _ => Block::Splitter { exits },
        }
    }

    fn terminal(&mut self, exit: Direction, roll: u8) -> Block {
        let species = self.species();
        let colour = self.maybe(2, |dice| dice.pick(EggColour::ALL));
        let colour = colour.filter(|_| species != Species::WildDuck);
        let interval = self.pick(&[1, 2, 3, 20, 39, 40, 60, 120, 121]).try_into().unwrap();
        let supply = Supply { exit, species, colour, interval };
        match roll {
            0..4 => Block::FowlSupply { supply, stock: self.pick(&[0, 1, 2, 6, 25]) },
            4 | 5 => Block::EggSupply(supply),
            6 | 7 => Block::Exit { exit, takes: self.players() },
            8 => Block::DeadEnd { exit },
            _ => Block::Warp { exit, pair: 0 },
        }
    }

    fn pipes(&mut self, ends: &[Direction]) -> Block {
        let mut pipes = Vec::new();
        for pair in ends.chunks(2) {
            let mut pipe = Pipe::new(Shape::new(pair[0], pair[1]).unwrap());
            pipe.colour = PipeColour::new(self.pick(&[0, 0, 0, 3, 3, 7])).unwrap();
            pipe.probe = self.maybe(8, Self::text);
            pipe.tag = self.maybe(8, |dice| {
                let species = dice.maybe(2, Self::species);
                let triggers = [Trigger::Anything, Trigger::Fowl(species), Trigger::Eggs(species)];
                SoundTag { sound: dice.pick(Sound::ALL), trigger: dice.pick(&triggers) }
            });
            pipes.push(pipe);
        }
        let towards = ends[ends.len() - 1];
        let fowl =
            Item::Fowl { species: self.species(), towards: self.one_in(2).then_some(towards) };
        let items = [
            Item::OneWay { towards },
            fowl,
            fowl,
            Item::Bomb,
            Item::Feed,
            Item::Token,
            Item::Token,
        ];
        let items = if self.brawl { &[fowl, Item::Token, Item::Token][..] } else { &items };
        pipes.last_mut().unwrap().item = self.maybe(2, |dice| dice.pick(items));
        Block::Pipes(Layers::new(pipes).unwrap())
    }

    /// Mostly nothing; otherwise commands of any player, also absent ones, for any square.
    fn input(&mut self, draft: &Draft) -> Input {
        let count = if self.one_in(6) { self.below(4) } else { 0 };
        (0..count)
            .map(|_: u8| {
                let player = if self.one_in(10) {
                    Player::new(self.below(8)).unwrap()
                } else {
                    self.player()
                };
                let pos = self.pos(draft.grid.size());
                let command = match self.below::<u16>(1500) {
                    0 => Command::GiveUp,
                    1 => Command::Skip,
                    2..40 => Command::ReleaseAll,
                    40..400 => Command::Release(pos),
                    _ => Command::Switch(pos),
                };
                (player, command)
            })
            .collect()
    }

    /// Anything that an editor could hold: any settings, and blocks that fit nothing.
    pub(crate) fn any_draft(&mut self) -> Draft {
        let mut draft = self.complete_draft();
        self.players = 8;
        (draft.title, draft.password, draft.hint) = (self.text(), self.text(), self.text());
        if self.one_in(3) {
            draft.players = self.below(12);
            draft.teams.extend([self.players(), Players::NONE]);
            draft.goal = self.pick(Goal::ALL);
            (draft.target, draft.seconds) = (self.below(3), self.maybe(2, |dice| dice.below(200)));
            draft.object_limit = self.maybe(2, |dice| dice.pick(&[0, u32::MAX]));
            draft.scheme[PipeColour::new(self.below(8)).unwrap()] = [0, self.below(256), 255];
            (draft.backdrop, draft.scrolling) =
                (self.pick(Backdrop::ALL), self.pick(Scrolling::ALL));
            draft.flyby.push(FlybyPoint { at: self.pos(Size::SCREEN), caption: self.text() });
            draft.grid.resize(
                Size::new(self.pick(&[1, 3, 12, 1024]), self.pick(&[1, 12, 1024])).unwrap(),
            );
        }
        let size = draft.grid.size();
        for _ in 0..self.pick(&[0, 1, 5, 120]) {
            draft.grid.insert(self.pos(size), self.any_block()).unwrap();
            let corner = Corner { south_east_of: self.pos(size) };
            draft.grid.set_on_top(corner, self.pick(Diagonal::ALL)).ok();
        }
        draft
    }

    fn any_block(&mut self) -> Block {
        let [one, two, three] = [(); 3].map(|()| self.pick(Direction::ALL));
        let exits: Exits = (0..self.below(9)).map(|_: u8| self.pick(Direction::ALL)).collect();
        match self.below::<u8>(12) {
            0 => Block::Splitter { exits },
            1 => Block::Separator { inlet: one, fowl: two, eggs: three },
            2 => Block::Exit { exit: one, takes: Players::NONE },
            3 => {
                let control =
                    [Control::Player(Players::NONE), Control::Nearby(Shape::straight(three))];
                let control = self.pick(&control);
                Block::Interchange(Interchange { stem: one, joined: two, control, label: None })
            }
            4 => {
                let mut pipe = Pipe::new(Shape::straight(one));
                pipe.item = Some(Item::OneWay { towards: two });
                pipe.into()
            }
            5 => Block::EggSupply(Supply {
                colour: Some(EggColour::Red),
                ..Supply::new(one, self.species())
            }),
            _ => self.block(exits.with(one)),
        }
    }
}
