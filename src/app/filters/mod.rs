//! Filters on games: a form to set them, and chips that show and remove them.

mod binding;
mod criteria;
mod signature;

pub use binding::{Binding, Subject};
use criteria::{CRITERIA, Criterion, Entry};
use leptos::prelude::*;

use super::state::{Engine, Searching};
use super::widgets::{Icon, button, field, for_each_value, select};
use crate::app::words::{Message, t};
use crate::library::ids::CollectionId;
use crate::library::{Base, Filter};

/// The games of a collection, also after it has been renamed.
pub fn of_collection(id: CollectionId, name: String) -> Filter {
    Filter { collection: Some(name), collection_id: Some(id), ..Filter::default() }
}

type Removal = fn(&mut Filter);

/// The conditions that only a link of the page sets, each with what removes it.
fn describe_extras(filter: &Filter) -> impl Iterator<Item = (String, Removal)> {
    let Filter { except, only, without_players, .. } = filter;
    let all: [(bool, String, Removal); 3] = [
        (except.is_empty(), t!("without-n-records-being", records = except.len()), |filter| filter.except.clear()),
        (only.is_empty(), t!("only-n-games", games = only.len()), |filter| filter.only.clear()),
        (
            without_players.is_empty(),
            t!("without-the-games-of", without_players = without_players.join(", ")),
            |filter| filter.without_players.clear(),
        ),
    ];
    all.into_iter().filter(|(is_unset, ..)| !is_unset).map(|(_, text, remove)| (text, remove))
}

fn describe_base(base: &Base) -> String {
    let stones = base.query.board().map_or(0, |board| board.stones().count());
    match base.without {
        true => t!("without-pattern-n-stones", stones = stones),
        false => t!("with-pattern-n-stones", stones = stones),
    }
}

/// All its conditions on one line.
pub fn describe(engine: Engine, filter: &Filter) -> String {
    let filter = &engine.with_present_name(filter.clone());
    CRITERIA
        .iter()
        .filter_map(|criterion| criterion.describe(filter))
        .chain(filter.within.iter().map(describe_base))
        .chain(describe_extras(filter).map(|(text, _)| text))
        .collect::<Vec<_>>()
        .join(" · ")
}

impl Binding {
    /// The name of a known player, as a suggestion gives it, does not also find those whose names hold it.
    fn put_name(self, criterion: &'static Criterion, text: String) {
        let engine = self.searching.engine;
        engine.notices.attempt(async move {
            let known = engine.link().known_name(text.trim().to_owned()).run().await?;
            self.put_as(criterion, &text, known.as_deref() == Some(text.trim()));
            Ok(())
        });
    }

    fn put(self, criterion: &Criterion, text: &str) {
        self.put_as(criterion, text, false);
    }

    fn put_as(self, criterion: &Criterion, text: &str, is_whole: bool) {
        let with_match = |mut filter: Filter| {
            if let Some(role) = criterion.role() {
                filter.set_whole(role, is_whole);
            }
            filter
        };
        self.change(|filter| match criterion.with(filter, text).map(with_match) {
            Ok(changed)
                if changed.player.is_none()
                    && filter.player.is_none()
                    && (changed.fate.is_some() || changed.opponent.is_some() || changed.moves_of.is_some()) =>
            {
                self.searching.notices.tell(t!("name-a-player-first"))
            }
            Ok(changed) if matches!(criterion.entry, Entry::Collection) => {
                let by_name = Filter { collection_id: None, ..changed };
                let collection = untrack(|| self.searching.engine.named_by(&by_name));
                *filter = Filter { collection_id: collection.map(|collection| collection.id), ..by_name };
            }
            Ok(changed) => *filter = changed,
            Err(cause) => self.searching.notices.warn(cause),
        });
    }

    /// `none` stands in for them while there are none.
    pub fn chips(self, none: &'static str) -> AnyView {
        let chip = |text: String, remove: Box<dyn Fn()>| {
            view! {
                <span class="chip">
                    <span>{text.clone()}</span>
                    {button(t!("remove-text", text = text)).icon(Icon::CLOSE).on(remove)}
                </span>
            }
            .into_any()
        };
        for_each_value(
            move || self.searching.engine.with_present_name(self.get()),
            move |filter| {
                let criteria = CRITERIA.iter().filter_map(|criterion| {
                    Some(chip(criterion.describe(&filter)?, Box::new(move || self.put(criterion, ""))))
                });
                let base = |(at, base)| {
                    chip(describe_base(base), Box::new(move || self.change(|filter| _ = filter.within.remove(at))))
                };
                let extras =
                    describe_extras(&filter).map(|(text, remove)| chip(text, Box::new(move || self.change(remove))));
                let chips: Vec<_> = criteria.chain(filter.within.iter().enumerate().map(base)).chain(extras).collect();
                if chips.is_empty() && !none.is_empty() {
                    view! { <span class="quiet">{none}</span> }.into_any()
                } else {
                    chips.into_any()
                }
            },
        )
    }

    /// `is_bare`, without its label.
    fn entry(self, criterion: &'static Criterion, is_bare: bool) -> AnyView {
        let get = move || criterion.text(&self.searching.engine.with_present_name(self.get()));
        let set = move |text: String| match criterion.role() {
            Some(_) if !text.trim().is_empty() => self.put_name(criterion, text),
            _ => self.put(criterion, &text),
        };
        let plain = if is_bare { field(criterion.label).bare() } else { field(criterion.label) };
        let choice = |choices: Vec<(String, String)>| {
            select(
                criterion.label,
                [(
                    String::new(),
                    match criterion.key {
                        "exact" => t!("ignored"),
                        "kind" => t!("not-counted"),
                        _ => t!("any"),
                    }
                    .to_owned(),
                )]
                .into_iter()
                .chain(choices),
                get,
                set,
            )
        };
        match criterion.entry {
            Entry::Text(placeholder) => plain.placeholder(placeholder.map_or("", Message::text)).bind(get, set),
            Entry::Name { events } => {
                let typed = RwSignal::new(None::<String>);
                let (found, _) = self
                    .searching
                    .engine
                    .ask(move || typed.get().map(|typed| self.searching.engine.link().suggest(events, typed)));
                let names = move || found.get().into_iter().flatten().map(|(name, _)| name).collect();
                plain
                    .placeholder(if is_bare { t!("player") } else { "" })
                    .on_typing(move |text| typed.set(Some(text)))
                    .suggest(names)
                    .bind(get, set)
            }
            Entry::Tags => plain
                .placeholder(t!("e-g-ko-not"))
                .suggest(move || self.searching.engine.of_status(|status| status.library.tags.clone()))
                .bind(get, set),
            Entry::Choice(choices) => {
                choice(choices.iter().map(|&(value, text)| (value.to_owned(), text.into())).collect())
            }
            Entry::Collection => choice(self.searching.engine.of_status(|status| {
                status.library.collections.iter().map(|known| (known.name.clone(), known.name.clone())).collect()
            })),
            Entry::Hidden => ().into_any(),
        }
    }

    pub fn show_form(self) {
        self.searching.navigation.show_dialog(self.name(), move || {
            let listed = move || {
                self.searching
                    .listed()
                    .filter(|_| self.subject == Subject::Search)
                    .map(|games| t!("n-games", games = games))
            };
            view! {
                <div class="fields narrow">
                    {CRITERIA
                        .iter()
                        .filter(|criterion| self.subject != Subject::Browsing || !criterion.is_about_names())
                        .map(|criterion| self.entry(criterion, false))
                        .collect_view()}
                </div>
                <div class="row dialog-foot">
                    {button(t!("done")).class("primary").on(move || self.searching.navigation.close_dialog())}
                    {button(t!("find-game-by-moves")).on(move || signature::show(self))}
                    {button(t!("remove-all-filters")).on(move || self.set(Filter::default()))}
                    {(self.subject == Subject::Search).then(|| arrows(self.searching))}
                    <span class="quiet">{listed}</span>
                </div>
            }
        });
    }
}

pub fn find_by_moves(searching: Searching) {
    signature::show(Binding::new(searching, Subject::Search));
}

/// Steps through earlier filters.
fn arrows(searching: Searching) -> impl IntoView {
    let searches = searching.searches;
    let trail = searches.filter_trail;
    view! {
        <span class="group">
            {button(t!("earlier-filters"))
                .icon(Icon::BACK)
                .enabled(move || !trail.read().before.is_empty())
                .on(move || searches.step_filter(true))}
            {button(t!("later-filters"))
                .icon(Icon::FORWARD)
                .enabled(move || !trail.read().after.is_empty())
                .on(move || searches.step_filter(false))}
        </span>
    }
}

pub fn bar(searching: Searching) -> impl IntoView {
    let current = Binding::new(searching, Subject::Search);
    let searches = searching.searches;
    let counts_both = move || searches.filter().player.is_some() && searches.filter().moves_of.is_none();
    let narrow = move || searches.change(|search| search.filter.moves_of = Some(crate::library::Role::Player));
    let offer = move |counts_both: bool| {
        counts_both.then(|| button(t!("only-this-players-moves")).class("link").on(narrow)).into_any()
    };
    view! {
        <div class="row filter-bar">
            {current.entry(&CRITERIA[0], true)} {button(t!("filters")).on(move || current.show_form())}
        </div>
        <div class="row chips">{current.chips("")} {for_each_value(counts_both, offer)}</div>
    }
}
