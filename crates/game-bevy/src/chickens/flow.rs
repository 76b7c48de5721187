//! From level to level, and from replay to replay.

use bevy::prelude::*;
use chickens_play::Session;

use super::{Library, divert, notes, panel, play::Play, results::KeptAt, strip};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    pace::fresh_seed,
    saves::{Kept, Saves},
    screen::{Progress, Screen},
    stage::{Mirror, porthole},
    ui::widgets,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewing>()
        .add_systems(OnEnter(Screen::Chickens), enter)
        .add_systems(Update, act.in_set(Phase::Act))
        .add_systems(Update, narrate.in_set(Phase::Show).run_if(in_state(Screen::Chickens)));
}

/// Which of the level's wins is being watched, unless it is being played.
#[derive(Resource, Default)]
pub(super) struct Viewing(pub(super) Option<usize>);

/// On a game, until its cameras have turned to a level that is new to them.
#[derive(Component)]
pub(super) struct Arrival;

fn enter(
    library: Res<Library>,
    mut viewing: ResMut<Viewing>,
    mut saves: Saves,
    mut commands: Commands,
) {
    viewing.0.take_if(|_| library.trial.is_some());
    let mut game = commands.spawn((DespawnOnExit(Screen::Chickens), Mirror::default()));
    begin(&mut game, &library, &viewing, true, &mut saves);
    let game = game.id();
    let view = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Start,
        ..widgets::filling(default())
    };
    let left = children![(view, porthole(game), children![strip::banner()]), strip::strip()];
    commands.spawn((
        DespawnOnExit(Screen::Chickens),
        Node { width: percent(100), height: percent(100), ..default() },
        children![(widgets::filling(widgets::column(0.0)), left), panel::panel()],
    ));
}

/// Puts a new session on the game's entity. Its cameras and sprites stay, so nothing flickers.
fn begin(
    game: &mut EntityCommands,
    library: &Library,
    viewing: &Viewing,
    is_new_level: bool,
    saves: &mut Saves,
) {
    let stage = library.shelf().current();
    game.remove::<(Play, Kept, KeptAt)>().insert_if(Arrival, || is_new_level);
    let Ok(level) = &stage.level else {
        game.insert(Progress::Over);
        return;
    };
    let shelf = library.shelf();
    let group = shelf.levels().iter().filter_map(|stage| stage.level.as_ref().ok());
    if divert(level, (&shelf.name, group), Screen::Levels, &mut game.commands()) {
        game.insert(Progress::Ready);
        return;
    }
    let notes = saves.consult(|store| store.chickens_notes(level)).unwrap_or_default();
    let level = notes::tagged(level, &notes);
    if let Some(win) = viewing.0.and_then(|number| stage.wins.get(number)) {
        let session = Session::watch(&level, win.replay.clone());
        game.insert((Play::new(session, notes, false), Progress::Running));
        return;
    }
    // An author needs no time to look the pipes over, but may want to see the flyby.
    let waits = library.trial.is_none() || (is_new_level && !level.draft().flyby.is_empty());
    let play = Play::new(Session::new(&level, fresh_seed()), notes, is_new_level && waits);
    game.insert((play, if waits { Progress::Ready } else { Progress::Running }));
}

fn act(
    mut actions: MessageReader<Action>,
    mut game: Option<Single<(Entity, &mut Progress, Option<&Play>)>>,
    (mut library, mut viewing): (ResMut<Library>, ResMut<Viewing>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut saves: Saves,
    mut commands: Commands,
) {
    let is_showing = *screen == Screen::Chickens;
    for &action in actions.read() {
        let (before, wins) = (library.shelf().place(), library.shelf().current().wins.len());
        let in_surplus = game
            .as_ref()
            .and_then(|game| game.2)
            .is_some_and(|play| play.session.is_playing_for_surplus());
        match (action, viewing.0) {
            (Action::Play(place) | Action::Watch(place), _)
                if is_showing || *screen == Screen::Levels =>
            {
                library.shelf_mut().set_place(place);
                viewing.0 = matches!(action, Action::Watch(_)).then_some(0);
                (*next).set_if_neq(Screen::Chickens);
            }
            _ if !is_showing => continue,
            (Action::NextLevel, Some(number)) => viewing.0 = Some((number + 1) % wins.max(1)),
            (Action::NextLevel, None)
                if ends_a_chapter(&library, game.as_ref().and_then(|game| game.2)) =>
            {
                commands.write_message(Action::NextGroup);
                continue;
            }
            // In a game that is won but goes on, the same key finishes it first.
            (Action::NextLevel, None)
                if !in_surplus && may_go_on(&library, game.as_ref().and_then(|game| game.2)) =>
            {
                library.shelf_mut().step(true);
                library.shelf_mut().current_mut().password_given = true;
            }
            (Action::Restart, _) => {}
            (Action::Pause, _) => {
                if let Some(game) = &mut game {
                    game.1.toggle_pause();
                }
                continue;
            }
            _ => continue,
        }
        if let Some(game) = game.as_ref().filter(|_| is_showing) {
            let is_new_level = library.shelf().place() != before;
            begin(&mut commands.entity(game.0), &library, &viewing, is_new_level, &mut saves);
        }
    }
}

/// Whether the last level of one of the campaign's groups has just been won.
fn ends_a_chapter(library: &Library, play: Option<&Play>) -> bool {
    library.campaign_place().is_some()
        && library.shelf().is_at_last()
        && play.is_some_and(|play| play.session.is_won() && play.session.has_ended())
}

/// A win opens the next level even if it could not be saved.
fn may_go_on(library: &Library, play: Option<&Play>) -> bool {
    let shelf = library.shelf();
    library.trial.is_none()
        && (shelf.is_open((shelf.place() + 1) % shelf.levels().len())
            || play.is_some_and(|play| play.session.is_won()))
}

fn narrate(library: Res<Library>, viewing: Res<Viewing>, mut narrator: If<ResMut<Narrator>>) {
    let replay = viewing.0.map(|number| format!(" replay={}", number + 1)).unwrap_or_default();
    narrator.say("level", format_args!("number={}{replay}", library.shelf().current().number));
}
