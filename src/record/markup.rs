//! Typed annotations and markup.

use super::Node;
use crate::go::{Color, Point};

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Circle,
    Square,
    Triangle,
    Cross,
    Selected,
    Territory(Color),
    Label(String),
}

impl Mark {
    /// The marks that are plain lists of points, each with its property.
    pub(super) const LISTS: [(&str, Mark); 7] = [
        ("CR", Mark::Circle),
        ("SQ", Mark::Square),
        ("TR", Mark::Triangle),
        ("MA", Mark::Cross),
        ("SL", Mark::Selected),
        ("TB", Mark::Territory(Color::Black)),
        ("TW", Mark::Territory(Color::White)),
    ];
}

/// A line or an arrow between two points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Point,
    pub to: Point,
    pub arrow: bool,
}

/// What the annotator thought of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveQuality {
    Tesuji,
    Interesting,
    Doubtful,
    Bad,
}

impl MoveQuality {
    pub(super) const ALL: [(&str, MoveQuality); 4] =
        [("TE", Self::Tesuji), ("IT", Self::Interesting), ("DO", Self::Doubtful), ("BM", Self::Bad)];
}

/// What the annotator thought of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    GoodFor(Color),
    Even,
    Unclear,
}

impl Standing {
    pub(super) const ALL: [(&str, Standing); 4] = [
        ("GB", Self::GoodFor(Color::Black)),
        ("GW", Self::GoodFor(Color::White)),
        ("DM", Self::Even),
        ("UC", Self::Unclear),
    ];
}

impl<'a> Node<'a> {
    /// Its comment. Several `C` values are joined as paragraphs.
    pub fn comment(self) -> String {
        self.values("C").collect::<Vec<_>>().join("\n\n")
    }

    pub fn has_comment(self) -> bool {
        self.values("C").any(|text| !text.trim().is_empty())
    }

    pub fn name(self) -> Option<&'a str> {
        self.get("N")
    }

    pub fn quality(self) -> Option<MoveQuality> {
        self.played().and(self.first_of(MoveQuality::ALL))
    }

    pub fn standing(self) -> Option<Standing> {
        self.first_of(Standing::ALL)
    }

    pub fn is_hotspot(self) -> bool {
        self.get("HO").is_some()
    }

    fn first_of<T>(self, choices: [(&str, T); 4]) -> Option<T> {
        choices.into_iter().find_map(|(name, choice)| self.get(name).map(|_| choice))
    }

    /// Its marks and labels, those of FF\[1\] and FF\[3\] included.
    pub fn marks(self) -> Vec<(Point, Mark)> {
        let lists = Mark::LISTS.into_iter().chain([("M", Mark::Cross)]);
        let shapes = lists.flat_map(|(name, mark)| self.points(name).map(move |point| (point, mark.clone())));
        let labels = self.values("LB").filter_map(|value| {
            let (point, text) = value.split_once(':')?;
            Some((self.on_board(point)?, Mark::Label(text.to_owned())))
        });
        let letters = self.points("L").zip('a'..='z').map(|(point, letter)| (point, Mark::Label(letter.into())));
        shapes.chain(labels).chain(letters).collect()
    }

    pub fn lines(self) -> Vec<Line> {
        let line = |value: &str, arrow| {
            let (from, to) = value.split_once(':')?;
            Some(Line { from: self.on_board(from)?, to: self.on_board(to)?, arrow })
        };
        let plain = self.values("LN").filter_map(|value| line(value, false));
        plain.chain(self.values("AR").filter_map(|value| line(value, true))).collect()
    }

    fn on_board(self, letters: &str) -> Option<Point> {
        Point::from_sgf(letters).filter(|&point| self.game.size.contains(point))
    }
}
