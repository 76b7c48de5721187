use chickens_play::{Cursor, Gathering, Landmarks, Standing};
use chickens_sim::{Command, Draft, Level, Player, Players, Pos};
use core_sim::{Seed, Simulation};
use glam::IVec2;

const RACE: &str = "chickens 1
level Race
players 2
goal race
target 2
:C-+-a-E . x-c-x
:    |       |
:. . x . . . x .
:
:K-+-b-E . . . .
:    |
:. . x . . . . .
C = supply chickens stock 2
K = supply ducks stock 2
a = switch to w for chicken
b = switch to w for duck
c = switch to e stem s for chicken";

fn race() -> Level {
    Level::new(RACE.parse::<Draft>().unwrap()).unwrap()
}

#[test]
fn the_computer_takes_the_seats_that_people_leave_and_the_match_can_be_played_again() {
    let (level, duck) = (race(), Player::new(1).unwrap());
    for (clicks, winners) in [(false, "duck"), (true, "chicken+duck")] {
        let mut gathering = Gathering::new(&level, Seed::new(1), Player::FIRST.into());
        if clicks {
            gathering.command(Player::FIRST, Command::Switch(Pos::new(2, 0)));
        }
        gathering.advance(10_000, &mut ());
        let ranked = Standing::ranked(gathering.game());
        let won = ranked.iter().filter(|it| it.has_won);
        assert_eq!(won.fold(Players::NONE, |all, it| all.union(it.players)).to_string(), winners);
        assert_eq!((ranked[0].home, ranked[0].players.contains(duck)), (2, !clicks));
        let Ok(again) = gathering.replay().play(&level, &mut ());
        assert_eq!(again.digest(), gathering.game().digest());
    }
}

#[test]
fn a_cursor_leaps_among_its_players_own_controls_and_round_the_ends() {
    let landmarks = Landmarks::of_player(&race(), Player::FIRST);
    let mut cursor = Cursor::new(&landmarks);
    let mut leap = |way| {
        cursor.leap(way, &landmarks);
        cursor.shown_at().unwrap().x
    };
    assert_eq!([IVec2::X, IVec2::X, IVec2::NEG_X, IVec2::Y].map(&mut leap), [6, 2, 6, 2]);
    assert_eq!(Landmarks::of_player(&race(), Player::new(1).unwrap()).controls, [Pos::new(2, 2)]);
}
