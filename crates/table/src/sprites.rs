//! The drawings of `assets/emblems`, compiled in. A `<use>` of a file would cost the browser a
//! request and a shadow tree for each of a board's ninety emblems.

pub struct Shape {
    pub id: &'static str,
    pub view_box: &'static str,
    pub fill_rule: Option<&'static str>,
    pub path: &'static str,
}

pub struct Sprite(pub &'static [Shape]);

/// The sprite that the calling crate's build script compiled.
#[macro_export]
macro_rules! include_sprite {
    () => {{
        use $crate::sprites::{Shape, Sprite};
        include!(concat!(env!("OUT_DIR"), "/sprite.rs"))
    }};
}

pub static COMMON: Sprite = include_sprite!();

impl Sprite {
    pub fn find(&self, id: &str) -> Option<&'static Shape> {
        self.0.iter().find(|shape| shape.id == id)
    }
}
