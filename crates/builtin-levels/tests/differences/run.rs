//! Plays a level's demonstration, and remembers what happened.

use std::sync::LazyLock;

use builtin_levels::tiles::packs;
use core_sim::Seed;
use tile_core::{
    ActorKind, Area, Cell, Cue, Cues, Input, Level, Outcome, Ruleset, Start, Tile, route::Route,
};
use tile_play::{Attempt, Duet, Figure, InvalidLevel};

pub(crate) static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| packs().remove(1).levels);

/// Cells to the right of a level's top left corner, and below it.
pub(crate) type Place = (u8, u8);

/// A level, the keys to press in it, and how it starts.
#[derive(Clone)]
pub(crate) struct Demonstration {
    pub(crate) level: Level,
    keys: &'static str,
    start: Start,
}

impl Demonstration {
    pub(crate) fn of(title: &str) -> Self {
        let level = LEVELS.iter().find(|level| level.title == title).expect(title).clone();
        let label = format!("{title}: ");
        let mut lines = include_str!("demonstrations.txt").lines();
        let keys = lines.find_map(|line| line.strip_prefix(&label)).expect(title);
        Self { level, keys, start: Start::default() }
    }

    pub(crate) fn with_keys(self, keys: &'static str) -> Self {
        Self { keys, ..self }
    }

    pub(crate) fn pedantic(self) -> Self {
        Self { start: self.start.with_pedantic(true), ..self }
    }

    /// The level's top left and bottom right cells, without the scenery that fills the map.
    pub(crate) fn corners(&self) -> [Cell; 2] {
        let map = &self.level.upper;
        let cells = Cell::all().filter(|&cell| map[cell] != map[Cell::FIRST]);
        [u8::min, u8::max].map(|pick: fn(u8, u8) -> u8| {
            let outer = |a: Cell, b: Cell| Cell::new(pick(a.x(), b.x()), pick(a.y(), b.y()));
            cells.clone().reduce(|a, b| outer(a, b).unwrap()).unwrap()
        })
    }

    pub(crate) fn play(&self, ruleset: Ruleset) -> Result<Run, InvalidLevel> {
        let keys = Route::parse(self.keys, Ruleset::Lynx).unwrap().solution(self.start).unwrap();
        let mut attempt = Attempt::new(&self.level, ruleset, self.start)?;
        let mut ticks = Vec::new();
        while attempt.tick() < keys.time && !attempt.status().is_over() {
            let key = keys.moves.iter().find(|key| key.tick == attempt.tick());
            let mut cues = Cues::NONE;
            attempt.step(key.map_or(Input::Keep, |key| Input::Give(key.command)), &mut cues);
            ticks.push((attempt.figures(Area::MAP), cues));
        }
        Ok(Run { attempt, corner: self.corners()[0], ticks })
    }

    /// Both at once, as the split screen plays them.
    pub(crate) fn duet(&self) -> Result<Duet, InvalidLevel> {
        let keys = Route::parse(self.keys, Ruleset::Lynx).unwrap().solution(self.start).unwrap();
        let mut duet = Duet::of_solutions(&self.level, [&keys; 2])?;
        duet.step(keys.time.get().cast_signed() + 60);
        Ok(duet)
    }

    /// The runs under the MS rules and the Lynx rules.
    pub(crate) fn both(&self) -> [Run; 2] {
        Ruleset::ALL.map(|ruleset| self.play(ruleset).unwrap())
    }

    /// The different things that are seen with sixteen seeds, under MS and under Lynx.
    pub(crate) fn by_chance<T: Ord>(&self, see: impl Fn(&Run) -> T) -> [Vec<T>; 2] {
        Ruleset::ALL.map(|ruleset| {
            let seeded = |seed| Self { start: self.start.with_seed(seed), ..self.clone() };
            let runs = (0..16).map(|seed| seeded(Seed::new(seed)).play(ruleset).unwrap());
            let mut seen: Vec<_> = runs.map(|run| see(&run)).collect();
            seen.sort();
            seen.dedup();
            seen
        })
    }
}

/// The demonstration of the level with this title, under the MS rules and the Lynx rules.
pub(crate) fn both(title: &str) -> [Run; 2] {
    Demonstration::of(title).both()
}

/// A demonstration that has been played.
pub(crate) struct Run {
    pub(crate) attempt: Attempt,
    corner: Cell,
    /// What was seen after each tick, and heard during it.
    ticks: Vec<(Vec<Figure>, Cues)>,
}

impl Run {
    fn place(&self, cell: Cell) -> Place {
        (cell.x() - self.corner.x(), cell.y() - self.corner.y())
    }

    fn places(&self, figures: &[Figure], kind: ActorKind) -> Vec<Place> {
        let of_kind = figures.iter().filter(|figure| figure.kind == kind);
        let mut places: Vec<_> = of_kind.map(|figure| self.place(figure.cell)).collect();
        places.sort_unstable();
        places
    }

    pub(crate) fn chip(&self) -> Place {
        self.place(self.attempt.player().cell)
    }

    /// Where all of a kind end up, from left to right. Those on clone machines count.
    pub(crate) fn all(&self, kind: ActorKind) -> Vec<Place> {
        self.places(&self.attempt.figures(Area::MAP), kind)
    }

    /// Each tick after the first on which the leftmost of a kind changed place, and where to.
    pub(crate) fn steps(&self, kind: ActorKind) -> Vec<(usize, Place)> {
        let places = self.ticks.iter().map(|(figures, _)| self.places(figures, kind)[0]);
        let mut steps: Vec<_> = places.enumerate().collect();
        steps.dedup_by_key(|&mut (_, place)| place);
        steps.split_off(1)
    }

    /// The ticks between one of those steps and the next.
    pub(crate) fn pauses(&self, kind: ActorKind) -> Vec<usize> {
        self.steps(kind).windows(2).map(|pair| pair[1].0 - pair[0].0).collect()
    }

    /// The upper tile at a place.
    pub(crate) fn tile(&self, (x, y): Place) -> Tile {
        self.attempt.stack(Cell::new(self.corner.x() + x, self.corner.y() + y).unwrap()).upper
    }

    /// The ticks on which a sound was made.
    pub(crate) fn heard(&self, cue: Cue) -> Vec<usize> {
        (0..self.ticks.len()).filter(|&tick| self.ticks[tick].1.contains(cue)).collect()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.attempt.status().outcome()
    }
}
