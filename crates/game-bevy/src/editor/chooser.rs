//! The system's file chooser, which runs beside the game.

use std::path::PathBuf;

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use rfd::{AsyncFileDialog, FileHandle};

use super::Workbench;
use crate::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chooser>().add_systems(Update, take_answer.in_set(Phase::Input));
}

/// The chooser that is open, if one is.
#[derive(Resource, Default)]
pub(super) struct Chooser(Option<Task<Option<PathBuf>>>);

fn for_groups() -> AsyncFileDialog {
    AsyncFileDialog::new()
        .add_filter("Chickens groups", &["coop", "txt", "chickens"])
        .add_filter("All files", &["*"])
}

impl Chooser {
    pub(super) fn open(&mut self) {
        self.ask(|| for_groups().set_title("Open a group").pick_file());
    }

    pub(super) fn save(&mut self, name: String) {
        self.ask(|| for_groups().set_title("Save the group").set_file_name(name).save_file());
    }

    fn ask<F>(&mut self, show: impl FnOnce() -> F)
    where
        F: Future<Output = Option<FileHandle>> + Send + 'static,
    {
        self.0.get_or_insert_with(|| {
            let answer = show();
            IoTaskPool::get().spawn(async { answer.await.map(PathBuf::from) })
        });
    }
}

fn take_answer(mut chooser: ResMut<Chooser>, workbench: Option<ResMut<Workbench>>) {
    if let Some(answer) = chooser.0.as_mut().and_then(check_ready) {
        chooser.0 = None;
        if let Some(mut workbench) = workbench {
            workbench.studio.browsed(answer);
        }
    }
}
