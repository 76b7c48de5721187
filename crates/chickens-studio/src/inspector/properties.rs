//! The settings of every kind of block.

use std::num::NonZeroU32;

use chickens_edit::move_end;
use chickens_sim::{
    Block, Control, Direction, Draft, EggColour, Exits, Interchange, Item, Pipe, Player, Players,
    Shape, Sound, SoundTag, Species, Supply, TICKS_PER_SECOND, Trigger,
};
use egui::{Response, Ui};

use crate::widgets::{self, capitalised, choice, compass, field, number};

/// Edits one block, or one layer as a block of its own.
pub(super) struct Form<'a> {
    pub(super) level: &'a Draft,
    /// The exits that it may use: those that stay in the level, and that no other layer has.
    pub(super) free: Exits,
    /// The exits at which a neighbour has a pipe.
    pub(super) met: Exits,
    /// A block in hand gets its colour and its twin as it is put down.
    pub(super) is_placed: bool,
}

const fn only(exit: Direction) -> Exits {
    Exits::NONE.with(exit)
}

fn egg_colour(ui: &mut Ui, colour: &mut Option<EggColour>, otherwise: &'static str) -> Response {
    let options = [None].into_iter().chain(EggColour::ALL.iter().copied().map(Some));
    choice(ui, colour, options, |it| capitalised(it.map_or(otherwise, EggColour::name)))
}

/// A text that is left out if it is empty.
fn label(ui: &mut Ui, label: &mut Option<chickens_sim::Label>) -> Response {
    let mut text = label.clone().unwrap_or_default();
    let response = widgets::text(ui, &mut text, "none", 1);
    if response.changed() {
        *label = Some(text).filter(|text| !text.is_empty());
    }
    response
}

impl Form<'_> {
    pub(super) fn show(&self, ui: &mut Ui, block: &mut Block) {
        self.settings(ui, block);
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| self.exits(ui, block));
    }

    fn settings(&self, ui: &mut Ui, block: &mut Block) {
        let players = self.level.players;
        match block {
            Block::Pipes(layers) => {
                let mut pipe = layers[0].clone();
                self.pipe(ui, &mut pipe);
                *block = pipe.into();
            }
            Block::Interchange(interchange) => self.interchange(ui, interchange),
            Block::Lay { colour, .. } => {
                field(ui, "Eggs", "The colour of the eggs laid here.", |ui| {
                    egg_colour(ui, colour, "the hen's own")
                });
            }
            Block::Delay { owner, .. } if players > 1 || *owner != Player::FIRST => {
                field(ui, "Owner", "Who releases the egg.", |ui| {
                    choice(ui, owner, Players::first(players).iter(), |it| {
                        capitalised(it.species().name())
                    })
                });
            }
            Block::Incubator { colour, .. } => {
                field(ui, "Colour", "The eggs that it hatches, besides white ones.", |ui| {
                    choice(ui, colour, EggColour::ALL.iter().copied(), |it| capitalised(it.name()))
                });
            }
            Block::Warp { pair, .. } if self.is_placed => {
                field(ui, "Twin", "Two warps with one number are twins.", |ui| {
                    ui.add(number(pair, 0..=u32::MAX).prefix("number "))
                });
            }
            Block::FowlSupply { supply, stock } => {
                field(ui, "Stock", "How many fowl it lets out.", |ui| {
                    ui.add(number(stock, 0..=u32::MAX))
                });
                self.supply(ui, supply, "The colour of the eggs that its hens lay.");
            }
            Block::EggSupply(supply) => self.supply(ui, supply, "The colour of its eggs."),
            Block::Exit { takes, .. } => {
                self.owners(ui, "Takes", "Whose fowl get home here.", takes);
            }
            _ => {}
        }
    }

    fn owners(&self, ui: &mut Ui, name: &str, tip: &str, owners: &mut Players) {
        if self.level.players > 1 || *owners != Player::FIRST.into() {
            field(ui, name, tip, |ui| widgets::players(ui, owners, self.level.players));
        }
    }

    fn species(&self, ui: &mut Ui, species: &mut Species) {
        field(ui, "Species", "Wild ducks are nobody's, and fight every other fowl.", |ui| {
            choice(ui, species, widgets::species(self.level.players), |it| capitalised(it.name()))
        });
    }

    fn supply(&self, ui: &mut Ui, supply: &mut Supply, eggs: &str) {
        let before = supply.species;
        self.species(ui, &mut supply.species);
        if supply.species != Species::WildDuck
            || (before == supply.species && supply.colour.is_some())
        {
            field(ui, "Eggs", eggs, |ui| egg_colour(ui, &mut supply.colour, "random"));
        } else {
            supply.colour = None;
        }
        field(ui, "Interval", "The ticks from one to the next. There are 60 to a second.", |ui| {
            let mut ticks = supply.interval.get();
            let response = ui.add(number(&mut ticks, 1..=u32::MAX).speed(1).suffix(" ticks"));
            ui.weak(format!("{:.2} s", f64::from(ticks) / f64::from(TICKS_PER_SECOND)));
            supply.interval = NonZeroU32::new(ticks).unwrap_or(NonZeroU32::MIN);
            response
        });
    }

    fn interchange(&self, ui: &mut Ui, interchange: &mut Interchange) {
        let Interchange { stem, joined, control, label: name } = interchange;
        let spare = self.free.difference(Shape::straight(*joined).exits().with(*stem));
        let sense = Shape::all().filter(|shape| shape.exits().difference(spare).is_empty());
        let sense =
            sense.min_by_key(|shape| (shape.exits().difference(self.met).len(), shape.bend()));
        let (owners, sense) = match *control {
            Control::Player(owners) => (owners, sense),
            Control::Nearby(sense) => (Player::FIRST.into(), Some(sense)),
            _ => (Player::FIRST.into(), sense),
        };
        let kinds = [Control::Player(owners), Control::Fixed, Control::Object];
        field(ui, "Kind", "What switches it.", |ui| {
            choice(ui, control, kinds.into_iter().chain(sense.map(Control::Nearby)), |kind| {
                String::from(match kind {
                    Control::Player(_) => "Player's",
                    Control::Fixed => "Fixed",
                    Control::Object => "Toggling",
                    Control::Nearby(_) => "Relay",
                })
            })
        });
        if let Control::Player(owners) = control {
            self.owners(ui, "Owners", "Who may switch it.", owners);
        }
        field(
            ui,
            "At first",
            "The end that the stem is joined to at the start. A middle click switches it too.",
            |ui| {
                let response = ui.button("Switch it");
                if response.clicked() {
                    *joined = joined.opposite();
                }
                response
            },
        );
        field(ui, "Label", "Its name as an input of a circuit.", |ui| label(ui, name));
    }

    fn pipe(&self, ui: &mut Ui, pipe: &mut Pipe) {
        if self.is_placed {
            widgets::swatches(ui, &self.level.scheme, &mut pipe.colour, "");
        }
        let [one, other] = pipe.shape.ends();
        let fowl = Item::Fowl { species: Species::WildDuck, towards: None };
        let items = [Item::OneWay { towards: other }, fowl, Item::Bomb, Item::Feed, Item::Token];
        let present = pipe.item;
        let like = |item: Item| {
            present.filter(|it| std::mem::discriminant(it) == std::mem::discriminant(&item))
        };
        let items = [None].into_iter().chain(items.map(|item| like(item).or(Some(item))));
        field(ui, "Holds", "Only the top layer can have something in it.", |ui| {
            choice(ui, &mut pipe.item, items, |item| {
                String::from(match item {
                    None => "Nothing",
                    Some(Item::OneWay { .. }) => "An arrow",
                    Some(Item::Fowl { .. }) => "A fowl",
                    Some(Item::Bomb) => "A bomb",
                    Some(Item::Feed) => "Radioactive feed",
                    Some(Item::Token) => "A superfowl token",
                })
            })
        });
        let way = |end: Direction| {
            [
                "Up",
                "Up and right",
                "Right",
                "Down and right",
                "Down",
                "Down and left",
                "Left",
                "Up and left",
            ][end as usize]
        };
        match &mut pipe.item {
            Some(Item::OneWay { towards }) => {
                field(ui, "Points", "The way that things may go.", |ui| {
                    choice(ui, towards, [one, other], |it| way(it).into())
                });
            }
            Some(Item::Fowl { species, towards }) => {
                self.species(ui, species);
                field(ui, "Heads", "The way that it sets off.", |ui| {
                    choice(ui, towards, [None, Some(one), Some(other)], |it| {
                        it.map_or("Either way", way).into()
                    })
                });
            }
            _ => {}
        }
        self.sound(ui, &mut pipe.tag);
        field(ui, "Probe", "A lamp with this label lights for 2 s when an egg passes.", |ui| {
            label(ui, &mut pipe.probe)
        });
    }

    fn sound(&self, ui: &mut Ui, tag: &mut Option<SoundTag>) {
        let (mut sound, mut trigger) =
            tag.map_or((None, Trigger::Anything), |it| (Some(it.sound), it.trigger));
        field(ui, "Sound", "What is heard when something passes.", |ui| {
            let sounds = [None].into_iter().chain(Sound::ALL.iter().copied().map(Some));
            choice(ui, &mut sound, sounds, |it| capitalised(it.map_or("none", Sound::name)))
        });
        if sound.is_some() {
            let whose = [None].into_iter().chain(widgets::species(self.level.players).map(Some));
            let triggers =
                whose.flat_map(|species| [Trigger::Fowl(species), Trigger::Eggs(species)]);
            field(ui, "For", "What sets the sound off.", |ui| {
                choice(
                    ui,
                    &mut trigger,
                    [Trigger::Anything].into_iter().chain(triggers),
                    |trigger| {
                        let whose = |species: Option<Species>| {
                            capitalised(species.map_or("any", Species::name))
                        };
                        match trigger {
                            Trigger::Fowl(species) => whose(species) + " fowl",
                            Trigger::Eggs(species) => whose(species) + " eggs",
                            _ => "Anything".into(),
                        }
                    },
                )
            });
        }
        *tag = sound.map(|sound| SoundTag { sound, trigger });
    }

    /// A compass for each exit. None can take an exit that another has.
    #[warn(clippy::wildcard_enum_match_arm)]
    fn exits(&self, ui: &mut Ui, block: &mut Block) {
        let spare = self.free.difference(block.exits());
        let dial = |ui: &mut Ui, name: &str, exit: &mut Direction| {
            *exit = compass(ui, name, only(*exit), spare).unwrap_or(*exit);
        };
        let ends = |ui: &mut Ui, names: [&str; 2], shape: &mut Shape| {
            let [mut one, mut other] = shape.ends();
            dial(ui, names[0], &mut one);
            dial(ui, names[1], &mut other);
            *shape = Shape::new(one, other).unwrap_or(*shape);
        };
        let both = ["One end", "Other end"];
        match block {
            Block::Pipes(layers) => {
                let mut pipe = layers[0].clone();
                for (name, end) in both.into_iter().zip(pipe.shape.ends()) {
                    compass(ui, name, only(end), spare).inspect(|&to| move_end(&mut pipe, end, to));
                }
                *block = pipe.into();
            }
            Block::Interchange(Interchange { stem, joined, control, .. }) => {
                dial(ui, "Stem", stem);
                let room = spare.union(Shape::straight(*joined).exits());
                let straight = room.iter().filter(|end| room.contains(end.opposite())).collect();
                *joined = compass(ui, "Joined to", only(*joined), straight).unwrap_or(*joined);
                if let Control::Nearby(sense) = control {
                    ends(ui, ["Sense in", "Sense out"], sense);
                }
            }
            Block::Lay { shape, .. }
            | Block::Delay { shape, .. }
            | Block::Incubator { shape, .. } => {
                ends(ui, both, shape);
            }
            Block::Splitter { exits } => {
                // It keeps three at least.
                let allowed = if exits.len() > 3 { spare.union(*exits) } else { spare };
                if let Some(exit) = compass(ui, "Exits", *exits, allowed) {
                    *exits =
                        if exits.contains(exit) { exits.without(exit) } else { exits.with(exit) };
                }
            }
            Block::Separator { inlet, fowl, eggs } => {
                let mut roles = [*inlet, *fowl, *eggs];
                for (role, name) in ["Inlet", "Fowl", "Eggs"].into_iter().enumerate() {
                    let allowed = spare.union(roles.into_iter().collect());
                    // Taking another's exit gives it this one's.
                    if let Some(exit) = compass(ui, name, only(roles[role]), allowed) {
                        let old = roles[role];
                        roles = roles.map(|it| if it == exit { old } else { it });
                        roles[role] = exit;
                    }
                }
                [*inlet, *fowl, *eggs] = roles;
            }
            Block::DeadEnd { exit }
            | Block::Warp { exit, .. }
            | Block::FowlSupply { supply: Supply { exit, .. }, .. }
            | Block::EggSupply(Supply { exit, .. })
            | Block::Exit { exit, .. } => dial(ui, "Faces", exit),
            _ => {}
        }
    }
}
