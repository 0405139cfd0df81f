//! Buttons, choices and other small controls.

use std::sync::Arc;

use leptos::prelude::*;

use super::icon::{Icon, icon};
use crate::app::words::{Message, Words};
use crate::go::Color;

pub(super) type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// A button while it is described. [`Button::on`] gives its view.
pub struct Button {
    label: String,
    face: Option<AnyView>,
    class: &'static str,
    reads_face: bool,
    is_once: bool,
    hint: Option<Getter<String>>,
    enabled: Option<Getter<bool>>,
    pressed: Option<Getter<bool>>,
}

pub fn button(label: impl Into<String>) -> Button {
    Button {
        label: label.into(),
        face: None,
        class: "",
        reads_face: false,
        is_once: false,
        hint: None,
        enabled: None,
        pressed: None,
    }
}

impl Button {
    /// Shows this in place of the label, which stays its name.
    pub fn face(self, face: impl IntoView + 'static) -> Button {
        Button { face: Some(face.into_any()), ..self }
    }

    /// A face with text of its own. Its name is the label and then that text, as voice control needs.
    pub fn figure(self, face: impl IntoAny) -> Button {
        let label = view! { <span class="unseen">{format!("{}: ", self.label)}</span> };
        Button { reads_face: true, ..self.face((label, face.into_any())) }
    }

    pub fn icon(self, shown: Icon) -> Button {
        Button { class: "square", ..self.face(icon(shown)) }
    }

    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    /// Ignores the second click of a double click, which would act on whatever has taken the place of its subject.
    pub fn once(self) -> Button {
        Button { is_once: true, ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Button {
        let hint = hint.into();
        self.changing_hint(move || hint.clone())
    }

    pub fn changing_hint(self, hint: impl Fn() -> String + Send + Sync + 'static) -> Button {
        Button { hint: Some(Arc::new(hint)), ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { enabled: Some(Arc::new(enabled)), ..self }
    }

    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Button {
        Button { pressed: Some(Arc::new(pressed)), ..self }
    }

    pub fn on(self, action: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(action))
    }

    fn build(self, action: Box<dyn Fn()>) -> AnyView {
        let Button { label, face, class, reads_face, is_once, hint, enabled, pressed } = self;
        let name = face.is_some().then(|| label.clone());
        let plain_title = name.clone();
        let title = move || hint.as_ref().map(|hint| hint()).or_else(|| plain_title.clone());
        let face = face.unwrap_or_else(|| label.into_any());
        let disabled = move || enabled.as_ref().is_some_and(|enabled| !enabled());
        let pressed = move || pressed.as_ref().map(|pressed| pressed().to_string());
        let on_click = move |event: web_sys::MouseEvent| {
            if !is_once || event.detail() < 2 {
                action();
            }
        };
        view! {
            <button
                type="button"
                class=class
                aria-label=name.filter(|_| !reads_face)
                title=title
                disabled=disabled
                aria-pressed=pressed
                on:click=on_click
            >
                {face}
            </button>
        }
        .into_any()
    }
}

pub fn checkbox(
    label: impl Into<String>,
    get: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    fn build(label: String, get: Getter<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
        view! {
            <label class="check">
                <input
                    type="checkbox"
                    prop:checked=move || get()
                    on:change=move |event| set(event_target_checked(&event))
                />
                <span>{label}</span>
            </label>
        }
        .into_any()
    }
    build(label.into(), Arc::new(get), Box::new(set))
}

/// A choice among values, each with its text.
pub fn select<T: Clone + PartialEq + Send + Sync + 'static>(
    label: impl Into<String>,
    choices: impl IntoIterator<Item = (T, impl Into<String>)>,
    get: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    fn build(label: String, texts: Vec<String>, get: Getter<Option<usize>>, set: Box<dyn Fn(usize)>) -> AnyView {
        let chosen = Memo::new(move |_| get());
        let option =
            |(place, text)| view! { <option prop:selected=move || chosen.get() == Some(place)>{text}</option> };
        let choose = move |event: web_sys::Event| {
            let element = event_target::<web_sys::HtmlSelectElement>(&event);
            set(element.selected_index().max(0) as usize);
            // The choice may have been refused. If it takes effect later, it shows then.
            if let Some(place) = chosen.try_get_untracked().flatten() {
                element.set_selected_index(place as i32);
            }
        };
        view! {
            <label class="field">
                <span>{label.clone()}</span>
                <select aria-label=label on:change=choose>
                    {texts.into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }
    let (values, texts): (Vec<T>, Vec<String>) = choices.into_iter().map(|(value, text)| (value, text.into())).unzip();
    let known = values.clone();
    let place = move || Some(get()).and_then(|now| known.iter().position(|value| *value == now));
    build(label.into(), texts, Arc::new(place), Box::new(move |place| set(values[place].clone())))
}

/// Buttons of which one is chosen.
pub fn tabs<T: Copy + PartialEq + Send + Sync + 'static>(
    name: &'static str,
    choices: &[(T, Message)],
    chosen: RwSignal<T>,
) -> AnyView {
    let tab = |&(value, label): &(T, Message)| {
        button(label).pressed(move || chosen.get() == value).on(move || chosen.set(value))
    };
    view! {
        <div class="tabs" role="group" aria-label=name>
            {choices.iter().map(tab).collect_view()}
        </div>
    }
    .into_any()
}

/// A part that is made only while it is unfolded.
pub fn folded(title: &'static str, content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    let is_open = RwSignal::new(false);
    let on_toggle = move |event: web_sys::Event| {
        _ = is_open.try_set(event_target::<web_sys::Element>(&event).has_attribute("open"))
    };
    view! {
        <details class="folder" on:toggle=on_toggle>
            <summary>{title}</summary>
            {for_each_value(move || is_open.get(), move |is_open| is_open.then(&content).into_any())}
        </details>
    }
    .into_any()
}

/// Builds a view for each new value, and for nothing else that building it reads.
pub fn for_each_value<T: Clone + PartialEq + Send + Sync + 'static>(
    value: impl Fn() -> T + Send + Sync + 'static,
    build: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    let value = Memo::new(move |_| value());
    // Keying it keeps Leptos from reusing the elements of the view before.
    let is_left = ArcStoredValue::new(true);
    let views = move || {
        let value = value.get();
        *is_left.write_value() ^= true;
        let view = untrack(|| build(value));
        if is_left.get_value() { leptos::either::Either::Left(view) } else { leptos::either::Either::Right(view) }
    };
    views.into_any()
}

/// A small stone, which screen readers call by its colour.
pub fn stone(color: Color) -> AnyView {
    view! { <span class=["stone black", "stone white"][color as usize] role="img" aria-label=color.words()></span> }
        .into_any()
}

/// Says what to do where there is nothing to show.
pub fn empty(text: impl Into<String>) -> AnyView {
    view! { <p class="empty">{text.into()}</p> }.into_any()
}
