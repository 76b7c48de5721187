//! The rulebook of Chickens played the slow and obvious way, straight from a draft.
//!
//! It shares no logic with the engine: every object takes a step on every tick, every block is
//! visited for its timer, and every pair of fowl is tried for a fight. It wastes nothing beyond
//! that, since the benchmarks compare the engine with it.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use chickens_sim::{
    Activity, Block, BlockState, Command, Control, Direction, Draft, Egg, EggColour, Fowl, Goal,
    Input, Item, Kind, Layer, Loss, Outcome, Player, Players, Pos, Species, Supply, Tally,
};
use core_sim::{Pcg, Seed, Status};

/// What a [`Thing`] is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    /// It travels.
    Moving,
    /// It is a hen in a lay block.
    Laying {
        /// The tick on which she lays.
        until: u64,
    },
    /// It is an egg in a cup.
    Held,
    /// It is an egg in an incubator.
    Hatching {
        /// The tick on which it hatches.
        until: u64,
        /// Higher for an egg that came in later.
        turn: u64,
    },
}

/// A fowl or an egg.
#[derive(Clone, Copy, Debug)]
pub struct Thing {
    /// Its serial number.
    pub id: u64,
    /// What it is.
    pub kind: Kind,
    /// Its block.
    pub at: Pos,
    /// The exit that it came in by.
    pub entry: Direction,
    /// Known from the centre on.
    pub exit: Option<Direction>,
    /// The fortieths of the block that it has crossed.
    pub progress: u8,
    /// What it is doing.
    pub doing: Doing,
    /// The tick on which a block last let it out.
    let_out: Option<u64>,
}

impl Thing {
    /// What it is seen to do, unless it is hidden in an incubator.
    pub const fn activity(&self) -> Option<Activity> {
        match self.doing {
            Doing::Moving => Some(Activity::Moving),
            Doing::Laying { .. } => Some(Activity::Laying),
            Doing::Held => Some(Activity::Held),
            Doing::Hatching { .. } => None,
        }
    }
}

#[derive(PartialEq, Eq)]
enum Point {
    Centre(Pos, Option<Layer>),
    Warps(u32),
    /// Coordinates in fortieths, and which of the four axes the pipe is on.
    Between(i32, i32, u8),
}

/// A game of Chickens. Clones share the draft.
#[derive(Clone, Debug)]
pub struct Plain {
    draft: Rc<Draft>,
    goal: Goal,
    seed: Seed,
    tick: u64,
    /// Where the game stands.
    pub status: Status<Outcome>,
    /// By serial number.
    pub things: Vec<Thing>,
    made: u64,
    incubated: u64,
    streams: BTreeMap<Pos, Pcg>,
    /// Interchanges that have been toggled, and items that have been used up.
    changed: BTreeSet<Pos>,
    /// The last tick on which each sense pipe or probe was set off.
    last_passed: BTreeMap<(Pos, Layer), u64>,
    supplied: BTreeMap<Pos, u32>,
    home: Vec<Species>,
    quitters: Vec<Player>,
    /// Whether the egg supplies have dried up.
    pub is_dry: bool,
}

impl Plain {
    /// The game before its first tick, as a sandbox if it is a `debug` run.
    pub fn new(draft: &Draft, debug: bool, seed: Seed) -> Self {
        let mut plain = Self {
            draft: Rc::new(draft.clone()),
            goal: if debug { Goal::Sandbox } else { draft.goal },
            seed: draft.seed.unwrap_or(seed),
            tick: 0,
            status: Status::Playing,
            things: Vec::new(),
            made: 0,
            incubated: 0,
            streams: BTreeMap::new(),
            changed: BTreeSet::new(),
            last_passed: BTreeMap::new(),
            supplied: BTreeMap::new(),
            home: Vec::new(),
            quitters: Vec::new(),
            is_dry: false,
        };
        for (pos, block) in draft.grid.blocks() {
            if let Block::Pipes(layers) = block
                && let Some(Item::Fowl { species, towards }) = layers.item()
            {
                let shape = layers.last().unwrap().shape;
                let exit = towards.unwrap_or_else(|| plain.draw(pos, &shape.ends()));
                let entry = shape.other_end(exit).unwrap();
                plain.make(Kind::Fowl(Fowl::ordinary(species)), pos, entry, exit);
                plain.changed.insert(pos);
            }
        }
        plain
    }

    /// Plays one tick.
    pub fn step(&mut self, input: &Input) {
        if self.status.is_over() {
            return;
        }
        let left_before = if self.goal == Goal::LastLeft { self.sides_left() } else { Vec::new() };
        let skipped = self.obey(input);
        let arrivals = self.move_everything();
        for (pos, block) in Rc::clone(&self.draft).grid.blocks() {
            self.run_timer(pos, block);
        }
        let (sensed, others): (Vec<_>, Vec<_>) =
            arrivals.into_iter().partition(|thing| self.layer(thing) == Some(Layer::Sense));
        for thing in sensed.into_iter().chain(others) {
            self.arrive(thing);
        }
        while let Some((one, other)) = self.first_touching_pair() {
            let is_super = |thing: Thing| matches!(thing.kind, Kind::Fowl(fowl) if fowl.is_super);
            for (fighter, rival) in [(one, other), (other, one)] {
                if !is_super(fighter) || is_super(rival) {
                    self.remove(fighter.id);
                }
            }
        }
        self.tick += 1;
        self.judge(&left_before, skipped);
    }

    fn obey(&mut self, input: &Input) -> bool {
        let mut commands = input.commands().to_vec();
        commands.sort_by_key(|(player, _)| *player);
        let mut skipped = false;
        for (player, command) in commands {
            if player.index() >= self.draft.players || self.quitters.contains(&player) {
                continue;
            }
            match command {
                Command::Switch(pos) => {
                    if let Some(Block::Interchange(interchange)) = self.draft.grid.get(pos)
                        && matches!(interchange.control, Control::Player(who) if who.contains(player))
                    {
                        self.toggle(pos);
                    }
                }
                Command::Release(pos) => self.release(player, Some(pos)),
                Command::ReleaseAll => self.release(player, None),
                Command::Skip if self.status.outcome().is_some() => skipped = true,
                _ => self.quitters.push(player),
            }
        }
        skipped
    }

    fn release(&mut self, player: Player, only: Option<Pos>) {
        for thing in &mut self.things {
            if thing.doing == Doing::Held
                && only.is_none_or(|pos| pos == thing.at)
                && matches!(self.draft.grid.get(thing.at), Some(Block::Delay { owner, .. }) if *owner == player)
            {
                (thing.doing, thing.let_out) = (Doing::Moving, Some(self.tick));
            }
        }
    }

    /// Returns what has reached a centre or an open end.
    fn move_everything(&mut self) -> Vec<Thing> {
        let mut arrivals = Vec::new();
        for thing in &mut self.things {
            if thing.doing != Doing::Moving || thing.let_out == Some(self.tick) {
                continue;
            }
            thing.progress += if let Kind::Egg(_) = thing.kind { 2 } else { 1 };
            if let (40, Some(exit)) = (thing.progress, thing.exit)
                && let Some((at, _)) = self.draft.grid.meeting(thing.at, exit)
            {
                *thing = Thing { at, entry: exit.opposite(), exit: None, progress: 0, ..*thing };
            }
            if matches!(thing.progress, 20 | 40) {
                arrivals.push(*thing);
            }
        }
        arrivals
    }

    fn run_timer(&mut self, pos: Pos, block: &Block) {
        let now = self.tick;
        let is_beat = |supply: Supply| now.is_multiple_of(supply.interval.get().into());
        match *block {
            Block::FowlSupply { supply, .. }
                if is_beat(supply) && self.stock(pos) > 0 && !self.is_full() =>
            {
                *self.supplied.entry(pos).or_default() += 1;
                let fowl = Fowl { lays: supply.colour, ..Fowl::ordinary(supply.species) };
                self.make(Kind::Fowl(fowl), pos, supply.exit, supply.exit);
            }
            Block::EggSupply(supply) if is_beat(supply) && !self.is_dry => {
                let egg = self.egg(pos, supply.species, supply.colour);
                self.make(egg, pos, supply.exit, supply.exit);
            }
            Block::Lay { colour, .. } => {
                if let Some(hen) =
                    self.hen(pos).filter(|hen| hen.doing == Doing::Laying { until: now })
                {
                    self.put(Thing { doing: Doing::Moving, ..hen });
                    self.lay(hen, colour);
                }
            }
            Block::Incubator { .. } => {
                for egg in self.clutch(pos) {
                    if matches!(egg.doing, Doing::Hatching { until, .. } if until == now) {
                        self.things.retain(|thing| thing.id != egg.id);
                        let fowl = Kind::Fowl(Fowl::ordinary(egg.kind.species()));
                        self.make(fowl, pos, egg.entry, egg.exit.unwrap());
                    }
                }
            }
            _ => {}
        }
    }

    fn arrive(&mut self, mut thing: Thing) {
        if thing.progress == 40 {
            return self.remove(thing.id);
        }
        let Thing { at, entry, .. } = thing;
        let block = self.draft.grid.get(at).unwrap().clone();
        let onward = block.shape_through(entry).and_then(|shape| shape.other_end(entry));
        thing.exit = onward.or(Some(entry));
        let fertile = match thing.kind {
            Kind::Fowl(fowl) if !fowl.is_sterile => Some(fowl),
            _ => None,
        };
        match block {
            Block::Pipes(layers) => {
                let (layer, pipe) = layers.through(entry).unwrap();
                if pipe.probe.is_some() && thing.kind.is_egg() {
                    self.last_passed.insert((at, Layer::Pipe(layer)), self.tick);
                }
                match (pipe.item, &mut thing.kind) {
                    (Some(Item::OneWay { towards }), _) if entry == towards => {
                        thing.exit = Some(entry);
                    }
                    (Some(item @ (Item::Bomb | Item::Feed | Item::Token)), Kind::Fowl(fowl))
                        if self.changed.insert(at) =>
                    {
                        match item {
                            Item::Feed => fowl.is_sterile = true,
                            Item::Token => fowl.is_super = true,
                            _ => return self.remove(thing.id),
                        }
                    }
                    _ => {}
                }
            }
            Block::Interchange(_) if onward.is_some() => {
                self.last_passed.insert((at, Layer::Sense), self.tick);
            }
            Block::Interchange(interchange) => {
                let joined = self.joined(at, self.tick);
                thing.exit = Some(if entry == joined { interchange.stem } else { joined });
                if interchange.control == Control::Object {
                    self.toggle(at);
                }
            }
            Block::Lay { colour, .. } => match fertile {
                Some(hen) if hen.is_super => self.lay(thing, colour),
                Some(_) if self.hen(at).is_none() && !self.is_full() => {
                    thing.doing = Doing::Laying { until: self.tick + 120 };
                }
                _ => {}
            },
            Block::Delay { .. } if thing.kind.is_egg() && self.cupped(at).is_none() => {
                thing.doing = Doing::Held;
            }
            Block::Incubator { colour, .. } => return self.incubate(thing, colour),
            Block::Splitter { exits } => {
                let others: Vec<_> = exits.iter().filter(|&exit| exit != entry).collect();
                thing.exit = Some(self.draw(at, &others));
            }
            Block::Separator { fowl, eggs, .. } => {
                thing.exit = Some(if thing.kind.is_egg() { eggs } else { fowl });
            }
            Block::DeadEnd { .. } => return self.remove(thing.id),
            Block::Warp { pair, .. } => {
                let twin = self.draft.grid.blocks().find_map(|(pos, block)| match *block {
                    Block::Warp { exit, pair: other } if other == pair && pos != at => {
                        Some((pos, exit))
                    }
                    _ => None,
                });
                let Some((at, exit)) = twin else { return self.remove(thing.id) };
                thing = Thing { at, entry: exit, exit: Some(exit), ..thing };
            }
            Block::Exit { takes, .. } if fertile.is_some_and(|fowl| takes.own(fowl.species)) => {
                self.home.push(thing.kind.species());
                return self.remove(thing.id);
            }
            _ => {}
        }
        self.put(thing);
    }

    fn incubate(&mut self, thing: Thing, colour: EggColour) {
        let Kind::Egg(egg) = thing.kind else {
            return self.put(Thing { exit: Some(thing.entry), ..thing });
        };
        let clutch = self.clutch(thing.at);
        if [None, Some(colour)].contains(&egg.colour)
            && clutch.iter().all(|other| other.kind.species() == egg.species)
        {
            self.incubated += 1;
            let doing = Doing::Hatching { until: self.tick + 600, turn: self.incubated };
            self.put(Thing { doing, ..thing });
        } else {
            self.remove(thing.id);
            if let Some(last) = clutch.last() {
                self.remove(last.id);
            }
        }
    }

    fn lay(&mut self, hen: Thing, colour: Option<EggColour>) {
        if let Kind::Fowl(fowl) = hen.kind
            && !self.is_full()
        {
            let egg = self.egg(hen.at, fowl.species, colour.or(fowl.lays));
            self.make(egg, hen.at, hen.exit.unwrap(), hen.entry);
        }
    }

    fn first_touching_pair(&self) -> Option<(Thing, Thing)> {
        let fowl = self.things.iter().filter(|thing| !thing.kind.is_egg());
        let fowl: Vec<_> = fowl
            .map(|&thing| {
                let ahead =
                    (thing.doing == Doing::Moving).then(|| self.point(&thing, thing.progress + 1));
                (thing, Some(self.point(&thing, thing.progress)), ahead)
            })
            .collect();
        for (index, (one, here, ahead)) in fowl.iter().enumerate() {
            for (other, there, behind) in &fowl[index + 1..] {
                if (here == there || (ahead == there && behind == here))
                    && self.are_rivals(one.kind.species(), other.kind.species())
                {
                    return Some((*one, *other));
                }
            }
        }
        None
    }

    fn are_rivals(&self, one: Species, other: Species) -> bool {
        one != other && !self.draft.teams.iter().any(|team| team.own(one) && team.own(other))
    }

    fn point(&self, thing: &Thing, progress: u8) -> Point {
        let arm = match (progress, self.draft.grid.get(thing.at)) {
            (20, Some(Block::Warp { pair, .. })) => return Point::Warps(*pair),
            (20, _) => return Point::Centre(thing.at, self.layer(thing)),
            (..20, _) => thing.entry,
            _ => thing.exit.unwrap(),
        };
        let ((x, y), reach) = (arm.offset(), i32::from(progress.abs_diff(20)));
        let along = |block: u16, step: i16| 40 * i32::from(block) + reach * i32::from(step);
        Point::Between(along(thing.at.x, x), along(thing.at.y, y), arm as u8 % 4)
    }

    fn judge(&mut self, left_before: &[Players], skipped: bool) {
        let is_late = self.goal != Goal::Sandbox
            && self.draft.seconds.is_some_and(|seconds| self.tick >= 60 * u64::from(seconds));
        let everyone = Players::first(self.draft.players);
        let is_deserted = self.has_quit(everyone);
        let lost = |loss| Status::Over(Outcome::Lost(loss));
        if self.status.is_playing() {
            self.status = match self.goal {
                Goal::Target if self.score(everyone) >= self.draft.target.into() => {
                    Status::Decided(Outcome::Won(everyone))
                }
                _ if is_deserted => lost(Loss::GaveUp),
                Goal::Target if !self.in_play(everyone) => lost(Loss::WipedOut),
                Goal::Target if is_late => lost(Loss::OutOfTime),
                Goal::Target | Goal::Sandbox => Status::Playing,
                _ => self.judge_rivals(left_before, is_late),
            };
        }
        if let Some(outcome) = self.status.outcome().filter(|_| is_late || is_deserted || skipped) {
            self.status = Status::Over(outcome);
        }
    }

    fn judge_rivals(&self, left_before: &[Players], is_late: bool) -> Status<Outcome> {
        let outcome = |sides: &[Players]| match sides {
            [only] => Outcome::Won(*only),
            _ => Outcome::Drawn(sides.iter().flat_map(|side| side.iter()).collect()),
        };
        let mut sides = self.draft.sides();
        sides.retain(|&side| !self.has_quit(side));
        let those = |test: &dyn Fn(Players) -> bool| -> Vec<_> {
            sides.iter().copied().filter(|&side| test(side)).collect()
        };
        let there = those(&|side| self.score(side) >= self.draft.target.into());
        if self.goal == Goal::Race && !there.is_empty() {
            return Status::Decided(outcome(&there));
        }
        if self.goal == Goal::LastLeft {
            if self.sides_left().is_empty() {
                let last = those(&|side| left_before.contains(&side));
                return Status::Over(outcome(&last));
            }
            sides = self.sides_left();
        }
        if sides.len() == 1 {
            return Status::Decided(outcome(&sides));
        }
        if is_late || !sides.iter().any(|&side| self.in_play(side)) {
            let most = sides.iter().map(|&side| self.score(side)).max().unwrap();
            sides.retain(|&side| self.score(side) == most);
            return Status::Over(outcome(&sides));
        }
        Status::Playing
    }

    fn sides_left(&self) -> Vec<Players> {
        let mut sides = self.draft.sides();
        sides.retain(|&side| !self.has_quit(side) && (self.in_play(side) || self.score(side) > 0));
        sides
    }

    fn has_quit(&self, side: Players) -> bool {
        side.iter().all(|player| self.quitters.contains(&player))
    }

    /// The fowl that `side` has home.
    pub fn score(&self, side: Players) -> u64 {
        self.home.iter().filter(|&&species| side.own(species)).count() as u64
    }

    fn in_play(&self, side: Players) -> bool {
        self.things.iter().any(|thing| side.own(thing.kind.species()))
            || self.draft.grid.blocks().any(|(pos, block)| match block {
                Block::FowlSupply { supply, .. } => side.own(supply.species) && self.stock(pos) > 0,
                Block::EggSupply(supply) => side.own(supply.species),
                _ => false,
            })
    }

    /// What the view should say of a block, between ticks. It says nothing of cups.
    pub fn block_state(&self, pos: Pos, block: &Block) -> Option<BlockState> {
        let last_tick = self.tick.saturating_sub(1);
        let ticks_left = |thing: &Thing| match thing.doing {
            Doing::Laying { until } | Doing::Hatching { until, .. } => until - last_tick,
            _ => unreachable!(),
        };
        Some(match block {
            Block::Pipes(layers) => BlockState::Pipes {
                item: layers.item().filter(|_| !self.changed.contains(&pos)),
                lit: [0, 1, 2, 3].map(|layer| self.is_held(pos, Layer::Pipe(layer), last_tick)),
            },
            Block::Interchange(_) => {
                BlockState::Interchange { joined: self.joined(pos, last_tick) }
            }
            Block::Lay { .. } => {
                BlockState::Lay { ticks_left: self.hen(pos).as_ref().map(ticks_left) }
            }
            Block::Delay { .. } => return None,
            Block::Incubator { colour, .. } => {
                let clutch = self.clutch(pos);
                BlockState::Incubator {
                    colour: *colour,
                    eggs: clutch.len(),
                    species: clutch.last().map(|egg| egg.kind.species()),
                    ticks_left: clutch.iter().map(ticks_left).min(),
                }
            }
            Block::FowlSupply { .. } => BlockState::FowlSupply { stock: self.stock(pos) },
            Block::EggSupply(_) => BlockState::EggSupply { is_dry: self.is_dry },
            Block::Exit { takes, .. } => BlockState::Exit(self.tally(*takes)),
            _ => BlockState::Unchanging,
        })
    }

    fn tally(&self, takes: Players) -> Tally {
        let mut sides = self.draft.sides();
        sides.retain(|side| side.iter().any(|player| takes.contains(player)));
        let scores = sides.iter().map(|&side| self.score(side));
        let home =
            if self.goal.is_rival() { scores.max().unwrap() } else { self.home.len() as u64 };
        let target = if self.goal.has_target() { self.draft.target.into() } else { 0 };
        home.checked_sub(target).map_or_else(|| Tally::Needed(target - home), Tally::Surplus)
    }

    /// The pipe that `thing` is in, unless it has reached an open end.
    pub fn layer(&self, thing: &Thing) -> Option<Layer> {
        let layer = self.draft.grid.get(thing.at)?.layer_through(thing.entry);
        layer.filter(|_| thing.progress < 40)
    }

    /// Whether the object limit has been reached.
    pub fn is_full(&self) -> bool {
        self.things.len() >= self.limit()
    }

    /// The egg in the cup at `pos`.
    pub fn cupped(&self, pos: Pos) -> Option<Thing> {
        self.things.iter().copied().find(|thing| thing.at == pos && thing.doing == Doing::Held)
    }

    /// The fowl left in the supply at `pos`.
    pub fn stock(&self, pos: Pos) -> u32 {
        match self.draft.grid.get(pos) {
            Some(Block::FowlSupply { stock, .. }) => stock - self.supplied.get(&pos).unwrap_or(&0),
            _ => 0,
        }
    }

    fn hen(&self, pos: Pos) -> Option<Thing> {
        let is_laying = |thing: &Thing| matches!(thing.doing, Doing::Laying { .. });
        self.things.iter().copied().find(|thing| thing.at == pos && is_laying(thing))
    }

    /// An incubator's eggs, in the order that they came.
    fn clutch(&self, pos: Pos) -> Vec<Thing> {
        let eggs = self.things.iter().filter_map(|thing| match thing.doing {
            Doing::Hatching { turn, .. } if thing.at == pos => Some((turn, *thing)),
            _ => None,
        });
        eggs.collect::<BTreeMap<_, _>>().into_values().collect()
    }

    fn joined(&self, pos: Pos, tick: u64) -> Direction {
        let Some(Block::Interchange(interchange)) = self.draft.grid.get(pos) else {
            unreachable!()
        };
        if self.changed.contains(&pos) || self.is_held(pos, Layer::Sense, tick) {
            interchange.joined.opposite()
        } else {
            interchange.joined
        }
    }

    fn is_held(&self, pos: Pos, layer: Layer, tick: u64) -> bool {
        self.last_passed.get(&(pos, layer)).is_some_and(|passed| tick - passed < 120)
    }

    fn toggle(&mut self, pos: Pos) {
        if !self.changed.remove(&pos) {
            self.changed.insert(pos);
        }
    }

    fn egg(&mut self, pos: Pos, species: Species, colour: Option<EggColour>) -> Kind {
        let is_white = species == Species::WildDuck;
        let colour = (!is_white).then(|| colour.unwrap_or_else(|| self.draw(pos, EggColour::ALL)));
        Kind::Egg(Egg { species, colour })
    }

    fn draw<T: Copy>(&mut self, pos: Pos, choices: &[T]) -> T {
        let stream = 65536 * u64::from(pos.y) + u64::from(pos.x);
        let chance = self.streams.entry(pos).or_insert_with(|| Pcg::new(self.seed, stream));
        *chance.choose(choices).unwrap()
    }

    fn make(&mut self, kind: Kind, at: Pos, entry: Direction, exit: Direction) {
        let (id, exit, let_out) = (self.made, Some(exit), Some(self.tick));
        self.things.push(Thing {
            id,
            kind,
            at,
            entry,
            exit,
            progress: 20,
            doing: Doing::Moving,
            let_out,
        });
        self.made += 1;
        self.check_crowding();
    }

    fn put(&mut self, changed: Thing) {
        let index = self.things.binary_search_by_key(&changed.id, |thing| thing.id).unwrap();
        self.things[index] = changed;
    }

    fn remove(&mut self, id: u64) {
        self.things.retain(|thing| thing.id != id);
        self.check_crowding();
    }

    fn limit(&self) -> usize {
        self.draft.object_limit.unwrap_or(4 * self.draft.grid.size().area()) as usize
    }

    fn check_crowding(&mut self) {
        if 4 * self.things.len() >= 3 * self.limit() {
            self.is_dry = true;
        } else if 2 * self.things.len() < self.limit() {
            self.is_dry = false;
        }
    }
}
