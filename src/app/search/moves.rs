//! The table of continuations.

use leptos::prelude::*;

use super::state::Found;
use super::tools;
use crate::app::board::Badge;
use crate::app::state::app;
use crate::app::widgets::{button, empty, select, share_bar, stone, win_bar};
use crate::app::words::{counted, number, percent, share};
use crate::go::{Color, Point, Size};
use crate::search::{SearchResult, Sketch};
use crate::study::{ContinuationOrder, Region};

/// Rows that are shown before the user asks for all.
const FIRST_ROWS: usize = 26;

/// A continuation's letter and point.
pub fn name(badge: &Badge, size: Size) -> AnyView {
    view! { <span class=badge.class()>{badge.label.clone()}</span><span>{badge.point.name(size)}</span> }.into_any()
}

/// A row of a table that lights a point while the pointer or the focus is on it.
pub fn lighting_row(point: Point, cells: AnyView) -> AnyView {
    let lit = app().lit;
    view! {
        <tr on:pointerenter=move |_| lit.set(Some(point)) on:pointerleave=move |_| lit.set(None) on:focusin=move |_| lit.set(Some(point)) on:focusout=move |_| lit.set(None)>
            {cells}
        </tr>
    }
    .into_any()
}

/// `places` and `badges` are the continuations to show. `play` is called with the one that is clicked.
pub fn table(
    result: &SearchResult,
    size: Size,
    (places, badges): (&[usize], &[Badge]),
    play: fn(Point, Color),
    elsewhere: AnyView,
) -> AnyView {
    let most = result.continuations.iter().flat_map(|next| [next.black.count, next.white.count]).max().unwrap_or(1);
    let row = |(&at, badge): (&usize, &Badge)| {
        let (next, records) = (
            &result.continuations[at],
            result.history.as_ref().map(|history| history.continuations[at].records).unwrap_or_default(),
        );
        let (point, usual) = (next.point, next.usual_color());
        let by = |color: Color| {
            let count = next.by(color).count;
            let face = view! { {share_bar(share(count, most), number(count))} {win_bar(records[color])} };
            let label = format!("{} at {}: {}", color.name(), point.name(size), number(count));
            view! { <td>{(count > 0).then(|| button(label).class("tally").figure(face).on(move || play(point, color)))}</td> }
        };
        let cells = view! {
            <th scope="row">{button(format!("Play {}", point.name(size))).class("move").figure(name(badge, size)).on(move || play(point, usual))}</th>
            {Color::BOTH.map(by)}
            <td class="figure">{percent(share(next.black.tenuki + next.white.tenuki, next.count()))}</td>
        };
        lighting_row(point, cells.into_any())
    };
    let heading = |color| view! { <th><span class="tally"><span>{stone(color)} " plays"</span><span>"and wins"</span></span></th> };
    view! {
        <table class="moves" aria-label="Continuations">
            <thead>
                <tr><th>"Move"</th>{Color::BOTH.map(heading)}<th class="figure" title="Played only after two or more moves elsewhere">"Tenuki"</th></tr>
            </thead>
            <tbody>
                {places.iter().zip(badges).map(row).collect_view()}
            </tbody>
            <tfoot>
                {(result.elsewhere > 0).then(|| view! {
                    <tr>
                        <th scope="row">{elsewhere}</th>
                        <td colspan="3">{format!("{} of next moves ({})", percent(share(result.elsewhere, result.hits)), number(result.elsewhere))}</td>
                    </tr>
                })}
            </tfoot>
        </table>
    }
    .into_any()
}

pub fn order_choice() -> AnyView {
    use ContinuationOrder::{Earliest, Frequency, Latest, WinRate};
    let (orders, order) = (
        [(Frequency, "Frequency"), (WinRate, "Win rate"), (Earliest, "Earliest use"), (Latest, "Latest use")],
        app().searching.order,
    );
    select("Sort by", orders, move || order.get(), move |chosen| order.set(chosen))
}

/// Why the empty board is found in fewer games than are listed.
fn empty_board_note(found: &Found) -> Option<AnyView> {
    let (sketch, games, listed) = (&found.inquiry.sketch, found.answer.result.games, found.answer.listed);
    (sketch.is_blank() && listed > games as usize).then(|| {
        let (part, whole) = (number(games), counted(listed, "game"));
        let text = format!("{part} of {whole} start on an empty {} board, counting duplicates once.", sketch.size);
        view! { <p><small>{text}</small></p> }.into_any()
    })
}

/// Why there is nothing to show, and what to try.
pub fn nothing_found() -> AnyView {
    let (inquiry, games) = (untrack(|| app().inquiries.get()), app().of_status(|status| status.games + status.starter));
    let advice = empty(match (games, inquiry.sketch.rect) {
        (0, _) => "There are no games to search. Drop some on the page, or switch a collection on.",
        _ if inquiry.sketch.is_blank() && inquiry.filter != Default::default() => {
            "No game on an empty board passes the filters."
        }
        _ if inquiry.filter != Default::default() => {
            "No game that passes the filters has this pattern. Remove a filter, or take a stone back."
        }
        (_, None) => "No game has this whole position. Drag a rectangle on the board to search only a part of it.",
        (_, Some(_)) => "No game has this pattern. Try a smaller rectangle, or wildcards.",
    });
    view! { {advice} {corner_offer(&inquiry.sketch, "primary").filter(|_| games > 0)} }.into_any()
}

/// Stones in one corner are mostly meant as a joseki, not as a whole position.
fn corner_offer(sketch: &Sketch, class: &'static str) -> Option<AnyView> {
    let rect = Region::corner_of(sketch)?;
    Some(button("Search this corner").class(class).on(move || {
        tools::choose_area(rect);
        app().searching.search();
    }))
}

pub fn pane() -> AnyView {
    let shows_all = RwSignal::new(false);
    let rows = move || {
        let Some(found) = app().searching.found.get() else { return ().into_any() };
        let (result, (places, badges)) = (&found.answer.result, found.badges());
        if result.hits == 0 {
            return nothing_found();
        }
        let shown = if shows_all.get() { places.len() } else { places.len().min(FIRST_ROWS) };
        let elsewhere = button("Elsewhere").class("move").hint("Let the other colour play first").on(tools::pass);
        let table = table(result, found.inquiry.sketch.size, (&places[..shown], &badges), tools::play, elsewhere);
        let offer = corner_offer(&found.inquiry.sketch, "link")
            .map(|offer| view! { <p><small>"These games have no other stone on the board. " {offer}</small></p> });
        view! { {empty_board_note(&found)} {offer} {table} }.into_any()
    };
    let total =
        Memo::new(|_| app().searching.found.read().as_ref().map_or(0, |found| found.answer.result.continuations.len()));
    let more = move || {
        (total.get() > FIRST_ROWS && !shows_all.get())
            .then(|| button(format!("Show all {}", total.get())).on(move || shows_all.set(true)))
    };
    view! { {rows} {move || (total.get() > 1).then(|| view! { <div class="row inline after">{order_choice()} {more}</div> })} }.into_any()
}
