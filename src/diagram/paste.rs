//! A pattern from a diagram of Sensei's Library.

use std::collections::BTreeMap;

use super::text::MARKS;
use crate::go::{Color, Point, Rect, Size};
use crate::search::{Cell, Sketch};

/// Why a text is no diagram from Sensei's Library.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PasteError {
    /// No line that starts with `$$` holds a point.
    #[error("this is no diagram: its lines should start with $$")]
    NoDiagram,
    /// The rows differ in length.
    #[error("the diagram's rows differ in length")]
    Ragged,
    /// A character that stands for no stone, mark or label.
    #[error("the diagram holds {0:?}, which is no known symbol")]
    UnknownSymbol(char),
    /// It has more lines than its board.
    #[error("the diagram does not fit on its board")]
    TooLarge,
}

/// A diagram's first line, such as `$$Wc13m41 Title`.
struct Header<'a> {
    starter: Color,
    /// The lines of the board, if it states them.
    lines: Option<u8>,
    first_number: u32,
    title: &'a str,
}

fn read_header(header: &str) -> Header<'_> {
    let (options, title) = header.split_once(' ').unwrap_or((header, ""));
    let numbers = options.trim_start_matches(['B', 'W', 'c']);
    let (lines, first_number) = numbers.split_once('m').unwrap_or((numbers, ""));
    Header {
        starter: Color::Black.swapped_if(options.starts_with('W')),
        lines: lines.parse().ok(),
        first_number: first_number.parse().unwrap_or(1),
        title,
    }
}

fn is_edge(letter: char) -> bool {
    matches!(letter, '|' | '-' | '+')
}

/// The move and the place of each note such as `5 at 1` or `7 connects at a`. A sentence that goes on is only talk.
fn notes(title: &str) -> impl Iterator<Item = (&str, &str)> {
    let fillers = ["black", "white", "and", "plays", "connects", "fills", "takes", "retakes", "captures", "the", "ko"];
    title.split([',', ';', '.', ':', '(', ')']).flat_map(move |clause| {
        let words: Vec<_> =
            clause.split_whitespace().filter(|word| !fillers.contains(&&*word.to_lowercase())).collect();
        let notes = words.rchunks_exact(3).take_while(|note| note[1] == "at").map(|note| (note[0], note[2]));
        notes.collect::<Vec<_>>().into_iter().rev()
    })
}

/// Reads the first diagram in a text. Its numbered moves are played, captures included.
pub fn read_senseis(text: &str) -> Result<Sketch, PasteError> {
    let marked =
        text.lines().map(|line| line.trim().trim_start_matches("[go]").trim_end_matches("[/go]").strip_prefix("$$"));
    let mut lines = marked.skip_while(Option::is_none).map_while(|line| line).peekable();
    // People leave the first line out, and start with the board.
    let is_board = |line: &&str| {
        line.starts_with(' ') && line.split_whitespace().all(|word| word.len() == 1 || word.chars().all(is_edge))
    };
    let header = read_header(lines.next_if(|line| !is_board(line)).unwrap_or_default());
    let mut rows = Vec::<Vec<char>>::new();
    // Whether it shows the left and the right edge, then the upper and the lower.
    let mut edges = [[false; 2]; 2];
    for line in lines.map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['[', '{'])) {
        let row: Vec<_> =
            line.chars().filter(|&letter| !is_edge(letter) && !letter.is_whitespace() && letter != '_').collect();
        if row.is_empty() {
            edges[1][usize::from(!rows.is_empty())] |= line.contains(is_edge);
        } else {
            edges[0] = [edges[0][0] | line.starts_with(is_edge), edges[0][1] | line.ends_with(is_edge)];
            rows.push(row);
        }
    }
    let lens = [rows.first().ok_or(PasteError::NoDiagram)?.len(), rows.len()];
    if rows.iter().any(|row| row.len() != lens[0]) {
        return Err(PasteError::Ragged);
    }
    let (size, rect) = place(lens, edges, header.lines).ok_or(PasteError::TooLarge)?;
    let mut sketch =
        Sketch { rect: Some(rect).filter(|&rect| rect != size.rect()), to_play: header.starter, ..Sketch::new(size) };
    let mut moves = BTreeMap::new();
    let mut symbols = Vec::new();
    for (point, letter) in rect.points().zip(rows.into_iter().flatten()) {
        symbols.push((letter, point));
        match letter.to_digit(10) {
            Some(digit) => _ = moves.insert((digit + 9) % 10, point),
            None => sketch.set(point, cell(letter).ok_or(PasteError::UnknownSymbol(letter))?),
        }
    }
    let turn = |word: &str| word.trim_start_matches(['B', 'W']).parse::<u32>().ok()?.checked_sub(header.first_number);
    let labelled = |word: &str| {
        let mut found = symbols.iter().filter(|(letter, _)| word.chars().eq([*letter]) && letter.is_alphabetic());
        found.next().filter(|_| found.next().is_none()).map(|&(_, point)| point)
    };
    for (number, place) in notes(header.title) {
        let earlier = turn(place).and_then(|earlier| moves.get(&earlier).copied());
        let point = earlier.or_else(|| labelled(place)).or_else(|| Point::from_name(place, size));
        if let Some((turn, point)) = turn(number).zip(point) {
            // A move that is drawn stays where it is.
            moves.entry(turn).or_insert(point);
        }
    }
    for (turn, point) in moves {
        sketch.play(point, header.starter.swapped_if(turn % 2 == 1));
    }
    Ok(sketch)
}

/// The board, and where on it a diagram of that width and height lies. An open side stays off the edge.
fn place(lens: [usize; 2], edges: [[bool; 2]; 2], stated: Option<u8>) -> Option<(Size, Rect)> {
    let lens = [u8::try_from(lens[0]).ok()?, u8::try_from(lens[1]).ok()?];
    let closed = |axis: usize| (edges[axis] == [true; 2]).then_some(lens[axis]);
    let lines = [0, 1]
        .map(|axis| closed(axis).or(closed(1 - axis).filter(|&lines| lines >= lens[axis])).or(stated).unwrap_or(19));
    let start = |axis: usize| {
        let spare = lines[axis].checked_sub(lens[axis])?;
        Some(if edges[axis][0] {
            0
        } else if edges[axis][1] {
            spare
        } else {
            spare / 2
        })
    };
    let min = Point::new(start(0)?, start(1)?);
    Some((Size::new(lines[0], lines[1])?, Rect::spanning(min, Point::new(min.x + lens[0] - 1, min.y + lens[1] - 1))))
}

fn cell(letter: char) -> Option<Cell> {
    let marked = MARKS.iter().find_map(|(_, letters)| letters.iter().position(|&known| known == letter));
    Some(match letter {
        'X' => Cell::Black,
        'O' => Cell::White,
        '?' | '*' => Cell::Anything,
        '.' | ',' | 'a'..='z' => Cell::Empty,
        _ => [Cell::Black, Cell::White, Cell::Empty][marked?],
    })
}
