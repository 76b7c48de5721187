//! C3: objects and fights.

use std::collections::BTreeSet;

use chickens_sim::{Activity, BlockState, EggColour, Fowl, Happening::*, Kind, Pos, Species};

use crate::support::{Run, sandbox, when};

fn egg_colours(run: &Run) -> BTreeSet<Option<EggColour>> {
    let kinds = run.log.iter().filter_map(|(_, event)| match event.what {
        LetOut(object) | Laid(object) => Some(object.kind),
        _ => None,
    });
    kinds
        .filter_map(|kind| if let Kind::Egg(egg) = kind { Some(egg.colour) } else { None })
        .collect()
}

#[test]
fn c3_1_and_c3_5_only_wild_ducks_eggs_are_white() {
    let all = EggColour::ALL.iter().copied().map(Some).collect();
    for (source, expected) in [
        ("supply chicken stock 30", &all),
        ("supply duck stock 30", &all),
        ("egg-supply duck", &all),
        ("egg-supply duck blue", &[Some(EggColour::Blue)].into()),
        ("supply wild-duck stock 30", &[None].into()),
        ("egg-supply wild-duck", &[None].into()),
    ] {
        let mut run = sandbox(&format!("players 2\n:S-L-x\nS = {source} every 130"));
        assert_eq!(&egg_colours(run.through(4000)), expected, "{source}");
    }
}

#[test]
fn c3_1_a_fowl_can_be_both_super_and_sterile() {
    let both = Fowl { is_super: true, is_sterile: true, ..Fowl::ordinary(Species::Chicken) };
    for map in [":C-$-!-x", ":C-!-$-x"] {
        assert_eq!(sandbox(map).through(80).objects()[0].kind, Kind::Fowl(both));
    }
}

#[test]
fn c3_2_eggs_and_friends_pass_through() {
    for (text, fights) in [
        (":C---w", 0),
        (":r---w", 0),
        (":C---C", 0),
        (":C---K\nteam chicken+duck", 0),
        (":C---K", 1),
        (":K---W", 1),
    ] {
        let mut run = sandbox(&format!("players 2\nK = supply duck stock 1\n{text}"));
        assert_eq!(when!(run.through(300), Fought { .. }).len(), fights, "{text}");
    }
}

#[test]
fn c3_3_rivals_never_tunnel() {
    // The first duck dies at once, so that the second can set out on any tick.
    for delay in 41..=120 {
        let mut run = sandbox(&format!(":C-------*-K\nK = supply wild-duck stock 2 every {delay}"));
        assert_eq!(when!(run.through(400), Fought { .. }), [u64::midpoint(200, delay)]);
    }
}

#[test]
fn c3_3_a_centre_is_one_point_but_each_layer_and_sense_pipe_has_its_own() {
    for (centre, fights) in [("splitter", 1), ("pipe", 0)] {
        let mut run = sandbox(&format!(":. W\n:  |\n:C-a-x\n:  |\n:. x\na = {centre}"));
        assert_eq!(when!(run.through(90), Fought { .. }), vec![40; fights], "{centre}");
    }
    let mut flap = sandbox(":C-a-x\n:  |\n:. W\na = fixed to e");
    assert_eq!(when!(flap.through(90), Fought { .. }), [40]);
    let mut sense = sandbox(":. W x\n:  |/\n:C-a-x\n:  |\n:. x\na = relay to e");
    assert!(when!(sense.through(90), Fought { .. }).is_empty());
}

#[test]
fn c3_3_twin_warps_share_a_centre() {
    let mut run = sandbox(":C-a a-W\na = warp 1");
    assert_eq!(when!(run.through(90), Fought { .. }), [40]);
}

#[test]
fn c3_3_and_c3_4_a_laying_hen_is_caught_lays_nothing_and_frees_the_block() {
    let mut run = sandbox(":C-L---W");
    assert_eq!(run.through(79).objects()[0].activity, Activity::Laying);
    assert_eq!(when!(run.through(80), Fought { .. }), [80]);
    assert_eq!(run.block(1, 0), BlockState::Lay { ticks_left: None });
    assert!(when!(run.through(400), Laid(_)).is_empty());
}

#[test]
fn c3_4_both_die_unless_exactly_one_is_super() {
    for (map, survivors) in
        [(":C-----W", &[][..]), (":C-$---W", &[0]), (":C---$-W", &[1]), (":C-$-$-W", &[])]
    {
        let mut run = sandbox(map);
        assert_eq!(run.through(70).ids(), survivors, "{map}");
        let (tick, event) = *run.log.last().unwrap();
        let Fought { loser, rival, rival_survives } = event.what else { panic!("no fight") };
        assert_eq!((tick, event.at, rival_survives), (60, loser.at, !survivors.is_empty()));
        assert!(survivors.iter().all(|&id| id == rival.id.get()));
    }
}

#[test]
fn c3_4_of_two_chickens_that_meet_one_duck_the_younger_survives() {
    let mut run = sandbox(":C-a---W\n:  |\n:. C\na = fixed to e");
    assert_eq!(run.through(59).ids(), [0, 1, 2]);
    assert_eq!(run.through(60).ids(), [2]);
    assert_eq!(run.objects()[0].at, Pos::new(2, 0));
}

#[test]
fn c3_4_a_superfowl_beats_a_whole_crowd_in_one_tick() {
    let mut run = sandbox(":C-$---a-W\n:      |\n:. . . W\na = fixed to w");
    assert_eq!(when!(run.through(90), Fought { rival_survives: true, .. }), [80, 80]);
}

#[test]
fn c3_5_no_exit_takes_wild_ducks() {
    let mut run = sandbox("players 8\n:W-E");
    assert_eq!((when!(run.through(50), Reversed(_)), run.ids()), (vec![40], vec![0]));
}
