//! The icons of the construction set.

use std::collections::HashSet;

use art::Icon;

#[test]
fn every_icon_can_be_seen_on_a_dark_ground_and_differs_from_the_others() {
    let mut seen = HashSet::new();
    for icon in Icon::ALL {
        let picture = icon.drawing().render(24, 24);
        let is_bright =
            |[red, green, blue, alpha]: &&[u8; 4]| *alpha.min(red.max(green).max(blue)) > 128;
        let bright = picture.pixels().iter().filter(is_bright).count();
        assert!((30..450).contains(&bright), "{icon:?} lights {bright} of 576 pixels");
        assert!(seen.insert(picture.rgba), "{icon:?} is another's twin");
    }
}
