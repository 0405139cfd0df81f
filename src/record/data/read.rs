//! Games from a stream of events.

use std::ops::Range;

use super::verbose;
use crate::record::problem::{Fault, excerpt};
use crate::record::property::{Holds, holds};
use crate::record::{Cause, Game, NodeId, limits, sgf};

pub enum Event {
    List,
    Map,
    End,
    Text(String),
    Null,
}

/// A node as the file gives it: its line, and each value with its key.
type RawNode = (u32, Vec<(String, String)>);

#[derive(Default)]
struct Branch {
    nodes: Range<usize>,
    branches: Vec<usize>,
}

/// What the reader is inside of.
enum Place {
    Games,
    /// A branch by its number, and the key whose value comes next.
    Branch(usize, Option<String>),
    Nodes(usize),
    Branches(usize),
    Node(Option<String>),
    Values(String),
}

pub struct Reader {
    pub games: Vec<Game>,
    max_nesting: usize,
    places: Vec<Place>,
    // The current game. `branches` may come before `nodes`, so its tree is built at its end.
    branches: Vec<Branch>,
    nodes: Vec<RawNode>,
}

impl Reader {
    pub fn new(max_nesting: usize) -> Reader {
        Reader { games: Vec::new(), max_nesting, places: Vec::new(), branches: Vec::new(), nodes: Vec::new() }
    }

    pub fn take(&mut self, event: Event, line: u32) -> Result<(), Fault> {
        let invalid = |text: &str| Err((line, Cause::Invalid(text.to_owned())));
        let entered = match (self.places.last_mut(), event) {
            (_, Event::End) => return self.leave(line),
            (None, Event::List) => Place::Games,
            (None | Some(Place::Games), Event::Map) => self.branch(line)?,
            (Some(&mut Place::Branches(parent)), Event::Map) => {
                let number = self.branches.len();
                self.branches[parent].branches.push(number);
                self.branch(line)?
            }
            (Some(Place::Branch(_, key @ None) | Place::Node(key @ None)), Event::Text(text)) => {
                *key = Some(text);
                return Ok(());
            }
            (Some(Place::Branch(number, key)), event) => match (key.take().unwrap_or_default().as_str(), event) {
                ("nodes", Event::List) if self.branches[*number].nodes.is_empty() => {
                    self.branches[*number].nodes = self.nodes.len()..self.nodes.len();
                    Place::Nodes(*number)
                }
                ("branches", Event::List) => Place::Branches(*number),
                ("branches", Event::Null) => return Ok(()),
                (key, _) => {
                    return invalid(&format!(
                        "a game has the lists \"nodes\" and \"branches\"; {:?} does not fit",
                        excerpt(key)
                    ));
                }
            },
            (Some(Place::Nodes(_)), Event::Map) if self.nodes.len() >= limits::NODES => {
                return Err((line, Cause::TooManyNodes));
            }
            (Some(Place::Nodes(number)), Event::Map) => {
                self.nodes.push((line, Vec::new()));
                self.branches[*number].nodes.end = self.nodes.len();
                Place::Node(None)
            }
            (Some(Place::Node(key @ Some(_))), Event::List) => Place::Values(key.take().unwrap_or_default()),
            (Some(place @ (Place::Node(Some(_)) | Place::Values(_))), event @ (Event::Text(_) | Event::Null)) => {
                let key = match place {
                    Place::Values(key) => Some(key.clone()),
                    Place::Node(key) => key.take(),
                    _ => None,
                };
                let value = if let Event::Text(text) = event {
                    text.replace("\r\n", "\n").replace('\r', "\n")
                } else {
                    String::new()
                };
                if let Some(key) = key
                    && let Some((_, entries)) = self.nodes.last_mut()
                {
                    entries.push((key, value));
                }
                return Ok(());
            }
            (Some(Place::Node(_) | Place::Values(_)), _) => {
                return invalid("a property's value is text or a list of texts");
            }
            (Some(Place::Nodes(_)), _) => return invalid("a node is an object such as {\"B\": [\"qd\"]}"),
            _ => return invalid("expected a list of games, each an object with \"nodes\" and \"branches\""),
        };
        self.places.push(entered);
        Ok(())
    }

    fn branch(&mut self, line: u32) -> Result<Place, Fault> {
        if self.places.len() / 2 > self.max_nesting {
            return Err((line, Cause::TooDeep(self.max_nesting)));
        }
        if self.games.len() >= limits::GAMES {
            return Err((line, Cause::TooManyGames));
        }
        self.branches.push(Branch::default());
        Ok(Place::Branch(self.branches.len() - 1, None))
    }

    fn leave(&mut self, line: u32) -> Result<(), Fault> {
        let Some(Place::Branch(number, _)) = self.places.pop() else { return Ok(()) };
        if self.branches[number].nodes.is_empty() {
            return Err((line, Cause::Invalid("every game and branch needs at least one node in \"nodes\"".into())));
        }
        if number == 0 {
            let game = build(&std::mem::take(&mut self.branches), std::mem::take(&mut self.nodes))?;
            self.games.push(game);
        }
        Ok(())
    }
}

fn build(branches: &[Branch], mut nodes: Vec<RawNode>) -> Result<Game, Fault> {
    let mut game = Game::blank(nodes.len());
    let mut first_two = nodes[branches[0].nodes.clone()].iter().take(2).flat_map(|node| &node.1);
    let stated = first_two.find(|(key, _)| key == "SZ" || key == "board_size");
    let size = sgf::size_of(stated.map(|(_, value)| value.as_str())).unwrap_or_default();
    let mut pending: Vec<(usize, Option<NodeId>, u32)> = vec![(0, None, 0)];
    while let Some((branch, mut last, mut moves)) = pending.pop() {
        for (line, fields) in nodes[branches[branch].nodes.clone()].iter_mut().map(std::mem::take) {
            last = Some(last.map_or(NodeId::ROOT, |parent| game.push_child(parent, line)));
            for (name, value) in
                verbose::read(fields, size, &mut moves).map_err(|cause| (line, Cause::Invalid(cause)))?
            {
                match holds(&name) {
                    Holds::Move | Holds::Points => {
                        game.push_value(&name, &value.split_whitespace().collect::<String>())
                    }
                    Holds::Label | Holds::Other => game.push_value(&name, &value),
                }
            }
        }
        pending.extend(branches[branch].branches.iter().rev().map(|&child| (child, last, moves)));
    }
    Ok(game)
}
