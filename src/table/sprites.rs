//! The drawings of `assets/emblems`, compiled in. A `<use>` of a file would cost the browser a
//! request and a shadow tree for each of a board's ninety emblems.

pub struct Shape {
    id: &'static str,
    pub view_box: &'static str,
    pub fill_rule: Option<&'static str>,
    pub path: &'static str,
}

pub struct Sprite(&'static [Shape]);

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

impl Sprite {
    pub fn find(&self, id: &str) -> Option<&'static Shape> {
        self.0.iter().find(|shape| shape.id == id)
    }
}
