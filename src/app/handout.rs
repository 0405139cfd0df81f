//! The dialog in which chosen lines become a handout.

use leptos::prelude::*;

use super::board::{Scene, thumbnail};
use super::device::download;
use super::diagram::sheet;
use super::exporting::text_pane;
use super::state::{Documents, MyHandout};
use super::widgets::{Icon, button, empty, field, for_each_value, tabs};
use super::words::{Message, t};
use crate::diagram::{Diagram, HandoutLine, TextStyle};
use crate::record::Game;

/// More than any line has.
const MOVES_EACH: usize = 99;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Lines,
    Print,
    Markup,
}

fn diagrams(handout: MyHandout) -> Vec<Diagram> {
    handout.get().to_games().iter().flat_map(|game| Diagram::of_record(game, MOVES_EACH)).collect()
}

fn text_area(label: String, initial: String, typed: impl Fn(String) + 'static) -> AnyView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea rows="2" prop:value=initial on:input=move |event| typed(event_target_value(&event))></textarea>
        </label>
    }
    .into_any()
}

fn line_row(handout: MyHandout, place: usize, len: usize, key: String, line: HandoutLine) -> Option<AnyView> {
    let number = place + 1;
    let mut diagram = Diagram::of_board(&line.pattern.board().ok()?);
    for step in &line.moves {
        diagram.play_next(step.color, Some(step.point));
    }
    let removed = key.clone();
    let row = view! {
        <div class="finding">
            {thumbnail(
                Scene {
                    area: line.pattern.rect().ok(),
                    ..Scene::of_diagram(&diagram)
                },
                t!("diagram-number", number = number),
            )}
            <div>
                {text_area(t!("note-on-diagram", number = number), line.note, move |note| handout.set_note(&key, note))}
                <p class="quiet">{line.facts}</p>
                <div class="group">
                    {button(t!("move-diagram-up", number = number))
                        .icon(Icon::UP)
                        .enabled(move || place > 0)
                        .on(move || handout.swap(place, place - 1))}
                    {button(t!("move-diagram-down", number = number))
                        .icon(Icon::DOWN)
                        .enabled(move || number < len)
                        .on(move || handout.swap(place, number))}
                    {button(t!("remove-diagram-number", number = number))
                        .icon(Icon::TRASH)
                        .once()
                        .on(move || handout.remove(removed.clone()))}
                </div>
            </div>
        </div>
    };
    Some(row.into_any())
}

fn form(handout: MyHandout) -> AnyView {
    // Typing a note must not build its field again.
    let keys = move || handout.lines().into_iter().map(|(key, _)| key).collect::<Vec<_>>();
    for_each_value(keys, move |keys| {
        if keys.is_empty() {
            return empty(t!("tick-in-handout-beside"));
        }
        let rows = handout
            .lines()
            .into_iter()
            .enumerate()
            .filter_map(|(place, (key, line))| line_row(handout, place, keys.len(), key, line));
        view! {
            {field(t!("title"))
                .on_typing(move |title| handout.set_text("title", title))
                .bind(move || handout.text("title"), drop)}
            {text_area(t!("introduction").into(), handout.text("notes"), move |notes| handout.set_text("notes", notes))}
            {rows.collect_view()}
            <div class="row">{button(t!("empty-the-handout")).once().on(move || handout.clear())}</div>
        }
        .into_any()
    })
}

fn markup(handout: MyHandout) -> String {
    let texts = [handout.text("title"), handout.text("notes")].into_iter().filter(|text| !text.is_empty());
    let with_comments = |diagram: Diagram| {
        diagram
            .comments
            .iter()
            .fold(diagram.text(TextStyle::Senseis), |text, (_, comment)| text + "\n" + comment + "\n")
    };
    texts.map(|text| text + "\n").chain(diagrams(handout).into_iter().map(with_comments)).collect::<Vec<_>>().join("\n")
}

fn show(documents: Documents, handout: MyHandout) {
    documents.navigation.show_dialog(t!("handout"), move || {
        let part = RwSignal::new(Part::Lines);
        let save = move || {
            let title = Some(handout.text("title"))
                .filter(|title| !title.trim().is_empty())
                .unwrap_or_else(|| t!("handout").into());
            download(handout.get().to_games().iter().map(Game::to_sgf).collect::<String>(), &format!("{title}.sgf"));
        };
        let pane = move |part| match part {
            Part::Lines => form(handout),
            Part::Markup => text_pane(documents.notices, "handout.txt".into(), Signal::derive(move || markup(handout))),
            Part::Print => view! {
                <div class="row">
                    {button(t!("print")).class("primary").on(|| _ = window().print())}
                    {button(t!("save-as-sgf")).on(save)}
                </div>
                {move || sheet(handout.text("title"), handout.text("notes"), &diagrams(handout))}
            }
            .into_any(),
        };
        view! {
            {tabs(
                t!("parts"),
                &[
                    (Part::Lines, Message("order-and-notes")),
                    (Part::Print, Message("print-or-save")),
                    (Part::Markup, Message("senseis-markup")),
                ],
                part,
            )}
            {for_each_value(move || part.get(), pane)}
        }
    });
}

pub fn opener(documents: Documents, handout: MyHandout) -> AnyView {
    let size = move || t!("n-lines", lines = handout.lines().len());
    button(t!("handout-ellipsis"))
        .figure(view! {
            <span aria-hidden="true">{t!("handout-ellipsis")}</span>
            <small>{size}</small>
        })
        .on(move || show(documents, handout))
}
