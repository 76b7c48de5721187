//! What is measured of Chickens at every size.

use std::hint::black_box;

use chickens_sim::{Draft, Game, Level};
use core_sim::{Simulation, Tick};
use criterion::{BatchSize, Criterion};
use workloads::Sandbox;

use crate::CpuTime;

/// Measures all but ticks: setting `sandbox` up, and copying, hashing and storing a `game` of it.
///
/// # Panics
/// If a result is not the expected one.
pub fn state(criterion: &mut Criterion<CpuTime>, name: &str, sandbox: &Sandbox, game: &Game) {
    let (level, snapshot) = (game.level(), game.snapshot());
    let restored = Game::restore(&snapshot).expect("a snapshot restores");
    let (hash, digest) = (restored.state_hash(), restored.digest());
    let mut group = criterion.benchmark_group(format!("Chickens {name}"));
    group.bench_function("parse", |bencher| {
        bencher
            .iter(|| assert!(sandbox.text.parse::<Draft>().is_ok_and(|it| it == *level.draft())));
    });
    group.bench_function("compile", |bencher| {
        let compile =
            |draft| assert_eq!(Level::new(draft).map(|it| it.digest()), Ok(level.digest()));
        bencher.iter_batched(|| level.draft().clone(), compile, BatchSize::LargeInput);
    });
    group.bench_function("start", |bencher| {
        bencher
            .iter(|| assert_eq!(black_box(&Game::start(level, Sandbox::SEED)).tick(), Tick::ZERO));
    });
    group.bench_function("clone", |bencher| {
        bencher.iter(|| assert_eq!(black_box(&game.clone()).population(), sandbox.population));
    });
    group.bench_function("copy", |bencher| {
        let mut copy = Game::start(level, Sandbox::SEED);
        bencher.iter(|| black_box(&mut copy).clone_from(game));
        assert_eq!(copy.state_hash(), hash);
    });
    group.bench_function("hash", |bencher| {
        bencher.iter(|| assert_eq!(black_box(game).state_hash(), hash));
    });
    group.bench_function("digest", |bencher| {
        bencher.iter(|| assert_eq!(black_box(game).digest(), digest));
    });
    group.bench_function("snapshot", |bencher| {
        bencher.iter(|| assert!(restored.snapshot() == snapshot));
    });
    group.bench_function("restore", |bencher| {
        bencher.iter(|| assert!(Game::restore(&snapshot).is_ok_and(|it| it.state_hash() == hash)));
    });
    group.finish();
}
