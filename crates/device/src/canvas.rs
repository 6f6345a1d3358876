//! Drawing a picture off the screen.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use crate::files::Outgoing;

#[derive(Clone, Copy)]
pub struct Lettering<'a> {
    pub size: f64,
    pub weight: u32,
    pub family: &'a str,
    pub colour: &'a str,
    /// `left`, `center` or `right`.
    pub align: &'a str,
}

pub struct Canvas {
    element: HtmlCanvasElement,
    pen: CanvasRenderingContext2d,
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Option<Self> {
        let element: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        element.set_width(width as u32);
        element.set_height(height as u32);
        // The language decides which forms of Chinese characters are drawn.
        element.set_lang(&document().document_element()?.get_attribute("lang")?);
        let pen = element.get_context("2d").ok()??.unchecked_into();
        Some(Self { element, pen })
    }

    /// Covers the picture in a colour that changes from `inner` at a point to `outer` at `radius`.
    pub fn glow(&self, (x, y): (f64, f64), radius: f64, inner: &str, outer: &str) {
        if let Ok(gradient) = self.pen.create_radial_gradient(x, y, 0.0, x, y, radius) {
            _ = gradient.add_color_stop(0.0, inner);
            _ = gradient.add_color_stop(1.0, outer);
            self.pen.set_fill_style_canvas_gradient(&gradient);
            let (width, height) = (self.element.width().into(), self.element.height().into());
            self.pen.fill_rect(0.0, 0.0, width, height);
        }
    }

    /// Fills SVG path data, with its origin at a point.
    pub fn shape(&self, path: &str, (x, y): (f64, f64), scale: f64, colour: &str) {
        if let Ok(path) = Path2d::new_with_path_string(path) {
            _ = self.pen.set_transform(scale, 0.0, 0.0, scale, x, y);
            self.pen.set_fill_style_str(colour);
            let rule = web_sys::CanvasWindingRule::Evenodd;
            self.pen.fill_with_path_2d_and_winding(&path, rule);
            _ = self.pen.reset_transform();
        }
    }

    /// Writes one line on the baseline `y`, in smaller letters if it would be wider than `room`.
    pub fn write(&self, text: &str, (x, y): (f64, f64), room: f64, lettering: Lettering) {
        let Lettering { weight, family, .. } = lettering;
        let set_size = |size: f64| {
            self.pen
                .set_font(&format!("{weight} {}px {family}", size as u32))
        };
        set_size(lettering.size);
        let width = self.pen.measure_text(text).map_or(0.0, |text| text.width());
        if width > room {
            set_size(lettering.size * room / width);
        }
        self.pen.set_fill_style_str(lettering.colour);
        self.pen.set_text_align(lettering.align);
        _ = self.pen.fill_text(text, x, y);
    }

    pub async fn into_png(self, name: String) -> Option<Outgoing> {
        let made = Promise::new(&mut |resolve, reject| {
            if let Err(error) = self.element.to_blob(&resolve) {
                _ = reject.call1(&error, &error);
            }
        });
        let blob = JsFuture::from(made).await.ok()?.dyn_into().ok()?;
        Some(Outgoing::picture(name, &blob))
    }
}
