use resvg::tiny_skia::{ColorU8, Pixmap};

/// A picture in pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Picture {
    /// Pixels across.
    pub width: u16,
    /// Pixels down.
    pub height: u16,
    /// Four bytes a pixel, row by row from the top: sRGB, and alpha that is not premultiplied.
    pub rgba: Vec<u8>,
}

impl Picture {
    /// A picture of nothing, at least one pixel each way.
    pub fn clear(width: u16, height: u16) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        Self { width, height, rgba: vec![0; 4 * usize::from(width) * usize::from(height)] }
    }

    /// Its pixels, row by row from the top.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// Its pixels, to change.
    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.rgba.as_chunks_mut().0
    }

    /// The pixel in column `x` of row `y`.
    ///
    /// # Panics
    /// If there is no such row.
    pub fn pixel(&self, x: u16, y: u16) -> [u8; 4] {
        self.pixels()[usize::from(y) * usize::from(self.width) + usize::from(x)]
    }

    /// The picture as a PNG file.
    ///
    /// # Panics
    /// If its width or height has been set to 0.
    pub fn to_png(&self) -> Vec<u8> {
        let mut pixmap = Pixmap::new(self.width.into(), self.height.into()).expect("a size");
        for (to, &[red, green, blue, alpha]) in pixmap.pixels_mut().iter_mut().zip(self.pixels()) {
            *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        pixmap.encode_png().expect("memory takes any bytes")
    }
}
