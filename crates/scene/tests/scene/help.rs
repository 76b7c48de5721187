use scene::tiles::help::{self, PAGES};
use testkit::scenario::at;
use tile_core::{ActorKind, Ruleset, Tile};

use crate::tiles::attempt;

#[test]
fn every_tile_has_an_entry_and_only_chips_own_lead_to_his() {
    for tile in Tile::all() {
        let is_chip = matches!(tile.actor(), Some((ActorKind::Chip | ActorKind::Swimmer, _)));
        assert_eq!(help::of_tile(tile).name == "Chip", is_chip, "{tile}");
    }
}

#[test]
fn pages_are_short_and_each_entry_is_the_one_for_its_tiles() {
    for page in PAGES {
        assert!(page.entries.len() <= 9, "{}", page.title);
        for entry in page.entries {
            assert!(entry.text.len() <= 170 && entry.text.ends_with('.'), "{}", entry.name);
            assert!(entry.tiles.iter().all(|&tile| help::of_tile(tile) == entry), "{}", entry.name);
            assert_eq!(entry.picture(0) == entry.picture(8), entry.tiles.len() == 1);
        }
    }
}

#[test]
fn pointing_at_a_cell_names_what_is_on_top_and_gives_no_secret_away() {
    let text = "legend: a = block / fire\nlegend: b = invisible wall\nlegend: c = appearing wall\n\
                legend: d = glider east / water\nlegend: e = fake blue wall\nmap:\n@abcde";
    for ruleset in Ruleset::ALL {
        let attempt = attempt(ruleset, text);
        let names = [0, 1, 2, 3, 4, 5].map(|x| help::at(&attempt, at(x, 0)).name);
        assert_eq!(names, ["Chip", "Block", "Floor", "Floor", "Glider", "Blue wall"], "{ruleset}");
    }
}
