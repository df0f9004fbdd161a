// The explore page: search, filters, order, address, plot and download.

import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { faults, launch, open, publish, reports, visit } from "./support.js";

const FORMULA = '=HYPERLINK("https://example.org/","a, b")';

const site = await publish(
  reports([
    { model: "Llama 3.1 8B", memory: "128 GB", author: "Ann Lee", generation: 71.25, prefill: 1000 },
    { model: "Gemma 3 1B", memory: "64 GB", runtime: "MLX", quant: "4-bit", generation: 200, prefill: 500 },
    { model: "Gemma 31B", chip: "RTX 4090", depth: 32768, generation: 30, ttft: "0.5 s" },
    {
      model: "Gemma 3.1B",
      chip: "2x RTX 3090",
      quant: "Q8_0",
      generation: 90,
      prefill: 4000,
      status: "disputed",
    },
    { model: "Command R+", chip: "GB10", speculative: "on", author: FORMULA, prefill: 800 },
    { model: "<img src=x> Über 27B", chip: "RTX 3090", author: "@here", generation: "~9" },
  ]),
);
const large = await publish(
  reports([{ runs: Array.from({ length: 180 }, (_, place) => ({ generation: place + 1 })) }]),
);
const browser = await launch();

after(async () => {
  await browser.close();
  [site, large].forEach((own) => own.close());
});

const loaded = (page) => page.getByRole("link", { name: "Download CSV" }).waitFor();
const status = (page) => page.getByRole("status").innerText();
const control = (page, label) => page.getByLabel(label, { exact: true });

async function explore(t, query = "", on = site) {
  const page = await visit(t, browser, on, `explore/${query}`);
  await loaded(page);
  return page;
}

/** The numbers of the reports in the table, in its order. */
function shown(page) {
  return page.$$eval("#explore_rows a", (links) =>
    links.map(({ href }) => Number(/r(\d+)\/$/.exec(href)[1])),
  );
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
  return fs.readFileSync(await file.path(), "utf8");
}

test("search finds any spelling, and tells like names apart", async (t) => {
  const page = await explore(t);
  const expected = {
    "apple m2-ultra": [0, 1],
    "NVIDIA GeForce RTX 4090": [2],
    ｒｔｘ４０９０: [2],
    "DGX Spark": [4],
    nvidia: [2, 3, 4, 5],
    "M2 Ultra 128GB": [0],
    "24 GB": [2, 5],
    "2x RTX 3090": [3],
    "2x 3090 24gb": [3],
    "llama-cpp m2ultra": [0],
    "bartowski/Meta-Llama-3.1-8B-Instruct-GGUF": [0],
    "Meta-Llama-3.1-8B-Instruct-Q4_K_M.gguf": [0],
    "gemma-3-1b": [1],
    "Gemma 31B": [2],
    "gemma3.1b": [3],
    "command-r-plus": [4],
    ÜBER: [5],
    "27b": [5],
    "7b": [],
    "ann-lee": [0],
    "(.*": [0, 1, 2, 3, 4, 5],
  };
  const found = {};
  for (const query of Object.keys(expected)) {
    await page.getByRole("searchbox").fill(query);
    found[query] = (await shown(page)).sort();
  }
  assert.deepEqual(found, expected);
});

test("each filter narrows the runs", async (t) => {
  const page = await explore(t);
  await page.getByText("Filters").click();
  const cases = [
    ["Chip", "RTX 3090", [3, 5]],
    ["Vendor", "Apple", [0, 1]],
    ["Memory", "48 GB", [3]],
    ["Model", "Gemma 31B", [2]],
    ["Model size", "5 to 15B", [0]],
    ["Quant", "Q8_0", [3]],
    ["Runtime", "MLX", [1]],
    ["Context", "32K context", [2]],
    ["Conditions", "baseline", [0, 1, 5]],
    ["Conditions", "speculative", [4]],
    ["Conditions", "several devices", [3]],
    ["Conditions", "disputed", [3]],
  ];
  for (const [name, label, expected] of cases) {
    await control(page, name).selectOption({ label });
    assert.deepEqual((await shown(page)).sort(), expected, `${name}: ${label}`);
    await control(page, name).selectOption("");
  }
  assert.deepEqual(await faults(page), []);
});

test("any figure sorts both ways, with the runs that lack it last", async (t) => {
  const page = await explore(t);
  await control(page, "Sort by").selectOption("generation");
  assert.deepEqual(await shown(page), [1, 3, 0, 2, 5, 4]);
  await control(page, "Sort by").selectOption("-generation");
  assert.deepEqual(await shown(page), [5, 2, 0, 3, 1, 4]);
  await control(page, "Sort by").selectOption("ttft_ms");
  assert.deepEqual(await page.locator("#explore_rows tr:first-child .rate").allInnerTexts(), [
    "30.0",
    "–",
    "500.0",
  ]);
  assert.deepEqual(await faults(page), []);
});

test("rows round as the static pages do, keep their marks, and show names as text", async (t) => {
  const page = await explore(t, "?sort=-generation");
  const rows = await page.locator("#explore_rows tr").allInnerTexts();
  assert.match(rows[0], /^<img src=x> Über 27B on RTX 3090[^]*~9/);
  assert.match(rows[2], /71\.3/);
  assert.match(rows[3], /2 devices.*disputed/);
});

test("the address holds the state", async (t) => {
  const page = await explore(t);
  await page.getByRole("searchbox").fill("gemma");
  await page.getByText("Filters").click();
  await control(page, "Vendor").selectOption("NVIDIA");
  await control(page, "Sort by").selectOption("generation");
  const { search } = new URL(page.url());
  assert.equal(search, "?q=gemma&vendor=NVIDIA&sort=generation");

  const again = await explore(t, search);
  assert.deepEqual(await shown(again), [3, 2]);
  assert.equal(await again.getByRole("searchbox").inputValue(), "gemma");
  assert.equal(await again.locator("summary").innerText(), "Filters NVIDIA");
  assert.ok((await again.locator("#explore_rows a").first().boundingBox()).y < 700, "results are in view");
  await again.getByRole("link", { name: "Clear" }).click();
  await again.waitForURL(`${site.url}explore/`);
  await loaded(again);
  assert.equal(await status(again), "6 runs");
});

test("an address may spell a name otherwise", async (t) => {
  assert.deepEqual(await shown(await explore(t, "?chip=m2-ultra&runtime=llama-cpp")), [0]);
});

test("a static page leads to its own runs", async (t) => {
  for (const [from, expected] of [
    ["chips/m2-ultra/64gb/", [1]],
    ["models/command-r-plus/", [4]],
    ["memory/48gb/", [3]],
  ]) {
    const page = await visit(t, browser, site, from);
    await page.getByRole("link", { name: /^Explore the/ }).click();
    await loaded(page);
    assert.deepEqual(await shown(page), expected, from);
  }
});

test("a selection of nothing says so, and links to the form", async (t) => {
  const page = await explore(t, "?chip=Nothing&sort=nonsense");
  assert.match(await status(page), /^0 runs/);
  assert.equal(await page.getByRole("status").getByRole("link").getAttribute("href"), "/speed/submit/");
  assert.deepEqual(await faults(page), []);
});

test("the plot has axes from zero, and a dot for each unmarked run with both rates", async (t) => {
  const page = await explore(t);
  const dots = async () =>
    (await page.locator("#explore_plot .dots").getAttribute("d")).split("M").length - 1;
  assert.equal(await dots(), 2);
  assert.equal(await page.locator("#plot_note").innerText(), "2 runs with both rates; 1 marked run left out");
  assert.equal(
    (await page.locator("#explore_plot text").allTextContents()).join("|"),
    "Generation, tokens/s|0|50|100|150|200|0|250|500|750|1000|Prefill, tokens/s",
  );
  await page.getByRole("searchbox").fill("mlx");
  assert.equal(await dots(), 1);
});

test("the download is the selection, and its text stays text in a spreadsheet", async (t) => {
  const page = await explore(t, "?vendor=NVIDIA&sort=prefill");
  const [header, ...rows] = (await download(page)).trimEnd().split("\n");
  assert.match(header, /^report,url,author,chip,.*,generation,prefill,ttft_ms$/);
  assert.deepEqual(
    rows.map((row) => row.slice(0, 3)),
    ["r03", "r04", "r02", "r05"],
  );
  assert.match(rows[0], /,disputed,.*,90,4000,$/);
  assert.ok(
    rows[1].startsWith(`r04,${site.url}reports/r04/,"'${FORMULA.replaceAll('"', '""')}",GB10,`),
    rows[1],
  );
  assert.match(rows[3], /,'@here,/);
});

test("a long selection is shown in parts and downloaded whole", async (t) => {
  const page = await explore(t, "", large);
  assert.equal(await status(page), "180 runs");
  assert.equal((await shown(page)).length, 50);
  assert.equal((await download(page)).trimEnd().split("\n").length, 181);
  const more = page.getByRole("button", { name: "Show more" });
  await more.click();
  await more.click();
  assert.equal((await shown(page)).length, 180);
  assert.ok(await more.isHidden());
});

test("the newest runs are shown before the index comes, and never pass for all", async (t) => {
  for (const [outcome, expected] of [
    ["continue", /^180 runs$/],
    ["abort", /^50 runs.*could not be loaded/],
  ]) {
    const { page } = await open(browser, large);
    t.after(() => page.close());
    const request = new Promise((resolve) => page.route("**/*.json", resolve));
    await page.goto(`${large.url}explore/`, { waitUntil: "commit" });
    const route = await request;
    assert.match(await status(page), /^50 runs among the newest/);
    assert.ok(await page.getByText("Download CSV").isHidden());
    await page.getByRole("searchbox").fill("example");
    await route[outcome]();
    await page.getByRole("status").filter({ hasText: expected }).waitFor();
    assert.equal(await page.getByRole("searchbox").inputValue(), "example");
  }
});
