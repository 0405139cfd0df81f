//! Finds the bytes of each game in its file, and so its identity.

use std::borrow::Cow;
use std::ops::Range;

use crate::library::ids::{Digest, RecordId};
use crate::record::{FileText, Format, Game};

/// Gives the ids of a file's games, which must be asked for in order.
///
/// No charset but UTF-16 uses the bytes of `(`, `)` and `;` inside a character. So the nth of those in the text is
/// the nth in the file, and a game's bytes are the same whichever charset it is read in, even a wrong one.
pub struct RecordIds<'a> {
    file: &'a FileText<'a>,
    bytes: &'a [u8],
    /// How far the text has been read, and the place in the bytes that has as many marks before it.
    in_text: usize,
    in_bytes: usize,
}

fn marks(bytes: &[u8]) -> impl Iterator<Item = usize> {
    memchr::memchr3_iter(b'(', b')', b';', bytes)
}

impl<'a> RecordIds<'a> {
    pub fn new(file: &'a FileText<'a>, bytes: &'a [u8]) -> RecordIds<'a> {
        RecordIds { file, bytes, in_text: 0, in_bytes: 0 }
    }

    pub fn next(&mut self, game: &Game, span: Range<usize>) -> RecordId {
        let is_plain = matches!(self.file.text, Cow::Borrowed(_)) || self.file.charset.name().starts_with("UTF-16");
        RecordId(match self.file.format {
            Format::Gib | Format::Ngf | Format::Ugf => Digest::of(self.bytes),
            Format::Json | Format::Yaml => Digest::of(game.to_sgf().as_bytes()),
            Format::Sgf if is_plain => Digest::of(&self.file.text.as_bytes()[span]),
            Format::Sgf => {
                let start = self.mark_from(span.start);
                let is_closed = self.file.text.as_bytes()[span.clone()].ends_with(b")");
                let end = if is_closed { self.mark_from(span.end - 1) + 1 } else { self.mark_from(span.end) };
                Digest::of(self.bytes.get(start..end).unwrap_or(&self.bytes[start..]))
            }
        })
    }

    /// The place in the bytes of the first mark at or after a place in the text, or else their end.
    fn mark_from(&mut self, place: usize) -> usize {
        let passed = marks(&self.file.text.as_bytes()[self.in_text..place]).count();
        let rest = &self.bytes[self.in_bytes..];
        self.in_bytes += marks(rest).nth(passed).unwrap_or(rest.len());
        self.in_text = place;
        self.in_bytes
    }
}
