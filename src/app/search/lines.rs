//! The main lines from the pattern, each as a numbered diagram.

use leptos::prelude::*;

use super::chart::sparkline;
use crate::app::board::{Scene, thumbnail};
use crate::app::handout;
use crate::app::lesson::games_link;
use crate::app::overlays::job_bar;
use crate::app::state::{Documents, Editing, MyHandout, Search};
use crate::app::study::adding::{self, Line};
use crate::app::widgets::{button, checkbox, empty, stone, win_bar};
use crate::app::words::{Words, percent, t};
use crate::diagram::Diagram;
use crate::search::{Query, Sketch};
use crate::study::{MainLine, Merit, Trend};
use crate::worker::protocol::Listed;

fn trend_name(trend: Trend) -> &'static str {
    match trend {
        Trend::Rising => t!("rising"),
        Trend::OutOfUse => t!("gone-out-of-use"),
    }
}

fn model(documents: Documents, merit: Merit, Listed { row, record, hits }: &Listed) -> AnyView {
    let (record, hit) = (*record, hits.first().copied());
    let why = match merit {
        Merit::Strong => t!("strong"),
        Merit::Typical => t!("typical"),
        Merit::Recent => t!("recent"),
    };
    let open =
        button(row.words()).class("link").on(move || documents.notices.attempt(documents.open_listed(record, hit)));
    view! {
        <li>
            <small>{why}</small>
            " "
            {open}
        </li>
    }
    .into_any()
}

/// What a handout says of it.
fn facts(line: &MainLine) -> String {
    let black = line.records.black.interval().map(|interval| t!("black-won-share", share = percent(interval.rate)));
    let trend = line.trend.map(|trend| format!(" {}.", trend_name(trend)));
    format!(
        "{} ({}).{}{}",
        t!("n-games", games = line.games),
        percent(line.share),
        black.unwrap_or_default(),
        trend.unwrap_or_default()
    )
}

fn card(editing: Editing, handout: MyHandout, search: &Search, (line, models): &(MainLine, Vec<Listed>)) -> AnyView {
    let Editing { searching, documents, .. } = editing;
    let board = search.sketch.board();
    let rect = search.sketch.area();
    let mut diagram = Diagram::of_board(&board);
    for step in &line.moves {
        diagram.play_next(step.color, Some(step.point));
    }
    let moves: Vec<_> =
        line.moves.iter().map(|step| format!("{} {}", step.color.words(), step.point.name(board.size()))).collect();
    let mut notes = diagram.notes();
    notes
        .extend((!line.transpositions.is_empty()).then(|| t!("also-reached-in-n", orders = line.transpositions.len())));

    let first = line.moves[0].color;
    let mut end = Sketch::from(&line.query);
    end.to_play = line.moves.last().map_or(first, |last| !last.color);
    let games =
        games_link(searching, t!("n-games", games = line.games), Search { sketch: end, filter: search.filter.clone() });

    let chosen = StoredValue::new((Query::from_board(&board, rect), line.moves.clone(), facts(line)));
    let key = move || chosen.with_value(|(pattern, moves, _)| handout.key_of(pattern, moves));
    let choose = move |_| match (untrack(key), chosen.get_value()) {
        (Some(key), _) => handout.remove(key),
        (None, (pattern, moves, facts)) => handout.add(pattern, moves, facts),
    };
    let whole = Line { board, moves: line.moves.clone(), rect: search.sketch.rect };
    view! {
        <article class="finding main-line">
            {thumbnail(
                Scene {
                    area: Some(rect),
                    ..Scene::of_diagram(&diagram)
                },
                moves.join(", "),
            )} <div>
                <h2 class="minor row">
                    {games} <span>{percent(line.share)}</span>
                    {line
                        .trend
                        .map(|trend| {
                            view! {
                                <span class="trend" class:rising=trend == Trend::Rising>
                                    {trend_name(trend)}
                                </span>
                            }
                        })}
                </h2>
                <div class="row">
                    <span class="outcomes">{stone(first)} {win_bar(line.records[first])}</span>
                    {sparkline(&line.years)}
                </div>
                <p class="quiet">{notes.join(", ")}</p>
                <ul class="regions" aria-label=t!("model-games")>
                    {line.models.iter().zip(models).map(|(why, game)| model(documents, why.merit, game)).collect_view()}
                </ul>
                <div class="row">
                    {checkbox(t!("in-the-handout"), move || key().is_some(), choose)}
                    {adding::offer(searching, move || whole.clone())}
                </div>
            </div>
        </article>
    }
    .into_any()
}

pub fn pane(editing: Editing, handout: MyHandout) -> AnyView {
    let Editing { engine, searching, .. } = editing;
    let (lines, job) = engine.ask(move || {
        let Search { sketch, filter } = searching.searches.get();
        Some(engine.link().main_lines(sketch.query(), filter))
    });
    let cards = move |lines: Vec<_>| {
        let search = untrack(|| searching.searches.get());
        if lines.is_empty() {
            return empty(t!("too-few-games-go"));
        }
        lines.iter().map(|line| card(editing, handout, &search, line)).collect_view().into_any()
    };
    view! {
        <div class="row list-head">{handout::opener(editing.documents, handout)}</div>
        {job_bar(job, t!("following-the-main-lines"))}
        {move || lines.get().map(cards)}
    }
    .into_any()
}
