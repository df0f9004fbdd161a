//! YAML to [`Node`]s, refusing the places where YAML would quietly change what somebody typed.

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, ScanError, StructureStyle};

use super::{Node, Shape};
use crate::diagnostic::{Problem, quote};
use crate::limits;
use crate::source::{self, Span};

/// Parses the part of `source` within `span`. It is `None` if that is not YAML at all.
pub fn parse<'s>(source: &'s str, span: Span, problems: &mut Vec<Problem>) -> Option<Node<'s>> {
    let mut builder = Builder { source: &source[..span.end], open: Vec::new(), root: None, problems };
    for event in Parser::new_from_str(&source[span.range()]) {
        let step = match event {
            Ok((event, at)) => {
                builder.take(event, Span::from(at.byte_range().unwrap_or_default()).shifted(span.start))
            }
            Err(error) => Err(syntax_problem(source, span, &error)),
        };
        if let Err(problem) = step {
            builder.problems.push(problem);
            return None;
        }
    }
    builder.root.or_else(|| Some(Node::text("", span)))
}

struct Builder<'s, 'p> {
    source: &'s str,
    open: Vec<Collection<'s>>,
    root: Option<Node<'s>>,
    problems: &'p mut Vec<Problem>,
}

/// A list or map that has not ended yet.
struct Collection<'s> {
    node: Node<'s>,
    /// A map's key that waits for its value.
    key: Option<Node<'s>>,
    in_brackets: bool,
    refused: bool,
}

impl<'s> Builder<'s, '_> {
    fn take(&mut self, event: Event<'s>, span: Span) -> Result<(), Problem> {
        if event.is_alias() || event.anchor_id().is_some() || event.tag().is_some() {
            return Err(reserved_start(self.source, span.start));
        }
        match event {
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, .. } => {
                let node = self.unquoted(Node::text(value, span));
                self.add(node)
            }
            Event::Scalar { value, .. } => self.add(Node::text(value, span)),
            Event::SequenceStart { style, .. } => self.begin(Shape::List(Vec::new()), style, span),
            Event::MappingStart { style, .. } => self.begin(Shape::Map(Vec::with_capacity(8)), style, span),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let Some(Collection { mut node, in_brackets, refused, .. }) = self.open.pop() else {
                    return Ok(());
                };
                node.span.end = if in_brackets { span.end } else { span.start.max(node.span.start) };
                if refused {
                    node.shape = Shape::Refused;
                }
                self.add(node)
            }
            _ => Ok(()),
        }
    }

    fn begin(&mut self, shape: Shape<'s>, style: StructureStyle, span: Span) -> Result<(), Problem> {
        if self.open.len() == limits::NESTING {
            return Err(too_deep().at(span));
        }
        let in_brackets = style == StructureStyle::Flow;
        self.open.push(Collection { node: Node { span, shape }, key: None, in_brackets, refused: false });
        Ok(())
    }

    fn add(&mut self, node: Node<'s>) -> Result<(), Problem> {
        match self.open.last_mut() {
            Some(Collection { node: Node { shape: Shape::List(items), .. }, .. }) => items.push(node),
            Some(Collection { node: Node { shape: Shape::Map(entries), .. }, key, .. }) => match key.take() {
                Some(key) => entries.push((key, node)),
                None => *key = Some(node),
            },
            _ if self.root.is_none() => self.root = Some(node),
            _ => {
                let hint = "remove the `...` or `---` above this line";
                return Err(Problem::error("yaml", "a second YAML document starts here", hint).at(node.span));
            }
        }
        Ok(())
    }

    /// Checks that YAML has not cut an unquoted scalar short.
    fn unquoted(&mut self, mut node: Node<'s>) -> Node<'s> {
        let parent = self.open.last_mut();
        if node.span.start == node.span.end {
            // An absent value has no place of its own, so it takes the one after its key's colon.
            let key = parent.as_ref().and_then(|parent| parent.key.as_ref());
            let after_colon = key
                .and_then(|key| self.source[key.span.end..].trim_start().strip_prefix(':'))
                .map(|rest| Span::of(rest, self.source).start);
            node = Node::text("", after_colon.map_or(node.span, |at| Span::from(at..at)));
        } else if matches!(node.as_text(), Some("~" | "null" | "Null" | "NULL")) {
            node = Node::text("", node.span);
        }

        let (typed, rest) = self.source[node.span.start..].split_at(node.span.end - node.span.start);
        let comment = rest.trim_start_matches([' ', '\t']).strip_prefix('#');
        if comment.is_some_and(|comment| comment.starts_with(|c: char| !c.is_whitespace())) {
            let line_end = node.span.end + rest.find('\n').unwrap_or(rest.len());
            let whole = self.source[node.span.start..line_end].trim();
            let hint =
                format!("write {}, or put a space after `#` if a comment starts there", in_quotes(whole));
            let problem = Problem::error("cut-text", "YAML would drop the text from `#` on", hint);
            self.problems.push(problem.at(Span::of(whole, self.source)));
            node.shape = Shape::Refused;
        } else if let Some(parent) = parent.filter(|parent| parent.in_brackets && !parent.refused)
            && let Some((left, right)) = number_around_comma(typed, rest)
        {
            let is_thousands = !left.contains('.') && right.find('.').unwrap_or(right.len()) == 3;
            let one = [&*left.replace('.', ""), if is_thousands { "" } else { "." }, right].concat();
            let message = format!("`{left},{right}` could be one number, {one}, or two: {left} and {right}");
            let hint =
                "inside brackets, write numbers with no comma in them and a space after each: [71.2, 1096.8]";
            let span = Span::from(Span::of(left, self.source).start..Span::of(right, self.source).end);
            self.problems.push(Problem::error("ambiguous-number", message, hint).at(span));
            parent.refused = true;
        }
        node
    }
}

/// The digits on both sides of the comma between `before` and `after`, if they could be one number.
fn number_around_comma<'s>(before: &'s str, after: &'s str) -> Option<(&'s str, &'s str)> {
    let in_number = |c: char| c.is_ascii_digit() || c == '.';
    let after = after.strip_prefix(',')?;
    let left = &before[before.trim_end_matches(in_number).len()..];
    let right = &after[..after.find(|c| !in_number(c)).unwrap_or(after.len())];
    let joined = match (left.rsplit_once('.'), right.split_once('.')) {
        (None, None) => true,
        (None, Some((group, _))) | (Some((_, group)), None) => group.len() == 3,
        (Some(_), Some(_)) => false,
    };
    (joined && !left.is_empty() && !right.is_empty()).then_some((left, right))
}

fn in_quotes(text: &str) -> String {
    quote(&format!("'{}'", text.replace('\'', "''")))
}

fn too_deep() -> Problem {
    let message = format!("lists and maps are nested more than {} deep", limits::NESTING);
    Problem::error("limit", message, "if this is text, put it in quotes")
}

/// The problem of a value on the line at `offset` that starts with a character which YAML reserves.
fn reserved_start(source: &str, offset: usize) -> Problem {
    // An anchor or tag can stand on the line before the collection that it belongs to.
    let line_end = Span::of(source::line_at(source, offset), source).end;
    let mut values = source[..line_end].lines().rev().take(2).map(value_on);
    let value = values.find(|value| value.starts_with(['&', '*', '!']));
    let value = value.unwrap_or_else(|| value_on(source::line_at(source, offset)));
    let message = "YAML takes text that starts with `&`, `*` or `!` for an anchor, an alias or a tag";
    let hint =
        format!("write {} if it is text; fields that all runs share go above `runs`", in_quotes(value));
    Problem::error("cut-text", message, hint).at(Span::of(value, source))
}

fn value_on(line: &str) -> &str {
    line.split_once(": ").map_or(line.trim_start_matches([' ', '-']), |(_, value)| value).trim()
}

/// Explains a parser's error by the slips that usually cause it.
fn syntax_problem(source: &str, within: Span, error: &ScanError) -> Problem {
    let last = within.end.saturating_sub(1).max(within.start);
    let offset = (within.start + error.marker().byte_offset().unwrap_or(0)).min(last);
    let line = source::line_at(source, offset);
    let value = value_on(line);
    let indent = &line[..line.len() - line.trim_start().len()];
    let hint = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return too_deep().at((offset..offset).into()),
        _ if value.starts_with(['&', '*', '!']) => return reserved_start(source, offset),
        _ if indent.contains('\t') => "indent with spaces, not tabs".to_owned(),
        _ if line.contains('\u{a0}') || source[within.range()].contains(":\u{a0}") => {
            "there is a no-break space on this line or after a colon above it: type a plain space there".to_owned()
        }
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            "a quote is still open here: close it at the end of its text".to_owned()
        }
        ErrorKind::InvalidTrailingSingleQuotedScalar if value.len() > 2 && value.ends_with('\'') => {
            format!("double each quote inside the text: {}", in_quotes(value.trim_matches('\'')))
        }
        ErrorKind::UnknownQuotedScalarEscape | ErrorKind::InvalidQuotedScalarHexEscape => {
            "text with a backslash goes in single quotes".to_owned()
        }
        ErrorKind::UnclosedFlowCollection { .. } => "close the bracket, or put the value in quotes if it is text".to_owned(),
        _ if !line.contains(": ") && !line.trim_end().ends_with(':') => {
            "write each field as `name: value`, with a space after the colon; prose goes below the closing `---`".to_owned()
        }
        _ if value.contains(": ") || value.ends_with(':') || value.starts_with(|c| "@`%[{|>-?'\",".contains(c)) => {
            format!("put the text in quotes: {}", in_quotes(value))
        }
        _ => "line up the fields of one level, and check that the line above reads `name: value`".to_owned(),
    };
    Problem::error("yaml", format!("this is not valid YAML: {}", error.info()), hint)
        .at((offset..offset).into())
}
