//! What lies over the page: menus, the dialog and notices.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Icon, button, field, for_each_value};
use crate::app::state::{Notice, app};

/// With fewer pixels than this below its button, a menu opens upwards if there are more.
const MENU_ROOM: f64 = 320.0;

/// Its items are only made while it is open.
pub fn menu<V: IntoView + 'static>(
    label: &'static str,
    class: &'static str,
    items: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    fn build(label: &'static str, class: &'static str, items: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        let is_open = RwSignal::new(false);
        // The pixels above its button and below it.
        let room = RwSignal::new((0.0, f64::MAX));
        let on_toggle = move |event: web_sys::Event| {
            let menu = event_target::<web_sys::Element>(&event);
            let (place, height) =
                (menu.get_bounding_client_rect(), window().inner_height().ok().and_then(|height| height.as_f64()));
            room.try_set((place.top(), height.unwrap_or(0.0) - place.bottom()));
            is_open.try_set(menu.has_attribute("open"));
        };
        let opens_up = move || room.with(|&(above, below)| below < above.min(MENU_ROOM));
        let most = move || format!("{}px", if opens_up() { room.get().0 } else { room.get().1 }.min(1e4));
        view! {
            <details class=move || format!("menu {class}{}", if opens_up() { " up" } else { "" }) style=("--room", most) on:toggle=on_toggle>
                <summary class="button">{label}</summary>
                <div class="items">{for_each_value(move || is_open.get(), move |is_open| is_open.then(&items).into_any())}</div>
            </details>
        }
        .into_any()
    }
    build(label, class, Box::new(move || items().into_any()))
}

/// Closes every menu but one in which `clicked` is something other than a button. Says whether any was open.
pub fn close_menus(clicked: Option<web_sys::Element>) -> bool {
    let Ok(open) = document().query_selector_all("details.menu[open]") else { return false };
    let inside = clicked.filter(|clicked| !matches!(clicked.closest(".items button"), Ok(Some(_))));
    for menu in (0..open.length()).filter_map(|at| open.get(at)).filter(|menu| !menu.contains(inside.as_deref())) {
        _ = menu.unchecked_ref::<web_sys::Element>().remove_attribute("open");
    }
    open.length() > 0
}

/// One element that opens and closes, so that the browser gives the focus back by itself.
pub fn dialog() -> impl IntoView {
    let (element, shown) = (NodeRef::<leptos::html::Dialog>::new(), app().dialog);
    let identity = move || {
        shown.with(|shown| {
            shown
                .as_ref()
                .map(|(title, content)| (title.clone(), std::sync::Arc::as_ptr(content).cast::<()>() as usize))
        })
    };
    Effect::new(move || match (element.get(), identity()) {
        (Some(dialog), Some(_)) if !dialog.open() => _ = dialog.show_modal(),
        (Some(dialog), None) => dialog.close(),
        _ => {}
    });
    let content = move |_| {
        let Some((title, content)) = shown.get() else { return ().into_any() };
        view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{title}</h2>
                {button("Close").icon(Icon::CLOSE).on(|| app().close_dialog())}
            </div>
            <div class="dialog-body">{content()}</div>
            {notices_list(app().notices.last_id())}
        }
        .into_any()
    };
    // A press on the backdrop has the dialog itself as its target.
    let on_press = move |event: web_sys::PointerEvent| {
        if event.target() == event.current_target() {
            app().close_dialog();
        }
    };
    let on_close = move |_| {
        if element.get_untracked().is_some_and(|dialog| !dialog.open()) {
            app().close_dialog();
        }
    };
    view! { <dialog node_ref=element aria-labelledby="dialog-title" on:close=on_close on:pointerdown=on_press>{for_each_value(identity, content)}</dialog> }
}

/// Asks for one line of text.
pub fn prompt(
    title: impl Into<String>,
    label: &'static str,
    initial: String,
    then: impl Fn(String) + Send + Sync + 'static,
) {
    let then = std::sync::Arc::new(then);
    app().show_dialog(title, move || {
        let (text, then, form) = (RwSignal::new(initial.clone()), then.clone(), NodeRef::<leptos::html::Form>::new());
        let select = |form: web_sys::HtmlFormElement| {
            if let Ok(Some(input)) = form.query_selector("input").map(|input| input.map(JsCast::unchecked_into::<web_sys::HtmlInputElement>)) {
                _ = input.focus();
                input.select();
            }
        };
        form.on_load(move |form| request_animation_frame(move || select(form)));
        let submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            let text = text.get();
            app().close_dialog();
            then(text);
        };
        view! { <form node_ref=form class="row end" on:submit=submit>{field(label).edit(text)} <button class="primary">"OK"</button></form> }
    });
}

/// A dialog shows those that come while it is open, since nothing outside it can be reached.
pub fn notices() -> AnyView {
    for_each_value(|| app().dialog.read().is_none(), |is_free| is_free.then(|| notices_list(0)).into_any())
}

fn notices_list(after: u32) -> AnyView {
    let shown = move || app().notices.shown.get().into_iter().filter(move |notice| notice.id > after);
    let notice = |Notice { id, text, is_warning, action }: Notice| {
        let act = action.map(|(label, action)| {
            button(label).class("primary").on(move || {
                app().notices.dismiss(id);
                action();
            })
        });
        view! {
            <div class="notice" class:warning=is_warning role=is_warning.then_some("alert")>
                <span>{text}</span>
                {act}
                {button("Dismiss").icon(Icon::CLOSE).on(move || app().notices.dismiss(id))}
            </div>
        }
    };
    view! { <div class="notices" aria-live="polite"><For each=shown key=|notice| notice.id children=notice /></div> }
        .into_any()
}
