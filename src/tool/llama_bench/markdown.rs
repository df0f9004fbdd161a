//! The table that llama-bench prints by default, with the banners above it and the build below.

use super::TOOL;
use super::row::{self, Test};
use crate::schema::Field;
use crate::source::{Span, pattern};
use crate::tool::llama::Banners;
use crate::tool::log::{Line, Log};
use crate::tool::table::{self, Header, Row, Split};
use crate::tool::{Findings, Reading, llama_benchy, omlx, pairing};

pub fn read(log: &Log, findings: &mut Findings) {
    let mut invocation = Invocation::default();
    let mut header: Option<Header> = None;
    let mut in_other_table = false;
    for split in table::split(log.lines_if(&["t/s", "iB"])) {
        invocation.banners.see(split.line);
        if let Some(build) = Build::on(split.line) {
            invocation.see_build(build, findings);
        } else if split.has_cell("test") {
            let names = split.as_header();
            in_other_table = llama_benchy::is_header(&names) || omlx::is_header(split.line.text);
            header = Some(names).filter(|names| names.has("t/s") && !in_other_table);
            invocation.end_table();
        } else {
            match read_line(&split, header.as_ref(), &invocation.banners) {
                Some(Ok(test)) => invocation.table.push(test),
                Some(Err(why)) => findings.unreadable(split.line.span, TOOL, why),
                None if !in_other_table && looks_like_row(&split) => {
                    findings.unreadable(split.line.span, TOOL, "its columns cannot be told apart");
                }
                None => {}
            }
        }
    }
    invocation.finish(findings);
}

/// The tables that one run of the tool printed, and the lines around them.
#[derive(Default)]
struct Invocation {
    banners: Banners,
    /// The tests of the table that is being read.
    table: Vec<Reading>,
    /// The runs of the tables before it.
    runs: Vec<Reading>,
    build: Option<Build>,
}

impl Invocation {
    fn end_table(&mut self) {
        self.runs.extend(pairing::pair(std::mem::take(&mut self.table)));
    }

    /// The build is a footer, unless somebody moved it above each table.
    fn see_build(&mut self, build: Build, findings: &mut Findings) {
        let has_rows = !self.table.is_empty() || !self.runs.is_empty();
        let is_footer = has_rows && self.build.as_ref().is_none_or(|above| above.text == build.text);
        if is_footer {
            self.build = Some(build);
            self.finish(findings);
            *self = Self::default();
        } else {
            self.finish(findings);
            self.build = Some(build);
        }
    }

    fn finish(&mut self, findings: &mut Findings) {
        self.end_table();
        for mut run in self.runs.drain(..) {
            if let Some(build) = self.build.as_ref().filter(|build| !build.text.starts_with("unknown")) {
                run.set_at(build.span, Field::RuntimeVersion, &build.text);
            }
            findings.add(run);
        }
    }
}

struct Build {
    text: String,
    span: Span,
}

impl Build {
    fn on(line: Line) -> Option<Self> {
        let found = pattern!(r"^(?:[0-9a-f]{6,12}|unknown) \([0-9]+\)").find(line.after("build")?)?;
        Some(Self { text: found.as_str().into(), span: line.span })
    }
}

/// The test on a line, if its cells can be named.
fn read_line(
    split: &Split,
    header: Option<&Header>,
    banners: &Banners,
) -> Option<Result<Reading, &'static str>> {
    let joined = split.cells.join(" ");
    let row = header
        .and_then(|header| header.name(&split.cells))
        .filter(|row| row.get(&["test"]).and_then(Test::parse).is_some())
        .or_else(|| headerless(&joined))?;
    if row.0.iter().filter(|(name, _)| name.contains("t/s")).count() > 1 {
        return Some(Err("it compares several rates, and nothing says what each was measured with"));
    }
    let context = header.map_or_default(|header| header.lines.clone());
    Some(row::read(&row, banners, |_| true, Reading { context, ..Reading::at(split.line.span) }))
}

fn looks_like_row(Split { line, cells, rule }: &Split) -> bool {
    let has_size = || cells.iter().any(|cell| pattern!(r"^[0-9.,]+ [GM]iB$").is_match(cell));
    let has_params = || cells.iter().any(|cell| pattern!(r"^[0-9.,]+ [BM]$").is_match(cell));
    // A summary that somebody wrote has tests as its headings.
    let has_test = || rule.is_none() && cells.iter().any(|cell| Test::parse(cell).is_some());
    cells.len() >= 2 && (line.text.contains(['|', '\t']) && has_test() || has_size() && has_params())
}

/// A row without its header. The first four columns and the last two are always the same.
fn headerless(line: &str) -> Option<Row<'_>> {
    let shape = pattern!(concat!(
        r"^(.+?) +([0-9.,]+ [GM]iB) +([0-9.,]+ [BM]) +(\S+) +(.*?) *",
        r"((?:pp|tg) ?[0-9]+(?:(?:\+tg|@pp) ?[0-9]+)?(?: @ d[0-9]+)?) +([0-9.,]+(?: ?[^0-9 .,]+ ?[0-9.,]+)?) *$",
    ));
    let (_, cells) = line.contains("iB").then(|| shape.captures(line))??.extract::<7>();
    let names = ["model", "size", "params", "backend", "unnamed columns", "test", "t/s"];
    let mut row = Row(names.into_iter().zip(cells).collect());
    // The fifth column counts layers or threads, and there are never no threads.
    if cells[4].split(' ').next() == Some("0") {
        row.0.push(("ngl", "0"));
    }
    Some(row)
}
