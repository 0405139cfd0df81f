//! Trees of nodes from SGF text, mending what real files get wrong.

use std::ops::Range;

use super::cursor::Cursor;
use crate::record::problem::{Fault, Repairs, excerpt};
use crate::record::property::{Holds, holds};
use crate::record::{Cause, Game, Node, NodeId, Repair, limits};

/// Receives each tree with its part of the text.
pub type Take<'a> = dyn FnMut(Game, Range<usize>, &mut Repairs) + 'a;

pub fn parse(text: &str, repairs: &mut Repairs, take: &mut Take) -> Result<(), Fault> {
    let mut cursor = Cursor { text, at: 0, line: 1 };
    let mut games = 0;
    let mut among_junk = false;
    let mut split = false;
    while let Some(byte) = cursor.peek() {
        if !starts_tree(cursor, games == 0 && !among_junk) {
            repairs
                .note(cursor.line, if byte == b')' && games > 0 { Repair::ExtraClosing } else { Repair::TextOutside });
            among_junk |= byte != b')';
            cursor.step();
            continue;
        }
        let noted = repairs.0.len();
        let mut tree = Tree::read(cursor, text.len(), split, repairs)?;
        if !tree.open.is_empty() && tree.holds_a_root && !split {
            // A game that was never closed has swallowed the next one.
            split = true;
            repairs.0.truncate(noted);
            tree = Tree::read(cursor, text.len(), split, repairs)?;
        }
        if !tree.open.is_empty() {
            repairs.note(tree.cursor.line, Repair::MissingClosing);
        }
        let span = cursor.at..tree.cursor.at;
        cursor = tree.cursor;
        if !among_junk && repairs.0.len() == noted || shows_a_game(&tree.game) {
            games += 1;
            if games > limits::GAMES {
                return Err((cursor.line, Cause::TooManyGames));
            }
            take(tree.game, span, repairs);
        }
    }
    Ok(())
}

/// The tree that [`parse`] gave with that span. What follows it still decides where a doubtful value ends.
pub fn parse_at(text: &str, span: Range<usize>) -> Option<Game> {
    let cursor = text.get(span.clone()).map(|_| Cursor { text, at: span.start, line: 1 })?;
    Tree::read(cursor, span.end, false, &mut Repairs::default()).ok().map(|tree| tree.game)
}

/// Whether a tree that stands among junk, or needed repair, is more than a smiley or a chance run of bytes.
fn shows_a_game(game: &Game) -> bool {
    game.nodes().flat_map(Node::entries).any(|(name, value)| match name {
        "B" | "W" | "AB" | "AW" => {
            value.get(..2).is_some_and(|point| point.bytes().all(|letter| letter.is_ascii_lowercase()))
                && value.len() <= 5
        }
        "GM" | "FF" | "SZ" => value.starts_with(|letter: char| letter.is_ascii_digit()) && value.len() <= 5,
        _ => false,
    })
}

fn starts_tree(cursor: Cursor, starts_file: bool) -> bool {
    let upper_case =
        |mut at: Cursor| at.peek().is_some_and(|byte| byte.is_ascii_uppercase()) && at.next_name().is_some();
    match (cursor.after(b'('), cursor.after(b';')) {
        (Some(inside), _) => inside.after(b';').is_some() || upper_case(inside),
        (_, Some(node)) => starts_file && upper_case(node) || starts_root(cursor, true),
        _ => false,
    }
}

/// The first property of the node that comes next is one of these.
fn starts_node_with(cursor: Cursor, names: &[&str]) -> bool {
    cursor.after(b';').and_then(Cursor::next_name).is_some_and(|name| names.contains(&&*name))
}

/// Game information may also open each branch of a root, so it starts a new game only `after_moves`.
fn starts_root(cursor: Cursor, after_moves: bool) -> bool {
    let information = ["PB", "PW", "BR", "WR", "EV", "DT", "RE", "KM", "HA", "RU", "PC", "GN"];
    starts_node_with(cursor, &["GM", "FF", "SZ", "CA", "AP", "ST"])
        || after_moves && starts_node_with(cursor, &information)
}

/// One tree while it is read.
struct Tree<'a> {
    cursor: Cursor<'a>,
    game: Game,
    /// For each open parenthesis, the node that it hangs from.
    open: Vec<Option<NodeId>>,
    /// The node that the next one follows.
    last: Option<NodeId>,
    /// Whether `last` is the newest node and may take more properties.
    in_node: bool,
    /// How many properties the newest node has, and whether one is a move.
    properties: usize,
    has_move: bool,
    just_closed: bool,
    holds_a_root: bool,
}

impl<'a> Tree<'a> {
    /// With `split`, the tree ends where a variation starts like a new game.
    fn read(cursor: Cursor<'a>, end: usize, split: bool, repairs: &mut Repairs) -> Result<Tree<'a>, Fault> {
        let mut tree = Tree {
            cursor,
            game: Game::blank((cursor.rest().len() / 6).min(384)),
            open: Vec::new(),
            last: None,
            in_node: false,
            properties: 0,
            has_move: false,
            just_closed: false,
            holds_a_root: false,
        };
        if cursor.after(b'(').is_none() {
            repairs.note(cursor.line, Repair::MissingOpening);
            tree.open.push(None);
        }
        while let Some(byte) = tree.cursor.peek().filter(|_| tree.cursor.at < end) {
            match byte {
                b';' => tree.node(repairs)?,
                b'(' => {
                    let inside = Cursor { at: tree.cursor.at + 1, ..tree.cursor };
                    let like_root = tree.last.is_some_and(|last| starts_root(inside, last != NodeId::ROOT));
                    if like_root && split {
                        break;
                    }
                    tree.holds_a_root |= like_root;
                    tree.open_variation(inside, repairs)?;
                }
                b')' => {
                    tree.close_variation(repairs);
                    if tree.open.is_empty() {
                        break;
                    }
                }
                _ => tree.property(repairs)?,
            }
        }
        tree.end_node(repairs);
        Ok(tree)
    }

    fn open_variation(&mut self, inside: Cursor<'a>, repairs: &mut Repairs) -> Result<(), Fault> {
        if self.open.len() > limits::NESTING {
            return Err((inside.line, Cause::TooDeep(limits::NESTING)));
        }
        self.end_node(repairs);
        self.open.push(self.last);
        self.cursor = inside;
        self.just_closed = false;
        Ok(())
    }

    fn close_variation(&mut self, repairs: &mut Repairs) {
        self.end_node(repairs);
        self.cursor.step();
        if self.open.len() == 1 && starts_node_with(self.cursor, &["B", "W"]) {
            return repairs.note(self.cursor.line, Repair::ExtraClosing);
        }
        self.last = self.open.pop().flatten().or(self.last.and(Some(NodeId::ROOT)));
        self.just_closed = true;
    }

    #[inline]
    fn node(&mut self, repairs: &mut Repairs) -> Result<(), Fault> {
        self.begin_node(repairs)?;
        // Nearly every node is a plain move.
        let name = match self.cursor.rest() {
            [_, b'B', b'[', b'a'..=b'z', b'a'..=b'z', b']', next, ..] if *next != b'[' => "B",
            [_, b'W', b'[', b'a'..=b'z', b'a'..=b'z', b']', next, ..] if *next != b'[' => "W",
            _ => {
                self.cursor.at += 1;
                return Ok(());
            }
        };
        self.game.push_value(name, &self.cursor.text[self.cursor.at + 3..][..2]);
        self.properties = 1;
        self.has_move = true;
        self.cursor.at += 6;
        Ok(())
    }

    #[inline]
    fn begin_node(&mut self, repairs: &mut Repairs) -> Result<(), Fault> {
        self.end_node(repairs);
        let line = self.cursor.line;
        if self.game.links.len() >= limits::NODES {
            return Err((line, Cause::TooManyNodes));
        }
        self.last = Some(match self.last {
            Some(parent) => {
                let node = self.game.create(line);
                let mut before = None;
                if self.just_closed {
                    repairs.note(line, Repair::MainLineAfterVariation);
                    before = self.game.node(parent).first_child().map(Node::id);
                }
                self.game.attach(node, parent, before);
                node
            }
            None => {
                self.game.links[0].line = line;
                NodeId::ROOT
            }
        });
        self.in_node = true;
        self.just_closed = false;
        self.has_move = false;
        Ok(())
    }

    #[inline]
    fn end_node(&mut self, repairs: &mut Repairs) {
        if self.properties > 1 && join_repeated(&mut self.game) {
            repairs.note(self.cursor.line, Repair::RepeatedProperty);
            if let Some(name) = self.last.and_then(|last| conflict(self.game.node(last))) {
                repairs.note(self.cursor.line, Repair::ConflictingValues(name.into()));
            }
        }
        self.in_node = false;
        self.properties = 0;
    }

    fn property(&mut self, repairs: &mut Repairs) -> Result<(), Fault> {
        let start = self.cursor;
        let Some(name) = self.cursor.name() else {
            repairs.note(start.line, Repair::StrayCharacters);
            if self.cursor.at == start.at {
                // A value without a name goes whole, since it may hold parentheses.
                if start.rest()[0] == b'[' { _ = self.cursor.value(false, repairs) } else { self.cursor.step() }
            }
            return Ok(());
        };
        let holds = holds(&name);
        if !self.in_node || holds == Holds::Move && self.has_move {
            repairs.note(start.line, Repair::MissingSemicolon);
            self.begin_node(repairs)?;
        }
        self.properties += 1;
        self.has_move |= holds == Holds::Move;
        while self.cursor.peek() == Some(b'[') {
            let line = self.cursor.line;
            let is_text = matches!(holds, Holds::Other | Holds::Label);
            match self.cursor.value(is_text, repairs) {
                Some(value) if !is_text && value.contains(char::is_whitespace) => {
                    repairs.note(line, Repair::UntidyPoint(excerpt(&value)));
                    self.game.push_value(&name, &value.split_whitespace().collect::<String>());
                }
                Some(value) => self.game.push_value(&name, &value),
                None => self.break_off(line, repairs),
            }
        }
        Ok(())
    }

    fn break_off(&mut self, line: u32, repairs: &mut Repairs) {
        repairs.note(line, Repair::BrokenOff);
        self.open.clear();
        if let Some(last) = self.last.filter(|&last| last != NodeId::ROOT && self.game.node(last).stored().is_empty()) {
            self.game.detach(last);
        }
    }
}

/// A property that is listed or searched by, and has values that disagree.
fn conflict(node: Node) -> Option<&'static str> {
    ["PB", "PW", "RE", "DT", "KM", "HA", "SZ"].into_iter().find(|name| {
        let mut values = node.values(name).map(str::trim).filter(|value| !value.is_empty());
        values.next().is_some_and(|first| values.any(|other| other != first))
    })
}

/// Brings together the values of any property that the newest node has twice. Says whether there was one.
fn join_repeated(game: &mut Game) -> bool {
    let newest = NodeId(game.links.len() as u32 - 1);
    let node = game.node(newest);
    let mut seen = 0u128;
    let may_repeat = node.stored().chunk_by(|a, b| a.code == b.code && a.code != 0).any(|group| {
        let bit = 1 << (u32::from(group[0].code).wrapping_mul(0x9e37_79b9) >> 25);
        seen ^= bit;
        seen & bit == 0
    });
    if !may_repeat {
        return false;
    }
    let mut names = indexmap::IndexSet::<&str, foldhash::fast::RandomState>::default();
    let mut ranked: Vec<_> =
        node.stored().iter().map(|entry| (names.insert_full(game.name(entry)).0, *entry)).collect();
    if ranked.is_sorted_by_key(|&(rank, _)| rank) {
        return false;
    }
    ranked.sort_by_cached_key(|&(rank, _)| rank);
    game.entries.truncate(game.entries.len() - ranked.len());
    game.entries.extend(ranked.into_iter().map(|(_, entry)| entry));
    true
}
