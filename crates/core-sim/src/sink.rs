use alloc::vec::Vec;

/// Where a simulation reports what happens, for sound, effects and recording.
///
/// It is write-only, so listening cannot change a game. Pass `&mut ()` to ignore the events at no
/// cost, or a `&mut Vec` to collect them.
pub trait Sink<E> {
    /// Receives one event.
    fn emit(&mut self, event: E);

    /// Whether events matter to it. If not, a simulation may leave them out or report them in
    /// another order, which can save work.
    #[inline]
    fn is_listening(&self) -> bool {
        true
    }
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: E) {}

    #[inline]
    fn is_listening(&self) -> bool {
        false
    }
}

impl<E> Sink<E> for Vec<E> {
    #[inline]
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}
