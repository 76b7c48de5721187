//! The computer that runs on eggs: laying it out, and working out the Fibonacci numbers.

use chickens_logic::Instruments;
use chickens_sim::{Game, Level};
use chickens_synth::machines::{FIBONACCI, computer};
use core_sim::{Seed, Simulation, Tick};
use criterion::{SamplingMode, Throughput};

fn main() {
    let machine = computer(&FIBONACCI);
    let period = u64::from(machine.period.expect("it has a clock"));
    let level = Level::new(machine.draft).expect("it is playable");
    let instruments = Instruments::of(&level);
    let out = instruments.probe("out").expect("it has an output");
    // The first egg is the reset's, and the display is a cycle behind the output.
    let (instructions, shown) = if benches::is_measuring() { (52, 233) } else { (4, 1) };
    let ticks = (instructions + 2) * period;

    let mut criterion = benches::by_cpu_time();
    let mut group = criterion.benchmark_group("The computer");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("lay out and compile", |bencher| {
        bencher.iter(|| {
            let fresh = Level::new(computer(&FIBONACCI).draft);
            assert_eq!(fresh.map(|it| it.digest()), Ok(level.digest()));
        });
    });
    group.throughput(Throughput::Elements(ticks));
    group.bench_function("from power-on to 233", |bencher| {
        bencher.iter(|| {
            let mut game = Game::start(&level, Seed::new(0));
            game.wait_until(Tick::new(ticks), &mut ());
            assert_eq!(out.read(&game), shown);
        });
    });
    group.finish();
    criterion.final_summary();
}
