//! Typed annotations and markup.

use super::Node;
use crate::go::{Color, Point};

/// Something drawn on a point.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mark {
    /// `CR` in SGF.
    Circle,
    /// `SQ` in SGF.
    Square,
    /// `TR` in SGF.
    Triangle,
    /// `MA` in SGF, or `M` in old files.
    Cross,
    /// `SL` in SGF, which leaves its look open.
    Selected,
    /// A point that counts for that colour: `TB` or `TW` in SGF.
    Territory(Color),
    /// `LB` in SGF, or a letter of `L` in old files.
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
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// Whether it has a head at `to`.
    pub arrow: bool,
}

/// What the annotator thought of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveQuality {
    /// A good move: `TE` in SGF.
    Tesuji,
    /// `IT` in SGF.
    Interesting,
    /// `DO` in SGF.
    Doubtful,
    /// `BM` in SGF.
    Bad,
}

impl MoveQuality {
    pub(super) const ALL: [(&str, MoveQuality); 4] =
        [("TE", Self::Tesuji), ("IT", Self::Interesting), ("DO", Self::Doubtful), ("BM", Self::Bad)];
}

/// What the annotator thought of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// `GB` or `GW` in SGF.
    GoodFor(Color),
    /// `DM` in SGF.
    Even,
    /// `UC` in SGF.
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

    /// White space alone does not count.
    pub fn has_comment(self) -> bool {
        self.values("C").any(|text| !text.trim().is_empty())
    }

    /// The title that its `N` property gives it.
    pub fn name(self) -> Option<&'a str> {
        self.get("N")
    }

    /// `None` for a node without a move, since some servers use `TE` for the event.
    pub fn quality(self) -> Option<MoveQuality> {
        self.played().and(self.first_of(MoveQuality::ALL))
    }

    /// The annotator's judgement of the position after it.
    pub fn standing(self) -> Option<Standing> {
        self.first_of(Standing::ALL)
    }

    /// Whether `HO` marks it as a decisive moment.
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

    /// Its lines, then its arrows. Those with an end off the board are left out.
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
