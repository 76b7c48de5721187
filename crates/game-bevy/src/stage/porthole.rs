//! Cameras on games, and the nodes of the interface that show what they see.

use bevy::{
    camera::{RenderTarget, visibility::RenderLayers},
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::render_resource::TextureFormat,
    ui::widget::ViewportNode,
};

use super::to_world;
use crate::{
    Phase,
    narration::Narrator,
    pictures::{Pictures, Subject},
    ui::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach_camera)
        .add_systems(Update, measure.in_set(Phase::Input))
        .add_systems(Update, (project, paint_scenery, narrate).in_set(Phase::Show));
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

/// All of a game's board that any camera sees, and the closest zoom among them.
pub(crate) fn sight(watchers: &Watchers, lenses: &Query<&Lens>) -> Option<(Rect, u16)> {
    let ready = lenses.iter_many(watchers.iter()).filter(|lens| lens.is_ready());
    ready.map(|lens| (lens.view(), lens.zoom)).reduce(|a, b| (a.0.union(b.0), a.1.max(b.1)))
}

/// On a game: the picture of 16 by 9 that fills each camera's view, behind the board.
#[derive(Component, Debug)]
pub(crate) struct Scenery(pub(crate) Subject);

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
        children![(
            Sprite::default(),
            Visibility::Hidden,
            RenderLayers::layer(own_layer),
            Transform::from_xyz(0.0, 0.0, -100.0),
        )],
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

fn paint_scenery(
    cameras: Query<(&Lens, &Watching, &Children)>,
    games: Query<&Scenery>,
    mut sprites: Query<(&mut Sprite, &mut Visibility)>,
    mut pictures: Pictures,
) {
    const SHAPE: Vec2 = Vec2::new(16.0, 9.0);
    for (lens, Watching(game), children) in cameras.iter().filter(|(lens, ..)| lens.is_ready()) {
        let Ok(Scenery(subject)) = games.get(*game) else { continue };
        let Ok((mut sprite, mut visibility)) = sprites.get_mut(children[0]) else { continue };
        let pixels = SHAPE * (lens.size() / SHAPE).max_element().ceil();
        sprite.image = pictures.texture(*subject, pixels.as_uvec2());
        sprite.custom_size = Some(pixels / f32::from(lens.zoom));
        *visibility = Visibility::Inherited;
    }
}

/// Where in the window the top left corner of the board is, and the pixels to a cell.
fn narrate(lenses: Query<&Lens>, mut narrator: If<ResMut<Narrator>>) {
    if let Some(lens) = lenses.iter().find(|lens| lens.is_ready()) {
        let corner = lens.frame.min - (lens.view().min + 0.5) * f32::from(lens.zoom);
        let IVec2 { x, y } = corner.round().as_ivec2();
        narrator.say("board", format_args!("x={x} y={y} zoom={}", lens.zoom));
    }
}
