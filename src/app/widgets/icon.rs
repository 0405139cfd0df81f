use leptos::prelude::*;

/// The strokes of an icon, on a square of 24.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const BACK: Icon = Icon("M15 5l-7 7 7 7");
    pub const FORWARD: Icon = Icon("M9 5l7 7-7 7");
    pub const START: Icon = Icon("M6 5v14M18 5l-7 7 7 7");
    pub const END: Icon = Icon("M18 5v14M6 5l7 7-7 7");
    pub const SKIP_BACK: Icon = Icon("M12 6l-6 6 6 6M19 6l-6 6 6 6");
    pub const SKIP_FORWARD: Icon = Icon("M12 6l6 6-6 6M5 6l6 6-6 6");
    pub const UP: Icon = Icon("M5 15l7-7 7 7");
    pub const DOWN: Icon = Icon("M5 9l7 7 7-7");
    pub const UNDO: Icon = Icon("M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3");
    pub const REDO: Icon = Icon("M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3");
    pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
    pub const TRASH: Icon = Icon("M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13");
    pub const ERASE: Icon = Icon("M9 20l-5-5L14 5l6 6-9 9zM9 10l6 6M9 20h11");
    pub const AREA: Icon = Icon("M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2");
    pub const AROUND: Icon = Icon("M9 4h6v3h2v2h3v6h-3v2h-2v3H9v-3H7v-2H4V9h3V7h2zM12 12v.1");
    pub const PLAY: Icon = Icon("M8 5l11 7-11 7z");
    pub const PIN: Icon = Icon("M9 4h6l-1 6 4 4H6l4-4zM12 14v7");
    pub const PENCIL: Icon = Icon("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const WHOLE: Icon = Icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5");
    pub const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
    pub const HELP: Icon = Icon("M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1");
    pub const SETTINGS: Icon = Icon("M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5");
    pub const TRIANGLE: Icon = Icon("M12 5l8 14H4z");
    pub const SQUARE: Icon = Icon("M5 5h14v14H5z");
    pub const CIRCLE: Icon = Icon("M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0");
    pub const LABEL: Icon = Icon("M5 20l7-16 7 16M8 14h8");
    pub const NUMBER: Icon = Icon("M8 8l4-4v16M8 20h8");
    pub const TEXT: Icon = Icon("M5 8V5h14v3M12 5v15M9 20h6");
    pub const ANYTHING: Icon = Icon("M12 5v14M6 8.5l12 7M18 8.5l-12 7");
}

pub fn icon(icon: Icon) -> AnyView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=icon.0 />
        </svg>
    }
    .into_any()
}
