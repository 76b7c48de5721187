//! Enums whose values have names, which messages and the text format share.

/// Declares a small enum with `ALL`, `name`, `from_name` and `Display`.
macro_rules! named_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $type:ident { $($(#[$variant_attribute:meta])* $variant:ident = $name:literal,)+ }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        $visibility enum $type {
            $(#[doc = concat!("Written `", $name, "`.\n")] $(#[$variant_attribute])* $variant,)+
        }

        impl $type {
            /// Every value, in order.
            $visibility const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The value's word in the text format.
            $visibility const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }

            /// The value with this name, in any letter case.
            $visibility fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}

pub(crate) use named_enum;
