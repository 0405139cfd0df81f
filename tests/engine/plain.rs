//! Search by plain replay, straight from the rules in `docs/search.md`. It shares no code with the
//! engine but the parser: it has its own captures, symmetries and placements, and no filters.

use std::collections::{BTreeMap, BTreeSet};

use katachi::go::Color;
use katachi::record::{Game, Node, NodeId};
use katachi::search::Query;

type At = (i32, i32);
type Stones = BTreeMap<At, Color>;

fn chain(stones: &Stones, size: At, start: At) -> (Vec<At>, bool) {
    let (mut chain, mut breathes, mut next) = (vec![start], false, 0);
    while let Some(&(x, y)) = chain.get(next) {
        next += 1;
        for at in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)] {
            breathes |= (0..size.0).contains(&at.0) && (0..size.1).contains(&at.1) && !stones.contains_key(&at);
            if stones.get(&at) == stones.get(&start) && !chain.contains(&at) {
                chain.push(at);
            }
        }
    }
    (chain, breathes)
}

fn play(stones: &mut Stones, size: At, (x, y): At, color: Color) {
    stones.insert((x, y), color);
    for (at, victim) in
        [((x - 1, y), !color), ((x + 1, y), !color), ((x, y - 1), !color), ((x, y + 1), !color), ((x, y), color)]
    {
        if stones.get(&at) == Some(&victim)
            && let (chain, false) = chain(stones, size, at)
        {
            chain.iter().for_each(|at| _ = stones.remove(at));
        }
    }
}

/// A position of a line, and how it came about.
#[derive(Clone, Default)]
struct Position {
    node: NodeId,
    stones: Stones,
    moves: u32,
    set_up: Vec<At>,
    played: Option<(At, Color)>,
}

fn positions(leaf: Node, size: At) -> Vec<Position> {
    let mut line = vec![Position::default()];
    for node in leaf.path() {
        let last = line.last().unwrap();
        let mut next =
            Position { node: node.id(), stones: last.stones.clone(), moves: last.moves, ..Position::default() };
        for (point, stone) in node.setup() {
            let at = (point.x.into(), point.y.into());
            if stone != if let Some(color) = stone { next.stones.insert(at, color) } else { next.stones.remove(&at) } {
                next.set_up.push(at);
            }
        }
        if next.moves == 0 && !next.set_up.is_empty() {
            next.set_up.clear();
            line[0] = next.clone();
        }
        if let Some(played) = node.played() {
            next.moves += 1;
            if let Some(at) = played.point.map(|point| (point.x.into(), point.y.into())) {
                next.played = (next.stones.get(&at) != Some(&played.color)).then_some((at, played.color));
                play(&mut next.stones, size, at, played.color);
            }
        }
        if node.played().is_some() || !next.set_up.is_empty() {
            line.push(next);
        }
    }
    line
}

/// What makes two placements the same: cells on points, and the sequence.
type Shape = (BTreeMap<At, char>, Vec<(At, Color)>);

/// Whether colours are swapped, and for each point of the placement its point in the query.
type Frame = (bool, BTreeMap<At, At>);

fn placements(query: &Query, size: At) -> BTreeMap<Shape, Vec<Frame>> {
    let (left, top) = (i32::from(query.top_left[0]), i32::from(query.top_left[1]));
    let (width, height) = (query.rows[0].len() as i32, query.rows.len() as i32);
    let shifts = |at: i32, len: i32, lines: i32| {
        if query.fixed_anchor || at == 0 || at + len == lines { 0..=0 } else { 1 - at..=lines - 1 - len - at }
    };
    let mut all = BTreeMap::<Shape, Vec<Frame>>::new();
    for swap in [false, true].into_iter().filter(|&swap| !swap || !query.fixed_color) {
        for symmetry in 0..if size.0 == size.1 { 8 } else { 4 } {
            for (dx, dy) in
                shifts(left, width, size.0).flat_map(|dx| shifts(top, height, size.1).map(move |dy| (dx, dy)))
            {
                let lay = |(x, y): At| {
                    let x = if symmetry & 1 == 0 { x + dx } else { size.0 - 1 - x - dx };
                    let y = if symmetry & 2 == 0 { y + dy } else { size.1 - 1 - y - dy };
                    if symmetry & 4 == 0 { (x, y) } else { (y, x) }
                };
                let letter = |letter: char| {
                    "XOxo".find(letter).filter(|_| swap).map_or(letter, |at| "OXox".as_bytes()[at].into())
                };
                let cells = (top..)
                    .zip(&query.rows)
                    .flat_map(|(y, row)| (left..).zip(row.chars()).map(move |(x, cell)| ((x, y), cell)));
                let steps = query
                    .sequence
                    .iter()
                    .map(|step| (lay((step.point.x.into(), step.point.y.into())), step.color.swapped_if(swap)));
                let shape = (cells.clone().map(|(at, cell)| (lay(at), letter(cell))).collect(), steps.collect());
                all.entry(shape).or_default().push((swap, cells.map(|(at, _)| (lay(at), at)).collect()));
            }
        }
    }
    all
}

/// The points of a placement at which a position is wrong.
fn wrong_points(position: &Position, cells: &BTreeMap<At, char>) -> Vec<At> {
    let fits = |at: &At| match position.stones.get(at) {
        Some(Color::Black) => "Xx*".contains(cells[at]),
        Some(Color::White) => "Oo*".contains(cells[at]),
        None => ".xo*".contains(cells[at]),
    };
    cells.keys().copied().filter(|at| !fits(at)).collect()
}

/// The hit's place in the line, and its continuation's.
fn hit_on_line(line: &[Position], (cells, sequence): &Shape, differences: u8) -> Option<(usize, Option<usize>)> {
    let next_stone = |after: usize| {
        let is_set_up = |at: usize| line[at].set_up.iter().any(|point| cells.contains_key(point));
        (after + 1..line.len())
            .find(|&at| is_set_up(at) || line[at].played.is_some_and(|(point, _)| cells.contains_key(&point)))
            .filter(|&at| !is_set_up(at))
    };
    let wrong = line.iter().map(|position| wrong_points(position, cells).len());
    let (_, mut hit) = wrong.zip(0..).min().filter(|&(fewest, _)| fewest <= differences.into())?;
    for &step in sequence {
        hit = next_stone(hit).filter(|&at| line[at].played == Some(step))?;
    }
    Some((hit, next_stone(hit)))
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Hit {
    pub node: NodeId,
    pub move_number: u32,
    pub swapped: bool,
    pub differing: Vec<At>,
    /// Its point in the query, its colour, and whether it came after a tenuki.
    pub continuation: Option<(At, Color, bool)>,
}

pub fn hits(game: &Game, query: &Query) -> Vec<Hit> {
    let size = (query.size.width().into(), query.size.height().into());
    let leaves = game.nodes().filter(|node| node.first_child().is_none() && game.size() == query.size);
    let lines: Vec<_> =
        leaves.take(if query.variations { usize::MAX } else { 1 }).map(|leaf| positions(leaf, size)).collect();
    let mut hits = Vec::new();
    for (shape, frames) in placements(query, size) {
        let mut found = BTreeMap::<(NodeId, u32, Vec<At>), BTreeSet<_>>::new();
        for (line, (hit, next)) in
            lines.iter().filter_map(|line| Some((line, hit_on_line(line, &shape, query.differences)?)))
        {
            let next = next.map(|at| (line[at].node, line[at].played.unwrap(), line[at].moves > line[hit].moves + 2));
            let differing = if query.differences > 0 { wrong_points(&line[hit], &shape.0) } else { Vec::new() };
            found.entry((line[hit].node, line[hit].moves, differing)).or_default().extend(next);
        }
        for ((node, move_number, differing), nexts) in
            found.into_iter().filter(|((_, moves, _), _)| query.move_limit.is_none_or(|limit| *moves <= limit))
        {
            if nexts.is_empty() && query.next.is_none() {
                hits.push(Hit {
                    node,
                    move_number,
                    swapped: frames[0].0,
                    differing: differing.clone(),
                    continuation: None,
                });
            }
            for (_, (at, color), tenuki) in nexts {
                let swapped = query.next.map_or(frames[0].0, |next| next != color);
                let points = frames.iter().filter(|frame| frame.0 == swapped).map(|frame| frame.1[&at]);
                let shown = points.min_by_key(|&(x, y)| (-x, y));
                hits.extend(shown.map(|at| Hit {
                    node,
                    move_number,
                    swapped,
                    differing: differing.clone(),
                    continuation: Some((at, color.swapped_if(swapped), tenuki)),
                }));
            }
        }
    }
    hits.sort();
    hits
}
