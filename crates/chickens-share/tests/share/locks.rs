//! Passwords.

use chickens_share::{lock_with, unlocks};
use chickens_sim::{Group, Lock, Proof};
use core_sim::Seed;

#[test]
fn a_locked_file_of_version_1_plays_and_opens_with_its_password_alone() {
    let group = Group::from_bytes(include_bytes!("../fixtures/locked-v1.coop")).unwrap();
    assert_eq!(group.proof(0), Proof::Fresh);
    let lock = group.lock.unwrap();
    assert!(unlocks("crème brûlée", &lock));
    assert!(unlocks(" cre\u{300}me bru\u{302}le\u{301}e\n", &lock));
    assert!(!unlocks("Crème brûlée", &lock));
}

#[test]
fn one_password_makes_different_locks() {
    let [Lock::Password { hash: first, .. }, Lock::Password { hash: second, .. }] =
        [1, 2].map(|seed| lock_with("", Seed::new(seed)))
    else {
        panic!("two password locks")
    };
    assert_ne!(first, second);
}

#[test]
fn nothing_opens_the_lock_of_the_built_in_groups() {
    assert!(!unlocks("", &Lock::Forever) && !unlocks("forever", &Lock::Forever));
}
