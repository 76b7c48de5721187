//! From level to level: starting, pausing, winning and losing.

use std::time::Duration;

use art::tiles::Sprite;
use bevy::prelude::*;
use core_sim::Tick;
use scene::Subject;
use tile_core::{
    ActorKind, Death, Direction, EffectKind, Outcome, Ruleset, Start, TICKS_PER_SECOND, Tile,
};
use tile_play::Attempt;

use super::{OpenSet, panel, play::Play};
use crate::{
    Phase,
    action::Action,
    narration::Narrator,
    pace::{Pace, fresh_seed},
    saves::{Kept, Saves},
    screen::{Progress, Screen},
    stage::Mirror,
    ui::dialog::{Choice, Dialog, Prompt},
};

/// How long the end of an MS game stays in view before a dialog covers it.
const LINGER: Duration = Duration::from_millis(700);
const MAIN_MENU: Choice = ("Main menu", Action::Show(Screen::Title));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Tiles), enter).add_systems(
        Update,
        (act.in_set(Phase::Act), (keep_win, prompt, narrate).chain().in_set(Phase::Show))
            .run_if(in_state(Screen::Tiles)),
    );
}

/// In place of [`Play`], on a game whose level cannot be played.
#[derive(Component)]
struct Refusal {
    why: String,
    /// Whether the other ruleset might take it.
    by_the_rules: bool,
}

fn enter(set: Res<OpenSet>, mut commands: Commands) {
    let mut game = commands.spawn((
        DespawnOnExit(Screen::Tiles),
        Transform::default(),
        Visibility::default(),
        Mirror::default(),
    ));
    begin(&mut game, &set);
    let screen = panel::screen(game.id());
    commands.spawn((DespawnOnExit(Screen::Tiles), screen));
}

/// Puts a new attempt on the game's entity. Its cameras and sprites stay, so nothing flickers.
fn begin(game: &mut EntityCommands, set: &OpenSet) {
    let start = Start::default().with_seed(fresh_seed()).with_pedantic(set.is_pedantic());
    let attempt = match &set.course.current().level {
        Ok(level) => Attempt::new(level, set.ruleset, start).map_err(|why| Refusal {
            why: format!("{}, level {}: {why}", set.course.name, level.number),
            by_the_rules: true,
        }),
        Err(why) => Err(Refusal { why: why.clone(), by_the_rules: false }),
    };
    game.remove::<(Play, Refusal, Kept)>().insert(Pace::new(set.ruleset.tick_duration()));
    match attempt {
        Ok(attempt) => game.insert((Play::new(attempt), Progress::Ready)),
        Err(refusal) => game.insert((refusal, Progress::Over)),
    };
}

fn act(
    mut actions: MessageReader<Action>,
    game: Single<(Entity, &mut Progress)>,
    mut set: ResMut<OpenSet>,
    mut commands: Commands,
) {
    let (game, mut progress) = game.into_inner();
    for &action in actions.read() {
        match action {
            Action::SwitchRuleset => set.switch_ruleset(),
            Action::NextLevel | Action::PreviousLevel => {
                set.course.step(action == Action::NextLevel);
            }
            Action::Restart => {}
            Action::Pause => {
                progress.toggle_pause();
                continue;
            }
            _ => continue,
        }
        begin(&mut commands.entity(game), &set);
    }
}

fn keep_win(
    game: Single<(Entity, &Play), Without<Kept>>,
    set: Res<OpenSet>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let (game, play) = *game;
    if let Ok(level) = &set.course.current().level
        && let Some(solution) = play.attempt.solution(level)
    {
        commands.entity(game).insert(saves.keep_solution(level, set.ruleset, &solution));
    }
}

type State<'a> = (&'a Progress, Option<&'a Play>, Option<&'a Refusal>, Option<&'a Kept>);

fn prompt(game: Single<State>, set: Res<OpenSet>, mut prompt: ResMut<Prompt>) {
    prompt.0 = match *game {
        (_, _, Some(Refusal { why, by_the_rules }), _) => {
            let remedy = by_the_rules.then_some(("Use MS rules", Action::SwitchRuleset));
            let onward = [("Next level", Action::NextLevel), MAIN_MENU];
            Some(Dialog::unplayable(why, remedy.into_iter().chain(onward).collect()))
        }
        (Progress::Paused { .. }, ..) => Some(Dialog::paused(
            "Move with the arrow keys or W, A, S and D.\nCollect the chips, and reach the exit.",
            [MAIN_MENU],
        )),
        (Progress::Over, Some(play), _, kept)
            if play.since_over >= LINGER || set.ruleset == Ruleset::Lynx =>
        {
            play.attempt.status().outcome().map(|outcome| match outcome {
                Outcome::Won { time } => won(play, time, kept, &set),
                Outcome::Lost(death) => lost(death),
            })
        }
        _ => None,
    };
}

fn won(play: &Play, time: Tick, kept: Option<&Kept>, set: &OpenSet) -> Dialog {
    let (seconds, ticks) = (time.get() / TICKS_PER_SECOND, time.get() % TICKS_PER_SECOND);
    let hundredths = ticks * 100 / TICKS_PER_SECOND;
    let spare = play.attempt.readout().seconds_left.map(|left| format!(", with {left} to spare"));
    let body = format!(
        "Out in {seconds}.{hundredths:02} seconds{}.\n{}",
        spare.unwrap_or_default(),
        kept.map_or("", |kept| kept.remark()),
    );
    let hero = Subject::tile(Sprite::Actor(ActorKind::Chip, Direction::South), 0);
    Dialog::won(hero, body, set.course.current().is_final, [MAIN_MENU])
}

fn lost(death: Death) -> Dialog {
    let (sprite, frame, heading, advice) = match death {
        Death::Drowned => (Sprite::Item(Tile::FLIPPERS), 0, "Splash!", "Water takes flippers."),
        Death::Burned => (Sprite::Item(Tile::FIRE_BOOTS), 0, "Toasted!", "Fire takes fire boots."),
        Death::Bombed => (
            Sprite::Effect(EffectKind::Blast),
            4,
            "Boom!",
            "Let a block or a monster find the bombs.",
        ),
        Death::OutOfTime => {
            (Sprite::Item(Tile::COMPUTER_CHIP), 0, "Out of time!", "There must be a quicker way.")
        }
        _ => (Sprite::Effect(EffectKind::Burst), 4, "Ouch!", "Keep clear of whatever moves."),
    };
    let buttons =
        vec![("Try again", Action::Restart), ("Skip level", Action::NextLevel), MAIN_MENU];
    Dialog::lost(Subject::tile(sprite, frame), heading, format!("Chip {death}. {advice}"), buttons)
}

fn narrate(set: Res<OpenSet>, mut narrator: If<ResMut<Narrator>>) {
    let (number, rules) = (set.course.current().number, set.rules_name().replace(' ', "_"));
    narrator.say("level", format_args!("number={number} rules={rules}"));
}
