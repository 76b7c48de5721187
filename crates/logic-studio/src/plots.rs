//! The inputs and probes over time.

use chickens_logic::{Instruments, Stretch};
use chickens_sim::TICKS_PER_SECOND;
use core_sim::{Simulation, Tick};
use egui::{
    Align2, Color32, FontId, Frame, Painter, Panel, Rect, ScrollArea, Sense, StrokeKind, Ui, pos2,
    vec2,
};
use game_files::printable;
use studio_kit::{
    easel::faded,
    theme::{self, BUTTON, GOOD, QUIET, TEXT, WELL, YOLK},
    widgets::{explained, notches},
};

use crate::Workshop;

const ROW: f32 = 24.0;
const NAMES: f32 = 96.0;
/// The rows that show without scrolling.
const ROWS: usize = 6;

/// An input or a probe, by its place among its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Trace {
    Input(usize),
    Probe(usize),
}

#[derive(Debug)]
pub(crate) struct Plots {
    /// In order.
    traces: Vec<Trace>,
    /// The probe whose next change is to be stopped at.
    chosen: Option<usize>,
    /// The ticks from one side to the other, unless that follows the time that has passed.
    span: Option<u64>,
}

impl Plots {
    /// Of as many as fit, the probes first.
    pub(crate) fn new(instruments: &Instruments) -> Self {
        // One of a numbered row, such as a cell of memory, says less than one with a name of its own.
        let mut probes: Vec<_> = (0..instruments.probes().len()).collect();
        probes.sort_by_key(|&place| instruments.probes()[place].name().ends_with(char::is_numeric));
        let probes = probes.into_iter().map(Trace::Probe);
        let inputs = (0..instruments.inputs().len())
            .map(Trace::Input)
            .filter(|_| instruments.inputs().len() <= ROWS);
        let mut traces: Vec<_> = probes.chain(inputs).take(ROWS).collect();
        traces.sort_unstable();
        Self { traces, chosen: None, span: None }
    }

    pub(crate) const fn watched(&self) -> Option<usize> {
        self.chosen
    }

    pub(crate) fn has(&self, trace: Trace) -> bool {
        self.traces.contains(&trace)
    }

    pub(crate) fn toggle(&mut self, trace: Trace) {
        match self.traces.binary_search(&trace) {
            Ok(place) => _ = self.traces.remove(place),
            Err(place) => self.traces.insert(place, trace),
        }
        self.chosen.take_if(|&mut chosen| trace == Trace::Probe(chosen));
    }
}

impl Workshop {
    pub(crate) fn plots(&mut self, ui: &mut Ui) {
        let rows = f32::from(u8::try_from(self.plots.traces.len().min(ROWS)).unwrap_or(0));
        if rows == 0.0 {
            return;
        }
        let (now, quiet) = (self.sandbox.game().tick(), self.sandbox.instruments().quiet_ticks());
        // Left alone it shows all so far, up to a good many times what a signal takes.
        let usual =
            now.get().next_power_of_two().clamp(2048, (24 * quiet).max(2048).next_power_of_two());
        let span = self.plots.span.unwrap_or(usual);
        let ticks = now.earlier_by(span)..now.max(Tick::new(span));
        let frame = Frame::new().fill(WELL).inner_margin(6);
        Panel::bottom("plots").frame(frame).exact_size(rows * ROW + 30.0).resizable(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let (scale, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::CLICK);
                let words = format!(
                    "{span} ticks across, or {} s. The wheel here changes that.",
                    span / u64::from(TICKS_PER_SECOND)
                );
                ui.painter().text(
                    scale.right_top(),
                    Align2::RIGHT_TOP,
                    words,
                    FontId::proportional(11.0),
                    QUIET,
                );
                let mut turned = notches(&response);
                let is_long = self.plots.traces.len() > ROWS;
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    for trace in self.plots.traces.clone() {
                        let response = self.plot(ui, trace, ticks.clone());
                        turned += if is_long { 0.0 } else { notches(&response) };
                    }
                });
                if turned != 0.0 {
                    self.plots.span =
                        Some(if turned > 0.0 { span / 2 } else { span * 2 }.clamp(256, 1 << 40));
                }
            },
        );
    }

    fn plot(&mut self, ui: &mut Ui, trace: Trace, ticks: std::ops::Range<Tick>) -> egui::Response {
        let (rect, mut response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
        let (names, mut graph) = rect.split_left_right_at_x(rect.left() + NAMES);
        // What is still to come is not drawn.
        let now = self.sandbox.game().tick();
        let whole = glam::Vec2::splat(graph.width()).as_u64vec2().x;
        let columns = u16::try_from(whole * now.since(ticks.start) / ticks.end.since(ticks.start))
            .unwrap_or(0);
        graph.set_width(columns.into());
        let (recorder, instruments, ticks) =
            (self.sandbox.recorder(), self.sandbox.instruments(), ticks.start..now);
        let (name, is_bit, stretches, colour) = match trace {
            Trace::Input(place) => {
                let input = &instruments.inputs()[place];
                (input.name(), input.max() == 1, recorder.plot(input, ticks, columns.into()), YOLK)
            }
            Trace::Probe(place) => {
                let probe = &instruments.probes()[place];
                (probe.name(), probe.max() == 1, recorder.plot(probe, ticks, columns.into()), GOOD)
            }
        };
        if let Trace::Probe(place) = trace {
            response = explained(
                response,
                &format!("Watch {name}"),
                "",
                "Click to have Next change stop for this one alone.",
            );
            if response.clicked() {
                self.plots.chosen = Some(place).filter(|_| self.plots.chosen != Some(place));
            }
            if self.plots.chosen == Some(place) {
                ui.painter().rect_filled(names.shrink(2.0), 5.0, BUTTON);
            }
        }
        ui.painter_at(names).text(
            names.left_center() + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            printable(name),
            theme::bold(13.0),
            TEXT,
        );
        draw(ui.painter(), graph.shrink2(vec2(0.0, 3.0)), &stretches, is_bit, colour);
        response
    }
}

/// A bit as a line that is high or low, and a number as boxes with its values. What changes too
/// fast to be seen is a solid band.
fn draw(painter: &Painter, graph: Rect, stretches: &[Stretch], is_bit: bool, colour: Color32) {
    let x = |column: u32| graph.left() + f32::from(u16::try_from(column).unwrap_or(u16::MAX));
    for Stretch { columns, value } in stretches {
        let rect = Rect::from_min_max(
            pos2(x(columns.start), graph.top()),
            pos2(x(columns.end), graph.bottom()),
        );
        match value {
            None => _ = painter.rect_filled(rect, 0.0, faded(colour, 0.45)),
            Some(0) if is_bit => _ = painter.hline(rect.x_range(), rect.bottom(), (1.5, colour)),
            Some(_) if is_bit => {
                painter.rect_filled(rect, 0.0, faded(colour, 0.08));
                painter.hline(rect.x_range(), rect.top(), (1.5, colour));
            }
            Some(value) => {
                painter.rect_stroke(rect, 4.0, (1.0, faded(colour, 0.6)), StrokeKind::Inside);
                let words = painter.layout_no_wrap(value.to_string(), theme::bold(12.0), TEXT);
                if words.size().x + 3.0 < rect.width() {
                    painter.galley(rect.center() - words.size() / 2.0, words, TEXT);
                }
            }
        }
    }
}
