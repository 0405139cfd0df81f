//! Identities. Those of records and files come from their content, and the others are drawn at random.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use xxhash_rust::xxh3::xxh3_64;

/// A hash of some bytes. As text it is hexadecimal, since JSON readers round large numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Digest(pub u64);

impl Digest {
    pub fn of(bytes: &[u8]) -> Digest {
        Digest(xxh3_64(bytes))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl FromStr for Digest {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Digest, Self::Err> {
        u64::from_str_radix(text, 16).map(Digest)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() { out.collect_str(self) } else { self.0.to_le_bytes().serialize(out) }
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Digest, D::Error> {
        if input.is_human_readable() {
            String::deserialize(input)?.parse().map_err(de::Error::custom)
        } else {
            <[u8; 8]>::deserialize(input).map(u64::from_le_bytes).map(Digest)
        }
    }
}

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($inner:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(out)
            }
        }
    };
}

id! {
    /// A game, by the bytes of its record in its file. Its path, its neighbours, the encoding that it is read in
    /// and the user's edits leave this alone.
    RecordId(Digest)
}
id! {
    /// A file, by its bytes.
    FileHash(Digest)
}
id! {
    /// A collection, whatever it is called.
    CollectionId(u64)
}
id! {
    /// A folder, an archive or some loose files, as they were dropped.
    SourceId(u64)
}
id! {
    /// Files that are stored and indexed together.
    SegmentId(u64)
}
