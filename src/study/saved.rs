use serde::{Deserialize, Serialize};

use super::link::{Inquiry, LinkError};

/// A search with a name. A file of saved searches is a JSON array of these.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSearch {
    /// What the user calls it.
    pub name: String,
    /// Folders inside folders are joined by `/`.
    #[serde(default)]
    pub folder: String,
    /// The [fragment](Inquiry::to_fragment) of its pattern and filters.
    pub search: String,
    /// Free text.
    #[serde(default)]
    pub note: String,
    /// An address to read more at. See [`SavedSearch::web_link`].
    #[serde(default)]
    pub link: String,
}

impl SavedSearch {
    /// Searches in one file.
    pub const MAX: usize = 5_000;

    /// Well-known openings and joseki.
    pub fn bundled() -> Vec<SavedSearch> {
        SavedSearch::read_all(include_bytes!("../../assets/searches.json")).unwrap_or_default()
    }

    /// Reads a file of saved searches, or says what is wrong with it.
    pub fn read_all(bytes: &[u8]) -> Result<Vec<SavedSearch>, String> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let searches: Vec<SavedSearch> =
            serde_json::from_slice(bytes).map_err(|error| format!("this is not a file of saved searches: {error}"))?;
        if searches.len() > SavedSearch::MAX {
            return Err(format!("the file is past the limit of {} searches", SavedSearch::MAX));
        }
        searches
            .iter()
            .try_for_each(|saved| saved.inquiry().map(drop).map_err(|error| format!("{:?}: {error}", saved.name)))?;
        Ok(searches)
    }

    /// Its pattern and filters.
    pub fn inquiry(&self) -> Result<Inquiry, LinkError> {
        Inquiry::from_fragment(&self.search)
    }

    /// The link, if it is one to a web page. No other kind may be opened.
    pub fn web_link(&self) -> Option<&str> {
        let link = self.link.trim();
        link.split_once("://")
            .filter(|(scheme, _)| ["http", "https"].iter().any(|web| scheme.eq_ignore_ascii_case(web)))
            .map(|_| link)
    }
}
