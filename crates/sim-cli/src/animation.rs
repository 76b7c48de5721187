//! Pictures as an animated GIF.

use std::{borrow::Cow, collections::BTreeMap, iter::repeat_n, time::Duration};

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use scene::Picture;

/// The index that shows the frame before. All below it are colours.
const UNCHANGED: u8 = u8::MAX;
/// The bits of each channel by which colours are told apart.
const BITS: u32 = 6;

/// One palette for all frames, so that nothing flickers.
pub(crate) struct Palette {
    colours: NeuQuant,
    /// The nearest colour to each [`shade`] that has been asked for.
    nearest: Vec<Option<u8>>,
}

fn shade([red, green, blue, _]: [u8; 4]) -> usize {
    [red, green, blue].iter().fold(0, |shade, part| shade << BITS | usize::from(part >> (8 - BITS)))
}

impl Palette {
    pub(crate) fn suiting(samples: impl Iterator<Item = Picture>) -> Self {
        let mut counts = BTreeMap::new();
        for picture in samples {
            for run in picture.pixels().chunk_by(|a, b| a == b) {
                counts.entry(shade(run[0])).or_insert((run[0], 0)).1 += run.len();
            }
        }
        // By their plain shares, the floor would take the colours that a key needs.
        let weighted = counts.into_values().flat_map(|(pixel, n)| repeat_n(pixel, n.isqrt()));
        let pixels: Vec<u8> = weighted.flatten().collect();
        // The network needs many lessons, however few the colours are.
        let pixels = pixels.repeat((1 << 18) / pixels.len().max(1) + 1);
        let colours = NeuQuant::new(1, UNCHANGED.into(), &pixels);
        Self { colours, nearest: vec![None; 1 << (3 * BITS)] }
    }

    fn indices(&mut self, picture: &Picture) -> Vec<u8> {
        let index = |pixel: &[u8; 4]| {
            let find = || u8::try_from(self.colours.index_of(pixel)).unwrap_or_default();
            *self.nearest[shade(*pixel)].get_or_insert_with(find)
        };
        picture.pixels().iter().map(index).collect()
    }
}

/// A GIF in the making. Each frame holds only what has changed.
pub(crate) struct Animation {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    width: u16,
    shown: Vec<u8>,
    /// The latest frame, which lasts until one differs from it.
    open: Option<Frame<'static>>,
    /// When that frame begins, in the hundredths of a second that a GIF counts.
    opened: u128,
    frames: usize,
}

impl Animation {
    pub(crate) fn new([width, height]: [u16; 2], palette: Palette) -> Result<Self, EncodingError> {
        let mut encoder =
            Encoder::new(Vec::new(), width, height, &palette.colours.color_map_rgb())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self { encoder, palette, width, shown, open: None, opened: 0, frames: 0 })
    }

    /// Shows `picture` from this `time` on.
    pub(crate) fn show(&mut self, picture: &Picture, time: Duration) -> Result<(), EncodingError> {
        let indices = self.palette.indices(picture);
        if let Some(frame) = self.changes(&indices) {
            self.close(time)?;
            (self.open, self.shown) = (Some(frame), indices);
        }
        Ok(())
    }

    /// The file, which starts over at `time`, and the number of its frames.
    pub(crate) fn finish(mut self, time: Duration) -> Result<(Vec<u8>, usize), EncodingError> {
        self.close(time)?;
        Ok((self.encoder.into_inner()?, self.frames))
    }

    fn close(&mut self, time: Duration) -> Result<(), EncodingError> {
        let Some(mut frame) = self.open.take() else { return Ok(()) };
        let now = time.as_millis() / 10;
        frame.delay = u16::try_from(now - self.opened).unwrap_or(u16::MAX);
        (self.opened, self.frames) = (now, self.frames + 1);
        self.encoder.write_frame(&frame)
    }

    /// The band of rows that differ from what is shown, if any do.
    fn changes(&self, indices: &[u8]) -> Option<Frame<'static>> {
        let width = usize::from(self.width);
        let pairs = || indices.iter().zip(&self.shown);
        let top = pairs().position(|(new, old)| new != old)? / width;
        let rows = pairs().rposition(|(new, old)| new != old)? / width + 1 - top;
        let band = pairs().skip(top * width).take(rows * width);
        let buffer = band.map(|(&new, &old)| if new == old { UNCHANGED } else { new }).collect();
        Some(Frame {
            top: top.try_into().ok()?,
            width: self.width,
            height: rows.try_into().ok()?,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(buffer),
            ..Frame::default()
        })
    }
}
