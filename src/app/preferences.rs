//! The settings dialog.

use leptos::prelude::*;

use super::commands::{Command, commands_of, key_label, key_of};
use super::state::{Screen, Settings, Theme, app};
use super::widgets::{button, checkbox, field, select};

/// A checkbox for one of the settings.
pub fn switch(label: &'static str, flag: fn(&mut Settings) -> &mut bool) -> AnyView {
    checkbox(label, move || *flag(&mut app().settings.get()), move |on| *flag(&mut app().settings.write()) = on)
}

/// Another command of that screen loses the key.
fn give_key(screen: Screen, command: &'static Command, key: String) {
    let rivals: Vec<_> = commands_of(screen).filter(|other| !key.is_empty() && other.key() == key).collect();
    app().settings.update(|settings| {
        settings.keys.extend(rivals.iter().map(|other| (other.name.to_owned(), String::new())));
        settings.keys.insert(command.name.to_owned(), key);
    });
}

fn command_row(screen: Screen, command: &'static Command) -> impl IntoView {
    let on_key = move |event: web_sys::KeyboardEvent| {
        if !matches!(event.key().as_str(), "Tab" | "Shift" | "Control" | "Alt" | "Meta" | "Escape") {
            event.prevent_default();
            give_key(screen, command, if event.key() == "Backspace" { String::new() } else { key_of(&event) });
        }
    };
    let set_shown = move |event: web_sys::Event| {
        let mut settings = app().settings.write();
        settings.buttons.retain(|name| name != command.name);
        settings.buttons.extend(event_target_checked(&event).then(|| command.name.to_owned()));
    };
    let is_shown = move || app().settings.read().buttons.iter().any(|name| name == command.name);
    let shown = view! { <input type="checkbox" aria-label=format!("Show a button for {}", command.name) prop:checked=is_shown on:change=set_shown /> };
    view! {
        <tr>
            <th scope="row">{command.name}</th>
            <td><input aria-label=format!("Key for {}", command.name) readonly prop:value=move || key_label(&command.key()) on:keydown=on_key /></td>
            <td>{(screen == Screen::Editor).then_some(shown)}</td>
        </tr>
    }
}

pub fn show() {
    let settings = app().settings;
    let themes = [(Theme::System, "As the system"), (Theme::Light, "Light"), (Theme::Dark, "Dark")];
    let sizes = [(90, "Small"), (100, "Normal"), (115, "Large"), (135, "Very large")];
    let speeds = [(300, "Fast"), (800, "Normal"), (2000, "Slow"), (5000, "Very slow")];
    let keep_recent = move |most: Option<u32>| {
        settings.write().recent_searches = most.unwrap_or(0).min(200) as usize;
        app().inquiries.change_recent(|_| {});
    };
    app().show_dialog("Settings", move || {
        let rows = [Screen::Editor, Screen::Search].into_iter().flat_map(|screen| commands_of(screen).map(move |command| command_row(screen, command)));
        view! {
            <div class="fields">
                {select("Theme", themes, move || settings.read().theme, move |theme| settings.write().theme = theme)}
                {select("Text size", sizes, move || settings.read().text_size, move |size| settings.write().text_size = size)}
                {select("Autoplay speed", speeds, move || settings.read().autoplay_ms, move |pause| settings.write().autoplay_ms = pause)}
                {field("Recent searches to keep").number(move || Some(settings.read().recent_searches as u32), keep_recent)}
            </div>
            <h3>"Board"</h3>
            <div class="fields">
                {switch("Shaded stones", |all| &mut all.shaded_stones)}
                {switch("Fuzzy placement", |all| &mut all.fuzzy_stones)}
                {switch("Ghost stone", |all| &mut all.ghost_stone)}
                {switch("Coordinates", |all| &mut all.coordinates)}
                {switch("Mark the last move", |all| &mut all.last_move)}
                {switch("Mark the next moves", |all| &mut all.next_moves)}
                {switch("Move numbers", |all| &mut all.move_numbers)}
                {switch("Upper-case labels", |all| &mut all.upper_case)}
                {switch("Dim inside the rectangle", |all| &mut all.dim_inside)}
                {switch("Tap twice to record a move", |all| &mut all.confirm_taps)}
            </div>
            <h3>"Searching"</h3>
            <div class="fields">
                {switch("Show continuations on the board", |all| &mut all.show_continuations)}
                {switch("Mark hits with swapped colours", |all| &mut all.show_swaps)}
                {switch("Search on every change", |all| &mut all.search_at_once)}
                {switch("Open games at the match", |all| &mut all.jump_to_match)}
                {switch("Open games in a new tab", |all| &mut all.open_in_tab)}
            </div>
            <details>
                <summary>"Keys and buttons"</summary>
                <p class="quiet">"Click a key and press another. Backspace leaves a command without one."</p>
                <table>
                    <thead><tr><th>"Command"</th><th>"Key"</th><th>"Button"</th></tr></thead>
                    <tbody>{rows.collect_view()}</tbody>
                </table>
            </details>
            <div class="row">{button("Restore the defaults").on(move || settings.set(Settings::default()))}</div>
        }
    });
}
