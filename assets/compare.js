// The compare page. Its address is `?chip=A&chip=B` for chips, and `?on=A&runtime=X&runtime=Y` for runtimes.

import { differences, matches, runtimeOf } from "./compare-match.js";
import { byId, element, fetchJson, remember, setOptions } from "./dom.js";
import { byBand, counted, naturally, reportLink, showRate } from "./format.js";

/** @typedef {import("./compare-match.js").Group} Group */
/** @typedef {import("./compare-match.js").Side} Side */
/** @typedef {import("./compare-match.js").Match} Match */

const MATCHES_A_BAND = 300;

const form = byId("compare_form", HTMLFormElement);
const [mode, host, rate, band] = ["mode", "host", "rate", "band"].map((name) =>
  byId(`compare_${name}`, HTMLSelectElement),
);
const pickers = /** @type {HTMLSelectElement[]} */ ([...form.querySelectorAll("[data-side]")]);
const status = byId("compare_status", HTMLParagraphElement);
const results = byId("compare_results", HTMLDivElement);
const root = form.dataset.root ?? "/";
const chips = [...host.options];

/** @type {Map<string, Group[]>} */
const loaded = new Map();
/** Only the newest of overlapping updates may show its result. */
let newest = 0;

/**
 * @param {string} slug
 * @returns {Promise<Side>}
 */
async function chipSide(slug) {
  const { name = slug, url } = chips.find(({ value }) => value === slug)?.dataset ?? {};
  const groups = loaded.get(slug) ?? (url ? await fetchJson(url) : []);
  loaded.set(slug, groups);
  return { name, groups };
}

/**
 * Offers `options` on each side. Where fewer than two are wanted, the first ones stand in.
 * @param {[string, string][]} options
 * @param {string[]} wanted
 * @param {boolean} fillUp
 */
function pick(options, wanted, fillUp) {
  const values = options.map(([value]) => value);
  const known = wanted.filter((value) => values.includes(value));
  const chosen = [...new Set(fillUp && new Set(known).size < 2 ? [...known, ...values] : known)].slice(
    0,
    fillUp ? Math.max(known.length, 2) : 4,
  );
  const sorted = options.toSorted((a, b) => naturally(a[1], b[1]));
  pickers.forEach((picker, place) => setOptions(picker, [["", "None"], ...sorted], chosen[place] ?? ""));
  return chosen.slice(0, pickers.length);
}

/**
 * @param {{ sides: string[], rate: string, band: string, fillUp: boolean }} wanted
 */
async function update(wanted) {
  const turn = ++newest;
  const ofRuntimes = mode.value === "runtime";
  /** @type {HTMLElement} */ (host.parentElement).hidden = !ofRuntimes;
  /** @type {Side[]} */
  let sides;
  /** @type {string[]} */
  let chosen;
  if (ofRuntimes) {
    const { groups } = await chipSide(host.value);
    if (turn !== newest) return;
    chosen = pick(
      [...new Set(groups.map(runtimeOf))].map((name) => [name, name]),
      wanted.sides,
      wanted.fillUp,
    );
    sides = chosen.map((name) => ({ name, groups: groups.filter((group) => runtimeOf(group) === name) }));
  } else {
    chosen = pick(
      chips.map(({ value, text }) => [value, text]),
      wanted.sides,
      wanted.fillUp,
    );
    sides = await Promise.all(chosen.map(chipSide));
    if (turn !== newest) return;
  }

  const byRate = [...rate.options].map((option, place) => {
    const found = matches(sides, place);
    option.text = `${option.dataset.name} (${found.length})`;
    return found;
  });
  const asked = [...rate.options].findIndex(
    ({ value }, place) => value === wanted.rate && byRate[place].length,
  );
  rate.selectedIndex =
    asked >= 0
      ? asked
      : Math.max(
          byRate.findIndex(({ length }) => length),
          0,
        );
  const found = byRate[rate.selectedIndex];
  const bands = [...new Set(found.map(([{ group }]) => group[3]))].sort(byBand);
  setOptions(
    band,
    [["", "All"], ...bands.map((name) => /** @type {[string, string]} */ ([name, name]))],
    wanted.band,
  );

  remember([
    ["on", ofRuntimes ? host.value : ""],
    ...chosen.map((side) => [mode.value, side]),
    ["rate", rate.value],
    ["band", band.value],
  ]);
  show(sides, found, band.value ? [band.value] : bands, ofRuntimes);
}

/**
 * @param {Side[]} sides
 * @param {Match[]} found
 * @param {string[]} bands
 * @param {boolean} ofRuntimes
 */
function show(sides, found, bands, ofRuntimes) {
  const inBands = bands.map((name) => found.filter(([{ group }]) => group[3] === name));
  const count = inBands.flat().length;
  if (count) {
    status.replaceChildren(
      `${counted(count, "matched setup")}, in tokens per second. Each ratio is to the first line of its box.`,
    );
  } else {
    const chip = ofRuntimes ? host.selectedOptions[0]?.dataset.name : sides.at(-1)?.name;
    const why =
      sides.length < 2
        ? `A comparison takes two ${mode.value}s with results.`
        : "Nothing matches: no model has been measured on two of these at the same bit width and conditions.";
    status.replaceChildren(
      `${why} `,
      element(
        "a",
        { href: `${root}submit/?${new URLSearchParams({ chip: chip ?? "" })}` },
        "Add the missing result",
      ),
      ".",
    );
  }
  results.replaceChildren(
    ...inBands.flatMap((own, place) => [
      element(
        "h2",
        {},
        bands[place][0].toUpperCase() + bands[place].slice(1),
        own.length > MATCHES_A_BAND && element("small", {}, ` the first ${MATCHES_A_BAND} of ${own.length}`),
      ),
      element(
        "div",
        { class: "cards" },
        ...own
          .sort(plainestFirst)
          .slice(0, MATCHES_A_BAND)
          .map((match) => box(match, sides, ofRuntimes)),
      ),
    ]),
  );
}

/** @type {(a: Match, b: Match) => number} */
const plainestFirst = ([{ group: a }], [{ group: b }]) =>
  naturally(a[2], b[2]) || naturally(a[0], b[0]) || naturally(a[1], b[1]);

/**
 * @param {Match} match
 * @param {Side[]} sides
 * @param {boolean} ofRuntimes
 */
function box(match, sides, ofRuntimes) {
  const [model, width, departures] = match[0].group;
  const figures = match.map(({ group }) => group[8][rate.selectedIndex]);
  const lines = match.map(({ side, group: [, , , , setup, report, runs, contributors] }, place) => {
    const bar = element("rect", { width: `${(figures[place] / Math.max(...figures)) * 100}%` });
    const evidence =
      contributors > 1 ? `${counted(runs, "run")}, ${contributors} contributors` : counted(runs, "run");
    return element(
      "div",
      { class: `side s${side}` },
      element("span", {}, sides[side].name),
      element(
        "span",
        {},
        place > 0 && element("i", {}, `${(figures[place] / figures[0]).toFixed(2)}×`),
        " ",
        element("b", {}, showRate(figures[place])),
      ),
      element("svg", { "aria-hidden": "true" }, bar),
      element(
        "small",
        {},
        element("a", { href: reportLink(root, report) }, setup.filter(Boolean).join(" · ")),
        ` · ${evidence}`,
      ),
    );
  });
  const differing = differences(match, ofRuntimes);
  return element(
    "article",
    { class: "panel match" },
    element("h3", {}, `${model} `, element("small", {}, [width, departures].filter(Boolean).join(", "))),
    ...lines,
    element(
      "p",
      { class: "caveat" },
      differing.length
        ? `Still differs: ${differing.join(", ")}. Hosts and settings may too.`
        : "Hosts and settings may still differ.",
    ),
  );
}

/** @param {Parameters<typeof update>[0]} wanted */
function refresh(wanted) {
  update(wanted).catch(() => status.replaceChildren("The figures could not be loaded: reload to try again."));
}

form.addEventListener("change", ({ target }) => {
  // Runtimes are compared on the chip that was first.
  if (target === mode && mode.value === "runtime" && pickers[0].value) host.value = pickers[0].value;
  const sides = target === mode ? [host.value] : pickers.map(({ value }) => value);
  refresh({ sides, rate: rate.value, band: band.value, fillUp: target === mode || target === host });
});

const given = new URLSearchParams(location.search);
mode.value = given.has("on") ? "runtime" : "chip";
host.selectedIndex = Math.max(
  chips.findIndex(({ value }) => value === given.get("on")),
  0,
);
refresh({
  sides: given.getAll(mode.value),
  rate: given.get("rate") ?? "",
  band: given.get("band") ?? "",
  fillUp: true,
});
