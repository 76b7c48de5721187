//! The clipboard: clips and levels, going out as codes and coming in.

use chickens_edit::{Clip, Refusal, Tool};
use chickens_share::{PasteError, Pasted, clip_code, level_code};
use chickens_sim::{Draft, Group, Proof};
use egui::Context;

use crate::{Studio, dialogs::Dialog, widgets::capitalised};

/// Takes the place of an older code on the clipboard, so that pasting finds the clip in hand.
const TOO_LARGE: &str = "(A clip of Chickens that is too large for a share code.)";

impl Studio {
    /// Takes what is on the clipboard: a clip to stamp, or levels to add. Any other text gives the
    /// last clip that was copied. A damaged code is refused, and changes nothing.
    pub fn paste(&mut self, text: &str) {
        let refusal = match (chickens_share::paste(text), self.editor.clip()) {
            (Err(PasteError::Nothing), Some(_)) => return self.editor.set_tool(Tool::Stamp),
            (pasted, _) => self.take_in(pasted).err(),
        };
        self.dialog = refusal.map(|why| Dialog::notice("That cannot be pasted", why));
    }

    pub(crate) fn take_in(&mut self, pasted: Result<Pasted, PasteError>) -> Result<(), String> {
        match pasted.map_err(|error| sentence(&error.to_string()))? {
            Pasted::Clip(clip) => self.editor.stamp(clip.into()),
            Pasted::Levels(group) => self.add_levels(group).map_err(|why| why.to_string())?,
            _ => return Err("This release cannot take that in.".into()),
        }
        Ok(())
    }

    /// They take the place of a level that is alone and untouched.
    fn add_levels(&mut self, Group { levels, mut replays, .. }: Group) -> Result<(), Refusal> {
        let (document, count) = (self.editor.document(), levels.len());
        let is_blank =
            document.sheets().len() == 1 && *document.sheet().draft() == Draft::default();
        self.editor.edit("Import", |document| {
            let first = document.current() + usize::from(!is_blank);
            for (index, level) in levels.into_iter().enumerate() {
                document.insert_level(level, replays.remove(&index))?;
            }
            if is_blank && count > 0 {
                document.turn_to(0);
                document.delete_level()?;
            }
            document.turn_to(first);
            Ok(())
        });
        self.editor.take_refusal().map_or(Ok(()), Err)?;
        self.say(if count == 1 {
            "The level is added.".into()
        } else {
            format!("{count} levels are added.")
        });
        Ok(())
    }

    pub(crate) fn copy(&mut self, erase: bool, context: &Context) {
        let clip = if erase { self.editor.cut() } else { self.editor.copy() };
        if let Some(clip) = clip {
            let size = clip.grid().size();
            context.copy_text(clip_code(clip.draft()).unwrap_or_else(|_| TOO_LARGE.into()));
            self.say(format!("Copied {size}. Paste it here, or into a message for a friend."));
        }
    }

    pub(crate) fn share(&mut self) {
        self.editor.with_document(|document| document.try_proof(document.current()));
        let sheet = self.editor.document().sheet();
        let proof = sheet.replay().filter(|_| sheet.proof() == Some(Proof::Fresh));
        let code = level_code(sheet.draft(), proof).map_err(|why| sentence(&why.to_string()));
        let mut group = Group::from(sheet.draft().clone());
        group.replays.extend(proof.map(|proof| (0, proof.clone())));
        self.dialog = Some(Dialog::share(code, group));
    }

    pub(crate) fn ask_to_keep_clip(&mut self) {
        let in_hand = self.editor.clip().filter(|_| self.editor.tool() == Tool::Stamp).cloned();
        let clip: Result<Clip, _> =
            in_hand.map_or_else(|| self.editor.document().copy(self.editor.selection()), Ok);
        match clip {
            Ok(clip) => self.dialog = Some(Dialog::name_clip(clip.draft().clone())),
            Err(refusal) => self.warn(refusal.to_string()),
        }
    }
}

/// An error's message, as a sentence.
fn sentence(message: &str) -> String {
    let (first, rest) = message.split_once(' ').unwrap_or((message, ""));
    format!("{} {rest}.", capitalised(first))
}
