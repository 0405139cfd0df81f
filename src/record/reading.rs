//! From bytes to games, whatever the format.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::decoding::{Decoded, Decoding, stated};
use super::problem::{Fault, Repairs};
use super::servers::{gib, ngf, ugf};
use super::{Cause, Charset, FileKind, Format, Game, ReadError, Repair, Warning, data, limits, sgf};

/// How to read a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReadOptions {
    /// Without it the file's ending decides, and an unknown ending means SGF.
    pub format: Option<Format>,
    /// Without it, the charset that the file states, or else the one that its bytes suggest.
    pub encoding: Option<Charset>,
    /// Refuse a file that would need repair.
    pub strict: bool,
}

/// The Go games of a file and what was repaired in reading them.
#[derive(Clone, Debug)]
pub struct Reading {
    /// In the file's order. There is at least one.
    pub games: Vec<Game>,
    /// The first few repairs of each kind.
    pub warnings: Vec<Warning>,
}

/// Reads one game file. `name` gives the format and appears in messages.
pub fn read(name: &str, bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut games = Vec::new();
    let warnings = FileText::decode(name, bytes, options)?.each_game(|game, _, _| games.push(game))?;
    Ok(Reading { games, warnings })
}

/// A file as text, whose games can be taken one at a time.
pub(crate) struct FileText<'a> {
    name: &'a str,
    pub text: Cow<'a, str>,
    pub charset: Charset,
    pub is_guessed: bool,
    pub format: Format,
    kind: Option<FileKind>,
    strict: bool,
    doubt: Option<Repair>,
    /// The games of a format in which they have no part of the text to themselves, once one is asked for.
    games: OnceLock<Vec<Game>>,
}

impl<'a> FileText<'a> {
    pub fn decode(name: &'a str, bytes: &'a [u8], options: &ReadOptions) -> Result<FileText<'a>, ReadError> {
        FileText::decode_guessing(name, bytes, options, None)
    }

    /// With the charset to take if the file needs a guess.
    pub fn decode_guessing(
        name: &'a str,
        bytes: &'a [u8],
        options: &ReadOptions,
        guess: Option<Charset>,
    ) -> Result<FileText<'a>, ReadError> {
        if bytes.len() > limits::FILE_BYTES {
            return Err(ReadError { file: name.to_owned(), line: 1, cause: Cause::TooLarge });
        }
        let format = options.format.or_else(|| Format::of_name(name)).unwrap_or_default();
        let decoding = Decoding { encoding: options.encoding, guess };
        Ok(FileText { name, strict: options.strict, ..FileText::new(format, bytes, decoding) })
    }

    fn new(format: Format, bytes: &'a [u8], decoding: Decoding) -> FileText<'a> {
        let Decoded { text, charset, is_guessed, doubt } = Decoded::new(format, bytes, decoding);
        let kind = FileKind::of(bytes);
        FileText { name: "", text, charset, is_guessed, format, kind, strict: false, doubt, games: OnceLock::new() }
    }

    /// The charset that the file names first, whether or not it was read in that.
    pub fn stated_charset(&self, bytes: &[u8]) -> Option<Charset> {
        stated(self.format, bytes)
    }

    /// Gives each Go game with its part of the text, and room to note more about it.
    pub fn each_game(&self, mut take: impl FnMut(Game, Range<usize>, &mut Repairs)) -> Result<Vec<Warning>, ReadError> {
        self.each_tree(|mut game, span, repairs| {
            let is_go = sgf::check(&mut game, repairs);
            if is_go {
                take(game, span, repairs);
            }
            is_go
        })
    }

    /// The same for every tree, Go or not. `take` says whether the tree was of use.
    pub(super) fn each_tree(
        &self,
        mut take: impl FnMut(Game, Range<usize>, &mut Repairs) -> bool,
    ) -> Result<Vec<Warning>, ReadError> {
        let mut repairs = Repairs(self.doubt.iter().map(|doubt| (1, doubt.clone())).collect());
        let mut found = false;
        let parsed =
            self.parse(&self.text, &mut repairs, &mut |game, span, repairs| found |= take(game, span, repairs));
        let refusal = repairs.0.iter().find(|(_, repair)| self.strict && repair.is_malformed());
        let (line, cause) = match (parsed, refusal) {
            (Err(fault), _) => fault,
            _ if !found => self.why_no_game(&repairs),
            (_, Some((line, repair))) => (*line, Cause::Strict(repair.clone())),
            _ => {
                let warning = |(line, repair)| Warning { file: self.name.to_owned(), line, repair };
                return Ok(repairs.0.into_iter().filter(|(_, repair)| !repair.is_harmless()).map(warning).collect());
            }
        };
        Err(ReadError { file: self.name.to_owned(), line, cause })
    }

    /// A file that was read before. With the guess that was made then, the detector is not needed.
    pub fn reopen(name: &str, bytes: &'a [u8], decoding: Decoding) -> FileText<'a> {
        FileText::new(Format::of_name(name).unwrap_or_default(), bytes, decoding)
    }

    pub fn into_owned(self) -> FileText<'static> {
        let FileText { text, charset, is_guessed, format, kind, strict, doubt, games, .. } = self;
        FileText { name: "", text: text.into_owned().into(), charset, is_guessed, format, kind, strict, doubt, games }
    }

    /// The game that [`FileText::each_game`] gave at place `number`, with that part of the text.
    pub fn game_at(&self, span: Range<usize>, number: usize) -> Option<Game> {
        let checked = |mut game| sgf::check(&mut game, &mut Repairs::default()).then_some(game);
        if self.format == Format::Sgf {
            return sgf::parse_at(&self.text, span).and_then(checked);
        }
        let read_all = || {
            let mut games = Vec::new();
            _ = self.parse(&self.text, &mut Repairs::default(), &mut |game, _, _| games.extend(checked(game)));
            games
        };
        self.games.get_or_init(read_all).get(number).cloned()
    }

    /// That game's text. One of the many in a JSON or YAML file is given as SGF.
    pub fn text_at(&self, span: Range<usize>, number: usize) -> Option<Cow<'_, str>> {
        match self.format {
            Format::Json | Format::Yaml => Some(self.game_at(span, number)?.to_sgf().into()),
            _ => self.text.get(span).map(Cow::from),
        }
    }

    fn parse(&self, text: &str, repairs: &mut Repairs, take: &mut sgf::Take) -> Result<(), Fault> {
        let game = match self.format {
            Format::Sgf => return sgf::parse(text, repairs, take),
            Format::Json | Format::Yaml => {
                let games = if self.format == Format::Json { data::read_json(text) } else { data::read_yaml(text) }?;
                for game in games {
                    take(game, 0..text.len(), repairs);
                }
                return Ok(());
            }
            Format::Gib => gib::parse(text, repairs),
            Format::Ngf => ngf::parse(text, repairs),
            Format::Ugf => ugf::parse(text, repairs),
        }?;
        if let Some(game) = game {
            take(game, 0..text.len(), repairs);
        }
        Ok(())
    }

    fn why_no_game(&self, repairs: &Repairs) -> Fault {
        if let Some(kind) = self.kind {
            return (1, Cause::OtherKind(kind));
        }
        let skipped = repairs.0.iter().find(|(_, repair)| matches!(repair, Repair::NotGo(_) | Repair::BadSize(_)));
        match (skipped, self.text.trim_start().chars().next()) {
            (Some((line, repair)), _) => (*line, Cause::OnlySkipped(repair.clone())),
            (None, None) => (1, Cause::Empty),
            (None, Some('<')) => (1, Cause::WebPage),
            (None, Some(_)) => (1, Cause::NoGame),
        }
    }
}
