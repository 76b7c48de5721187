//! The inputs and the probes, as lamps and as numbers.

use chickens_logic::{Bit, Number};
use chickens_play::centre_of;
use chickens_sim::Game;
use egui::{Align, Align2, Color32, Label, Layout, Panel, RichText, Sense, Ui, vec2};
use game_files::printable;
use studio_kit::{
    easel::faded,
    theme::{self, EDGE, GOOD, TEXT, WELL, YOLK},
    widgets::{self, explained, number, side, spot, strong},
};

use crate::{Workshop, plots::Trace};

const NAME: f32 = 78.0;
const FIGURE: f32 = 52.0;
const ROW: f32 = 24.0;

impl Workshop {
    pub(crate) fn instruments(&mut self, ui: &mut Ui) {
        side(Panel::right("instruments").exact_size(338.0), ui, |ui| {
            let hint = printable(&self.sandbox.game().level().draft().hint).into_owned();
            if !hint.is_empty() {
                widgets::note(ui, hint);
            }
            let instruments = self.sandbox.instruments();
            let (inputs, probes) = (instruments.inputs().len(), instruments.probes().len());
            widgets::caption(ui, "Probes");
            if probes == 0 {
                widgets::note(
                    ui,
                    "Give a pipe a probe in the construction set, and it shows here.",
                );
            }
            (0..probes).for_each(|place| self.row(ui, Trace::Probe(place)));
            widgets::caption(ui, "Inputs");
            if inputs == 0 {
                widgets::note(ui, "Give a player's interchange a label, and it shows here.");
            }
            (0..inputs).for_each(|place| self.row(ui, Trace::Input(place)));
        });
    }

    fn row(&mut self, ui: &mut Ui, trace: Trace) {
        let (game, instruments) = (self.sandbox.game(), self.sandbox.instruments());
        let (name, at) = match trace {
            Trace::Input(place) => {
                (instruments.inputs()[place].name(), instruments.inputs()[place].at())
            }
            Trace::Probe(place) => {
                (instruments.probes()[place].name(), instruments.probes()[place].at())
            }
        };
        let (name, mut wanted) = (printable(name).into_owned(), None);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let mut is_plotted = self.plots.has(trace);
            if explained(ui.checkbox(&mut is_plotted, ()), &format!("Plot {name}"), "", "")
                .changed()
            {
                self.plots.toggle(trace);
            }
            let label = ui.allocate_ui_with_layout(
                vec2(NAME, ROW),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.set_min_width(NAME);
                    ui.add(
                        Label::new(strong(&name))
                            .truncate()
                            .show_tooltip_when_elided(false)
                            .sense(Sense::CLICK),
                    )
                },
            );
            if explained(label.inner, &name, "", "Click to go there.").clicked() {
                self.camera.visit(centre_of(at));
                self.tour = None;
            }
            match trace {
                Trace::Probe(place) => {
                    let probe = &instruments.probes()[place];
                    lamps(ui, probe, game, None);
                    let (rect, _) = ui.allocate_exact_size(vec2(FIGURE, ROW), Sense::hover());
                    ui.painter().text(
                        rect.right_center(),
                        Align2::RIGHT_CENTER,
                        probe.read(game),
                        theme::bold(18.0),
                        TEXT,
                    );
                }
                Trace::Input(place) => {
                    let input = &instruments.inputs()[place];
                    let mut value = input.read(game) ^ lamps(ui, input, game, Some(YOLK));
                    spot(
                        &format!("Value of {name}"),
                        &ui.add_sized(
                            vec2(FIGURE, ROW),
                            number(&mut value, 0..=input.max()).update_while_editing(false),
                        ),
                    );
                    wanted = Some((place, value)).filter(|_| value != input.read(game));
                }
            }
        });
        if let Some((place, value)) = wanted {
            self.sandbox.set_input(place, value, &mut self.events);
        }
    }
}

/// The most significant on the left. Those with a `handle` of this colour can be clicked, and the
/// worth of one that is comes back.
fn lamps<B: Bit>(ui: &mut Ui, number: &Number<B>, game: &Game, handle: Option<Color32>) -> u64 {
    let (rect, whole) =
        ui.allocate_exact_size(vec2(ui.available_width() - FIGURE - 6.0, ROW), Sense::hover());
    let count = f32::from(u8::try_from(number.bits().len()).unwrap_or(u8::MAX));
    let (pitch, mut clicked) = ((rect.width() / count).min(20.0), 0);
    for ((worth, bit), place) in number.bits().zip(0u8..) {
        let centre = rect.right_center() - vec2((f32::from(place) + 0.5) * pitch, 0.0);
        let (radius, colour, is_lit) = (0.4 * pitch, handle.unwrap_or(GOOD), bit.read(game));
        let mut edge = EDGE;
        if handle.is_some() {
            let response = ui.interact(
                egui::Rect::from_center_size(centre, vec2(pitch, ROW)),
                whole.id.with(place),
                Sense::CLICK,
            );
            edge = if response.hovered() { TEXT } else { faded(colour, 0.4) };
            spot(&format!("Switch {}", printable(bit.label())), &response);
            clicked |= if response.on_hover_text(RichText::new(printable(bit.label()))).clicked() {
                worth
            } else {
                0
            };
        }
        if is_lit {
            ui.painter().circle_filled(centre, 1.35 * radius, faded(colour, 0.12));
        }
        ui.painter().circle(centre, radius, if is_lit { colour } else { WELL }, (1.0, edge));
    }
    clicked
}
