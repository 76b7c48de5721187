//! What is left to do before the level can be played. A click on an item helps with it.

use chickens_edit::{Document, Kind};
use chickens_sim::{Fault, FaultKind, Players, Pos, Proof};
use egui::{Label, RichText, ScrollArea, Sense, Ui};

use super::{Tab, group::standing};
use crate::{
    Studio,
    widgets::{self, explained, note, strong},
};

/// The faults that are listed. Those after them come up as these are put right.
const LISTED: usize = 12;

/// What a click on an item does.
#[derive(Clone, Copy)]
enum Help {
    Take(Kind),
    Visit(Pos),
    Show(Tab),
}

fn item(fault: Fault, document: &Document) -> (String, Help) {
    let whose = |players: Players| {
        if document.players() > 1 { format!(" for {players}") } else { String::new() }
    };
    let survey = document.sheet().survey();
    match (fault.kind, fault.at) {
        (FaultKind::NoStart(players), _) => {
            (format!("Put down a coop{}", whose(players)), Help::Take(Kind::Coop))
        }
        (FaultKind::NoExit(players), _) => {
            (format!("Put down an exit{}", whose(players)), Help::Take(Kind::Exit))
        }
        (FaultKind::LoneWarp(pair), Some(pos)) => {
            (format!("Give warp {pair} a twin"), Help::Visit(pos))
        }
        (FaultKind::OpenEnd(_), Some(pos)) => match survey.open_end_count() {
            1 => ("Close the open end".into(), Help::Visit(pos)),
            count => (format!("Close {count} open ends"), Help::Visit(pos)),
        },
        (_, at) => {
            let words = fault.to_string().replace('`', "");
            (
                words[..1].to_uppercase() + &words[1..],
                at.map_or(Help::Show(Tab::Level), Help::Visit),
            )
        }
    }
}

/// What is wrong between the level on show and the rest of its group.
fn clashes(document: &Document) -> impl Iterator<Item = (String, Help)> {
    let level = document.sheet().draft();
    let others = || (0..).zip(document.sheets()).filter(|&(index, _)| index != document.current());
    let password = level.password.to_lowercase();
    let same = others()
        .find(|(_, it)| !password.is_empty() && it.draft().password.to_lowercase() == password);
    let differing = others().find(|(_, it)| it.draft().players != level.players);
    let same = same.map(|(index, _)| format!("Level {} has the same password", index + 1));
    let differing =
        differing.map(|(index, _)| format!("Level {} is for another number of players", index + 1));
    same.into_iter().chain(differing).map(|words| (words, Help::Show(Tab::Level)))
}

impl Studio {
    pub(super) fn checklist(&mut self, ui: &mut Ui) {
        let document = self.editor.document();
        let sheet = document.sheet();
        let (icon, words, colour) = standing(sheet);
        ui.horizontal(|ui| {
            widgets::icon(ui, icon, 22.0);
            ui.label(strong(words).color(colour));
        });
        let mut items: Vec<_> =
            sheet.faults().take(LISTED).map(|fault| item(fault, document)).collect();
        items.dedup_by(|later, earlier| later.0 == earlier.0);
        items.extend(clashes(document));
        let advice = match sheet.proof() {
            _ if !items.is_empty() => None,
            Some(Proof::Fresh) => {
                Some("Save it to play it from the title screen, or share it as a code.")
            }
            Some(Proof::Stale) => Some(
                "The level has changed, and the run that won it no longer does. Test it again.",
            ),
            Some(Proof::Missing) => {
                Some("Press Test and win it. That run is kept as proof that it can be won.")
            }
            Some(Proof::NotNeeded) => Some("A sandbox cannot be won, so it needs no proof."),
            None => Some("It is checked when you pause, or for a huge level by Scan."),
        };
        ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            if let Some(advice) = advice {
                note(ui, advice);
            }
            for (words, help) in items {
                let line = Label::new(RichText::new(format!("•  {words}")).size(13.0))
                    .wrap()
                    .sense(Sense::click());
                let tip = match help {
                    Help::Take(_) => "Click to take one in hand.",
                    Help::Visit(_) => "Click to be shown where.",
                    Help::Show(_) => "Click for the settings.",
                };
                let line = ui.add(line).on_hover_cursor(egui::CursorIcon::PointingHand);
                if explained(line, &words, "", tip).clicked() {
                    match help {
                        Help::Take(kind) => self.choose(Some(self.editor.variant(kind))),
                        Help::Visit(pos) => {
                            self.editor.select(pos);
                            self.board.flash([pos].into());
                        }
                        Help::Show(tab) => self.inspector.tab = tab,
                    }
                }
            }
        });
    }
}
