//! A set that its designer is editing.

use std::{
    fs::File,
    time::{Duration, SystemTime},
};

use game_store::Play;
use tile_core::Ruleset;
use tile_library::{Pack, Reload, TileWorld};

use crate::support::{Home, open, rooms};

/// Saves the set, a second later than the last time, and looks twice.
fn save(home: &Home, pack: &mut Pack, text: &str) -> Result<Reload, String> {
    let written = home.path("rooms.txt").metadata().unwrap().modified().unwrap();
    let file = File::options().write(true).open(home.put("rooms.txt", text)).unwrap();
    file.set_modified(written.max(SystemTime::now()) + Duration::from_secs(1)).unwrap();
    let mut look = || pack.reload(Some(&home.store), &TileWorld::default());
    assert!(look().unwrap().is_none(), "it may be half written");
    let reload = look().map(Option::unwrap).map_err(|error| error.to_string());
    assert!(look().unwrap().is_none(), "it has not changed again");
    reload
}

#[test]
fn wins_that_still_work_follow_their_level_and_those_that_broke_are_named_until_mended() {
    let home = Home::new();
    let mut pack = open(&home.put("rooms.txt", rooms(3)));
    pack.set_ruleset(Ruleset::Ms);
    for place in 0..3 {
        pack.go_to(place);
        home.win(&mut pack, 1, Play::Clean);
    }
    let second = |map| rooms(3).replace("102\nmap:\n@E", &format!("102\nmap:\n{map}"));

    let reload = save(&home, &mut pack, &second("@~E").replace("time: 101", "time: 99")).unwrap();
    assert_eq!((&reload.changed[..], reload.kept, reload.broken.len()), (&[1, 2][..], 1, 1));
    let said = reload.broken[0].to_string();
    assert!(said.starts_with("Level 2, Room 2, under MS: ") && said.contains("drowned"), "{said}");
    assert_eq!((pack.tally().solved, pack.place()), (2, 2));

    let reload = save(&home, &mut pack, &second("@E#")).unwrap();
    assert_eq!((reload.broken.len(), pack.tally().solved), (0, 3));
}

#[test]
fn the_player_stays_at_a_level_that_is_renumbered_and_a_bad_file_costs_nothing() {
    let home = Home::new();
    let mut pack = open(&home.put("rooms.txt", rooms(3)));
    pack.go_to(1);
    let reordered = rooms(3).replace("Room 2", "?").replace("Room 3", "Room 2");
    assert_eq!(save(&home, &mut pack, &reordered).unwrap().changed, [0; 0]);
    assert_eq!(pack.place(), 2);

    let error = save(&home, &mut pack, "").unwrap_err();
    assert!(error.contains("rooms.txt"), "{error}");
    assert_eq!(pack.card(pack.place()).title, "Room 2");
}
