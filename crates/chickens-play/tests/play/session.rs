use std::time::Duration;

use chickens_play::{PLAYER, Session, Speed};
use chickens_sim::{BlockState, Command, Direction, Happening, Loss, Outcome, Sound};
use core_sim::{Seed, Simulation, Status};

use crate::{SWITCH, junction};

fn session() -> Session {
    Session::new(&junction(""), Seed::new(1))
}

fn run(session: &mut Session, speed: Speed, ticks: u32) {
    session.set_speed(speed);
    session.advance(ticks, &mut ());
}

fn is_won(session: &Session) -> bool {
    matches!(session.game().status(), Status::Over(Outcome::Won(_)))
}

#[test]
fn a_win_ends_by_itself_once_nobody_else_can_get_home() {
    let mut session = session();
    session.command(Command::Switch(SWITCH));
    run(&mut session, Speed::Fast, 300);
    assert!(session.is_playing_for_surplus());
    run(&mut session, Speed::Normal, 200);
    assert!(is_won(&session) && !session.is_assisted());
    assert_eq!(session.game().score(PLAYER), 3);
    assert_eq!(session.replay().play(session.game().level(), &mut ()).as_ref(), Ok(session.game()));
}

#[test]
fn skipping_automatically_ends_it_at_the_target() {
    let mut session = session();
    session.set_auto_skip(true);
    session.command(Command::Switch(SWITCH));
    run(&mut session, Speed::Normal, 500);
    assert!(is_won(&session));
    assert_eq!(session.game().score(PLAYER), 1);
}

#[test]
fn pausing_is_no_help_but_switching_in_a_pause_shows_at_once_and_is() {
    let mut session = session();
    run(&mut session, Speed::Paused, 100);
    assert_eq!((session.game().tick().get(), session.is_assisted()), (0, false));
    session.command(Command::Switch(SWITCH));
    session.advance(0, &mut ());
    let switched = BlockState::Interchange { joined: Direction::North };
    assert_eq!((session.game().block_state(SWITCH), session.is_assisted()), (Some(switched), true));
}

#[test]
fn giving_up_in_a_pause_is_no_help() {
    let mut session = session();
    session.command(Command::GiveUp);
    run(&mut session, Speed::Paused, 0);
    assert_eq!(session.game().status(), Status::Over(Outcome::Lost(Loss::GaveUp)));
    assert!(!session.is_assisted());
}

#[test]
fn slow_motion_is_help_once_a_tick_is_played_in_it() {
    let mut session = session();
    run(&mut session, Speed::Slow, 0);
    assert!(!session.is_assisted());
    run(&mut session, Speed::Slow, 1);
    assert!(session.is_assisted());
    assert_eq!(Speed::Slow.scale(Duration::from_secs(4)), Duration::from_secs(1));
}

#[test]
fn a_loss_can_be_wound_back_and_won() {
    let mut session = session();
    run(&mut session, Speed::Normal, 1000);
    assert_eq!(session.game().status(), Status::Over(Outcome::Lost(Loss::WipedOut)));
    run(&mut session, Speed::Rewind, 250);
    assert_eq!(session.replay().end(), session.game().tick());
    session.command(Command::Switch(SWITCH));
    run(&mut session, Speed::Normal, 1000);
    assert!(is_won(&session) && session.is_assisted());
    assert_eq!(session.replay().play(session.game().level(), &mut ()).as_ref(), Ok(session.game()));
}

#[test]
fn a_viewing_ignores_commands_and_survives_rewinding() {
    let mut played = session();
    played.command(Command::Switch(SWITCH));
    run(&mut played, Speed::Normal, 300);
    let mut viewing = Session::watch(played.game().level(), played.replay());
    viewing.command(Command::GiveUp);
    run(&mut viewing, Speed::Normal, 100);
    run(&mut viewing, Speed::Rewind, 1000);
    assert!(!viewing.has_ended());
    run(&mut viewing, Speed::Fast, 1000);
    assert!(viewing.has_ended());
    assert_eq!(viewing.game(), played.game());
}

#[test]
fn a_pipe_tagged_in_mid_play_sounds_for_those_still_to_pass() {
    let (mut session, mut events) = (session(), Vec::new());
    run(&mut session, Speed::Normal, 50);
    session.relabel(&junction("at 1,1 = pipe sound bell"));
    session.advance(200, &mut events);
    let rung = events.iter().filter(|event| event.what == Happening::Sounded(Sound::Bell));
    assert_eq!((session.game().tick().get(), rung.count()), (250, 2));
}
