//! A move beside what other games played in its place: a sentence, a small board, and links to those games.

use leptos::prelude::*;

use super::board::{Badge, Scene, thumbnail};
use super::state::{Search, SearchTab, Searching};
use super::widgets::button;
use super::words::{sentences, t};
use crate::go::{Board, Size};
use crate::library::Filter;
use crate::record::Mark;
use crate::search::{Around, Sketch, Step};
use crate::study::{Choice, ReviewedMove};

/// The choices that a board shows.
const CHOICES: usize = 4;

/// A reviewed move that has evidence.
#[derive(Clone, PartialEq)]
pub struct Lesson {
    pub reviewed: ReviewedMove,
    /// The position before it, with the surroundings that were searched.
    sketch: Sketch,
    pub reference: Filter,
    /// It is a move of the user's.
    is_own: bool,
}

impl Lesson {
    /// Without a `board`, only the stones of the evidence are known.
    pub fn new(reviewed: &ReviewedMove, board: Option<&Board>, reference: &Filter, is_own: bool) -> Option<Lesson> {
        let query = reviewed.query.as_ref()?;
        let board = board.cloned().or_else(|| query.board().ok())?;
        let around = reviewed.around.filter(|around| around.reach < Around::WHOLE);
        let next = query.next.filter(|_| around.is_none());
        let sketch = Sketch { around, next, ..Sketch::default() }.with_board(&board, query.next?);
        Some(Lesson { reviewed: reviewed.clone(), sketch, reference: reference.clone(), is_own })
    }

    pub fn size(&self) -> Size {
        self.sketch.size
    }

    pub fn board(&self) -> Board {
        self.sketch.board()
    }

    /// Whether its evidence is less than the whole board.
    pub fn is_local(&self) -> bool {
        self.sketch.around.is_some()
    }

    /// The first choice, unless that was played.
    fn other_choice(&self) -> Option<&Choice> {
        self.reviewed.choices.first().filter(|first| Some(*first) != self.reviewed.own_choice())
    }

    /// Such as "You played P14. In 112 games with this shape, 79 played Q15."
    pub fn sentence(&self) -> String {
        let ReviewedMove { played, games, .. } = self.reviewed;
        let name = |choice: &Choice| choice.point.name(self.size());
        let color = self.sketch.to_play;
        let is_elsewhere = played.is_some_and(|step| !self.sketch.area().contains(step.point));
        let did = match (played.map(|step| step.point.name(self.size())), self.is_own) {
            (None, true) => t!("you-passed").to_owned(),
            (None, false) => t!("color-passed", color = color),
            (Some(point), true) if is_elsewhere => t!("you-played-elsewhere", point = point),
            (Some(point), false) if is_elsewhere => t!("color-played-point-elsewhere", color = color, point = point),
            (Some(point), true) => t!("you-played-point", point = point),
            (Some(point), false) => t!("color-played-point", color = color, point = point),
        };
        let scope = if self.is_local() { "shape" } else { "position" };
        let others = match (self.other_choice(), self.reviewed.own_choice()) {
            (Some(first), Some(own)) => t!(
                "lesson-both",
                games = games,
                scope = scope,
                count = first.games,
                point = name(first),
                own_count = own.games,
                own_point = name(own)
            ),
            (Some(first), None) => {
                t!("lesson-other", games = games, scope = scope, count = first.games, point = name(first))
            }
            (None, Some(own)) => t!("lesson-same", games = games, scope = scope, count = own.games),
            (None, None) => t!("lesson-none", games = games, scope = scope),
        };
        sentences([did, others])
    }

    /// Shades the surroundings, letters the likeliest choices, and marks the move.
    pub fn add_to(&self, scene: &mut Scene, upper_case: bool) {
        let ReviewedMove { choices, played, .. } = &self.reviewed;
        let most = choices.iter().map(|choice| choice.count).max().unwrap_or(1) as f32;
        let badge = |(letter, choice): (char, &Choice)| Badge {
            point: choice.point,
            label: Some(if upper_case { letter.to_ascii_uppercase() } else { letter }.into()),
            weight: choice.count as f32 / most,
            color: Some(self.sketch.to_play),
            is_own_label: false,
        };
        scene.around = self.sketch.around;
        scene.badges = ('a'..).zip(choices.iter().take(CHOICES)).map(badge).collect();
        scene.played = played.map(|step| step.point);
        if let Some(step) = played.filter(|step| scene.badges.iter().all(|badge| badge.point != step.point)) {
            scene.marks.push((step.point, Mark::Triangle));
        }
    }

    pub fn picture(&self, upper_case: bool) -> AnyView {
        let mut scene = Scene::of_sketch(&self.sketch);
        self.add_to(&mut scene, upper_case);
        if let Some(step) = self.reviewed.played {
            scene.badges.retain(|badge| badge.point != step.point);
            scene.cells.push((step.point, Some(step.color).into()));
            scene.marks.push((step.point, Mark::Triangle));
        }
        scene.area = self.sketch.around.map(|around| Around { reach: around.reach.max(9), ..around }.rect(self.size()));
        thumbnail(scene, t!("move-marked-with-triangle").into())
    }

    /// The search for the games that went on with some moves.
    pub fn search(&self, moves: &[Step], filter: Filter) -> Search {
        let mut sketch = self.sketch.clone();
        if let Some(last) = moves.last() {
            sketch = Sketch { sequence: Some(moves.to_vec()), next: None, to_play: !last.color, ..sketch };
        }
        Search { sketch, filter }
    }

    /// One for each number of its sentence.
    pub fn links(&self, searching: Searching) -> Vec<AnyView> {
        let link =
            |label: String, moves: &[Step]| games_link(searching, label, self.search(moves, self.reference.clone()));
        let with = |choice: &Choice| {
            let label = t!("n-games-with", games = choice.games, point = choice.point.name(self.size()));
            link(label, &[Step { color: self.sketch.to_play, point: choice.point }])
        };
        let all = link(t!("all-n-games", games = self.reviewed.games), &[]);
        std::iter::once(all)
            .chain([self.other_choice(), self.reviewed.own_choice()].into_iter().flatten().map(with))
            .collect()
    }
}

pub fn games_link(searching: Searching, label: String, search: Search) -> AnyView {
    button(label).class("link").on(move || {
        searching.tab.set(if searching.navigation.is_small.get_untracked() {
            SearchTab::Games
        } else {
            SearchTab::Moves
        });
        searching.open(search.clone());
    })
}
