//! Shows a diagram or a report in any of its formats, to edit, copy and download.

use leptos::prelude::*;

use super::device::{self, download};
use super::outcome::browser_failure;
use super::state::Notices;
use super::widgets::{button, for_each_value, tabs};
use super::words::{Message, t};
use crate::diagram::TextStyle;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text(TextStyle),
    Svg,
    Png,
}

const KINDS: [(Kind, Message); 5] = [
    (Kind::Png, Message("png")),
    (Kind::Svg, Message("svg")),
    (Kind::Text(TextStyle::Senseis), Message("senseis-library")),
    (Kind::Text(TextStyle::Forum), Message("forum")),
    (Kind::Text(TextStyle::Ascii), Message("ascii")),
];

/// With `as_png`, the text is SVG and is copied as a picture.
pub fn copy(notices: Notices, text: String, as_png: bool) {
    notices.attempt(async move { device::copy(text, as_png).await.map(|()| notices.tell(t!("copied"))) });
}

/// Text that can be edited before it is copied or saved.
pub fn text_pane(notices: Notices, file: String, text: Signal<String>) -> AnyView {
    let area = NodeRef::<leptos::html::Textarea>::new();
    let edited = move || area.get_untracked().map(|area| area.value()).unwrap_or_default();
    view! {
        <textarea
            node_ref=area
            class="source"
            aria-label=t!("text-to-export")
            wrap="off"
            spellcheck="false"
            prop:value=text
        ></textarea>
        <div class="row">
            {button(t!("copy")).class("primary").on(move || copy(notices, edited(), false))}
            {button(t!("download")).on(move || download(edited(), &file))}
        </div>
    }
    .into_any()
}

fn picture_pane(notices: Notices, name: &'static str, svg: Signal<String>, as_png: bool) -> AnyView {
    let save = move || match (svg.get_untracked(), as_png) {
        (svg, true) => notices.attempt(async move {
            device::to_png(svg).await.map(|png| download(png, &format!("{name}.png"))).map_err(browser_failure)
        }),
        (svg, false) => download(svg, &format!("{name}.svg")),
    };
    view! {
        <div class="picture" tabindex="0" role="group" aria-label=t!("preview")>
            <img alt=t!("the-diagram") src=move || device::svg_address(&svg.read()) />
        </div>
        <div class="row">
            {button(t!("copy")).class("primary").on(move || copy(notices, svg.get_untracked(), as_png))}
            {button(t!("download")).on(save)}
        </div>
    }
    .into_any()
}

/// `name` is the file's, without an ending.
pub fn formats(
    notices: Notices,
    name: &'static str,
    text: impl Fn(TextStyle) -> String + Copy + Send + Sync + 'static,
    svg: Signal<String>,
) -> AnyView {
    let kind = RwSignal::new(Kind::Png);
    let pane = move |kind| match kind {
        Kind::Text(style) => text_pane(notices, format!("{name}.txt"), Signal::derive(move || text(style))),
        picture => picture_pane(notices, name, svg, picture == Kind::Png),
    };
    view! {
        {tabs(t!("format"), &KINDS, kind)}
        {for_each_value(move || kind.get(), pane)}
    }
    .into_any()
}
