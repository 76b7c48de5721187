//! The computer player in company, and the trials of levels for several players.

use chickens_bot::{
    Bot, play,
    trials::{Effort, Flaw, PartyTrials},
};
use chickens_sim::{Command, Game, Input, Level, Outcome, Player, Players, Species};
use core_sim::{Seed, Simulation, Tick};

const CHICKENS: Player = Player::FIRST;

/// Each player picks the red eggs out of a stream of their own.
const SORTING: &str = "players 2\ngoal most-home\ntime 50
:c-----a-R-E . k-----b-R-E
:      |             |
:. . . x . . . . . . x
c = egg-supply chicken every 50
k = egg-supply duck every 50
a = switch to e for chicken
b = switch to e for duck";

/// The chickens have no choice but one: where the ducks go.
const TOLL: &str = "players 2\ntarget 2
:C---E . K-----a-E
:              |
:. . . . . . . x
C = supply stock 1
K = supply duck stock 1";

fn level(text: &str) -> Level {
    Level::new(format!("chickens 1\nlevel Test\n{text}").parse().unwrap()).unwrap()
}

/// A game in which the computer plays the chickens, and nobody else does anything.
fn unopposed(text: &str, budget: u64) -> Game {
    let level = level(text);
    let mut bot = Bot::new(&level, CHICKENS, Seed::new(2)).with_budget(budget);
    let mut game = Game::start(&level, Seed::new(1));
    while game.status().is_playing() {
        game.step(&bot.decide(&game).map_or(Input::NONE, Input::from), &mut ());
    }
    game
}

fn home(text: &str, species: Species) -> u64 {
    unopposed(text, Bot::DEFAULT_BUDGET).census(species).home
}

fn flaws(text: &str, matches: u32) -> Vec<Flaw> {
    PartyTrials::of(&level(text), Effort::matches(matches)).flaws()
}

#[test]
fn it_hinders_a_rival_in_every_rival_goal() {
    for goal in ["race", "most-home", "last-left"] {
        assert_eq!(
            home(&format!("{TOLL}\ngoal {goal}\na = switch to e"), Species::Duck),
            0,
            "{goal}"
        );
    }
}

#[test]
fn it_helps_a_team_mate_and_anybody_who_shares_its_target() {
    let team = TOLL.replace("players 2", "players 3\nteam chicken+duck\ngoal race")
        + "\n:\n:g-----------E\ng = supply goose stock 1";
    for text in [TOLL, &team] {
        assert_eq!(home(&format!("{text}\na = switch to w"), Species::Duck), 1, "{text}");
    }
}

#[test]
fn it_leaves_a_partners_fowl_to_the_partner_at_an_interchange_that_they_share() {
    let level = level(&format!("{TOLL}\na = switch to w for chicken+duck"));
    let replay = play(&level, Seed::new(0), Tick::new(600));
    let commands = replay.inputs().flat_map(|(_, input)| input.commands());
    assert!(commands.map(|(by, _)| by.species()).eq([Species::Duck]));
}

#[test]
fn it_springs_a_trap_under_a_rival_and_not_under_a_partner() {
    let trap = "players 2\ntime 20
:. . . . e . . C-E
:        |
:. . . . U . . . .
:        |
:K-------r-----E .
:        |\\
:. . . . x x . . .
e = egg-supply every 9999
C = supply stock 1
K = supply duck stock 1
r = relay to e stem se";
    assert_eq!(home(&format!("{trap}\ngoal most-home"), Species::Duck), 0);
    assert_eq!(home(&format!("{trap}\ntarget 2"), Species::Duck), 1);
}

#[test]
fn it_smashes_a_rivals_egg_with_one_that_it_cannot_hatch() {
    let nest = "players 2\ngoal most-home\ntime 14
:. . . . k . .
:        |
:c-----a-f-R-E
:      |
:. . . x . . .
c = egg-supply chicken blue every 9999
k = egg-supply duck red every 9999
f = fixed to e
a = switch to w for ";
    assert_eq!(home(&format!("{nest}duck"), Species::Duck), 1);
    assert_eq!(home(&format!("{nest}chicken"), Species::Duck), 0);
}

#[test]
fn it_outlasts_a_rival_by_seeing_a_fight_coming() {
    let lanes = "players 2\ngoal last-left\ntime 60
:C---a-----------d---------------------------x
:    |
:. . +-----------------------------------x
:
:K-----------------------x
C = supply stock 1
K = supply duck stock 1
d = fowl to w
a = switch to e";
    let winner = |budget| unopposed(lanes, budget).status().outcome();
    assert_eq!(winner(Bot::DEFAULT_BUDGET), Some(Outcome::Won(CHICKENS.into())));
    assert_eq!(winner(0), Some(Outcome::Won(Players::first(2).difference(CHICKENS.into()))));
}

#[test]
fn its_thinking_is_spread_over_the_ticks_and_stops_with_the_clock() {
    let level = level(&SORTING.replace(". . . x . . . . . . x", ". . . +-R-E . . . . x"));
    let (mut game, mut bot) =
        (Game::start(&level, Seed::new(1)), Bot::new(&level, CHICKENS, Seed::new(2)));
    let (mut most, mut clicks) = (0, Vec::<(Tick, Command)>::new());
    while game.status().is_playing() {
        let before = bot.simulated();
        let command = bot.decide(&game);
        let after = bot.simulated();
        assert_eq!((bot.decide(&game), bot.simulated()), (None, after), "the game is frozen");
        most = most.max(after - before);
        clicks.extend(command.map(|command| (game.tick(), command)));
        game.step(&command.map_or(Input::NONE, Input::from), &mut ());
    }
    assert_eq!(most, Bot::MOST_PER_TICK);
    assert!(clicks.is_sorted_by(|a, b| b.0.since(a.0) > 20));
}

#[test]
fn an_even_level_passes_and_one_that_favours_a_seat_by_a_sixth_fails() {
    assert_eq!(flaws(SORTING, 200), []);
    let lopsided = SORTING.replace("duck every 50", "duck every 43");
    assert_eq!(flaws(&lopsided, 200), [Flaw::Lopsided]);
}

#[test]
fn a_gross_bias_fails_even_the_quick_trial() {
    let level = level(&SORTING.replace("duck every 50", "duck red every 50"));
    assert!(PartyTrials::of(&level, Effort::QUICK).flaws().contains(&Flaw::Lopsided));
}

#[test]
fn a_level_cannot_pass_for_fair_by_always_being_drawn_or_being_all_luck() {
    let same = SORTING.replace("n every", "n red every").replace("k every", "k red every");
    assert!(flaws(&same, 16).contains(&Flaw::Drawish));
    let dice = SORTING
        .replace("switch to e for chicken", "splitter")
        .replace("switch to e for duck", "splitter");
    assert_eq!(
        flaws(
            &dice.replace("n every 50", "n red every 50").replace("k every 50", "k red every 50"),
            32
        ),
        [Flaw::Unskilled]
    );
}

#[test]
fn a_shared_target_must_be_within_reach_and_need_everybody() {
    let together = |target| {
        flaws(
            &SORTING.replace("goal most-home\ntime 50", &format!("time 3:00\ntarget {target}")),
            8,
        )
    };
    assert_eq!(together(70), []);
    assert_eq!(together(200), [Flaw::Chancy]);
    assert_eq!(together(30), [Flaw::Overstaffed]);
    let free = format!("{TOLL}\na = switch to e");
    assert_eq!(flaws(&free, 8), [Flaw::WinsItself, Flaw::Lucky, Flaw::Overstaffed]);
}
