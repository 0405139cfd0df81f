//! The one board, for searching, editing and thumbnails. It draws a [`Scene`] and reports [`Gesture`]s.

mod draw;
mod input;
mod scene;

pub use draw::gradients;
pub use input::{Gesture, Look, Press, board};
use leptos::prelude::*;
pub use scene::{Badge, Scene};

/// A small board that shows only the scene's area.
pub fn thumbnail(scene: Scene, description: String) -> AnyView {
    let frame = draw::Frame::new(scene.size, scene.area.or(scene.around.map(|around| around.rect(scene.size))), false);
    let scene = Scene { area: None, ..scene }.within(frame.rect);
    view! {
        <svg class="board small" viewBox=frame.view_box() role="img" aria-label=description>
            {draw::wood(frame, true)}
            {draw::grid(frame)}
            {draw::regions(&scene, frame, false)}
            {draw::stones(&scene, false, false)}
            {draw::marks(&scene)}
        </svg>
    }
    .into_any()
}
