//! Ticks a second in Chickens, once a level has filled up.

use chickens_sim::{Draft, Game, Input, Level, Species};
use core_sim::{Seed, Simulation};
use criterion::{BatchSize, Criterion, Throughput};

const TICKS: u32 = 600;

struct Workload {
    name: &'static str,
    /// The legend, and a strip of map that is drawn `strips` times.
    legend: &'static str,
    strip: String,
    strips: usize,
    /// The ticks that are played before the clock starts.
    warm_up: u32,
    /// The objects in play and the chickens home after the timed ticks.
    expected: (u64, u64),
}

fn workloads() -> [Workload; 3] {
    [
        // Hens lay, eggs hatch and chicks go home.
        Workload {
            name: "one screen",
            legend: "c = supply stock 1000 red every 130\nf = separator fowl e eggs s",
            strip: ":c---f-----L-----E\n:    |\n:. . +-R-------E\n:\n".into(),
            strips: 6,
            warm_up: 1300,
            // Each strip has 3 hens and 7 of their young in play, and 12 hens and 6 chicks home.
            expected: (6 * 10, 6 * 18),
        },
        // An egg on every block, and a junction on every tenth.
        Workload {
            name: "40,000 eggs",
            legend: "e = egg-supply every 20\nf = fixed to e stem n",
            strip: format!(":e{}-x\n:\n", format!("{}-f", "--".repeat(9)).repeat(20)),
            strips: 200,
            warm_up: 4100,
            // Each strip is 201 blocks long.
            expected: (200 * 201, 0),
        },
        // Two columns that meet head on, a fowl to every unit of pipe.
        Workload {
            name: "crowded fights",
            legend: "c = supply stock 9999 every 1\nd = supply wild-duck stock 9999 every 1",
            strip: format!(":c{}-d\n:\n", "--".repeat(19)),
            strips: 50,
            warm_up: 500,
            // Each pair lives for the 400 ticks that take it to the middle.
            expected: (50 * 2 * 400, 0),
        },
    ]
}

impl Workload {
    fn warmed_up(&self) -> Game {
        let map = self.strip.repeat(self.strips);
        let text = format!("chickens 1\nlevel\ngoal sandbox\nlimit 999999\n{}\n{map}", self.legend);
        let draft: Draft = text.parse().expect("the workload is a level");
        let mut game = Game::start(&Level::new(draft).expect("it can be played"), Seed::new(1));
        play(&mut game, self.warm_up);
        game
    }
}

fn play(game: &mut Game, ticks: u32) -> (u64, u64) {
    (0..ticks).for_each(|_| game.step(&Input::NONE, &mut ()));
    (game.population(), game.census(Species::Chicken).home)
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("Chickens ticks");
    group.throughput(Throughput::Elements(TICKS.into()));
    for workload in workloads() {
        let mut start = None;
        group.bench_function(workload.name, |bencher| {
            let start = start.get_or_insert_with(|| workload.warmed_up());
            let run = |game: &mut Game| assert_eq!(play(game, TICKS), workload.expected);
            bencher.iter_batched_ref(|| start.clone(), run, BatchSize::LargeInput);
        });
    }
    group.finish();
    criterion.final_summary();
}
