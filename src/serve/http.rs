//! The preview's server. It answers as GitHub Pages does, and only ever with routes: a request
//! never names a path on disk.

use std::io::{self, Cursor, ErrorKind, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request};

use super::live::{Live, Shown};
use super::overlay;
use crate::diagnostic::Diagnostic;
use crate::disk::SiteFolder;
use crate::name;
use crate::route::Route;

const DEFAULT_PORT: u16 = 4000;
const PORTS_TRIED: u16 = 100;
/// How often a quiet stream is written to, which is how its closing is noticed.
const HEARTBEAT: Duration = Duration::from_secs(30);

type Response = tiny_http::Response<Cursor<Vec<u8>>>;

pub struct Server {
    http: tiny_http::Server,
    address: SocketAddr,
    host: String,
}

/// What each request's thread needs.
struct Responder {
    live: Arc<Live>,
    folder: Arc<SiteFolder>,
    /// The name that the server was started under, if only this machine can reach it.
    loopback_name: Option<String>,
    on_error: fn(&Diagnostic),
}

impl Server {
    /// Without a port, takes the first free one from the default on.
    pub fn bind(host: &str, port: Option<u16>) -> Result<Self> {
        let host = host.trim_matches(['[', ']']);
        let first = port.unwrap_or(DEFAULT_PORT);
        let mut listener = TcpListener::bind((host, first));
        for next in (DEFAULT_PORT + 1..DEFAULT_PORT + PORTS_TRIED).filter(|_| port.is_none()) {
            if listener.as_ref().is_err_and(|error| error.kind() == ErrorKind::AddrInUse) {
                listener = TcpListener::bind((host, next));
            }
        }
        let listener = listener.with_context(|| format!("cannot listen on port {first} of {host}"))?;
        // Connections inherit this. Without it, a page's body waits 40 ms behind its headers.
        socket2::SockRef::from(&listener).set_tcp_nodelay(true)?;
        let address = listener.local_addr()?;
        let http = tiny_http::Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
        Ok(Self { http, address, host: host.to_lowercase() })
    }

    /// Where a browser on this machine finds it.
    pub fn origin(&self) -> String {
        match self.address {
            address if address.ip().is_unspecified() => format!("http://localhost:{}", address.port()),
            address => format!("http://{address}"),
        }
    }

    pub fn is_loopback(&self) -> bool {
        self.address.ip().is_loopback()
    }

    /// Answers requests from now on. `on_error` hears of pages that cannot be rendered.
    pub fn start(self, live: Arc<Live>, folder: Arc<SiteFolder>, on_error: fn(&Diagnostic)) {
        let loopback_name = self.is_loopback().then_some(self.host);
        let responder = Arc::new(Responder { live, folder, loopback_name, on_error });
        thread::spawn(move || {
            for request in self.http.incoming_requests() {
                let responder = responder.clone();
                // A browser that has gone away is no fault, and one that is refused asks again.
                let _ = thread::Builder::new().spawn(move || responder.answer(request));
            }
        });
    }
}

impl Responder {
    fn answer(&self, request: Request) -> io::Result<()> {
        let url = request.url();
        let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let built_in = [overlay::SCRIPT, overlay::STYLE].into_iter().find(|(own, _)| *own == path);
        let response = match (request.method(), built_in) {
            _ if !self.is_addressed(&request) => plain(403, "This preview answers to localhost only.\n"),
            (Method::Get, _) if path == overlay::EVENTS => return self.stream(request.into_writer()),
            (Method::Get | Method::Head, Some((_, text))) => file(200, path, text.into()),
            (Method::Get | Method::Head, None) => self.site_response(path, query),
            _ => plain(405, "This preview is read-only.\n").with_header(header("Allow", "GET, HEAD")),
        };
        request.respond(
            response.with_header(header("Cache-Control", "no-store")).with_chunked_threshold(usize::MAX),
        )
    }

    /// Any website can point a name of its own at 127.0.0.1, and would then read the preview.
    fn is_addressed(&self, request: &Request) -> bool {
        let Some(own_name) = &self.loopback_name else { return true };
        request.headers().iter().filter(|header| header.field.equiv("Host")).all(|header| {
            let host = header.value.as_str().to_lowercase();
            let name = host
                .rsplit_once(':')
                .filter(|(_, port)| port.parse::<u16>().is_ok())
                .map_or(&*host, |(name, _)| name);
            let is_loopback = name.trim_matches(['[', ']']).parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
            is_loopback || name == own_name || name == "localhost" || name.ends_with(".localhost")
        })
    }

    fn site_response(&self, path: &str, query: &str) -> Response {
        let shown = self.live.shown();
        let site = shown.renderer.site();
        let decoded = |path| percent_decode_str(path).decode_utf8_lossy().into_owned();
        let redirect = |status, route: &Route| {
            plain(status, "").with_header(header("Location", &(site.link(route) + query)))
        };
        let (path, base) = (decoded(path), decoded(&site.config.base.path));
        let at = |path: &str| {
            let path = path.strip_prefix(&base)?;
            // An asset keeps the accents of its file's name, composed or not.
            let route = site.route_at(path).or_else(|| site.route_at(&name::composed(path)));
            route.filter(|route| site.can_render(route))
        };

        if let Some(route) = at(&path).or_else(|| at(&format!("{path}.html"))) {
            self.render(&shown, route, 200)
        } else if let Some(route) = at(&format!("{path}/")) {
            redirect(301, route)
        } else if path == "/" {
            redirect(302, &Route::Home)
        } else {
            self.render(&shown, &Route::NotFound, 404)
        }
    }

    fn render(&self, shown: &Shown, route: &Route, status: u16) -> Response {
        let name = route.file();
        let page = |status, html: &[u8], errors: &[Diagnostic]| {
            file(status, "page.html", overlay::add_to(html, shown.stamps, errors))
        };
        match shown.renderer.render(route).map(|output| self.folder.bytes(output)) {
            Ok(Ok(html)) if name.ends_with(".html") => page(status, &html, &shown.errors),
            Ok(Ok(bytes)) => file(status, &name, bytes),
            Ok(Err(_)) => plain(404, "This file is no longer there.\n"),
            Err(_) if !shown.errors.is_empty() => page(500, overlay::BLANK_PAGE.as_bytes(), &shown.errors),
            Err(error) => {
                (self.on_error)(&error);
                page(500, overlay::BLANK_PAGE.as_bytes(), &[error])
            }
        }
    }

    /// Server-sent events: the stamps now, and again whenever they change.
    fn stream(&self, mut browser: impl Write) -> io::Result<()> {
        let mut stamps = self.live.shown().stamps;
        let headers = "Content-Type: text/event-stream\r\nCache-Control: no-store\r\nConnection: close";
        write!(browser, "HTTP/1.1 200 OK\r\n{headers}\r\n\r\nretry: 500\n")?;
        let mut sent = None;
        loop {
            match sent.replace(stamps) {
                Some(same) if same == stamps => browser.write_all(b":\n\n")?,
                _ => write!(browser, "data: {}\n\n", serde_json::to_string(&stamps)?)?,
            }
            browser.flush()?;
            stamps = self.live.wait(stamps, HEARTBEAT);
        }
    }
}

fn file(status: u16, name: &str, bytes: Vec<u8>) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let kind = if kind == "text/xml" { "application/xml" } else { kind.essence_str() };
    let charset =
        if kind.starts_with("text/") || kind == "application/json" { "; charset=utf-8" } else { "" };
    Response::from_data(bytes)
        .with_status_code(status)
        .with_header(header("Content-Type", &[kind, charset].concat()))
}

fn plain(status: u16, text: &str) -> Response {
    file(status, "message.txt", text.into())
}

fn header(name: &str, value: &str) -> Header {
    let printable: String = value.chars().filter(|c| c.is_ascii_graphic() || *c == ' ').collect();
    Header::from_bytes(name, printable).expect("printable ASCII is a valid header")
}
