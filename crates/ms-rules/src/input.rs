//! From the player's commands to Chip's voluntary moves (M5).

use core_sim::Sink;
use tile_core::{Cell, Command, Directions, Event, Input, Offset};

use crate::{
    Game,
    heading::{Heading, toward},
    move_test::Test,
};

const SIDE: i16 = Cell::SIDE as i16;

/// The index of the cell last clicked, which can be below the map (M5.3.5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Goal(i16);

impl Goal {
    /// As far as a click from the last cell reaches.
    const LAST: i16 = SIDE * SIDE - 1 + (SIDE + 1) * Offset::REACH as i16;

    pub(crate) fn from_index(index: i16) -> Option<Self> {
        (0..=Self::LAST).contains(&index).then_some(Self(index))
    }

    pub(crate) const fn index(self) -> i16 {
        self.0
    }

    #[inline]
    pub(crate) fn at(cell: Cell) -> Self {
        Self(u16::from(cell).cast_signed())
    }

    fn clicked(from: Cell, offset: Offset) -> Option<Self> {
        Self::from_index(Self::at(from).0 + i16::from(offset.dx()) + SIDE * i16::from(offset.dy()))
    }
}

/// A click on `cell` in relative form, cut short on each axis to what can be recorded (M19.3).
fn offset_within_reach(from: Cell, cell: Cell) -> Offset {
    let along = |from: u8, to: u8| {
        (to.cast_signed() - from.cast_signed()).clamp(-Offset::REACH, Offset::REACH)
    };
    Offset::new(along(from.x(), cell.x()), along(from.y(), cell.y())).unwrap_or_default()
}

impl Game {
    /// M5.2.
    #[inline]
    pub(crate) fn deliver(&mut self, input: Input) {
        match input {
            Input::Keep => {}
            Input::Clear | Input::Give(Command::Go(Directions::NONE)) => self.chip.pending = None,
            Input::Give(command) => self.chip.pending = Some(command),
        }
    }

    /// The way that Chip is to attempt a move in this tick, if any (M5.3.1 to M5.3.7).
    #[inline]
    pub(crate) fn choose_chips_move(&mut self, events: &mut impl Sink<Event>) -> Option<Heading> {
        let chip = &mut self.chip;
        if self.tick.is_multiple_of(4) {
            chip.turn_spent = false;
        }
        if chip.pending.is_none() && chip.goal.is_none() {
            return None;
        }
        if chip.turn_spent {
            if chip.pending.is_some() && chip.goal.take().is_some() {
                events.emit(Event::Recorded(Command::ClickRelative(Offset::ZERO)));
            }
            return None;
        }
        let command = chip.pending.take();
        if let Some(slide) = chip.slide
            && (slide.locked || command == chip.facing.map(|way| way.directions().into()))
        {
            if self.tick > 0 && self.tick.is_multiple_of(2) {
                chip.goal = None;
            }
            return None;
        }
        if let Some(Command::Go(held)) = command {
            let heading = Heading::of_input(held)?;
            events.emit(Event::Recorded(heading.directions().into()));
            return Some(heading);
        }
        self.follow_mouse(command, events)
    }

    /// M5.3.5 and M5.3.7.
    #[cold]
    fn follow_mouse(
        &mut self,
        command: Option<Command>,
        events: &mut impl Sink<Event>,
    ) -> Option<Heading> {
        match command {
            Some(Command::Click(cell)) => {
                self.click(offset_within_reach(self.chip.cell, cell), events);
            }
            Some(Command::ClickRelative(offset)) => self.click(offset, events),
            Some(Command::Go(_)) | None => {}
        }
        if self.tick % 4 == 2 { self.head_for_goal(events) } else { None }
    }

    /// M5.3.5.
    fn click(&mut self, offset: Offset, events: &mut impl Sink<Event>) {
        self.chip.goal = Goal::clicked(self.chip.cell, offset);
        events.emit(Event::Recorded(Command::ClickRelative(offset)));
    }

    /// M5.4. The trial keeps its side effects (M5.5).
    #[inline(never)]
    fn head_for_goal(&mut self, events: &mut impl Sink<Event>) -> Option<Heading> {
        let (Goal(goal), cell) = (self.chip.goal?, self.chip.cell);
        match toward(goal % SIDE - i16::from(cell.x()), goal / SIDE - i16::from(cell.y())) {
            None => {
                self.chip.goal = None;
                None
            }
            Some((major, Some(minor))) => {
                let passes = self.test_chip(major.into(), Test::Move, events).is_some();
                Some(if passes { major } else { minor }.into())
            }
            Some((straight, None)) => Some(straight.into()),
        }
    }
}
