//! Diagrams as plain text and in the markup of Sensei's Library.

use super::{Diagram, Spot};
use crate::go::{Board, Color, Point};
use crate::phrase::Phrase;
use crate::record::Mark;
use crate::search::Cell;

/// How a diagram is written as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    /// For a font of fixed width. It numbers any count of moves.
    Ascii,
    /// One diagram numbers at most ten moves, whose colours alternate, so more moves make several.
    Senseis,
    /// The same between `[go]` tags, as forums such as Life in 19x19 take it.
    Forum,
}

/// The letters of a mark on a black stone, a white stone and an empty point.
pub(super) const MARKS: [(Mark, [char; 3]); 4] = [
    (Mark::Circle, ['B', 'W', 'C']),
    (Mark::Square, ['#', '@', 'S']),
    (Mark::Triangle, ['Y', 'Q', 'T']),
    (Mark::Cross, ['Z', 'P', 'M']),
];

impl Diagram {
    /// Lines of text, each with its newline, including the title and notes.
    pub fn text(&self, style: TextStyle) -> String {
        match style {
            TextStyle::Ascii => self.ascii(),
            TextStyle::Senseis => self.in_tens().iter().map(Diagram::senseis).collect::<Vec<_>>().join("\n"),
            TextStyle::Forum => {
                self.in_tens().iter().map(|part| format!("[go]{}[/go]\n", part.senseis().trim_end())).collect()
            }
        }
    }

    /// As diagrams of at most ten moves, whose numbers follow each other and whose colours alternate.
    fn in_tens(&self) -> Vec<Diagram> {
        let mut start = Diagram { moves: Vec::new(), ..self.clone() };
        let mut board = Board::new(self.size);
        for (&point, spot) in &mut start.spots {
            if spot.number.take().is_some() {
                spot.cell = Cell::Empty;
            }
            board.set(point, spot.cell.stone(), &mut Vec::new());
        }
        let runs = self.moves.chunk_by(|a, b| a.color != b.color && a.number + 1 == b.number);
        let mut parts = Vec::new();
        for moves in runs.flat_map(|run| run.chunks(10)) {
            let mut part = start.clone();
            let mut changes = Vec::new();
            for played in moves {
                part.add(*played);
                if let Some(point) = played.point {
                    board.play(point, played.color, &mut changes);
                }
            }
            for change in changes {
                let cell = change.added.then_some(change.color).into();
                start.spots.insert(change.point, Spot { cell, ..Spot::default() });
            }
            parts.push(part);
        }
        if parts.is_empty() { vec![start] } else { parts }
    }

    /// The lines of the board, with its edges where the rectangle has them.
    fn grid(&self, spot: impl Fn(&Spot) -> Option<String>) -> (Vec<(Option<u8>, String)>, usize) {
        let rect = self.rect;
        let stars = self.size.star_points();
        let symbol = |point: Point| {
            self.spots
                .get(&point)
                .and_then(&spot)
                .unwrap_or_else(|| if stars.contains(&point) { "," } else { "." }.into())
        };
        let width = rect.points().map(|point| symbol(point).chars().count()).max().unwrap_or(1);
        let left = rect.min.x == 0;
        let right = rect.max.x + 1 == self.size.width();
        let side = |is_edge, text: &'static str| if is_edge { text } else { "" };
        let edge = format!(
            "{}{}{}",
            side(left, "+-"),
            "-".repeat(usize::from(rect.width()) * (width + 1) - 1),
            side(right, "-+")
        );
        let row = |y| {
            let symbols: Vec<_> =
                (rect.min.x..=rect.max.x).map(|x| format!("{:>width$}", symbol(Point::new(x, y)))).collect();
            (Some(y), format!("{}{}{}", side(left, "| "), symbols.join(" "), side(right, " |")))
        };
        let border = |is_edge: bool| is_edge.then(|| (None, edge.clone()));
        let lines = border(rect.min.y == 0)
            .into_iter()
            .chain((rect.min.y..=rect.max.y).map(row))
            .chain(border(rect.max.y + 1 == self.size.height()));
        (lines.collect(), width)
    }

    fn ascii(&self) -> String {
        let (grid, width) = self.grid(|spot| match (spot.number, &spot.mark) {
            (Some(number), _) => Some(number.to_string()),
            (_, Some(Mark::Label(label))) if spot.cell.stone().is_none() => Some(label.chars().take(3).collect()),
            _ => marked(spot).or((spot.cell != Cell::Empty).then(|| spot.cell.letter())).map(String::from),
        });
        let mut lines: Vec<_> = Some(self.title.clone()).into_iter().filter(|title| !title.is_empty()).collect();
        if self.coordinates {
            let columns: Vec<_> =
                (self.rect.min.x..=self.rect.max.x).map(|x| format!("{:>width$}", Point::column_name(x))).collect();
            lines.push(format!("   {}{}", if self.rect.min.x == 0 { "  " } else { "" }, columns.join(" ")));
        }
        let name = |y: Option<u8>| y.map(|y| (self.size.height() - y).to_string()).unwrap_or_default();
        lines.extend(
            grid.into_iter().map(|(y, line)| if self.coordinates { format!("{:>2} {line}", name(y)) } else { line }),
        );
        let plays = |played: &super::NumberedMove| {
            Phrase::Plays.with(&[("color", &Phrase::of_color(played.color)), ("number", &played.number)])
        };
        let first = self.moves.first().map(plays);
        let twice = self.moves.windows(2).filter(|pair| pair[0].color == pair[1].color).map(|pair| plays(&pair[1]));
        let notes: Vec<_> = first.into_iter().chain(twice).chain(self.notes()).collect();
        lines.extend((!notes.is_empty()).then(|| notes.join(", ")));
        lines.join("\n") + "\n"
    }

    /// Of one of [`Diagram::in_tens`].
    fn senseis(&self) -> String {
        let first = self.moves.first().map_or(1, |played| played.number);
        let starter = self.moves.first().map_or(Color::Black, |played| played.color);
        let (grid, _) = self.grid(|spot| {
            let letter = match (spot.number, &spot.mark, spot.cell) {
                (Some(number), ..) => char::from_digit((number - first + 1) % 10, 10),
                (_, Some(Mark::Label(label)), cell) if cell.stone().is_none() && label.len() == 1 => {
                    label.to_lowercase().chars().find(char::is_ascii_lowercase)
                }
                (_, _, cell) if cell.is_wildcard() => Some('?'),
                (_, _, cell) => marked(spot).or(cell.stone().map(|_| cell.letter())),
            };
            letter.map(String::from)
        });
        let mut header = format!("$${}{}", starter.letter(), if self.coordinates { "c" } else { "" });
        header.extend((self.size.width() != 19).then(|| self.size.width().to_string()));
        header.extend((first != 1).then(|| format!("m{first}")));
        // Brackets would make links of users' text.
        let title = self.title.replace(['\n', '\r'], " ").replace('[', "(").replace(']', ")");
        let caption: Vec<_> = Some(title).into_iter().filter(|title| !title.is_empty()).chain(self.notes()).collect();
        header.extend((!caption.is_empty()).then(|| format!(" {}", caption.join(", "))));
        grid.into_iter().fold(header + "\n", |text, (_, line)| text + "$$ " + &line + "\n")
    }
}

fn marked(spot: &Spot) -> Option<char> {
    let (_, letters) = MARKS.iter().find(|(mark, _)| Some(mark) == spot.mark.as_ref())?;
    Some(letters[spot.cell.stone().map_or(2, |color| color as usize)])
}
