//! C1: time and chance.

use chickens_sim::{Command, Direction, EggColour, Happening::*, Input, Kind, Level, Pos};
use core_sim::{Pcg, Seed, Simulation};

use crate::support::{CHICKEN, DUCK, Run, draft, sandbox, when};

#[test]
fn c1_1_fowl_take_40_ticks_a_block_and_eggs_20_whatever_the_shape() {
    for (supply, ticks) in [('C', 40), ('w', 20)] {
        let mut run = sandbox(&format!(
            r"
            :{supply}---+ . +
            :     \ /|
            :. . . + x"
        ));
        assert_eq!(when!(run.through(300), Destroyed(_)), [5 * ticks]);
    }
}

fn colours(run: &Run, x: u16) -> Vec<EggColour> {
    let from_there = run.log.iter().filter(|(_, event)| event.at.x == x);
    from_there
        .filter_map(|(_, event)| match event.what {
            LetOut(object) => match object.kind {
                Kind::Egg(egg) => egg.colour,
                Kind::Fowl(_) => None,
            },
            _ => None,
        })
        .collect()
}

const TWO_SUPPLIES: &str = "
    :
    :
    :e-s-?-x e-x
    :  | |
    :. x x
    e = egg-supply chicken every 10
    s = switch to w";

#[test]
fn c1_2_each_block_draws_from_its_own_stream() {
    let level = Level::debug(draft(TWO_SUPPLIES)).unwrap();
    let (mut left_alone, mut clicked) = (Run::new(&level, 5), Run::new(&level, 5));
    left_alone.through(199);
    clicked.switch(1, 1).through(199);
    assert!(when!(left_alone, Split(_)).is_empty() && !when!(clicked, Split(_)).is_empty());

    let mut stream = Pcg::new(Seed::new(5), 65536 + 4);
    let expected: Vec<_> = (0..20).map(|_| *stream.choose(EggColour::ALL).unwrap()).collect();
    assert_eq!(colours(&left_alone, 4), expected);
    assert_eq!(colours(&clicked, 4), expected);
    assert_ne!(colours(&clicked, 0), expected);
}

#[test]
fn c1_2_a_level_may_fix_its_seed() {
    for (setting, is_fixed) in [("seed 9", true), ("seed fresh", false)] {
        let level = Level::debug(draft(&format!("{setting}{TWO_SUPPLIES}"))).unwrap();
        let digest = |seed| Run::new(&level, seed).through(100).game.digest();
        assert_eq!(digest(1) == digest(2), is_fixed);
    }
}

#[test]
fn c1_3_starting_fowl_are_numbered_first_and_then_timers_go_in_reading_order() {
    let mut run = sandbox(
        "
        :x-w C-x
        :
        :r-f-x
        f = fowl to e",
    );
    let places: Vec<_> = run.through(0).objects().iter().map(|object| object.at).collect();
    assert_eq!(places, [Pos::new(1, 1), Pos::new(1, 0), Pos::new(2, 0), Pos::new(0, 1)]);
}

#[test]
fn c1_3_commands_and_sense_pipes_come_before_other_arrivals() {
    let mut run = sandbox(":x-s-x\n:  |\n:  w\ns = switch to w");
    assert_eq!(run.through(19).switch(1, 0).exits(), [Direction::East]);

    let mut run = sandbox(
        r"
        :. w
        :  |
        :x-a-x
        : / \
        :w . x
        a = relay to w stem n",
    );
    assert_eq!(run.through(20).exits(), [Direction::East, Direction::SouthEast]);
}

#[test]
fn c1_3_commands_go_in_player_order() {
    let mut run = sandbox("players 2\n:x-s-x\n:  |\n:  x\ns = switch to w for chicken+duck");
    let switch = Command::Switch(Pos::new(1, 0));
    run.step(&[(DUCK, switch), (CHICKEN, switch)].into_iter().collect());
    let heard: Vec<_> = run.log.iter().map(|(_, event)| event.what).collect();
    let switched = |joined, by| Switched { joined, by: Some(by) };
    assert_eq!(heard, [switched(Direction::East, CHICKEN), switched(Direction::West, DUCK)]);
}

#[test]
fn c1_4_supplies_start_on_tick_0_at_their_centres() {
    let mut run = sandbox(":D---x");
    assert!(run.objects().is_empty());
    let egg = run.through(0).objects()[0];
    assert_eq!((egg.at, egg.progress), (Pos::new(0, 0), 20));
    assert_eq!(when!(run.through(150), LetOut(_)), [0, 60, 120]);
    assert!(when!(run, Reversed(_)).is_empty());
    assert_eq!(when!(sandbox(":e-x\ne = egg-supply every 1").through(2), LetOut(_)), [0, 1, 2]);
}

#[test]
fn c1_4_starting_fowl_and_released_eggs_take_a_whole_block_to_the_next_centre() {
    assert_eq!(when!(sandbox(":x-f-x\nf = fowl").through(99), Destroyed(_)), [40]);
    let mut run = sandbox(":w-U-x");
    run.through(49).command(CHICKEN, Command::ReleaseAll).through(99);
    assert_eq!((when!(run, Released(_)), when!(run, Destroyed(_))), (vec![50], vec![70]));
}

#[test]
fn c1_5_commands_for_what_a_player_does_not_own_are_ignored() {
    let mut run = sandbox(
        "
        players 2
        :w-U-s-t-x
        :    | |
        :. . x x
        s = switch to w
        t = toggle to w",
    );
    run.through(30).log.clear();
    let mut twin = run.game.clone();
    let squares = (0..6).map(|x| Pos::new(x, 0)).chain([Pos::new(u16::MAX, u16::MAX)]);
    let commands = squares.flat_map(|pos| [Command::Switch(pos), Command::Release(pos)]);
    let ducks = commands.chain([Command::ReleaseAll]).map(|command| (DUCK, command));
    run.step(&ducks.chain([(CHICKEN, Command::Switch(Pos::new(3, 0)))]).collect());
    twin.step(&Input::NONE, &mut ());
    assert_eq!((&run.game, run.log.len()), (&twin, 0));

    let clicks =
        |player| (0..5).filter_map(|x| twin.click(player, Pos::new(x, 0))).collect::<Vec<_>>();
    assert_eq!(
        clicks(CHICKEN),
        [Command::Release(Pos::new(1, 0)), Command::Switch(Pos::new(2, 0))]
    );
    assert_eq!(clicks(DUCK), []);
}
