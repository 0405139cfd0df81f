//! A board that answers to mouse, finger and keyboard.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent};

use super::draw::{self, Frame};
use super::scene::Scene;
use crate::app::words::t;
use crate::go::{Point, Rect};

/// Below this many pixels between lines, a finger cannot be sure of its point.
const FINGER: f64 = 30.0;
/// A finger that moves by so many pixels is no longer tapping.
const SWIPE: f64 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Press {
    pub point: Point,
    pub shift: bool,
    /// With Ctrl, Cmd or the right button.
    pub other: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(Press),
    /// The second press of a double click.
    Again(Press),
    Drag(Rect),
}

/// How a board is drawn and touched.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub coordinates: bool,
    pub shaded_stones: bool,
    pub fuzzy_stones: bool,
    pub ghost_stone: bool,
    pub dim_inside: bool,
    pub confirm_taps: bool,
}

/// Where the pointer is.
struct Spot {
    nearest: Point,
    is_on: bool,
    /// The pixels between lines.
    step: f64,
}

#[derive(Clone, Copy)]
struct Input {
    scene: Memo<Scene>,
    look: Memo<Look>,
    frame: Memo<Frame>,
    /// Where the pointer or the keyboard's cursor is, and where a drag began.
    cursor: RwSignal<Option<Point>>,
    anchor: RwSignal<Option<Point>>,
    /// A point that a finger has chosen, and has yet to confirm.
    aimed: RwSignal<Option<Point>>,
    /// The last press and its time, and where the pointer went down.
    last: StoredValue<(Option<Point>, f64)>,
    down: StoredValue<(i32, i32)>,
    report: Callback<Gesture>,
}

impl Input {
    fn locate(self, event: &PointerEvent) -> Option<Spot> {
        let rect = event.current_target()?.unchecked_ref::<web_sys::Element>().get_bounding_client_rect();
        let shown = self.frame.get_untracked().rect;
        let [left, top, width, height] = self.frame.get_untracked().bounds();
        let step = (rect.width() / width).min(rect.height() / height);
        let x = (f64::from(event.client_x()) - rect.x() - rect.width() / 2.0) / step + left + width / 2.0;
        let y = (f64::from(event.client_y()) - rect.y() - rect.height() / 2.0) / step + top + height / 2.0;
        let point = Point::new(
            (x.round() as u8).clamp(shown.min.x, shown.max.x),
            (y.round() as u8).clamp(shown.min.y, shown.max.y),
        );
        let is_on = (x - f64::from(point.x)).abs() <= 1.0 && (y - f64::from(point.y)).abs() <= 1.0;
        Some(Spot { nearest: point, is_on, step })
    }

    fn press(self, event: PointerEvent) {
        // The board takes the focus from the keyboard only, so that arrows still step through a game after a click.
        if let Some(element) = document().active_element() {
            _ = element.unchecked_ref::<web_sys::HtmlElement>().blur();
        }
        if let Some(board) = event.current_target() {
            _ = board.unchecked_ref::<web_sys::Element>().set_pointer_capture(event.pointer_id());
        }
        let point = self.locate(&event).filter(|found| found.is_on && event.is_primary()).map(|found| found.nearest);
        self.down.set_value((event.client_x(), event.client_y()));
        self.anchor.set(point);
        self.cursor.set(point);
    }

    fn slide(self, event: &PointerEvent) {
        let Some(Spot { nearest: point, is_on, step }) = self.locate(event) else { return };
        let (down_x, down_y) = self.down.get_value();
        let anchor = self.anchor.get_untracked();
        let moved = f64::from((event.client_x() - down_x).abs().max((event.client_y() - down_y).abs()));
        if event.pointer_type() == "touch" && moved >= SWIPE.max(step * 0.7) && !self.scene.read_untracked().is_drawing
        {
            self.anchor.set(None);
            return self.cursor.set(None);
        }
        let moved =
            if event.pointer_type() == "touch" && !self.scene.read_untracked().is_drawing { 0.0 } else { moved };
        // A click that slips a little is still a click.
        let cursor =
            if anchor.is_some() && moved < step * 0.7 { anchor } else { (is_on || anchor.is_some()).then_some(point) };
        if self.cursor.get_untracked() != cursor {
            self.cursor.set(cursor);
        }
    }

    fn release(self, event: PointerEvent, confirms: bool) {
        self.slide(&event);
        let (Some(from), Some(point)) = (self.anchor.get_untracked(), self.cursor.get_untracked()) else { return };
        let is_finger = event.pointer_type() == "touch";
        self.anchor.set(None);
        self.cursor.set((!is_finger).then_some(point));
        if from != point {
            return self.report.run(Gesture::Drag(Rect::spanning(from, point)));
        }
        let is_close = self.locate(&event).is_some_and(|found| found.step < FINGER);
        if confirms
            && is_finger
            && is_close
            && self.look.read_untracked().confirm_taps
            && self.aimed.get_untracked() != Some(point)
        {
            return self.aimed.set(Some(point));
        }
        self.aimed.set(None);
        let (last, then) = std::mem::replace(&mut *self.last.write_value(), (Some(point), event.time_stamp()));
        let press = Press {
            point,
            shift: event.shift_key(),
            other: event.ctrl_key() || event.meta_key() || event.button() == 2,
        };
        self.report.run(if last == Some(point) && event.time_stamp() - then < 400.0 {
            Gesture::Again(press)
        } else {
            Gesture::Press(press)
        });
    }

    fn key(self, event: KeyboardEvent) {
        let size = self.scene.read_untracked().size;
        let at = self
            .cursor
            .get_untracked()
            .filter(|&at| size.contains(at))
            .unwrap_or(Point::new(size.width() / 2, size.height() / 2));
        let step = |line: u8, by: i8, lines: u8| line.saturating_add_signed(by).min(lines - 1);
        let (across, down) = match event.key().as_str() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            "Enter" | " " | "Delete" => (0, 0),
            _ => return,
        };
        event.prevent_default();
        if (across, down) == (0, 0) {
            self.report.run(Gesture::Press(Press {
                point: at,
                shift: event.shift_key(),
                other: event.key() == "Delete",
            }));
        } else if event.shift_key() && self.anchor.get_untracked().is_none() {
            self.anchor.set(Some(at));
        }
        self.cursor.set(Some(Point::new(step(at.x, across, size.width()), step(at.y, down, size.height()))));
    }

    /// Letting go of Shift ends a rectangle that the arrows drew.
    fn key_up(self, event: KeyboardEvent) {
        if let (Some(from), Some(to), false) =
            (self.anchor.get_untracked(), self.cursor.get_untracked(), event.shift_key())
        {
            self.anchor.set(None);
            self.report.run(Gesture::Drag(Rect::spanning(from, to)));
        }
    }

    fn overlay(self, lit: Option<Point>) -> Vec<AnyView> {
        let scene = self.scene.read();
        let cursor = self.cursor.get().filter(|&at| scene.size.contains(at));
        let aimed = self.aimed.get();
        if let Some((from, to)) = self.anchor.get().zip(cursor).filter(|(from, to)| from != to) {
            return vec![draw::path("area dragged", draw::around(Rect::spanning(from, to)))];
        }
        let cross = aimed.map(|at| {
            draw::path("aim", format!("M0 {}H{}M{} 0V{}", at.y, scene.size.width() - 1, at.x, scene.size.height() - 1))
        });
        let ghost = aimed
            .or(cursor.filter(|_| self.look.read().ghost_stone))
            .filter(|&at| scene.stone(at).is_none())
            .zip(scene.ghost);
        let ghost = ghost.map(|(at, color)| {
            draw::circle(
                ["ghost black", "ghost white"][color.swapped_if(scene.out_of_turn.contains(&at)) as usize],
                draw::at(at),
                0.47,
            )
        });
        let keys = cursor.map(|at| draw::path("cursor", draw::around(Rect::spanning(at, at))));
        [cross, ghost, keys, lit.map(|at| draw::circle("lit", draw::at(at), 0.52))].into_iter().flatten().collect()
    }
}

/// While `confirms`, a finger taps twice where lines are close.
pub fn board(
    scene: Memo<Scene>,
    look: Memo<Look>,
    lit: Signal<Option<Point>>,
    confirms: Signal<bool>,
    report: impl Fn(Gesture) + Send + Sync + 'static,
) -> AnyView {
    let frame = Memo::new(move |_| scene.with(|scene| Frame::new(scene.size, scene.window(), look.read().coordinates)));
    let shown = Memo::new(move |_| scene.get().within(frame.get().rect));
    let input = Input {
        scene,
        look,
        frame,
        cursor: RwSignal::default(),
        anchor: RwSignal::default(),
        aimed: RwSignal::default(),
        last: StoredValue::default(),
        down: StoredValue::default(),
        report: Callback::new(report),
    };
    let position = Memo::new(move |_| scene.with(|scene| (scene.cells.clone(), scene.ghost)));
    Effect::watch(move || position.get(), move |_, _, _| input.aimed.set(None), false);
    let has_focus = RwSignal::new(false);
    let spoken = move || has_focus.get().then(|| input.cursor.get()).flatten().map(|at| scene.read().describe(at));
    view! {
        <div
            class="board-area"
            role="application"
            tabindex="0"
            aria-label=t!("board")
            aria-description=t!("arrows-move-enter-places")
            on:keydown=move |event| input.key(event)
            on:keyup=move |event| input.key_up(event)
            on:focus=move |_| has_focus.set(true)
            on:blur=move |_| _ = has_focus.try_set(false)
            on:mousedown=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
        >
            <svg
                class="board"
                viewBox=move || frame.get().view_box()
                aria-hidden="true"
                on:pointerdown=move |event| input.press(event)
                on:pointermove=move |event| input.slide(&event)
                on:pointerup=move |event| input.release(event, confirms.get_untracked())
                // Otherwise a quick drag starts an unseen fling, and the browser spends the next tap on stopping it.
                on:touchmove=|event| event.prevent_default()
                on:pointercancel=move |_| input.anchor.set(None)
                on:pointerleave=move |_| _ = input.cursor.try_set(None)
            >
                <g>{move || draw::wood(frame.get(), false)} {move || draw::grid(frame.get())}</g>
                <g>{move || draw::regions(&scene.read(), frame.get(), look.read().dim_inside)}</g>
                <g>{move || look.with(|look| draw::stones(&shown.read(), look.shaded_stones, look.fuzzy_stones))}</g>
                <g class="marks">{move || draw::marks(&shown.read())}</g>
                <g>{move || input.overlay(lit.get())}</g>
            </svg>
            {move || {
                input
                    .aimed
                    .get()
                    .map(|at| {
                        view! {
                            <span class="again" class:low=at.y < 3>
                                {t!("tap-again-play")}
                            </span>
                        }
                    })
            }}
            <span class="unseen" aria-live="polite">
                {spoken}
            </span>
        </div>
    }
    .into_any()
}
