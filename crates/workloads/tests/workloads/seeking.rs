//! Seeking anywhere in an hour of play replays less than ten seconds, under every engine.

use std::cell::Cell;

use chickens_sim::{Command, Draft, Level, Pos, Size};
use core_sim::{Format, Retention, Simulation, Sink, Status, Tick, Timeline};
use serde::{Deserialize, Serialize};
use tile_core::{Direction, Start, TileGame};
use workloads::Sandbox;

/// The budget of the default [`Retention`].
const CAP: usize = 128 << 20;

thread_local! {
    static STEPS: Cell<u64> = const { Cell::new(0) };
}

/// An engine whose ticks are counted, idle ones too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Counted<S>(S);

impl<S: Simulation> Simulation for Counted<S> {
    type Level = S::Level;
    type Start = S::Start;
    type Input = S::Input;
    type Event = S::Event;
    type Outcome = S::Outcome;
    type Error = S::Error;

    const SNAPSHOT: Format = S::SNAPSHOT;
    const REPLAY: Format = S::REPLAY;

    fn new(level: &S::Level, start: &S::Start) -> Result<Self, S::Error> {
        S::new(level, start).map(Self)
    }

    fn step(&mut self, input: &S::Input, events: &mut impl Sink<S::Event>) {
        STEPS.set(STEPS.get() + 1);
        self.0.step(input, events);
    }

    fn tick(&self) -> Tick {
        self.0.tick()
    }

    fn status(&self) -> Status<S::Outcome> {
        self.0.status()
    }

    fn footprint(&self) -> usize {
        self.0.footprint()
    }
}

/// Plays an hour, and gives the most ticks that a seek in it replays.
fn dearest_seek<S: Simulation>(
    level: &S::Level,
    start: S::Start,
    ticks_per_second: u64,
    input: impl Fn(u64) -> S::Input,
) -> u64 {
    let hour = 3600 * ticks_per_second;
    let mut timeline = Timeline::<Counted<S>>::new(level, start).unwrap();
    let mut stops = Vec::new();
    for tick in 0..hour {
        // The last tick before each copy that is kept longest is the furthest from one.
        if tick % 600 == 599 {
            stops.push(timeline.state().clone());
        }
        timeline.step(input(tick), &mut ());
    }
    assert_eq!(timeline.state().tick(), Tick::new(hour));
    let count = stops.len();
    let costs = (0..count).map(|index| {
        let (stop, before) = (&stops[index * 77 % count], STEPS.get());
        timeline.seek(stop.tick());
        assert!(timeline.state() == stop && timeline.kept_bytes() <= CAP);
        STEPS.get() - before
    });
    costs.max().unwrap()
}

/// Chip paces in a cell of his own, above a yard that is crowded with monsters.
fn dearest_tile_seek<G: TileGame>() -> u64 {
    let yard = format!("{}\n", "m.".repeat(16)).repeat(7);
    let level =
        testkit::scenario::level(&format!("legend: m = glider north\nmap:\n@.#\n###\n{yard}"));
    assert_eq!(level.monsters.len(), 112);
    let pace = |tick| if tick % 16 < 8 { Direction::East } else { Direction::West }.into();
    dearest_seek::<G>(&level, Start::default(), tile_core::TICKS_PER_SECOND, pace)
}

fn dearest_chickens_seek(text: &str) -> u64 {
    let level = Level::new(text.parse::<Draft>().unwrap()).unwrap();
    assert_eq!(level.draft().grid.size(), Size::SCREEN);
    let click = |tick| {
        let switch = (tick % 250 == 0).then(|| Command::Switch(Pos::new(1, 0)).into());
        switch.unwrap_or_default()
    };
    let rate = chickens_sim::TICKS_PER_SECOND.into();
    dearest_seek::<chickens_sim::Game>(&level, Sandbox::SEED, rate, click)
}

#[test]
fn a_tile_seek_replays_less_than_five_seconds() {
    assert_eq!(dearest_tile_seek::<ms_rules::Game>(), 99);
    assert_eq!(dearest_tile_seek::<lynx_rules::Game>(), 99);
}

#[test]
fn on_an_ordinary_screen_a_seek_replays_less_than_two_seconds() {
    assert_eq!(dearest_chickens_seek(&Sandbox::one_screen().text), 99);
}

#[test]
fn on_a_screen_with_too_many_eggs_to_keep_every_copy_a_seek_replays_less_than_ten_seconds() {
    let row = format!(":e-s-{}e\n:  |\n:. e\n", "--".repeat(17));
    let legend = "limit 6000\ne = egg-supply every 1\ns = switch to e";
    let text =
        format!("chickens 1\nlevel\ngoal sandbox\n{legend}\n{}", [row.as_str(); 6].join(":\n"));
    assert_eq!(dearest_chickens_seek(&text), 599);
}

#[test]
fn a_large_level_keeps_to_its_budget() {
    let (sandbox, budget) = (Sandbox::circulation(20_000), 4 << 20);
    let Ok(timeline) = Timeline::<chickens_sim::Game>::new(&sandbox.level(), Sandbox::SEED);
    let mut timeline = timeline.with_retention(Retention::new(100, budget));
    let used = allocation_counter::measure(|| {
        (0..6_000).for_each(|_| timeline.step(chickens_sim::Input::NONE, &mut ()));
        timeline.seek(sandbox.full_at);
    });
    assert_eq!(timeline.state(), &sandbox.filled());
    // Besides the copies there are the game itself, with its spare room, and one copy being made.
    let besides = 3 * timeline.state().footprint();
    assert!((budget..budget + besides).contains(&used.bytes_max.try_into().unwrap()), "{used:?}");
    assert_eq!(Retention::default(), Retention::new(100, CAP));
}
