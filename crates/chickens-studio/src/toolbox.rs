//! The left panel: tools, colours and the palette of blocks.

use art::Icon;
use chickens_edit::{Family, Kind, Tool};
use chickens_sim::Block;
use egui::{
    Align2, Frame, Margin, Panel, Popup, PopupCloseBehavior, Response, ScrollArea, Sense, Ui, Vec2,
    vec2,
};

use crate::{
    Studio,
    command::{Command, KEYED},
    easel::{paint_block, paint_icon},
    theme::{self, PANEL, QUIET, WELL},
    widgets::{self, caption, explained},
};

const SIDE: f32 = 40.0;
const GAP: f32 = 3.0;
const MARGIN: i8 = 8;

impl Studio {
    pub(crate) fn toolbox(&mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(PANEL).inner_margin(Margin::same(MARGIN));
        let width = 5.0 * SIDE + 4.0 * GAP + 2.0 * f32::from(MARGIN) + 1.0;
        Panel::left("toolbox").frame(frame).exact_size(width).resizable(false).show(ui, |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GAP);
                self.tools(ui);
                caption(ui, "Pipe colour");
                let (scheme, mut colour) =
                    (self.editor.document().sheet().draft().scheme, self.editor.colour());
                widgets::swatches(ui, &scheme, &mut colour, "[ and ]");
                self.editor.set_colour(colour);
                self.palette(ui);
                caption(ui, "Recent");
                let recent: Vec<_> =
                    self.preferences.recent_blocks.iter().take(KEYED).cloned().collect();
                self.shelf(ui, &recent, Command::Recent);
                caption(ui, "Favourites");
                self.shelf(ui, &self.preferences.favourites.clone(), Command::Favoured);
            });
        });
    }

    fn tools(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| self.icon_buttons(ui, SIDE, &Command::TOOLS[..5]));
        ui.horizontal(|ui| {
            self.icon_buttons(ui, SIDE, &[Command::Take(Tool::Question)]);
            let is_on = self.editor.is_scattering();
            let scatter = self.control(ui, Command::Scatter, |ui| {
                let response = widgets::tile(ui, Vec2::splat(SIDE), is_on, Sense::click_and_drag());
                paint_icon(ui.painter(), Icon::Scatter, response.rect.shrink(SIDE / 6.0));
                response
            });
            let is_held =
                scatter.is_pointer_button_down_on() && ui.input(|it| it.pointer.primary_down());
            self.is_scattering |= is_held || (scatter.clicked() && !is_on);
            let limits = Popup::context_menu(&scatter);
            limits
                .close_behavior(PopupCloseBehavior::CloseOnClickOutside)
                .show(|ui| self.scatter_limits(ui));
            self.icon_buttons(
                ui,
                SIDE,
                &[Command::Shuffle, Command::TRANSFORMS[1], Command::TRANSFORMS[2]],
            );
        });
    }

    pub(crate) fn scatter_limits(&mut self, ui: &mut Ui) {
        let limits = self.editor.scatter_limits();
        let tick = ui.checkbox(&mut limits.only_empty, "Only on empty squares");
        explained(tick, "Only on empty squares", "", "Scatter replaces nothing.");
        let tick = ui.checkbox(&mut limits.only_selection, "Only in the selection");
        explained(
            tick,
            "Only in the selection",
            "",
            "If several squares are selected, scatter keeps to them.",
        );
    }

    fn palette(&mut self, ui: &mut Ui) {
        for (index, family) in Family::ALL.into_iter().enumerate() {
            caption(ui, family.name);
            ui.horizontal(|ui| {
                for kind in family.kinds {
                    let block = self.editor.variant(kind);
                    let button = self.block_button(ui, &block);
                    let name = if kind == Kind::Pipe { "Piece of pipe" } else { kind.name() };
                    if explained(button, name, &Command::Family(index).keys(), kind.purpose())
                        .clicked()
                    {
                        self.choose(Some(block));
                    }
                }
            });
        }
    }

    /// Rows of blocks, of which the first have keys. Gaps fill the first row.
    fn shelf(&mut self, ui: &mut Ui, blocks: &[Block], command: fn(usize) -> Command) {
        ui.horizontal_wrapped(|ui| {
            for n in 0..blocks.len().max(KEYED) {
                let keys = if n < KEYED { command(n).keys() } else { String::new() };
                let (what, is_favourite) =
                    (command(0).offer().name, command(0) == Command::Favoured(0));
                let response = if let Some(block) = blocks.get(n) {
                    let undo = if is_favourite { " Right-click to take it off." } else { "" };
                    let tip = format!("{}.{undo}", Kind::of(block).name());
                    explained(
                        self.block_button(ui, block),
                        &format!("{what} {}", n + 1),
                        &keys,
                        &tip,
                    )
                } else {
                    let (rect, gap) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::hover());
                    ui.painter().rect_filled(rect, 6.0, WELL);
                    gap.on_hover_text(if is_favourite {
                        "The star beside a block's name puts it here."
                    } else {
                        "The blocks that you last put down show here."
                    })
                };
                let corner = response.rect.left_top() + vec2(4.0, 1.0);
                ui.painter().text(corner, Align2::LEFT_TOP, keys, theme::bold(10.0), QUIET);
                if response.clicked() {
                    self.choose(blocks.get(n).cloned());
                } else if is_favourite && response.secondary_clicked() {
                    self.prefer(|preferences| preferences.toggle_favourite(&blocks[n]));
                }
            }
        });
    }

    fn block_button(&self, ui: &mut Ui, block: &Block) -> Response {
        let is_chosen = self.editor.tool() == Tool::Block && self.editor.brush() == block;
        let response = widgets::tile(ui, Vec2::splat(SIDE), is_chosen, Sense::click());
        paint_block(
            ui.painter(),
            self.editor.document().sheet().draft(),
            block,
            response.rect.shrink(1.0),
        );
        response
    }
}
