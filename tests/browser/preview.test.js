// An open page follows the preview: reloads, stylesheets, errors, many tabs and restarts.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { after, test } from "node:test";

import { TOKENRATE, launch, overflow, violations } from "./support.js";

/** Only a failing test waits this long. */
const PATIENCE = 60_000;
const OVERLAY = "#tokenrate_errors";

const browser = await launch();
after(() => browser.close());

function report(title, line = "") {
  const fields = "chip: M2 Ultra\nmodel: Example 7B\nruntime: llama.cpp\ngeneration: 50";
  return `---\ntitle: ${title}\n${fields}\n${line}\n---\n${"A paragraph.\n\n".repeat(100)}`;
}

/** Previews a site of one report and these `files`, under a sub-path, until the test ends. */
async function preview(t, files = {}, options = {}) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "tokenrate-"));
  // Tabs of one context share connections and locks, as those of one window do.
  const context = await browser.newContext(options);
  context.setDefaultTimeout(PATIENCE);
  let child, exited, url;
  const site = {
    save(name, text) {
      fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
      fs.writeFileSync(path.join(root, ".new"), text);
      fs.renameSync(path.join(root, ".new"), path.join(root, name));
    },
    /** A restart takes the same port. */
    async start() {
      const args = ["--port", url ? new URL(url).port : "0", "--base-url", "https://example.org/speed/"];
      child = spawn(TOKENRATE, ["serve", "--root", root, ...args], { stdio: ["ignore", "pipe", "ignore"] });
      exited = once(child, "exit");
      const { value } = await readline.createInterface(child.stdout)[Symbol.asyncIterator]().next();
      assert.match(value ?? "", /^Previewing at /);
      url = value.split(" ").at(-1);
    },
    async stop() {
      child.kill();
      await exited;
    },
    async open(address = "reports/a/") {
      const page = await context.newPage();
      await page.goto(url + address);
      return page;
    },
  };
  t.after(async () => {
    await site.stop();
    await context.close();
    fs.rmSync(root, { recursive: true });
  });
  Object.entries({ "content/a.md": report("First"), ...files }).forEach((file) => site.save(...file));
  await site.start();
  return site;
}

function heading(page, name) {
  return page.getByRole("heading", { level: 1, name }).waitFor();
}

test("a save reloads the page where it was scrolled to", async (t) => {
  const site = await preview(t);
  const page = await site.open();
  await page.evaluate(() => scrollTo({ top: 1500, behavior: "instant" }));
  for (const title of ["Second", "Third"]) {
    site.save("content/a.md", report(title));
    await heading(page, title);
    await page.waitForFunction(() => Math.abs(scrollY - 1500) < 5);
  }
});

test("a stylesheet applies without a reload", async (t) => {
  const site = await preview(t, { "assets/style.css": "h1 { color: rgb(0, 0, 0) }" });
  const page = await site.open();
  await page.evaluate(() => {
    window.isFirstLoad = true;
    document.head.prepend(document.createElement("link"));
  });
  for (const colour of ["rgb(1, 2, 3)", "rgb(4, 5, 6)"]) {
    site.save("assets/style.css", `h1 { color: ${colour} }`);
    await page.waitForFunction((own) => getComputedStyle(document.querySelector("h1")).color === own, colour);
  }
  await page.waitForFunction(() => document.querySelectorAll("link[rel=stylesheet]").length === 1);
  assert.equal(await page.evaluate(() => window.isFirstLoad), true);
});

for (const width of [360, 1280]) {
  test(`an error covers the last good page until it is mended, at ${width} pixels`, async (t) => {
    const site = await preview(t, {}, { viewport: { width, height: 740 } });
    const page = await site.open();
    site.save("content/a.md", report("Second", "flash_atention: on"));
    const text = await page.locator(OVERLAY).innerText();
    assert.match(text, /content\/a\.md:7:1[^]*7 \| flash_atention: on[^]*did you mean `flash_attention`/);
    assert.equal(await page.locator("h1").innerText(), "First");

    await page.waitForLoadState();
    assert.deepEqual(await violations(page), []);
    assert.equal(await overflow(page), 0);
    for (const part of ["is not a field", "did you mean"]) {
      const fits = (element) => element.scrollWidth <= element.clientWidth;
      assert.ok(await page.locator(OVERLAY).getByText(part).evaluate(fits), `"${part}" is cut off`);
    }
    await page.getByRole("button", { name: "Hide" }).click();
    await page.locator(OVERLAY).waitFor({ state: "hidden" });

    site.save("content/a.md", report("Second"));
    await heading(page, "Second");
    assert.equal(await page.locator(OVERLAY).count(), 0);
  });
}

test("a page that could never be rendered fits a phone, and recovers", async (t) => {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true };
  const site = await preview(t, { "templates/report.html": "{% if %}" }, phone);
  const page = await site.open();
  assert.match(await page.locator(OVERLAY).innerText(), /templates\/report\.html:1/);
  assert.equal(await page.evaluate(() => innerWidth), 360);
  site.save("templates/report.html", "<h1>Mended</h1>");
  await heading(page, "Mended");
});

test("a 404 turns into the page once that is written", async (t) => {
  const site = await preview(t);
  const page = await site.open("reports/b/");
  await heading(page, "Page not found");
  site.save("content/b.md", report("Written"));
  await heading(page, "Written");
});

test("ten tabs all reload, also after the one that listened is closed", async (t) => {
  const site = await preview(t);
  const tabs = [];
  while (tabs.length < 10) tabs.push(await site.open());
  await tabs.shift().close();
  tabs.push(await site.open());
  for (const title of ["Second", "Third"]) {
    site.save("content/a.md", report(title));
    await Promise.all(tabs.map((tab) => heading(tab, title)));
  }
});

test("a tab left open over a restart catches up and goes on", async (t) => {
  const site = await preview(t);
  const page = await site.open();
  await site.stop();
  site.save("content/a.md", report("Meanwhile"));
  await site.start();
  await heading(page, "Meanwhile");
  site.save("content/a.md", report("Afterwards"));
  await heading(page, "Afterwards");
});
