//! tokenrate turns Markdown reports of LLM inference speed into a static site.
//!
//! Data flows one way through the modules below, and each uses only those above it.
//! `docs/architecture.md` gives the reasons.

mod limits;
mod ordered;
mod source;

mod private;

mod diagnostic;
mod name;
mod route;

mod syntax;

mod catalog;

mod schema;

mod config;
mod tool;

mod report;

mod analysis;
mod import;

mod site;

mod render;

mod project;

mod disk;
mod review;

mod serve;

mod cli;
#[cfg(feature = "fuzz")]
pub mod fuzz;

pub use cli::main;
