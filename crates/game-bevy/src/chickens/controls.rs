//! Clicks, keys and gamepads that give commands and set the speed.

use bevy::prelude::*;
use chickens_play::{PLAYER, Repeat, Speed, block_at};
use chickens_sim::{Command, Pos, TICKS_PER_SECOND};

use super::play::Play;
use crate::{
    Phase,
    action::Action,
    controls::{Control, Controls},
    screen::Progress,
    stage::{BoardClick, Hover},
    ui::dialog::Dialog,
};

/// Ten seconds: long enough to be before most mistakes.
const WIND_BACK: u32 = 10 * TICKS_PER_SECOND;

pub(super) fn plugin(app: &mut App) {
    let in_play = (move_cursor, shortcuts).chain().run_if(not(any_with_component::<Dialog>));
    app.add_systems(Update, (clicks, in_play).in_set(Phase::Input))
        .add_systems(Update, (act, set_speed).chain().in_set(Phase::Act));
}

/// The block that the player points at, by cursor or by mouse.
pub(super) fn pointed_at(play: &Play, hover: &Hover) -> Option<Pos> {
    play.cursor.shown_at().or_else(|| block_at(hover.board?.1))
}

/// Gives a command, which also starts the clock.
pub(super) fn give(command: Option<Command>, play: &mut Play, progress: &mut Progress) {
    if let Some(flyby) = &mut play.flyby {
        flyby.skip();
    } else if let Some(command) = command {
        play.session.command(command);
        progress.start();
    }
}

fn clicks(mut clicks: MessageReader<BoardClick>, mut games: Query<(&mut Play, &mut Progress)>) {
    for click in clicks.read() {
        let Ok((mut play, mut progress)) = games.get_mut(click.game) else { continue };
        let command = match click.button {
            MouseButton::Left => {
                block_at(click.place).and_then(|pos| play.game().click(PLAYER, pos))
            }
            MouseButton::Right => Some(Command::ReleaseAll),
            _ => None,
        };
        give(command, &mut play, &mut progress);
    }
}

fn move_cursor(
    play: Single<&mut Play>,
    controls: Res<Controls>,
    mut motion: MessageReader<CursorMoved>,
    mut repeat: Local<Repeat>,
    time: Res<Time>,
) {
    let Play { cursor, landmarks, session, .. } = play.into_inner().into_inner();
    if motion.read().count() > 0 {
        cursor.hide();
    }
    let steps = controls.repeated(&mut repeat, time.delta());
    if steps != IVec2::ZERO {
        cursor.step(steps, session.game().level().draft().grid.size());
    }
    for (control, forwards) in [(Control::HopOn, true), (Control::HopBack, false)] {
        if controls.struck(control) {
            cursor.hop(landmarks, forwards);
        }
    }
}

fn shortcuts(
    game: Single<(&mut Play, &mut Progress)>,
    controls: Res<Controls>,
    mut actions: MessageWriter<Action>,
) {
    let (mut play, mut progress) = game.into_inner();
    if controls.struck(Control::Choose) {
        match play.cursor.shown_at().and_then(|pos| play.game().click(PLAYER, pos)) {
            Some(command) => give(Some(command), &mut play, &mut progress),
            None if *progress == Progress::Ready => _ = actions.write(Action::Begin),
            None if play.cursor.shown_at().is_none() => _ = actions.write(Action::Finish),
            None => {}
        }
    }
    if controls.struck(Control::ReleaseAll) {
        match *progress {
            Progress::Ready => _ = actions.write(Action::Begin),
            _ => give(Some(Command::ReleaseAll), &mut play, &mut progress),
        }
    }
    let others = [(Control::Slow, Action::Speed(Speed::Slow)), (Control::GiveUp, Action::GiveUp)];
    actions.write_batch(
        others.into_iter().filter(|(key, _)| controls.struck(*key)).map(|(_, action)| action),
    );
}

fn act(mut actions: MessageReader<Action>, mut games: Query<(&mut Play, &mut Progress)>) {
    for &action in actions.read() {
        for (mut play, mut progress) in &mut games {
            match action {
                Action::Begin if play.flyby.is_some() => give(None, &mut play, &mut progress),
                Action::Begin => progress.start(),
                Action::WindBack => {
                    play.session.set_speed(Speed::Rewind);
                    play.session.advance(WIND_BACK, &mut ());
                    (play.chosen_speed, *progress) = (Speed::Paused, Progress::Running);
                }
                Action::Speed(speed) if speed != Speed::Rewind => {
                    play.toggle_speed(speed);
                }
                // Once the level is won, giving up is finishing (C8.3).
                Action::GiveUp | Action::Finish | Action::NextLevel
                    if play.session.is_playing_for_surplus() =>
                {
                    end(Command::Skip, &mut play, &mut progress);
                }
                Action::GiveUp => end(Command::GiveUp, &mut play, &mut progress),
                _ => {}
            }
        }
    }
}

/// Gives a command that ends the game, even from its menu.
fn end(command: Command, play: &mut Play, progress: &mut Progress) {
    if !play.session.is_replay() && *progress != Progress::Over {
        play.session.command(command);
        *progress = Progress::Running;
    }
}

/// Rewinding lasts while its key or its button is held, and so does hurrying by key.
fn set_speed(
    mut play: Single<&mut Play>,
    controls: Res<Controls>,
    buttons: Query<(&Action, &Interaction)>,
) {
    // This key works under the result's dialog too, so that a rewind can end in a pause.
    if controls.struck(Control::Freeze) {
        play.toggle_speed(Speed::Paused);
    }
    let rewind = (&Action::Speed(Speed::Rewind), &Interaction::Pressed);
    let speed = if controls.held(Control::Rewind) || buttons.iter().any(|button| button == rewind) {
        Speed::Rewind
    } else if controls.held(Control::Fast) {
        Speed::Fast
    } else {
        play.chosen_speed
    };
    play.session.set_speed(speed);
}
