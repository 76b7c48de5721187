//! To and from Tile World and the wider world: importing and exporting solutions, and finding more
//! sets.

use std::{path::PathBuf, task::Poll, time::Duration};

use bevy::prelude::*;
use game_files::printable;
use game_store::{Error, Fate, FolderImport};
use tile_core::Level;
use tile_library::Exported;

use super::{Deed, Installed, Sets, errand::Errand};
use crate::{
    Phase,
    action::Action,
    files::{Purpose, SystemDialog},
    saves::Saves,
    screen::Screen,
    settings::Preferences,
    ui::{
        dialog::{Dialog, Notices},
        overlay::Note,
    },
    wording::counted,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Import>()
        .init_resource::<LastExport>()
        .add_systems(OnEnter(Screen::Sets), offer_import)
        .add_systems(Update, (act, begin_import, end_import, save_copy).chain().in_set(Phase::Act));
}

/// A solution file to import, or a folder of them.
#[derive(Message)]
pub(crate) struct Import(pub(crate) PathBuf);

type Imported = Result<FolderImport, Error>;

/// What was exported last, and the dialog that asks where a copy of it should go.
#[derive(Resource, Default)]
struct LastExport {
    exported: Option<Exported>,
    dialog: SystemDialog,
    /// What the dialog was opened for, since more may be exported before it closes.
    copy: Option<Vec<u8>>,
}

/// On the note that says that an import is under way.
#[derive(Component)]
struct Waiting;

fn offer_import(installed: Res<Installed>, mut saves: Saves, mut commands: Commands) {
    let (Some(folder), count @ 1..) = (&installed.saves, installed.solution_files()) else {
        return;
    };
    if saves.is_first_time("import-offer") {
        let body = format!(
            "It has solutions for {} in {}.\nThey can count here too. That folder is only read.",
            counted(count, "set"),
            printable(&folder.to_string_lossy()),
        );
        let buttons = vec![
            ("Import them", Action::Sets(Deed::ImportFromTileWorld)),
            ("Not now", Action::Close),
        ];
        commands.spawn(Note(Dialog::plain("You have Tile World", &body, buttons)));
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (sets, installed, preferences): (Res<Sets>, Res<Installed>, Res<Preferences>),
    mut last: ResMut<LastExport>,
    mut saves: Saves,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            Action::Sets(Deed::MoreSets) => _ = commands.spawn(Note(more_sets(&saves))),
            Action::Sets(Deed::ImportFromTileWorld) => {
                if let Some(folder) = &installed.saves {
                    commands.write_message(Import(folder.clone()));
                }
            }
            Action::Sets(Deed::Export) => {
                let pedantic =
                    preferences.pedantic && sets.pack().ruleset() == tile_core::Ruleset::Lynx;
                match saves.store().map(|store| sets.pack().export(&store, pedantic)).transpose() {
                    Ok(exported) => {
                        last.exported = exported.flatten();
                        commands.spawn(Note(export_report(last.exported.as_ref(), &sets)));
                    }
                    Err(error) => saves.notices.add("Nothing was exported", [error]),
                }
            }
            Action::Sets(Deed::SaveExportAs) => {
                if let LastExport { exported: Some(exported), dialog, copy } = &mut *last {
                    let name = exported.path.file_name().unwrap_or_default();
                    dialog.save("Save a copy", &name.to_string_lossy());
                    copy.get_or_insert_with(|| exported.contents.file.to_bytes());
                }
            }
            _ => {}
        }
    }
}

fn more_sets(saves: &Saves) -> Dialog {
    let folder = saves.store().map(|store| {
        format!(
            " Those in this folder are found at every start:\n{}",
            printable(&store.path().join("sets").to_string_lossy())
        )
    });
    let body = format!(
        "The community's level packs are free at bitbusters.club. Begin with CCLP1, which was made for newcomers.\n\n\
         Drop a .dat, .ccl, .dac or .zip file on this window, or open it.{}",
        folder.unwrap_or_default(),
    );
    Dialog::plain(
        "More level sets",
        &body,
        vec![("OK", Action::Close), ("Open…", Action::Browse(Purpose::Levels))],
    )
}

fn export_report(exported: Option<&Exported>, sets: &Sets) -> Dialog {
    let (name, rules) = (sets.pack().name(), sets.pack().ruleset());
    let Some(Exported { path, levels, contents, .. }) = exported else {
        return Dialog::note(
            "Nothing to export",
            &format!("{name} has no win under the {rules} rules yet."),
        );
    };
    let count = counted(contents.file.records().len(), "solution");
    let mut lines =
        vec![format!("{count} of {name}, for Tile World:\n{}", printable(&path.to_string_lossy()))];
    lines.extend(levels.as_ref().map(|_| "The levels are beside it, as a .dat file.".into()));
    if !contents.assisted.is_empty() {
        lines.push(format!(
            "{} of them had help, which the file cannot mark.",
            contents.assisted.len()
        ));
    }
    lines.extend(
        contents
            .left_out
            .iter()
            .take(3)
            .map(|(number, why)| format!("Level {number} is left out: {why}.")),
    );
    let buttons = vec![("OK", Action::Close), ("Save a copy…", Action::Sets(Deed::SaveExportAs))];
    Dialog::plain("Exported", &lines.join("\n"), buttons)
}

fn save_copy(mut last: ResMut<LastExport>, mut notices: ResMut<Notices>) {
    if let Poll::Ready(answer) = last.dialog.answer()
        && let Some((path, bytes)) = answer.zip(last.copy.take())
    {
        notices.add("The copy was not saved", game_files::write(path, &bytes).err());
    }
}

fn begin_import(
    mut imports: MessageReader<Import>,
    sets: Res<Sets>,
    mut saves: Saves,
    mut commands: Commands,
) {
    for Import(path) in imports.read() {
        let Some(store) = saves.store() else {
            saves
                .notices
                .add("Nothing was imported", ["There is no data folder to keep solutions in."]);
            continue;
        };
        let levels: Vec<Vec<Level>> =
            sets.packs().iter().map(|pack| pack.levels().cloned().collect()).collect();
        let path = path.clone();
        commands.spawn(Errand::<Imported>::new(move || store.import_for_sets(&path, &levels)));
        let body = "Each solution is played through before it is kept.";
        commands.spawn((
            Waiting,
            Note(Dialog::plain("Importing…", body, vec![("Carry on", Action::Close)])),
        ));
    }
}

fn end_import(
    errands: Query<(Entity, &Errand<Imported>)>,
    waiting: Query<Entity, With<Waiting>>,
    mut sets: ResMut<Sets>,
    mut saves: Saves,
    mut commands: Commands,
) {
    for (entity, errand) in &errands {
        let Some(imported) = errand.outcome(Duration::ZERO) else { continue };
        waiting.iter().chain([entity]).for_each(|done| commands.entity(done).try_despawn());
        saves.consult(|store| sets.recall(store));
        match imported {
            Ok(report) => {
                commands.spawn(Note(Dialog::note("Imported", &import_report(&report))));
                let damage = report.files.iter().filter_map(|file| {
                    Some(format!(
                        "{}: {}",
                        printable(&file.path.to_string_lossy()),
                        file.damage.as_ref()?
                    ))
                });
                let troubles = report.unread.iter().map(Error::to_string).chain(damage);
                saves.notices.add("Not all could be imported", troubles);
            }
            Err(error) => saves.notices.add("Nothing was imported", [error]),
        }
    }
}

fn import_report(report: &FolderImport) -> String {
    let fates = || report.files.iter().flat_map(|file| &file.solutions).map(|(_, fate)| fate);
    let count = |is: fn(&Fate) -> bool| fates().filter(|fate| is(fate)).count();
    let others = [
        (count(|it| *it == Fate::NoBetter), "no better than yours"),
        (count(|it| *it == Fate::Waiting), "kept until you open their levels"),
        (count(|it| matches!(it, Fate::Fails(_))), "kept, but not a win"),
    ];
    let saved = counted(count(|it| *it == Fate::Saved), "new best");
    let first = format!("{saved}, from {}.", counted(report.files.len(), "file"));
    let others =
        others.into_iter().filter(|it| it.0 > 0).map(|(count, what)| format!("{count} {what}."));
    [first].into_iter().chain(others).collect::<Vec<_>>().join("\n")
}
