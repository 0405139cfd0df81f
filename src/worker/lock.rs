//! Web Locks, which are shared by all tabs and come free when their holder dies.

use futures::channel::oneshot;
use js_sys::Promise;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    type LockManager;

    #[wasm_bindgen(method)]
    fn request(this: &LockManager, name: &str, callback: &JsValue) -> Promise;
}

/// Dropping it releases the lock.
pub struct Held {
    _release: oneshot::Sender<()>,
}

/// `None` where the browser has no locks, as on a page that is not served securely.
pub async fn acquire(name: &str) -> Option<Held> {
    let locks = Some(super::browser::navigator("locks")).filter(JsValue::is_object)?;
    let ((grant, granted), (_release, released)) = (oneshot::channel(), oneshot::channel());
    let callback = Closure::once_into_js(move || {
        _ = grant.send(());
        wasm_bindgen_futures::future_to_promise(
            async move { Ok(released.await.map_or(JsValue::NULL, |()| JsValue::NULL)) },
        )
    });
    let refused = wasm_bindgen_futures::JsFuture::from(locks.unchecked_ref::<LockManager>().request(name, &callback));
    matches!(futures::future::select(granted, refused).await, futures::future::Either::Left((Ok(()), _)))
        .then_some(Held { _release })
}
