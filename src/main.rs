//! The Round Table app. One path for everything: tap, event, rules, record, save, view, screen.

#![recursion_limit = "256"]

mod avalon;
mod camelot;
mod device;
mod history;
mod narrator;
mod shell;
mod table;

fn main() {
    wasm_bindgen_futures::spawn_local(async {
        if device::language::start().await {
            device::crash::explain_panics();
            device::page::remove_splash();
            leptos::mount::mount_to_body(shell::App);
        }
    });
}
