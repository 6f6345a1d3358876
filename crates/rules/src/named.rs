//! Enums that a record holds by name.

use std::fmt;

use serde::de::{self, Visitor};

/// Defines a plain enum with `ALL`, `id`, `Display` and serde, from one list of names. One reader
/// serves them all, where a derive would add another to the wasm for each.
macro_rules! named {
    ($(#[$meta:meta])* $name:ident { $($(#[$doc:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$doc])* $variant,)+ }

        impl $name {
            pub const ALL: [Self; Self::IDS.len()] = [$(Self::$variant),+];
            const IDS: &'static [&'static str] = &[$($id),+];

            /// The name in a record.
            pub fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.id())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.id())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
                let index = reader.deserialize_str($crate::named::IndexIn(Self::IDS))?;
                Ok(Self::ALL[index])
            }
        }
    };
}
pub(crate) use named;

pub(crate) struct IndexIn(pub &'static [&'static str]);

impl Visitor<'_> for IndexIn {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name in quotes")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<usize, E> {
        let index = self.0.iter().position(|&id| id == name);
        index.ok_or_else(|| E::unknown_variant(name, self.0))
    }
}
