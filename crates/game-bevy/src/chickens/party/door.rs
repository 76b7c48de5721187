//! The ways into a party: gathering here, hosting and joining.

use bevy::{ecs::system::SystemParam, prelude::*};
use netplay::{DEFAULT_PORT, Name, Options, Party};

use super::{Deed, Venue, records::read_ticket, venue::Company};
use crate::{
    Phase,
    action::Action,
    saves::Saves,
    screen::Screen,
    settings::Preferences,
    ui::{
        dialog::Dialog,
        field::{Field, Fields},
        overlay::{Overlay, Uppermost},
        row::{Knob, Row},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Terms { is_everywhere: true, port: DEFAULT_PORT, code: String::new() })
        .add_systems(Update, act.in_set(Phase::Act))
        .add_systems(Update, (host, ask).in_set(Phase::Overlay));
}

/// How this machine hosts. It lasts until the game is closed.
#[derive(Resource)]
pub(super) struct Terms {
    is_everywhere: bool,
    port: u16,
    pub(super) code: String,
}

/// Something that the player types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Name,
    Port,
    /// The join code that guests must give.
    OwnCode,
    Address,
    /// The join code of the host that was last tried.
    HostsCode,
}

#[derive(Component)]
#[require(Overlay)]
struct Hosting;

#[derive(Component)]
struct Asking {
    question: Question,
    /// Where the seat is that this machine has a ticket for.
    left_at: Option<String>,
}

#[derive(SystemParam)]
struct Door<'w, 's> {
    venue: Option<ResMut<'w, Venue>>,
    terms: ResMut<'w, Terms>,
    preferences: ResMut<'w, Preferences>,
    saves: Saves<'w>,
    commands: Commands<'w, 's>,
}

impl Door<'_, '_> {
    fn name(&self) -> Name {
        Name::new(&self.preferences.name)
    }

    /// Opens a lobby, or gives the one that is open other company.
    fn enter(&mut self, company: impl FnOnce(&Venue) -> Option<Party>) -> bool {
        let mut new = self.venue.is_none().then(|| Venue::new(None, Screen::Title));
        let Some(venue) = new.as_mut().or(self.venue.as_deref_mut()) else { return false };
        let Some(party) = company(venue) else { return false };
        venue.company = Company::Network(party.into());
        if let Some(venue) = new {
            self.commands.insert_resource(venue);
        }
        true
    }

    fn join(&mut self, code: &str) {
        let party = Party::join(&self.preferences.host, self.name(), code);
        self.enter(|_| Some(party));
    }

    fn host(&mut self) -> bool {
        let Terms { is_everywhere, port, code } = &*self.terms;
        let address = format!("{}:{port}", if *is_everywhere { "0.0.0.0" } else { "127.0.0.1" });
        let (mut options, mut trouble) = (Options::new(self.name()), None);
        options.code.clone_from(code);
        let is_open = self.enter(|venue| {
            let level = venue.programme.current().current().clone();
            Party::host(&address, level, options).map_err(|error| trouble = Some(error)).ok()
        });
        self.saves.notices.add("The game cannot be hosted", trouble);
        is_open
    }

    fn answer(&mut self, question: Question, text: &str) {
        let party = self.venue.as_deref_mut().and_then(|venue| match &mut venue.company {
            Company::Network(party) => Some(party),
            Company::Here(..) => None,
        });
        match question {
            Question::Name => {
                if let Some(party) = party {
                    party.set_name(Name::new(text));
                }
                self.preferences
                    .change(&mut self.saves, |it| it.name = Name::new(text).to_string());
            }
            Question::Port => match text.parse() {
                Ok(port) => self.terms.port = port,
                Err(_) => self.saves.notices.add(
                    "That is no port",
                    [format!("\"{text}\" is not a number from 0 to 65535.")],
                ),
            },
            Question::OwnCode => {
                self.saves
                    .notices
                    .add("The code is not changed", party.and_then(|it| it.set_code(text).err()));
                self.terms.code = text.into();
            }
            Question::Address if text.is_empty() => {}
            Question::Address => {
                self.preferences.change(&mut self.saves, |it| it.host = text.into());
                self.join("");
            }
            Question::HostsCode => self.join(text),
        }
    }
}

fn act(mut actions: MessageReader<Action>, asking: Query<Entity, With<Asking>>, mut door: Door) {
    for action in actions.read() {
        let &Action::Party(deed) = action else { continue };
        let question = match deed {
            Deed::Ask(question) => question,
            Deed::OfferJoining => Question::Address,
            _ => {
                match deed {
                    Deed::Gather => door.commands.insert_resource(Venue::new(None, Screen::Title)),
                    Deed::OfferHosting => _ = door.commands.spawn(Hosting),
                    Deed::Everywhere(is_everywhere) => door.terms.is_everywhere = is_everywhere,
                    Deed::Resume => {
                        let party = read_ticket(&door.saves).map(|ticket| Party::resume(&ticket));
                        door.enter(|_| party);
                        asking.iter().for_each(|it| door.commands.entity(it).despawn());
                    }
                    _ => {}
                }
                continue;
            }
        };
        let so_far = match question {
            Question::Name => door.preferences.name.clone(),
            Question::Address => door.preferences.host.clone(),
            Question::OwnCode => door.terms.code.clone(),
            Question::Port | Question::HostsCode => String::new(),
        };
        let ticket = read_ticket(&door.saves).filter(|_| question == Question::Address);
        let left_at = ticket.map(|ticket| ticket.address().into());
        door.commands.spawn((Asking { question, left_at }, Field::holding(so_far)));
    }
}

fn name_row(name: &Name) -> Row {
    Row::setting("Your name", "", vec![Knob::new(name.as_str(), Deed::Ask(Question::Name).into())])
}

fn host(mut overlay: Uppermost<Hosting>, mut door: Door) {
    let Some(hosting) = overlay.get() else { return };
    if hosting.was_asked(Action::Confirm) && door.host() {
        return door.commands.entity(hosting.entity).despawn();
    }
    let Terms { is_everywhere, port, code } = &*door.terms;
    let reach = [("Any machine", true), ("Only this one", false)]
        .map(|(label, it)| Knob::new(label, Deed::Everywhere(it).into()).lit(it == *is_everywhere));
    let reached = if *is_everywhere {
        "It listens on every network that this machine is on."
    } else {
        "It listens only for other programs on this machine."
    };
    let asked = |label: &str, question| vec![Knob::new(label, Deed::Ask(question).into())];
    let rows = vec![
        name_row(&door.name()),
        Row::setting("Who can reach it", reached, reach.into()),
        Row::setting("Port", "", asked(&port.to_string(), Question::Port)),
        Row::setting(
            "Join code",
            "It keeps strangers out. The game itself is not encrypted.",
            asked(if code.is_empty() { "None" } else { code }, Question::OwnCode),
        ),
    ];
    let buttons = vec![("Start hosting", Action::Confirm), ("Cancel", Action::Close)];
    let body = "Nothing listens until you start. The lobby then shows the address to pass on.";
    hosting.show(Dialog {
        rows,
        focus: Some(Action::Confirm),
        ..Dialog::plain("Host a game", body, buttons)
    });
}

fn ask(mut overlay: Uppermost<Asking>, fields: Fields, mut door: Door) {
    let Some(asking) = overlay.get() else { return };
    let (question, typed) = (asking.state.question, fields.text(asking.entity));
    if asking.was_asked(Action::Confirm) {
        door.commands.entity(asking.entity).despawn();
        return door.answer(question, typed.trim());
    }
    let (heading, body, hint, confirm) = match question {
        Question::Name => ("Your name", "", "What the others will see", "OK"),
        Question::Port => ("Port", "0 takes any that is free.", "A number", "OK"),
        Question::OwnCode => ("Join code", "Guests must give it to get in.", "None", "OK"),
        Question::HostsCode => ("Join code", "The host's lobby shows it.", "Type the code", "Join"),
        Question::Address => {
            ("Join a game", "The host's lobby shows the address.", "Type the address", "Join")
        }
    };
    let mut rows = fields.rows(&typed, hint);
    rows.extend((question == Question::Address).then(|| name_row(&door.name())));
    rows.extend(asking.state.left_at.as_ref().map(|address| {
        let label = format!("You left a match at {address}");
        Row::setting(label, "", vec![Knob::new("Go back to it", Deed::Resume.into())])
    }));
    let buttons = vec![(confirm, Action::Confirm), ("Cancel", Action::Close)];
    asking.show(Dialog {
        rows,
        focus: Some(Action::Confirm),
        ..Dialog::plain(heading, body, buttons)
    });
}
