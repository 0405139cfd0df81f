use serde::{Deserialize, Serialize};

/// A file format that holds games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Smart Game Format, FF\[1\] to FF\[4\].
    #[default]
    Sgf,
    /// Tygem.
    Gib,
    /// WBaduk.
    Ngf,
    /// PandaNet.
    #[serde(alias = "ugi")]
    Ugf,
    /// Game trees as [`convert`](super::convert) writes them, raw or verbose.
    Json,
    /// The same trees as in JSON.
    #[serde(alias = "yml")]
    Yaml,
}

impl Format {
    /// The format that a file's ending, in any letter case, stands for.
    pub fn of_name(name: &str) -> Option<Format> {
        Some(match split_ending(name).1.to_ascii_lowercase().as_str() {
            "sgf" | "mgt" => Format::Sgf,
            "gib" => Format::Gib,
            "ngf" => Format::Ngf,
            "ugf" | "ugi" => Format::Ugf,
            "json" => Format::Json,
            "yaml" | "yml" => Format::Yaml,
            _ => return None,
        })
    }
}

/// A path without its ending, and the ending without its dot.
pub(crate) fn split_ending(path: &str) -> (&str, &str) {
    path.rsplit_once('.').filter(|(_, ending)| !ending.contains('/')).unwrap_or((path, ""))
}
