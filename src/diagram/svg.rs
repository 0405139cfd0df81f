//! Diagrams as SVG, in black on white as in a book.

use std::fmt::Write;

use super::{Diagram, Spot};
use crate::go::{Color, Point};
use crate::record::Mark;
use crate::search::Cell;

/// From one line to the next.
const STEP: i32 = 24;
const LINE_HEIGHT: i32 = 17;

fn text(out: &mut String, (x, y): (i32, i32), size: f32, fill: &str, anchor: &str, words: &str) {
    // XML has no way to write most control characters.
    let words: String =
        words.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}')).collect();
    let words = html_escape::encode_text(&words);
    _ = write!(
        out,
        r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{fill}" text-anchor="{anchor}">{words}</text>"#
    );
}

/// In Latin letters. East Asian ones are twice as wide.
fn width_of(text: &str) -> usize {
    text.chars().map(|letter| if letter < '\u{1100}' { 1 } else { 2 }).sum()
}

/// Joins words into lines of about that width. A longer word, such as a Chinese sentence, is cut.
fn wrap<'a>(words: impl Iterator<Item = &'a str>, gap: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for mut word in words {
        while !word.is_empty() {
            let fits = |end: &usize| width_of(&word[..*end]) <= width.max(8);
            let ends = word.char_indices().map(|(at, letter)| at + letter.len_utf8());
            let piece;
            (piece, word) = word.split_at(ends.take_while(fits).last().unwrap_or(word.len()));
            match lines.last_mut().filter(|line| width_of(line) + width_of(piece) < width) {
                Some(line) => line.extend([gap, piece]),
                None => lines.push(piece.to_owned()),
            }
        }
    }
    lines
}

impl Mark {
    /// The outline of a shape as SVG path data, for lines that are one unit apart.
    pub fn path(&self) -> Option<&'static str> {
        match self {
            Mark::Circle => Some("M-.25 0a.25 .25 0 1 0 .5 0a.25 .25 0 1 0-.5 0"),
            Mark::Square => Some("M-.22-.22h.44v.44h-.44z"),
            Mark::Triangle => Some("M0-.3l.26 .45h-.52z"),
            Mark::Cross => Some("M-.2-.2l.4 .4m0-.4l-.4 .4"),
            Mark::Selected => Some("M0-.28l.28 .28l-.28 .28l-.28-.28z"),
            Mark::Territory(_) => Some("M-.12-.12h.24v.24h-.24z"),
            Mark::Label(_) => None,
        }
    }
}

impl Diagram {
    /// An SVG document that needs no style sheet. The title and notes are its caption.
    pub fn svg(&self) -> String {
        self.svg_with(&[])
    }

    /// The same with its comments below.
    pub fn svg_with_comments(&self) -> String {
        let columns = (usize::from(self.rect.width()) * STEP as usize / 7).max(40);
        let mut lines = Vec::new();
        for (number, comment) in &self.comments {
            let text = if *number == 0 { comment.clone() } else { format!("{number}: {comment}") };
            lines.extend(text.lines().flat_map(|line| wrap(line.split_whitespace(), " ", columns)));
        }
        self.svg_with(&lines)
    }

    /// With more lines of text below the notes.
    pub(crate) fn svg_with(&self, more: &[String]) -> String {
        let margin = if self.coordinates { STEP + 14 } else { STEP - 6 };
        let place = |point: Point| {
            (margin + i32::from(point.x - self.rect.min.x) * STEP, margin + i32::from(point.y - self.rect.min.y) * STEP)
        };
        let (right, bottom) = place(self.rect.max);
        let width = (right + STEP - 6).max(more.iter().map(|line| width_of(line) as i32 * 7 + 12).max().unwrap_or(0));
        let notes = self.notes();
        let columns = (width / 7) as usize;
        let caption = [
            wrap(self.title.split_whitespace(), " ", columns),
            wrap(notes.iter().map(String::as_str), ", ", columns),
            more.to_vec(),
        ]
        .concat();
        let height = bottom + STEP - 6 + caption.len() as i32 * LINE_HEIGHT + 2;
        let mut out = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif"><rect width="100%" height="100%" fill="#fff"/>"##
        );
        self.draw_lines(&mut out, place);
        for (&point, spot) in self.spots.iter().filter(|(point, _)| self.rect.contains(**point)) {
            draw_spot(&mut out, place(point), spot);
        }
        for (number, line) in (0..).zip(&caption) {
            text(&mut out, (6, bottom + STEP + 2 + number * LINE_HEIGHT), 12.0, "#000", "start", line);
        }
        out + "</svg>\n"
    }

    fn draw_lines(&self, out: &mut String, place: impl Fn(Point) -> (i32, i32)) {
        let rect = self.rect;
        let size = self.size;
        // Lines run on past a side that is no edge of the board.
        let overhang = |is_edge: bool| if is_edge { 0 } else { STEP / 2 };
        let left = place(rect.min).0 - overhang(rect.min.x == 0);
        let top = place(rect.min).1 - overhang(rect.min.y == 0);
        let right = place(rect.max).0 + overhang(rect.max.x + 1 == size.width());
        let bottom = place(rect.max).1 + overhang(rect.max.y + 1 == size.height());
        let line = |out: &mut String, path: String, is_edge: bool| {
            _ = write!(
                out,
                r##"<path d="{path}" stroke="#000" stroke-linecap="square" stroke-width="{}"/>"##,
                if is_edge { 1.8 } else { 0.8 }
            );
        };
        for x in rect.min.x..=rect.max.x {
            let at = place(Point::new(x, rect.min.y)).0;
            line(out, format!("M{at} {top}V{bottom}"), x == 0 || x + 1 == size.width());
            if self.coordinates {
                text(out, (at, 12), 11.0, "#555", "middle", &Point::column_name(x));
            }
        }
        for y in rect.min.y..=rect.max.y {
            let at = place(Point::new(rect.min.x, y)).1;
            line(out, format!("M{left} {at}H{right}"), y == 0 || y + 1 == size.height());
            if self.coordinates {
                text(out, (12, at), 11.0, "#555", "middle", &(size.height() - y).to_string());
            }
        }
        for (x, y) in size.star_points().into_iter().filter(|&star| rect.contains(star)).map(place) {
            _ = write!(out, r#"<circle cx="{x}" cy="{y}" r="2.4"/>"#);
        }
    }
}

fn draw_spot(out: &mut String, (x, y): (i32, i32), spot: &Spot) {
    let label = match (spot.number, &spot.mark) {
        (Some(number), _) => Some(number.to_string()),
        (_, Some(Mark::Label(label))) => Some(label.clone()),
        _ => None,
    };
    let disc = match spot.cell {
        Cell::Black => r##"r="11.5" fill="#000" stroke="#000""##,
        Cell::White => r##"r="11.5" fill="#fff" stroke="#000""##,
        _ if label.is_some() => r##"r="9" fill="#fff""##,
        Cell::BlackOrEmpty => r##"r="6" fill="#000" stroke="#888" stroke-dasharray="2""##,
        Cell::WhiteOrEmpty => r##"r="6" fill="#fff" stroke="#000" stroke-dasharray="2""##,
        Cell::Anything => r##"r="6" fill="#aaa""##,
        Cell::Empty => r#"r="0""#,
    };
    _ = write!(out, r#"<circle cx="{x}" cy="{y}" {disc}/>"#);
    let ink = if spot.cell.stone() == Some(Color::Black) { "#fff" } else { "#000" };
    if let Some(label) = label {
        text(out, (x, y), [14.0, 14.0, 13.0, 10.5, 8.0][label.chars().count().min(4)], ink, "middle", &label);
    } else if let Some(path) = spot.mark.as_ref().and_then(Mark::path) {
        _ = write!(
            out,
            r#"<path transform="translate({x} {y}) scale({STEP})" d="{path}" fill="none" stroke="{ink}" stroke-width=".07"/>"#
        );
    }
}
