//! The page. Components draw plain data, and leave the rules of Go to the modules below.

mod board;
mod choosers;
mod collections;
mod commands;
mod comments;
mod continuations;
mod device;
mod diagram;
mod editor;
mod events;
mod exporting;
mod filters;
mod handout;
mod help;
mod index;
mod keys;
mod lesson;
mod offers;
mod outcome;
mod overlays;
mod paste;
mod players;
mod preferences;
mod search;
mod shell;
mod similar;
mod spellings;
mod state;
mod study;
mod widgets;
mod words;

use leptos::prelude::*;
use words::t;

pub fn start() {
    std::panic::set_hook(Box::new(|panic| device::show_crash(&t!("katachi-has-hit-fault", panic = panic))));
    if let Some(note) = document().get_element_by_id("waiting") {
        note.remove();
    }
    mount_to_body(|| shell::shell(state::App::start()));
}
