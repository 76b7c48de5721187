//! C7: crowding.

use chickens_sim::{BlockState, Happening::*, Level};

use crate::support::{draft, sandbox, when};

#[test]
fn c7_the_default_limit_is_four_to_a_square() {
    assert_eq!(Level::debug(draft("")).unwrap().object_limit(), 4 * 20 * 13);
}

#[test]
fn c7_egg_supplies_dry_up_at_three_quarters_and_resume_below_half() {
    let mut run = sandbox("limit 8\n:e---------x\ne = egg-supply every 10");
    assert_eq!(run.through(50).block(0, 0), BlockState::EggSupply { is_dry: true });
    // The third egg to go leaves three, just after the supply's turn on tick 120.
    assert_eq!(when!(run.through(135), LetOut(_)), [0, 10, 20, 30, 40, 50, 130]);
}

#[test]
fn c7_eggs_in_cups_and_incubators_count_and_stock_does_not() {
    let mut run = sandbox(":w-U-x w-R-x S-x\nS = supply stock 50 every 999");
    assert_eq!(run.through(100).game.population(), 2);
}

#[test]
fn c7_at_the_limit_fowl_do_not_lay_and_supplies_wait() {
    let mut run = sandbox("limit 1\n:S-L-x\nS = supply stock 3 every 30");
    assert_eq!(when!(run.through(999), LetOut(_)), [0, 90, 180]);
    assert!(when!(run, BeganLaying(_) | Laid(_)).is_empty());

    let mut run = sandbox("limit 2\n:S-L-------x\nS = supply stock 2 every 50");
    assert_eq!(when!(run.through(999), BeganLaying(_) | Laid(_) | Destroyed(_)), [40, 250, 320]);
}

#[test]
fn c7_starting_fowl_are_never_dropped() {
    assert_eq!(sandbox("limit 1\n:x-f-f-f-x\nf = fowl").through(5).ids(), [0, 1, 2]);
}
