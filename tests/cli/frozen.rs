//! A site in the first release's format, which every later release must read to the same runs.
//!
//! Nothing under `tests/frozen/v1/` is ever edited: if this fails, mend the code. A later format
//! gets a folder of its own.

use crate::support::Site;

const V1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/frozen/v1");

#[test]
fn the_first_format_builds_to_the_same_runs() {
    let public = Site::new().build_with(&["--root", V1, "--out", "public"]);
    assert_eq!(public.text("/data/runs.json"), include_str!("../frozen/v1/runs.json"));
    for path in ["/about/", "/reports/z9-max/every-field/", "/reports/page/3/", "/files/Z9 Max/run.log"] {
        assert!(public.has(path), "{path}");
    }
}
