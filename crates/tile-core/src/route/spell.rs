use alloc::string::{String, ToString};

use super::{ARROWS, Route, TICKS_PER_MOVE, Unit, ticks_per_unit};
use crate::Directions;

impl Route {
    /// The route for a person to read and edit: in capitals wherever a move has its filler, in
    /// brackets wherever a keyboard has no character, and with a space at each change of move.
    /// [`parse`](Self::parse) reads it back, but SuperCC does not.
    pub fn spelled(&self) -> String {
        let per_move = usize::try_from(TICKS_PER_MOVE / ticks_per_unit(self.ruleset)).unwrap_or(1);
        let (mut text, mut last, mut rest) = (String::new(), None, &self.units[..]);
        while let [unit, ..] = *rest {
            let has_filler =
                rest.get(1..per_move).is_some_and(|it| it.iter().all(|&it| it == Unit::WAIT));
            let is_capital = has_filler && matches!(unit, Unit::Go(_));
            // The waits that make up a short move stay with it.
            if last.replace(unit).is_some_and(|it| it != unit) && (is_capital || unit != Unit::WAIT)
            {
                text.push(' ');
            }
            text += &word(unit, is_capital);
            rest = &rest[if is_capital { per_move } else { 1 }..];
        }
        text
    }
}

fn word(unit: Unit, is_capital: bool) -> String {
    let letter = |directions: Directions| {
        let &(small, capital, _) =
            ARROWS.iter().find(|it| it.2 == directions).unwrap_or(&ARROWS[0]);
        if is_capital { capital } else { small }
    };
    match unit {
        Unit::Go(both) if both.iter().count() > 1 => {
            ['(', letter(both.vertical()), letter(both.horizontal()), ')'].into_iter().collect()
        }
        Unit::Go(direction) => letter(direction).to_string(),
        Unit::ClickRelative(offset) => alloc::format!("({},{})", offset.dx(), offset.dy()),
        Unit::ClickInView(place) => char::from(u8::MAX - place).to_string(),
    }
}
