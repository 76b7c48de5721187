//! What the engine allocates.

use chickens_sim::{Game, Happening, Input, Level};
use core_sim::{Seed, Simulation};

use crate::support::{Run, draft, when};

#[test]
fn a_steady_tick_allocates_nothing() {
    let level = Level::new(draft(
        r"
        goal sandbox
        :c-f-L-x . . . x x
        :  |           |/
        :. +-p-R---d e-a-x
        :              |
        :. . . . . . . x .
        c = supply stock 100000 red every 130
        d = supply wild-duck stock 100000 every 130
        e = egg-supply every 150
        a = relay to n
        p = pipe probe p
        f = separator fowl e eggs s",
    ));
    let mut run = Run::new(&level.unwrap(), 0);
    run.through(20_000);
    assert!(when!(run, Happening::Fought { .. }).len() > 100);
    assert!(when!(run, Happening::Hatched(_)).len() > 100);
    assert!(when!(run, Happening::Laid(_)).len() > 100);
    assert!(when!(run, Happening::Switched { .. }).len() > 100);
    let used = allocation_counter::measure(|| {
        (0..20_000).for_each(|_| run.game.step(&Input::NONE, &mut ()));
    });
    assert_eq!(used.count_total, 0);
}

#[test]
fn an_object_takes_under_48_bytes_and_a_clone_shares_the_level() {
    let row = format!(":e-{}x\n:\n", "--".repeat(200));
    let text = format!("goal sandbox\nlimit 99999\ne = egg-supply every 1\n{}", row.repeat(16));
    let mut game = Game::start(&Level::new(draft(&text)).unwrap(), Seed::new(0));
    (0..5000).for_each(|_| game.step(&Input::NONE, &mut ()));
    assert_eq!(game.population(), 16 * 201 * 20);
    let bytes = allocation_counter::measure(|| drop(game.clone())).bytes_total;
    assert!(bytes < 48 * game.population(), "{bytes}");
    assert!(bytes.abs_diff(game.footprint() as u64) < 2000, "{bytes} {}", game.footprint());
}
