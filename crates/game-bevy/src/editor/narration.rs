//! What `--narrate` says of the construction set.

use bevy::prelude::*;
use chickens_edit::{Kind, Tool};

use super::Workbench;
use crate::{narration::Narrator, screen::Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, narrate.run_if(in_state(Screen::Editor)));
}

fn narrate(workbench: If<Res<Workbench>>, mut narrator: If<ResMut<Narrator>>) {
    let studio = &workbench.studio;
    let (editor, document) = (studio.editor(), studio.editor().document());
    let sheet = document.sheet();
    narrator.say_controls(studio.controls());
    if let Some((corner, zoom)) = studio.board_geometry() {
        narrator.say("plan", format_args!("x={:.0} y={:.0} zoom={zoom}", corner.x, corner.y));
    }
    let in_hand = (editor.tool() == Tool::Block).then(|| Kind::of(editor.brush()).name());
    narrator.say("brush", in_hand.unwrap_or_default());
    narrator.say("question", studio.dialog().unwrap_or_default());
    narrator.say("remark", studio.remark().unwrap_or_default().replace('\n', " | "));
    let proof = sheet.proof().map_or("Unknown".into(), |proof| format!("{proof:?}"));
    narrator.say(
        "editor",
        format_args!(
            "tool={:?} level={} levels={} blocks={} open_ends={} complete={} proof={proof} modified={}",
            editor.tool(),
            document.current() + 1,
            document.sheets().len(),
            document.grid().blocks().len(),
            sheet.survey().open_end_count(),
            sheet.is_complete(),
            document.is_modified(),
        ),
    );
}
