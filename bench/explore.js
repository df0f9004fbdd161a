// Measures /explore/ of a built site in Chromium, and prints the figures as JSON.
// Usage: node bench/explore.js FOLDER ROUNDS

import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { TYPES, launch } from "../tests/browser/support.js";

const [folder, rounds] = [path.resolve(process.argv[2]), Number(process.argv[3])];

/** Each is done in a page that has just loaded, so nothing is cached or warm. With no value, the last option is taken. */
const ACTIONS = {
  "sort all runs": ["sort", "generation"],
  "filter by a model": ["model"],
  "filter to baseline": ["conditions", "baseline"],
  "search for one letter": ["q", "l"],
  "search for a setup": ["q", "llama 3 8b rtx 4090 q4_k_m ollama"],
};

const compressed = new Map();
let sent = 0;
/** The index is held back until this is settled, to show that the first results do not need it. */
let indexMayCome;

const server = http.createServer(async (request, response) => {
  const { pathname } = new URL(request.url, "http://127.0.0.1");
  const file = path.join(folder, pathname, pathname.endsWith("/") ? "index.html" : "");
  if (!fs.existsSync(file)) return response.writeHead(404).end();
  if (file.endsWith(".json")) await indexMayCome.promise;
  if (!compressed.has(file)) compressed.set(file, gzipSync(fs.readFileSync(file)));
  sent += compressed.get(file).length;
  response.writeHead(200, { "Content-Type": TYPES[path.extname(file)], "Content-Encoding": "gzip" });
  response.end(compressed.get(file));
});

/** In the page: the seconds from a control's input until the new results are laid out. */
function act([name, value]) {
  const control = document.getElementById("explore_form").elements[name];
  control.value = value ?? [...control.options].at(-1).value;
  const start = performance.now();
  control.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.getBoundingClientRect();
  const seconds = (performance.now() - start) / 1000;
  if (!new URLSearchParams(location.search).get(name)) throw new Error(`The page ignored ${name}.`);
  return seconds;
}

async function measure(browser, action) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  indexMayCome = Promise.withResolvers();
  sent = 0;
  await page.goto(`http://127.0.0.1:${server.address().port}/explore/`, { waitUntil: "commit" });
  await page.locator("#explore_rows tr").first().waitFor();
  const firstBytes = sent;
  indexMayCome.resolve();
  await page.locator("#explore_csv").waitFor();
  const runs = Number((await page.getByRole("status").innerText()).replace(/\D/g, ""));
  const seconds = await page.evaluate(act, action);
  await page.close();
  return { runs, firstBytes, allBytes: sent, seconds };
}

await once(server.listen(0, "127.0.0.1"), "listening");
const browser = await launch();
try {
  const { runs, firstBytes, allBytes } = await measure(browser, Object.values(ACTIONS)[0]);
  const seconds = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, action] of Object.entries(ACTIONS)) {
      (seconds[name] ??= []).push((await measure(browser, action)).seconds);
    }
  }
  console.log(JSON.stringify({ runs, firstBytes, allBytes, seconds }));
} finally {
  await browser.close();
  server.close();
}
