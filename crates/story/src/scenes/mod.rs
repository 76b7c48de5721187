//! The story, a module to a scene.

mod battle;
mod ending;
mod opening;
mod pigs;
mod spy;

use crate::Cartoon;

pub(crate) const ALL: [Cartoon; 5] =
    [opening::CARTOON, spy::CARTOON, pigs::CARTOON, battle::CARTOON, ending::CARTOON];
