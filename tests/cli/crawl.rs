//! Every link leads somewhere, at the root and under a sub-path.

use std::collections::BTreeMap;

use percent_encoding::percent_decode_str;

use crate::support::{BASE_URL, Page, Public, Site, assert_none};

const ORIGIN: &str = "https://example.org";
const BASES: [(&[&str], &str); 3] =
    [(&[], ""), (&["--base-url", ORIGIN], ""), (&["--base-url", BASE_URL], "/speed")];

/// What is wrong with a link on the page at `from`, in a site served under `prefix`.
fn fault(
    public: &Public,
    pages: &BTreeMap<String, Page>,
    prefix: &str,
    from: &str,
    link: &str,
) -> Option<&'static str> {
    let link = link.trim_prefix(ORIGIN);
    if ["http://", "https://", "mailto:"].iter().any(|scheme| link.starts_with(scheme)) {
        return None;
    }
    let (path, fragment) = link.split_once('#').unwrap_or((link, ""));
    let [path, fragment] =
        [path.split('?').next().unwrap(), fragment].map(|part| percent_decode_str(part).decode_utf8_lossy());
    let file = match path.strip_prefix(prefix).filter(|path| path.starts_with('/')) {
        _ if path.is_empty() => from.to_owned(),
        Some(folder) if folder.ends_with('/') => format!("{folder}index.html"),
        Some(file) => file.to_owned(),
        None => return Some("does not start with the base path"),
    };
    if !public.has(&file) {
        return Some("leads nowhere");
    }
    let lacks_anchor = |page: &Page| !page.attributes("[id]", "id").contains(&&*fragment);
    (!fragment.is_empty() && pages.get(&file).is_some_and(lacks_anchor)).then_some("names no anchor")
}

fn crawl(public: &Public, prefix: &str) {
    let pages = public.pages();
    assert!(pages.contains_key("/index.html") && pages.contains_key("/404.html"));
    let mut faults = Vec::new();
    for (path, page) in &pages {
        let loaded = [
            page.attributes("[src]", "src"),
            page.attributes("link[rel=stylesheet], link[rel=icon]", "href"),
        ]
        .concat();
        let remote = loaded.iter().filter(|link| !link.starts_with('/') || link.starts_with("//"));
        faults.extend(remote.map(|link| format!("{path}: loads {link} from another host")));

        let links = ["href", "src", "action"]
            .into_iter()
            .flat_map(|name| page.attributes(&format!("[{name}]"), name));
        for link in links.chain(page.redirect()).chain(page.attributes("meta[property='og:url']", "content"))
        {
            faults
                .extend(fault(public, &pages, prefix, path, link).map(|why| format!("{path}: {link} {why}")));
        }
        let mut ids = page.attributes("[id]", "id");
        ids.sort_unstable();
        faults.extend(
            ids.windows(2).filter(|ids| ids[0] == ids[1]).map(|ids| format!("{path}: two of #{}", ids[0])),
        );
    }
    assert_none(faults);
}

#[test]
fn the_repository_site_has_no_broken_link() {
    for (args, prefix) in &BASES[1..] {
        crawl(&Site::build_repository(args), prefix);
    }
}

#[test]
fn a_site_of_awkward_names_has_no_broken_link() {
    let site = Site::with_report("chip: Apple M2 Ultra 128GB\nmodel: Modèle R+ 100%\nadded: 2026-10-07");
    site.report("b", "chip: unknown\nmodel: unknown\nruntime: unknown\nmemory: 24 GB");
    site.report("c", "chip: [RTX 3090, Wafer?]\nmemory: 24 GB").report("d", "chip: Wafer?\nmemory: 1.5 GB");
    site.report("通义/v1.2 & more", "chip: RTX 3090\nmemory: 24 GB").write("content/a #1 100%.png", "image");
    site.prose(
        "e",
        "## Café\n\n## Main content\n\n[up](#café) ![x](/a%20%231%20100%25.png) [x](pages/about.md#who)",
    );
    site.write("content/pages/about.md", "---\ntitle: About\n---\n## Who\n\n[x](../e.md#café) [home](/)");
    site.write("tokenrate.toml", "page_size = 2");
    for (args, prefix) in BASES {
        crawl(&site.build_with(args), prefix);
    }
}

#[test]
fn an_empty_site_has_no_broken_link() {
    for (args, prefix) in BASES {
        crawl(&Site::new().build_with(args), prefix);
    }
}
