//! Copying a game into one that exists already, which searches do at every step.

/// Implements `Clone` so that `clone_from` keeps each field's memory, as the derived one does not.
macro_rules! clone_in_place {
    ($name:ident $(<$item:ident>)? { $($field:tt),+ $(,)? }) => {
        impl$(<$item: Clone>)? Clone for $name$(<$item>)? {
            fn clone(&self) -> Self {
                Self { $($field: Clone::clone(&self.$field)),+ }
            }

            fn clone_from(&mut self, source: &Self) {
                $(self.$field.clone_from(&source.$field);)+
            }
        }
    };
}
pub(super) use clone_in_place;
