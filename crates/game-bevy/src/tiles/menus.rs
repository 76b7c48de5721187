//! The pause menu, through which a gamepad reaches all that has a key.

use bevy::prelude::*;
use tile_core::{Direction, Ruleset, Start};
use tile_library::{Chapter, Pack};
use tile_play::{Session, Tempo};

use super::{
    Deed, is_showing,
    play::{Aids, Play},
    results::LEVELS,
};
use crate::{
    Phase,
    action::Action,
    screen::Progress,
    sets::Sets,
    ui::{
        dialog::{Dialog, Prompt},
        row::{Knob, Row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, prompt.in_set(Phase::Show).run_if(is_showing));
}

fn prompt(
    game: Single<(&Progress, &Play)>,
    aids: Res<Aids>,
    sets: Res<Sets>,
    mut prompt: ResMut<Prompt>,
) {
    let (Progress::Paused { .. }, play) = *game else { return };
    let switch = |label, is_on, deed| {
        Row::setting(label, "", vec![Knob::switch(is_on, Action::Tiles(deed))])
    };
    let mut rows = vec![switch("Whole map", aids.whole_map, Deed::WholeMap)];
    let mut buttons = vec![("Resume", Action::Pause)];
    if let Some(session) = play.session() {
        rows.push(switch("Slow motion", aids.tempo == Tempo::Slow, Deed::Slow));
        rows.push(switch("Turn-based", aids.tempo == Tempo::TurnBased, Deed::Turns));
        rows.extend(start_rows(session));
        buttons.extend([("Restart", Action::Restart), ("Replay", Action::Tiles(Deed::Watch))]);
    } else {
        buttons.extend([
            ("Take over", Action::Tiles(Deed::TakeOver)),
            ("Stop watching", Action::Tiles(Deed::StopWatching)),
        ]);
    }
    let tools = [("Side by side", Deed::Split), ("Route lab", Deed::Lab)];
    rows.push(Row::Strip(tools.map(|(label, deed)| Knob::new(label, Action::Tiles(deed))).into()));
    rows.extend(story_row(sets.pack()));
    buttons.extend([
        ("Help", Action::Tiles(Deed::Help)),
        ("Settings", Action::OpenSettings),
        LEVELS,
    ]);
    prompt.0 = Some(Dialog { rows, ..Dialog::plain("Paused", "", buttons) }.docked());
}

fn start_rows(session: &Session) -> Vec<Row> {
    if session.has_begun() {
        return Vec::new();
    }
    let (start, rules) = (session.attempt().start(), session.attempt().ruleset());
    let row =
        |label, value, deed| Row::setting(label, "", vec![Knob::new(value, Action::Tiles(deed))]);
    let mut rows = vec![row("Stepping", start.stepping.name(rules), Deed::Stepping(1))];
    if rules == Ruleset::Lynx {
        rows.push(row("Random floors push", first_push(start), Deed::RandomFloor));
    }
    rows
}

/// The way that the first random force floor will push (F9.6).
pub(super) const fn first_push(start: Start) -> &'static str {
    match start.random_floor.right() {
        Direction::North => "up",
        Direction::West => "left",
        Direction::South => "down",
        Direction::East => "right",
    }
}

/// The epilogue is only for a level that is solved (F3.2).
fn story_row(pack: &Pack) -> Option<Row> {
    let is_solved = pack.card(pack.place()).best.is_some();
    let chapters = [("Before", Chapter::Prologue, true), ("After", Chapter::Epilogue, is_solved)];
    let told = chapters
        .into_iter()
        .filter(|&(_, it, may)| may && !pack.story(pack.place(), it).is_empty());
    let knobs: Vec<_> =
        told.map(|(label, it, _)| Knob::new(label, Action::Tiles(Deed::Read(it)))).collect();
    (!knobs.is_empty()).then(|| Row::setting("Story", "", knobs))
}
