//! Code that is fetched only when it is wanted. The build gives a part all the code that nothing
//! else reaches: see `xtask/src/parts.rs`.

use std::{pin::Pin, sync::OnceLock};

use leptos::{prelude::*, task::spawn_local};
use roundtable_device::{style, timer::Alarm};
use roundtable_text::t;
#[doc(hidden)]
pub use wasm_split_helpers as splitter;

use crate::{
    frame::{Screen, TopBar},
    widgets::{Group, NotLoaded, Text, fresh},
};

/// By then a new page has been drawn, and its reader has yet to tap.
const IDLE_MILLIS: u32 = 1500;

type Coming<T> = Pin<Box<dyn Future<Output = Option<T>>>>;

/// `T` holds the part's functions. [`part!`](crate::part!) makes one.
pub struct Part<T> {
    /// The style layers that its screens need.
    layers: &'static [&'static str],
    load: fn() -> Coming<T>,
    contents: OnceLock<T>,
}

/// `part!(name, ["layer"], Type, contents)` gives a [`Part`]. No two may have one name.
#[macro_export]
macro_rules! part {
    ($name:ident, $layers:expr, $type:ty, $contents:expr) => {
        $crate::part::Part::new(&$layers, || {
            use $crate::part::splitter;
            $crate::split_off!(
                $name,
                fn $name() -> Result<$type, splitter::SplitLoaderError> {
                    Ok($contents)
                }
            );
            Box::pin(async { $name().await.ok() })
        })
    };
}

#[cfg(in_parts)]
#[doc(hidden)]
#[macro_export]
macro_rules! split_off {
    ($name:ident, $($function:tt)*) => {
        #[$crate::part::splitter::wasm_split($name, fallible, wasm_split_path = $crate::part::splitter)]
        $($function)*
    };
}

#[cfg(not(in_parts))]
#[doc(hidden)]
#[macro_export]
macro_rules! split_off {
    ($name:ident, $($function:tt)*) => {
        async $($function)*
    };
}

impl<T: Send + Sync> Part<T> {
    #[doc(hidden)]
    pub const fn new(layers: &'static [&'static str], load: fn() -> Coming<T>) -> Self {
        Self {
            layers,
            load,
            contents: OnceLock::new(),
        }
    }

    /// `None` if its code or its styles did not come. The next call tries again.
    pub async fn fetch(&self) -> Option<&T> {
        if self.contents.get().is_none() {
            let styles = style::load(self.layers);
            let contents = (self.load)().await;
            _ = self.contents.set(styles.await.and(contents)?);
        }
        self.contents.get()
    }

    /// Fetches and compiles it once the page is idle, unless the caller's screen has gone by then.
    pub fn prefetch(&'static self) {
        Alarm::new().set(IDLE_MILLIS, move || {
            spawn_local(async move { _ = self.fetch().await })
        });
    }

    /// Draws with the part once it is here. If it does not come, another try is offered.
    pub fn view(&'static self, draw: impl Fn(&T) -> AnyView + Send + 'static) -> AnyView {
        self.awaited(Box::new(draw), not_loaded)
    }

    /// The same for a whole page, which keeps a way home.
    pub fn page(&'static self, draw: impl Fn(&T) -> AnyView + Send + 'static) -> AnyView {
        self.awaited(Box::new(draw), |on_retry| {
            view! {
                <TopBar title=String::new() />
                <Screen class="centred"><h1 class="unseen">{t!(app_name)}</h1>{not_loaded(on_retry)}</Screen>
            }
            .into_any()
        })
    }

    fn awaited(
        &'static self,
        draw: Box<dyn Fn(&T) -> AnyView + Send>,
        failure: fn(Callback<()>) -> AnyView,
    ) -> AnyView {
        let has_tried = RwSignal::new(false);
        let fetch = move || {
            spawn_local(async move {
                self.fetch().await;
                has_tried.try_set(true);
            });
        };
        if self.contents.get().is_none() {
            fetch();
        }
        fresh(move || {
            match (has_tried.get(), self.contents.get()) {
            (_, Some(contents)) => untrack(|| draw(contents)),
            (false, None) => view! { <Group class="absent"><Text class="note late" text=t!(start_loading) /></Group> }.into_any(),
            (true, None) => failure(fetch.into()),
        }
        })
    }
}

fn not_loaded(on_retry: Callback<()>) -> AnyView {
    view! { <NotLoaded class="absent" on_retry /> }.into_any()
}
