// The explore page: its form, its table and its address. It starts on the newest runs, which come
// with the page, and goes on with all of them once the index has loaded.

import { byId, element, fetchJson, offerDownload, remember, setOptions } from "./dom.js";
import { at, filters, order, searcher, select, toCsv } from "./explore-index.js";
import { plot } from "./explore-plot.js";
import { counted, reportLink, showRate } from "./format.js";

/** @typedef {import("./explore-index.js").Index} Index */
/** @typedef {import("./explore-index.js").Figure} Figure */

const ROWS_AT_A_TIME = 50;
/** A list can hold only so many options. The search finds the rest. */
const CHOICES = 2000;
/** @type {Record<string, string>} */
const UNITS = { ttft_ms: "ms", peak_memory_gb: "GB", power_w: "W" };

const form = byId("explore_form", HTMLFormElement);
const status = byId("explore_status", HTMLParagraphElement);
const sort = byId("explore_sort", HTMLSelectElement);
const more = byId("explore_more", HTMLButtonElement);
const root = form.dataset.root ?? "/";
const state = new URLSearchParams(location.search);

/** @param {Index} index */
function prepare(index) {
  /** @type {Map<string, number[]>} */
  const orders = new Map();
  return { index, filters: filters(index), search: searcher(index), orders };
}

let data = prepare(JSON.parse(form.dataset.first ?? ""));
let progress = " among the newest. Loading the rest…";
/** @type {number[]} */
let selection = [];
let rowsShown = ROWS_AT_A_TIME;

/** @param {string} key */
function figure(key) {
  return data.index.figures.find(([own]) => own === key);
}

function fillForm() {
  /** @type {HTMLInputElement} */ (form.elements.namedItem("q")).value = state.get("q") ?? "";
  for (const [name, { choices, resolve }] of Object.entries(data.filters)) {
    const chosen = state.get(name) ? resolve(state.get(name) ?? "") : "";
    if (chosen) state.set(name, chosen);
    const offered = [...new Set([...choices.slice(0, CHOICES), chosen])].filter(Boolean);
    /** @type {[string, string][]} */
    const options = offered.map((choice) => [choice, name === "memory" ? `${choice} GB` : choice]);
    setOptions(byId(`filter_${name}`, HTMLSelectElement), [["", "Any"], ...options], chosen);
  }
  /** @type {[string, string][]} */
  const orders = data.index.figures.flatMap(
    ([key, label]) =>
      /** @type {[string, string][]} */ ([
        [key, `${label}, highest first`],
        [`-${key}`, `${label}, lowest first`],
      ]),
  );
  setOptions(sort, [["", "Newest first"], ...orders], state.get("sort") ?? "");
}

function update() {
  const by = state.get("sort") ?? "";
  const sorted = data.orders.get(by) ?? order(data.index, figure(by.replace(/^-/, "")), by.startsWith("-"));
  data.orders.set(by, sorted);
  const chosen = Object.entries(data.filters).filter(([name]) => state.get(name));
  const clauses = chosen.map(([name, { test }]) => [test(state.get(name) ?? "")]);
  selection = select(sorted, [...clauses, ...data.search(state.get("q") ?? "")]);

  // On a phone the filters stay folded, so that the results are in view.
  const labels = chosen.map(([name]) => byId(`filter_${name}`, HTMLSelectElement).selectedOptions[0].text);
  byId("explore_chosen", HTMLElement).textContent = labels.join(" · ");
  status.replaceChildren(counted(selection.length, "run") + progress);
  if (!selection.length && !progress) {
    status.append(". Loosen the search, or ", element("a", { href: `${root}submit/` }, "add a result"), ".");
  }
  rowsShown = ROWS_AT_A_TIME;
  showTable();
  showPlot();
}

function showTable() {
  const keys = new Set(["generation", "prefill", (state.get("sort") ?? "").replace(/^-/, "")]);
  const columns = [...keys].map(figure).filter((column) => column !== undefined);
  const heading = (/** @type {Figure} */ [key, label]) =>
    element("th", { class: "right" }, `${label} `, element("small", {}, UNITS[key] ?? "tok/s"));
  byId("explore_head", HTMLTableRowElement).replaceChildren(
    element("th", {}, "Run"),
    ...columns.map(heading),
  );
  byId("explore_rows", HTMLTableSectionElement).replaceChildren(
    ...selection.slice(0, rowsShown).map((run) => row(run, columns)),
  );
  more.hidden = rowsShown >= selection.length;
}

/**
 * @param {number} run
 * @param {Figure[]} columns
 */
function row(run, columns) {
  const { index } = data;
  const { band, departures, mark, rough } = at(index.circumstances, run);
  const [memory, depth] = [at(index.memory, run), at(index.depth, run)];
  /** @type {(figure: Figure) => string} */
  const shown = ([key, , values]) =>
    values[run] ? (rough.includes(key) ? "~" : "") + showRate(values[run]) : "–";
  const otherRates = index.figures.filter(
    (other) => !columns.includes(other) && !UNITS[other[0]] && other[2][run],
  );
  const title = `${at(index.model, run).name || "Unnamed model"} on ${at(index.chip, run).name || "an unnamed chip"}`;
  const setup = [
    memory > 0 && `${memory} GB`,
    at(index.quant, run).name,
    at(index.format, run).name,
    at(index.runtime, run).name,
    at(index.date, run),
  ];
  return element(
    "tr",
    {},
    element(
      "td",
      {},
      element("a", { href: reportLink(root, at(index.report, run)) }, title),
      " ",
      element("i", {}, [...departures, depth ? `depth ${depth.toLocaleString("en")}` : band].join(", ")),
      " ",
      mark && element("mark", {}, mark),
      " ",
      element("b", {}, otherRates.map((other) => `${other[1].toLowerCase()} ${shown(other)}`).join(", ")),
      element("small", {}, setup.filter(Boolean).join(" · ")),
    ),
    ...columns.map((column) => element("td", { class: "rate" }, shown(column))),
  );
}

function showPlot() {
  const [generation, prefill] = ["generation", "prefill"].map((key) => figure(key)?.[2] ?? []);
  const withBoth = selection.filter((run) => generation[run] && prefill[run]);
  // A dot cannot show that its run is historical or a peak.
  const drawn = withBoth.filter((run) => !at(data.index.circumstances, run).mark);
  const marked = withBoth.length - drawn.length;
  byId("plot_note", HTMLElement).textContent =
    `${counted(drawn.length, "run")} with both rates` +
    (marked ? `; ${counted(marked, "marked run")} left out` : "");
  plot(byId("explore_plot", SVGSVGElement), drawn, generation, prefill);
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  state.set(name, value);
  remember([...state]);
  update();
});
more.addEventListener("click", () => {
  rowsShown += ROWS_AT_A_TIME * 2;
  showTable();
});
const download = byId("explore_csv", HTMLAnchorElement);
download.addEventListener("click", () => {
  const csv = toCsv(data.index, selection, (id) => location.origin + reportLink(root, id));
  offerDownload(download, "runs.csv", csv, "text/csv");
});

byId("explore_filters", HTMLDetailsElement).open = matchMedia("(min-width: 58rem)").matches;
fillForm();
update();
// Half a selection must not pass for the whole.
download.hidden = true;
try {
  data = prepare(await fetchJson(form.dataset.index ?? ""));
  progress = "";
  download.hidden = false;
} catch {
  progress = " among the newest. The rest could not be loaded: reload to try again.";
}
fillForm();
update();
