//! The Round Table app. One path for everything: tap, event, rules, record, save, view, screen.

#![recursion_limit = "256"]

mod history;
mod shell;

use roundtable_device as device;

fn main() {
    device::task::spawn_local(async {
        // The page is fetching the language meanwhile.
        device::storage::restore().await;
        if device::language::start().await {
            follow_restored_language().await;
            device::crash::explain_panics();
            device::page::remove_splash();
            leptos::mount::mount_to_body(shell::App);
        }
    });
}

/// The first language is picked from `localStorage`, before a durable copy can have mended that.
async fn follow_restored_language() {
    use device::language;
    if let Some(tag) = device::storage::read("language")
        && tag != language::current()
        && language::all().iter().any(|known| known.tag == tag)
    {
        language::switch(&tag).await;
    }
}
