//! The layers of a board. Lines are one unit apart, and the upper left point is at 0, 0.

use leptos::prelude::*;

use super::scene::{Badge, Scene};
use crate::go::{Color, Point, Rect, Size};
use crate::record::Mark;
use crate::search::{Around, Cell, Step};

/// The part of a board that is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct Frame {
    size: Size,
    pub rect: Rect,
    coordinates: bool,
}

impl Frame {
    pub fn new(size: Size, rect: Option<Rect>, coordinates: bool) -> Frame {
        Frame { size, rect: rect.unwrap_or(size.rect()), coordinates }
    }

    /// Left, top, width and height.
    pub fn bounds(self) -> [f64; 4] {
        let margin = if self.coordinates { 1.15 } else { 0.6 };
        let span = |lines: u8| f64::from(lines - 1) + 2.0 * margin;
        [
            f64::from(self.rect.min.x) - margin,
            f64::from(self.rect.min.y) - margin,
            span(self.rect.width()),
            span(self.rect.height()),
        ]
    }

    pub fn view_box(self) -> String {
        self.bounds().map(|side| format!("{side:.2}")).join(" ")
    }
}

pub fn circle(class: &'static str, (x, y): (f32, f32), radius: f32) -> AnyView {
    view! { <circle class=class cx=x cy=y r=radius /> }.into_any()
}

pub fn path(class: &'static str, data: String) -> AnyView {
    view! { <path class=class d=data /> }.into_any()
}

fn text(class: &'static str, (x, y): (f32, f32), size: f32, words: String) -> AnyView {
    // Browsers space letters badly at sizes below one unit, so text is drawn large and scaled down.
    view! {
        <text class=class transform=format!("translate({x} {y}) scale({})", size / 20.0) dy=".35em">
            {words}
        </text>
    }
    .into_any()
}

pub fn at(point: Point) -> (f32, f32) {
    (point.x.into(), point.y.into())
}

pub fn around(rect: Rect) -> String {
    format!("M{} {}h{}v{}h-{2}z", f32::from(rect.min.x) - 0.5, f32::from(rect.min.y) - 0.5, rect.width(), rect.height())
}

/// The shading of stones, which every board refers to.
pub fn gradients() -> impl IntoView {
    let gradient = |id: &'static str, light: &'static str, dark: &'static str| {
        view! {
            <radialGradient id=id cx="0.36" cy="0.3" r="0.75">
                <stop offset="0" stop-color=light />
                <stop offset="1" stop-color=dark />
            </radialGradient>
        }
    };
    view! {
        <svg class="unseen" aria-hidden="true">
            <defs>{gradient("slate", "#5c5c60", "#0d0d0f")} {gradient("shell", "#ffffff", "#d6d4cc")} {grain()}</defs>
        </svg>
    }
}

/// Straight grain, as of kaya: streaks whose places and widths follow no rhythm.
fn grain() -> impl IntoView {
    let streak = |number: u32| {
        let scatter = |seed: u32| f64::from((number + seed).wrapping_pow(2).wrapping_mul(2_654_435_761) >> 24) / 256.0;
        let x = (f64::from(number) + scatter(1)) / 9.0;
        let bend = scatter(2) * 0.12 - 0.06;
        view! {
            <path
                d=format!("M{x:.2} 0q{bend:.2} 12 0 24")
                fill="none"
                stroke="#8a5a1c"
                stroke-width=0.015 + scatter(3) * 0.07
                opacity=0.03 + scatter(4) * 0.1
            />
        }
    };
    view! {
        <pattern id="grain" x="-2" y="-2" width="8" height="24" patternUnits="userSpaceOnUse">
            {(0..72).map(streak).collect_view()}
        </pattern>
        <radialGradient id="sheen" cx="0.3" cy="0.2" r="1">
            <stop offset="0" stop-color="#fff" stop-opacity="0.22" />
            <stop offset="1" stop-color="#7a4a10" stop-opacity="0.16" />
        </radialGradient>
    }
}

pub fn wood(frame: Frame, is_plain: bool) -> Vec<AnyView> {
    let [left, top, width, height] = frame.bounds();
    let layers = ["wood", "grain", "sheen"].into_iter().take(if is_plain { 1 } else { 3 });
    layers
        .map(|class| view! { <rect class=class x=left y=top width=width height=height rx="0.22" /> }.into_any())
        .collect()
}

pub fn grid(frame: Frame) -> Vec<AnyView> {
    let Frame { size, rect, coordinates } = frame;
    let [left, top, width, height] = frame.bounds();
    let right = f64::from(size.width() - 1);
    let bottom = f64::from(size.height() - 1);
    // Lines run on past a side that is no edge, but not into the coordinates.
    let inset = if coordinates { 0.65 } else { 0.0 };
    let mut inner = String::new();
    let mut edges = String::new();
    for x in rect.min.x..=rect.max.x {
        let lines = if x == 0 || x + 1 == size.width() { &mut edges } else { &mut inner };
        *lines += &format!("M{x} {}V{}", (top + inset).max(0.0), (top + height - inset).min(bottom));
    }
    for y in rect.min.y..=rect.max.y {
        let lines = if y == 0 || y + 1 == size.height() { &mut edges } else { &mut inner };
        *lines += &format!("M{} {y}H{}", (left + inset).max(0.0), (left + width - inset).min(right));
    }
    let mut parts = vec![path("lines", inner), path("lines edge", edges)];
    parts.extend(
        size.star_points().into_iter().filter(|&star| rect.contains(star)).map(|star| circle("star", at(star), 0.09)),
    );
    for far in [false, true].into_iter().filter(|_| coordinates) {
        let side = |first: u8, last: u8| if far { f32::from(last) + 0.8 } else { f32::from(first) - 0.8 };
        let Rect { min, max } = rect;
        parts.extend(
            (min.x..=max.x).map(|x| text("coordinate", (x.into(), side(min.y, max.y)), 0.33, Point::column_name(x))),
        );
        parts.extend(
            (min.y..=max.y)
                .map(|y| text("coordinate", (side(min.x, max.x), y.into()), 0.33, (size.height() - y).to_string())),
        );
    }
    parts
}

pub fn stones(scene: &Scene, shaded: bool, fuzzy: bool) -> Vec<AnyView> {
    let place = |point: Point| {
        let scatter = |seed: u32| {
            ((u32::from(point.x) * 31 + u32::from(point.y) * 17 + seed).wrapping_mul(2_654_435_761) >> 29) as f32
        };
        let nudge = |seed| if fuzzy { scatter(seed) * 0.018 - 0.063 } else { 0.0 };
        let (x, y) = at(point);
        (x + nudge(1), y + nudge(977))
    };
    let stones = scene.cells.iter().filter(|(_, cell)| shaded && cell.stone().is_some());
    let shadows = stones
        .map(|&(point, _)| place(point))
        .map(|(x, y)| format!("M{} {}a.47 .47 0 1 0 .01 0z", x + 0.04, y - 0.41))
        .collect();
    let cell = |&(point, cell): &(Point, Cell)| match cell {
        Cell::Black => circle(if shaded { "black shaded" } else { "black" }, place(point), 0.475),
        Cell::White => circle(if shaded { "white shaded" } else { "white" }, place(point), 0.47),
        Cell::BlackOrEmpty => circle("wild black", at(point), 0.27),
        Cell::WhiteOrEmpty => circle("wild white", at(point), 0.27),
        Cell::Anything | Cell::Empty => {
            path("wild any", format!("M{} {}m0-.26v.52m-.23-.39l.46 .26m0-.26l-.46 .26", point.x, point.y))
        }
    };
    std::iter::once(path("shadows", shadows)).chain(scene.cells.iter().map(cell)).collect()
}

impl Badge {
    /// The class that says who plays it.
    pub fn class(&self) -> &'static str {
        match self.color {
            Some(Color::Black) => "badge by-black",
            Some(Color::White) => "badge by-white",
            None => "badge by-both",
        }
    }
}

/// A tag with corners, which no stone has. On a wildcard it steps aside.
fn badge(scene: &Scene, rank: usize, badge: &Badge) -> Vec<AnyView> {
    let is_played = scene.played == Some(badge.point);
    let square = |class, (x, y): (f32, f32), half: f32| {
        view! { <rect class=class x=x - half y=y - half width=2.0 * half height=2.0 * half rx=half * 0.3 /> }.into_any()
    };
    let is_aside = scene.cell(badge.point).is_wildcard();
    let (x, y) = at(badge.point);
    let place = if is_aside { (x + 0.34, y - 0.34) } else { (x, y) };
    // Letters on every rare move would bury the common ones.
    let is_lettered = rank < 10 || badge.weight >= 0.03 || badge.is_own_label || is_played;
    let Some(label) = badge.label.clone().filter(|_| is_lettered) else {
        return vec![square(badge.class(), place, 0.06)];
    };
    let half = if is_aside { 0.19 } else { 0.21 + 0.13 * badge.weight.sqrt() };
    let ink = if badge.color == Some(Color::White) { "ink" } else { "ink on-black" };
    let letter = text(ink, place, half * if label.chars().count() > 1 { 1.1 } else { 1.6 }, label);
    [square(badge.class(), place, half), letter]
        .into_iter()
        .chain(is_played.then(|| square("played", place, half + 0.08)))
        .collect()
}

fn coming((number, step): (u32, &Step)) -> [AnyView; 2] {
    let [stone, ink] = [["coming black", "ink on-black"], ["coming white", "ink"]][step.color as usize];
    [circle(stone, at(step.point), 0.47), text(ink, at(step.point), 0.55, number.to_string())]
}

pub fn marks(scene: &Scene) -> Vec<AnyView> {
    let on_black = |point| scene.stone(point) == Some(Color::Black);
    let is_free = |point: Point| scene.badges.iter().all(|badge| badge.point != point || badge.label.is_none());
    let mut parts: Vec<_> = scene
        .next_moves
        .iter()
        .map(|&(point, color)| circle(["next black", "next white"][color as usize], at(point), 0.17))
        .collect();
    let last_move = scene.last_move.filter(|&point| scene.marks.iter().all(|&(at, _)| at != point));
    parts
        .extend(last_move.map(|point| circle(if on_black(point) { "last on-black" } else { "last" }, at(point), 0.15)));
    for (point, mark) in scene.marks.iter().filter(|(point, _)| is_free(*point)) {
        if let Mark::Label(label) = mark {
            parts.extend(scene.stone(*point).is_none().then(|| circle("wood", at(*point), 0.36)));
            let size = [0.58, 0.58, 0.5, 0.4, 0.32][label.chars().count().min(4)];
            parts.push(text(if on_black(*point) { "ink on-black" } else { "ink" }, at(*point), size, label.clone()));
        }
        let class = match mark {
            Mark::Territory(color) => ["next black", "next white"][*color as usize],
            _ if on_black(*point) => "shape on-black",
            _ => "shape",
        };
        parts.extend(mark.path().map(|data| {
            view! { <path class=class transform=format!("translate({} {})", point.x, point.y) d=data /> }.into_any()
        }));
    }
    for line in &scene.lines {
        let (x, y) = at(line.from);
        let (to_x, to_y) = at(line.to);
        let barb = |turn: f32| {
            Some((y - to_y).atan2(x - to_x) + turn)
                .map(|angle| format!("M{to_x} {to_y}l{} {}", angle.cos() * 0.4, angle.sin() * 0.4))
        };
        let head: String = [0.45, -0.45].into_iter().filter(|_| line.arrow).filter_map(barb).collect();
        parts.push(path("arrow", format!("M{x} {y}L{to_x} {to_y}{head}")));
    }
    parts.extend(scene.badges.iter().enumerate().rev().flat_map(|(rank, one)| badge(scene, rank, one)));
    parts.extend(scene.differing.iter().map(|&point| circle("differing", at(point), 0.5)));
    parts.extend((1..).zip(&scene.coming).flat_map(coming));
    parts
}

/// The edge of some surroundings, down their right side and up their left.
fn outline(around: Around, shown: Rect) -> String {
    let mut right = Vec::new();
    let mut left = Vec::new();
    for y in shown.min.y..=shown.max.y {
        let mut row = (shown.min.x..=shown.max.x).filter(|&x| around.contains(Point::new(x, y)));
        let Some(first) = row.next() else { continue };
        let last = row.next_back().unwrap_or(first);
        for edge in [f32::from(y) - 0.5, f32::from(y) + 0.5] {
            right.push(format!("{} {edge}", f32::from(last) + 0.5));
            left.insert(0, format!("{} {edge}", f32::from(first) - 0.5));
        }
    }
    if right.is_empty() { String::new() } else { format!("M{}z", [right, left].concat().join("L")) }
}

pub fn regions(scene: &Scene, frame: Frame, dim_inside: bool) -> Vec<AnyView> {
    let [left, top, width, height] = frame.bounds();
    let board = format!("M{left} {top}h{width}v{height}h-{width}z");
    let dimmed = scene.area.map(|area| path("dimmed", if dim_inside { around(area) } else { board + &around(area) }));
    let surroundings = scene
        .around
        .filter(|around| around.reach < Around::WHOLE)
        .map(|around| path("around", outline(around, frame.rect)));
    dimmed
        .into_iter()
        .chain(surroundings)
        .chain(scene.area.map(|area| path("area", around(area))))
        .chain(scene.outline.map(|rect| path("outline", around(rect))))
        .collect()
}
