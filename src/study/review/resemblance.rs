//! How much another game's move says about a position: the less the two differ around it, the more.
//!
//! Each difference has a cost, and a game's vote is `e` to the power of minus their sum. The costs make the moves of
//! 35 professional games likeliest; `docs/review.md` says which.

use std::sync::LazyLock;

use super::position::Position;
use super::window::{Frame, Points, Spot, Window, beside};
use crate::go::{Point, Symmetry};
use crate::index::RowView;
use crate::search::Site;

/// A ring of points around the last move.
struct Ring {
    /// The square of the distance at which it ends.
    end: u16,
    /// The cost of each stone that only one of the positions has there.
    each: f32,
    /// The cost of any such stone there or further in.
    any: f32,
}

const RINGS: [Ring; 5] = [
    Ring { end: 4, each: 0.2, any: -0.15 },
    Ring { end: 5, each: 0.3, any: 0.8 },
    Ring { end: 10, each: 0.13, any: 0.93 },
    Ring { end: 13, each: 0.0, any: 1.6 },
    Ring { end: 20, each: -0.04, any: 2.1 },
];

/// For each point that is on the board in only one of them, and more for those within [`NEAR_EDGE`].
const EDGE: f32 = 0.1;
const NEAR_EDGE: (usize, f32) = (3, 0.15);
/// If the last move was another, and if the one before was.
const OTHER_MOVE: [f32; 2] = [1.1, 0.85];
const EACH_MOVE_APART: f32 = 0.01;
/// For each step of [`Scene::urgency`].
const URGENCY: [f32; 2] = [0.32, 0.21];
/// For each stone that differs beside the answer or diagonally from it.
const BESIDE_ANSWER: f32 = 0.055;

/// From this move on, a game with the same stones after the same moves is taken for a copy.
const COPY_FROM: u32 = 30;

/// The points up to the end of each ring.
static DISCS: LazyLock<[Points; 5]> = LazyLock::new(|| RINGS.map(|ring| Spot::CENTRE.disc(ring.end)));
static NEIGHBOURS: LazyLock<Vec<Points>> = LazyLock::new(|| Spot::all().map(|spot| spot.disc(2)).collect());

/// A position near its centre, and how it came about.
#[derive(PartialEq)]
struct Scene {
    window: Window,
    move_number: u32,
    /// The last move and the one before, where they lie in the window.
    last: [Option<Spot>; 2],
}

impl Scene {
    /// How short of liberties the chain in the centre is, and the weakest that it touches.
    fn urgency(&self) -> [u32; 2] {
        let Window { own, other, .. } = self.window;
        let centre = Spot::CENTRE.bit();
        [centre & other, beside(centre) & own].map(|stones| 12 / self.window.fewest_liberties(stones, 4).max(1))
    }

    /// The cost of a move by what it does here, which stones further away in other games cannot tell.
    fn tactics(&self, spot: Spot) -> f32 {
        let window = self.window;
        let around = beside(spot.bit());
        let own = window.fewest_liberties(around & window.own, 4);
        let other = window.fewest_liberties(around & window.other, 4);
        let after = Window { own: window.own | spot.bit(), ..window }.fewest_liberties(spot.bit(), 4);
        let attack = [0.0, -1.7, -1.15, -0.45, 0.0][other as usize];
        let defence = match (own, after) {
            (_, 0 | 1) if other != 1 => 2.6,
            (1, 2) => -0.15,
            (1, 3..) => -1.0,
            (2, 3..) => -0.45,
            (_, 2) => 0.23,
            _ => 0.0,
        };
        let follows_up = self.last[1].is_some_and(|own_last| own_last.distance(spot) <= 2);
        let is_on_edge = around & !window.on_board != 0;
        let is_far = spot.distance(Spot::CENTRE) > 8;
        attack + defence + 0.4 * f32::from(is_far) - 0.4 * f32::from(follows_up) + 0.4 * f32::from(is_on_edge)
    }
}

/// The votes of other games on where to play next.
pub struct Votes {
    ours: Scene,
    urgency: [u32; 2],
    frame: Frame,
    by_spot: [f32; Spot::COUNT],
}

impl Votes {
    pub fn new(position: &Position, centre: Point) -> Votes {
        let frame = Frame { centre, symmetry: Symmetry::IDENTITY };
        let mut window = Window { on_board: frame.on_board(position.board.size()), ..Window::default() };
        for (point, color) in position.board.stones() {
            let stones = if color == position.to_play { &mut window.own } else { &mut window.other };
            *stones |= frame.spot(point).map_or(0, Spot::bit);
        }
        let last = position.last.map(|point| frame.spot(point?));
        let ours = Scene { window, move_number: position.move_number, last };
        Votes { urgency: ours.urgency(), ours, frame, by_spot: [0.0; Spot::COUNT] }
    }

    /// A game has a vote if the same side played next, and nearby.
    pub fn add(&mut self, position: &Position, site: Site, row: RowView) {
        let size = position.board.size();
        let frame = Frame { centre: site.at, symmetry: site.symmetry };
        let mover = position.to_play.swapped_if(site.swapped);
        let next = row.changes_from(site.end).find(|change| change.is_move()).and_then(|next| next.change());
        let Some(answer) = next.filter(|stone| stone.color == mover).and_then(|stone| frame.spot(stone.point)) else {
            return;
        };

        let mut window = Window { on_board: frame.on_board(size), ..Window::default() };
        for change in row.changes_inside(frame.rect(size), site.end) {
            let stones = if change.color() == mover { &mut window.own } else { &mut window.other };
            *stones ^= frame.spot(change.point()).map_or(0, Spot::bit);
        }
        let mut moves = row.changes_before(site.end).filter(|change| change.is_move());
        let last = std::array::from_fn(|_| frame.spot(moves.next()?.change()?.point));
        let theirs = Scene { window, move_number: site.move_number, last };
        if theirs != self.ours || theirs.move_number < COPY_FROM {
            self.by_spot[answer.index()] += (-self.cost(&theirs, answer)).exp();
        }
    }

    fn cost(&self, theirs: &Scene, answer: Spot) -> f32 {
        let (a, b) = (self.ours.window, theirs.window);
        let stones = |points: Points| {
            (((a.own ^ b.own) & points).count_ones() + ((a.other ^ b.other) & points).count_ones()) as f32
        };
        let mut cost = BESIDE_ANSWER * stones(NEIGHBOURS[answer.index()]);
        let mut further_in = 0.0;
        for (ring, &disc) in RINGS.iter().zip(&*DISCS) {
            let within = stones(disc);
            cost += ring.each * (within - further_in) + ring.any * f32::from(within > 0.0);
            further_in = within;
        }
        let edges = a.on_board ^ b.on_board;
        cost += EDGE * edges.count_ones() as f32 + NEAR_EDGE.1 * (edges & DISCS[NEAR_EDGE.0]).count_ones() as f32;
        let urgency = theirs.urgency();
        for at in 0..2 {
            cost += OTHER_MOVE[at] * f32::from(theirs.last[at] != self.ours.last[at]);
            cost += URGENCY[at] * urgency[at].abs_diff(self.urgency[at]) as f32;
        }
        cost + EACH_MOVE_APART * theirs.move_number.abs_diff(self.ours.move_number).min(200) as f32
    }

    /// Each empty point's share of the votes, once what a move does there has been weighed in.
    pub fn shares(&self) -> impl Fn(Point) -> f32 + use<> {
        let weighed = |spot: Spot| match self.by_spot[spot.index()] {
            votes if votes > 0.0 && self.ours.window.empty() & spot.bit() != 0 => {
                votes * (-self.ours.tactics(spot)).exp()
            }
            _ => 0.0,
        };
        let by_spot: Vec<_> = Spot::all().map(weighed).collect();
        let all = by_spot.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        let frame = self.frame;
        move |point| frame.spot(point).map_or(0.0, |spot| by_spot[spot.index()] / all)
    }
}
