use core_sim::Seed;
use tile_core::{Direction, Ruleset, Start};
use tile_lab::{Bench, Notebook};

use crate::support::{new_store, one_step};

/// Two branches and a state, with nothing at its default.
pub(crate) fn work() -> Bench {
    let mut bench = Bench::new(&one_step(1), Ruleset::Lynx, Notebook::default()).unwrap();
    bench.set_text("__ (UL)").unwrap();
    bench.wait();
    bench.save_state("Café");
    bench.fork("Sooner");
    bench.set_start(Start::default().with_seed(Seed::new(77))).unwrap();
    bench.make(Direction::East.into());
    bench
}

#[test]
fn work_is_kept_by_level_and_ruleset_and_two_copies_lose_none_of_each_others() {
    let ((store, _folder), level) = (new_store(), one_step(1));
    let (first, nothing) = (work(), Notebook::default());
    store.save_notebook(&level, Ruleset::Lynx, &nothing, first.notebook()).unwrap();
    assert_eq!(store.notebook(&level, Ruleset::Lynx).unwrap(), *first.notebook());
    assert_eq!(store.notebook(&level, Ruleset::Ms).unwrap(), nothing);

    let [mut one, mut other] = [work(), work()];
    one.fork("One");
    other.delete_state(0);
    other.fork("Other");
    for bench in [one, other] {
        store.save_notebook(&level, Ruleset::Lynx, first.notebook(), bench.notebook()).unwrap();
    }
    let stored = store.notebook(&level, Ruleset::Lynx).unwrap();
    let names: Vec<_> = stored.branches.iter().map(|it| &*it.name).collect();
    assert_eq!((names, stored.states.len()), (vec!["Main", "Sooner", "Other", "One"], 0));
}
