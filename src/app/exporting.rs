//! Shows a diagram or a report in any of its formats, to edit, copy and download.

use leptos::prelude::*;

use super::device::{self, download};
use super::outcome::browser_failure;
use super::state::Notices;
use super::widgets::{button, for_each_value, tabs};
use crate::diagram::TextStyle;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Text(TextStyle),
    Svg,
    Png,
}

const KINDS: [(Kind, &str); 5] = [
    (Kind::Png, "PNG"),
    (Kind::Svg, "SVG"),
    (Kind::Text(TextStyle::Senseis), "Sensei’s Library"),
    (Kind::Text(TextStyle::Forum), "Forum"),
    (Kind::Text(TextStyle::Ascii), "ASCII"),
];

/// With `as_png`, the text is SVG and is copied as a picture.
pub fn copy(notices: Notices, text: String, as_png: bool) {
    notices.attempt(async move { device::copy(text, as_png).await.map(|()| notices.tell("Copied")) });
}

/// Text that can be edited before it is copied or saved.
pub fn text_pane(notices: Notices, file: String, text: Signal<String>) -> AnyView {
    let area = NodeRef::<leptos::html::Textarea>::new();
    let edited = move || area.get_untracked().map(|area| area.value()).unwrap_or_default();
    view! {
        <textarea
            node_ref=area
            class="source"
            aria-label="Text to export"
            wrap="off"
            spellcheck="false"
            prop:value=text
        ></textarea>
        <div class="row">
            {button("Copy").class("primary").on(move || copy(notices, edited(), false))}
            {button("Download").on(move || download(edited(), &file))}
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
        <div class="picture" tabindex="0" role="group" aria-label="Preview">
            <img alt="The diagram" src=move || device::svg_address(&svg.read()) />
        </div>
        <div class="row">
            {button("Copy").class("primary").on(move || copy(notices, svg.get_untracked(), as_png))}
            {button("Download").on(save)}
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
        {tabs("Format", &KINDS, kind)}
        {for_each_value(move || kind.get(), pane)}
    }
    .into_any()
}
