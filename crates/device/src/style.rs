//! Loading the style layers that are not in the page. `xtask/src/styles.rs` writes their files, and
//! gives each one's address in a `<meta>` tag.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

/// Starts to fetch these layers at once. The future gives `Some` when all of them apply, and `None`
/// if one did not come. Calling again fetches only those that are missing.
pub fn load(layers: &[&str]) -> impl Future<Output = Option<()>> + use<> {
    let requests: Vec<Request> = layers.iter().filter_map(|layer| request(layer)).collect();
    async move {
        let mut outcome = Some(());
        for request in requests {
            if request.arrival.await.is_ok() {
                request.address.remove();
            } else {
                request.link.remove();
                outcome = None;
            }
        }
        outcome
    }
}

struct Request {
    /// The `<meta>` tag, which is removed once its layer applies.
    address: Element,
    link: Element,
    arrival: JsFuture,
}

/// Gives `None` for a layer that applies already.
fn request(layer: &str) -> Option<Request> {
    let selector = ["meta[name=style-", layer, "]"].concat();
    let address = document().query_selector(&selector).ok()??;
    let link = document().create_element("link").ok()?;
    _ = link.set_attribute("rel", "stylesheet");
    _ = link.set_attribute("href", &address.get_attribute("content")?);
    let arrival = JsFuture::from(Promise::new(&mut |resolve, reject| {
        _ = link.add_event_listener_with_callback("load", &resolve);
        _ = link.add_event_listener_with_callback("error", &reject);
    }));
    _ = address.after_with_node_1(&link);
    Some(Request {
        address,
        link,
        arrival,
    })
}
