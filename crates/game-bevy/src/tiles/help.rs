//! The help: the controls as they are bound, and every tile and creature.

use bevy::prelude::*;
use scene::tiles::help::PAGES;

use super::Deed;
use crate::{
    Phase,
    action::Action,
    controls::{Bindings, Control},
    screen::Progress,
    ui::{
        dialog::Dialog,
        overlay::{Overlay, Uppermost},
        row::{Knob, Row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Phase::Act))
        .add_systems(Update, show.in_set(Phase::Overlay));
}

#[derive(Component)]
#[require(Overlay)]
struct Help {
    page: usize,
}

fn open(
    mut actions: MessageReader<Action>,
    mut games: Query<&mut Progress>,
    mut commands: Commands,
) {
    if actions.read().filter(|&&action| action == Action::Tiles(Deed::Help)).count() > 0 {
        commands.spawn(Help { page: 0 });
        // Closing the help must not drop the player back among the monsters unready.
        games
            .iter_mut()
            .filter(|it| **it == Progress::Running)
            .for_each(|mut it| it.toggle_pause());
    }
}

fn show(mut overlay: Uppermost<Help>, bindings: Res<Bindings>) {
    let Some(help) = overlay.get() else { return };
    let page = help.page(help.state.page, 1 + PAGES.len());
    help.state.page = page;
    let mut rows =
        vec![Knob::tabs(["Controls"].into_iter().chain(PAGES.iter().map(|it| it.title)), page)];
    match page.checked_sub(1) {
        Some(page) => rows.extend(PAGES[page].entries.iter().map(Row::Entry)),
        None => rows.extend(controls(&bindings)),
    }
    let buttons = vec![("Done", Action::Close), ("Settings", Action::OpenSettings)];
    help.show(Dialog { focus: Some(Action::Page(page)), ..Dialog::sheet("Help", rows, buttons) });
}

fn controls(bindings: &Bindings) -> Vec<Row> {
    use Control as C;
    let topics: [(&str, &[Control], &str); 10] = [
        (
            "Move",
            &[C::North, C::West, C::South, C::East],
            "Under the MS rules, a click walks there. Under Lynx, two keys at once slide along walls and slap blocks aside.",
        ),
        (
            "Start or wait",
            &[C::Wait],
            "The clock waits for your first move. This starts it without one, and in turn-based play lets a turn go by.",
        ),
        (
            "Rewind",
            &[C::Rewind],
            "A tap undoes a step. Hold it to go back as far as you like, past a death or a restart.",
        ),
        ("Restart", &[C::Restart], "A new attempt is always clean."),
        (
            "Slow motion, turns, whole map",
            &[C::Slow, C::Turns, C::WholeMap],
            "These and rewinding mark a win as won with help. It never displaces a clean one.",
        ),
        (
            "Replay",
            &[C::Watch],
            "Space pauses, Left and Right step, Up and Down set the speed, Page Up and Down leap, and Enter takes over.",
        ),
        (
            "Previous, next level",
            &[C::PreviousLevel, C::NextLevel],
            "Page Up and Page Down go ten at a time. While the clock runs, leaving a level takes Ctrl too.",
        ),
        ("MS or Lynx rules", &[C::SwitchRuleset], "Each has its own records."),
        (
            "Stepping, random floors",
            &[C::Stepping, C::RandomFloor],
            "Before the first move: when teeth take their turn (Shift for Lynx's eighths), and which way the first random force floor pushes.",
        ),
        (
            "Pause and menu",
            &[C::Back, C::Pause],
            "The MS rules hide the map meanwhile. Point at anything on the map to read what it does.",
        ),
    ];
    let row = |(name, controls, note): (&str, &[Control], &str)| {
        let keys: Vec<_> = controls.iter().map(|&control| bindings.cap(control)).collect();
        Row::setting(format!("{name}:  {}", keys.join(", ")), note, Vec::new())
    };
    topics.map(row).into()
}
