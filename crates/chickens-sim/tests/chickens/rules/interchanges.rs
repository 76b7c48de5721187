//! C4: interchanges.

use chickens_sim::{
    Block, Command, Control,
    Direction::{self, *},
    Draft,
    Happening::*,
    Interchange, Level, Pos, Species, Supply,
};

use crate::support::{CHICKEN, DUCK, GOOSE, Run, sandbox, when};

#[test]
fn c4_1_the_stem_and_one_end_are_joined_and_the_other_end_has_a_flap() {
    let centre = Pos::new(1, 1);
    let mut states = 0;
    for &joined in Direction::ALL {
        for &stem in
            Direction::ALL.iter().filter(|&&stem| stem != joined && stem != joined.opposite())
        {
            for (entry, exit) in [(stem, joined), (joined, stem), (joined.opposite(), joined)] {
                let mut draft = Draft::default();
                let interchange =
                    Interchange { stem, joined, control: Control::Fixed, label: None };
                draft.grid.insert(centre, Block::Interchange(interchange)).unwrap();
                let supply = Block::EggSupply(Supply::new(entry.opposite(), Species::WildDuck));
                draft.grid.insert(centre.neighbour(entry).unwrap(), supply).unwrap();
                let mut run = Run::new(&Level::debug(draft).unwrap(), 0);
                assert_eq!(run.through(25).exits(), [exit]);
                assert_eq!(run.joined(1, 1), joined);
            }
            states += 1;
        }
    }
    assert_eq!(states, 2 * 24);
}

#[test]
fn c4_2_only_its_owners_toggle_a_player_controlled_interchange() {
    let mut run = sandbox(
        "players 3\n:x-s-f-x\n:  | |\n:. x x\ns = switch to w for chicken+goose\nf = fixed to w",
    );
    let mut toggle = |player, x| run.command(player, Command::Switch(Pos::new(x, 0))).joined(x, 0);
    assert_eq!([toggle(CHICKEN, 1), toggle(DUCK, 1), toggle(GOOSE, 1)], [East, East, West]);
    assert_eq!(toggle(CHICKEN, 2), West);
}

#[test]
fn c4_2_an_object_controlled_interchange_separates_objects_that_come_together() {
    let mut run = sandbox(
        "
        :. . x
        :    |
        :w-f-t
        :  | |
        :. w x
        f = fixed to e
        t = toggle to n",
    );
    assert_eq!(run.through(39).exits(), [North, North]);
    assert_eq!(run.through(40).exits(), [North, South]);
    assert_eq!(when!(run, Switched { by: None, .. }), [40, 40]);
}

fn relay(control: &str) -> Run {
    sandbox(&format!(":. x x\n:  |/\n:c-a-x\n:  |\n:. x\na = relay to n\nc = {control}"))
}

#[test]
fn c4_3_an_object_in_the_sense_pipe_holds_a_relay_for_120_ticks() {
    let mut run = relay("egg-supply every 999");
    assert_eq!(
        [19, 20, 139, 140].map(|tick| run.through(tick).joined(1, 1)),
        [North, South, South, North]
    );
    assert_eq!(when!(run, Switched { .. }), [20, 140]);
}

#[test]
fn c4_3_each_further_object_restarts_the_hold() {
    assert_eq!(when!(relay("supply stock 3 every 100").through(999), Switched { .. }), [40, 360]);
    let mut run = relay("egg-supply every 120");
    assert!((20..999).all(|tick| run.through(tick).joined(1, 1) == South));
    let mut run = relay("egg-supply every 121");
    assert_eq!([140, 141].map(|tick| run.through(tick).joined(1, 1)), [North, South]);
}

#[test]
fn c4_4_an_object_past_the_centre_keeps_its_way() {
    let mut run = sandbox(":x-s-x\n:  |\n:. C\ns = switch to w");
    assert_eq!(run.through(25).exits(), [West]);
    assert_eq!(run.switch(1, 0).exits(), [East]);
    let kind = run.objects()[0].kind;
    assert_eq!(run.game.way_through(Pos::new(1, 0), South, kind), Some(East));
    assert_eq!(run.through(40).switch(1, 0).exits(), [East]);
    assert_eq!(run.game.way_through(Pos::new(1, 0), South, kind), Some(West));
    assert_eq!(run.through(79).objects()[0].at, Pos::new(2, 0));
}
