//! Fresh and stale proofs.

use chickens_sim::{Backdrop, Draft, Goal, Group, Pos, Proof};

const PROVED: &str = "chickens 1
    level
    :x-s-E
    :  |
    :. S .
    s = switch to w
    S = supply stock 1
    replay seed 1 ticks 81
    on 10 switch 1,0";

fn after(edit: impl FnOnce(&mut Draft)) -> Proof {
    let mut group: Group = PROVED.parse().unwrap();
    edit(&mut group.levels[0]);
    group.proof(0)
}

#[test]
fn a_proof_outlives_changes_of_wording_and_looks() {
    assert_eq!(after(|_| {}), Proof::Fresh);
    assert_eq!(after(|level| level.title = "Renamed".parse().unwrap()), Proof::Fresh);
    assert_eq!(after(|level| level.backdrop = Backdrop::Night), Proof::Fresh);
}

#[test]
fn a_proof_goes_stale_with_a_change_that_spoils_it() {
    assert_eq!(after(|level| level.target = 2), Proof::Stale);
    assert_eq!(after(|level| level.seconds = Some(1)), Proof::Stale);
    assert_eq!(after(|level| drop(level.grid.remove(Pos::new(0, 0)))), Proof::Stale);
    let switched: Group = PROVED.replace("to w", "to e").parse().unwrap();
    assert_eq!(switched.proof(0), Proof::Stale);
}

#[test]
fn a_level_with_no_replay_lacks_a_proof_unless_it_is_a_sandbox() {
    let level: Draft = PROVED.parse().unwrap();
    assert_eq!(Group::from(level).proof(0), Proof::Missing);
    assert_eq!(after(|level| level.goal = Goal::Sandbox), Proof::NotNeeded);
}
