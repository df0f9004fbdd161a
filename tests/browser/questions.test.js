// Each question of a reader is answered within three clicks of the home page, on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { faults, launch, publish, visit } from "./support.js";

const site = await publish();
const browser = await launch();

after(async () => {
  await browser.close();
  site.close();
});

const link = (name) => (page) => page.getByRole("main").getByRole("link", { name }).first().click();
const line = (name) => (page) => page.locator(".lines summary", { hasText: name }).first().click();
const choice = (label, value) => (page) => page.getByLabel(label, { exact: true }).selectOption(value);

/** Takes the steps from the home page, and checks the page after each. */
async function walk(t, ...steps) {
  assert.ok(steps.length <= 3);
  const page = await visit(t, browser, site, "");
  for (const step of steps) {
    await step(page);
    await page.waitForLoadState("networkidle");
    assert.deepEqual(await faults(page), []);
  }
  return page;
}

test("I have an M2 Ultra: what runs well on it?", async (t) => {
  const page = await walk(t, link(/^M2 Ultra$/), line("gpt-oss-20b"));
  const opened = page.locator(".lines details[open]").first();
  assert.match(await opened.locator("summary").innerText(), /[\d.]+ Generation\s+[\d.]+ Prefill/);
  assert.match(await opened.locator("table").innerText(), /MXFP4.*llama\.cpp.*\s+\d+ runs?\b/);
  assert.ok(await page.getByRole("heading", { name: "Under other conditions" }).isVisible());
});

test("I have 24 GB: what fits, and how fast?", async (t) => {
  const page = await walk(t, link(/^24 GB/));
  assert.equal(page.url(), `${site.url}memory/24gb/`);
  assert.match(
    await page.locator(".lines summary").first().innerText(),
    /[\d.]+ GB · measured up to \d+ tokens[^]*\d (Generation|End to end)/,
  );
});

test("how much does it slow down at 32K?", async (t) => {
  const page = await walk(t, link(/^M2 Ultra$/), line("gpt-oss-20b"), (page) =>
    page.locator(".lines details[open]").getByRole("link", { name: "Every run" }).first().click(),
  );
  assert.equal(page.url(), `${site.url}models/gpt-oss-20b/m2-ultra/`);
  for (const name of ["Generation by depth", "Prefill by depth"]) {
    assert.ok(await page.getByRole("img", { name }).isVisible(), name);
  }
  assert.match(await page.locator("table.runs").innerText(), /32,?768\s+[\d.]+\s+[\d.]+/);
});

test("a Mac or a DGX Spark?", async (t) => {
  const page = await walk(
    t,
    link("Compare chips"),
    choice("First", { label: "GB10 (DGX Spark)" }),
    choice("Second", { label: "M2 Ultra" }),
  );
  const box = await page.locator(".match", { hasText: "gpt-oss-20b" }).first().innerText();
  assert.match(box, /GB10[^]*M2 Ultra\s+\d\.\d\d×[^]*Still differs: backend/);
});

test("llama.cpp or MLX?", async (t) => {
  const page = await walk(t, link("Compare runtimes"), choice("On one chip", "m4-pro"));
  const box = page.locator(".match").first();
  const names = await box.locator(".side > span:first-child").allInnerTexts();
  assert.match(names.sort().join(), /^MLX.*,llama\.cpp$|^llama\.cpp,mlx/);
  assert.match(await box.innerText(), /\d\.\d\d×[^]*Still differs: quant, format/);
});

test("can I trust this figure?", async (t) => {
  const page = await walk(t, link(/^M2 Ultra$/), line("gpt-oss-20b"), link(/^MXFP4/));
  const answer = await page.locator("section", { hasText: "Can I trust this figure?" }).innerText();
  assert.match(answer, /Nobody else has measured|other contributor/);
  assert.match(answer, /\d+% of the physical limit/);
});

test("anything else: a search from the home page", async (t) => {
  const page = await walk(t, async (page) => {
    await page.getByRole("searchbox").fill("dgx spark GPT OSS 120B");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("link", { name: "Download CSV" }).waitFor();
  });
  const titles = await page.locator("#explore_rows a").allInnerTexts();
  assert.deepEqual([...new Set(titles)], ["gpt-oss-120b on GB10"]);
});
