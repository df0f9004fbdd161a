// Each kind of page is sound in both colour schemes, on a phone and on a desktop.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, open, overflow, publish, violations } from "./support.js";

const LONG = "Unbroken".repeat(20);

const AWKWARD_REPORT = `---
title: ${LONG}
author: ${LONG}
sources: https://example.org/${LONG}
chip: ${LONG}
model: ${LONG}
runtime: ${LONG}
quant: ${LONG}
command: ${LONG}
settings:
  ${LONG}: ${LONG}
runs:
  - label: ${LONG}
    status: disputed
    generation: [50, 51, 52]
    prefill: 12345.6 ± 78.9
  - generation: 49
---
# A top heading

#### A heading that skips levels

${LONG} https://example.org/${LONG} ![A remote chart](https://example.org/chart.png)

\`\`\`
${LONG}
\`\`\`

| Name | Value |
|---|--:|
| ${LONG} | ${LONG} |

| Second | Table |
|---|---|
| 1 | 2 |

<details><summary>Log</summary>

Text.

</details>
`;

const PLAIN_REPORT = "---\nchip: Apple M2 Ultra\nmodel: Example 7B\nruntime: MLX\ngeneration: 50\n---\n";

const sites = {
  repository: await publish(),
  awkward: await publish({
    "tokenrate.toml": 'page_size = 1\nrepository = "https://example.org/owner/repo"',
    "content/long.md": AWKWARD_REPORT,
    "content/plain.md": PLAIN_REPORT,
  }),
  empty: await publish({ "content/README.md": "" }),
};
const browser = await launch();

after(async () => {
  await browser.close();
  Object.values(sites).forEach((site) => site.close());
});

const PAGES = {
  repository: [
    "",
    "reports/",
    "reports/m1-ultra/cybertiel-coder-35b-omlx/",
    "reports/m2-ultra/qwen3-coder-30b-flash-attention-on/",
    "chips/",
    "chips/m2-ultra/",
    "chips/m2-ultra/128gb/",
    "models/",
    "models/qwen3.8-27b/",
    "runtimes/",
    "runtimes/llama.cpp/",
    "models/gpt-oss-20b/gb10/",
    "memory/",
    "memory/128gb/",
    "explore/",
    "compare/",
    "reading-the-figures/",
    "404.html",
  ],
  awkward: [
    "",
    "reports/page/2/",
    "reports/long/",
    "models/",
    "explore/",
    "compare/",
    `chips/${LONG.toLowerCase()}/`,
  ],
  empty: ["", "explore/", "compare/", "compare/?on"],
};

for (const [name, paths] of Object.entries(PAGES)) {
  for (const path of paths) {
    test(`/${path.slice(0, 60)} of the ${name} site is sound`, async (t) => {
      const { page, problems } = await open(browser, sites[name]);
      t.after(() => page.close());
      assert.equal((await page.goto(sites[name].url + path, { waitUntil: "networkidle" })).status(), 200);
      for (const colorScheme of ["light", "dark"]) {
        for (const width of [360, 1280]) {
          await page.emulateMedia({ colorScheme });
          await page.setViewportSize({ width, height: 800 });
          const found = await violations(page);
          if (await overflow(page)) found.push("the page scrolls sideways");
          problems.push(...found.map((problem) => `${colorScheme}, ${width} px: ${problem}`));
        }
      }
      assert.deepEqual(problems, []);
    });
  }
}

test("the two colour schemes differ", async (t) => {
  const { page } = await open(browser, sites.empty, { colorScheme: "light" });
  t.after(() => page.close());
  const colour = () => page.evaluate(() => getComputedStyle(document.body).color);
  await page.goto(sites.empty.url);
  const light = await colour();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await colour(), light);
});

test("the skip link comes first, shows itself, and leads past the navigation", async (t) => {
  const { page } = await open(browser, sites.repository);
  t.after(() => page.close());
  await page.goto(sites.repository.url);
  await page.keyboard.press("Tab");
  const link = page.locator(":focus");
  assert.match(await link.textContent(), /^Skip/);
  const box = await link.boundingBox();
  assert.ok(box.x >= 0 && box.y >= 0 && box.width > 1 && box.height > 1, JSON.stringify(box));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("main :focus").count(), 1);
});

test("another spelling leads to the page without JavaScript", async (t) => {
  const { page, problems } = await open(browser, sites.awkward, { javaScriptEnabled: false });
  t.after(() => page.close());
  await page.goto(`${sites.awkward.url}chips/apple-m2-ultra`, { waitUntil: "commit" });
  await page.waitForURL(`${sites.awkward.url}chips/m2-ultra/`);
  assert.match(await page.locator("h1").textContent(), /M2 Ultra/);
  assert.deepEqual(problems, []);
});

test("a missing page is styled at any depth", async (t) => {
  const { page } = await open(browser, sites.empty);
  t.after(() => page.close());
  assert.equal((await page.goto(`${sites.empty.url}a/b/c.html`)).status(), 404);
  assert.ok(await page.evaluate(() => document.styleSheets[0].cssRules.length));
});
