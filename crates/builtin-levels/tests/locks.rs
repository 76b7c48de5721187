//! The built-in groups are locked against editing, even as texts.

use std::fs;

use chickens_sim::{Group, Lock};

#[test]
fn every_group_is_locked_for_ever() {
    let texts = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/levels/chickens")).unwrap();
    let lock = |path| fs::read_to_string(path).unwrap().parse::<Group>().unwrap().lock;
    let locks: Vec<_> = texts.map(|text| lock(text.unwrap().path())).collect();
    assert_eq!(locks, vec![Some(Lock::Forever); builtin_levels::chickens::groups().len()]);
}
