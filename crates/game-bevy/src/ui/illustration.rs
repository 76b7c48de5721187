//! Pictures in the interface.

use bevy::{prelude::*, ui::widget::NodeImageMode};
use scene::Subject;

use crate::{
    Phase,
    pictures::{Pictures, pixels},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, render.in_set(Phase::Show));
}

/// Fills a node with a picture, rendered anew whenever the node changes size.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(ImageNode)]
pub(crate) struct Illustration(pub(crate) Subject);

type Stale = Or<(Changed<ComputedNode>, Changed<Illustration>)>;

fn render(
    mut nodes: Query<(&Illustration, &ComputedNode, &mut ImageNode), Stale>,
    mut pictures: Pictures,
) {
    for (Illustration(subject), node, mut image) in &mut nodes {
        if !node.is_empty() {
            image.image = pictures.texture(*subject, pixels(node.size()));
            image.image_mode = NodeImageMode::Stretch;
        }
    }
}
