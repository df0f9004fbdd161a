//! Prose to HTML, by filtering the parser's events before its own writer sees them.

use foldhash::HashMap;
use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{Alignment, CowStr, Event, LinkType, Tag, TagEnd, TextMergeStream};

use super::Destination;
use super::raw::RawHtml;
use crate::{limits, name, route, source};

/// Renders prose that stands below a page's `<h1>`. `resolve` gives the link for a local path.
pub fn to_html(prose: &str, resolve: &dyn Fn(&str) -> Option<String>) -> String {
    let prose = source::without_colours(prose);
    let mut filter = Filter { resolve: Some(resolve), ..Filter::default() };
    TextMergeStream::new(super::parser(&prose)).for_each(|event| filter.take(event));
    filter.raw.close_inside(0, &mut filter.out);

    let mut html = String::with_capacity(prose.len() * 5 / 4);
    pulldown_cmark::html::push_html(&mut html, filter.out.into_iter());
    html
}

type Resolve<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
struct Filter<'a> {
    resolve: Option<Resolve<'a>>,
    out: Vec<Event<'a>>,
    raw: RawHtml,
    /// The lines so far of the HTML block being read.
    raw_block: String,
    /// What ends each open element, innermost last.
    ends: Vec<Option<Event<'a>>>,
    /// How many more are open, of which only the text is kept.
    too_deep: usize,
    /// The depth of the link, image or code block inside which nothing is linked.
    unlinked_from: Option<usize>,
    /// The levels, as typed, of the headings that the current section stands under.
    outline: Vec<usize>,
    /// Where the current heading starts in `out`.
    heading_start: usize,
    anchors_used: HashMap<String, usize>,
    columns: Vec<Alignment>,
    column: usize,
    in_table_head: bool,
}

impl<'a> Filter<'a> {
    fn take(&mut self, event: Event<'a>) {
        match event {
            Event::Start(_) if self.ends.len() == limits::PROSE_NESTING => self.too_deep += 1,
            Event::End(_) if self.too_deep > 0 => self.too_deep -= 1,
            Event::Html(line) if self.too_deep > 0 => self.out.push(Event::Text(line)),
            Event::Start(Tag::HtmlBlock) => {}
            Event::Html(line) => self.raw_block.push_str(&line),
            Event::End(TagEnd::HtmlBlock) => {
                let start = self.out.len();
                self.raw.filter(&std::mem::take(&mut self.raw_block), self.ends.len(), &mut self.out);
                // One line that is only shown would otherwise run into the next.
                if matches!(&self.out[start..], [Event::Text(text)] if !text.trim().is_empty()) {
                    self.out.insert(start, Event::Start(Tag::Paragraph));
                    self.out.push(Event::End(TagEnd::Paragraph));
                }
            }
            Event::InlineHtml(raw) => self.raw.filter(&raw, self.ends.len(), &mut self.out),
            Event::Start(tag) => {
                let end = self.start(tag);
                self.ends.push(end);
            }
            Event::End(tag) => self.end(tag),
            Event::Text(text) if self.unlinked_from.is_none() && text.contains("://") => {
                self.link_bare_urls(&text)
            }
            event => self.out.push(event),
        }
    }

    /// Opens an element, and returns what will end it.
    fn start(&mut self, tag: Tag<'a>) -> Option<Event<'a>> {
        let tag = match tag {
            Tag::Link { link_type, dest_url, title, .. } => self.link(link_type, dest_url, title, false)?,
            Tag::Image { link_type, dest_url, title, .. } => self.link(link_type, dest_url, title, true)?,
            Tag::Heading { level, .. } => {
                // Levels start at 2 and skip none, whichever the author typed.
                self.outline.retain(|above| *above < level as usize);
                self.outline.push(level as usize);
                self.heading_start = self.out.len();
                let level = (self.outline.len() + 1).min(6).try_into().unwrap_or(level);
                Tag::Heading { level, id: None, classes: Vec::new(), attrs: Vec::new() }
            }
            // Whatever scrolls sideways must be reachable by keyboard.
            Tag::CodeBlock(_) => {
                self.unlinked_from.get_or_insert(self.ends.len());
                return self.html("<pre tabindex=\"0\"><code>", "</code></pre>\n");
            }
            Tag::Table(columns) => {
                self.columns = columns;
                return self.html("<div class=\"scroll\" tabindex=\"0\"><table>", "</tbody></table></div>\n");
            }
            Tag::TableHead | Tag::TableRow => {
                (self.column, self.in_table_head) = (0, tag == Tag::TableHead);
                let (start, end) = if self.in_table_head {
                    ("<thead><tr>", "</tr></thead><tbody>")
                } else {
                    ("<tr>", "</tr>")
                };
                return self.html(start, end);
            }
            Tag::TableCell => {
                // Classes, as the content security policy forbids the usual `style` attribute.
                self.column += 1;
                let starts = match self.columns.get(self.column - 1) {
                    Some(Alignment::Right) => ["<td class=\"right\">", "<th class=\"right\">"],
                    Some(Alignment::Center) => ["<td class=\"center\">", "<th class=\"center\">"],
                    _ => ["<td>", "<th>"],
                };
                let head = usize::from(self.in_table_head);
                return self.html(starts[head], ["</td>", "</th>"][head]);
            }
            tag => tag,
        };
        let end = Event::End(tag.to_end());
        self.out.push(Event::Start(tag));
        Some(end)
    }

    fn html(&mut self, start: &'static str, end: &'static str) -> Option<Event<'a>> {
        self.out.push(Event::Html(start.into()));
        Some(Event::Html(end.into()))
    }

    fn end(&mut self, tag: TagEnd) {
        self.raw.close_inside(self.ends.len(), &mut self.out);
        if matches!(tag, TagEnd::Heading(_)) {
            self.anchor_heading();
        }
        let end = self.ends.pop().flatten();
        if let (Some(Event::Start(Tag::Link { dest_url, .. })), Some(_)) = (self.out.last(), &end) {
            // A link with no text, such as a remote image with no description, shows its address.
            self.out.push(Event::Text(dest_url.clone()));
        }
        self.out.extend(end);
        self.unlinked_from.take_if(|depth| *depth == self.ends.len());
        self.raw.close_ended(self.ends.len(), &mut self.out);
    }

    /// What a link or image becomes. `None` leaves only its text.
    fn link(
        &mut self,
        link_type: LinkType,
        url: CowStr<'a>,
        title: CowStr<'a>,
        image: bool,
    ) -> Option<Tag<'a>> {
        let (dest_url, embedded) = match Destination::of(link_type, &url) {
            Destination::Forbidden => return None,
            Destination::Remote | Destination::Fragment => (url.clone(), false),
            Destination::Local { path, suffix } => {
                ((self.resolve?(&path)? + suffix).into(), image && route::is_raster_image(&path))
            }
        };
        let nested = *self.unlinked_from.get_or_insert(self.ends.len()) < self.ends.len();
        let id = CowStr::from("");
        match (embedded, nested) {
            (true, _) => Some(Tag::Image { link_type, dest_url, title, id }),
            (false, false) => Some(Tag::Link { link_type, dest_url, title, id }),
            (false, true) => None,
        }
    }

    fn link_bare_urls(&mut self, text: &str) {
        for piece in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
            let shown = CowStr::from(piece.as_str().to_owned());
            if piece.kind().is_some() && route::split_web_url(&shown).is_some() {
                let (link_type, dest_url) = (LinkType::Autolink, shown.clone());
                let link = Tag::Link { link_type, dest_url, title: "".into(), id: "".into() };
                self.out.extend([Event::Start(link), Event::Text(shown), Event::End(TagEnd::Link)]);
            } else {
                self.out.push(Event::Text(shown));
            }
        }
    }

    /// Gives the heading that is ending an id made of its text, as GitHub does.
    fn anchor_heading(&mut self) {
        let texts = self.out[self.heading_start..].iter().filter_map(|event| match event {
            Event::Text(text) | Event::Code(text) => Some(&**text),
            _ => None,
        });
        // No anchor holds `_`, which leaves such ids to the theme.
        let mut stem = name::slug(&texts.collect::<String>()).replace(['.', '_'], "");
        if stem.is_empty() {
            stem.push_str("section");
        }
        let mut anchor = stem.clone();
        while self.anchors_used.contains_key(&anchor) {
            let repeats = self.anchors_used.entry(stem.clone()).or_default();
            *repeats += 1;
            anchor = format!("{stem}-{repeats}");
        }
        self.anchors_used.insert(anchor.clone(), 0);
        if let Event::Start(Tag::Heading { id, .. }) = &mut self.out[self.heading_start] {
            *id = Some(anchor.into());
        }
    }
}
