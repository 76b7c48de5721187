//! The desktop's own file dialog, which runs beside the game.

use std::{
    path::{Path, PathBuf},
    task::Poll,
};

use bevy::tasks::{IoTaskPool, Task, futures::check_ready};
use rfd::{AsyncFileDialog, FileHandle};

/// At most one dialog at a time.
#[derive(Default)]
pub(crate) struct SystemDialog(Option<Task<Option<PathBuf>>>);

impl SystemDialog {
    /// Asks for a file to open, and suggests those with these `endings`.
    pub(crate) fn open(&mut self, title: &str, endings: &[&str], folder: Option<&Path>) {
        let mut dialog = AsyncFileDialog::new().set_title(title);
        dialog = dialog.add_filter(endings.join(", "), endings).add_filter("All files", &["*"]);
        if let Some(folder) = folder {
            dialog = dialog.set_directory(folder);
        }
        self.ask(|| dialog.pick_file());
    }

    pub(crate) fn save(&mut self, title: &str, name: &str) {
        self.ask(|| AsyncFileDialog::new().set_title(title).set_file_name(name).save_file());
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

    /// Ready once for each dialog. A desktop that has none answers as if it had been cancelled.
    pub(crate) fn answer(&mut self) -> Poll<Option<PathBuf>> {
        let Some(answer) = self.0.as_mut().and_then(check_ready) else { return Poll::Pending };
        self.0 = None;
        Poll::Ready(answer)
    }
}
