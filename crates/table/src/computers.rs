//! The mark of a computer player.

use leptos::prelude::*;
use roundtable_text::t;

use crate::widgets::{Icon, when};

pub fn mark(is_computer: bool) -> Option<AnyView> {
    when(is_computer, || {
        view! { <span class="computer-mark" role="img" aria-label=t!(computer_mark)><Icon name="computer" /></span> }
    })
}
