//! Each trial passes a level that deserves it, and fails one that does not.

use chickens_bot::trials::{Flaw, Rate, Trials};
use chickens_sim::{Group, Level};

/// Hens reach the interchange on ticks 120, 180 and so on.
fn skull(joined: &str, hens: u32, commands: &[u64]) -> Trials {
    let cues: Vec<_> = commands.iter().map(|tick| format!("on {tick} switch 1,0")).collect();
    let text = format!(
        "chickens 1\nlevel Skull\ntarget {hens}\n:x-s-E\n:  |\n:  +-+-S\n\
         s = switch to {joined}\nS = supply stock {hens}\nreplay seed 1 ticks 2000\n{}",
        cues.join("\n")
    );
    let mut group: Group = text.parse().unwrap();
    Trials::of(&Level::new(group.levels.remove(0)).unwrap(), &group.replays[&0])
}

#[test]
fn a_fair_level_has_no_flaws() {
    let trials = skull("w", 1, &[60]);
    assert_eq!(trials.flaws(), []);
    assert_eq!((trials.commands, trials.busiest_second), (1, 1));
    assert_eq!(trials.jittered, Rate { wins: 100, attempts: 100 });
    assert_eq!(trials.idle, Rate { wins: 0, attempts: 20 });
    assert_eq!(trials.bot, Some(Rate { wins: 20, attempts: 20 }));
}

#[test]
fn a_level_that_wins_itself_is_found_out() {
    assert_eq!(skull("e", 1, &[]).flaws(), [Flaw::WinsItself]);
}

#[test]
fn a_fourth_command_within_a_second_is_too_many() {
    assert_eq!(skull("w", 1, &[0, 20, 40, 59, 100]).flaws(), [Flaw::Hurried]);
    assert_eq!(skull("w", 1, &[0, 20, 40, 60, 100]).flaws(), []);
}

#[test]
fn a_command_needs_a_fifth_of_a_second_in_hand() {
    assert_eq!(skull("w", 1, &[108]).flaws(), []);
    assert_eq!(skull("w", 1, &[109]).flaws(), [Flaw::Brittle]);
}

#[test]
fn random_clicking_is_given_the_pace_that_suits_it() {
    // Fast clicking is a coin toss for each hen. Slow clicking may switch once, and then rest.
    let (one, many) = (skull("w", 1, &[60]), skull("w", 6, &[60]));
    assert!((80..=130).contains(&one.random.rate.wins), "{one:?}");
    assert!(many.random.pace >= 180 && many.is_won_by_luck(), "{many:?}");
    assert!(!skull("w", 30, &[60]).is_won_by_luck());
}

#[test]
fn a_level_that_turns_on_a_toss_up_is_chancy_unless_it_fixes_its_seed() {
    let trials = |seed: &str| {
        let text = format!(
            "chickens 1\nlevel Toss\nseed {seed}\n:x-s-?-E\n:  | |\n:  S x\n\
             s = switch to w\nS = supply stock 1\nreplay seed 1 ticks 200\non 5 switch 1,0"
        );
        let mut group: Group = text.parse().unwrap();
        Trials::of(&Level::new(group.levels.remove(0)).unwrap(), &group.replays[&0])
    };
    assert!(trials("fresh").flaws().contains(&Flaw::Chancy));
    assert_eq!(trials("1").bot, None);
}
