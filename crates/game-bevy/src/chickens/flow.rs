//! From level to level: starting, pausing, winning and losing.

use std::time::Duration;

use art::chickens::Sprite;
use bevy::prelude::*;
use chickens_sim::{Loss, Outcome, Species};
use core_sim::{Simulation, Status};

use super::{
    OpenGroup,
    board::Part,
    play::{PLAYER, Play},
    sparks::Sparks,
    status_bar,
};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    pictures::Subject,
    saves::{Kept, Saves},
    screen::{Progress, Screen},
    stage::{Mirror, Scenery},
    ui::dialog::{Dialog, Prompt},
};

/// How long the last feathers fly before a dialog covers them.
const LINGER: Duration = Duration::from_millis(700);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Chickens), enter).add_systems(
        Update,
        (act.in_set(Phase::Act), (keep_win, prompt, narrate).chain().in_set(Phase::Show))
            .run_if(in_state(Screen::Chickens)),
    );
}

fn enter(group: Res<OpenGroup>, mut commands: Commands) {
    let mut game = commands.spawn((
        DespawnOnExit(Screen::Chickens),
        Transform::default(),
        Visibility::default(),
        Mirror::<Part>::default(),
    ));
    begin(&mut game, &group);
    let screen = status_bar::screen(game.id());
    commands.spawn((DespawnOnExit(Screen::Chickens), screen));
}

/// Puts a new attempt on the game's entity. Its cameras and sprites stay, so nothing flickers.
fn begin(game: &mut EntityCommands, group: &OpenGroup) {
    game.remove::<(Play, Kept, KeptAt)>().insert(Sparks::default());
    match &group.course.current().level {
        Ok(level) => {
            let scenery = Scenery(Subject::Farm(level.draft().backdrop));
            game.insert((Play::new(level), scenery, Progress::Ready))
        }
        Err(_) => game.insert(Progress::Over),
    };
}

fn act(
    mut actions: MessageReader<Action>,
    game: Single<(Entity, &mut Progress)>,
    mut group: ResMut<OpenGroup>,
    mut commands: Commands,
) {
    let (game, mut progress) = game.into_inner();
    for &action in actions.read() {
        if action == Action::Pause {
            progress.toggle_pause();
        } else if group.course.follow(action) {
            begin(&mut commands.entity(game), &group);
        }
    }
}

/// The number of fowl that were home when the win was last saved.
#[derive(Component, PartialEq)]
struct KeptAt(u64);

/// A win is saved as soon as it is one, since the player may leave at any moment, and again at
/// the end if it has a surplus by then.
fn keep_win(
    game: Single<(Entity, &Play, Option<&KeptAt>, Option<&Kept>)>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let (entity, Play { game, replay, .. }, kept_at, kept) = *game;
    let home = KeptAt(game.score(PLAYER));
    let is_due = match game.status() {
        Status::Decided(Outcome::Won(_)) => kept_at.is_none(),
        Status::Over(Outcome::Won(_)) => kept_at != Some(&home),
        _ => false,
    };
    if is_due {
        let now = saves.keep_replay(game.level(), replay);
        commands.entity(entity).insert((home, kept.map_or(now, |before| before.then(now))));
    }
}

fn prompt(
    game: Single<(&Progress, Option<&Play>, Option<&Kept>)>,
    group: Res<OpenGroup>,
    mut prompt: ResMut<Prompt>,
) {
    let stage = group.course.current();
    prompt.0 = match (*game, &stage.level) {
        (_, Err(why)) => Some(Dialog::unplayable(
            &format!("{}, level {}: {why}", group.course.name, stage.number),
            None,
        )),
        ((Progress::Paused { .. }, ..), _) => Some(Dialog::paused(
            "Click a gold interchange to switch it, or a cup to release its egg.\n\
             Space or the right button releases them all.\n\
             The wheel zooms, and the arrow keys scroll.",
        )),
        ((Progress::Over, Some(play), kept), _) if play.since_over >= LINGER => {
            result(play, kept, &group)
        }
        _ => None,
    };
}

fn result(Play { game, .. }: &Play, kept: Option<&Kept>, group: &OpenGroup) -> Option<Dialog> {
    let (home, target) = (game.score(PLAYER), game.level().target().unwrap_or(0));
    let tally = match (home, target) {
        (1, 0) => "One chicken got home.".into(),
        (_, 0) => format!("{home} chickens got home."),
        _ => format!("{home} home, of {target} needed."),
    };
    let emblem = |sprite| Subject::chickens(sprite, 0);
    Some(match game.status().outcome()? {
        Outcome::Won(_) | Outcome::Drawn(_) => {
            let body = format!("{tally}\n{}", kept.map_or("", |kept| kept.remark()));
            Dialog::won(emblem(Sprite::Walking(Species::Chicken)), body, group.course.is_at_last())
        }
        Outcome::Lost(Loss::OutOfTime) => {
            Dialog::lost(emblem(Sprite::Walking(Species::WildDuck)), "Out of time!", tally)
        }
        Outcome::Lost(_) => Dialog::lost(emblem(Sprite::DeadEnd), "No chickens left!", tally),
    })
}

fn narrate(group: Res<OpenGroup>, mut narrator: If<ResMut<Narrator>>) {
    narrator.say("level", format_args!("number={}", group.course.current().number));
}
