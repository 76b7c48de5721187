//! How the cost of Chickens grows, up to a million eggs and 800,000 fighting fowl.

use benches::CpuTime;
use chickens_sim::{Block, Game, Input, Rect, UNITS_PER_BLOCK};
use core_sim::Simulation;
use criterion::{Criterion, SamplingMode, Throughput};
use testkit::plain::Plain;
use workloads::Sandbox;

/// The ticks that an egg takes from a block's centre to its edge.
const HALF_A_BLOCK: u64 = 10;

fn main() {
    let mut criterion = benches::by_cpu_time().sample_size(10);
    let (eggs, pipes, egg_ticks): (&[u32], &[u16], u64) = if benches::is_measuring() {
        (&[1_000, 10_000, 100_000, 1_000_000], &[1, 10, 100, 1_000], 100_000_000)
    } else {
        (&[100, 1_000], &[1, 10], 100_000)
    };
    for (index, &count) in eggs.iter().enumerate() {
        let sandbox = Sandbox::circulation(count);
        let game = sandbox.filled();
        // Each size does the same work, so that none is short enough for the processor to learn.
        arrivals(&mut criterion, &game, egg_ticks / u64::from(count));
        if index + 1 == eggs.len() {
            let name = format!("{count} eggs");
            against_the_plain_stepper(&mut criterion, &name, &sandbox, game.clone());
            benches::chickens::state(&mut criterion, &name, &sandbox, &game);
        }
    }
    fights(&mut criterion, pipes);
    criterion.final_summary();
}

fn arrivals(criterion: &mut Criterion<CpuTime>, start: &Game, ticks: u64) {
    let (mut expected, mut arrivals) = (start.clone(), 0);
    for _ in 0..ticks / HALF_A_BLOCK {
        (0..HALF_A_BLOCK).for_each(|_| expected.step(&Input::NONE, &mut ()));
        arrivals += just_arrived(&expected);
    }
    let (end, hash) = (expected.tick(), expected.state_hash());
    let mut group = criterion.benchmark_group("Chickens arrivals");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(arrivals));
    group.bench_function(format!("{} eggs", start.population()), |bencher| {
        bencher.iter_custom(|runs| {
            let run = |_| {
                expected.clone_from(start);
                let time = CpuTime::of(|| expected.wait_until(end, &mut ()));
                assert_eq!(expected.state_hash(), hash);
                time
            };
            (0..runs).map(run).sum()
        });
    });
    group.finish();
}

/// The eggs that have reached the centre of a junction or a supply, and not yet left its block.
fn just_arrived(game: &Game) -> u64 {
    let grid = &game.level().draft().grid;
    let past_centre = game.objects(Rect::ALL).filter(|egg| egg.progress >= UNITS_PER_BLOCK / 2);
    past_centre.filter(|egg| !matches!(grid.get(egg.at), Some(Block::Pipes(_)))).count() as u64
}

fn against_the_plain_stepper(
    criterion: &mut Criterion<CpuTime>,
    name: &str,
    sandbox: &Sandbox,
    mut game: Game,
) {
    let level = game.level().clone();
    let mut group = criterion.benchmark_group("Chickens ticks");
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(1));
    // Filling the plain stepper is slow, so it waits until the benchmark is known to be wanted.
    let mut plain = None;
    group.bench_function(format!("{name}, plain stepper"), |bencher| {
        let plain = plain.get_or_insert_with(|| {
            let mut plain = Plain::new(level.draft(), false, Sandbox::SEED);
            (0..sandbox.full_at.get()).for_each(|_| plain.step(&Input::NONE));
            let mut eggs: Vec<_> =
                game.objects(Rect::ALL).map(|egg| (egg.id.get(), egg.at)).collect();
            eggs.sort_unstable();
            assert!(plain.things.iter().map(|egg| (egg.id, egg.at)).eq(eggs));
            plain
        });
        bencher.iter(|| {
            plain.step(&Input::NONE);
            assert_eq!(plain.things.len() as u64, sandbox.population);
        });
    });
    group.bench_function(name, |bencher| {
        bencher.iter(|| {
            game.step(&Input::NONE, &mut ());
            assert_eq!(game.population(), sandbox.population);
        });
    });
    group.finish();
}

fn fights(criterion: &mut Criterion<CpuTime>, pipes: &[u16]) {
    let mut group = criterion.benchmark_group("Chickens fights");
    for &pipes in pipes {
        let (sandbox, mut game) = (Sandbox::crowded_fights(pipes), None);
        group.throughput(Throughput::Elements(pipes.into()));
        group.bench_function(format!("{} fowl", sandbox.population), |bencher| {
            let game = game.get_or_insert_with(|| sandbox.filled());
            bencher.iter(|| {
                game.step(&Input::NONE, &mut ());
                assert_eq!(game.population(), sandbox.population);
            });
        });
    }
    group.finish();
}
