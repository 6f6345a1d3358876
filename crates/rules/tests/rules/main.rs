//! Every test of the rules, in one binary so that it is compiled and linked once.

mod avalon;
mod camelot;
mod fixtures;
mod harness;
mod records;
mod swapping;
