//! The engine against the plain stepper, tick by tick.

use std::{cell::RefCell, collections::BTreeMap};

use chickens_sim::{
    Activity, Block, BlockState, Control, Event, Game, Happening, Input, Item, Kind, Layer, Level,
    Outcome, Pos, Rect, Species,
};
use core_sim::{Seed, Simulation};
use proptest::{prelude::any, test_runner::TestRunner};
use testkit::plain::{Doing, Plain};

use crate::{generate::Scenario, support::draft};

fn assert_agree(game: &Game, plain: &Plain) {
    let tick = game.tick();
    let mut objects: Vec<_> = game.objects(Rect::ALL).collect();
    objects.sort_by_key(|object| object.id);
    let seen = objects.iter().map(|o| {
        let exit = (o.progress >= 20).then_some(o.exit);
        (o.id.get(), o.kind, o.activity, o.at, Some(o.layer), o.entry, exit, o.progress)
    });
    let expected = plain.things.iter().filter_map(|t| {
        Some((t.id, t.kind, t.activity()?, t.at, plain.layer(t), t.entry, t.exit, t.progress))
    });
    assert_eq!(seen.collect::<Vec<_>>(), expected.collect::<Vec<_>>(), "before tick {tick}");

    let mut to_come = [0; 9];
    for (pos, block, state) in game.blocks(Rect::ALL) {
        if let BlockState::Delay { egg } = state {
            assert_eq!(egg.map(|egg| egg.id.get()), plain.cupped(pos).map(|egg| egg.id));
        } else {
            assert_eq!(Some(state), plain.block_state(pos, block), "{pos} before tick {tick}");
        }
        if let Block::FowlSupply { supply, .. } = block {
            to_come[supply.species as usize] += u64::from(plain.stock(pos));
        }
    }
    for &species in Species::ALL {
        let mut counts = [0; 4];
        for thing in plain.things.iter().filter(|thing| thing.kind.species() == species) {
            counts[usize::from(thing.kind.is_egg())] += 1;
            counts[2] += u64::from(thing.doing == Doing::Held);
            counts[3] += u64::from(thing.activity().is_none());
        }
        let census = game.census(species);
        assert_eq!([census.fowl, census.eggs, census.in_cups, census.in_incubators], counts);
        assert_eq!(census.to_come, to_come[species as usize]);
        assert_eq!(census.home, plain.score(species.player().into_iter().collect()));
    }
    assert_eq!(game.population(), plain.things.len() as u64);
    assert_eq!(game.status(), plain.status, "before tick {tick}");
}

/// A part of the board shows just what the whole board has there.
fn assert_rectangle_agrees(game: &Game, rect: Rect) {
    let mut part: Vec<_> = game.objects(rect).collect();
    let mut whole: Vec<_> =
        game.objects(Rect::ALL).filter(|object| rect.contains(object.at)).collect();
    part.sort_by_key(|object| object.id);
    whole.sort_by_key(|object| object.id);
    assert_eq!(part, whole);
    assert!(game.blocks(rect).eq(game.blocks(Rect::ALL).filter(|(pos, ..)| rect.contains(*pos))));
}

/// The name of an enum's variant.
fn variant(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

fn name_of_event(game: &Game, event: &Event) -> String {
    let block = game.level().draft().grid.get(event.at).unwrap();
    match (event.what, block) {
        (Happening::Took { item, .. }, _) => format!("Took {}", variant(&item)),
        (Happening::Switched { .. }, Block::Interchange(it)) => {
            format!("Switched {}", variant(&it.control))
        }
        (Happening::Reversed(_) | Happening::LetOut(_), _) => {
            format!("{} {}", variant(&event.what), variant(block))
        }
        (Happening::Fought { loser, rival, rival_survives }, _) => {
            let is_super = matches!(loser.kind, Kind::Fowl(fowl) if fowl.is_super);
            let how = match (loser.progress, rival.progress) {
                _ if [loser.activity, rival.activity].contains(&Activity::Laying) => "a laying hen",
                _ if matches!(block, Block::Warp { .. }) && loser.at != rival.at => {
                    "through a warp"
                }
                _ if is_super => "two supers",
                _ if rival_survives => "a super",
                (20, 20) => "at a centre",
                (20, _) | (_, 20) => "beside a centre",
                _ => "in a pipe",
            };
            format!("Fought {how}")
        }
        (what, _) => variant(&what),
    }
}

/// What a run of the generator must have led to, in at least two games each.
const WANTED: &[&str] = &[
    "LetOut FowlSupply",
    "LetOut EggSupply",
    "Switched Player",
    "Switched Object",
    "Switched Nearby",
    "Reversed Pipes",
    "Reversed Incubator",
    "Reversed Separator",
    "Reversed Exit",
    "Reversed FowlSupply",
    "Reversed EggSupply",
    "Took Bomb",
    "Took Feed",
    "Took Token",
    "BeganLaying",
    "Laid",
    "Held",
    "Released",
    "Incubated",
    "Smashed",
    "Hatched",
    "Split",
    "Warped",
    "Destroyed",
    "Fell",
    "Home",
    "Sounded",
    "Probed",
    "Fought a laying hen",
    "Fought through a warp",
    "Fought two supers",
    "Fought a super",
    "Fought at a centre",
    "Fought beside a centre",
    "Fought in a pipe",
    "in a fixed interchange",
    "in layer 2",
    "starting fowl",
    "dry",
    "resumed",
    "full",
    "teams",
    "eight players",
    "Target Won",
    "Target OutOfTime",
    "Target WipedOut",
    "Target GaveUp",
    "Race Won",
    "Race Drawn",
    "MostHome Won",
    "MostHome Drawn",
    "LastLeft Won",
    "LastLeft Drawn",
];

/// Plays both, and returns the names of what happened.
fn play(Scenario { level, debug, seed, inputs }: &Scenario) -> Vec<String> {
    let draft = level.draft();
    let (mut game, mut plain) = (Game::start(level, *seed), Plain::new(draft, *debug, *seed));
    let (mut names, mut events) = (Vec::new(), Vec::new());
    let mut note = |name: &str, happened: bool| names.extend(happened.then(|| name.to_owned()));
    assert_agree(&game, &plain);
    // The engine takes arrivals in another order when nobody listens.
    let mut unheard = game.clone();
    for (tick, input) in (0..).zip(inputs) {
        let was_dry = plain.is_dry;
        game.step(input, &mut events);
        unheard.step(input, &mut ());
        assert_eq!(unheard.state_hash(), game.state_hash(), "after tick {tick}");
        plain.step(input);
        assert_agree(&game, &plain);
        note(if was_dry { "resumed" } else { "dry" }, plain.is_dry != was_dry);
        if tick % 37 == 0 {
            assert_rectangle_agrees(
                &game,
                Rect::new(Pos::new(tick % 5, tick % 3), 1 + tick % 4, 2),
            );
            note("full", plain.is_full());
            for object in game.objects(Rect::ALL) {
                let block = draft.grid.get(object.at);
                let is_fixed =
                    matches!(block, Some(Block::Interchange(it)) if it.control == Control::Fixed);
                note("in a fixed interchange", is_fixed);
                note("in layer 2", object.layer == Layer::Pipe(2));
                let item =
                    if let Some(Block::Pipes(layers)) = block { layers.item() } else { None };
                note("starting fowl", tick == 0 && matches!(item, Some(Item::Fowl { .. })));
            }
        }
        if game.status().is_over() {
            break;
        }
    }
    assert_eq!(unheard, game);
    note("teams", draft.teams.iter().any(|team| team.len() > 1));
    note("eight players", draft.players == 8);
    names.extend(game.status().outcome().map(|outcome| match outcome {
        Outcome::Lost(loss) => format!("{:?} {loss:?}", level.goal()),
        _ => format!("{:?} {}", level.goal(), variant(&outcome)),
    }));
    names.extend(events.iter().map(|event| name_of_event(&game, event)));
    names.sort();
    names.dedup();
    names
}

#[test]
fn the_engine_agrees_with_the_plain_stepper_on_random_games() {
    let games = RefCell::new(BTreeMap::<String, u32>::new());
    let result = TestRunner::new(testkit::seeded(400)).run(&any::<u64>(), |number| {
        for name in play(&Scenario::new(number, 1250)) {
            *games.borrow_mut().entry(name).or_default() += 1;
        }
        Ok(())
    });
    result.unwrap();
    let games = games.into_inner();
    let rare: Vec<_> =
        WANTED.iter().filter(|name| games.get(**name).is_none_or(|&n| n < 2)).collect();
    assert!(rare.is_empty(), "the generator hardly reaches {rare:?}: {games:#?}");
}

/// Random levels are small, and the engine cuts long pipes into pieces.
#[test]
fn the_engine_agrees_with_the_plain_stepper_in_a_long_pipe() {
    for (length, interval) in
        [(49, 41), (50, 7), (51, 160), (99, 40), (100, 1), (101, 3), (130, 333)]
    {
        let (pipe, text) = ("--".repeat(length), "goal sandbox\nlimit 90\n");
        let legend =
            format!("S = supply stock 9 every {interval}\nW = supply wild-ducks stock 7 every 81");
        let level = Level::new(draft(&format!("{text}:S-$-{pipe}L-W\n{legend}"))).unwrap();
        let inputs = vec![Input::NONE; 60 * length];
        let names = play(&Scenario { level, debug: false, seed: Seed::new(1), inputs });
        assert!(names.iter().any(|name| name.starts_with("Fought")));
    }
}
