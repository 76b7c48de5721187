//! Pictures of the window, and finding the game's art in them.

use std::{fs, path::Path, process::Command};

use scene::Picture;

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;

/// Where a board lies in the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Board {
    pub(crate) corner: [i32; 2],
    pub(crate) zoom: i32,
    /// The size of the view.
    pub(crate) size: [i32; 2],
}

impl Board {
    pub(crate) fn centre_of(self, x: impl Into<i32>, y: impl Into<i32>) -> [i32; 2] {
        let middle = |corner: i32, cell: i32| corner + cell * self.zoom + self.zoom / 2;
        [middle(self.corner[0], x.into()), middle(self.corner[1], y.into())]
    }
}

pub(crate) struct Screenshot {
    rgb: Vec<u8>,
}

impl Screenshot {
    pub(crate) fn take(display: &str, file: &Path) -> Self {
        let mut import = Command::new("import");
        import
            .args(["-silent", "-window", "root", "-depth", "8"])
            .arg(file)
            .env("DISPLAY", display);
        assert!(import.status().expect("scripts/test installs ImageMagick").success());
        let mut ppm = fs::read(file).unwrap();
        Self { rgb: ppm.split_off(ppm.len() - 3 * WIDTH * HEIGHT) }
    }

    fn pixel(&self, x: i32, y: i32) -> Option<[u8; 3]> {
        let x = usize::try_from(x).ok().filter(|&x| x < WIDTH)?;
        self.rgb.as_chunks().0.get(usize::try_from(y).ok()? * WIDTH + x).copied()
    }

    /// Whether `picture` is within a pixel of `centre`: whether at least `percent` of its opaque
    /// pixels have about the colour that they should.
    pub(crate) fn shows(&self, picture: &Picture, centre: [i32; 2], percent: usize) -> bool {
        let (width, height) = (i32::from(picture.width), i32::from(picture.height));
        let pixels = (0..).zip(picture.rgba.as_chunks::<4>().0);
        let opaque: Vec<_> = pixels.filter(|(_, pixel)| pixel[3] == u8::MAX).collect();
        assert!(!opaque.is_empty());
        let matches_at = |left: i32, top: i32| {
            let alike = |&&(n, wanted): &&(i32, &[u8; 4])| {
                let found = self.pixel(left + n % width, top + n / width);
                found
                    .is_some_and(|found| found.iter().zip(wanted).all(|(a, b)| a.abs_diff(*b) < 48))
            };
            100 * opaque.iter().filter(alike).count() >= percent * opaque.len()
        };
        let (left, top) = (centre[0] - width / 2, centre[1] - height / 2);
        (-1..=1).any(|dx| (-1..=1).any(|dy| matches_at(left + dx, top + dy)))
    }

    /// How many pixels where a dialog's words are, in the middle or beside the map, have this colour.
    pub(crate) fn count_in_dialog(&self, colour: [u8; 3]) -> usize {
        let places = (340..1180).flat_map(|x| (200..560).map(move |y| (x, y)));
        places.filter(|&(x, y)| self.pixel(x, y) == Some(colour)).count()
    }
}
