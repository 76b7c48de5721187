//! The end of an attempt: keeping a win, and saying what happened.

use std::time::Duration;

use art::tiles::Sprite;
use bevy::prelude::*;
use core_sim::Tick;
use scene::Subject;
use tile_core::{ActorKind, Death, Direction, EffectKind, Outcome, Ruleset, Tile, score::Score};
use tile_library::{Chapter, Pack};
use tile_play::Session;

use super::{Deed, flow::Refusal, is_showing, play::Play, seconds, story::Storyteller};
use crate::{
    Phase,
    action::Action,
    controls::{Bindings, Control},
    saves::{Kept, Saves},
    screen::{Progress, Screen},
    sets::{Sets, points},
    ui::dialog::{Choice, Dialog, Prompt},
};

/// How long the end of an MS game plays out, as a Lynx one does by its rules.
const LINGER: Duration = Duration::from_millis(500);
pub(super) const LEVELS: Choice = ("Levels", Action::Show(Screen::Sets));

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_win, conclude, prompt).chain().in_set(Phase::Show).run_if(is_showing),
    );
}

/// On a game that is over: what to say of it.
#[derive(Component)]
pub(super) struct Ending(Dialog);

/// A win is saved on the tick that it is one, since the player may leave at any moment.
fn keep_win(
    game: Single<(Entity, &Play, Has<Kept>)>,
    mut sets: ResMut<Sets>,
    mut saves: Saves,
    mut commands: Commands,
) {
    let (game, play, is_kept) = *game;
    let Some(session) = play.session() else { return };
    let is_won = matches!(session.attempt().status().outcome(), Some(Outcome::Won { .. }));
    if is_kept && !is_won {
        commands.entity(game).remove::<Kept>();
    } else if !is_kept && let Some(kept) = saves.keep_solution(session) {
        commands.entity(game).insert(kept);
        let pack = sets.pack_mut();
        // The way on is open even if the win could not be saved.
        pack.open_next();
        saves.consult(|store| pack.recall_level(store));
        saves.consult(|store| pack.remember_next(store));
    }
}

fn conclude(
    game: Single<(Entity, &Play, Option<&Kept>, Has<Ending>)>,
    (mut sets, bindings): (ResMut<Sets>, Res<Bindings>),
    mut storyteller: Storyteller,
    mut commands: Commands,
) {
    let (game, play, kept, is_concluded) = *game;
    let Some(session) = play.session() else { return };
    let attempt = session.attempt();
    let has_lingered = play.since_stop >= LINGER || attempt.ruleset() == Ruleset::Lynx;
    let outcome = attempt.status().outcome().filter(|_| attempt.status().is_over() && has_lingered);
    let dialog = match outcome {
        None => {
            commands.entity(game).remove::<Ending>();
            return;
        }
        Some(_) if is_concluded => return,
        Some(Outcome::Won { time }) => {
            storyteller.offer(sets.pack(), Chapter::Epilogue);
            won(session, time, kept, sets.pack())
        }
        Some(Outcome::Lost(death)) => {
            let may_skip = sets.pack_mut().count_failure(attempt.clock());
            lost(session, death, may_skip, &bindings)
        }
    };
    commands.entity(game).insert(Ending(dialog.docked()));
}

fn prompt(
    game: Single<(&Progress, Option<&Ending>, Option<&Refusal>)>,
    mut prompt: ResMut<Prompt>,
) {
    match *game {
        (_, _, Some(Refusal { why, by_the_rules })) => {
            let remedy = by_the_rules.then_some(("Use MS rules", Action::SwitchRuleset));
            let onward = [("Next level", Action::NextLevel), LEVELS];
            prompt.0 = Some(Dialog::unplayable(why, remedy.into_iter().chain(onward).collect()));
        }
        (Progress::Over, Some(Ending(dialog)), _) => prompt.0 = Some(dialog.clone()),
        _ => {}
    }
}

fn won(session: &Session, time: Tick, kept: Option<&Kept>, pack: &Pack) -> Dialog {
    let score = Score::new(session.level(), time);
    let is_final = pack.card(pack.place()).is_final;
    let spare = if score.time.is_timed() {
        format!(", with {} to spare", score.time)
    } else {
        String::new()
    };
    let mut lines = vec![
        format!("Out in {} seconds{spare}.", seconds(time)),
        format!(
            "{} for the level and {} for time.",
            points(score.level_bonus.into()),
            points(score.time_bonus.into())
        ),
    ];
    lines.extend(kept.map(|kept| kept.remark().into()));
    lines.extend(session.is_assisted().then(|| "It is marked as won with help.".into()));
    if is_final {
        lines.push(format!("{} stands at {} points.", pack.name(), points(pack.tally().score)));
    }
    let hero = Subject::tile(Sprite::Actor(ActorKind::Chip, Direction::South), 0);
    Dialog::won(hero, lines.join("\n"), is_final, [("Replay", Action::Tiles(Deed::Watch)), LEVELS])
}

fn lost(session: &Session, death: Death, may_skip: bool, bindings: &Bindings) -> Dialog {
    let attempt = session.attempt();
    let (sprite, heading, what) = match (death, attempt.killer()) {
        (Death::Drowned, _) => {
            (Sprite::Item(Tile::FLIPPERS), "Splash!", "Chip drowned. Water takes flippers.".into())
        }
        (Death::Burned, _) => (
            Sprite::Item(Tile::FIRE_BOOTS),
            "Toasted!",
            "Chip burned. Fire takes fire boots.".into(),
        ),
        (Death::Bombed, _) => (
            Sprite::Terrain(Tile::BOMB),
            "Boom!",
            "Chip stepped on a bomb. Let a block or a monster find them.".into(),
        ),
        (Death::OutOfTime, _) => (
            Sprite::Item(Tile::COMPUTER_CHIP),
            "Out of time!",
            "The clock ran out. There must be a quicker way.".into(),
        ),
        (_, Some(kind @ ActorKind::Block)) => (
            Sprite::Actor(kind, Direction::South),
            "Squashed!",
            "Chip was hit by a moving block.".into(),
        ),
        (_, Some(kind @ ActorKind::Teeth)) => (
            Sprite::Actor(kind, Direction::South),
            "Chomp!",
            "Chip was caught by the teeth.".into(),
        ),
        (_, Some(kind)) => {
            (Sprite::Actor(kind, Direction::South), "Ouch!", format!("Chip was hit by a {kind}."))
        }
        (_, None) => (Sprite::Effect(EffectKind::Burst), "Ouch!", format!("Chip {death}.")),
    };
    let frame = if let Sprite::Effect(_) = sprite { 4 } else { 0 };
    let advice =
        format!("Tap {} to undo it, or hold it to go further back.", bindings.cap(Control::Rewind));
    let onward = if may_skip {
        ("Skip it", Action::Tiles(Deed::Skip))
    } else {
        ("Replay", Action::Tiles(Deed::Watch))
    };
    let buttons =
        vec![("Try again", Action::Restart), ("Undo", Action::Tiles(Deed::Rewind)), onward, LEVELS];
    Dialog::lost(Subject::tile(sprite, frame), heading, format!("{what}\n{advice}"), buttons)
}
