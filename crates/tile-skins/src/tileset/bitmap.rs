//! Decoding, cutting, blending and scaling.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage, imageops};

use crate::{Cause, limits};

pub(super) const CLEAR: Rgba<u8> = Rgba([0; 4]);
pub(super) const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    let known = [(&b"BM"[..], ImageFormat::Bmp), (b"\x89PNG", ImageFormat::Png)];
    known.into_iter().find(|(magic, _)| bytes.starts_with(magic)).map(|(_, format)| format)
}

pub(crate) fn is_bitmap(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

/// The picture in a file. All its clear pixels are [`CLEAR`], so they count as one colour.
pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, Cause> {
    let format =
        format_of(bytes).ok_or_else(|| Cause::BadBitmap("it begins as neither does".into()))?;
    let explain = |error: image::ImageError| Cause::BadBitmap(error.to_string());
    let decoder =
        ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if width.max(height) > limits::BITMAP_SIDE
        || u64::from(width) * u64::from(height) > limits::BITMAP_PIXELS
    {
        return Err(Cause::BitmapTooLarge(width, height));
    }
    let mut sheet = DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgba8();
    // Some programs declare an alpha channel, and leave it at zero.
    let has_no_alpha = sheet.pixels().all(|pixel| pixel[3] == 0);
    for pixel in sheet.pixels_mut().filter(|pixel| pixel[3] == 0) {
        *pixel = if has_no_alpha { Rgba([pixel[0], pixel[1], pixel[2], 255]) } else { CLEAR };
    }
    Ok(sheet)
}

pub(super) fn part(sheet: &RgbaImage, [x, y]: [u32; 2], [width, height]: [u32; 2]) -> RgbaImage {
    imageops::crop_imm(sheet, x, y, width, height).to_image()
}

/// The picture with one colour made clear.
pub(super) fn keyed(mut picture: RgbaImage, key: Rgba<u8>) -> RgbaImage {
    picture.pixels_mut().filter(|pixel| **pixel == key).for_each(|pixel| *pixel = CLEAR);
    picture
}

/// The picture on an opaque one of its own size, or else on black.
pub(super) fn over(picture: &RgbaImage, ground: Option<&RgbaImage>) -> RgbaImage {
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let (top, under) = (picture[(x, y)], ground.map_or(BLACK, |ground| ground[(x, y)]));
        let alpha = u64::from(top[3]);
        let mix = |n: usize| u64::from(top[n]) * alpha + u64::from(under[n]) * (255 - alpha);
        Rgba([mean(mix(0), 255), mean(mix(1), 255), mean(mix(2), 255), 255])
    })
}

/// The picture's bytes at another size. Each pixel is the mean of the area that it covers.
pub(super) fn scaled(picture: &RgbaImage, width: u32, height: u32) -> Vec<u8> {
    let (columns, rows) = (shares(picture.width(), width), shares(picture.height(), height));
    let area = u64::from(picture.width()) * u64::from(picture.height());
    let mut bytes = Vec::with_capacity(4 * columns.len() * rows.len());
    for row in &rows {
        for column in &columns {
            // Weighing by alpha keeps the colour of clear pixels out of the edges.
            let (mut sums, mut cover) = ([0; 3], 0);
            for &(y, down) in row {
                for &(x, across) in column {
                    let Rgba([colour @ .., alpha]) = picture[(x, y)];
                    let weight = across * down * u64::from(alpha);
                    cover += weight;
                    for (sum, channel) in sums.iter_mut().zip(colour) {
                        *sum += weight * u64::from(channel);
                    }
                }
            }
            bytes.extend(sums.map(|sum| mean(sum, cover)));
            bytes.push(mean(cover, area));
        }
    }
    bytes
}

/// For each of `new` pixels, those of the `old` that it covers and by how much, out of `old`.
fn shares(old: u32, new: u32) -> Vec<Vec<(u32, u64)>> {
    let covered = |pixel: u32| {
        let (start, end) = (pixel * old, (pixel + 1) * old);
        let share = |n: u32| (n, (end.min((n + 1) * new) - start.max(n * new)).into());
        (start / new..end.div_ceil(new)).map(share).collect()
    };
    (0..new).map(covered).collect()
}

fn mean(sum: u64, count: u64) -> u8 {
    ((sum + count / 2) / count.max(1)).try_into().unwrap_or(u8::MAX)
}
