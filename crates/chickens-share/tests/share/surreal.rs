//! The title and password generator.

use std::collections::BTreeSet;

use chickens_share::surreal_name;
use chickens_sim::{Draft, Group};
use core_sim::Seed;

#[test]
fn names_are_well_formed_and_seldom_repeat() {
    let mut titles = BTreeSet::new();
    for seed in (0..5000).map(Seed::new) {
        let name = surreal_name(seed, &Group::default());
        assert_eq!(name, surreal_name(seed, &Group::default()));
        assert!(name.password.chars().all(|c| c.is_ascii_uppercase()), "{name:?}");
        assert!(name.title.starts_with(char::is_uppercase), "{name:?}");
        let title = format!(" {}", name.title.to_lowercase());
        let slips = ["{", "}", "  ", " a a", " a e", " a i", " a o", " a u"];
        assert!(!slips.iter().any(|slip| title.contains(slip)), "{name:?}");
        titles.insert(title);
    }
    assert!(titles.len() > 3500, "{}", titles.len());
}

#[test]
fn a_name_is_new_to_its_group() {
    let mut group = Group::default();
    for _ in 0..50 {
        let (name, mut level) = (surreal_name(Seed::new(1), &group), Draft::default());
        (level.title, level.password) = (name.title, name.password.to_lowercase().parse().unwrap());
        group.levels.push(level);
    }
    let passwords: BTreeSet<_> = group.levels.iter().map(|level| &level.password).collect();
    let titles: BTreeSet<_> = group.levels.iter().map(|level| &level.title).collect();
    assert_eq!((passwords.len(), titles.len()), (50, 50));
}
