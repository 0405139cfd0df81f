//! Continuations in a table.

use leptos::prelude::*;

use super::board::Badge;
use super::state::Navigation;
use super::widgets::{button, share_bar, stone, win_bar};
use super::words::{number, percent, share, t};
use crate::go::{Color, Point, Size};

use crate::search::SearchResult;

/// A continuation's letter and point.
pub fn name(badge: &Badge, size: Size) -> AnyView {
    view! {
        <span class=badge.class()>{badge.label.clone()}</span>
        <span>{badge.point.name(size)}</span>
    }
    .into_any()
}

/// A row of a table that lights a point while the pointer or the focus is on it.
pub fn lighting_row(navigation: Navigation, point: Point, cells: AnyView) -> AnyView {
    let lit = navigation.lit;
    view! {
        <tr
            on:pointerenter=move |_| lit.set(Some(point))
            on:pointerleave=move |_| lit.set(None)
            on:focusin=move |_| lit.set(Some(point))
            on:focusout=move |_| lit.set(None)
        >
            {cells}
        </tr>
    }
    .into_any()
}

/// The position that a table is about.
#[derive(Clone, Copy)]
pub struct Setting {
    pub size: Size,
    pub to_play: Color,
    /// The continuation that the open game has.
    pub played: Option<Point>,
}

/// `places` and `badges` are the continuations to show. `play` is called with the one that is clicked.
pub fn table(
    navigation: Navigation,
    result: &SearchResult,
    Setting { size, to_play, played }: Setting,
    (places, badges): (&[usize], &[Badge]),
    play: impl Fn(Point, Color) + Copy + 'static,
    elsewhere: AnyView,
) -> AnyView {
    let most = result.continuations.iter().flat_map(|next| [next.black.count, next.white.count]).max().unwrap_or(1);
    let shown = || places.iter().map(|&at| &result.continuations[at]);
    let colors: Vec<_> =
        [to_play, !to_play].into_iter().filter(|&color| shown().any(|next| next.by(color).count > 0)).collect();
    let has_tenuki = shown().any(|next| next.black.tenuki + next.white.tenuki > 0);
    let row = |(&at, badge): (&usize, &Badge)| {
        let next = &result.continuations[at];
        let records = result.history.as_ref().map(|history| history.continuations[at].records).unwrap_or_default();
        let point = next.point;
        let usual = next.usual_color().unwrap_or(to_play);
        let by = |color: Color| {
            let count = next.by(color).count;
            let face = view! {
                {stone(color)}
                {share_bar(share(count, most), number(count))}
                {win_bar(records[color])}
            };
            let label = t!("color-at-point-count", color = color, point = point.name(size), count = count);
            view! {
                <td>
                    {(count > 0)
                        .then(|| button(label).class("tally").figure(face).once().on(move || play(point, color)))}
                </td>
            }
        };
        let cells = view! {
            <th scope="row">
                {button(t!("play-point", point = point.name(size)))
                    .class("move")
                    .figure((
                        name(badge, size),
                        (played == Some(point)).then(|| view! { <small class="played">{t!("played")}</small> }),
                    ))
                    .once()
                    .on(move || play(point, usual))}
            </th>
            {colors.iter().copied().map(by).collect_view()}
            {has_tenuki
                .then(|| {
                    view! {
                        <td class="figure tenuki">
                            {percent(share(next.black.tenuki + next.white.tenuki, next.count()))}
                        </td>
                    }
                })}
        };
        lighting_row(navigation, point, cells.into_any())
    };
    let heading = |color| {
        view! {
            <th>
                <span class="tally">
                    <span>{stone(color)} " " {t!("plays")}</span>
                    <span>{t!("and-wins")}</span>
                </span>
            </th>
        }
    };
    view! {
        <table class="moves" aria-label=t!("continuations")>
            <thead>
                <tr>
                    <th>{t!("move")}</th>
                    {colors.iter().copied().map(heading).collect_view()}
                    {has_tenuki
                        .then(|| {
                            view! {
                                <th class="figure tenuki" title=t!("played-only-after-two")>
                                    {t!("tenuki")}
                                </th>
                            }
                        })}
                </tr>
            </thead>
            <tbody>{places.iter().zip(badges).map(row).collect_view()}</tbody>
            <tfoot>
                {(result.elsewhere > 0)
                    .then(|| {
                        view! {
                            <tr>
                                <th scope="row">{elsewhere}</th>
                                <td colspan=colors
                                    .len()
                                    .max(
                                        1,
                                    )>
                                    {t!(
                                        "of-next-moves", share = percent(share(result.elsewhere, result.hits)), elsewhere = result.elsewhere
                                    )}
                                </td>
                            </tr>
                        }
                    })}
            </tfoot>
        </table>
    }
    .into_any()
}
