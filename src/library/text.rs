//! Comparing text as people search it.

use std::borrow::Cow;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use memchr::memmem::Finder;

/// Text in lower case and without accents.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    let mut rest = text;
    while !rest.is_ascii() {
        let (ascii, other) = rest.split_at(rest.bytes().position(|byte| !byte.is_ascii()).unwrap_or(rest.len()));
        // The names at the head of a record are taken together, and its moves are left alone.
        let end = other.as_bytes().windows(16).position(<[u8]>::is_ascii);
        let (other, after) = other.split_at(end.unwrap_or(other.len()));
        folded.push_str(ascii);
        let plain = DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(other.chars());
        let plain = plain.filter(|letter| !('\u{300}'..='\u{36f}').contains(letter));
        for letter in ComposingNormalizerBorrowed::new_nfc().normalize_iter(plain).flat_map(char::to_lowercase) {
            // These have no decomposition.
            match letter {
                'ß' => folded.push_str("ss"),
                'ø' => folded.push('o'),
                'ł' => folded.push('l'),
                'đ' => folded.push('d'),
                'ı' => folded.push('i'),
                _ => folded.push(letter),
            }
        }
        rest = after;
    }
    folded.push_str(rest);
    folded.make_ascii_lowercase();
    folded
}

/// Text to look for.
pub struct Needle {
    finder: Finder<'static>,
    pub exact: bool,
}

impl Needle {
    /// Unless `exact`, case and accents are ignored.
    pub fn new(text: &str, exact: bool) -> Needle {
        let text = if exact { Cow::Borrowed(text) } else { fold(text).into() };
        Needle { finder: Finder::new(&*text).into_owned(), exact }
    }

    pub fn is_in(&self, text: &str) -> bool {
        if self.exact { self.is_in_prepared(text) } else { self.is_in_prepared(&fold(text)) }
    }

    /// `text` is folded already, unless this is exact.
    pub fn is_in_prepared(&self, text: &str) -> bool {
        self.finder.find(text.as_bytes()).is_some()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn folding_drops_case_and_accents_but_keeps_other_scripts_whole() {
        assert_eq!(super::fold("Gō SEIGEN, Łucja Groß ＮＨＫ 한 が"), "go seigen, lucja gross nhk 한 が");
    }
}
