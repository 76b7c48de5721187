//! The four layers of the selected block, the top one on the left (C2.3).

use art::Icon;
use chickens_edit::Tool;
use chickens_sim::{Block, Layers, Pos};
use egui::{LayerId, Order, Rect, Sense, StrokeKind, Ui, Vec2};

use crate::{
    Studio,
    easel::paint_block,
    theme::{GOOD, WELL},
    widgets::{self, caption, explained, note},
};

const SIDE: f32 = 46.0;
const SLOTS: usize = 4;

/// The layer that is being dragged.
struct Lifted(usize);

impl Studio {
    pub(super) fn layer_on_show(&self, pos: Pos, layers: &Layers) -> usize {
        let chosen = self.inspector.layer.filter(|&(of, layer)| of == pos && layer < layers.len());
        chosen.map_or(layers.len() - 1, |(_, layer)| layer)
    }

    pub(super) fn layers(&mut self, ui: &mut Ui, pos: Pos, block: &Block, on_show: usize) {
        let (layers, rule): (Vec<Block>, _) = match block {
            Block::Pipes(pipes) => (
                pipes.iter().cloned().map(Block::from).collect(),
                match pipes.len() {
                    1 => "Lay another pipe across it to add a layer.",
                    _ if pipes.item().is_some() => {
                        "Drag to restack. A pipe with something in it stays on top."
                    }
                    _ => "Drag to restack. No two layers share an exit.",
                },
            ),
            _ => (vec![block.clone()], "It stands alone: only pipes share a block."),
        };
        caption(ui, "Layers, top to bottom");
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for (layer, picture) in layers.iter().enumerate().rev() {
                self.layer(ui, pos, (layer, layers.len()), picture, layer == on_show);
            }
            for _ in layers.len()..SLOTS {
                let (rect, gap) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
                ui.painter().rect_filled(rect, 6.0, WELL);
                if let Some(lifted) = gap.dnd_release_payload::<Lifted>() {
                    self.restack(pos, lifted.0, 0);
                }
            }
            let erase = widgets::icon_button(ui, Icon::Erase, 30.0, false);
            if explained(erase, "Erase layer", "Shift+eraser", "Erase the layer that is marked.")
                .clicked()
            {
                self.erase_layer(pos, on_show);
            }
        });
        note(ui, rule);
    }

    fn layer(
        &mut self,
        ui: &mut Ui,
        pos: Pos,
        (layer, count): (usize, usize),
        picture: &Block,
        is_on_show: bool,
    ) {
        let response = widgets::tile(ui, Vec2::splat(SIDE), is_on_show, Sense::click_and_drag());
        let level = self.editor.document().sheet().draft();
        paint_block(ui.painter(), level, picture, response.rect.shrink(1.0));
        response.dnd_set_drag_payload(Lifted(layer));
        if let Some(point) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let above = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id));
            paint_block(&above, level, picture, Rect::from_center_size(point, Vec2::splat(SIDE)));
        }
        if response.dnd_hover_payload::<Lifted>().is_some() {
            ui.painter().rect_stroke(response.rect, 6.0, (2.0, GOOD), StrokeKind::Outside);
        }
        if let Some(lifted) = response.dnd_release_payload::<Lifted>() {
            self.restack(pos, lifted.0, layer);
        }
        let (name, tip) = (
            format!("Layer {}", count - layer),
            "Click for its settings, or drag it onto another.",
        );
        if explained(response, &name, "", tip).clicked() {
            self.inspector.layer = Some((pos, layer));
            if self.editor.tool() == Tool::Erase {
                self.erase_layer(pos, layer);
            }
        }
    }

    fn restack(&mut self, pos: Pos, from: usize, to: usize) {
        if self.editor.edit("Restack layers", |document| document.move_layer(pos, from, to)) {
            self.inspector.layer = Some((pos, to));
        }
    }

    fn erase_layer(&mut self, pos: Pos, layer: usize) {
        self.editor.edit("Erase layer", |document| {
            document.erase_layer(pos, layer);
            Ok(())
        });
    }
}
