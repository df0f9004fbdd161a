// The compare page: chips, or runtimes on one chip, pair by pair.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { faults, launch, publish, reports, visit } from "./support.js";

const mac = { chip: "M2 Ultra", depth: 0 };
const spark = { chip: "GB10", depth: 0 };

const site = await publish(
  reports([
    { ...mac, generation: 80, prefill: 1000 },
    { ...mac, runtime: "MLX", quant: "4-bit", format: "MLX", generation: 100 },
    { ...mac, depth: 32768, generation: 40 },
    { ...mac, quant: "Q8_0", generation: 55 },
    { ...spark, generation: 50, prefill: 3000 },
    { ...spark, depth: 30000, generation: 30 },
    // None of these has a partner.
    { ...spark, speculative: "on", generation: 901 },
    { ...spark, concurrency: 8, generation: 902 },
    { ...spark, quant: "Q6_K", generation: 903 },
    { ...spark, status: "disputed", generation: 904 },
    { ...spark, quant: "unknown", generation: 905 },
    { ...mac, quant: "unknown", generation: 906 },
    { chip: "RTX 4090", depth: 0, generation: 150 },
    { chip: "RTX 3090", depth: 0, generation: 125 },
    // The most reported chip has nothing to compare.
    ...Array(8).fill({ chip: "M1", model: "Other 1B", generation: 10 }),
  ]),
);
const browser = await launch();

after(async () => {
  await browser.close();
  site.close();
});

const control = (page, label) => page.getByLabel(label, { exact: true });

async function compare(t, query) {
  const page = await visit(t, browser, site, `compare/${query}`);
  await page.getByRole("status").filter({ hasText: /./ }).waitFor();
  return page;
}

/** Chooses `value`, and waits for the address that says that it has taken effect. */
async function choose(page, label, value) {
  const before = page.url();
  await control(page, label).selectOption(value);
  await page.waitForURL((url) => url.href !== before);
}

/** Each box as a line of names, ratios and figures. */
function boxes(page) {
  const line = (box) =>
    [...box.querySelectorAll(".side > span")].map((own) => own.textContent.trim()).join(" ");
  return page
    .locator(".match")
    .all()
    .then((all) => Promise.all(all.map((box) => box.evaluate(line))));
}

test("chips are matched on model, bit width and conditions, each by its fastest group", async (t) => {
  const page = await compare(t, "?chip=m2-ultra&chip=gb10");
  assert.deepEqual(await page.locator("#compare_results h2").allInnerTexts(), [
    "Short context",
    "32K context",
  ]);
  assert.deepEqual(await boxes(page), ["M2 Ultra 100.0 GB10 0.50× 50.0", "M2 Ultra 40.0 GB10 0.75× 30.0"]);
  const first = page.locator(".match").first();
  assert.match(await first.innerText(), /Still differs: runtime, quant, format, backend\./);
  assert.equal(await first.getByRole("link", { name: /^MLX/ }).getAttribute("href"), "/speed/reports/r01/");
  assert.deepEqual(await faults(page), []);
});

test("the rate and the band can be chosen, and the address holds them", async (t) => {
  const page = await compare(t, "?chip=m2-ultra&chip=gb10");
  await choose(page, "Context", "32K context");
  assert.deepEqual(await boxes(await compare(t, new URL(page.url()).search)), [
    "M2 Ultra 40.0 GB10 0.75× 30.0",
  ]);
  await choose(page, "Rate", "prefill");
  assert.deepEqual(await boxes(await compare(t, new URL(page.url()).search)), [
    "M2 Ultra 1000.0 GB10 3.00× 3000.0",
  ]);
  const offered = await control(page, "Rate").locator("option:enabled").allInnerTexts();
  assert.deepEqual(offered, ["Generation (2)", "Prefill (1)"]);
});

test("up to four chips stand side by side", async (t) => {
  const page = await compare(t, "?chip=gb10&chip=m2-ultra");
  await choose(page, "Third", "rtx-4090");
  await choose(page, "Fourth", "rtx-3090");
  assert.equal(
    (await boxes(page))[0],
    "GB10 50.0 M2 Ultra 2.00× 100.0 RTX 4090 3.00× 150.0 RTX 3090 2.50× 125.0",
  );
  assert.deepEqual(await faults(page), []);
});

test("choosing the other side's chip swaps the two", async (t) => {
  const page = await compare(t, "?chip=m2-ultra&chip=gb10");
  await choose(page, "First", "gb10");
  assert.equal((await boxes(page))[0], "GB10 50.0 M2 Ultra 2.00× 100.0");
});

test("runtimes are compared on one chip", async (t) => {
  const page = await compare(t, "?chip=m2-ultra&chip=gb10");
  await choose(page, "Compare", "runtime");
  assert.equal(new URL(page.url()).search, "?on=m2-ultra&runtime=llama.cpp&runtime=MLX&rate=generation");
  assert.deepEqual(await boxes(page), ["llama.cpp 80.0 MLX 1.25× 100.0"]);
  assert.match(await page.locator(".match").innerText(), /Still differs: quant, format\./);
  assert.deepEqual(await faults(page), []);
});

test("what the address leaves open is filled with something that matches", async (t) => {
  for (const query of ["", "?on", "?chip=rtx-4090", "?chip=nothing"]) {
    assert.notDeepEqual(await boxes(await compare(t, query)), [], query);
  }
});

test("where nothing matches it says so, and leads to the form", async (t) => {
  assert.match(await (await compare(t, "?on=gb10")).getByRole("status").innerText(), /takes two runtimes/);
  const page = await compare(t, "?chip=gb10&chip=m1");
  assert.match(await page.getByRole("status").innerText(), /^Nothing matches/);
  assert.deepEqual(await boxes(page), []);
  assert.deepEqual(await faults(page), []);
  await page.getByRole("link", { name: "Add the missing result" }).click();
  await page.waitForURL(`${site.url}submit/?chip=M1`);
});
