// Builds a site, serves it as GitHub Pages would, and opens it in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";

import axe from "axe-core";
import { chromium } from "playwright-core";

const REPOSITORY = path.join(import.meta.dirname, "../..");
const BASE_PATH = "/speed/";
export const TYPES = {
  ".css": "text/css",
  ".csv": "text/csv",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".xml": "application/xml",
};

export const TOKENRATE =
  process.env.TOKENRATE ??
  path.resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "debug", "tokenrate");

/**
 * Builds the site made of `files` (text by path), or else the repository's own, and serves it on
 * loopback under a sub-path. `url` ends in a slash.
 */
export async function publish(files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "tokenrate-"));
  const out = path.join(folder, "public");
  for (const [name, text] of Object.entries(files ?? {})) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
  const server = http.createServer((request, response) => respond(out, request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}${BASE_PATH}`;
  const close = () => {
    server.close();
    server.closeAllConnections();
    fs.rmSync(folder, { recursive: true });
  };
  try {
    const root = files ? folder : REPOSITORY;
    execFileSync(TOKENRATE, ["build", "--root", root, "--out", out, "--base-url", url], { stdio: "pipe" });
  } catch (error) {
    close();
    throw error;
  }
  return { url, out, close };
}

/** A folder without its slash is redirected, and whatever is missing gets `404.html`. */
function respond(out, request, response) {
  const { pathname, search } = new URL(request.url, "http://127.0.0.1");
  const send = (status, file) => {
    response.writeHead(status, { "Content-Type": TYPES[path.extname(file)] ?? "text/plain" });
    response.end(fs.readFileSync(file));
  };
  const relative = decodeURIComponent(pathname.slice(BASE_PATH.length));
  const file = path.join(out, relative, pathname.endsWith("/") ? "index.html" : "");
  if (!`${pathname}/`.startsWith(BASE_PATH) || !file.startsWith(out) || !fs.existsSync(file)) {
    send(404, path.join(out, "404.html"));
  } else if (fs.statSync(file).isDirectory()) {
    response.writeHead(301, { Location: `${pathname}/${search}` }).end();
  } else {
    send(200, file);
  }
}

/** Starts `$CHROMIUM`, or the first Chromium on the PATH. */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = process.env.CHROMIUM || candidates.find((file) => fs.existsSync(file));
  if (!executablePath) {
    throw new Error("Chromium is not on the PATH: install it, or set CHROMIUM to its full path.");
  }
  const args = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  return chromium.launch({ executablePath, args });
}

/**
 * A new tab, with Playwright's `options`. `problems` gathers console errors, uncaught exceptions,
 * and requests to any host but the site's, which are never sent. Closing the page ends it.
 */
export async function open(browser, site, options = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.on("console", (message) => {
    if (message.type() === "error") problems.push(`${message.location().url}: ${message.text()}`);
  });
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.message}`));
  await page.route(
    (url) => url.origin !== new URL(site.url).origin,
    (route) => {
      problems.push(`request to another host: ${route.request().url()}`);
      return route.abort();
    },
  );
  return { page, problems };
}

/** What axe-core finds, a line for each element. */
export async function violations(page) {
  // The site's policy would block a script tag, but not the debugger's evaluation.
  await page.evaluate(axe.source);
  const options = { preload: false, resultTypes: ["violations"] };
  const found = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
  return found.flatMap(({ id, help, nodes }) => nodes.map(({ target }) => `${id}: ${help}: ${target}`));
}

/** What is wrong with the page as it stands, in either colour scheme. */
export async function faults(page) {
  const found = (await overflow(page)) ? ["the page scrolls sideways"] : [];
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    found.push(...(await violations(page)));
  }
  return found.map((fault) => `${page.url()}: ${fault}`);
}

/** Opens `address` on a phone. The test `t` fails if the page has had any problem by its end. */
export async function visit(t, browser, site, address) {
  const { page, problems } = await open(browser, site, { viewport: { width: 390, height: 844 } });
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(site.url + address);
  return page;
}

/** The files of a site with a report for each object of fields, whose ids are `r00`, `r01` and so on. */
export function reports(all) {
  const usual = { chip: "M2 Ultra", model: "Example 7B", quant: "Q4_K_M", runtime: "llama.cpp" };
  const line = ([key, value]) => `${key}: ${JSON.stringify(value)}\n`;
  const file = (fields, place) => [
    `content/r${String(place).padStart(2, "0")}.md`,
    `---\n${Object.entries({ ...usual, ...fields })
      .map(line)
      .join("")}---\n`,
  ];
  return Object.fromEntries(all.map(file));
}

/** How many pixels the page as a whole scrolls sideways. */
export function overflow(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}
