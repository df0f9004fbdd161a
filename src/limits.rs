//! How much a stranger's file may ask of a build. No limit ever drops text or figures.

/// A mebibyte.
pub const MIB: u64 = 1 << 20;

/// Bytes in a report, a page, a template or any other text of the site.
pub const TEXT_BYTES: u64 = 2 * MIB;
/// Bytes in an attachment or an asset.
pub const ATTACHMENT_BYTES: u64 = 10 * MIB;
/// Runs in a report.
pub const RUNS: usize = 2_000;
/// Bytes of a report's shared fields times its runs: exports repeat them for every run.
pub const REPEATED_BYTES: u64 = 16 * MIB;
/// Samples of one rate.
pub const SAMPLES: usize = 10_000;
/// Levels of lists and maps in YAML.
pub const NESTING: usize = 16;
/// Levels of quotes, lists and emphasis in prose. Deeper text is shown without further markup.
pub const PROSE_NESTING: usize = 64;
/// Characters in a name.
pub const NAME_CHARS: usize = 200;
/// Chips in a mixed rig.
pub const RIG_CHIPS: usize = 64;
/// Different chips in a report, each of which gets pages.
pub const CHIPS: usize = 2_000;
/// Problems that are spelled out for one file. The rest are counted.
pub const PROBLEMS: usize = 100;
/// Bytes in a file given to `import`.
pub const IMPORT_BYTES: u64 = 256 * MIB;
