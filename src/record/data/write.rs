//! JSON and YAML text from a tree. A node is one line, and the same line in both.

use std::fmt::Write;

use super::verbose::{self, Value};
use crate::record::sgf::{Step, steps};
use crate::record::{Game, Node, limits};

/// A step through a game, with what the writers need to know of those before it.
struct Counted<'a> {
    before: Option<Step<'a>>,
    step: Step<'a>,
    /// The variations that are open after it.
    depth: usize,
    /// Moves and passes on its line so far.
    moves: u32,
}

fn counted(game: &Game) -> impl Iterator<Item = Counted<'_>> {
    let mut before = None;
    let mut moves = 0;
    let mut forks = Vec::new();
    steps(game).map(move |step| {
        match step {
            Step::Open => forks.push(moves),
            Step::Node(node) => moves += u32::from(node.played().is_some()),
            Step::Close => moves = forks.pop().unwrap_or(0),
        }
        Counted { before: before.replace(step), step, depth: forks.len(), moves }
    })
}

pub fn write_json(out: &mut String, game: &Game, verbose: bool) {
    for Counted { before, step, moves, .. } in counted(game) {
        out.push_str(match (before, step) {
            (None, _) => "{\"nodes\": [\n  ",
            (Some(Step::Open), _) => "",
            (Some(Step::Node(_)), Step::Node(_)) => ",\n  ",
            (Some(Step::Node(_)), Step::Open) => "\n], \"branches\": [\n{\"nodes\": [\n  ",
            (Some(Step::Node(_)), Step::Close) => "\n], \"branches\": []}",
            (Some(Step::Close), Step::Close) => "\n]}",
            (Some(Step::Close), _) => ",\n{\"nodes\": [\n  ",
        });
        if let Step::Node(node) = step {
            write_node(out, node, moves, verbose);
        }
    }
}

/// A game is past [`limits::YAML_NESTING`].
pub struct TooDeep;

pub fn write_yaml(out: &mut String, game: &Game, verbose: bool) -> Result<(), TooDeep> {
    let line = |out: &mut String, depth: usize, text: &str| out.extend(std::iter::repeat_n("  ", depth).chain([text]));
    for Counted { before, step, depth, moves } in counted(game) {
        match (before, step) {
            _ if depth > limits::YAML_NESTING => return Err(TooDeep),
            (_, Step::Node(node)) => {
                line(out, depth, "- ");
                write_node(out, node, moves, verbose);
                out.push('\n');
            }
            (_, Step::Open) => {
                if let Some(Step::Node(_)) = before {
                    line(out, depth - 1, "branches:\n");
                }
                line(out, depth - 1, "- nodes:\n");
            }
            (Some(Step::Node(_)), Step::Close) => line(out, depth + 1, "branches: []\n"),
            (_, Step::Close) => {}
        }
    }
    Ok(())
}

fn write_node(out: &mut String, node: Node, moves: u32, verbose: bool) {
    if !verbose {
        return separated(out, "{}", node.properties(), |out, (name, values)| {
            write_key(out, name);
            separated(out, "[]", values, write_text);
        });
    }
    separated(out, "{}", verbose::write(node, moves), |out, (key, value)| {
        write_key(out, key);
        match value {
            Value::Number(number) => _ = write!(out, "{number}"),
            Value::Text(text) => write_text(out, &text),
            Value::List(texts) => separated(out, "[]", texts.iter().map(String::as_str), write_text),
        }
    });
}

fn separated<T>(
    out: &mut String,
    brackets: &str,
    items: impl IntoIterator<Item = T>,
    mut write: impl FnMut(&mut String, T),
) {
    out.push_str(&brackets[..1]);
    for (number, item) in items.into_iter().enumerate() {
        out.push_str(if number > 0 { ", " } else { "" });
        write(out, item);
    }
    out.push_str(&brackets[1..]);
}

fn write_key(out: &mut String, key: &str) {
    out.extend(["\"", key, "\": "]);
}

/// A JSON string that is a YAML string too: YAML wants more characters escaped than JSON does.
fn write_text(out: &mut String, text: &str) {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return out.extend(["\"", text, "\""]);
    }
    for letter in serde_json::Value::from(text).to_string().chars() {
        match letter {
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => {
                _ = write!(out, "\\u{:04x}", letter as u32);
            }
            _ => out.push(letter),
        }
    }
}
