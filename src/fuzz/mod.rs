//! What must hold for any input to the parsers. `scripts/fuzz` looks for inputs that break it.

use std::sync::{Arc, LazyLock};

use crate::diagnostic::{self, Diagnostic};
use crate::import::{self, Flags, Options};
use crate::project::{Input, Project, Role, Settings};
use crate::report::{Context, Document, Report, write};
use crate::route::{Facet, List, Route};
use crate::schema::{self, Field, spreadsheet};
use crate::source::{Source, Span, pattern};
use crate::syntax::{markdown, yaml};
use crate::{limits, private};

const PATH: &str = "content/a.md";

static EMPTY: LazyLock<(Settings, Project)> = LazyLock::new(|| {
    let mut project = Project::default();
    (project.settings(), project)
});

/// The target of this name. It panics on an input that shows a fault.
pub fn target(name: &str) -> Option<fn(&[u8])> {
    match name {
        "values" => Some(values),
        "front-matter" => Some(front_matter),
        "tools" => Some(tools),
        "prose" => Some(prose),
        _ => None,
    }
}

/// `field: text`. A value that is read can be shown, and is written as text that reads the same.
fn values(bytes: &[u8]) {
    let source = Source::decode(PATH, bytes);
    let Some((key, text)) = source.text.split_once(':') else { return };
    let Some(field) = Field::from_key(key) else { return };
    let (catalog, mut problems) = (&EMPTY.0.catalog, Vec::new());
    let node = spreadsheet::cell(field, text.trim(), Span::of(text, &source.text), &mut problems);
    let value = schema::read(field, &node, catalog, &mut problems).and_then(|statement| statement.value);
    assert_printable(&diagnostic::locate(&source, problems, limits::PROBLEMS));

    let Some(value) = value.filter(|value| !value.to_string().is_empty()) else { return };
    let mut written = String::new();
    write::write_field(&mut written, "", field, &value);
    let root = yaml::parse(&written, (0..written.len()).into(), &mut Vec::new()).expect(&written);
    let again = schema::read(field, &root.as_map().expect(&written)[0].1, catalog, &mut Vec::new());
    assert_eq!(again.and_then(|again| again.value), Some(value), "{written}");
}

/// A report is refused in printable words, or else it renders.
fn front_matter(bytes: &[u8]) {
    let mut project = EMPTY.1.clone();
    let input = Input::new(&PATH.into(), Role::Report, bytes.len() as u64, || Ok(bytes.into()));
    project.replace(PATH, vec![(PATH.into(), input)]);
    let snapshot = project.snapshot();
    assert_printable(&snapshot.diagnostics);
    if snapshot.diagnostics.iter().any(Diagnostic::is_error) {
        return;
    }
    let shows_runs =
        |route: &&Route| matches!(route, Route::Report(_) | Route::List(List::Topic(Facet::Chip, _), _));
    for route in snapshot.renderer.site().routes().iter().filter(shows_runs) {
        assert!(snapshot.renderer.render(route).is_ok());
    }
}

/// Tool output or a table is refused in printable words, or else becomes reports that hold its runs.
fn tools(bytes: &[u8]) {
    let context = Context { required: &[], ..EMPTY.0.context() };
    let pasted = [b"---\n---\n", bytes].concat();
    assert_printable(&parse(&pasted, context).1);
    // Telling a table from tool output takes ten times as long as the rest.
    if !bytes.len().is_multiple_of(8) {
        return;
    }

    let flags = Flags::read(&[], context.catalog, &mut Vec::new());
    let options = Options { flags: &flags, mappings: &[], filters: &[], context };
    let mut diagnostics = Vec::new();
    let candidates = import::read(&[Source::decode("input", bytes)], &options, &mut diagnostics);
    assert_printable(&diagnostics);
    if diagnostics.iter().any(Diagnostic::is_error) {
        return;
    }
    for candidate in &candidates {
        let [file] = &candidate.files(&[])[..] else { continue };
        // `import` makes the same check before it writes, so a refusal here loses nothing.
        if let (Some(report), _) = parse(file.text.as_bytes(), context) {
            assert_eq!(report.runs, candidate.runs, "{}", file.text);
        }
    }
}

fn parse(bytes: &[u8], context: Context) -> (Option<Report>, Vec<Diagnostic>) {
    let (source, mut problems) = (Arc::new(Source::decode(PATH, bytes)), Vec::new());
    let document = Document::new(source.clone(), "a.md", &mut problems);
    let report = Report::parse(document.into(), context, &mut problems);
    (report, diagnostic::locate(&source, problems, limits::PROBLEMS))
}

/// Prose becomes only the elements that we mean, each closed in its turn.
fn prose(bytes: &[u8]) {
    let text = Source::decode(PATH, bytes).text;
    markdown::scan_links(&text, 0, &mut Vec::new());
    let html = markdown::to_html(&text, &|_| Some("/local".into()));
    let tag = pattern!(concat!(
        r#"^(?:(?<void>br|br /|hr /|img src="/local[^"<>]*" alt="[^"<>]*"(?: title="[^"<>]*")? /)"#,
        r#"|/(?<end>[a-z0-9]+)"#,
        r#"|(?:p|em|strong|code|blockquote|ul|li|table|thead|tbody|tr|details|summary|ol(?: start="[0-9]+")?"#,
        r#"|h[2-6] id="[^"<>]+"|t[dh](?: class="(?:right|center)")?|span class="raw"|(?:pre|div class="scroll") tabindex="0""#,
        r#"|a href="(?:(?i:https?://|mailto:)[^"<>]*|(?:/local|[#?])[^"<>]*)?"(?: title="[^"<>]*")?))>"#,
    ));
    let mut open = Vec::new();
    for piece in html.split('<').skip(1) {
        let found = tag.captures(piece).unwrap_or_else(|| panic!("<{piece}"));
        if let Some(end) = found.name("end") {
            assert_eq!(open.pop(), Some(end.as_str()), "{html}");
        } else if found.name("void").is_none() {
            open.extend(piece.split([' ', '>']).next());
        }
    }
    assert!(open.is_empty(), "{html}");
}

fn assert_printable(diagnostics: &[Diagnostic]) {
    for shown in diagnostics.iter().map(|diagnostic| diagnostic.render(false)) {
        assert!(shown.chars().count() < 3_000, "{shown}");
        assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
        assert!(private::tokens(&shown).next().is_none(), "{shown}");
    }
}
