use serde::{Deserialize, Serialize};

use crate::record::{Charset, split_ending};

/// What to do with a game that is identical, up to symmetry, to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DuplicatePolicy {
    /// List every copy, and count one in searches.
    #[default]
    CountOnce,
    /// List and count every copy.
    KeepAll,
    /// Leave out a copy while an earlier one is there.
    Reject,
}

/// How files are read into a library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImportOptions {
    /// The charset of every file, whatever the files say.
    pub encoding: Option<Charset>,
    /// Refuse files that would need repair.
    pub strict: bool,
    /// The endings of the files to read in a folder or an archive, in any letter case.
    pub endings: Vec<String>,
    /// Read the folders inside a dropped folder.
    pub subfolders: bool,
    /// What to do with copies of a game.
    pub duplicates: DuplicatePolicy,
    /// The name of the collection that the games join.
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub collection: Option<String>,
}

impl Default for ImportOptions {
    fn default() -> ImportOptions {
        ImportOptions {
            encoding: None,
            strict: false,
            endings: ["sgf", "mgt", "gib", "ngf", "ugf", "ugi"].map(String::from).into(),
            subfolders: true,
            duplicates: DuplicatePolicy::default(),
            collection: None,
        }
    }
}

impl ImportOptions {
    /// Whether a file in a folder or an archive is read. An ending of `*` stands for all.
    pub fn wants(&self, path: &str) -> bool {
        let (_, ending) = split_ending(path);
        let fits =
            |wanted: &String| wanted == "*" || wanted.trim_start_matches(['*', '.']).eq_ignore_ascii_case(ending);
        is_archive_name(path) || self.endings.iter().any(fits)
    }
}

/// Whether a path ends like that of an archive, of a kind that is read or not.
pub fn is_archive_name(path: &str) -> bool {
    let (_, ending) = split_ending(path);
    ["zip", "tar", "tgz", "gz", "7z", "rar", "bz2", "xz"].iter().any(|known| known.eq_ignore_ascii_case(ending))
}
