//! The tab of the selected block, the block in hand, or the selection.

use art::Icon;
use chickens_edit::{Kind, Surroundings, Tool};
use chickens_sim::{Block, Exits, Pos};
use egui::{Align, Layout, Ui};

use super::properties::Form;
use crate::{
    Studio,
    command::Command,
    widgets::{self, caption, heading, note},
};

impl Studio {
    fn selected_block(&self) -> Option<(Pos, &Block)> {
        let pos = self.editor.selection().only_square()?;
        Some((pos, self.editor.document().grid().get(pos)?))
    }

    /// The selected block or the layer of it that is on show, or else the block in hand.
    pub(crate) fn block_on_show(&self) -> Option<Block> {
        match self.selected_block() {
            Some((pos, Block::Pipes(layers))) => {
                Some(layers[self.layer_on_show(pos, layers)].clone().into())
            }
            Some((_, block)) => Some(block.clone()),
            None => (self.editor.tool() == Tool::Block).then(|| self.editor.brush().clone()),
        }
    }

    pub(super) fn block_tab(&mut self, ui: &mut Ui) {
        match (self.selected_block().map(|(pos, _)| pos), self.block_on_show()) {
            _ if self.editor.tool() == Tool::Stamp => self.stamp_tab(ui),
            (Some(pos), Some(block)) => {
                ui.push_id(pos, |ui| self.placed_block(ui, pos, &block));
            }
            (None, Some(brush)) => self.brush_tab(ui, &brush),
            _ if self.editor.selection().only_square().is_none()
                && !self.editor.selection().is_empty() =>
            {
                self.selection_tab(ui);
            }
            _ => {
                let offer = Command::Take(self.editor.tool()).offer();
                heading(ui, offer.name);
                ui.label(offer.tip);
                note(ui, "Right-click any block for its layers and settings.");
                if self.editor.tool() == Tool::Question {
                    caption(ui, "Scatter");
                    self.scatter_limits(ui);
                }
            }
        }
    }

    fn block_heading(&mut self, ui: &mut Ui, block: &Block) {
        let is_favourite = self.preferences.favourites.contains(block);
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.control(ui, Command::Favourite, |ui| {
                    widgets::icon_button(ui, Icon::Star, 24.0, is_favourite)
                });
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    heading(ui, Kind::of(block).name());
                });
            });
        });
        note(ui, Kind::of(block).purpose());
    }

    /// `shown` is the block at `pos`, or one of its layers.
    fn placed_block(&mut self, ui: &mut Ui, pos: Pos, shown: &Block) {
        self.block_heading(ui, shown);
        let document = self.editor.document();
        let Some(whole) = document.grid().get(pos).cloned() else { return };
        let layer =
            if let Block::Pipes(layers) = &whole { self.layer_on_show(pos, layers) } else { 0 };
        let Surroundings { met, inside, .. } = Surroundings::of(document.grid(), pos);
        let revision = document.revision();
        self.layers(ui, pos, &whole, layer);
        if self.editor.document().revision() != revision {
            return;
        }

        let sheet = self.editor.document().sheet();
        let free = inside.difference(whole.exits().difference(shown.exits()));
        let mut changed = shown.clone();
        let form = Form { level: sheet.draft(), free, met, is_placed: true };
        ui.push_id(layer, |ui| form.show(ui, &mut changed));
        if let Block::Warp { pair, .. } = *shown {
            note(
                ui,
                match sheet.survey().warps(pair).filter(|&it| it != pos).take(2).collect::<Vec<_>>()
                    [..]
                {
                    [] => "It has no twin yet. The next warp that you put down will be.".into(),
                    [twin] => format!("Its twin is at {twin}."),
                    _ => "More than two warps have this number.".into(),
                },
            );
        }
        if changed != *shown {
            self.editor.follow_suit(&changed);
            self.editor.adjust("Change block", |document| match changed {
                Block::Pipes(new) => {
                    document.change_layers(pos, |pipes| pipes[layer] = new[0].clone())
                }
                block => document.set_block(pos, Some(block)),
            });
        }
    }

    fn brush_tab(&mut self, ui: &mut Ui, brush: &Block) {
        self.block_heading(ui, brush);
        caption(ui, "In hand");
        let level = self.editor.document().sheet().draft();
        let free = chickens_sim::Direction::ALL.iter().copied().collect();
        let mut changed = brush.clone();
        Form { level, free, met: Exits::NONE, is_placed: false }.show(ui, &mut changed);
        if changed != *brush {
            self.editor.choose(changed);
        }
    }

    fn stamp_tab(&mut self, ui: &mut Ui) {
        let size = self.editor.clip().map(|clip| clip.grid().size()).unwrap_or_default();
        heading(ui, &format!("Clip of {size}"));
        note(ui, Command::Take(Tool::Stamp).offer().tip);
        ui.horizontal(|ui| self.icon_buttons(ui, 34.0, &Command::TRANSFORMS));
        self.labelled_button(ui, Command::KeepClip);
    }

    fn selection_tab(&mut self, ui: &mut Ui) {
        if let Some(bounds) = self.editor.selection().bounds() {
            heading(ui, &format!("Selection of {}x{}", bounds.width, bounds.height));
        }
        note(ui, "With the Select tool, drag it or press the arrow keys to move it.");
        ui.horizontal(|ui| {
            self.icon_buttons(
                ui,
                34.0,
                &[Command::Cut, Command::Copy, Command::Paste, Command::Delete],
            );
        });
        ui.horizontal(|ui| {
            self.icon_buttons(ui, 34.0, &Command::TRANSFORMS);
            self.icon_buttons(ui, 34.0, &[Command::Shuffle]);
        });
        self.labelled_button(ui, Command::KeepClip);
        caption(ui, "Scatter");
        self.scatter_limits(ui);
    }
}
