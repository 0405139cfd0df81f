//! Published commentaries on games, found by signature.

use foldhash::HashMap;

use super::{FilterError, GameId, GameRow, Library, Signature};
use crate::go::Size;

pub(super) type References = HashMap<Signature, Vec<String>>;

fn bundled<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
    include_str!("../../assets/references.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once('\t'))
}

/// The journal that a source is an issue of, or else the source itself.
fn series(source: &str) -> &str {
    ["Go World", "Go Review"].into_iter().find(|journal| source.starts_with(journal)).unwrap_or(source)
}

fn names_one_game(size: Size, signature: Signature) -> bool {
    size == Size::STANDARD && signature.is_telling()
}

impl GameRow {
    pub(crate) fn can_be_referenced(&self) -> bool {
        Signature::read(&self.signature).is_ok_and(|signature| names_one_game(self.size, signature))
    }
}

impl Library {
    fn references(&self) -> &References {
        self.derived.references.get_or_init(|| {
            let hidden = |source: &str| self.notes.hidden_sources.contains(series(source));
            let shown = bundled().filter(|(source, _)| !hidden(source));
            let own = self.notes.references.iter().map(|(signature, source)| (source.as_str(), signature.as_str()));
            let mut references = References::default();
            for (source, signatures) in shown.chain(own) {
                for signature in signatures.split(' ').filter_map(|text| Signature::read(text).ok()) {
                    references.entry(signature).or_default().push(source.to_owned());
                }
            }
            references
        })
    }

    pub(super) fn references_to(&self, id: GameId) -> &[String] {
        let summary = &self.table.games[id as usize].summary;
        self.references()
            .get(&summary.identity.signature)
            .filter(|_| names_one_game(summary.size, summary.identity.signature))
            .map_or(&[], Vec::as_slice)
    }

    /// The bundled books and journals, and whether each one's references are shown.
    pub(crate) fn reference_sources(&self) -> Vec<(String, bool)> {
        let all: std::collections::BTreeSet<_> = bundled().map(|(source, _)| series(source)).collect();
        all.into_iter().map(|source| (source.to_owned(), !self.notes.hidden_sources.contains(source))).collect()
    }

    pub(crate) fn show_source(&mut self, source: &str, shown: bool) {
        _ = if shown {
            self.notes.hidden_sources.remove(source)
        } else {
            self.notes.hidden_sources.insert(source.to_owned())
        };
        self.changed();
    }

    /// Adds a reference of the user's own to the 19×19 games of a signature, or removes it.
    /// Says whether that changed anything.
    pub(crate) fn set_reference(&mut self, signature: &str, source: &str, on: bool) -> Result<bool, FilterError> {
        let reference = (Signature::read(signature)?.symmetrised(Size::STANDARD).to_string(), source.trim().to_owned());
        self.changed();
        Ok(if on { self.notes.references.insert(reference) } else { self.notes.references.remove(&reference) })
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn short_games_share_a_signature_but_no_reference() {
        let mut library = crate::Library::new();
        library.add("problems.sgf", b"(;B[aa])(;B[bb])");
        let row = library.row(0).unwrap();
        library.set_reference(&row.signature, "A book", true).unwrap();
        assert!(!row.can_be_referenced() && library.row(1).unwrap().references.is_empty());
    }
}
