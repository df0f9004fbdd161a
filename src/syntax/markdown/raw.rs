//! Raw HTML in prose. It is shown as text, but for three tags that people need for long logs.

use pulldown_cmark::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Details,
    Summary,
}

impl Element {
    fn tags(self) -> (&'static str, &'static str) {
        match self {
            Self::Details => ("<details>", "</details>"),
            Self::Summary => ("<summary>", "</summary>"),
        }
    }
}

struct Open {
    element: Element,
    /// How many Markdown elements were open around it.
    depth: usize,
    /// Its end tag has been seen, but inside a Markdown element that must end first.
    ended: bool,
}

/// Keeps the allowed elements balanced, among themselves and with the Markdown around them.
#[derive(Default)]
pub struct RawHtml {
    open: Vec<Open>,
}

impl RawHtml {
    /// Filters one block or inline piece of raw HTML that stands `depth` Markdown elements deep.
    pub fn filter(&mut self, raw: &str, depth: usize, out: &mut Vec<Event>) {
        let last_comment_end = raw.rfind("-->");
        let (mut shown_to, mut searched_to) = (0, 0);
        while let Some(found) = raw[searched_to..].find('<') {
            let start = searched_to + found;
            let rest = &raw[start..];
            searched_to = start + 1;
            let (length, tag) = if rest.starts_with("<!--")
                && last_comment_end.is_some_and(|end| end >= start + 2)
            {
                (rest[2..].find("-->").unwrap_or(0) + "<!-->".len(), None)
            } else if let Some(end) = rest.bytes().take("</details >".len()).position(|byte| byte == b'>') {
                let name = rest[1..end].trim_end().to_ascii_lowercase();
                let Some(tag) = self.tag(&name, depth) else { continue };
                (end + 1, tag)
            } else {
                continue;
            };
            show(&raw[shown_to..start], out);
            out.extend(tag.map(|tag| Event::InlineHtml(tag.into())));
            self.close_ended(depth, out);
            (shown_to, searched_to) = (start + length, start + length);
        }
        show(&raw[shown_to..], out);
    }

    /// What to write for the tag `name`, if anything. `None` if it is not allowed here.
    fn tag(&mut self, name: &str, depth: usize) -> Option<Option<&'static str>> {
        let element = match name.trim_start_matches('/') {
            "br" | "br/" | "br /" if !name.starts_with('/') => return Some(Some("<br>")),
            "details" => Element::Details,
            "summary" => Element::Summary,
            _ => return None,
        };
        if name.starts_with('/') {
            // The innermost element, or the `details` around a `summary` that was left open.
            let mut innermost = self.open.iter().enumerate().rev().take(2);
            let (index, _) = innermost.find(|(_, open)| open.element == element && !open.ended)?;
            self.open[index..].iter_mut().for_each(|open| open.ended = true);
            return Some(None);
        }
        let parent = self.open.last().map(|open| open.element);
        let allowed = match element {
            Element::Details => parent != Some(Element::Summary),
            Element::Summary => parent == Some(Element::Details),
        };
        allowed.then(|| {
            self.open.push(Open { element, depth, ended: false });
            Some(element.tags().0)
        })
    }

    /// Closes what was opened `depth` Markdown elements deep or deeper, as that element is ending.
    pub fn close_inside(&mut self, depth: usize, out: &mut Vec<Event>) {
        self.close_while(|open| open.depth >= depth, out);
    }

    /// Closes what has seen its end tag and no longer waits for a Markdown element.
    pub fn close_ended(&mut self, depth: usize, out: &mut Vec<Event>) {
        self.close_while(|open| open.ended && open.depth >= depth, out);
    }

    fn close_while(&mut self, due: impl Fn(&Open) -> bool, out: &mut Vec<Event>) {
        while let Some(open) = self.open.pop_if(|open| due(open)) {
            out.push(Event::InlineHtml(open.element.tags().1.into()));
        }
    }
}

fn show(text: &str, out: &mut Vec<Event>) {
    if text.trim().contains('\n') {
        let text = Event::Text(text.trim_matches('\n').to_owned().into());
        out.extend([
            Event::InlineHtml("<span class=\"raw\">".into()),
            text,
            Event::InlineHtml("</span>".into()),
        ]);
    } else if !text.is_empty() {
        out.push(Event::Text(text.to_owned().into()));
    }
}
