//! SGF text from a tree.

use crate::record::{Game, Node, NodeId};

/// A part of a tree as every format writes it: runs of nodes, each followed by the branches that leave its last.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Open,
    Node(Node<'a>),
    Close,
}

pub fn steps(game: &Game) -> impl Iterator<Item = Step<'_>> {
    // What is still to come, last first. A branch goes in only when the one before it starts.
    let mut pending = vec![Step::Close, Step::Node(game.root()), Step::Open];
    std::iter::from_fn(move || {
        let step = pending.pop()?;
        if let Step::Node(node) = step {
            if let Some(sibling) = node.next_sibling() {
                pending.extend([Step::Node(sibling), Step::Open, Step::Close]);
            }
            match node.first_child() {
                Some(child) if node.forks() => pending.extend([Step::Close, Step::Node(child), Step::Open]),
                child => pending.extend(child.map(Step::Node)),
            }
        }
        Some(step)
    })
}

/// What every file that we write says of itself.
const HEADER: [(&str, &str); 2] = [("FF", "4"), ("CA", "UTF-8")];
const LINE_LENGTH: usize = 72;

pub fn write(out: &mut String, game: &Game) {
    let start = out.len();
    let mut line_start = out.len();
    for step in steps(game) {
        let breaks = match step {
            Step::Open => out.len() > start,
            Step::Node(_) => out.len() - line_start >= LINE_LENGTH,
            Step::Close => false,
        };
        if breaks {
            out.push('\n');
            line_start = out.len();
        }
        match step {
            Step::Open => out.push('('),
            Step::Node(node) => write_node(out, node),
            Step::Close => out.push(')'),
        }
    }
    out.push('\n');
}

fn write_node(out: &mut String, node: Node) {
    out.push(';');
    let header = if node.id() == NodeId::ROOT { &HEADER[..] } else { &[] };
    for &(name, value) in header.iter().filter(|(name, _)| node.get(name).is_none()) {
        write_property(out, name, [value]);
    }
    for (name, values) in node.properties() {
        match header.iter().find(|fixed| fixed.0 == name) {
            Some(&(_, value)) => write_property(out, name, [value]),
            None => write_property(out, name, values),
        }
    }
}

fn write_property<'a>(out: &mut String, name: &str, values: impl IntoIterator<Item = &'a str>) {
    out.push_str(name);
    for value in values {
        // In a composed value, every colon but the one between its halves is escaped.
        let separator = match name {
            "LB" | "FG" => value.find(':'),
            "AP" => value.rfind(':'),
            _ => None,
        };
        out.push('[');
        for (at, letter) in value.char_indices() {
            if matches!(letter, ']' | '\\') || letter == ':' && separator.is_some_and(|separator| separator != at) {
                out.push('\\');
            }
            out.push(letter);
        }
        out.push(']');
    }
}
