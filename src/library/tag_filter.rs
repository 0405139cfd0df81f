//! Tags combined with `and`, `or` and `not`.

use std::iter::Peekable;

use super::filter::FilterError;
use crate::index::GameSet;

const MAX_DEPTH: usize = 50;

#[derive(PartialEq)]
enum Token {
    Tag(String),
    And,
    Or,
    Not,
    Open,
    Close,
}

/// East Asian keyboards give wide letters, brackets and quotes.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

/// Words in a row are one tag, and quotes make any words a tag.
fn tokens(expression: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let plain: String = expression.chars().map(|letter| narrow(letter).to_ascii_lowercase()).collect();
    for (number, part) in plain.split('"').enumerate() {
        if number % 2 == 1 {
            tokens.push(Token::Tag(part.to_owned()));
            continue;
        }
        for word in part.replace('(', " ( ").replace(')', " ) ").split_whitespace() {
            match (word, tokens.last_mut()) {
                ("and", _) => tokens.push(Token::And),
                ("or", _) => tokens.push(Token::Or),
                ("not", _) => tokens.push(Token::Not),
                ("(", _) => tokens.push(Token::Open),
                (")", _) => tokens.push(Token::Close),
                (_, Some(Token::Tag(tag))) => tag.extend([" ", word]),
                _ => tokens.push(Token::Tag(word.to_owned())),
            }
        }
    }
    tokens
}

struct Parser<'a> {
    tokens: Peekable<std::vec::IntoIter<Token>>,
    tagged: &'a dyn Fn(&str) -> GameSet,
}

/// The games that an expression stands for. `tagged` gives the games of a tag, and folds it.
/// The page checks expressions too, and so is spared the Unicode tables.
pub fn evaluate(expression: &str, tagged: &dyn Fn(&str) -> GameSet) -> Result<GameSet, FilterError> {
    let mut parser = Parser { tokens: tokens(expression).into_iter().peekable(), tagged };
    let games = parser.any(0).filter(|_| parser.tokens.next().is_none());
    games.ok_or_else(|| FilterError::Tags(expression.chars().take(60).collect()))
}

impl Parser<'_> {
    fn any(&mut self, depth: usize) -> Option<GameSet> {
        let mut games = self.all(depth)?;
        while self.tokens.next_if_eq(&Token::Or).is_some() {
            games.union_with(&self.all(depth)?);
        }
        Some(games)
    }

    fn all(&mut self, depth: usize) -> Option<GameSet> {
        let mut games = self.one(depth)?;
        while self.tokens.next_if_eq(&Token::And).is_some() || self.tokens.peek() == Some(&Token::Not) {
            games.intersect_with(&self.one(depth)?);
        }
        Some(games)
    }

    fn one(&mut self, depth: usize) -> Option<GameSet> {
        match self.tokens.next().filter(|_| depth < MAX_DEPTH)? {
            Token::Tag(tag) => Some((self.tagged)(&tag)),
            Token::Not => self.one(depth + 1).map(|mut games| {
                games.toggle_range(..);
                games
            }),
            Token::Open => self.any(depth + 1).filter(|_| self.tokens.next() == Some(Token::Close)),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Token, tokens};

    #[test]
    fn wide_brackets_and_words_count() {
        let tag = |name: &str| Token::Tag(name.into());
        assert!(tokens("（定石　ＯＲ Ko)") == [Token::Open, tag("定石"), Token::Or, tag("ko"), Token::Close]);
    }
}
