//! A line of text, and the suggestions under it.

use std::sync::Arc;

use leptos::prelude::*;

use super::controls::Getter;
use crate::app::words::t;

const SUGGESTIONS: usize = 8;

/// They are no `datalist`, since changing one breaks off what an input method is composing.
#[derive(Clone, Copy)]
struct Suggestions {
    /// The text since the field was entered, while they are open.
    typed: RwSignal<Option<String>>,
    shown: Memo<Vec<String>>,
    /// The one that the arrow keys are on.
    active: RwSignal<Option<usize>>,
}

impl Suggestions {
    fn new(all: Option<Getter<Vec<String>>>) -> Suggestions {
        let typed = RwSignal::new(None::<String>);
        let shown = Memo::new(move |_| {
            let Some((typed, all)) = typed.get().zip(all.as_ref()) else { return Vec::new() };
            let mut shown = all();
            let holds_text = |one: &String| one.to_lowercase().contains(&typed.to_lowercase());
            if shown.iter().any(holds_text) {
                shown.retain(holds_text);
            }
            shown.into_iter().filter(|one| *one != typed).take(SUGGESTIONS).collect()
        });
        Suggestions { typed, shown, active: RwSignal::new(None) }
    }

    fn follow(self, typed: Option<String>) {
        self.typed.try_set(typed);
        self.active.try_set(None);
    }

    /// Gives the one that the key chooses.
    fn take_key(self, event: &web_sys::KeyboardEvent) -> Option<String> {
        let (shown, active) = (self.shown.get_untracked(), self.active.get_untracked());
        let last = shown.len().checked_sub(1).filter(|_| !event.is_composing())?;
        let mut chosen = None;
        match event.key().as_str() {
            "ArrowDown" => self.active.set(Some(active.filter(|&at| at < last).map_or(0, |at| at + 1))),
            "ArrowUp" => self.active.set(Some(active.and_then(|at| at.checked_sub(1)).unwrap_or(last))),
            "Escape" => self.follow(None),
            "Enter" => chosen = Some(shown.get(active?)?.clone()),
            _ => return None,
        }
        event.prevent_default();
        event.stop_propagation();
        chosen
    }

    fn list(self, id: u32, choose: Callback<String>) -> AnyView {
        let option = move |(place, text): (usize, String)| {
            let chosen = text.clone();
            view! {
                <div
                    role="option"
                    id=format!("list-{id}-{place}")
                    aria-selected=move || (self.active.get() == Some(place)).to_string()
                    on:mousedown=|event| event.prevent_default()
                    on:click=move |_| choose.run(chosen.clone())
                >
                    {text}
                </div>
            }
        };
        view! {
            <div
                role="listbox"
                id=format!("list-{id}")
                aria-label=t!("suggestions")
                hidden=move || self.shown.read().is_empty()
            >
                {move || self.shown.get().into_iter().enumerate().map(option).collect_view()}
            </div>
        }
        .into_any()
    }
}

/// A line of text while it is described. [`Field::bind`] gives its view.
pub struct Field {
    label: String,
    placeholder: &'static str,
    class: &'static str,
    kind: &'static str,
    suggestions: Option<Getter<Vec<String>>>,
    on_typing: Option<Box<dyn Fn(String)>>,
}

pub fn field(label: impl Into<String>) -> Field {
    Field { label: label.into(), placeholder: "", class: "field", kind: "text", suggestions: None, on_typing: None }
}

impl Field {
    pub fn placeholder(self, placeholder: &'static str) -> Field {
        Field { placeholder, ..self }
    }

    /// Its label is for screen readers only.
    pub fn bare(self) -> Field {
        Field { class: "field bare", ..self }
    }

    pub fn suggest(self, suggestions: impl Fn() -> Vec<String> + Send + Sync + 'static) -> Field {
        Field { suggestions: Some(Arc::new(suggestions)), ..self }
    }

    /// Hears of every key. `set` only hears of the finished text.
    pub fn on_typing(self, typed: impl Fn(String) + 'static) -> Field {
        Field { on_typing: Some(Box::new(typed)), ..self }
    }

    pub fn bind(self, get: impl Fn() -> String + Send + Sync + 'static, set: impl Fn(String) + 'static) -> AnyView {
        self.build(Arc::new(get), Box::new(set))
    }

    /// Follows every key.
    pub fn edit(self, text: RwSignal<String>) -> AnyView {
        self.on_typing(move |typed| text.set(typed)).bind(move || text.get(), drop)
    }

    /// A whole number, which `set` gets as `None` if the field is empty.
    pub fn number(
        self,
        get: impl Fn() -> Option<u32> + Send + Sync + 'static,
        set: impl Fn(Option<u32>) + 'static,
    ) -> AnyView {
        let text = move || get().map(|number| number.to_string()).unwrap_or_default();
        Field { kind: "number", ..self }
            .bind(text, move |text| set(text.trim().parse::<f64>().ok().map(|number| number as u32)))
    }

    fn build(self, get: Getter<String>, set: Box<dyn Fn(String)>) -> AnyView {
        let Field { label, placeholder, class, kind, suggestions, on_typing } = self;
        let id = (js_sys::Math::random() * 1e9) as u32;
        let is_combined = suggestions.is_some();
        let suggestions = Suggestions::new(suggestions);
        let handlers = StoredValue::new_local((on_typing, set));
        // Only a value that really changed may replace what is being typed.
        let value = Memo::new(move |_| get());
        let input = NodeRef::<leptos::html::Input>::new();
        // Setting the text that is there already would end what an input method is composing.
        let show = move |text: String| {
            input
                .try_get_untracked()
                .flatten()
                .filter(|input| input.value() != text)
                .inspect(|input| input.set_value(&text));
        };
        Effect::new(move || show(value.get()));
        let typing = move |text: String| {
            suggestions.follow(Some(text.clone()));
            handlers.with_value(|(typed, _)| typed.iter().for_each(|typed| typed(text.clone())));
        };
        let finish = move |text: String| {
            suggestions.follow(None);
            handlers.try_with_value(|(_, set)| set(text));
            // What was typed may have been refused, or tidied.
            if let Some(text) = value.try_get_untracked() {
                show(text);
            }
        };
        let choose = Callback::new(move |text: String| {
            typing(text.clone());
            finish(text);
        });
        view! {
            <label class=class>
                <span>{label.clone()}</span>
                <input
                    node_ref=input
                    type=kind
                    min=(kind == "number").then_some(0)
                    placeholder=placeholder
                    role=is_combined.then_some("combobox")
                    aria-label=is_combined.then_some(label)
                    aria-controls=is_combined.then(|| format!("list-{id}"))
                    aria-expanded=move || is_combined.then(|| (!suggestions.shown.read().is_empty()).to_string())
                    aria-activedescendant=move || suggestions.active.get().map(|place| format!("list-{id}-{place}"))
                    autocomplete="off"
                    spellcheck="false"
                    value=value.get_untracked()
                    on:input=move |event| typing(event_target_value(&event))
                    on:change=move |event| finish(event_target_value(&event))
                    on:blur=move |_| suggestions.follow(None)
                    on:keydown=move |event| suggestions.take_key(&event).into_iter().for_each(|text| choose.run(text))
                />
                {is_combined.then(|| suggestions.list(id, choose))}
            </label>
        }
        .into_any()
    }
}
