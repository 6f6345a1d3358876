//! The only code that calls the browser.

pub mod audio;
pub mod calendar;
pub mod canvas;
pub mod crash;
pub mod database;
pub mod entropy;
pub mod files;
pub mod focus;
pub mod history;
pub mod input;
pub mod installed;
pub mod language;
pub mod link;
pub mod offline;
pub mod page;
pub mod speech;
pub mod storage;
pub mod style;
pub mod tab_storage;
pub mod task;
pub mod timer;
pub mod unicode;
pub mod wake_lock;
pub mod worker;
