//! The right panel: the block, the level, the group, the clips and the statistics.

mod block;
mod checklist;
mod clips;
mod group;
mod layers;
mod level;
mod properties;
mod statistics;

use egui::{Align2, Frame, Margin, Panel, ScrollArea, Sense, Ui, vec2};

use crate::{
    Studio,
    command::Command,
    theme::{self, PANEL, QUIET, TEXT, WELL, YOLK},
};

const WIDTH: f32 = 256.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tab {
    #[default]
    Block,
    Level,
    Group,
    Clips,
    Statistics,
}

impl Tab {
    pub(crate) const ALL: [Self; 5] =
        [Self::Block, Self::Level, Self::Group, Self::Clips, Self::Statistics];

    pub(crate) const fn name(self) -> &'static str {
        ["Block", "Level", "Group", "Clips", "Stats"][self as usize]
    }

    pub(crate) const fn tip(self) -> &'static str {
        match self {
            Self::Block => "The layers and settings of the selected block, or of the one in hand.",
            Self::Level => "This level's title, goal, size and look.",
            Self::Group => "The group's levels, players and lock.",
            Self::Clips => "Your library of blocks of blocks, and the logic parts.",
            Self::Statistics => "What this level is made of.",
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Inspector {
    pub(crate) tab: Tab,
    /// The library, once it has been read.
    pub(crate) clips: Option<Vec<clips::Kept>>,
    /// The logic parts, once they have been shown.
    parts: Option<Vec<clips::Kept>>,
    /// The block whose layer is on show, and that layer. Any other block shows its top one.
    layer: Option<(chickens_sim::Pos, usize)>,
}

impl Studio {
    pub(crate) fn inspector(&mut self, ui: &mut Ui) {
        let frame = Frame::new().fill(PANEL);
        Panel::right("inspector").frame(frame).exact_size(WIDTH).resizable(false).show(ui, |ui| {
            self.tabs(ui);
            let well = Frame::new().fill(WELL).inner_margin(Margin::symmetric(10, 8));
            Panel::bottom("checklist")
                .frame(well)
                .exact_size(132.0)
                .resizable(false)
                .show(ui, |ui| self.checklist(ui));
            let tab = self.inspector.tab;
            ScrollArea::vertical().id_salt(tab).auto_shrink(false).show(ui, |ui| {
                Frame::new().inner_margin(Margin::symmetric(10, 4)).show(ui, |ui| {
                    ui.set_width(WIDTH - 22.0);
                    // A half-typed value must not pass to another level's field.
                    ui.push_id(self.editor.document().current(), |ui| match tab {
                        Tab::Block => self.block_tab(ui),
                        Tab::Level => self.level_tab(ui),
                        Tab::Group => self.group_tab(ui),
                        Tab::Clips => self.clips_tab(ui),
                        Tab::Statistics => self.statistics_tab(ui),
                    });
                });
            });
        });
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let width = ui.available_width() / 5.0;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for tab in Tab::ALL {
                let is_open = tab == self.inspector.tab;
                self.control(ui, Command::Show(tab), |ui| {
                    let (rect, response) =
                        ui.allocate_exact_size(vec2(width, 32.0), Sense::click());
                    let colour = if is_open {
                        YOLK
                    } else if response.hovered() {
                        TEXT
                    } else {
                        QUIET
                    };
                    let painter = ui.painter();
                    painter.rect_filled(rect, 0.0, if is_open { PANEL } else { WELL });
                    painter.text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        tab.name(),
                        theme::bold(13.0),
                        colour,
                    );
                    if is_open {
                        painter.rect_filled(rect.with_max_y(rect.top() + 2.0), 0.0, YOLK);
                    }
                    response
                });
            }
        });
    }
}
