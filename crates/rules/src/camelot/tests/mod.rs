//! Scenarios from the rulebook, a file for each topic.
