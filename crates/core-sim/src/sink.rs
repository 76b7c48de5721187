use alloc::vec::Vec;

/// Where a simulation reports what happens, for sound, effects and recording.
///
/// It is write-only, so listening cannot change a game. Pass `&mut ()` to ignore the events at no
/// cost, or a `&mut Vec` to collect them.
pub trait Sink<E> {
    /// Receives one event.
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for () {
    #[inline]
    fn emit(&mut self, _: E) {}
}

impl<E> Sink<E> for Vec<E> {
    #[inline]
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}
