//! A gate as a tree of relays. Each is a demultiplexer, so one stream can ask several questions.

use crate::cover::{Cube, Literal, SMALL, Signal};

/// The ways that an egg can take from a supply.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Tree {
    /// It is destroyed.
    Earth,
    /// It joins the gate's output.
    Out,
    /// It goes `straight` on if the literal is true, which is never to earth, and otherwise `aside`.
    Relay { test: Literal, straight: Box<Self>, aside: Box<Self> },
}

impl Tree {
    /// Trees whose outputs add up to `cover`, for eggs that meet its signals in this `order`: one
    /// for it all, unless one for each cube is narrower.
    pub(super) fn forest(cover: &[Cube], order: &[Signal]) -> Vec<Self> {
        let whole = (order.len() <= SMALL).then(|| Self::of(cover, order));
        match whole.filter(|tree| (1..=cover.len()).contains(&tree.columns())) {
            Some(tree) if tree != Self::Out => vec![tree],
            _ => cover.chunks(1).map(|cube| Self::of(cube, order)).collect(),
        }
    }

    fn of(cover: &[Cube], order: &[Signal]) -> Self {
        let Some((&signal, rest)) = order.split_first().filter(|_| !cover.is_empty()) else {
            return if cover.is_empty() { Self::Earth } else { Self::Out };
        };
        let flowing = Literal::from(signal);
        if !cover.iter().flatten().any(|literal| literal.signal == signal) {
            return Self::of(cover, rest);
        }
        let given = |literal: Literal| {
            let possible = cover.iter().filter(|cube| !cube.contains(&!literal));
            Self::of(&possible.cloned().collect::<Vec<_>>(), rest)
        };
        let (test, straight, aside) = match (given(flowing), given(!flowing)) {
            (wet, dry) if wet == dry => return wet,
            (Self::Earth, dry) => (!flowing, dry, Self::Earth),
            (wet, dry) => (flowing, wet, dry),
        };
        Self::Relay { test, straight: straight.into(), aside: aside.into() }
    }

    /// How many ways lead to the output, each of which needs a column.
    pub(super) fn columns(&self) -> usize {
        match self {
            Self::Earth => 0,
            Self::Out => 1,
            Self::Relay { straight, aside, .. } => straight.columns() + aside.columns(),
        }
    }
}
