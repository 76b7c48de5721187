//! C8 and C9: winning and losing, alone and together.

use chickens_sim::{
    BlockState, Command,
    Happening::*,
    Loss,
    Outcome::{self, *},
    Player, Players, Species, Tally,
};
use core_sim::{Simulation, Status::*};

use crate::support::{CHICKEN, DUCK, GOOSE, Run, play, when};

fn of(players: &[Player]) -> Players {
    players.iter().copied().collect()
}

/// The tick on which the outcome becomes known, and what it is.
fn decision(run: &mut Run) -> (u64, Outcome) {
    (0..9999).find_map(|tick| Some((tick, run.through(tick).status().outcome()?))).unwrap()
}

#[test]
fn c8_1_the_target_wins_and_play_goes_on_for_surplus() {
    let mut run = play("target 2\ntime 5\n:S-E\nS = supply stock 3");
    let shown = [39, 40, 100, 160].map(|tick| run.through(tick).block(1, 0));
    let tallies = [Tally::Needed(2), Tally::Needed(1), Tally::Surplus(0), Tally::Surplus(1)];
    assert_eq!(shown, tallies.map(BlockState::Exit));
    let won = Won(CHICKEN.into());
    assert_eq!((run.through(298).status(), run.game.time_left()), (Decided(won), Some(1)));
    assert_eq!((run.through(299).status(), run.game.score(CHICKEN)), (Over(won), 3));
}

#[test]
fn c8_2_time_runs_out_after_the_win_is_checked() {
    let level =
        |interval| play(&format!("target 2\ntime 2\n:S-E\nS = supply stock 2 every {interval}"));
    assert_eq!(decision(&mut level(79)), (119, Won(CHICKEN.into())));
    assert_eq!(decision(&mut level(80)), (119, Lost(Loss::OutOfTime)));
    assert_eq!(play("time none\n:C-!-E").through(20_000).status(), Playing);
}

#[test]
fn c8_2_it_is_lost_when_no_chicken_or_egg_is_left_anywhere() {
    let end = |text: &str| decision(&mut play(&format!("time 20\ntarget 2\n{text}\n:\n:E-W")));
    assert_eq!(end(":C-x"), (40, Lost(Loss::WipedOut)));
    assert_eq!(end(":C-E"), (40, Lost(Loss::WipedOut)), "those at home are not in play");
    assert_eq!(end(":S-x\nS = supply stock 2 every 500"), (540, Lost(Loss::WipedOut)));
    assert_eq!(end(":C-R-a-x\n:    |\n:. . r\na = fixed to e").1, Lost(Loss::OutOfTime));
    assert_eq!(end(":x-R-f-l-x\nf = fowl chicken to e\nl = lay red"), (840, Lost(Loss::WipedOut)));
    assert_eq!(end(":C-U-L-x").1, Lost(Loss::OutOfTime), "an egg waits in the cup");
    assert_eq!(end(":r-x").1, Lost(Loss::OutOfTime), "the supply has more");
}

#[test]
fn c8_2_and_c8_3_skipping_or_giving_up_loses_unless_it_is_already_won() {
    for command in [Command::GiveUp, Command::Skip] {
        assert_eq!(
            play(":C-E").through(9).command(CHICKEN, command).status(),
            Over(Lost(Loss::GaveUp))
        );
        let mut won = play(":C-E");
        assert_eq!(won.through(40).command(CHICKEN, command).status(), Over(Won(CHICKEN.into())));
        assert_eq!(won.command(CHICKEN, command).game.tick().get(), 42);
    }
}

/// Three players, whose supplies are `c`, `d` and `g`, with two fowl each.
fn three(settings: &str, map: &str) -> Run {
    play(&format!(
        "players 3\ntime 10\n{settings}\n{map}
        c = supply chicken stock 2\nd = supply duck stock 2\ng = supply goose stock 2"
    ))
}

#[test]
fn c9_1_each_player_has_a_species_and_an_exit_takes_one_or_several() {
    let species: Vec<_> = Players::first(8).iter().map(Player::species).collect();
    assert_eq!(species, Species::ALL[..8]);
    let mut run = three("", ":c-e d-e g-e\ne = exit for chicken+goose");
    assert_eq!(when!(run.through(40), Home(_)).len(), 2);
    assert_eq!(when!(run, Reversed(fowl) if fowl.kind.species() == Species::Duck), [40]);
}

#[test]
fn c9_2_the_first_side_to_the_target_wins_a_race() {
    let map = ":c---E d-E g-----E";
    let mut run = three("goal race\ntarget 2", map);
    assert_eq!(decision(&mut run), (100, Won(DUCK.into())));
    assert_eq!(run.block(2, 0), BlockState::Exit(Tally::Surplus(0)));
    let mut run = three("goal race\ntarget 3\nteam chicken+goose", map);
    assert_eq!(decision(&mut run), (140, Won(of(&[CHICKEN, GOOSE]))));
    assert_eq!([CHICKEN, DUCK, GOOSE].map(|player| run.game.score(player)), [3, 2, 3]);
}

#[test]
fn c9_2_and_c9_3_most_home_wins_any_rival_goal_when_time_runs_out() {
    for goal in ["goal most-home", "goal race\ntarget 9", "goal last-left"] {
        let mut run = three(goal, ":c-!-E d-E g-*-E");
        assert_eq!((decision(&mut run), run.status().is_over()), ((599, Won(DUCK.into())), true));
    }
}

#[test]
fn c9_2_a_shared_target_is_won_or_lost_by_all() {
    let map = ":c-E d-E g-!-E";
    assert_eq!(decision(&mut three("target 4", map)), (100, Won(Players::first(3))));
    assert_eq!(decision(&mut three("target 6", map)), (599, Lost(Loss::OutOfTime)));
    assert_eq!(when!(three("", ":c-d g-E").through(30), Fought { .. }), [20]);
}

#[test]
fn c9_2_and_c9_3_the_last_side_left_wins_and_fowl_at_home_count() {
    assert_eq!(
        decision(&mut three("goal last-left", ":c-x d---x g-----x")),
        (140, Won(GOOSE.into()))
    );
    assert_eq!(
        decision(&mut three("goal last-left", ":c-E d---x g-----x")),
        (180, Won(CHICKEN.into()))
    );
}

#[test]
fn c9_3_simultaneous_winners_draw() {
    let both = Drawn(of(&[DUCK, GOOSE]));
    assert_eq!(decision(&mut three("goal race", ":c---E d-E g-E")), (40, both));
    assert_eq!(decision(&mut three("goal last-left", ":c-x d---x g---x")), (140, both));
    assert_eq!(
        decision(&mut three("goal most-home", ":c-*-E d-E g-E")),
        (140, both),
        "nothing is in play"
    );
}

#[test]
fn c9_4_a_side_that_gives_up_cannot_win() {
    let level = || three("goal race", ":c-E d---E g---E");
    let mut run = level();
    assert_eq!(run.command(CHICKEN, Command::GiveUp).game.active_players(), of(&[DUCK, GOOSE]));
    assert_eq!(decision(&mut run), (80, Drawn(of(&[DUCK, GOOSE]))));
    assert!(
        run.command(CHICKEN, Command::Skip).status().outcome().is_some() && !run.status().is_over()
    );
    assert!(run.command(GOOSE, Command::Skip).status().is_over());

    let mut run = level();
    run.command(CHICKEN, Command::GiveUp).command(GOOSE, Command::GiveUp);
    assert_eq!(run.status(), Decided(Won(DUCK.into())));
}
