//! Several players: at one keyboard, and in two windows on loopback.

use std::{fs, path::PathBuf};

use game_store::{Ending, Interruption, MatchSummary, Store};

use crate::client::{Client, field, scratch};

/// Nobody gets home until they switch. Each has a second interchange far away.
const RACE: &str = "chickens 1
level \"Gate\"
players 2
goal race
target 2
time 9:00
size 30x13
scrolling horizontal
:C-+-a-E . . . . . . . . . . . . . . . . . . . . . . x-c-x
:    |                                                 |
:. . x . . . . . . . . . . . . . . . . . . . . . . . . x .
:
:K-+-b-E . . . . . . . . . . . . . . . . . . . . . . x-d-x
:    |                                                 |
:. . x . . . . . . . . . . . . . . . . . . . . . . . . x .
C = supply chickens stock 999
K = supply ducks stock 999
a = switch to w for chicken
b = switch to w for duck
c = switch to w for chicken
d = switch to w for duck
";

fn racecourse(name: &str) -> PathBuf {
    let folder = scratch(name);
    fs::write(folder.join("race.txt"), RACE).unwrap();
    folder
}

fn matches(folder: &std::path::Path) -> Vec<MatchSummary> {
    Store::open(Some(&folder.join("saves"))).unwrap().matches().unwrap()
}

#[test]
fn two_at_one_machine_have_a_view_and_a_cursor_each_and_the_match_can_be_watched() {
    let folder = racecourse("gathering");
    let mut client = Client::start(&folder, &["race.txt"]);
    client.click_button("Duck_Computer");
    client.wait_for("lobby", "Duck: Space switches");
    client.click_button("Start");
    client.wait_for("cursors", "views=2 chicken=none duck=2,2");
    client.wait_until("match", |game| !game.contains("tick=0 "));
    client.tap("d");
    client.wait_for("cursors", "duck=27,2");
    client.tap("a");
    client.tap("space");
    client.wait_for("dialog", "Duck wins! |  | Duck 2 home | Chicken 0 home");
    let played = client.wait_until("match", |game| !game.contains("none"));

    client.click_button("Lobby");
    client.click_button("Past_matches");
    client.click_button("Gate:_won_by_Duck");
    client.wait_for("match", "digest=none");
    client.tap("f");
    client.wait_for("match", &played);
    assert_eq!(matches(&folder).len(), 1);
}

#[test]
fn two_windows_play_each_other_and_the_guest_keeps_the_replay_when_the_host_is_lost() {
    let (home, away) = (racecourse("host"), scratch("guest"));
    let mut host = Client::start(&home, &["race.txt"]);
    host.click_button("Host_it");
    host.click_button("Who_can_reach_it_2");
    // Without this, it would listen beyond loopback.
    host.wait_for("dialog", "only for other programs on this machine");
    host.click_button("Port");
    host.wait_for("dialog", "0 takes any");
    host.enter("0");
    host.click_button("Join_code");
    host.wait_for("dialog", "Guests must give it");
    host.enter("cluck");
    host.click_button("Start_hosting");
    let party = host.wait_for("party", "address=127.0.0.1:");

    let mut guest = host.beside(&away, &[]);
    guest.click_button("Join_a_game");
    guest.click_button("Your_name");
    guest.wait_for("dialog", "Your name |  | ");
    guest.enter("Bo");
    guest.wait_for("dialog", "Your name: Bo");
    guest.write(field(&party, "address").unwrap());
    guest.click_button("Join");
    guest.click_button("Give_the_code");
    guest.wait_for("dialog", "Join code");
    guest.enter("cluck");
    guest.wait_for("lobby", "Gate | ");
    guest.click_button("Ready");
    host.wait_for("lobby", "Waiting for Player to be ready");
    host.click_button("Ready");

    guest.wait_for("cursors", "views=1 duck=none");
    let gate = guest.board().centre_of(2, 2);
    guest.click(gate);
    let digests = [&mut host, &mut guest].map(|client| {
        client.wait_for("dialog", "Bo wins!");
        client.wait_until("match", |game| !game.contains("none"))
    });
    assert_eq!(digests[0], digests[1]);

    for client in [&mut host, &mut guest] {
        client.click_button("Rematch");
    }
    guest.wait_until("match", |game| game.contains("none") && !game.contains("tick=0 "));
    host.tap("Escape");
    host.click_button("Leave");
    guest.wait_for("dialog", "The match was cut short | The host has left. The replay is kept.");
    let endings: Vec<_> = matches(&away).iter().map(|it| it.ending).collect();
    assert!(
        matches!(endings[..], [Ending::CutShort(Interruption::Disconnected), Ending::Decided(_)]),
        "{endings:?}"
    );
}
