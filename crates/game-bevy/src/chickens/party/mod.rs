//! Chickens for two to eight, on this machine or over the network.

mod devices;
mod door;
mod flow;
mod hands;
mod lobby;
mod lobby_screen;
mod records;
mod results;
mod scores;
mod seating;
mod table;
mod venue;

use art::chickens::Sprite;
use bevy::prelude::*;
use chickens_sim::Player;
use scene::Subject;
pub(crate) use venue::Venue;

use self::door::Question;
use crate::{action::Action, wording::capitalised};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((door::plugin, flow::plugin, lobby::plugin, lobby_screen::plugin)).add_plugins(
        (table::plugin, hands::plugin, scores::plugin, results::plugin, records::plugin),
    );
}

/// The [`Action`]s of a party.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    /// Open the lobby for this machine alone.
    Gather,
    OfferHosting,
    OfferJoining,
    /// Whether other machines may join, or only programs on this one.
    Everywhere(bool),
    /// Go back to the seat of the ticket that was kept.
    Resume,
    Ask(Question),

    /// Turn to the group at this place.
    Group(usize),
    /// Change who has a seat.
    Occupant(Player),
    Sit(Player),
    Team(Player),
    /// Start the match, or a rematch: over the network, once all have said so.
    Ready,
    ToLobby,
    Replace(Player),
    Rejoin,

    Matches,
    /// Watch the match that has just ended.
    Watch,
    Export,
    Delete,
}

impl From<Deed> for Action {
    fn from(deed: Deed) -> Self {
        Self::Party(deed)
    }
}

fn fowl(player: Player) -> Subject {
    Subject::chickens(Sprite::Walking(player.species()), 0)
}

fn species(player: Player) -> String {
    capitalised(player.species().name())
}
