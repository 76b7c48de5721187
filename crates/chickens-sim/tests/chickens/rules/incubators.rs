//! C6: incubators.

use chickens_sim::{BlockState, Direction, EggColour, Fowl, Happening::*, Kind, Species};

use crate::support::{Run, sandbox, when};

/// The number and species of the eggs in the red incubator in the top row.
fn content(run: &Run, x: u16) -> (usize, Option<Species>) {
    match run.block(x, 0) {
        BlockState::Incubator { colour: EggColour::Red, eggs, species, .. } => (eggs, species),
        other => panic!("{other:?}"),
    }
}

#[test]
fn c5_and_c6_1_an_empty_incubator_has_no_species_and_reverses_fowl() {
    let mut run = sandbox(":C-R-x");
    assert_eq!(run.through(40).exits(), [Direction::West]);
    assert_eq!(content(&run, 1), (0, None));
}

#[test]
fn c6_2_it_takes_its_own_colour_or_white_and_one_species_at_a_time() {
    let (chicken, wild) = (Some(Species::Chicken), Some(Species::WildDuck));
    for (map, expected) in [
        (":r-R---r", (2, chicken)),
        (":w-R---w", (2, wild)),
        (":g-R---r", (1, chicken)),
        (":r-R---w", (0, None)),
        (":w-R---r", (0, None)),
        (":r-R---d", (0, None)),
    ] {
        let mut run = sandbox(&format!("players 2\n{map}\nd = egg-supply duck red every 999"));
        assert_eq!(content(run.through(50), 1), expected, "{map}");
    }
}

#[test]
fn c6_2_a_claim_ends_when_the_last_egg_has_left() {
    let mut run = sandbox(&format!(
        ":w-R-a-{}r\n:    |\n:. . x\na = separator fowl s eggs w",
        "--".repeat(30)
    ));
    assert_eq!(content(run.through(619), 1), (1, Some(Species::WildDuck)));
    assert_eq!(content(run.through(660), 1), (1, Some(Species::Chicken)));
}

#[test]
fn c6_3_a_wrong_egg_takes_the_newest_with_it() {
    let mut run = sandbox(":e-R-------g\ne = egg-supply chicken red every 50");
    assert_eq!(content(run.through(79), 1).0, 2);
    assert_eq!(content(run.through(80), 1).0, 1);
    assert_eq!(when!(run, Smashed(egg) if [1, 2].contains(&egg.id.get())), [80, 80]);
    assert_eq!(when!(run.through(719), Hatched(_)), [620]);
}

#[test]
fn c6_4_each_egg_hatches_after_600_ticks_and_goes_on_as_an_ordinary_fowl() {
    let mut run = sandbox(":r-R---r");
    assert!(matches!(
        run.through(619).block(1, 0),
        BlockState::Incubator { ticks_left: Some(1), .. }
    ));
    assert_eq!(run.game.census(Species::Chicken).in_incubators, 2);
    assert_eq!(when!(run.through(640), Hatched(_)), [620, 640]);
    assert_eq!((run.ids(), run.exits()), (vec![2, 3], vec![Direction::East, Direction::West]));
    assert_eq!(run.objects()[0].kind, Kind::Fowl(Fowl::ordinary(Species::Chicken)));
}
