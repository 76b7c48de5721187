//! The lists of branches and saved states.

use art::Icon;
use egui::{Align2, FontId, Sense, TextEdit, Ui, vec2};
use game_files::printable;
use studio_kit::{
    theme::{self, QUIET, TEXT},
    widgets::{self, explained, spot},
};

use crate::{Lab, deed::Deed};

const ROW: f32 = 26.0;

enum Click {
    Choose,
    Delete,
}

impl Lab {
    pub(crate) fn notebook(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            self.button(ui, Deed::Cut, Some(Icon::Cut), "");
            self.button(ui, Deed::Fork, Some(Icon::Add), "New branch");
            self.button(ui, Deed::SaveState, Some(Icon::Star), "Save state");
        });
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.name).char_limit(40).margin(vec2(6.0, 6.0));
            spot("Name", &ui.add(field.hint_text("A name for either").desired_width(218.0)));
            let rename = widgets::button(ui, None, "Rename", false);
            if explained(rename, "Rename", "", "Gives the branch in hand this name.").clicked() {
                self.bench.rename(&std::mem::take(&mut self.name));
            }
        });

        let notebook = self.bench.notebook().clone();
        widgets::caption(ui, "Branches");
        for (place, branch) in notebook.branches.iter().enumerate() {
            let (aside, is_alone) =
                (format!("{} ticks", branch.line.length), notebook.branches.len() == 1);
            match row(ui, &branch.name, &aside, place == notebook.current, !is_alone) {
                Some(Click::Choose) => self.bench.switch_to(place),
                Some(Click::Delete) => self.bench.delete_branch(place),
                None => continue,
            }
            self.transport.pause();
        }
        widgets::caption(ui, "Saved states");
        if notebook.states.is_empty() {
            widgets::note(ui, "K saves one, and the keys 1 to 9 go back to them.");
        }
        for (place, state) in notebook.states.iter().enumerate() {
            let key = if place < 9 { format!(" · key {}", place + 1) } else { String::new() };
            match row(ui, &state.name, &format!("tick {}{key}", state.line.at), false, true) {
                Some(Click::Choose) => self.act(Deed::Load(place)),
                Some(Click::Delete) => self.bench.delete_state(place),
                None => {}
            }
        }
    }
}

fn row(ui: &mut Ui, name: &str, aside: &str, is_chosen: bool, may_delete: bool) -> Option<Click> {
    let name = printable(name);
    let fill = |ui: &mut Ui| {
        let size = vec2(ui.available_width() - ROW - ui.spacing().item_spacing.x, ROW);
        let tile = widgets::tile(ui, size, is_chosen, Sense::CLICK);
        let inside = tile.rect.shrink2(vec2(8.0, 0.0));
        let font = FontId::proportional(12.0);
        let aside =
            ui.painter().text(inside.right_center(), Align2::RIGHT_CENTER, aside, font, QUIET);
        let painter = ui.painter_at(inside.with_max_x(aside.left() - 6.0));
        painter.text(inside.left_center(), Align2::LEFT_CENTER, &name, theme::bold(14.0), TEXT);
        spot(&name, &tile);
        let bin =
            ui.add_enabled_ui(may_delete, |ui| widgets::icon_button(ui, Icon::Bin, ROW, false));
        let bin = explained(bin.inner, &format!("Delete {name}"), "", "Undo brings it back.");
        tile.clicked().then_some(Click::Choose).or(bin.clicked().then_some(Click::Delete))
    };
    ui.horizontal(fill).inner
}
