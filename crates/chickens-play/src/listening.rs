use std::mem;

use chickens_sim::{Game, ObjectId, Pos, Rect};

/// Listens at the pipes that the player has tagged. Unlike the designer's tags, these are no part
/// of the level, so the game raises no events for them.
#[derive(Clone, Debug, Default)]
pub struct Listener {
    /// What was in each tagged block when it last listened, in order.
    inside: Vec<(Pos, ObjectId)>,
}

impl Listener {
    /// The blocks among `tagged` that something has entered since the last call.
    pub fn listen(&mut self, game: &Game, tagged: impl IntoIterator<Item = Pos>) -> Vec<Pos> {
        let objects = tagged.into_iter().flat_map(|pos| game.objects(Rect::new(pos, 1, 1)));
        let mut inside: Vec<_> = objects.map(|object| (object.at, object.id)).collect();
        inside.sort_unstable();
        let before = mem::replace(&mut self.inside, inside);
        let newcomers = self.inside.iter().filter(|found| before.binary_search(found).is_err());
        let mut entered: Vec<Pos> = newcomers.map(|&(pos, _)| pos).collect();
        entered.dedup();
        entered
    }
}
