//! Chickens on one screen, which is what players, level designers and searches run.

use std::hint::black_box;

use benches::CpuTime;
use chickens_sim::{Game, Group, Input};
use core_sim::{Simulation, Tick, Timeline};
use criterion::{Criterion, Throughput};
use workloads::{Recordings, Sandbox};

fn main() {
    let mut criterion = benches::by_cpu_time();
    let screen = Sandbox::one_screen();
    ticks(&mut criterion, &screen);
    benches::chickens::state(&mut criterion, "one screen", &screen, &screen.filled());
    seek(&mut criterion, &screen);
    parsing(&mut criterion);
    criterion.final_summary();
}

fn ticks(criterion: &mut Criterion<CpuTime>, screen: &Sandbox) {
    let mut group = criterion.benchmark_group("Chickens ticks");
    let replays = Recordings::built_in_chickens();
    let ticks = replays.games().iter().map(|(_, replay)| replay.end().get()).sum();
    group.throughput(Throughput::Elements(ticks));
    group.bench_function("built-in replays", |bencher| {
        bencher.iter(|| assert_eq!(replays.play(), ticks));
    });

    let mut game = screen.filled();
    group.throughput(Throughput::Elements(Sandbox::PERIOD));
    group.bench_function("one screen, stepped", |bencher| {
        bencher.iter(|| {
            (0..Sandbox::PERIOD).for_each(|_| black_box(&mut game).step(&Input::NONE, &mut ()));
            assert_eq!(game.population(), screen.population);
        });
    });
    group.bench_function("one screen, waited", |bencher| {
        bencher.iter(|| {
            game.wait_until(game.tick() + Sandbox::PERIOD, &mut ());
            assert_eq!(game.population(), screen.population);
        });
    });
    group.finish();
}

/// Seeks all over an hour of play, to ticks that are as far as any from a kept copy.
fn seek(criterion: &mut Criterion<CpuTime>, screen: &Sandbox) {
    const HOUR: u64 = 216_000;
    let Ok(mut timeline) = Timeline::<Game>::new(&screen.level(), Sandbox::SEED);
    (0..HOUR).for_each(|_| timeline.step(Input::NONE, &mut ()));
    let mut tick = 99;
    criterion.bench_function("Chickens one screen/seek", |bencher| {
        bencher.iter(|| {
            tick = (tick + 77_300) % HOUR;
            timeline.seek(Tick::new(tick));
            assert_eq!(timeline.state().tick(), Tick::new(tick));
        });
    });
}

fn parsing(criterion: &mut Criterion<CpuTime>) {
    let mut expected = Group::default();
    for (index, (level, replay)) in Recordings::built_in_chickens().games().iter().enumerate() {
        expected.levels.push(level.draft().clone());
        expected.replays.insert(index, replay.clone());
    }
    let (text, file) =
        (expected.to_string(), expected.to_bytes().expect("it is within the limits"));
    let mut group = criterion.benchmark_group("Chickens parsing");
    group.throughput(Throughput::Elements(expected.levels.len() as u64));
    group.bench_function("built-in levels as text", |bencher| {
        bencher.iter(|| assert!(text.parse::<Group>().is_ok_and(|group| group == expected)));
    });
    group.bench_function("built-in levels as a group file", |bencher| {
        bencher.iter(|| assert!(Group::from_bytes(&file).is_ok_and(|group| group == expected)));
    });
    group.finish();
}
