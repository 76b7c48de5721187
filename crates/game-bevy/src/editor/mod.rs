//! The construction set. `chickens-studio` is its whole screen, and this is that screen's host.

mod narration;
mod trial;

use std::task::Poll;

use bevy::{prelude::*, window::WindowCloseRequested};
use bevy_egui::{EguiClipboard, EguiContexts, EguiPrimaryContextPass};
use chickens_studio::{Request, Studio};
use game_store::Store;

use crate::{
    Phase,
    action::Action,
    args::Args,
    chickens::{Library, divert},
    files::SystemDialog,
    pace::fresh_seed,
    saves::Saves,
    screen::Screen,
    settings::Preferences,
    ui::panels::whole_window,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((narration::plugin, trial::plugin))
        .add_systems(OnEnter(Screen::Editor), enter)
        .add_systems(Update, (serve, close_window).in_set(Phase::Act))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Editor)));
}

/// Exists from when the construction set is entered until it is left, test runs included.
#[derive(Resource)]
struct Workbench {
    studio: Studio,
    requests: Vec<Request>,
    dialog: SystemDialog,
}

fn enter(workbench: Option<Res<Workbench>>, mut args: ResMut<Args>, mut commands: Commands) {
    if workbench.is_none() {
        // If there is no store, the player has been told why.
        let mut studio = Studio::new(Store::open(args.data_dir.as_deref()).ok(), fresh_seed());
        if args.edit
            && let Some(file) = args.file.take()
        {
            studio.open(&file);
        }
        let (requests, dialog) = default();
        commands.insert_resource(Workbench { studio, requests, dialog });
    }
}

fn show(
    mut contexts: EguiContexts,
    mut workbench: If<ResMut<Workbench>>,
    preferences: Res<Preferences>,
) -> Result {
    let mut ui = whole_window(&mut contexts, "studio")?;
    workbench.studio.set_style(preferences.style());
    let requests = workbench.studio.show(&mut ui);
    workbench.requests.extend(requests);
    Ok(())
}

fn serve(
    mut workbench: If<ResMut<Workbench>>,
    (mut library, mut saves): (ResMut<Library>, Saves),
    mut clipboard: ResMut<EguiClipboard>,
    (mut next, mut exit): (ResMut<NextState<Screen>>, MessageWriter<AppExit>),
    mut commands: Commands,
) {
    if let Poll::Ready(answer) = workbench.dialog.answer() {
        workbench.studio.browsed(answer);
    }
    for request in std::mem::take(&mut workbench.requests) {
        match request {
            Request::Run(level)
                if divert(
                    &level,
                    ("Test run", [&level].into_iter()),
                    Screen::Editor,
                    &mut commands,
                ) => {}
            Request::Run(level) => {
                library.begin_trial(level, workbench.studio.editor().document().current());
                next.set(Screen::Chickens);
            }
            Request::Paste => workbench.studio.paste(&clipboard.get_text().unwrap_or_default()),
            Request::BrowseToOpen => {
                workbench.dialog.open("Open a group", &["coop", "txt", "chickens"], None);
            }
            Request::BrowseToSave(name) => workbench.dialog.save("Save the group", &name),
            Request::Saved(path) => _ = library.open(&path, &mut saves),
            Request::Leave => {
                commands.remove_resource::<Workbench>();
                next.set(Screen::Title);
            }
            Request::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}

/// The window closes at once, unless there is work to ask about.
fn close_window(
    mut requests: MessageReader<WindowCloseRequested>,
    workbench: Option<ResMut<Workbench>>,
    (mut next, mut exit): (ResMut<NextState<Screen>>, MessageWriter<AppExit>),
    mut actions: MessageWriter<Action>,
) {
    match (requests.read().count(), workbench) {
        (0, _) => {}
        (_, None) => _ = exit.write(AppExit::Success),
        (_, Some(mut workbench)) => {
            workbench.studio.quit();
            // Any test run is left first.
            actions.write(Action::Leave);
            (*next).set_if_neq(Screen::Editor);
        }
    }
}
