use art::chickens::Sprite;
use chickens_sim::{Game, Player, Species};
use scene::{Point, Subject, chickens::Frame};

use crate::support::{draft, played, screen, stamps};

/// From the top: a shared interchange between two exits, a cup, and an incubator.
const PARTY: &str = "players 3
:E---a---e
:    |
:. . S
:
:u---------x
:
:g-R-x
a = switch to w for chicken+goose
e = exit for duck
S = supply duck stock 1
u = delay for duck w-e
g = egg-supply goose red every 999";

/// Where a player's sprites of one kind are.
fn places(game: &Game, sprite: fn(Player) -> Sprite, species: Species) -> Vec<Point> {
    let subject = Subject::chickens(sprite(species.player().unwrap()), 0);
    let stamps = stamps(game, &Frame::new(screen()));
    stamps.iter().filter(|(_, it)| it.subject == subject).map(|(_, it)| it.place).collect()
}

#[test]
fn whatever_is_owned_has_each_owners_badge_and_nothing_else_has_one() {
    let game = played(draft(PARTY), 30);
    let owned: [(_, &[_]); 3] = [
        (Species::Chicken, &[(2.0, 0.0)]),
        (Species::Duck, &[(4.0, 0.0), (2.0, 1.0), (0.0, 2.0)]),
        (Species::Goose, &[(2.0, 0.0), (0.0, 3.0), (1.0, 3.0)]),
    ];
    for (species, blocks) in owned {
        let badges = places(&game, Sprite::Owner, species);
        assert_eq!(badges.len(), blocks.len(), "{species}: {badges:?}");
        for (x, y) in blocks {
            let is_beside = |badge: &Point| (badge.x - x).hypot(badge.y - y) < 0.85;
            assert!(badges.iter().any(is_beside), "{species} at {x},{y}: {badges:?}");
        }
    }
}

#[test]
fn fowl_and_eggs_wear_their_owners_colours_only_in_company() {
    let game = played(draft(PARTY), 10);
    let hoops = [Species::Chicken, Species::Duck, Species::Goose];
    assert_eq!(hoops.map(|species| places(&game, Sprite::Halo, species).len()), [0, 1, 1]);
    let alone = played(draft(":S---E\nS = supply stock 1"), 10);
    assert_eq!(places(&alone, Sprite::Halo, Species::Chicken), []);
    assert_eq!(places(&alone, Sprite::Owner, Species::Chicken), []);
}
