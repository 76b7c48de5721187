//! Draws a contact sheet of a cartoon, and prints the time and the caption of each frame.
//!
//! `cargo run -p story --example sheet -- opening sheet.png [SECONDS...]`

use std::{env, error::Error, fs, time::Duration};

use scene::{Compositor, Picture};
use story::Cartoon;

const FRAME: [u16; 2] = [480, 270];
const COLUMNS: u16 = 4;
/// How many frames there are, unless their times are given.
const FRAMES: u32 = 24;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args().skip(1).collect();
    let [name, file, times @ ..] = &args[..] else {
        return Err("give a cartoon's name and a PNG file to write".into());
    };
    let names: Vec<_> = Cartoon::all().map(Cartoon::name).collect();
    let cartoon = Cartoon::named(name).ok_or(format!("the cartoons are {}", names.join(", ")))?;
    let time = |text: &String| Ok(Duration::try_from_secs_f32(text.parse()?)?);
    let mut times = times.iter().map(time).collect::<Result<Vec<_>, Box<dyn Error>>>()?;
    if times.is_empty() {
        times.extend((0..FRAMES).map(|n| cartoon.length() * (2 * n + 1) / (2 * FRAMES)));
    }

    let rows = u16::try_from(times.len())?.div_ceil(COLUMNS);
    let mut sheet = Picture::clear(COLUMNS * FRAME[0], rows.saturating_mul(FRAME[1]));
    let ([width, height], columns) = (FRAME.map(usize::from), usize::from(COLUMNS));
    let mut compositor = Compositor::default();
    for (n, &time) in times.iter().enumerate() {
        println!("{:5.1}  {}", time.as_secs_f32(), cartoon.caption(time).unwrap_or(""));
        let frame = compositor.paint(story::view(FRAME), &cartoon.stamps(time));
        let lines = sheet.pixels_mut().chunks_mut(columns * width).skip(n / columns * height);
        for (line, pixels) in lines.zip(frame.pixels().chunks(width)) {
            line[n % columns * width..][..width].copy_from_slice(pixels);
        }
    }
    Ok(fs::write(file, sheet.to_png())?)
}
