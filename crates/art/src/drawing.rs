use resvg::{tiny_skia, usvg};

use crate::Picture;

/// A vector picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    svg: String,
}

impl Drawing {
    /// A drawing of SVG elements, on a canvas of so many units across and down.
    pub(crate) fn new(width: u32, height: u32, elements: &str) -> Self {
        let canvas = format!(r#"width="{width}" height="{height}""#);
        Self {
            svg: format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {canvas}>{elements}</svg>"#),
        }
    }

    /// The drawing as an SVG document.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// The drawing, stretched to so many pixels (at least one each way).
    ///
    /// # Panics
    /// If the picture would not fit in memory.
    pub fn render(&self, width: u16, height: u16) -> Picture {
        let (width, height) = (width.max(1), height.max(1));
        let tree =
            usvg::Tree::from_str(&self.svg, &usvg::Options::default(), &usvg::Resolvers::default())
                .expect("the tests render every drawing");
        let mut pixmap = tiny_skia::Pixmap::new(width.into(), height.into()).expect("room");
        let stretch = tiny_skia::Transform::from_scale(
            f32::from(width) / tree.size().width(),
            f32::from(height) / tree.size().height(),
        );
        resvg::render(&tree, stretch, &mut pixmap.as_mut());
        Picture { width, height, rgba: pixmap.take_demultiplied() }
    }
}
