//! The tokens of SGF: white space, names and values.

use std::borrow::Cow;

use crate::record::Repair;
use crate::record::problem::Repairs;
use crate::record::property::MAX_NAME;

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub line: u32,
}

fn is_space(byte: u8) -> bool {
    // DOS ends files with 0x1a, and some programs pad them with zeros.
    byte <= b' '
}

impl<'a> Cursor<'a> {
    #[inline]
    pub fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// Passes over one byte.
    #[inline]
    pub fn step(&mut self) {
        self.line += u32::from(matches!(self.rest(), [b'\n', ..] | [b'\r', ..=9 | 11.., ..]));
        self.at += 1;
    }

    /// Passes over white space, and gives the byte after it.
    #[inline]
    pub fn peek(&mut self) -> Option<u8> {
        loop {
            match *self.rest() {
                [byte, ..] if is_space(byte) => self.step(),
                // The byte order mark of a file that was joined to another.
                [0xef, 0xbb, 0xbf, ..] => self.at += 3,
                [byte, ..] => return Some(byte),
                [] => return None,
            }
        }
    }

    /// Where this would stand after `byte`, if that comes next.
    pub fn after(mut self, byte: u8) -> Option<Cursor<'a>> {
        (self.peek()? == byte).then(|| Cursor { at: self.at + 1, ..self })
    }

    /// Takes a run of letters. It is a property's name if a value follows; FF\[3\] adds lower-case letters to those.
    pub fn name(&mut self) -> Option<Cow<'a, str>> {
        self.peek();
        let len = self.rest().iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        let word = self.text.get(self.at..self.at + len)?;
        self.at += len;
        if len == 0 || len > MAX_NAME || self.peek() != Some(b'[') {
            return None;
        }
        Some(match word.bytes().filter(u8::is_ascii_uppercase).count() {
            0 => word.to_ascii_uppercase().into(),
            upper if upper == len => word.into(),
            _ => word.chars().filter(char::is_ascii_uppercase).collect::<String>().into(),
        })
    }

    /// The name of the property that comes next.
    pub fn next_name(mut self) -> Option<Cow<'a, str>> {
        self.name()
    }

    /// Takes a value, from its `[`, and unescapes it. `None` if the file ends inside it.
    pub fn value(&mut self, is_text: bool, repairs: &mut Repairs) -> Option<Cow<'a, str>> {
        self.at += 1;
        let mut value = String::new();
        let mut start = self.at;
        let mut brackets = 0;
        loop {
            let plain = self.rest().iter().position(|byte| matches!(byte, b']' | b'[' | b'\\' | b'\n' | b'\r'));
            let Some(plain) = plain else {
                self.at = self.text.len();
                return None;
            };
            self.at += plain;
            let piece = &self.text[start..self.at];
            let byte = self.rest()[0];
            self.step();
            match byte {
                b']' if !is_text || self.ends_value(brackets > 0) => {
                    return Some(if value.is_empty() { piece.into() } else { (value + piece).into() });
                }
                b']' => {
                    repairs.note(self.line, Repair::UnescapedBracket);
                    brackets -= 1;
                }
                b'[' => brackets += 1,
                _ => {
                    value.push_str(piece);
                    start = self.unescape(byte, &mut value);
                }
            }
        }
    }

    /// Handles what follows a backslash or a line break, and returns where plain text goes on.
    fn unescape(&mut self, first: u8, value: &mut String) -> usize {
        let mut newline = first;
        match (first, self.rest()) {
            // A soft line break.
            (b'\\', &[byte @ (b'\n' | b'\r'), ..]) => {
                newline = byte;
                self.step();
            }
            (b'\\', [_, ..]) => {
                self.at += 1;
                return self.at - 1;
            }
            (b'\\', []) => {}
            _ => value.push('\n'),
        }
        if newline == b'\r' && self.rest().starts_with(b"\n") {
            self.step();
        }
        self.at
    }

    /// Whether the `]` just passed ends its value. Chat logs hold unescaped ranks, such as `tom [3k]: hi`.
    fn ends_value(self, bracket_is_open: bool) -> bool {
        let mut ahead = self;
        let mut next = ahead.peek();
        // After an open bracket, punctuation alone proves nothing: a property or the end must follow it.
        while bracket_is_open && matches!(next, Some(b';' | b'(' | b')')) {
            ahead.step();
            next = ahead.peek();
        }
        if matches!(next, None | Some(b';' | b'(' | b')' | b'[')) {
            return true;
        }
        let lower_case = ahead.rest()[0].is_ascii_lowercase();
        if !(bracket_is_open && lower_case) && ahead.next_name().is_some() {
            return true;
        }
        // Junk follows. It is more of the text, unless taking it would swallow a property or a move.
        let Some(close) = memchr::memchr(b']', self.rest()) else { return true };
        let junk = &self.rest()[..close];
        let starts_node = |at| Cursor { at: self.at + at + 1, ..self }.next_name().is_some();
        junk.contains(&b'[') && (!bracket_is_open || memchr::memchr_iter(b';', junk).any(starts_node))
    }
}
