//! Prints the desktop's icon as SVG, for `scripts/package`.

fn main() {
    println!("{}", art::title::emblem().svg());
}
