//! The trials of `docs/campaign.md`, which are run once for all these tests.

use std::sync::LazyLock;

use builtin_levels::chickens::{SolvedGroup, SolvedLevel, groups};
use chickens_bot::trials::{Rate, Trials};
use chickens_sim::TICKS_PER_SECOND;
use rayon::prelude::*;

static TRIED: LazyLock<Vec<(SolvedGroup, Vec<Trials>)>> = LazyLock::new(|| {
    let trials = |solved: &SolvedLevel| Trials::of(&solved.level, &solved.replay);
    let tried = groups().into_par_iter().map(|group| {
        let trials = group.levels.par_iter().with_max_len(1).map(trials).collect();
        (group, trials)
    });
    tried.collect()
});

/// The solution's commands, times the odds against random clicking.
fn difficulty(trials: &Trials) -> usize {
    let Rate { wins, attempts } = trials.random.rate;
    trials.commands * (attempts as usize + 1) / (wins as usize + 1)
}

fn median<T: Ord>(values: impl IntoIterator<Item = T>) -> T {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable();
    values.swap_remove(values.len() / 2)
}

#[test]
fn every_level_passes_every_trial() {
    for (group, trials) in &*TRIED {
        for (solved, trials) in group.levels.iter().zip(trials) {
            let title = &solved.level.draft().title;
            assert_eq!(trials.flaws(), [], "{title}: {trials:?}");
            assert!(group.teaches || !trials.is_won_by_luck(), "{title}: {trials:?}");
        }
    }
}

#[test]
fn the_computer_player_is_tried_on_every_level_with_a_fresh_seed() {
    let levels = TRIED.iter().flat_map(|(group, trials)| group.levels.iter().zip(trials));
    let fresh: Vec<_> = levels.filter(|(solved, _)| solved.level.draft().seed.is_none()).collect();
    assert!(fresh.len() >= 5);
    assert!(fresh.iter().all(|(_, trials)| trials.bot.is_some_and(|bot| bot.wins >= 18)));
}

#[test]
fn the_story_s_groups_get_harder_and_each_group_ends_harder_than_it_begins() {
    let typical = |trials: &[Trials]| median(trials.iter().map(difficulty));
    let by_group: Vec<_> = TRIED.iter().map(|(_, trials)| typical(trials)).collect();
    // The logic group asks for thought and not for many clicks, which this measure cannot see.
    let (logic, story) = by_group.split_last().unwrap();
    assert!(story.is_sorted_by(|a, b| a < b) && *logic > story[2], "{by_group:?}");
    for (group, trials) in &*TRIED {
        let (first, last) = trials.split_at(trials.len() / 2);
        let all: Vec<_> = trials.iter().map(difficulty).collect();
        assert!(typical(first) < typical(last), "{}: {all:?}", group.title);
    }
}

#[test]
fn the_manual_has_the_measured_figures() {
    let rows = TRIED.iter().map(|(SolvedGroup { title, levels, .. }, trials)| {
        let bots = || trials.iter().filter_map(|it| it.bot);
        let bot = bots().min_by(|a, b| a.compare(*b)).map_or("-".into(), |it| it.to_string());
        let random = trials.iter().map(|it| it.random.rate).max_by(|a, b| a.compare(*b)).unwrap();
        let ticks = median(levels.iter().map(|solved| solved.replay.end().get()));
        format!(
            "| {title} | {} | {} | {} s | {random} | {} | {} | {bot} |\n",
            levels.len(),
            median(trials.iter().map(|it| it.commands)),
            ticks / u64::from(TICKS_PER_SECOND),
            median(trials.iter().map(difficulty)),
            bots().count(),
        )
    });
    let (table, manual) = (rows.collect::<String>(), include_str!("../../../../docs/campaign.md"));
    assert!(manual.contains(&table), "docs/campaign.md should have:\n{table}");
}
