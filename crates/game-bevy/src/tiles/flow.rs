//! From level to level, and between playing and watching.

use bevy::{ecs::system::SystemParam, prelude::*};
use game_store::Play as How;
use tile_core::{Level, Ruleset, Solution, Start, Stepping};
use tile_library::Chapter;
use tile_play::{Session, Tempo, Viewing};

use super::{
    Deed, panel,
    play::{Aids, Play, Replay, Run},
    results::Ending,
    story::Storyteller,
};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    pace::fresh_seed,
    saves::{Kept, Saves},
    screen::{Progress, Screen},
    sets::{LevelChanged, Sets},
    settings::Preferences,
    stage::Mirror,
    ui::{dialog::Dialog, overlay::Note},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Carried>()
        .add_systems(OnEnter(Screen::Tiles), enter)
        .add_systems(Update, (act, toggle_aids, follow_the_file).in_set(Phase::Act))
        .add_systems(Update, (carry, narrate).in_set(Phase::Show).run_if(super::is_showing));
}

/// How the next level starts, if it is played by these rules (M4.4, L4.2).
#[derive(Resource, Default)]
struct Carried(Option<(Ruleset, Start)>);

/// In place of [`Play`], on a game whose level cannot be played.
#[derive(Component)]
pub(super) struct Refusal {
    pub(super) why: String,
    /// Whether the other ruleset might take it.
    pub(super) by_the_rules: bool,
}

/// Puts attempts and replays on the game's entity. Its cameras and sprites stay, so nothing flickers.
#[derive(SystemParam)]
struct Usher<'w, 's> {
    sets: ResMut<'w, Sets>,
    saves: Saves<'w>,
    preferences: Res<'w, Preferences>,
    carried: Res<'w, Carried>,
    storyteller: Storyteller<'w, 's>,
    commands: Commands<'w, 's>,
}

impl Usher<'_, '_> {
    fn seat(&mut self, game: Entity, run: Result<Run, Refusal>) {
        let mut game = self.commands.entity(game);
        game.remove::<(Play, Refusal, Kept, Ending)>();
        match run {
            Ok(run @ Run::Live(_)) => game.insert((Play::new(run), Progress::Ready)),
            Ok(run) => game.insert((Play::new(run), Progress::Running)),
            Err(refusal) => game.insert((refusal, Progress::Over)),
        };
    }

    fn is_pedantic(&self) -> bool {
        self.preferences.pedantic && self.sets.pack().ruleset() == Ruleset::Lynx
    }

    /// A first attempt at the level that the pack is at.
    fn begin(&mut self, game: Entity) {
        let pack = self.sets.pack();
        let (place, rules) = (pack.place(), pack.ruleset());
        let start = self.carried.0.filter(|it| it.0 == rules).map(|it| it.1).unwrap_or_default();
        let start = start.with_seed(fresh_seed()).with_pedantic(self.is_pedantic());
        let session = match pack.level(place) {
            Ok(level) => Session::new(level, rules, start).map_err(|why| Refusal {
                why: format!("{}, level {}: {why}", pack.set().name, level.number),
                by_the_rules: true,
            }),
            Err(why) => Err(Refusal { why: why.to_string(), by_the_rules: false }),
        };
        let pack = self.sets.pack_mut();
        pack.visit(session.is_err());
        self.saves.consult(|store| pack.remember(store));
        if session.is_ok() && pack.card(place).best.is_none() {
            self.storyteller.offer(pack, Chapter::Prologue);
        }
        self.seat(game, session.map(Run::Live));
    }

    /// Shows the level's replay at this place, counting round, if it has any.
    fn watch(&mut self, game: Entity, place: usize) {
        let pack = self.sets.pack();
        let Ok(level) = pack.level(pack.place()) else { return };
        let replays = replays(level, pack.ruleset(), &mut self.saves);
        let (count, place) = (replays.len(), place % replays.len().max(1));
        let replay = replays.get(place).and_then(|(title, solution)| {
            let viewing = Viewing::new(level, pack.ruleset(), solution).ok()?;
            Some(Replay { viewing, place, count, title })
        });
        if let Some(replay) = replay {
            return self.seat(game, Ok(Run::Replay(replay)));
        }
        let body =
            format!("Win this level under the {} rules, or import a solution.", pack.ruleset());
        self.commands.spawn(Note(Dialog::note("No replay yet", &body)));
    }

    fn jump(&mut self, game: Entity, by: isize) {
        if self.sets.pack_mut().jump(by) {
            return self.begin(game);
        }
        let pack = self.sets.pack();
        if by > 0 && pack.place() + 1 < pack.level_count() {
            let body = "Win this level first, or give the next one's password in the library.";
            self.commands.spawn(Note(Dialog::note("The next level is locked", body)));
        }
    }
}

/// The player's wins from best to worst, and then any solution that comes with the level.
pub(super) fn replays(
    level: &Level,
    rules: Ruleset,
    saves: &mut Saves,
) -> Vec<(&'static str, Solution)> {
    let wins = saves.consult(|store| store.tile_wins(level, rules)).unwrap_or_default();
    let title = |how| if how == How::Clean { "A clean win" } else { "A win with help" };
    let built_in = builtin_levels::tiles::packs()
        .into_iter()
        .find_map(|pack| pack.solution(pack.levels.iter().position(|it| it == level)?, rules));
    let wins = wins.into_iter().map(|win| (title(win.play), win.solution));
    wins.chain(built_in.map(|it| ("The built-in solution", it))).collect()
}

fn enter(mut usher: Usher) {
    let game = (DespawnOnExit(Screen::Tiles), Mirror::default());
    let game = usher.commands.spawn(game).id();
    usher.begin(game);
    usher.commands.spawn((DespawnOnExit(Screen::Tiles), panel::screen(game)));
}

fn act(
    mut actions: MessageReader<Action>,
    mut games: Query<(Entity, &mut Progress, Option<&mut Play>)>,
    screen: Res<State<Screen>>,
    mut usher: Usher,
) {
    for &action in actions.read().filter(|_| *screen == Screen::Tiles) {
        let Ok((game, mut progress, play)) = games.single_mut() else { continue };
        match (action, play.map(|play| &mut play.into_inner().run)) {
            (Action::SwitchRuleset, _) => {
                usher.sets.switch_ruleset(&mut usher.saves);
                usher.begin(game);
            }
            (Action::NextLevel, _) => usher.jump(game, 1),
            (Action::PreviousLevel, _) => usher.jump(game, -1),
            (Action::Tiles(Deed::Jump(by)), _) => usher.jump(game, by),
            (Action::Tiles(Deed::Skip), _) => {
                usher.sets.pack_mut().open_next();
                usher.jump(game, 1);
            }
            (Action::Tiles(Deed::Watch), Some(Run::Replay(replay))) => {
                usher.watch(game, replay.place + 1);
            }
            (Action::Tiles(Deed::Watch), _) => usher.watch(game, 0),
            (Action::Tiles(Deed::TakeOver), Some(Run::Replay(Replay { viewing, .. })))
                if viewing.attempt().status().is_playing() =>
            {
                usher.seat(game, Ok(Run::Live(viewing.take_over())));
            }
            (Action::Restart, Some(Run::Live(session)))
                if session.attempt().start().pedantic == usher.is_pedantic() =>
            {
                session.restart(fresh_seed());
                *progress = Progress::Ready;
            }
            (Action::Restart | Action::Tiles(Deed::StopWatching), _) => usher.begin(game),
            (Action::Pause, _) => progress.toggle_pause(),
            (Action::Tiles(deed), Some(Run::Live(session))) => set_up(session, deed),
            _ => {}
        }
    }
}

fn follow_the_file(
    mut changes: MessageReader<LevelChanged>,
    game: Option<Single<Entity, With<Progress>>>,
    mut usher: Usher,
) {
    if let (Some(game), 1..) = (game, changes.read().count()) {
        usher.begin(*game);
    }
}

/// Changes how the attempt starts, if it has not.
fn set_up(session: &mut Session, deed: Deed) {
    let (start, is_lynx) =
        (session.attempt().start(), session.attempt().ruleset() == Ruleset::Lynx);
    match deed {
        Deed::Stepping(eighths) => {
            // The MS rules know only even and odd (M4.4).
            let phase = start.stepping.get() + if is_lynx { eighths } else { Stepping::ODD.get() };
            session.set_start(
                start.with_stepping(Stepping::ALL[usize::from(phase) % Stepping::ALL.len()]),
            );
        }
        Deed::RandomFloor if is_lynx => {
            session.set_start(start.with_random_floor(start.random_floor.right()));
        }
        _ => {}
    }
}

fn toggle_aids(mut actions: MessageReader<Action>, mut aids: ResMut<Aids>) {
    for action in actions.read() {
        let tempo = match action {
            Action::Tiles(Deed::Slow) => Tempo::Slow,
            Action::Tiles(Deed::Turns) => Tempo::TurnBased,
            Action::Tiles(Deed::WholeMap) => {
                aids.whole_map ^= true;
                continue;
            }
            _ => continue,
        };
        aids.tempo = if aids.tempo == tempo { Tempo::Normal } else { tempo };
    }
}

fn carry(play: Single<&Play>, mut carried: ResMut<Carried>) {
    let attempt = play.attempt();
    carried.0 = Some((attempt.ruleset(), attempt.start_elsewhere(default())));
}

fn narrate(sets: Res<Sets>, preferences: Res<Preferences>, mut narrator: If<ResMut<Narrator>>) {
    let pack = sets.pack();
    let rules = panel::rules_name(pack.ruleset(), preferences.pedantic).replace(' ', "_");
    narrator.say("level", format_args!("number={} rules={rules}", pack.card(pack.place()).number));
}
