//! Loading the style layers that are not in the page. `xtask/src/styles.rs` writes their files, and
//! gives each one's address in a `<meta>` tag.

use std::cell::RefCell;

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen_futures::JsFuture;
use web_sys::Element;

thread_local! {
    /// The layers that apply, or are on their way.
    static REQUESTS: RefCell<Vec<Request>> = const { RefCell::new(Vec::new()) };
}

#[derive(Clone)]
struct Request {
    layer: &'static str,
    link: Element,
    arrival: Promise,
}

/// Starts to fetch these layers at once. The future gives `Some` when all of them apply, and `None`
/// if one did not come. Calling again fetches only those that did not.
pub fn load(layers: &[&'static str]) -> impl Future<Output = Option<()>> + use<> {
    let requests: Vec<Request> = layers.iter().filter_map(|layer| request(layer)).collect();
    async move {
        let mut outcome = Some(());
        for Request { link, arrival, .. } in requests {
            if JsFuture::from(arrival).await.is_err() {
                link.remove();
                REQUESTS.with_borrow_mut(|all| all.retain(|other| other.link != link));
                outcome = None;
            }
        }
        outcome
    }
}

fn request(layer: &'static str) -> Option<Request> {
    let earlier = REQUESTS.with_borrow(|all| all.iter().find(|made| made.layer == layer).cloned());
    if earlier.is_some() {
        return earlier;
    }
    let selector = ["meta[name=style-", layer, "]"].concat();
    let address = document().query_selector(&selector).ok()??;
    let link = document().create_element("link").ok()?;
    _ = link.set_attribute("rel", "stylesheet");
    _ = link.set_attribute("href", &address.get_attribute("content")?);
    let arrival = Promise::new(&mut |resolve, reject| {
        _ = link.add_event_listener_with_callback("load", &resolve);
        _ = link.add_event_listener_with_callback("error", &reject);
    });
    _ = address.after_with_node_1(&link);
    let request = Request {
        layer,
        link,
        arrival,
    };
    REQUESTS.with_borrow_mut(|all| all.push(request.clone()));
    Some(request)
}
