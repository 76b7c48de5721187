//! Pictures in the interface.

use bevy::{prelude::*, ui::widget::NodeImageMode};
use scene::{Subject, beat, tiles::help};

use crate::{
    Phase,
    costume::Costume,
    pictures::{Pictures, pixels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (animate, render).chain().in_set(Phase::Show));
}

/// Fills a node with a picture, rendered anew whenever the node changes size.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(ImageNode)]
pub(crate) struct Illustration(pub(crate) Subject);

/// Makes an [`Illustration`] show an entry of the help, alive.
#[derive(Component)]
pub(crate) struct Animation(pub(crate) &'static help::Entry);

fn animate(mut nodes: Query<(&Animation, &mut Illustration)>, time: Res<Time>) {
    for (Animation(entry), mut illustration) in &mut nodes {
        illustration.set_if_neq(Illustration(entry.picture(beat(time.elapsed(), 8))));
    }
}

fn render(
    mut nodes: Query<(Ref<Illustration>, Ref<ComputedNode>, &mut ImageNode)>,
    costume: Res<Costume>,
    mut pictures: Pictures,
) {
    for (illustration, node, mut image) in &mut nodes {
        let is_stale = illustration.is_changed() || node.is_changed() || costume.is_changed();
        if is_stale && !node.is_empty() {
            image.image = pictures.texture(costume.dress(illustration.0), pixels(node.size()));
            image.image_mode = NodeImageMode::Stretch;
        }
    }
}
