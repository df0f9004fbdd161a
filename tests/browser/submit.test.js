// The form writes a file that tokenrate reads with the same values. Its link to GitHub is never followed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { TOKENRATE, launch, open, overflow, publish, violations } from "./support.js";

const REPORT =
  "---\nchip: M2 Ultra\nmemory: 192 GB\nmodel: Example 7B\nruntime: llama.cpp\ngeneration: 50\n---\n";
const NAMES = { chip: "RTX 4090", model: "Example 7B", runtime: "llama.cpp" };
const TABLE = `| model         |     size | params | backend | ngl |  test |             t/s |
| ------------- | -------: | -----: | ------- | --: | ----: | --------------: |
| llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA    |  99 | pp512 | 2368.80 ± 93.24 |
| llama 7B Q4_0 | 3.56 GiB | 6.74 B | CUDA    |  99 | tg128 |   131.42 ± 0.59 |`;

const browser = await launch();
const site = await publish({ "tokenrate.toml": 'repository = "owner/repo"', "content/a.md": REPORT });
after(async () => {
  await browser.close();
  site.close();
});

/** A tab on the form, which must have met no problem when the test ends. */
async function openForm(t, options = {}, on = site) {
  const { page, problems } = await open(browser, on, options);
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(`${on.url}submit/`);
  return page;
}

async function fill(page, fields) {
  for (const summary of await page.locator("form details:not([open]) summary").elementHandles()) {
    await summary.click();
  }
  for (const [name, value] of Object.entries(fields)) await page.fill(`form [name=${name}]`, value);
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download_link")]);
  return { name: file.suggestedFilename(), text: fs.readFileSync(await file.path(), "utf8") };
}

/** Checks and builds a site of the form's file, and gives that site and its runs. */
async function build(t, page) {
  const { name, text } = await download(page);
  assert.equal(text, await page.textContent("#file_text"));
  const built = await publish({ [`content/${name}`]: text });
  t.after(built.close);
  execFileSync(TOKENRATE, ["check", "--strict", "--root", path.dirname(built.out)], { stdio: "pipe" });
  const read = (file) => fs.readFileSync(path.join(built.out, file), "utf8");
  const runs = JSON.parse(read("data/runs.json"));
  return { runs, html: read(`reports/${runs[0].report}/index.html`) };
}

function assertHas(run, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, run[key]])), expected);
}

test("awkward text and a pasted table reach the built site unchanged", async (t) => {
  const page = await openForm(t);
  const fields = {
    ...NAMES,
    author: "@ann #1",
    label: `it's "fast": yes # really`,
    machine: "*Büro* [2] {a}, 通义 \\n",
    runtime_version: "1.10",
    command: `run -p 'a: "b"' #c @d`,
  };
  await fill(page, { ...fields, settings: "threads: 16\n-ot exps=CPU\n--rpc box:50052\nmlock" });
  await page.fill("#pasted_output", TABLE);
  await page.fill("#report_notes", "---\n\nThanks, @bob: see #2.");
  const { runs, html } = await build(t, page);
  assert.equal(runs.length, 1);
  assertHas(runs[0], { ...fields, quant: "Q4_0", generation: 131.42, prefill: 2368.8 });
  assertHas(runs[0].settings, { threads: "16", "-ot": "exps=CPU", "--rpc": "box:50052", mlock: "on" });
  assert.match(html, /Thanks, @bob: see #2\./);
});

test("typed rates, samples, a choice and a mixed rig are read", async (t) => {
  const page = await openForm(t);
  assert.match(await page.textContent("#form_status"), /Still needed: a rate or tool output, chip/);
  await fill(page, {
    ...NAMES,
    chip: "[RTX 3090, RTX 4090]",
    generation: "[50, 51, 52]",
    prefill: "900 ± 2",
  });
  await page.selectOption("[name=flash_attention]", "off");
  assert.equal(await page.textContent("#form_status"), "");
  const { runs, html } = await build(t, page);
  assertHas(runs[0], { generation: 51, prefill: 900, prefill_stddev: 2, flash_attention: false });
  assert.match(html, /RTX 3090 \+ RTX 4090/);
});

test("the link to GitHub holds the file, until that is too long", async (t) => {
  const page = await openForm(t, { permissions: ["clipboard-read", "clipboard-write"] });
  const link = async () => new URL(await page.getAttribute("#open_link", "href"));
  await fill(page, { ...NAMES, generation: "50", label: "a+b & c=100% #1" });
  const filename = await page.textContent("#file_name");
  assert.match(filename, /^content\/example-7b-rtx-4090-[0-9a-f]{8}\.md$/);
  const { origin, pathname, searchParams } = await link();
  assert.equal(origin + pathname, "https://github.com/owner/repo/new/main");
  assert.deepEqual(Object.fromEntries(searchParams), {
    filename,
    value: await page.textContent("#file_text"),
  });

  await page.fill("#report_notes", "é".repeat(700));
  assert.deepEqual(Object.fromEntries((await link()).searchParams), { filename });
  assert.match(await page.textContent("#form_status"), /too long for a link/);
  await page.click("#copy_button");
  await page.getByText("Copied.").waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    await page.textContent("#file_text"),
  );
});

test("a second report from the same page gets a name of its own", async (t) => {
  const page = await openForm(t);
  await fill(page, { ...NAMES, generation: "50" });
  const first = await download(page);
  await fill(page, { runtime: "Ollama" });
  assert.notEqual((await download(page)).name, first.name);
});

test("without a repository, the file is offered to copy or download", async (t) => {
  const bare = await publish({ "content/a.md": REPORT });
  t.after(bare.close);
  const page = await openForm(t, {}, bare);
  await fill(page, { ...NAMES, generation: "50" });
  assert.equal(await page.isVisible("#open_link"), false);
  assert.match(await page.textContent("#form_status"), /Copy or download/);
  assert.match((await download(page)).text, /^generation: 50$/m);
});

test("a chip's page fills in the form, and shows what it filled in", async (t) => {
  const page = await openForm(t);
  await page.goto(`${site.url}chips/m2-ultra/`);
  await page.getByRole("main").getByRole("link", { name: "Add a result" }).click();
  await page.locator("#file_text", { hasText: "chip: M2 Ultra" }).waitFor();
  assert.equal(await page.getAttribute("#options_model option >> nth=0", "value"), "Example 7B");
  await page.goto(`${page.url()}&memory=192%20GB`);
  assert.equal(await page.inputValue("[name=memory]"), "192 GB");
  assert.ok(await page.isVisible("[name=memory]"));
});

for (const colorScheme of ["light", "dark"]) {
  test(`the filled form is accessible and fits a phone, ${colorScheme}`, async (t) => {
    const page = await openForm(t, { colorScheme, viewport: { width: 360, height: 800 } });
    await fill(page, { ...NAMES, model: "Unbroken".repeat(20) });
    await page.fill("#pasted_output", TABLE);
    assert.deepEqual(await violations(page), []);
    assert.equal(await overflow(page), 0);
  });
}
