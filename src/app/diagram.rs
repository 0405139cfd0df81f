//! Diagrams of the position, and the whole game as figures.

use leptos::prelude::*;

use super::state::{Documents, Editing};
use super::words::{self, Message, Words, t};
use crate::app::device::{download, svg_address};
use crate::app::exporting::{formats, text_pane};
use crate::app::widgets::{button, checkbox, field, for_each_value, tabs};
use crate::diagram::{Diagram, Numbering};

/// Figures that are shown. More would be a record that nobody prints.
const MAX_FIGURES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Position,
    Figures,
    Source,
}

fn position(editing: Editing) -> AnyView {
    let area = editing.area.get().or(editing.documents.with(|document| document.outline()));
    let moves = RwSignal::new(0);
    let [from_game, coordinates, cropped] = [false, true, area.is_some()].map(RwSignal::new);
    let diagram = Memo::new(move |_| {
        let numbering = if from_game.get() { Numbering::FromGame } else { Numbering::FromOne };
        let mut diagram =
            editing.documents.with_editor(|editor| Diagram::of_moves(editor.node(), moves.get() as usize, numbering));
        diagram.rect = area.filter(|area| cropped.get() && diagram.size.contains(area.max)).unwrap_or(diagram.rect);
        diagram.coordinates = coordinates.get();
        diagram
    });
    let flag = |label, flag: RwSignal<bool>| checkbox(label, move || flag.get(), move |on| flag.set(on));
    let set_moves = move |count: Option<u32>| moves.set(count.unwrap_or(0).min(999));
    view! {
        <div class="row end">
            {field(t!("next-moves-to-number"))
                .on_typing(move |text| set_moves(text.parse().ok()))
                .number(move || Some(moves.get()), set_moves)} {flag(t!("use-the-games-numbers"), from_game)}
            {flag(t!("coordinates"), coordinates)} {area.map(|_| flag(t!("only-the-rectangle"), cropped))}
        </div>
        {formats(
            editing.notices,
            "diagram",
            move |style| diagram.read().text(style),
            Signal::derive(move || diagram.read().svg()),
        )}
    }
    .into_any()
}

fn figure(figure: &Diagram) -> AnyView {
    let comment = |(number, text): &(u32, String)| {
        view! {
            <p>
                <b>{(*number > 0).then(|| format!("{number} "))}</b>
                {text.clone()}
            </p>
        }
    };
    view! {
        <figure>
            <img alt=figure.title.clone() src=svg_address(&figure.svg()) />
            <figcaption>{figure.comments.iter().map(comment).collect_view()}</figcaption>
        </figure>
    }
    .into_any()
}

/// What is printed.
pub fn sheet(title: String, introduction: String, figures: &[Diagram]) -> AnyView {
    // A corner takes a third of a page's width.
    let is_small = figures.iter().all(|figure| figure.rect.width() <= 11);
    view! {
        <div class="figures" class:thirds=is_small tabindex="0" role="group" aria-label=t!("figures")>
            <h3>{title}</h3>
            <p class="introduction">{introduction}</p>
            {figures.iter().map(figure).collect_view()}
        </div>
    }
    .into_any()
}

fn figures(documents: Documents) -> AnyView {
    let each = RwSignal::new(50);
    let figures = Memo::new(move |_| {
        documents.with_editor(|editor| {
            Diagram::of_record(editor.game(), each.get() as usize).take(MAX_FIGURES).collect::<Vec<_>>()
        })
    });
    let set_each = move |moves: Option<u32>| each.set(moves.filter(|&moves| moves > 0).unwrap_or(each.get_untracked()));
    let info = documents.with_editor(|editor| editor.game().info());
    let root_text = |name| documents.with_editor(|editor| editor.game().root().get(name).map(String::from));
    let players = match (&info.players.black, &info.players.white) {
        (None, None) => root_text("GN").unwrap_or_else(|| documents.with(|document| document.stem().to_owned())),
        (black, white) => format!(
            "{} – {}",
            words::player(black.as_deref().unwrap_or(t!("black"))),
            words::player(white.as_deref().unwrap_or(t!("white")))
        ),
    };
    // Figures have the root's comment themselves.
    let introduction = root_text("C").filter(|text| {
        figures.read_untracked().iter().flat_map(|figure| &figure.comments).all(|(_, comment)| comment != text)
    });
    let title: Vec<_> =
        [Some(players), info.event, info.date.map(|date| date.words()), info.result.as_deref().map(words::result)]
            .into_iter()
            .flatten()
            .collect();
    let save = move || {
        let files = (1..)
            .zip(figures.get())
            .map(|(number, figure)| (format!("figure-{number}.svg"), figure.svg_with_comments()))
            .collect();
        documents.notices.attempt(async move {
            documents
                .engine
                .link()
                .zip(files)
                .send()
                .finish(&|_| {})
                .await
                .map(|((), zip)| download(zip, "figures.zip"))
        });
    };
    let pictures = move || sheet(title.join(", "), introduction.clone().unwrap_or_default(), &figures.read());
    view! {
        <div class="row end">
            {field(t!("moves-in-each-figure"))
                .on_typing(move |text| set_each(text.parse().ok()))
                .number(move || Some(each.get()), set_each)}
            {button(t!("print")).class("primary").on(|| _ = window().print())} {button(t!("download-as-svg")).on(save)}
        </div>
        {move || {
            (figures.read().len() == MAX_FIGURES)
                .then(|| {
                    view! { <p role="alert">{t!("limit-figures-rest-record", max_figures = MAX_FIGURES)}</p> }
                })
        }}
        {pictures}
    }
    .into_any()
}

pub fn show(editing: Editing) {
    editing.navigation.show_dialog(t!("diagram"), move || {
        let subject = RwSignal::new(Subject::Position);
        let pane = move |subject| match subject {
            Subject::Position => position(editing),
            Subject::Figures => figures(editing.documents),
            Subject::Source => text_pane(
                editing.notices,
                "game.sgf".into(),
                editing.documents.with(|document| document.games.editor().game().to_sgf()).into(),
            ),
        };
        view! {
            {tabs(
                t!("subject"),
                &[
                    (Subject::Position, Message("this-position")),
                    (Subject::Figures, Message("whole-game")),
                    (Subject::Source, Message("sgf-source")),
                ],
                subject,
            )}
            {for_each_value(move || subject.get(), pane)}
        }
    });
}
