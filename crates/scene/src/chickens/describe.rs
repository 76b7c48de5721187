//! Blocks in words.

use chickens_sim::{
    Block, BlockState, Control, Direction, EggColour, Game, Interchange, Item, Layers, Players,
    Pos, Species, Supply, TICKS_PER_SECOND, Tally,
};

/// What to tell a player who points at a block.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Description {
    /// What it is called.
    pub name: String,
    /// What it does, and its state.
    pub line: String,
}

/// The block at `pos` in words, if there is one.
pub fn describe(game: &Game, pos: Pos) -> Option<Description> {
    let draft = game.level().draft();
    let owned = |players: Players| match draft.players {
        1 => String::new(),
        _ => format!(" For {}.", list(players.iter().map(|it| plural(it.species())))),
    };
    let said = |name: &str, line: String| Description { name: name.into(), line };
    Some(match (draft.grid.get(pos)?, game.block_state(pos)?) {
        (Block::Pipes(layers), BlockState::Pipes { item, lit }) => pipes(layers, item, lit),
        (Block::Interchange(it), BlockState::Interchange { joined }) => {
            let mut description = interchange(it, joined);
            if let Control::Player(owners) = it.control {
                description.line += &owned(owners);
            }
            description
        }
        (Block::Lay { colour, .. }, BlockState::Lay { ticks_left }) => {
            let egg = colour.map_or("an egg".into(), |colour| format!("a {colour} egg"));
            let state = ticks_left.map_or(String::new(), |it| format!(" Done in {}.", seconds(it)));
            said(
                "Nest",
                format!("Fertile fowl lay {egg} here, which rolls back the way they came.{state}"),
            )
        }
        (&Block::Delay { owner, .. }, BlockState::Delay { egg }) => {
            let line = match egg {
                Some(_) => "Holds an egg until it is released. Others roll past.",
                None => "Empty. It will hold the next egg until that is released.",
            };
            said("Egg cup", line.to_owned() + &owned(owner.into()))
        }
        (_, BlockState::Incubator { colour, eggs, species, ticks_left }) => {
            incubator(colour, eggs, species.zip(ticks_left))
        }
        (Block::Splitter { .. }, _) => {
            said("Splitter", "Sends each fowl or egg out by another pipe, at random.".into())
        }
        (&Block::Separator { fowl, eggs, .. }, _) => {
            said("Separator", format!("Sends fowl {} and eggs {}.", way(fowl), way(eggs)))
        }
        (Block::DeadEnd { .. }, _) => said("Dead end", "Destroys whatever comes in.".into()),
        (Block::Warp { pair, .. }, _) => said(
            &format!("Space-warp {pair}"),
            "What goes in comes out of the other warp with this number.".into(),
        ),
        (Block::FowlSupply { supply, .. }, BlockState::FowlSupply { stock }) => {
            let fowl = plural(supply.species);
            let line = match stock {
                0 => format!("All its {fowl} are out. It turns back whatever comes in."),
                _ => format!("Lets out {fowl}, {}. {stock} to come.", pace(*supply)),
            };
            said("Coop", line)
        }
        (Block::EggSupply(supply), BlockState::EggSupply { is_dry }) => {
            let state = if is_dry { " Dried up until the pipes are less crowded." } else { "" };
            let eggs = singular(supply.species);
            said(
                "Egg basket",
                format!("Lets out {eggs} eggs without end, {}.{state}", pace(*supply)),
            )
        }
        (&Block::Exit { takes, .. }, BlockState::Exit(tally)) => {
            let state = match tally {
                Tally::Needed(count) => format!("{count} more needed."),
                Tally::Surplus(count) if game.level().target().is_some() => {
                    format!("Target reached, with {count} to spare.")
                }
                Tally::Surplus(count) => format!("{count} home."),
            };
            let takes = takes.intersection(Players::first(draft.players));
            let fowl = list(takes.iter().map(|player| plural(player.species())));
            said("Exit", format!("Takes fertile {fowl}, and turns back all else. {state}"))
        }
        _ => return None,
    })
}

fn pipes(layers: &Layers, item: Option<Item>, lit: [bool; 4]) -> Description {
    let (name, line) = match item {
        Some(Item::OneWay { towards }) => {
            ("One-way pipe", format!("Lets things go {}, and turns the rest back.", way(towards)))
        }
        Some(Item::Bomb) => ("Bomb", "Kills the first fowl to touch it. Eggs roll past.".into()),
        Some(Item::Feed) => (
            "Radioactive feed",
            "The first fowl to eat it turns sterile: it cannot lay, and no exit takes it.".into(),
        ),
        Some(Item::Token) => (
            "Superfowl token",
            "The first fowl to take it beats ordinary fowl, and lays without stopping.".into(),
        ),
        _ if layers.len() > 1 => {
            ("Crossing", format!("{} pipes, one over another. They do not join.", layers.len()))
        }
        _ => ("Pipe", "Carries fowl and eggs either way.".into()),
    };
    let notes = layers.iter().zip(lit).flat_map(|(pipe, is_lit)| {
        let probe =
            pipe.probe.as_ref().map(|it| format!("Probe \"{it}\" reads {}.", u8::from(is_lit)));
        probe.into_iter().chain(pipe.tag.map(|tag| format!("Sounds a {}.", tag.sound)))
    });
    Description { name: name.into(), line: notes.fold(line, |line, note| line + " " + &note) }
}

fn interchange(interchange: &Interchange, joined: Direction) -> Description {
    let (name, cause) = match interchange.control {
        Control::Fixed => ("Fixed interchange", "It never changes."),
        Control::Player(_) => ("Player's interchange", "Switch it to join the other end."),
        Control::Object => ("Toggling interchange", "Whatever passes through switches it."),
        Control::Nearby(_) if joined == interchange.joined => {
            ("Relay", "Whatever passes underneath switches it for 2 s.")
        }
        Control::Nearby(_) => ("Relay", "Held over by what has just passed underneath."),
    };
    let [stem, flap, joined] = [interchange.stem, joined.opposite(), joined].map(side);
    Description {
        name: interchange.label.as_ref().map_or(name.into(), |label| format!("{name} \"{label}\"")),
        line: format!(
            "Joins {stem} and {joined}. What comes from the {flap} goes straight on. {cause}"
        ),
    }
}

fn incubator(colour: EggColour, eggs: usize, oldest: Option<(Species, u64)>) -> Description {
    let state = oldest.map_or("Empty.".into(), |(species, ticks)| {
        let (species, time) = (singular(species), seconds(ticks));
        match eggs {
            1 => format!("1 {species} egg, due in {time}."),
            _ => format!("{eggs} {species} eggs, the first due in {time}."),
        }
    });
    let (initial, rest) = colour.name().split_at(1);
    Description {
        name: format!("{}{rest} incubator", initial.to_uppercase()),
        line: format!("Hatches {colour} or white eggs. A wrong egg smashes one inside. {state}"),
    }
}

fn singular(species: Species) -> String {
    species.name().replace('-', " ")
}

fn plural(species: Species) -> String {
    match species {
        Species::Goose => "geese".into(),
        Species::Quail => "quail".into(),
        _ => singular(species) + "s",
    }
}

fn list(words: impl Iterator<Item = String>) -> String {
    match words.collect::<Vec<_>>().as_slice() {
        [] => "nobody".into(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

fn pace(supply: Supply) -> String {
    format!("one every {}", seconds(supply.interval.get().into()))
}

/// Rounded up to a tenth.
fn seconds(ticks: u64) -> String {
    match (10 * ticks).div_ceil(TICKS_PER_SECOND.into()) {
        tenths if tenths % 10 == 0 => format!("{} s", tenths / 10),
        tenths => format!("{}.{} s", tenths / 10, tenths % 10),
    }
}

fn side(exit: Direction) -> &'static str {
    ["top", "top right", "right", "bottom right", "bottom", "bottom left", "left", "top left"]
        [exit as usize]
}

fn way(exit: Direction) -> &'static str {
    ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"][exit as usize]
}
