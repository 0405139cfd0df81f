//! The filters that a form can be about.

use leptos::prelude::*;

use crate::app::state::Searching;
use crate::app::words::t;
use crate::library::{Filter, Role};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Search,
    /// The games that reviews draw on.
    KnownPlay,
    /// The search's filters, but for those about certain players or games. Players and events are shown under them.
    Browsing,
    /// One of the two groups that are compared.
    Group(usize),
}

/// A filter that is kept somewhere.
#[derive(Clone, Copy)]
pub struct Binding {
    pub(super) searching: Searching,
    pub(super) subject: Subject,
}

impl Binding {
    pub fn new(searching: Searching, subject: Subject) -> Binding {
        Binding { searching, subject }
    }

    pub fn name(self) -> &'static str {
        match self.subject {
            Subject::Search | Subject::Browsing => t!("filters"),
            Subject::KnownPlay => t!("known-play"),
            Subject::Group(0) => t!("first-group"),
            Subject::Group(_) => t!("second-group"),
        }
    }

    pub fn get(self) -> Filter {
        match self.subject {
            Subject::Search => self.searching.searches.filter(),
            Subject::KnownPlay => self.searching.known_play.get(),
            Subject::Browsing => Filter {
                player: None,
                fate: None,
                opponent: None,
                black: None,
                white: None,
                moves_of: None,
                whole_names: false,
                whole: Vec::new(),
                signature: None,
                except: Vec::new(),
                only: Vec::new(),
                without_players: Vec::new(),
                ..self.searching.searches.filter()
            },
            Subject::Group(group) => self.searching.groups.read()[group].clone(),
        }
    }

    pub(super) fn set(self, filter: Filter) {
        match self.subject {
            Subject::KnownPlay => self.searching.known_play.set(filter),
            Subject::Search | Subject::Browsing => self.searching.searches.change(|search| search.filter = filter),
            Subject::Group(group) => self.searching.groups.write()[group] = filter,
        }
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Filter)) {
        let mut filter = untrack(|| self.get());
        change(&mut filter);
        // These say something about the player, and go with them.
        if filter.player.is_none() {
            filter.fate = None;
            filter.opponent = None;
            filter.moves_of = None;
        }
        filter.set_whole(Role::Player, filter.is_whole(Role::Player));
        self.set(filter);
    }
}
