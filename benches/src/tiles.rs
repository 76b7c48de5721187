//! The benchmarks that both tile engines run.

use std::{fs, hint::black_box};

use core_sim::{Tick, Timeline};
use criterion::{Criterion, Throughput};
use testkit::corpus::Suite;
use tile_core::{
    Input, Level, Start, TICKS_PER_SECOND, TileGame,
    dat::LevelSet,
    text,
    tws::{Record, SolutionFile},
};
use workloads::Recordings;

use crate::CpuTime;

/// The generated tier, and the public set if it is present, that the benchmarks of `G` share.
fn suites<G: TileGame>() -> impl Iterator<Item = (String, Suite)> {
    let rules = G::RULESET.to_string().to_lowercase();
    let (tier, public) = (format!("{rules}-legal"), format!("CCLP1-{rules}"));
    let public = Suite::public(&public).map(|suite| (public, suite));
    [(tier.clone(), Suite::generated(&tier))].into_iter().chain(public)
}

fn menagerie() -> Level {
    let set = text::parse(include_str!("../levels/menagerie.txt"));
    set.expect("the menagerie is a level").levels.remove(0)
}

fn start<G: TileGame>(level: &Level, start: &Start) -> G {
    G::new(level, start).expect("the rules accept the level")
}

/// Measures the ticks a second at which `G` plays each generated tier, and each public set that is
/// present. Setting the levels up is part of the time; reading the files is not.
///
/// # Panics
/// If a suite's traces are not the expected ones, or a timed run plays another number of ticks.
pub fn ticks<G: TileGame>(
    criterion: &mut Criterion<CpuTime>,
    tiers: &[&str],
    public_sets: &[&str],
) {
    let generated = tiers.iter().map(|name| (name, Suite::generated(name)));
    let public = public_sets.iter().filter_map(|name| Some((name, Suite::public(name)?)));
    let mut group = criterion.benchmark_group(format!("{} ticks", G::RULESET));
    for (name, suite) in generated.chain(public) {
        let games = suite.load().into_iter().map(|(level, solution)| (level, solution.to_replay()));
        let workload: Recordings<G> = games.collect();
        let ticks = workload.play();
        let mut checked = false;
        group.throughput(Throughput::Elements(ticks));
        group.bench_function(*name, |bencher| {
            // Checked here, so that a suite that is filtered out costs little.
            if !std::mem::replace(&mut checked, true) {
                suite.assert_traces::<G>(workload.games().len());
            }
            bencher.iter(|| assert_eq!(workload.play(), ticks));
        });
    }
    group.finish();
}

/// Measures set-up, copies, hashes, snapshots, seeks and the parsing of files, for `G`.
///
/// # Panics
/// If any gives a wrong result.
pub fn costs<G: TileGame>(criterion: &mut Criterion<CpuTime>) {
    let mut typical = start::<G>(&menagerie(), &Start::default());
    (0..1001).for_each(|_| typical.step(&Input::Keep, &mut ()));
    states(criterion, "menagerie", &[typical]);
    seek::<G>(criterion);
    for (name, suite) in suites::<G>() {
        let games = suite.load();
        let halfway = games.iter().map(|(level, solution)| {
            let (mut game, replay) = (start::<G>(level, &solution.start), solution.to_replay());
            replay.advance(&mut game, Tick::new(solution.time.get() / 2), &mut ());
            game
        });
        states(criterion, &name, &halfway.collect::<Vec<_>>());

        let mut group = criterion.benchmark_group(format!("{} {name}", G::RULESET));
        group.throughput(Throughput::Elements(games.len() as u64));
        group.bench_function("set-up", |bencher| {
            bencher.iter(|| {
                for (level, solution) in &games {
                    let game = black_box(start::<G>(level, &solution.start));
                    assert_eq!(game.time_limit(), level.time_limit);
                }
            });
        });
        let (dat, tws) = (fs::read(&suite.dat), fs::read(&suite.tws));
        let (dat, tws) = (dat.expect("the level file"), tws.expect("the solution file"));
        group.bench_function("parse levels", |bencher| {
            bencher.iter(|| {
                let set = LevelSet::parse(&dat).expect("a level set");
                let levels = set.records().iter().filter_map(|record| record.level().ok());
                assert!(levels.map(|l| black_box(l).number).eq(games.iter().map(|g| g.0.number)));
            });
        });
        let moves: usize = games.iter().map(|(_, solution)| solution.moves.len()).sum();
        group.bench_function("parse solutions", |bencher| {
            bencher.iter(|| {
                let file = SolutionFile::parse(&tws).expect("a solution file");
                let solutions = file.records().iter().filter_map(Record::solution).flatten();
                assert_eq!(solutions.map(|s| black_box(s).moves.len()).sum::<usize>(), moves);
            });
        });
        group.finish();
    }
}

/// What a search or a rewind does with each of these states. A search works on one state many
/// times over, so each is taken a few times in a row.
fn states<G: TileGame>(criterion: &mut Criterion<CpuTime>, name: &str, games: &[G]) {
    const REPEATS: usize = 8;
    let snapshots: Vec<_> = games.iter().map(G::snapshot).collect();
    let restored = |bytes: &[u8]| G::restore(bytes).expect("a snapshot restores");
    let hashes: Vec<_> = snapshots.iter().map(|bytes| restored(bytes).state_hash()).collect();

    let mut group = criterion.benchmark_group(format!("{} {name}", G::RULESET));
    group.throughput(Throughput::Elements((games.len() * REPEATS) as u64));
    group.bench_function("copy", |bencher| {
        let mut copy = games[0].clone();
        bencher.iter(|| {
            for game in games {
                (0..REPEATS).for_each(|_| black_box(&mut copy).clone_from(game));
                assert_eq!(copy.player(), game.player());
            }
        });
        assert_eq!(Some(&copy), games.last());
    });
    group.bench_function("hash", |bencher| {
        bencher.iter(|| {
            for (game, &hash) in games.iter().zip(&hashes) {
                (0..REPEATS).for_each(|_| assert_eq!(black_box(game).state_hash(), hash));
            }
        });
    });
    group.throughput(Throughput::Elements(games.len() as u64));
    group.bench_function("snapshot", |bencher| {
        bencher.iter(|| assert!(games.iter().map(G::snapshot).eq(snapshots.iter().cloned())));
    });
    group.bench_function("restore", |bencher| {
        bencher.iter(|| {
            for (bytes, &hash) in snapshots.iter().zip(&hashes) {
                assert_eq!(restored(bytes).state_hash(), hash);
            }
        });
    });
    group.finish();
}

/// Seeks all over an hour of play, and for comparison plays ten seconds of it.
fn seek<G: TileGame>(criterion: &mut Criterion<CpuTime>) {
    const HOUR: u64 = 3600 * TICKS_PER_SECOND;
    const TEN_SECONDS: u64 = 10 * TICKS_PER_SECOND;
    // A prime, so that the stops fall at every distance from the copies that are kept.
    const STRIDE: u64 = 1009;
    let mut timeline =
        Timeline::<G>::new(&menagerie(), Start::default()).expect("a playable level");
    let first = timeline.state().clone();
    let (mut stops, mut after_ten_seconds) = (Vec::new(), 0);
    for tick in 1..=HOUR {
        timeline.step(Input::Keep, &mut ());
        if tick % STRIDE == 0 {
            stops.push((Tick::new(tick), timeline.state().state_hash()));
        } else if tick == TEN_SECONDS {
            after_ten_seconds = timeline.state().state_hash();
        }
    }
    assert!(timeline.state().status().is_playing());

    let mut group = criterion.benchmark_group(format!("{} menagerie", G::RULESET));
    group.throughput(Throughput::Elements(stops.len() as u64));
    group.bench_function("seek", |bencher| {
        bencher.iter(|| {
            for &(tick, hash) in stops.iter().rev() {
                timeline.seek(tick);
                assert_eq!(timeline.state().state_hash(), hash);
            }
        });
    });
    group.throughput(Throughput::Elements(TEN_SECONDS));
    group.bench_function("ten seconds", |bencher| {
        let mut game = first.clone();
        bencher.iter(|| {
            game.clone_from(&first);
            (0..TEN_SECONDS).for_each(|_| game.step(&Input::Keep, &mut ()));
            assert_eq!(game.state_hash(), after_ten_seconds);
        });
    });
    group.finish();
}
