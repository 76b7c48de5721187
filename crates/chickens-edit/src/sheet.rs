//! One level of a document.

use std::mem;

use chickens_sim::{
    Block, Corner, Diagonal, Draft, Fault, FaultKind, Game, Goal, Grid, Pos, Proof, Size,
};
use core_sim::Replay;

use crate::Survey;

/// A level, with the replay that is meant to win it and all that is known of it.
#[derive(Clone, Debug)]
pub struct Sheet {
    draft: Draft,
    replay: Option<Replay<Game>>,
    survey: Survey,
    /// `None` from each change until the replay has been played again.
    proof: Option<Proof>,
}

impl Sheet {
    pub(crate) fn new(draft: Draft, replay: Option<Replay<Game>>) -> Self {
        Self { survey: Survey::of(&draft.grid), draft, replay, proof: None }
    }

    /// The level.
    pub const fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The test run that last won it.
    pub const fn replay(&self) -> Option<&Replay<Game>> {
        self.replay.as_ref()
    }

    /// Its counts, open ends and warps.
    pub const fn survey(&self) -> &Survey {
        &self.survey
    }

    /// What its replay shows, unless the level has changed since that was last
    /// [tried](crate::Document::try_proof).
    pub fn proof(&self) -> Option<Proof> {
        if self.replay.is_none() { Some(Proof::of(&self.draft, None)) } else { self.proof }
    }

    /// What [`Draft::faults`] lists, with the open ends last. Each costs only as it is taken.
    pub fn faults(&self) -> impl Iterator<Item = Fault> {
        let Self { draft, survey, .. } = self;
        let [started, served] = survey.started_and_served();
        let must_be_finished = if draft.goal == Goal::Sandbox { 0 } else { usize::MAX };
        let unfinished = (survey.lone_warps().map(|(pos, pair)| (pos, FaultKind::LoneWarp(pair))))
            .chain(survey.open_ends().map(|(pos, end)| (pos, FaultKind::OpenEnd(end))));
        let of_blocks = (survey
            .flawed()
            .filter_map(|pos| Some((pos, draft.grid.get(pos)?.flaw()?))))
        .chain(survey.beyond(draft.players).map(|(pos, it)| (pos, FaultKind::AbsentPlayer(it))))
        .chain(survey.crowded_warps().map(|(pos, pair)| (pos, FaultKind::TooManyWarps(pair))))
        .chain(unfinished.take(must_be_finished));
        let of_settings = draft.faults_of_settings(started, served).into_iter();
        of_settings.chain(of_blocks.map(|(pos, kind)| Fault::of_block(pos, kind)))
    }

    /// Whether it can be played: whether the test tube is green (C2.7).
    pub fn is_complete(&self) -> bool {
        self.faults().next().is_none()
    }

    /// The level with an empty grid of its size, which is cheap to copy.
    pub fn settings(&self) -> Draft {
        self.draft.with_grid(Grid::new(self.draft.grid.size()))
    }

    pub(crate) fn try_proof(&mut self) {
        self.proof = self.proof().or_else(|| Some(Proof::of(&self.draft, self.replay.as_ref())));
    }

    // Each of these exchanges a part of the level with the caller, so doing it twice undoes it.

    pub(crate) fn swap_block(&mut self, pos: Pos, block: &mut Option<Block>) {
        let grid = &mut self.draft.grid;
        *block = match block.take() {
            Some(new) => grid.insert(pos, new).expect("edits are kept inside the level"),
            None => grid.remove(pos),
        };
        self.survey.replace(grid, pos, block.as_ref());
        self.proof = None;
    }

    pub(crate) fn swap_corner(&mut self, corner: Corner, on_top: &mut Diagonal) {
        let wanted = mem::replace(on_top, self.draft.grid.on_top(corner));
        self.draft.grid.set_on_top(corner, wanted).expect("edits are kept inside the level");
    }

    pub(crate) fn swap_settings(&mut self, settings: &mut Draft) {
        mem::swap(&mut self.draft.grid, &mut settings.grid);
        mem::swap(&mut self.draft, settings);
        self.proof = None;
    }

    /// Whatever would not fit must have been taken away.
    pub(crate) fn swap_size(&mut self, size: &mut Size) {
        let wanted = mem::replace(size, self.draft.grid.size());
        self.draft.grid.resize(wanted);
        self.proof = None;
    }

    pub(crate) fn swap_replay(&mut self, replay: &mut Option<Replay<Game>>) {
        mem::swap(&mut self.replay, replay);
        self.proof = None;
    }
}
