//! What an SGF file says about its charset, before it is decoded.

use std::borrow::Cow;
use std::sync::LazyLock;

use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS};
use memchr::memmem::Finder;

use crate::record::Charset;

static CA: LazyLock<Finder> = LazyLock::new(|| Finder::new("CA"));
static FOX: LazyLock<[Finder; 2]> = LazyLock::new(|| ["TC", "TT"].map(Finder::new));

/// The first short value of a property, told from text by what stands around its name.
fn value<'a>(bytes: &'a [u8], name: &Finder) -> Option<&'a [u8]> {
    name.find_iter(bytes).find_map(|at| {
        let rest = bytes[at + 2..].trim_ascii_start().strip_prefix(b"[")?;
        matches!(bytes[..at].trim_ascii_end().last()?, b']' | b';' | b'(').then_some(())?;
        Some(&rest[..rest.iter().take(64).position(|&byte| byte == b']')?])
    })
}

pub fn is_from_fox(bytes: &[u8]) -> bool {
    FOX.iter().all(|name| value(bytes, name).is_some())
}

/// The charset in `CA`. Fox writes UTF-8 without saying so, and in UTF-16 the opening parenthesis says it.
pub fn stated_charset(bytes: &[u8]) -> Option<Charset> {
    match bytes {
        [b'(', 0, ..] => return Some(Charset(encoding_rs::UTF_16LE)),
        [0, b'(', ..] => return Some(Charset(encoding_rs::UTF_16BE)),
        _ => {}
    }
    value(bytes, &CA).and_then(Charset::stated).or_else(|| is_from_fox(bytes).then_some(Charset::UTF_8))
}

/// A collection cut before each game. A bracket can be part of a character, so this goes by what surrounds parentheses.
pub fn games(bytes: &[u8]) -> Vec<&[u8]> {
    let mut starts = vec![0];
    let mut depth = 0usize;
    let mut is_first = true;
    for at in memchr::memchr2_iter(b'(', b')', bytes) {
        if bytes[at] == b')' {
            depth -= usize::from(depth > 0 && matches!(bytes[..at].trim_ascii_end().last(), Some(b']' | b')' | b';')));
        } else if bytes[at + 1..].trim_ascii_start().starts_with(b";") {
            starts.extend((depth == 0 && !std::mem::take(&mut is_first)).then_some(at));
            depth += 1;
        }
    }
    starts.push(bytes.len());
    starts.windows(2).map(|ends| &bytes[ends[0]..ends[1]]).collect()
}

/// Whether what follows a `]` shows that it closed a value.
fn follows_value(rest: &[u8]) -> bool {
    let rest = rest.trim_ascii_start();
    let name = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    matches!(rest.get(name), Some(b'[')) || matches!(rest.first(), None | Some(b';' | b'(' | b')'))
}

/// Some programs escape bytes, and so put a backslash inside each character whose second byte is `]` or `\`.
pub fn without_escaped_trail_bytes(bytes: &[u8], charset: Charset) -> Cow<'_, [u8]> {
    if ![BIG5, GBK, GB18030, SHIFT_JIS].contains(&charset.0) || memchr::memchr(b'\\', bytes).is_none() {
        return bytes.into();
    }
    let is_lead = |byte: u8| byte > 0x80 && !(charset.0 == SHIFT_JIS && (0xa1..=0xdf).contains(&byte));
    let mut mended = Vec::with_capacity(bytes.len());
    let mut rest = bytes;
    while let Some((&first, after)) = rest.split_first() {
        mended.push(first);
        rest = after;
        if is_lead(first) {
            let is_escaped = match rest {
                [b'\\', b']', onward @ ..] => !follows_value(onward),
                [b'\\', b'\\', b']', onward @ ..] => follows_value(onward),
                [b'\\', b'\\', ..] => true,
                _ => false,
            };
            rest = &rest[usize::from(is_escaped)..];
            mended.extend(rest.split_off_first());
        }
    }
    mended.into()
}
