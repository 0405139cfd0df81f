//! The game tree. Only the part around the current node is drawn.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::state::{Shown, shown};
use crate::app::state::app;
use crate::diagram::{Graph, GraphNode};
use crate::record::{Editor, NodeKind};

const COLUMNS: u32 = 27;
const ROWS: u32 = 5;
/// A tree with more nodes is laid out again when editing pauses, and not at every edit.
const SMALL: usize = 2000;

/// The layout, and the game that it is of.
type Layout = (Shown, Arc<Graph>);

fn keep_laid_out() -> RwSignal<Layout> {
    let layout = RwSignal::new(Layout::default());
    let lay_out = move || {
        _ = layout
            .try_set(untrack(|| (shown(), app().documents.with_editor(|editor| Arc::new(Graph::new(editor.game()))))))
    };
    let version = Memo::new(|_| (shown(), app().documents.with_editor(Editor::version)));
    Effect::new(move || {
        let is_large = untrack(|| app().documents.with_editor(|editor| editor.game().nodes().nth(SMALL).is_some()));
        if version.get().0 != layout.read_untracked().0 || !is_large {
            return lay_out();
        }
        if let Ok(timer) = set_timeout_with_handle(lay_out, Duration::from_millis(250)) {
            on_cleanup(move || timer.clear());
        }
    });
    layout
}

fn draw(editor: &Editor, nodes: &[GraphNode], top: u32) -> impl IntoView + use<> {
    // Links, black moves, white moves, other nodes, comments, and the current node.
    let mut paths = [const { String::new() }; 6];
    for &GraphNode { id, column, row, parent_row } in nodes {
        let (node, disc) = (editor.game().node(id), |radius: f32| {
            format!("M{column} {row}m0-{radius}a{radius} {radius} 0 1 0 .001 0z")
        });
        match column.checked_sub(1) {
            Some(left) if parent_row == row => paths[0] += &format!("M{left} {row}h1"),
            Some(left) => {
                paths[0] += &format!("M{left} {}V{}l1 1", parent_row.max(top.saturating_sub(1)).min(row - 1), row - 1)
            }
            None => {}
        }
        match node.kind() {
            NodeKind::Move(played) | NodeKind::SetupAndMove(played) => paths[1 + played.color as usize] += &disc(0.3),
            NodeKind::Setup | NodeKind::Plain => paths[3] += &format!("M{column} {row}m0-.3l.3 .3l-.3 .3l-.3-.3z"),
        }
        paths[4].extend(node.has_comment().then(|| disc(0.11)));
        paths[5].extend((id == editor.cursor().node()).then(|| format!("M{column} {row}m-.45-.45h.9v.9h-.9z")));
    }
    let classes = ["links", "black", "white", "other", "noted", "current"];
    classes.into_iter().zip(paths).map(|(class, data)| view! { <path class=class d=data /> }).collect_view()
}

pub fn graph() -> AnyView {
    let layout = keep_laid_out();
    let current = move |editor: &Editor| {
        layout.with(|(of, graph)| {
            editor.node().backward().filter(|_| *of == shown()).find_map(|node| graph.place(node.id()))
        })
    };
    let current = Memo::new(move |_| app().documents.with_editor(current));
    // The column and row at the upper left, and where a drag began.
    let (corner, grip) = (RwSignal::new((0.0f64, 0.0f64)), StoredValue::new(None::<(f64, f64, bool)>));
    Effect::new(move || {
        let (column, row) = current.get().unwrap_or_default();
        let keep = |from: f64, at: u32, len: u32, margin: f64| {
            from.clamp(f64::from(at) + 1.0 + margin - f64::from(len), f64::from(at) - margin).max(0.0)
        };
        corner.update(|corner| *corner = (keep(corner.0, column, COLUMNS, 6.0), keep(corner.1, row, ROWS, 1.0)));
    });
    let nodes = move || {
        let (left, top) = (corner.get().0 as u32, corner.get().1 as u32);
        layout.with(|(of, graph)| {
            graph.window(left..left + COLUMNS + 2, top..top + ROWS + 1).filter(|_| *of == shown()).collect::<Vec<_>>()
        })
    };
    // In columns and rows from the upper left of the picture.
    let locate = |event: &web_sys::MouseEvent| {
        let Some(bounds) =
            event.current_target().map(|graph| graph.unchecked_ref::<web_sys::Element>().get_bounding_client_rect())
        else {
            return (0.0, 0.0);
        };
        let step = bounds.width() / f64::from(COLUMNS);
        ((f64::from(event.client_x()) - bounds.x()) / step, (f64::from(event.client_y()) - bounds.y()) / step)
    };
    let pan = move |across: f64, down: f64| {
        corner.update(|corner| *corner = ((corner.0 + across).max(0.0), (corner.1 + down).max(0.0)))
    };
    let drag = move |event: web_sys::PointerEvent| {
        let (x, y) = locate(&event);
        if let Some((from_x, from_y, _)) =
            grip.get_value().filter(|&(from_x, from_y, moved)| moved || (x - from_x).hypot(y - from_y) > 0.5)
        {
            grip.set_value(Some((x, y, true)));
            pan(from_x - x, from_y - y);
        }
    };
    let release = move |event: web_sys::PointerEvent| {
        let ((x, y), (left, top)) = (locate(&event), corner.get());
        if let Some((.., false)) = grip.write_value().take() {
            let clicked =
                nodes().into_iter().find(|node| (node.column, node.row) == ((left + x) as u32, (top + y) as u32));
            clicked.into_iter().for_each(|node| app().documents.edit(|editor| editor.go(node.id)));
        }
    };
    view! {
        <svg
            class="graph"
            role="img"
            aria-label="Game tree"
            viewBox=move || format!("{} {} {COLUMNS} {ROWS}", corner.get().0 - 0.5, corner.get().1 - 0.5)
            on:pointerdown=move |event| grip.set_value(Some((locate(&event).0, locate(&event).1, false)))
            on:pointermove=drag
            on:pointerup=release
            on:pointerleave=move |_| _ = grip.try_set_value(None)
            on:wheel=move |event| pan(event.delta_x() / 30.0, event.delta_y() / 60.0)
        >
            {move || app().documents.with_editor(|editor| draw(editor, &nodes(), corner.get().1 as u32))}
        </svg>
    }
    .into_any()
}
