//! The computer player.

use std::collections::{BTreeSet, VecDeque};

use chickens_bot::{Bot, play, polish, trials::Trials};
use chickens_sim::{Command, Cue, Draft, Game, Input, Level, Outcome, Player, Players, Pos};
use core_sim::{Replay, Seed, Simulation, Tick};

const FOREVER: Tick = Tick::new(36_000);

/// Red and blue eggs hatch. The others must be thrown away.
const SORTING: &str = "target 8
:e-----------a---b---x
:            |   |
:. . . . . . R . B
:            |   |
:. . . . . . +---f-E
e = egg-supply chicken every 70
a = switch to e
b = switch to e
f = fixed to e";

/// Three ducks walk the road home. The token is on a longer way round.
const AMBUSH: &str = "target 2
:S---s---f-------d-d-d-E
:    |   |
:. . +-$-+
S = supply stock 2 every 400
s = switch to e
f = fixed to e
d = fowl to w";

/// Either way leads to a toss-up between a skull and the barn.
const TOSS_UP: &str = "
:x . . . . . x
:|           |
:?-----s-----?
:|     |     |
:E . . S . . E
S = supply stock 1
s = switch to w";

/// Each player has a skull to steer clear of.
const RACE: &str = "players 3\ngoal race\ntarget 2
:C---a-E . K---b-E . J---c-E
:    |         |         |
:. . x . . . . x . . . . x
C = supply chickens stock 2
K = supply ducks stock 2
J = supply goose stock 2
a = switch to w for chicken
b = switch to w for duck
c = switch to w for goose";

fn draft(text: &str) -> Draft {
    format!("chickens 1\nlevel Test\n{text}").parse().unwrap()
}

fn level(text: &str) -> Level {
    Level::new(draft(text)).unwrap()
}

fn bot(level: &Level) -> Bot {
    Bot::new(level, Player::FIRST, Seed::new(99))
}

/// Plays until the game is decided, with each command taking effect `lag` ticks late.
fn sit(level: &Level, seed: u64, player: Player, mut bot: Bot, lag: usize) -> (Outcome, Vec<Cue>) {
    let (mut game, mut cues) = (Game::start(level, Seed::new(seed)), Vec::new());
    let mut wire = VecDeque::from(vec![None; lag]);
    loop {
        if let Some(outcome) = game.status().outcome() {
            return (outcome, cues);
        }
        wire.push_back(bot.decide(&game));
        let command = wire.pop_front().flatten();
        cues.extend(command.map(|command| Cue { tick: game.tick(), player, command }));
        game.step(&command.map(|it| (player, it)).into_iter().collect(), &mut ());
    }
}

fn wins(level: &Level, seed: u64, bot: Bot, lag: usize) -> bool {
    matches!(sit(level, seed, Player::FIRST, bot, lag).0, Outcome::Won(_))
}

#[test]
fn it_sorts_eggs_on_any_seed_at_a_human_pace() {
    let level = level(SORTING);
    for seed in 0..8 {
        let (outcome, cues) = sit(&level, seed, Player::FIRST, bot(&level), 0);
        assert_eq!(outcome, Outcome::Won(Player::FIRST.into()), "seed {seed}");
        assert!(cues.len() > 4 && cues.is_sorted_by(|a, b| b.tick.since(a.tick) > 20));
    }
}

#[test]
fn looking_ahead_finds_what_the_layout_does_not_show() {
    let level = level(AMBUSH);
    assert!(wins(&level, 0, bot(&level), 0));
    assert!(!wins(&level, 0, bot(&level).with_budget(0), 0));
}

#[test]
fn it_cannot_tell_what_the_game_will_draw() {
    let level = level(TOSS_UP);
    let games = (0..40).map(|seed| sit(&level, seed, Player::FIRST, bot(&level), 0));
    let (outcomes, cues): (Vec<_>, Vec<_>) = games.unzip();
    assert!(cues.iter().all(|it| *it == cues[0]));
    let won = outcomes.iter().filter(|it| matches!(it, Outcome::Won(_))).count();
    assert!((10..=30).contains(&won), "{won}");
}

#[test]
fn a_copy_with_other_chance_draws_by_its_own_seed_alone() {
    let ending = |own: u64, other| {
        let game = Game::start(&level(&format!("seed {own}\n{TOSS_UP}")), Seed::default());
        let mut copy = game.with_other_chance(Seed::new(other));
        Replay::new(Seed::default()).advance(&mut copy, Tick::new(600), &mut ());
        copy.score(Player::FIRST)
    };
    assert!((0..8).all(|other| (0..8).all(|own| ending(own, other) == ending(0, other))));
    assert_eq!((0..32).map(|other| ending(0, other)).collect::<BTreeSet<_>>(), [0, 1].into());
}

#[test]
fn no_decision_simulates_more_than_the_budget() {
    let level = level(SORTING);
    for budget in [0, 700, 5000, Bot::DEFAULT_BUDGET] {
        let (mut game, mut bot) =
            (Game::start(&level, Seed::new(1)), bot(&level).with_budget(budget));
        while game.tick() < Tick::new(900) {
            let before = bot.simulated();
            let input = bot.decide(&game).map_or(Input::NONE, Input::from);
            assert!(bot.simulated() - before <= budget);
            game.step(&input, &mut ());
        }
        assert_eq!(bot.simulated() > 0, budget > 0);
    }
}

#[test]
fn it_wins_a_race_from_any_seat() {
    let level = level(RACE);
    for player in Players::first(3).iter() {
        let (outcome, cues) = sit(&level, 0, player, Bot::new(&level, player, Seed::new(1)), 0);
        assert_eq!((outcome, cues.len()), (Outcome::Won(player.into()), 1));
    }
    let Ok(game) = play(&level, Seed::new(0), FOREVER).play(&level, &mut ());
    assert_eq!(game.status().outcome(), Some(Outcome::Drawn(Players::first(3))));
}

#[test]
fn it_turns_a_shared_interchange_against_a_rival() {
    let level = level(&RACE.replace("to w for duck", "to e for chicken+duck"));
    let (outcome, cues) = sit(&level, 0, Player::FIRST, bot(&level), 0);
    assert_eq!(outcome, Outcome::Won(Player::FIRST.into()));
    assert!(cues.iter().any(|cue| cue.command == Command::Switch(Pos::new(7, 0))));
}

#[test]
fn it_allows_for_lag_if_it_is_told() {
    let level = level(&format!("time 50\n{SORTING}"));
    let won = |bot: &Bot| (0..4).filter(|&seed| wins(&level, seed, bot.clone(), 45)).count();
    assert_eq!(won(&bot(&level).with_lag(45)), 4);
    assert!(won(&bot(&level)) < 4);
}

#[test]
fn it_starts_again_after_a_rewind_and_keeps_out_of_other_levels() {
    let race = level(RACE);
    let (mut start, mut bot) = (Game::start(&race, Seed::new(0)), bot(&race));
    start.step(&Input::NONE, &mut ());
    let mut later = start.clone();
    Replay::new(Seed::new(0)).advance(&mut later, Tick::new(10), &mut ());
    let click = Some(Command::Switch(Pos::new(2, 0)));
    assert_eq!([&later, &later, &start].map(|game| bot.decide(game)), [click, None, click]);
    assert_eq!(self::bot(&race).decide(&Game::start(&level(AMBUSH), Seed::new(0))), None);
}

#[test]
fn it_copes_with_open_ends_lone_warps_and_rings() {
    let text = ":e-s-o . +-+\n:  |     | |\n:. w . . +-d\n\
                e = egg-supply chicken\ns = switch to w\no = pipe w-e\nw = warp 1\nd = fowl chicken";
    let level = Level::debug(draft(text)).unwrap();
    let replay = play(&level, Seed::new(0), Tick::new(600));
    assert_eq!((replay.end(), replay.inputs().len()), (Tick::new(600), 0));
}

#[test]
fn polishing_drops_idle_clicks_and_moves_the_others_clear() {
    let level = level(AMBUSH);
    let cues = ["10 switch 2,0", "30 switch 2,0", "79 switch 2,0", "90 release-all"];
    let mut rough = Cue::replay(Seed::new(0), cues.map(|cue| cue.parse().unwrap()));
    assert_eq!(polish(&level, &rough), rough, "it has not won yet");
    rough.set_end(FOREVER);
    assert!(Trials::of(&level, &rough).jittered.wins < 100);

    let polished = polish(&level, &rough);
    assert_eq!((polished.inputs().len(), Trials::of(&level, &polished).flaws()), (1, vec![]));
    let Ok(game) = polished.play(&level, &mut ());
    assert!(matches!(game.status().outcome(), Some(Outcome::Won(_))) && game.tick() < FOREVER);
}
