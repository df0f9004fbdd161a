// The compare page. Its address is `?chip=A&chip=B` for chips, and `?on=A&runtime=X&runtime=Y` for runtimes.

import { differences, matches, runtimeOf } from "./compare-match.js";
import { byId, element, fetchJson, remember, setOptions } from "./dom.js";
import { byBand, counted, naturally, reportLink, showRate } from "./format.js";

/** @typedef {import("./compare-match.js").Group} Group */
/** @typedef {import("./compare-match.js").Side} Side */
/** @typedef {import("./compare-match.js").Match} Match */

const MATCHES_A_BAND = 300;
/** How many of the most reported chips or runtimes are tried for a first comparison that has a match. */
const CANDIDATES = 8;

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
/** @type {string[]} What the pickers held before the latest change. */
let previous = [];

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

/** @typedef {{ options: [string, string][], side: (value: string) => Side | Promise<Side> }} Offer */

/** @type {Offer} */
const chipOffer = { options: chips.map(({ value, text }) => [value, text]), side: chipSide };

/**
 * @param {string} slug
 * @returns {Promise<Offer>}
 */
async function runtimeOffer(slug) {
  const { groups } = await chipSide(slug);
  return {
    options: [...new Set(groups.map(runtimeOf))].map((name) => [name, name]),
    side: (name) => ({ name, groups: groups.filter((group) => runtimeOf(group) === name) }),
  };
}

/**
 * The first two on offer that have something to compare. If `first` is given, it is one of them.
 * @param {Offer} offer
 * @param {string} [first]
 */
async function matchingPair({ options, side }, first) {
  const values = options.slice(0, CANDIDATES).map(([value]) => value);
  for (const one of first ? [first] : values) {
    for (const other of values.filter((value) => value !== one)) {
      const sides = await Promise.all([side(one), side(other)]);
      if ([...rate.options].some((_, place) => matches(sides, place).length)) return [one, other];
    }
  }
}

/**
 * Those of `wanted` that are on offer. With `fillUp`, others join them to make two.
 * @param {Offer} offer
 * @param {string[]} wanted
 * @param {boolean} fillUp
 */
async function choose(offer, wanted, fillUp) {
  const values = offer.options.map(([value]) => value);
  const known = [...new Set(wanted)].filter((value) => values.includes(value)).slice(0, pickers.length);
  if (!fillUp || known.length > 1) return known;
  return (await matchingPair(offer, known[0])) ?? [...new Set([...known, ...values])].slice(0, 2);
}

/** The most reported chip on which two runtimes can be compared. */
async function likeliestHost() {
  for (const { value } of chips.slice(0, CANDIDATES)) {
    if (await matchingPair(await runtimeOffer(value))) return value;
  }
  return chips[0]?.value ?? "";
}

/**
 * @param {{ host: string, sides: string[], rate: string, band: string, fillUp: boolean }} wanted
 */
async function update(wanted) {
  const turn = ++newest;
  const ofRuntimes = mode.value === "runtime";
  /** @type {HTMLElement} */ (host.parentElement).hidden = !ofRuntimes;
  const on = ofRuntimes ? wanted.host || (await likeliestHost()) : "";
  const offer = ofRuntimes ? await runtimeOffer(on) : chipOffer;
  const chosen = await choose(offer, wanted.sides, wanted.fillUp);
  const sides = await Promise.all(chosen.map(offer.side));
  if (turn !== newest) return;

  if (ofRuntimes) host.value = on;
  const sorted = offer.options.toSorted((a, b) => naturally(a[1], b[1]));
  pickers.forEach((picker, place) => setOptions(picker, [["", "None"], ...sorted], chosen[place] ?? ""));
  previous = chosen;

  const byRate = [...rate.options].map((option, place) => {
    const found = matches(sides, place);
    option.text = `${option.dataset.name} (${found.length})`;
    option.disabled = !found.length;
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
    ["on", on],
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
  const lines = match.map(({ side, group: [, , , , setup, report, runs, contributors, , doubts] }, place) => {
    const [approximate, range] = doubts[rate.selectedIndex] ?? [];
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
        element(
          "b",
          {},
          approximate ? `~${showRate(figures[place]).replace(/\.0$/, "")}` : showRate(figures[place]),
        ),
      ),
      element("svg", { "aria-hidden": "true" }, bar),
      element(
        "small",
        {},
        element("a", { href: reportLink(root, report) }, setup.filter(Boolean).join(" · ")),
        ` · ${evidence}${range ? ` · ${range}` : ""}`,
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
  // To choose what another picker holds is to swap the two.
  const changed = pickers.findIndex((picker) => picker === target);
  const twin = sides.findIndex((side, place) => side && place !== changed && side === sides[changed]);
  if (twin >= 0) sides[twin] = previous[changed] ?? "";
  refresh({
    host: host.value,
    sides,
    rate: rate.value,
    band: band.value,
    fillUp: target === mode || target === host,
  });
});

const given = new URLSearchParams(location.search);
mode.value = given.has("on") ? "runtime" : "chip";
refresh({
  host: chips.find(({ value }) => value === given.get("on"))?.value ?? "",
  sides: given.getAll(mode.value),
  rate: given.get("rate") ?? "",
  band: given.get("band") ?? "",
  fillUp: true,
});
