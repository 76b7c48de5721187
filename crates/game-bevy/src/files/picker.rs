//! A file dialog of our own, since the system's may be missing and takes no gamepad.

use std::{
    env,
    path::{Path, PathBuf},
    task::Poll,
};

use bevy::prelude::*;
use game_files::printable;

use super::{
    Chosen, Purpose, SystemDialog,
    listing::{Entry, list, narrowed},
};
use crate::{
    Phase,
    action::Action,
    sets::Installed,
    ui::{
        dialog::Dialog,
        field::{Field, Fields},
        overlay::{Note, Uppermost},
        row::{Knob, Row},
    },
};

/// The list's own places count up from 0.
const UP: Action = Action::Pick(usize::MAX);
const SYSTEM_DIALOG: Action = Action::Pick(usize::MAX - 1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, open.in_set(Phase::Act))
        .add_systems(Update, pick.in_set(Phase::Overlay));
}

#[derive(Component)]
#[require(Field)]
struct Picker {
    purpose: Purpose,
    folder: PathBuf,
    /// Or why there are none.
    entries: Result<Vec<Entry>, String>,
    page: usize,
    system_dialog: SystemDialog,
}

impl Picker {
    fn new(purpose: Purpose, folder: &Path) -> Self {
        let folder = folder.canonicalize().unwrap_or_else(|_| folder.into());
        let entries =
            list(&folder, purpose).map_err(|why| format!("This folder cannot be read: {why}."));
        Self { purpose, folder, entries, page: 0, system_dialog: SystemDialog::default() }
    }

    fn ask_the_system(&mut self) {
        self.system_dialog.open(self.purpose.heading(), self.purpose.endings(), Some(&self.folder));
    }
}

fn open(mut actions: MessageReader<Action>, installed: Res<Installed>, mut commands: Commands) {
    for action in actions.read() {
        let &Action::Browse(purpose) = action else { continue };
        let tile_worlds = match purpose {
            Purpose::Levels | Purpose::Route => None,
            Purpose::Solutions => installed.saves.clone(),
            Purpose::Tileset => installed.resources.clone(),
        };
        // A desktop may start a program in the root, where nobody keeps anything.
        let here = env::current_dir().ok().filter(|here| here.parent().is_some());
        commands.spawn(Picker::new(
            purpose,
            &tile_worlds.or(here).or_else(env::home_dir).unwrap_or_default(),
        ));
    }
}

fn pick(mut overlay: Uppermost<Picker>, mut fields: Fields, mut commands: Commands) {
    let Some(picking) = overlay.get() else { return };
    let (typed, per_page) =
        (fields.text(picking.entity), if fields.has_letters() { 8 } else { 11 });
    let entries = picking.state.entries.as_deref().unwrap_or_default();
    let entries = narrowed(entries, &picking.state.folder, &typed);
    let pages = entries.len().div_ceil(per_page);
    picking.state.page = picking.page(picking.state.page, pages);
    let dialog = dialog(
        picking.state,
        &entries,
        per_page,
        fields.rows(&typed, "Type a part of a name, or a path"),
    );

    if picking.was_asked(SYSTEM_DIALOG) {
        picking.state.ask_the_system();
    }
    let answer = match picking.state.system_dialog.answer() {
        Poll::Ready(answer) => Some(answer),
        Poll::Pending => None,
    };
    if answer == Some(None) {
        let body =
            "If no dialog appeared, this desktop has none. The list here opens the same files.";
        commands.spawn(Note(Dialog::note("No file was chosen", body)));
    }
    let picked = picking.picked().and_then(|place| entries.get(place));
    let up = picking.state.folder.parent().filter(|_| picking.was_asked(UP));
    let whole_folder = picking.was_asked(Action::Confirm).then(|| picking.state.folder.clone());
    if let Some(folder) = picked.filter(|it| it.is_folder).map(|it| &*it.path).or(up) {
        *picking.state = Picker::new(picking.state.purpose, folder);
        fields.clear(picking.entity);
    } else if let Some(path) =
        picked.map(|it| it.path.clone()).or(answer.flatten()).or(whole_folder)
    {
        commands.write_message(Chosen(path, picking.state.purpose));
        commands.entity(picking.entity).despawn();
    }
    picking.show(dialog);
}

fn dialog(picker: &Picker, entries: &[Entry], per_page: usize, field: Vec<Row>) -> Dialog {
    let (first, pages) = (picker.page * per_page, entries.len().div_ceil(per_page));
    let mut knobs = vec![Knob::new("Up", UP)];
    if pages > 1 {
        knobs.push(Knob::new("Earlier", Action::Page(picker.page.saturating_sub(1))));
        knobs.push(Knob::new("Later", Action::Page(picker.page + 1)));
    }
    let note = match &picker.entries {
        Err(why) => why.clone(),
        Ok(_) if entries.is_empty() => {
            format!("Nothing here ends in .{}.", picker.purpose.endings().join(", ."))
        }
        Ok(_) => format!(
            "Page {} of {pages}. A file can also be dropped on the window.",
            picker.page + 1
        ),
    };
    let item = |(place, entry): (usize, &Entry)| Row::Item {
        label: entry.name.clone(),
        detail: if entry.is_folder { "folder" } else { "" }.into(),
        action: Action::Pick(place),
    };
    let mut rows = vec![Row::setting(printable(&picker.folder.to_string_lossy()), note, knobs)];
    rows.extend(field);
    rows.extend(entries.iter().enumerate().skip(first).take(per_page).map(item));
    let whole =
        (picker.purpose == Purpose::Solutions).then_some(("Import this folder", Action::Confirm));
    let buttons =
        whole.into_iter().chain([("System dialog", SYSTEM_DIALOG), ("Cancel", Action::Close)]);
    let focus = Some(if entries.is_empty() { UP } else { Action::Pick(first) });
    Dialog { focus, ..Dialog::sheet(picker.purpose.heading(), rows, buttons.collect()) }
}
