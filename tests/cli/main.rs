//! Tests that drive the real binary on small sites, one module a topic.

mod support;

mod annotations;
mod attachments;
mod catalog;
mod commands;
mod config;
mod content;
mod crawl;
mod defaults;
mod determinism;
mod diagnostics;
mod diff;
mod docs;
mod exports;
mod faults;
mod feeds;
mod files;
mod groups;
mod import;
mod init;
mod limits;
mod lists;
mod markup;
mod names;
mod output_folder;
mod paths;
mod properties;
mod prose;
mod refusals;
mod serve;
mod serve_errors;
mod serve_watching;
mod spellings;
mod theme;
mod workflows;
