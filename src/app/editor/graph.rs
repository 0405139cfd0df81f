//! The game tree. Only the part around the current node is drawn.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use crate::app::state::{Documents, Shown};
use crate::app::words::t;
use crate::diagram::{Graph, GraphNode};
use crate::go::ByColor;
use crate::record::{Editor, NodeKind};

const COLUMNS: u32 = 27;
const ROWS: u32 = 5;
/// A tree with more nodes is laid out again when editing pauses, and not at every edit.
const SMALL: usize = 2000;

/// A taller tree is folded, since the alternatives to a move would lie out of sight.
const TALL: u32 = ROWS + 1;

#[derive(Default)]
struct Layout {
    of: Shown,
    /// Only the current line is laid out, so this depends on the node.
    is_folded: bool,
    graph: Graph,
}

/// In columns and rows.
#[derive(Clone, Copy, Default)]
struct Spot {
    x: f64,
    y: f64,
}

/// Where the pointer holds the picture.
#[derive(Clone, Copy)]
struct Grip {
    at: Spot,
    has_moved: bool,
}

/// From the upper left of the picture.
fn locate(event: &web_sys::MouseEvent) -> Spot {
    let Some(graph) = event.current_target() else { return Spot::default() };
    let bounds = graph.unchecked_ref::<web_sys::Element>().get_bounding_client_rect();
    let step = bounds.width() / f64::from(COLUMNS);
    Spot { x: (f64::from(event.client_x()) - bounds.x()) / step, y: (f64::from(event.client_y()) - bounds.y()) / step }
}

fn keep_laid_out(documents: Documents) -> RwSignal<Layout> {
    let layout = RwSignal::new(Layout::default());
    let fold = move || untrack(|| documents.with_editor(|editor| Graph::folded(editor.node())));
    let lay_out = move || {
        let whole = untrack(|| documents.with_editor(|editor| Graph::new(editor.game())));
        let is_folded = whole.height() > TALL;
        layout.try_set(Layout {
            of: untrack(|| documents.shown()),
            is_folded,
            graph: if is_folded { fold() } else { whole },
        });
    };
    let node = Memo::new(move |_| documents.with_editor(|editor| editor.cursor().node()));
    let fold_again = move |_: &_, _: Option<&_>, _| {
        if layout.with_untracked(|layout| layout.is_folded && layout.of == untrack(|| documents.shown())) {
            layout.write().graph = fold();
        }
    };
    Effect::watch(move || node.get(), fold_again, false);
    let version = Memo::new(move |_| (documents.shown(), documents.with_editor(Editor::version)));
    Effect::new(move || {
        let is_large = untrack(|| documents.with_editor(|editor| editor.game().nodes().nth(SMALL).is_some()));
        let (shown, _) = version.get();
        if shown != layout.read_untracked().of || !is_large {
            return lay_out();
        }
        if let Ok(timer) = set_timeout_with_handle(lay_out, Duration::from_millis(250)) {
            on_cleanup(move || timer.clear());
        }
    });
    layout
}

fn draw(editor: &Editor, nodes: &[GraphNode], top: u32) -> impl IntoView + use<> {
    let [mut links, mut other, mut noted, mut current] = [const { String::new() }; 4];
    let mut stones = ByColor::<String>::default();
    for &GraphNode { id, column, row, parent_row } in nodes {
        let node = editor.game().node(id);
        let disc = |radius: f32| format!("M{column} {row}m0-{radius}a{radius} {radius} 0 1 0 .001 0z");
        match column.checked_sub(1) {
            Some(left) if parent_row == row => links += &format!("M{left} {row}h1"),
            Some(left) => {
                links += &format!("M{left} {}V{}l1 1", parent_row.max(top.saturating_sub(1)).min(row - 1), row - 1)
            }
            None => {}
        }
        match node.kind() {
            NodeKind::Move(played) | NodeKind::SetupAndMove(played) => stones[played.color] += &disc(0.3),
            NodeKind::Setup | NodeKind::Plain => other += &format!("M{column} {row}m0-.3l.3 .3l-.3 .3l-.3-.3z"),
        }
        noted.extend(node.has_comment().then(|| disc(0.11)));
        current.extend((id == editor.cursor().node()).then(|| format!("M{column} {row}m-.45-.45h.9v.9h-.9z")));
    }
    let paths = [
        ("links", links),
        ("black", stones.black),
        ("white", stones.white),
        ("other", other),
        ("noted", noted),
        ("current", current),
    ];
    paths.map(|(class, data)| view! { <path class=class d=data /> })
}

pub fn graph(documents: Documents) -> AnyView {
    let layout = keep_laid_out(documents);
    let current = move |editor: &Editor| {
        layout.with(|Layout { of, graph, .. }| {
            editor.node().backward().filter(|_| *of == documents.shown()).find_map(|node| graph.place(node.id()))
        })
    };
    let current = Memo::new(move |_| documents.with_editor(current));
    // The upper left of the picture.
    let corner = RwSignal::new(Spot::default());
    let grip = StoredValue::new(None::<Grip>);
    Effect::new(move || {
        let (column, row) = current.get().unwrap_or_default();
        let keep = |from: f64, at: u32, len: u32, margin: f64| {
            from.clamp(f64::from(at) + 1.0 + margin - f64::from(len), f64::from(at) - margin).max(0.0)
        };
        // Alternatives lie right above and below in a folded tree.
        let margin = if layout.read_untracked().is_folded { 2.0 } else { 1.0 };
        corner.update(|corner| {
            *corner = Spot { x: keep(corner.x, column, COLUMNS, 6.0), y: keep(corner.y, row, ROWS, margin) }
        });
    });
    let nodes = move || {
        let left = corner.get().x as u32;
        let top = corner.get().y as u32;
        layout.with(|Layout { of, graph, .. }| {
            graph
                .window(left..left + COLUMNS + 2, top..top + ROWS + 1)
                .filter(|_| *of == documents.shown())
                .collect::<Vec<_>>()
        })
    };
    let pan = move |across: f64, down: f64| {
        corner.update(|corner| *corner = Spot { x: (corner.x + across).max(0.0), y: (corner.y + down).max(0.0) })
    };
    let press = move |event: web_sys::PointerEvent| grip.set_value(Some(Grip { at: locate(&event), has_moved: false }));
    let drag = move |event: web_sys::PointerEvent| {
        let Some(Grip { at: from, has_moved }) = grip.get_value() else { return };
        let at = locate(&event);
        if has_moved || (at.x - from.x).hypot(at.y - from.y) > 0.5 {
            grip.set_value(Some(Grip { at, has_moved: true }));
            pan(from.x - at.x, from.y - at.y);
        }
    };
    let release = move |event: web_sys::PointerEvent| {
        let Some(Grip { has_moved: false, .. }) = grip.write_value().take() else { return };
        let at = locate(&event);
        let column = (corner.get().x + at.x) as u32;
        let row = (corner.get().y + at.y) as u32;
        if let Some(node) = nodes().into_iter().find(|node| node.column == column && node.row == row) {
            documents.edit(|editor| editor.go(node.id));
        }
    };
    view! {
        <svg
            class="graph"
            role="img"
            aria-label=t!("game-tree")
            viewBox=move || format!("{} {} {COLUMNS} {ROWS}", corner.get().x - 0.5, corner.get().y - 0.5)
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointerleave=move |_| _ = grip.try_set_value(None)
            on:wheel=move |event| pan(event.delta_x() / 30.0, event.delta_y() / 60.0)
        >
            {move || documents.with_editor(|editor| draw(editor, &nodes(), corner.get().y as u32))}
        </svg>
    }
    .into_any()
}
