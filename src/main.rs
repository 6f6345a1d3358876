//! The Round Table app. One path for everything: tap, event, rules, record, save, view, screen.

#![recursion_limit = "256"]

mod history;
mod shell;

use roundtable_device as device;

fn main() {
    device::task::spawn_local(async {
        if device::language::start().await {
            device::crash::explain_panics();
            device::page::remove_splash();
            leptos::mount::mount_to_body(shell::App);
        }
    });
}
