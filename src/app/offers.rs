//! The collections that the site offers, each a tap away.

use leptos::prelude::*;

use super::state::{Offer, Offers, Standing};
use super::widgets::{button, for_each_value};
use super::words::{bytes, t};

fn offer(offers: Offers, offer: Offer, standing: Standing) -> AnyView {
    let facts = format!("{} · {}", t!("n-games", games = offer.games), bytes(offer.bytes));
    let name = offer.name.clone();
    let credit = offer.credit.clone();
    let act = |verb: &str| {
        button(format!("{verb} {name}"))
            .face(verb.to_owned())
            .class("primary")
            .once()
            .on(move || offers.add(offer.clone()))
    };
    let action = match standing {
        Standing::Absent => act(t!("add")),
        Standing::Interrupted => act(t!("resume")),
        Standing::Outdated => act(t!("update")),
        Standing::Coming => view! { <small>{t!("on-its-way")}</small> }.into_any(),
        Standing::Present => view! { <small>{t!("in-your-library")}</small> }.into_any(),
    };
    view! {
        <li class="offer">
            <span>
                <strong>{name}</strong>
                <span>{facts}</span>
                <small>{credit}</small>
            </span>
            {action}
        </li>
    }
    .into_any()
}

pub fn list(offers: Offers) -> AnyView {
    let standings = move || {
        offers.all.get().into_iter().flatten().map(|offer| (offers.standing(&offer), offer)).collect::<Vec<_>>()
    };
    for_each_value(standings, move |all| {
        let items: Vec<_> = all.into_iter().map(|(standing, one)| offer(offers, one, standing)).collect();
        (!items.is_empty())
            .then(|| {
                view! {
                    <ul class="offers" aria-label=t!("games-from-this-site")>
                        {items}
                    </ul>
                }
            })
            .into_any()
    })
}
