//! Adding moves to the repertoire.

use leptos::prelude::*;

use crate::app::board::{Scene, thumbnail};
use crate::app::lesson::Lesson;
use crate::app::state::{MyRepertoire, Searching};
use crate::app::widgets::{button, empty, for_each_value};
use crate::app::words::t;
use crate::diagram::Diagram;
use crate::go::{Board, Color, Point, Rect};
use crate::search::Step;
use crate::study::repertoire::{Entry, Seat};

/// A corner with more stones is no joseki any more.
const JOSEKI_STONES: usize = 24;

/// Some moves from a position.
#[derive(Clone)]
pub struct Line {
    pub board: Board,
    pub moves: Vec<Step>,
    /// The part of the board that they were found in.
    pub rect: Option<Rect>,
}

impl Line {
    /// The corner of its last move.
    fn corner(&self) -> Option<Rect> {
        let last = self.moves.last()?.point;
        let holds = |rect: &Rect, point: Point| usize::from(rect.contains(point));
        let corners = Seat::corners(self.board.size()).into_iter().filter(|rect| rect.contains(last));
        corners.max_by_key(|rect| self.moves.iter().map(|step| holds(rect, step.point)).sum::<usize>())
    }

    fn moves_in(&self, corner: Option<Rect>) -> Vec<Step> {
        self.moves.iter().copied().filter(|step| corner.is_none_or(|rect| rect.contains(step.point))).collect()
    }

    fn entries(&self, corner: Option<Rect>, colors: &[Color]) -> Vec<(Entry, Color)> {
        let moves = self.moves_in(corner);
        let of_color =
            |&me: &Color| Seat { me, corner }.entries(&self.board, &moves).into_iter().map(move |entry| (entry, me));
        colors.iter().flat_map(of_color).collect()
    }

    fn picture(&self, corner: Option<Rect>) -> AnyView {
        let mut diagram = Diagram::of_board(&self.board);
        for step in self.moves_in(corner) {
            diagram.play_next(step.color, Some(step.point));
        }
        let board = thumbnail(Scene { area: corner, ..Scene::of_diagram(&diagram) }, t!("the-moves-to-add").into());
        view! { <div class="added">{board} <small>{diagram.notes().join(", ")}</small></div> }.into_any()
    }
}

/// A button for each colour and one for both, which give the colours that they stand for.
pub fn color_buttons(choose: impl Fn(&[Color]) + Clone + 'static) -> impl IntoView {
    let choices: [(_, &[Color]); 3] =
        [(t!("as-black"), &[Color::Black]), (t!("as-white"), &[Color::White]), (t!("as-both"), &Color::BOTH)];
    choices.map(|(label, colors)| {
        let choose = choose.clone();
        button(label).class("primary").once().on(move || choose(colors))
    })
}

pub fn scope_buttons(in_corner: RwSignal<bool>) -> impl IntoView {
    let choice = |label, is_corner| {
        button(label).pressed(move || in_corner.get() == is_corner).on(move || in_corner.set(is_corner))
    };
    view! {
        <div class="group" role="group" aria-label=t!("where-it-holds")>
            {choice(t!("for-any-corner"), true)}
            {choice(t!("for-the-whole-board"), false)}
        </div>
    }
}

fn show(searching: Searching, line: Line) {
    let Searching { navigation, repertoire, .. } = searching;
    navigation.show_dialog(t!("add-to-my-repertoire"), move || {
        let Some(corner) = line.corner() else { return empty(t!("play-moves-you-want")) };
        let points = || line.board.stones().map(|(point, _)| point).chain(line.moves.iter().map(|step| step.point));
        let is_local = line.rect.is_some_and(|rect| rect != line.board.size().rect())
            || points().all(|point| corner.contains(point));
        let in_corner = RwSignal::new(is_local);
        let area = move || in_corner.get().then_some(corner);
        let line = StoredValue::new(line.clone());
        let add = move |colors: &[Color]| {
            navigation.close_dialog();
            repertoire.add(line.read_value().entries(area(), colors));
        };
        let last_entries = move || {
            Color::BOTH
                .into_iter()
                .filter_map(|me| line.read_value().entries(area(), &[me]).pop())
                .map(|(entry, _)| entry)
                .filter(|entry| repertoire.has(entry))
                .collect::<Vec<_>>()
        };
        let remove = move || {
            let entries = last_entries();
            navigation.close_dialog();
            repertoire.remove(entries);
        };
        view! {
            {scope_buttons(in_corner)}
            {for_each_value(area, move |corner| line.read_value().picture(corner))}
            <div class="row">
                {color_buttons(add)}
                {move || (!last_entries().is_empty()).then(|| button(t!("remove-its-last-move")).on(remove))}
            </div>
        }
        .into_any()
    });
}

pub fn offer(searching: Searching, line: impl Fn() -> Line + 'static) -> AnyView {
    button(t!("add-to-my-repertoire-ellipsis")).class("link").on(move || show(searching, line()))
}

/// Adds the usual sequel of a lesson with one tap: for any corner if it is a joseki, and else as that very position.
pub fn lesson_button(repertoire: MyRepertoire, lesson: &Lesson) -> Option<AnyView> {
    let line = Line { board: lesson.board(), moves: lesson.reviewed.sequel.clone(), rect: None };
    let me = line.moves.first()?.color;
    let centre = lesson.reviewed.around?.centre;
    let is_joseki = |rect: &Rect| {
        let (across, down) = line.board.size().lines(centre);
        let is_in_corner =
            lesson.is_local() && across.max(down) <= 7 && line.moves.iter().all(|step| rect.contains(step.point));
        is_in_corner && line.board.stones().filter(|&(point, _)| rect.contains(point)).count() <= JOSEKI_STONES
    };
    let entries = line.entries(line.corner().filter(is_joseki), &[me]);
    let first = entries.first()?.0.clone();
    let added = for_each_value(
        move || repertoire.has(&first),
        move |is_added| match is_added {
            true => view! { <span class="quiet">{t!("in-my-repertoire")}</span> }.into_any(),
            false => {
                let entries = entries.clone();
                button(t!("add-to-my-repertoire")).class("link").on(move || repertoire.add(entries.clone()))
            }
        },
    );
    Some(added)
}
