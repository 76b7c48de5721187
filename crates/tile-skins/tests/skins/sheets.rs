//! Tileset bitmaps in which each tile's colour says where it is.

/// The tiles are not square, so that a width taken for a height shows.
pub(crate) const TILE: [usize; 2] = [4, 8];
/// The place of the first of each kind among the entries of a large tileset (F12.5).
pub(crate) const ITEMS: u8 = 42;
pub(crate) const ACTORS: u8 = 60;
pub(crate) const EFFECTS: u8 = 72;

type Rows = Vec<Vec<[u8; 3]>>;

/// So many columns of 16 tiles. The one at position `p` is `[p, 1, 1]`, with a magenta pixel at its
/// top left. In a mask that pixel is black.
pub(crate) fn grid(columns: usize) -> Vec<u8> {
    let pixel = |x: usize, y: usize| {
        let position = u8::try_from(x / TILE[0] * 16 + y / TILE[1]).unwrap();
        match (x % TILE[0], y % TILE[1]) {
            (0, 0) if position >= 0xA0 => [0, 0, 0],
            (0, 0) => [255, 0, 255],
            _ => [position, 1, 1],
        }
    };
    let row = |y| (0..columns * TILE[0]).map(|x| pixel(x, y)).collect();
    bmp(&(0..16 * TILE[1]).map(row).collect())
}

/// A large tileset whose entries are 1 × 1, but for those in `shapes`. Each tile is
/// `[entry, column, row]`, with a pixel of the key colour at its top left.
pub(crate) fn large(shapes: &[(u8, [u8; 2])]) -> Vec<u8> {
    const KEY: [u8; 3] = [9, 99, 199];
    const MARKER: [u8; 3] = [255; 3];
    const WIDTH: usize = 1 + 52 * TILE[0];
    let (mut rows, mut band, mut left) = (Rows::new(), 0, WIDTH);
    for entry in 0..EFFECTS + 3 {
        let shape = shapes.iter().find(|shape| shape.0 == entry).map_or([1, 1], |shape| shape.1);
        let [width, height] = [0, 1].map(|n| usize::from(shape[n]) * TILE[n]);
        if left + width > WIDTH || rows.len() != band + 1 + height {
            (band, left) = (rows.len(), 1);
            rows.resize(band + 1 + height, vec![KEY; WIDTH]);
            rows[band][0] = MARKER;
        }
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let [column, row] = [x / TILE[0], y / TILE[1]].map(|n| u8::try_from(n).unwrap());
            if (x % TILE[0], y % TILE[1]) != (0, 0) {
                rows[band + 1 + y][left + x] = [entry, column, row];
            }
        }
        left += width;
        rows[band][left - 1] = MARKER;
    }
    bmp(&rows)
}

pub(crate) fn bmp(rows: &Rows) -> Vec<u8> {
    let mut pixels = Vec::new();
    for row in rows.iter().rev() {
        pixels.extend(row.iter().flat_map(|&[red, green, blue]| [blue, green, red]));
        pixels.resize(pixels.len().next_multiple_of(4), 0);
    }
    let header = [54 + pixels.len(), 0, 54, 40, rows[0].len(), rows.len(), 24 << 16 | 1];
    let header = header.into_iter().chain([0; 6]).map(|word| u32::try_from(word).unwrap());
    b"BM".iter().copied().chain(header.flat_map(u32::to_le_bytes)).chain(pixels).collect()
}
