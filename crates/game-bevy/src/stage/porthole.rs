//! Cameras on games, and the nodes of the interface that show what they see.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::TextureFormat,
    ui::widget::ViewportNode,
};
use scene::View;

use super::{Mirror, to_world};
use crate::{Phase, narration::Narrator, ui::palette};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach_camera)
        .add_systems(Update, measure.in_set(Phase::Input))
        .add_systems(Update, (project, narrate).in_set(Phase::Show));
}

/// On a camera: the game that it watches.
#[derive(Component, Debug)]
#[relationship(relationship_target = Watchers)]
pub(crate) struct Watching(pub(crate) Entity);

/// On a game: the cameras that watch it, and go when it does.
#[derive(Component, Debug)]
#[relationship_target(relationship = Watching, linked_spawn)]
pub(crate) struct Watchers(Vec<Entity>);

/// On a camera: the part of the board that it shows. Each game aims its own.
#[derive(Component, Clone, Copy, Debug, Default)]
pub(crate) struct Lens {
    pub(crate) centre: Vec2,
    /// Pixels to a cell. A whole number, so that textures lie on the screen's pixels exactly.
    pub(crate) zoom: u16,
    /// The porthole in the window, in physical pixels.
    frame: Rect,
}

impl Lens {
    /// The porthole's size in physical pixels.
    pub(crate) fn size(&self) -> Vec2 {
        self.frame.size()
    }

    /// The part of the board in view, with its edges on whole pixels.
    pub(crate) fn view(&self) -> Rect {
        let zoom = f32::from(self.zoom.max(1));
        let corner = ((self.centre + 0.5) * zoom - self.size() / 2.0).round();
        Rect::from_corners(corner / zoom - 0.5, (corner + self.size()) / zoom - 0.5)
    }

    /// What it sees, once it is ready.
    pub(crate) fn sight(&self) -> Option<View> {
        let Rect { min, max } = self.view();
        self.is_ready().then(|| View::new(min.to_array(), max.to_array(), self.zoom))
    }

    /// The place on the board under a point of the window, if that is in the porthole.
    pub(super) fn place_at(&self, point: Vec2) -> Option<Vec2> {
        (self.is_ready() && self.frame.contains(point))
            .then(|| self.view().min + (point - self.frame.min) / f32::from(self.zoom))
    }

    /// Whether the interface has been laid out, and the game has aimed it.
    fn is_ready(&self) -> bool {
        self.zoom > 0 && !self.frame.is_empty()
    }
}

/// All of a game's board that any camera sees, at the closest zoom among them.
pub(crate) fn sight(watchers: &Watchers, lenses: &Query<&Lens>) -> Option<View> {
    let ready = lenses.iter_many(watchers.iter()).filter(|lens| lens.is_ready());
    let (all, zoom) =
        ready.map(|lens| (lens.view(), lens.zoom)).reduce(|a, b| (a.0.union(b.0), a.1.max(b.1)))?;
    Some(View::new(all.min.to_array(), all.max.to_array(), zoom))
}

#[derive(Component)]
struct Porthole {
    game: Entity,
}

/// Makes a node of the interface show `game`, through a camera of its own.
pub(crate) fn porthole(game: Entity) -> impl Bundle {
    Porthole { game }
}

fn attach_camera(
    added: On<Add, Porthole>,
    portholes: Query<&Porthole>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) -> Result {
    let target = images.add(Image::new_target_texture(1, 1, TextureFormat::Rgba8UnormSrgb, None));
    // A layer of its own keeps one camera's scenery out of the others' sight.
    let own_layer = portholes.count();
    let camera = commands.spawn((
        Watching(portholes.get(added.entity)?.game),
        Lens::default(),
        Camera2d,
        Camera { order: -1, clear_color: palette::NIGHT.into(), ..default() },
        RenderTarget::Image(target.into()),
        RenderLayers::default().with(own_layer),
        Msaa::Off,
        Tonemapping::None,
        Mirror::on_layer(own_layer),
    ));
    let viewport = ViewportNode::new(camera.id());
    commands.entity(added.entity).insert(viewport);
    Ok(())
}

fn measure(
    portholes: Query<(&ViewportNode, &ComputedNode, &UiGlobalTransform)>,
    mut lenses: Query<&mut Lens>,
) {
    for (viewport, node, transform) in &portholes {
        if let Some(mut lens) = viewport.camera.and_then(|camera| lenses.get_mut(camera).ok()) {
            lens.frame = Rect::from_center_size(transform.translation, node.size());
        }
    }
}

fn project(
    mut cameras: Query<(&Lens, &Watching, &mut Projection, &mut Transform)>,
    games: Query<&GlobalTransform, With<Watchers>>,
) {
    for (lens, Watching(game), mut projection, mut transform) in &mut cameras {
        if let (Projection::Orthographic(projection), Ok(game)) =
            (&mut *projection, games.get(*game))
        {
            projection.scale = 1.0 / f32::from(lens.zoom.max(1));
            transform.translation = game.translation() + to_world(lens.view().center()).extend(0.0);
        }
    }
}

/// Where in the window the top left corner of the board is, the pixels to a cell, and the size of the view.
fn narrate(lenses: Query<&Lens>, mut narrator: If<ResMut<Narrator>>) {
    if let Some(lens) = lenses.iter().find(|lens| lens.is_ready()) {
        let corner = lens.frame.min - (lens.view().min + 0.5) * f32::from(lens.zoom);
        let IVec2 { x, y } = corner.round().as_ivec2();
        let (zoom, UVec2 { x: width, y: height }) = (lens.zoom, lens.size().as_uvec2());
        narrator
            .say("board", format_args!("x={x} y={y} zoom={zoom} width={width} height={height}"));
    }
}
