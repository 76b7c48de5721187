//! The manual's pictures: the last tick of each demonstration.

use std::{
    fs,
    path::{Path, PathBuf},
};

use color_quant::NeuQuant;
use scene::{
    Compositor, Picture, Point, View,
    tiles::{Frame, Scene},
};
use tile_core::{Level, Ruleset};

use crate::run::{Demonstration, LEVELS, Run};

/// The levels from this number on compare ordinary Lynx with pedantic Lynx.
const FIRST_PEDANTIC: u16 = 36;
/// The most pixels across a picture.
const WIDTH: u16 = 396;
/// The most pixels across a cell.
const ZOOM: u16 = 36;

fn docs() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs")
}

/// The runs to show for a level, by their files. A level that is refused has nothing to show.
fn shown(level: &Level) -> Vec<(String, Run)> {
    let usual = Demonstration::of(&level.title);
    let lynx = ("lynx", usual.play(Ruleset::Lynx));
    let other = if level.number < FIRST_PEDANTIC {
        ("ms", usual.play(Ruleset::Ms))
    } else {
        ("pedantic", usual.pedantic().play(Ruleset::Lynx))
    };
    let name = level.title.to_lowercase().replace(' ', "-");
    let file = |side| format!("pictures/differences/{name}-{side}.png");
    [lynx, other].into_iter().filter_map(|(side, run)| Some((file(side), run.ok()?))).collect()
}

/// A PNG file with a palette, which is a fraction of the size of one without.
fn small_png(picture: &Picture) -> Vec<u8> {
    let palette = NeuQuant::new(3, 256, &picture.rgba);
    let index = |pixel: &[u8; 4]| u8::try_from(palette.index_of(pixel)).unwrap();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width.into(), picture.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.color_map_rgb());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&picture.pixels().iter().map(index).collect::<Vec<_>>()).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
#[ignore = "rewrites docs/pictures/differences"]
fn draw() {
    let mut compositor = Compositor::default();
    for level in LEVELS.iter() {
        let [first, last] = Demonstration::of(&level.title).corners();
        let view = View::new(
            Point::new(f32::from(first.x()) - 0.5, f32::from(first.y()) - 0.5),
            Point::new(f32::from(last.x()) + 0.5, f32::from(last.y()) + 0.5),
            ZOOM.min(WIDTH / u16::from(last.x() - first.x() + 1)),
        );
        for (file, run) in shown(level) {
            let stamps = Scene::default().stamps(&run.attempt, &Frame::new(view));
            fs::write(docs().join(file), small_png(&compositor.paint(view, &stamps))).unwrap();
        }
    }
}

#[test]
fn the_manual_shows_every_level() {
    let page = fs::read_to_string(docs().join("ms-and-lynx.md")).unwrap();
    for level in LEVELS.iter() {
        let heading = format!("### {}. {}", level.number, level.title);
        assert!(page.contains(&heading), "{heading}");
        for (file, _) in shown(level) {
            assert!(page.contains(&file) && docs().join(&file).is_file(), "{file}");
        }
    }
}
