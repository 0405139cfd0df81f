//! Published commentaries on games, found by signature.

use std::collections::BTreeSet;

use foldhash::HashMap;

use crate::go::Size;
use crate::library::records::Notes;
use crate::library::segment::Summary;
use crate::library::signature::Signature;

/// Each source, and the signatures of its games.
fn bundled<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
    let lines = include_str!("../../../assets/references.txt").lines();
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'))
}

/// The journal that a source is an issue of, or else the source itself.
fn series(source: &str) -> &str {
    ["Go World", "Go Review"].into_iter().find(|journal| source.starts_with(journal)).unwrap_or(source)
}

/// Short games share their signatures.
pub fn names_one_game(size: Size, signature: Signature) -> bool {
    size == Size::STANDARD && signature.is_telling()
}

pub struct References(HashMap<Signature, Vec<String>>);

impl References {
    pub fn new(notes: &Notes) -> References {
        let shown = bundled().filter(|(source, _)| !notes.hidden_sources.contains_key(series(source)));
        let own = notes.references.keys().map(|(signature, source)| (source.as_str(), signature.as_str()));
        let mut references = HashMap::<_, Vec<_>>::default();
        for (source, signatures) in shown.chain(own) {
            for signature in signatures.split(' ').filter_map(|text| Signature::read(text).ok()) {
                references.entry(signature).or_default().push(source.to_owned());
            }
        }
        References(references)
    }

    pub fn to(&self, game: &Summary) -> &[String] {
        let signature = game.identity.signature;
        self.0.get(&signature).filter(|_| names_one_game(game.size, signature)).map_or(&[], Vec::as_slice)
    }

    /// The bundled books and journals, and whether each one's references are shown.
    pub fn sources(notes: &Notes) -> Vec<(String, bool)> {
        let all: BTreeSet<_> = bundled().map(|(source, _)| series(source)).collect();
        all.into_iter().map(|source| (source.to_owned(), !notes.hidden_sources.contains_key(source))).collect()
    }
}
