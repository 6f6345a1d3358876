//! Giving the app to a friend: its address as a QR code and a link.

use leptos::{prelude::*, task::spawn_local};
use qrcodegen::{QrCode, QrCodeEcc};
use roundtable_device::link;
use roundtable_table::{
    dialog::Dialog,
    widgets::{Button, Group, Look, Text, fresh, live, when},
};
use roundtable_text::t;

use super::parts::DIALOGS;

/// The blank border that a scanner needs, in squares.
const QUIET_ZONE: i32 = 4;

pub fn button() -> AnyView {
    let is_open = RwSignal::new(false);
    let dialog = fresh(move || {
        when(is_open.get(), || {
            view! { <Dialog class="question" title=t!(invite) on_close=move || is_open.set(false)>{DIALOGS.view(|dialogs| (dialogs.invitation)())}</Dialog> }
        })
    });
    view! { <Button look=Look::Quiet icon="code" label=t!(invite) on_press=move || is_open.set(true) />{dialog} }.into_any()
}

/// What the dialog holds.
pub fn contents() -> AnyView {
    let (address, said) = (link::address(), RwSignal::new(String::new()));
    let share = when(link::can_share(), || {
        let on_press = || {
            let sharing = link::share(&t!(app_name));
            spawn_local(async { _ = sharing.await });
        };
        view! { <Button icon="share" label=t!(invite_send) on_press /> }
    });
    let copy = when(link::can_copy(), || {
        let on_press = move || {
            let copying = link::copy(&link::address());
            spawn_local(async move { _ = said.try_set(t!(invite_copied, copied = copying.await)) });
        };
        view! { <Button label=t!(invite_copy) on_press /> }
    });
    let host = address.split('/').nth(2).unwrap_or_default();
    let is_local = ["localhost", "127.", "[::1]"]
        .iter()
        .any(|own| host.starts_with(own));
    let text = t!(invite_note, local = is_local);
    view! {
        <Group class="invitation">
            {code(&address)}
            <a href=address.clone() target="_blank" rel="noreferrer">{address.clone()}</a>
            <Text class="note" text />
            <Group class="button-row">{share}{copy}</Group>
            <div role="status">{live(move || said.get())}</div>
        </Group>
    }
    .into_any()
}

fn code(address: &str) -> Option<AnyView> {
    let code = QrCode::encode_text(address, QrCodeEcc::Medium).ok()?;
    let (size, mut squares) = (code.size(), String::new());
    for (x, y) in (0..size * size).map(|at| (at % size, at / size)) {
        if code.get_module(x, y) {
            squares += &format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
        }
    }
    let view_box = format!("0 0 {0} {0}", size + 2 * QUIET_ZONE);
    let code = view! { <svg role="img" aria-label=t!(invite_code) viewBox=view_box><path d=squares /></svg> };
    Some(code.into_any())
}
