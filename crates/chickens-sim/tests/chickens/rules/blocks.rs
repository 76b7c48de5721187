//! C5: the other blocks, a test to each row of the table.

use std::collections::BTreeSet;

use chickens_sim::{
    Activity, BlockState, Command, Direction::*, Egg, EggColour, Grid, Happening::*, Item, Kind,
    Level, Pos, Species, Transform,
};
use proptest::prelude::*;

use crate::{
    generate::Dice,
    support::{CHICKEN, Run, draft, sandbox, when},
};

#[test]
fn c5_a_one_way_pipe_reverses_what_goes_against_it() {
    for (supply, tick) in [('C', 40), ('w', 20)] {
        assert_eq!(sandbox(&format!(":{supply}->-x")).through(tick).exits(), [East]);
        let mut run = sandbox(&format!(":{supply}-<-x"));
        assert_eq!(run.through(tick).exits(), [West]);
        assert_eq!(when!(run, Reversed(_)), [tick]);
    }
}

#[test]
fn c5_a_starting_fowl_heads_a_set_or_a_random_way_and_leaves_plain_pipe() {
    for (to, expected) in [("to w", &[West][..]), ("", &[East, West])] {
        let level = Level::debug(draft(&format!(":x-f-x\nf = fowl {to}"))).unwrap();
        let ways: BTreeSet<_> = (0..20).flat_map(|seed| Run::new(&level, seed).exits()).collect();
        assert!(ways.iter().eq(expected));
    }
    let mut run = sandbox(":C-f-x\nf = fowl to e");
    assert_eq!(when!(run.through(99), Destroyed(_)), [40, 80]);
    assert_eq!(run.block(1, 0), BlockState::Pipes { item: None, lit: [false; 4] });
}

#[test]
fn c5_a_bomb_feed_or_token_is_used_up_by_one_fowl_and_ignores_eggs() {
    for (symbol, item, traits) in [
        ('*', Item::Bomb, &[(false, false)][..]),
        ('!', Item::Feed, &[(false, true), (false, false)]),
        ('$', Item::Token, &[(true, false), (false, false)]),
    ] {
        let state = |item| BlockState::Pipes { item, lit: [false; 4] };
        let mut run = sandbox(&format!(":P-{symbol}-x"));
        let fowl = run.through(50).objects().into_iter().map(|object| match object.kind {
            Kind::Fowl(fowl) => (fowl.is_super, fowl.is_sterile),
            Kind::Egg(_) => panic!("an egg"),
        });
        assert_eq!(fowl.collect::<Vec<_>>(), traits);
        assert_eq!(run.block(1, 0), state(None));
        let mut run = sandbox(&format!(":w-{symbol}-x"));
        assert_eq!((run.through(30).ids(), run.block(1, 0)), (vec![0], state(Some(item))));
    }
    assert_eq!(sandbox(":C-$-*-x").through(80).ids(), [], "a bomb kills superfowl too");
    assert_eq!(when!(sandbox(":C-$-$-x").through(80), Took { .. }), [40, 80]);
}

#[test]
fn c5_a_hen_waits_120_ticks_to_lay_and_her_egg_goes_the_other_way() {
    let mut run = sandbox(":P-L-----x");
    let activities: Vec<_> = run.through(159).objects().iter().map(|hen| hen.activity).collect();
    assert_eq!(activities, [Activity::Laying, Activity::Moving]);
    assert_eq!(run.block(1, 0), BlockState::Lay { ticks_left: Some(1) });
    assert_eq!(run.through(160).exits(), [East, West, West], "the second hen is at the dead end");
    assert_eq!((when!(run, BeganLaying(_)), when!(run, Laid(_))), (vec![40], vec![160]));
}

#[test]
fn c5_superfowl_lay_without_stopping_and_the_sterile_not_at_all() {
    let mut run = sandbox(":C-$-L-x\n");
    assert_eq!((when!(run.through(120), Laid(_)), when!(run, Destroyed(_))), (vec![80], vec![120]));
    let mut occupied = sandbox(":C-$-L-C");
    assert_eq!(
        (when!(occupied.through(159), BeganLaying(_)), when!(occupied, Laid(_))),
        (vec![40], vec![80])
    );
    for map in [":C-!-L-x", ":C-$-!-L-x", ":w-L-x"] {
        assert!(when!(sandbox(map).through(400), Laid(_) | BeganLaying(_)).is_empty());
    }
}

#[test]
fn c5_the_lay_block_fixes_the_colour_or_failing_that_the_hen() {
    for (species, hen, block, colour) in [
        (Species::Chicken, "blue", "red", Some(EggColour::Red)),
        (Species::Chicken, "blue", "", Some(EggColour::Blue)),
        (Species::WildDuck, "", "red", None),
    ] {
        let mut run =
            sandbox(&format!(":S-l-x\nS = supply {species} {hen} stock 1\nl = lay {block}"));
        assert_eq!(run.through(160).objects()[1].kind, Kind::Egg(Egg { species, colour }));
    }
}

#[test]
fn c5_a_cup_holds_one_egg_until_it_is_released() {
    let mut run = sandbox(":D-U-x x-U-D C-U-x");
    assert_eq!(when!(run.through(110), Held(_)), [20, 20]);
    assert_eq!(when!(run, Destroyed(_)), [80, 100, 100], "fowl and later eggs pass");
    run.command(CHICKEN, Command::Release(Pos::new(1, 0)));
    assert_eq!(run.block(1, 0), BlockState::Delay { egg: None });
    let activities: Vec<_> = run.objects().iter().map(|egg| egg.activity).collect();
    assert_eq!(
        (activities, run.exits()),
        (vec![Activity::Moving, Activity::Held], vec![East, West])
    );
    run.through(149).command(CHICKEN, Command::ReleaseAll);
    assert_eq!(when!(run, Released(_)), [111, 150, 150]);
}

#[test]
fn c5_a_splitter_takes_any_exit_but_the_way_in_as_the_view_foretells() {
    let mut run = sandbox(":. x x\n:  |/\n:D-?-x");
    let mut taken = BTreeSet::new();
    for egg in 0..30 {
        let foretold = run.through(60 * egg + 19).exits();
        assert_eq!(run.through(60 * egg + 20).exits(), foretold);
        taken.extend(foretold);
    }
    assert_eq!(taken, [North, NorthEast, East].into());
}

#[test]
fn c5_a_separator_parts_fowl_from_eggs_whichever_way_they_come() {
    for (supply, tick, exit) in [('C', 40, East), ('w', 20, South)] {
        for map in [":S-a-x\n:  |\n:. x", ":x-a-S\n:  |\n:. x", ":x-a-x\n:  |\n:. S"] {
            let map = map.replace('S', &supply.to_string());
            let mut run = sandbox(&format!("{map}\na = separator fowl e eggs s"));
            assert_eq!(run.through(tick).exits(), [exit]);
        }
    }
}

#[test]
fn c5_a_dead_end_destroys_everything_for_ever() {
    let mut run = sandbox(":P-$-x w-x");
    assert_eq!(when!(run.through(99), Destroyed(_)), [20, 80, 81]);
    assert_eq!(run.game.population(), 0);
}

#[test]
fn c5_a_warp_lets_out_of_its_twin_at_once() {
    let mut run = sandbox(":C-a . a\n:      |\n:. . . x\na = warp 7");
    let hen = run.through(40).objects()[0];
    assert_eq!((hen.id.get(), hen.at, hen.exit, hen.progress), (0, Pos::new(3, 0), South, 20));
    assert_eq!(
        when!(run.through(99), Warped { to: Pos { x: 3, y: 0 }, .. } | Destroyed(_)),
        [40, 80]
    );
}

#[test]
fn c5_supplies_let_out_and_reverse_what_comes_in() {
    let mut run = sandbox(":S-x\nS = supply stock 3 every 25");
    assert_eq!(run.through(30).block(0, 0), BlockState::FowlSupply { stock: 1 });
    assert_eq!(run.game.census(Species::Chicken).to_come, 1);
    assert_eq!(when!(run.through(999), LetOut(_)), [0, 25, 50]);
    assert_eq!(when!(sandbox(":D-x").through(5999), LetOut(_)).len(), 100);
    assert_eq!(when!(sandbox(":C-w").through(80), Reversed(_)), [20, 40, 40, 60, 80, 80]);
}

#[test]
fn c5_an_exit_takes_fertile_fowl_of_its_species_and_reverses_all_else() {
    for (map, is_taken) in [
        (":C---e", true),
        (":C-$-e", true),
        (":C-!-e", false),
        (":K---e", false),
        (":r-------e", false),
    ] {
        let mut run =
            sandbox(&format!("players 2\n{map}\ne = exit for chicken\nK = supply duck stock 1"));
        run.through(80);
        assert_eq!(
            (when!(run, Home(_)).len(), when!(run, Reversed(_)).len()),
            (is_taken.into(), (!is_taken).into())
        );
    }
}

#[test]
fn c5_a_turned_or_mirrored_block_is_the_same_block_seen_that_way() {
    let grid = |text: &str| draft(text).grid;
    let original = grid("size 3x2\n:C-s-x\n:   \\\n:. . E\ns = switch to e");
    let turned = grid("size 2x3\n:. C\n:  |\n:. s\n: /|\n:E x\ns = switch to s");
    let mirrored = grid("size 3x2\n:x-s-C\n: /\n:E . .\ns = switch to w");
    assert_eq!(original.transformed(Transform::TurnClockwise), turned);
    assert_eq!(original.transformed(Transform::MirrorLeftRight), mirrored);
}

proptest! {
    #![proptest_config(testkit::seeded(100))]

    #[test]
    fn c5_transforms_compose_and_keep_a_level_complete(number: u64) {
        use Transform::*;
        let apply = |grid: &Grid, transforms: &[Transform]| {
            transforms.iter().fold(grid.clone(), |grid, &transform| grid.transformed(transform))
        };
        let grid = Dice::new(number).any_draft().grid;
        for identity in [
            &[TurnClockwise; 4][..],
            &[TurnClockwise, TurnAnticlockwise],
            &[MirrorLeftRight; 2],
            &[MirrorTopBottom, MirrorLeftRight, TurnClockwise, TurnClockwise],
        ] {
            prop_assert_eq!(&apply(&grid, identity), &grid);
        }
        let mut draft = Dice::new(number).complete_draft();
        for transform in [TurnClockwise, MirrorLeftRight, TurnAnticlockwise, MirrorTopBottom] {
            draft.grid = draft.grid.transformed(transform);
            prop_assert_eq!(draft.faults(), []);
        }
    }
}
