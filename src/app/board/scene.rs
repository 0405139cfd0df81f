use crate::app::words::{Words, t};
use crate::diagram::{Diagram, letter_continuations};
use crate::go::{Board, Color, Point, Rect, Size};
use crate::record::{Line, Mark};
use crate::search::{Around, Cell, Query, SearchResult, Sketch, Step};

/// A continuation on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Badge {
    pub point: Point,
    /// `None` once the letters have run out.
    pub label: Option<String>,
    /// How often it was played, from 0 to 1 for the commonest.
    pub weight: f32,
    /// `None` if both colours often play there.
    pub color: Option<Color>,
    /// Its label is one that was on the board already.
    pub is_own_label: bool,
}

/// All that a board shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub size: Size,
    /// Stones and wildcards.
    pub cells: Vec<(Point, Cell)>,
    pub marks: Vec<(Point, Mark)>,
    pub lines: Vec<Line>,
    pub badges: Vec<Badge>,
    pub last_move: Option<Point>,
    pub next_moves: Vec<(Point, Color)>,
    /// Moves that are yet to come, in order.
    pub coming: Vec<Step>,
    /// The continuation that the game itself has.
    pub played: Option<Point>,
    /// The part that is searched.
    pub area: Option<Rect>,
    /// The same where it is the surroundings of a point.
    pub around: Option<Around>,
    /// Where a near match differs.
    pub differing: Vec<Point>,
    /// A match, or where a move lies.
    pub outline: Option<Rect>,
    /// The stone that a click would place.
    pub ghost: Option<Color>,
    /// Where it would be of the other colour.
    pub out_of_turn: Vec<Point>,
    /// A finger that moves draws a rectangle.
    pub is_drawing: bool,
    /// Only the area and its surroundings are shown.
    pub zooms: bool,
}

impl Scene {
    pub fn of_board(board: &Board) -> Scene {
        Scene {
            size: board.size(),
            cells: board.stones().map(|(point, color)| (point, Some(color).into())).collect(),
            ..Scene::default()
        }
    }

    /// With its sequence numbered.
    pub fn of_sketch(sketch: &Sketch) -> Scene {
        let board = sketch.board();
        let mut scene = Scene { area: sketch.rect, around: sketch.surroundings(), ..Scene::of_board(&board) };
        scene.cells.extend(
            sketch
                .cells
                .iter()
                .map(|(&point, &cell)| (point, cell))
                .filter(|&(point, cell)| cell.is_wildcard() && board.get(point).is_none()),
        );
        let steps =
            (1..).zip(sketch.sequence.iter().flatten()).filter(|(_, step)| board.get(step.point) == Some(step.color));
        let numbers: std::collections::BTreeMap<Point, u32> =
            steps.map(|(number, step)| (step.point, number)).collect();
        scene.marks.extend(numbers.into_iter().map(|(point, number)| (point, Mark::Label(number.to_string()))));
        scene
    }

    /// Its stones and numbers.
    pub fn of_diagram(diagram: &Diagram) -> Scene {
        let spots = || diagram.spots.iter().filter(|(_, spot)| spot.cell != Cell::Empty);
        let cells = spots().map(|(&point, spot)| (point, spot.cell)).collect();
        let marks = spots().filter_map(|(&point, spot)| Some((point, Mark::Label(spot.number?.to_string())))).collect();
        Scene { size: diagram.size, cells, marks, ..Scene::default() }
    }

    pub fn of_query(query: &Query) -> Scene {
        Scene::of_sketch(&Sketch::from(query))
    }

    /// The badges of a result's continuations, in the order of `places`. The scene's own labels keep their letters.
    pub fn badges_for(&self, result: &SearchResult, places: &[usize], upper_case: bool) -> Vec<Badge> {
        let label = |(point, mark): &(Point, Mark)| match mark {
            Mark::Label(label) if self.stone(*point).is_none() || label.parse::<u32>().is_err() => {
                Some((*point, label.clone()))
            }
            _ => None,
        };
        let labelled: Vec<_> = self.marks.iter().filter_map(label).collect();
        let points: Vec<_> = places.iter().map(|&at| result.continuations[at].point).collect();
        let most = result.continuations.first().map_or(1, |first| first.count()) as f32;
        let badge = |(&at, label): (&usize, Option<String>)| {
            let next = &result.continuations[at];
            Badge {
                point: next.point,
                label,
                weight: next.count() as f32 / most,
                color: next.usual_color(),
                is_own_label: labelled.iter().any(|&(point, _)| point == next.point),
            }
        };
        places.iter().zip(letter_continuations(&points, &labelled, upper_case)).map(badge).collect()
    }

    /// A square with the area and a line around it, if the scene zooms.
    pub(super) fn window(&self) -> Option<Rect> {
        let area = self.area.filter(|_| self.zooms)?;
        let side = (area.width().max(area.height()) + 1).max(7);
        let span = |min: u8, len: u8, lines: u8| {
            let side = side.min(lines);
            let start = min.saturating_sub((side - len.min(side)) / 2).min(lines - side);
            (start, start + side - 1)
        };
        let (left, right) = span(area.min.x, area.width(), self.size.width());
        let (top, bottom) = span(area.min.y, area.height(), self.size.height());
        Some(Rect::spanning(Point::new(left, top), Point::new(right, bottom)))
    }

    /// Without what lies outside a rectangle.
    pub(super) fn within(mut self, rect: Rect) -> Scene {
        self.cells.retain(|&(point, _)| rect.contains(point));
        self.marks.retain(|&(point, _)| rect.contains(point));
        self.next_moves.retain(|&(point, _)| rect.contains(point));
        self.differing.retain(|&point| rect.contains(point));
        self.badges.retain(|badge| rect.contains(badge.point));
        self.last_move.take_if(|point| !rect.contains(*point));
        self
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.cells.iter().find_map(|&(at, cell)| (at == point).then_some(cell)).unwrap_or_default()
    }

    pub fn stone(&self, point: Point) -> Option<Color> {
        self.cell(point).stone()
    }

    /// What a screen reader says of a point.
    pub fn describe(&self, point: Point) -> String {
        let cell = [
            t!("cell-black"),
            t!("cell-white"),
            t!("cell-black-or-empty"),
            t!("cell-white-or-empty"),
            t!("cell-empty"),
            t!("cell-anything"),
        ][self.cell(point) as usize];
        let badge = self
            .badges
            .iter()
            .find(|badge| badge.point == point)
            .map(|badge| t!("continuation-label", label = badge.label.as_deref().unwrap_or_default()));
        let marks = self
            .marks
            .iter()
            .filter(|(at, _)| *at == point)
            .map(|(_, mark)| if let Mark::Label(label) = mark { label.clone() } else { mark.words() });
        let last = (self.last_move == Some(point)).then(|| t!("last-move").to_owned());
        let differs = self.differing.contains(&point).then(|| t!("differs-from-the-pattern").to_owned());
        [point.name(self.size), cell.to_owned()]
            .into_iter()
            .chain(badge)
            .chain(marks)
            .chain(last)
            .chain(differs)
            .collect::<Vec<_>>()
            .join(", ")
    }
}
