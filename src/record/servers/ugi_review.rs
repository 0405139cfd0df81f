//! The variations and comments of a review in PandaNet's UGI.
//!
//! `[ReviewNode]` repeats the game as `NODE,id,colour,x,y`, with each variation after the node that it starts from.
//! In `[ReviewComment]`, the lines after `.Comment,id` are that node's comment.

use foldhash::HashMap;

use super::numbered_lines;
use super::ugf::is_section;
use crate::go::{Color, Move, Point, Size};
use crate::record::problem::{Fault, Repairs};
use crate::record::{Cause, Game, NodeId, Repair, limits};

fn section<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = (u32, &'a str)> {
    numbered_lines(text).skip_while(move |(_, line)| *line != name).skip(1).take_while(|(_, line)| !is_section(line))
}

/// The id of a node, and its move unless it is the root. A point off the board is a pass.
fn read_node(line: &str, size: Size) -> Option<(u32, Option<Move>)> {
    let mut numbers = line.strip_prefix("NODE,")?.split(',').map(|number| number.trim().parse::<u32>().ok());
    let [id, color, x, y] = [(); 4].map(|()| numbers.next().flatten());
    let line_of = |number: Option<u32>| u8::try_from(number?.checked_sub(1)?).ok();
    let point = line_of(x).zip(line_of(y)).map(|(x, y)| Point::new(x, y)).filter(|&point| size.contains(point));
    let color = line_of(color).and_then(|color| Color::BOTH.get(usize::from(color)));
    Some((id?, color.map(|&color| Move { color, point })))
}

/// Adds the variations, and gives the node of each id.
fn add_variations(text: &str, game: &mut Game) -> Result<HashMap<u32, NodeId>, Fault> {
    let mut nodes = HashMap::default();
    let mut last = NodeId::ROOT;
    let mut forks = Vec::new();
    for (number, line) in section(text, "[ReviewNode]") {
        match (line.trim_end_matches(','), read_node(line, game.size())) {
            _ if game.links.len() >= limits::NODES => return Err((number, Cause::TooManyNodes)),
            ("VARIATION", _) => forks.push(last),
            ("VARIATIONEND", _) => last = forks.pop().unwrap_or(last),
            (_, Some((id, played))) => {
                if let Some(played) = played {
                    let known = game.node(last).first_child().filter(|child| child.played() == Some(played));
                    last = known.map(|child| child.id()).unwrap_or_else(|| game.push_move(last, played));
                }
                nodes.insert(id, last);
            }
            _ => {}
        }
    }
    Ok(nodes)
}

pub fn add(text: &str, game: &mut Game, repairs: &mut Repairs) -> Result<(), Fault> {
    let end = game.main_line().last().map_or(NodeId::ROOT, |node| node.id());
    let nodes = add_variations(text, game)?;
    // What was tried after the last move would become part of the game.
    while let Some(after) = game.node(end).first_child().map(|node| node.id()) {
        game.detach(after);
        repairs.note(1, Repair::CommentaryNotRead);
    }
    let mut comments = Vec::<(NodeId, String)>::new();
    let mut is_placed = false;
    for (number, line) in section(text, "[ReviewComment]") {
        if let Some(id) = line.strip_prefix(".Comment,") {
            let node = id.trim().parse().ok().and_then(|id| nodes.get(&id));
            comments.extend(node.map(|&node| (node, String::new())));
            is_placed = node.is_some();
        } else if let Some((_, comment)) = comments.last_mut().filter(|_| is_placed) {
            comment.extend([line, "\n"]);
        } else if !line.is_empty() {
            repairs.note(number, Repair::CommentaryNotRead);
        }
    }
    for (node, comment) in comments {
        game.set(node, "C", &[comment.trim_end()]);
    }
    Ok(())
}
