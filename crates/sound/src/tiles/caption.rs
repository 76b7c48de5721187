use tile_core::Cue;

/// A few words for one of the tile game's sounds, for those who don't hear it. It needs no
/// [`Speaker`](crate::Speaker).
///
/// ```
/// assert_eq!(sound::caption(tile_core::Cue::Door), "Door opens");
/// ```
pub const fn caption(cue: Cue) -> &'static str {
    match cue {
        Cue::Death => "Chip dies",
        Cue::Win => "Fanfare",
        Cue::TimeOut => "Time is up",
        Cue::LowTime => "Clock ticks",
        Cue::Bump => "Bump",
        Cue::Chip => "Chip collected",
        Cue::Item => "Item picked up",
        Cue::Thief => "Thief strikes",
        Cue::Teleport => "Teleport whooshes",
        Cue::Door => "Door opens",
        Cue::Socket => "Socket opens",
        Cue::Button => "Button clicks",
        Cue::Bomb => "Bomb explodes",
        Cue::Splash => "Splash",
        Cue::TileCleared => "Way is cleared",
        Cue::WallCreated => "Wall rises",
        Cue::Trap => "Trap snaps",
        Cue::BlockMoving => "Block scrapes",
        Cue::Skating => "Sliding on ice",
        Cue::SkatingTurn => "Swerving on ice",
        Cue::Sliding => "Force floor hums",
        Cue::ForceWalking => "Suction boots pop",
        Cue::IceWalking => "Skates cut the ice",
        Cue::WaterWalking => "Paddling",
        Cue::FireWalking => "Fire crackles",
        _ => "A sound",
    }
}
