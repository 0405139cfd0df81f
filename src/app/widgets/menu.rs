//! Menus.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::controls::for_each_value;

/// With fewer pixels than this below its button, a menu opens upwards if there are more.
const MENU_ROOM: f64 = 320.0;

/// The pixels above a menu's button and below it.
#[derive(Clone, Copy)]
struct Room {
    above: f64,
    below: f64,
}

/// Its items are only made while it is open.
pub fn menu<V: IntoView + 'static>(
    label: &'static str,
    class: &'static str,
    items: impl Fn() -> V + Send + Sync + 'static,
) -> AnyView {
    fn build(label: &'static str, class: &'static str, items: Box<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        let is_open = RwSignal::new(false);
        let room = RwSignal::new(Room { above: 0.0, below: f64::MAX });
        let on_toggle = move |event: web_sys::Event| {
            let menu = event_target::<web_sys::Element>(&event);
            let place = menu.get_bounding_client_rect();
            let height = window().inner_height().ok().and_then(|height| height.as_f64());
            room.try_set(Room { above: place.top(), below: height.unwrap_or(0.0) - place.bottom() });
            is_open.try_set(menu.has_attribute("open"));
        };
        let opens_up = move || room.with(|&Room { above, below }| below < above.min(MENU_ROOM));
        let most = move || format!("{}px", if opens_up() { room.get().above } else { room.get().below }.min(1e4));
        view! {
            <details
                class=move || format!("menu {class}{}", if opens_up() { " up" } else { "" })
                style=("--room", most)
                on:toggle=on_toggle
            >
                <summary class="button">{label}</summary>
                <div class="items">
                    {for_each_value(move || is_open.get(), move |is_open| is_open.then(&items).into_any())}
                </div>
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
