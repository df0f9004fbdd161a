//! A running `tokenrate serve`, and as much HTTP as it takes to ask it for things.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use super::process::Command;
use super::{Page, Site};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Preview {
    child: Child,
    stdout: Arc<Mutex<String>>,
    stderr: Arc<Mutex<String>>,
    /// Host and port, as printed.
    pub address: String,
}

impl Site {
    /// Previews the site on any free port.
    #[track_caller]
    pub fn serve(&self, args: &[&str]) -> Preview {
        Preview::start(self.command(&[&["serve", "--port", "0"], args].concat()))
    }

    /// Saves as many editors do: to a hidden file, which then takes the place of the old one.
    pub fn save(&self, path: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let name = path.rfind('/').map_or(0, |slash| slash + 1);
        let hidden = format!("{}.{}.new", &path[..name], &path[name..]);
        self.write(&hidden, bytes).rename(&hidden, path)
    }

    pub fn rename(&self, from: &str, to: &str) -> &Self {
        std::fs::create_dir_all(self.path(to).parent().unwrap()).unwrap();
        std::fs::rename(self.path(from), self.path(to)).unwrap();
        self
    }
}

impl Preview {
    /// Returns once it has printed its URL and what it first read.
    #[track_caller]
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn();
        let (stdout, stderr) = (gather(child.stdout.take().unwrap()), gather(child.stderr.take().unwrap()));
        let mut preview = Self { child, stdout, stderr, address: String::new() };
        preview.until("a URL", || !preview.urls().is_empty() && preview.readings() > 0);
        preview.address = preview.urls()[0].split('/').nth(2).unwrap().into();
        preview
    }

    /// Each URL that it has announced.
    pub fn urls(&self) -> Vec<String> {
        let stdout = self.stdout.lock().unwrap();
        stdout.lines().filter_map(|line| Some(line.strip_prefix("Previewing at ")?.into())).collect()
    }

    pub fn stderr(&self) -> String {
        self.stderr.lock().unwrap().clone()
    }

    /// How often it has read the site, the first time included.
    pub fn readings(&self) -> usize {
        self.stderr().lines().filter(|line| line.starts_with("Read ")).count()
    }

    /// Asks for a path exactly as it is written.
    pub fn get(&self, path: &str) -> Response {
        self.request("GET", path, &self.address)
    }

    /// `host` is only the header's value.
    pub fn request(&self, method: &str, path: &str, host: &str) -> Response {
        let (mut response, mut rest) = self.send(method, path, host);
        rest.read_to_end(&mut response.body).unwrap();
        response
    }

    /// Opens the stream that a page listens to, and gives the data of each event.
    pub fn events(&self) -> impl Iterator<Item = serde_json::Value> + use<> {
        let (response, rest) = self.send("GET", "/.tokenrate/events", &self.address);
        assert_eq!(response.header("content-type"), "text/event-stream");
        let data = |line: String| Some(serde_json::from_str(line.strip_prefix("data: ")?).unwrap());
        let deadline = Instant::now() + PATIENCE;
        rest.lines().map(Result::unwrap).take_while(move |_| Instant::now() < deadline).filter_map(data)
    }

    fn send(&self, method: &str, path: &str, host: &str) -> (Response, BufReader<TcpStream>) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let request = format!("{method} {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        let mut reader = BufReader::new(stream);
        let mut head = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let status = head.next().expect("a status line").split(' ').nth(1).unwrap().parse().unwrap();
        let header =
            |line: String| line.split_once(": ").map(|(name, own)| (name.to_lowercase(), own.into()));
        (Response { status, headers: head.filter_map(header).collect(), body: Vec::new() }, reader)
    }

    #[track_caller]
    pub fn until(&self, what: &str, holds: impl Fn() -> bool) {
        self.until_none(|| (!holds()).then(|| format!("gave up waiting for {what}")));
    }

    /// Waits until `fault` finds nothing, or fails with the last thing that it found.
    #[track_caller]
    pub fn until_none(&self, fault: impl Fn() -> Option<String>) {
        let deadline = Instant::now() + PATIENCE;
        while let Some(fault) = fault() {
            assert!(Instant::now() < deadline, "{fault}\nThe preview said:\n{}", self.stderr());
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// Waits until `path` is there with this text, and without an overlay.
    #[track_caller]
    pub fn shows(&self, path: &str, text: &str) {
        self.until(&format!("{text:?} at {path}"), || {
            let response = self.get(path);
            response.status == 200 && response.text().contains(text) && response.overlay().is_none()
        });
    }

    /// Waits until the overlay at `path` has this text, and returns all of its text.
    #[track_caller]
    pub fn shows_error(&self, path: &str, text: &str) -> String {
        let overlay = || self.get(path).overlay().unwrap_or_default();
        self.until(&format!("an overlay with {text:?} at {path}"), || overlay().contains(text));
        overlay()
    }

    #[track_caller]
    pub fn loses(&self, path: &str) {
        self.until(&format!("a 404 at {path}"), || self.get(path).status == 404);
    }

    /// Builds the site from nothing, and waits until each of its files is served below `base`
    /// as it was built, and each of the `former` that it lacks is a 404. Returns the files' paths.
    #[track_caller]
    pub fn matches_build(&self, site: &Site, base: &str, former: &[String]) -> Vec<String> {
        if site.path("public").exists() {
            site.remove("public");
        }
        let mut built = site.build().files();
        built.retain(|path, _| !path.starts_with("/."));
        let get = |path: &str| {
            let address = path.trim_suffix("index.html");
            let encode = |byte: u8| match byte {
                b'/' | b'-' | b'.' | b'0'..=b'9' | b'a'..=b'z' => char::from(byte).to_string(),
                _ => format!("%{byte:02X}"),
            };
            self.get(&format!("{base}{}", address[1..].bytes().map(encode).collect::<String>()))
        };
        self.until_none(|| {
            let differing = built.iter().find_map(|(path, bytes)| {
                let served = get(path);
                (served.status != 200 || served.without_script() != *bytes)
                    .then(|| format!("{path} differs from the build: {}\n{}", served.status, served.text()))
            });
            let mut removed = former.iter().filter(|path| !built.contains_key(*path));
            differing.or_else(|| {
                Some(format!("{} is still served", removed.find(|path| get(path).status != 404)?))
            })
        });
        built.into_keys().collect()
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn gather(pipe: impl Read + Send + 'static) -> Arc<Mutex<String>> {
    let text = Arc::new(Mutex::new(String::new()));
    let shared = text.clone();
    thread::spawn(move || {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            shared.lock().unwrap().push_str(&(line + "\n"));
        }
    });
    text
}

pub struct Response {
    pub status: u16,
    headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Response {
    /// By its name in lower case. Empty if it was not sent.
    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", String::as_str)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn page(&self) -> Page {
        Page::parse(&self.text())
    }

    pub fn overlay(&self) -> Option<String> {
        self.page().texts("#tokenrate_errors").pop()
    }

    pub fn reloads(&self) -> bool {
        self.without_script() != self.body
    }

    fn without_script(&self) -> Vec<u8> {
        let text = self.text();
        match text.split_once(r#"<script type="module" src="/.tokenrate/reload.js""#) {
            Some((before, rest)) => [before, rest.split_once("</script>").unwrap().1].concat().into(),
            None => self.body.clone(),
        }
    }
}
