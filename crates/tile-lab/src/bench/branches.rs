//! Branches and saved states. A place past the end of either list does nothing.

use super::{Bench, Branch, Line};

const LONGEST_NAME: usize = 40;

impl Bench {
    /// Takes up a copy of the route in hand, and leaves that as it is.
    pub fn fork(&mut self, name: &str) {
        let line = self.line().clone();
        self.edit(|bench| bench.add_branch(name, line));
    }

    /// Takes up a route from elsewhere: in the branch that already has it, or in the one in hand
    /// if that is empty, or else in a new one.
    pub fn take_up(&mut self, name: &str, line: Line) {
        self.edit(|bench| {
            let branches = &bench.notebook.branches;
            if let Some(place) = branches.iter().position(|it| it.line.plays_like(&line)) {
                bench.notebook.current = place;
                *bench.line_mut() = line;
            } else if bench.line().length.get() == 0 {
                *bench.line_mut() = line;
            } else {
                bench.add_branch(name, line);
            }
        });
    }

    /// Takes the branch at this place in hand.
    pub fn switch_to(&mut self, place: usize) {
        if place < self.notebook.branches.len() && place != self.notebook.current {
            self.notebook.current = place;
            self.replay();
        }
    }

    /// Renames the branch in hand.
    pub fn rename(&mut self, name: &str) {
        self.edit(|bench| {
            let (branches, current) = (&mut bench.notebook.branches, bench.notebook.current);
            let renamed = branches.remove(current);
            let name = unique(name, "Branch", branches);
            branches.insert(current, Branch { name, ..renamed });
        });
    }

    /// Deletes a branch, unless it is the only one.
    pub fn delete_branch(&mut self, place: usize) {
        self.edit(|Self { notebook, .. }| {
            if place < notebook.branches.len() && notebook.branches.len() > 1 {
                notebook.branches.remove(place);
                notebook.current -= usize::from(notebook.current >= place.max(1));
            }
        });
    }

    /// Keeps the route and the place in it, in place of any state of that name.
    pub fn save_state(&mut self, name: &str) {
        let line = self.line().clone();
        self.edit(|Self { notebook, .. }| {
            if let Some(state) = notebook.states.iter_mut().find(|it| it.name == tidy(name)) {
                state.line = line;
            } else {
                let name = unique(name, "State", &notebook.states);
                notebook.states.push(Branch { name, line });
            }
        });
    }

    /// Makes the branch in hand what it was when the state at this place was saved.
    pub fn load_state(&mut self, place: usize) {
        if let Some(line) = self.notebook.states.get(place).map(|state| state.line.clone()) {
            self.edit(|bench| *bench.line_mut() = line);
        }
    }

    /// Deletes a saved state.
    pub fn delete_state(&mut self, place: usize) {
        if place < self.notebook.states.len() {
            self.edit(|bench| _ = bench.notebook.states.remove(place));
        }
    }

    fn add_branch(&mut self, name: &str, line: Line) {
        let branches = &mut self.notebook.branches;
        branches.push(Branch { name: unique(name, "Branch", branches), line });
        self.notebook.current = branches.len() - 1;
    }
}

fn tidy(name: &str) -> String {
    name.trim().chars().filter(|it| !it.is_control()).take(LONGEST_NAME).collect()
}

/// `name`, or if there is none `otherwise`, with a number if it needs one among `others`.
fn unique(name: &str, otherwise: &str, others: &[Branch]) -> String {
    let name = tidy(name);
    let stem = if name.is_empty() { otherwise } else { &name };
    let numbered =
        (1 + usize::from(!name.is_empty())..=others.len() + 2).map(|n| format!("{stem} {n}"));
    let mut names = [name.clone()].into_iter().filter(|it| !it.is_empty()).chain(numbered);
    names.find(|name| others.iter().all(|other| other.name != *name)).unwrap_or_default()
}
