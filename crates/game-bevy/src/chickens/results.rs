//! Keeping a win, and the dialogs of a game: its menu and its result.

use std::time::Duration;

use art::chickens::Sprite;
use bevy::prelude::*;
use chickens_play::PLAYER;
use chickens_sim::{Loss, Outcome, Species};
use core_sim::{Simulation, Status};
use scene::Subject;

use super::{Library, flow::Viewing, play::Play};
use crate::{
    Phase,
    action::Action,
    controls::{Bindings, Control},
    saves::{Kept, Saves},
    screen::{Progress, Screen},
    ui::dialog::{Choice, Dialog, Prompt},
};

/// How long the last feathers fly before a dialog covers them.
const LINGER: Duration = Duration::from_millis(900);
const LEVELS: Choice = ("Levels", Action::Show(Screen::Levels));
const EDIT: Choice = ("Back to editing", Action::Show(Screen::Editor));

pub(super) fn plugin(app: &mut App) {
    let systems = (keep_win, prompt).chain().in_set(Phase::Show);
    app.add_systems(Update, systems.run_if(in_state(Screen::Chickens)));
}

/// The number of fowl that were home when the win was last saved.
#[derive(Component, PartialEq)]
pub(super) struct KeptAt(u64);

/// A win is saved as soon as it is one, since the player may leave at any moment, and again with
/// each fowl of its surplus.
fn keep_win(
    game: Single<(Entity, &Play, Option<&KeptAt>, Option<&Kept>)>,
    mut library: ResMut<Library>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let (entity, Play { session, .. }, kept_at, kept) = *game;
    let home = session.game().score(PLAYER);
    if !session.is_won() || session.is_replay() {
        commands.entity(entity).remove::<(Kept, KeptAt)>();
        return;
    }
    if let Some(trial) = &mut library.trial {
        if kept_at != Some(&KeptAt(home)) {
            trial.win = Some(session.replay());
            commands.entity(entity).insert(KeptAt(home));
        }
        return;
    }
    // Saving plays the whole game again, which is too slow to do for each of a thousand fowl.
    let is_due = |&KeptAt(before): &KeptAt| {
        home > before && (session.has_ended() || home - before > before / 16)
    };
    if kept_at.is_none_or(is_due) {
        let now = saves.keep_replay(session);
        commands.entity(entity).insert((KeptAt(home), kept.map_or(now, |before| before.then(now))));
        library.shelf_mut().current_mut().recall(&mut saves);
    }
}

fn prompt(
    game: Single<(&Progress, Option<&Play>, Option<&Kept>)>,
    (library, viewing, bindings): (Res<Library>, Res<Viewing>, Res<Bindings>),
    mut prompt: ResMut<Prompt>,
) {
    let (shelf, stage) = (library.shelf(), library.shelf().current());
    prompt.0 = match (*game, &stage.level) {
        (_, Err(why)) => {
            let why = format!("{}, level {}: {why}", shelf.name, stage.number);
            Some(Dialog::unplayable(&why, vec![("Next level", Action::NextLevel), LEVELS]))
        }
        ((Progress::Paused { .. }, Some(Play { session, .. }), _), _) => {
            let end = if session.is_playing_for_surplus() { "Finish" } else { "Give up" };
            let end = (!session.is_replay()).then_some((end, Action::GiveUp));
            Some(Dialog::paused(&help(&bindings), end.into_iter().chain([way_out(&library)])))
        }
        ((Progress::Over, Some(play), kept), _) if play.since_over >= LINGER => match viewing.0 {
            Some(number) => Some(end_of_replay(number, stage.wins.len(), shelf.place())),
            None => result(play, kept, &library, &bindings),
        },
        _ => None,
    };
}

fn way_out(library: &Library) -> Choice {
    if library.trial.is_some() { EDIT } else { LEVELS }
}

fn help(bindings: &Bindings) -> String {
    let [release, bell] = [Control::ReleaseAll, Control::Tag].map(|control| bindings.cap(control));
    format!(
        "Click a gold interchange to switch it, or a cup to free its egg.\n\
         {release} or the right button frees every egg.\n\n\
         Arrows and Tab move a cursor, and Enter clicks.\n\
         Ctrl and 1 to 9 gives the interchange that you point at a key.\n\
         {bell} puts a bell on a pipe. The wheel zooms, and dragging scrolls."
    )
}

fn end_of_replay(number: usize, count: usize, place: usize) -> Dialog {
    let next = (count > 1).then_some(("Next replay", Action::NextLevel));
    let others = [("Watch again", Action::Restart), ("Play it", Action::Play(place)), LEVELS];
    let body = format!("That was replay {} of {count}.", number + 1);
    Dialog::plain("The end", &body, next.into_iter().chain(others).collect())
}

fn result(
    play: &Play,
    kept: Option<&Kept>,
    library: &Library,
    bindings: &Bindings,
) -> Option<Dialog> {
    let game = play.game();
    let (home, target) = (game.score(PLAYER), game.level().target().unwrap_or(0));
    let tally = if target == 0 {
        format!("{home} home.")
    } else {
        format!("{home} home, of {target} needed.")
    };
    let emblem = |sprite| Subject::chickens(sprite, 0);
    let lost = |sprite, heading| {
        let key = bindings.cap(Control::Rewind);
        let body = format!("{tally}\nHolding {key} winds the game back as far as you like.");
        Dialog::lost(
            emblem(sprite),
            heading,
            body,
            vec![("Try again", Action::Restart), ("Wind back", Action::WindBack), way_out(library)],
        )
    };
    let Status::Over(outcome) = game.status() else { return None };
    Some(match outcome {
        Outcome::Won(_) if library.trial.is_some() => {
            let body = format!("{tally}\nThis run is kept with the level, as its proof.");
            let won = Dialog::won(emblem(Sprite::Walking(Species::Chicken)), body, false, []);
            let buttons = vec![EDIT, ("Play again", Action::Restart)];
            Dialog { heading: "It can be won!".into(), buttons, ..won }
        }
        Outcome::Won(_) | Outcome::Drawn(_) => {
            let help = if play.session.is_assisted() {
                "\nIt was won with help, so it is kept apart."
            } else {
                ""
            };
            let body = format!("{tally}\n{}{help}", kept.map_or("", |kept| kept.remark()));
            let watch = ("Replays", Action::Watch(library.shelf().place()));
            let more = (kept != Some(&Kept::Failed)).then_some(watch).into_iter().chain([LEVELS]);
            let is_last = library.shelf().is_at_last();
            let mut won =
                Dialog::won(emblem(Sprite::Walking(Species::Chicken)), body, is_last, more);
            if is_last && library.campaign_place().is_some() {
                won.buttons.insert(0, ("Go on", Action::NextGroup));
            }
            won
        }
        Outcome::Lost(Loss::OutOfTime) => lost(Sprite::Walking(Species::WildDuck), "Out of time!"),
        Outcome::Lost(Loss::GaveUp) => lost(Sprite::Plucked(Species::Chicken), "Chickened out!"),
        Outcome::Lost(_) => lost(Sprite::DeadEnd, "No chickens left!"),
    })
}
