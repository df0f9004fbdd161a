// Searching, filtering and sorting the index of runs. Every test is made once for each distinct
// value of a column, and each run then costs a look-up.

import { byBand, naturally } from "./format.js";

/**
 * @template T
 * @typedef {{ values: T[], codes: number[] }} Column
 */
/** @typedef {{ name: string, parts: string[], keys: string[], vendor?: string, parameters?: number }} Named */
/** @typedef {{ band: string, departures: string[], baseline: boolean, mark: string | null, rough: string[] }} Circumstances */
/** @typedef {[key: string, label: string, values: number[]]} Figure Zero is not stated. */
/**
 * @typedef {Record<"chip" | "model" | "runtime" | "quant" | "format", Column<Named>>
 *   & Record<"report" | "author" | "date", Column<string>>
 *   & { memory: Column<number>, depth: Column<number | null>, circumstances: Column<Circumstances>, figures: Figure[] }} Index
 */
/** @typedef {{ codes: number[], passes: boolean[] }} Test */

/** @type {[below: number, label: string][]} Billions of parameters. */
const SIZES = [
  [5, "under 5B"],
  [16, "5 to 15B"],
  [41, "16 to 40B"],
  [101, "41 to 100B"],
  [Infinity, "over 100B"],
];

const DEVICES = /(?:^|\s)(\d+) ?[x×]\s/i;
const MEMORY = /(?:^|\s)(\d+(?:\.\d+)?) ?gi?b\b/i;
/** A hub id's owner and a file's ending are no part of any name. */
const PACKAGING = /\S*\/(?=\S{3})|(?<=\S)[-.]gguf\b/gi;

/**
 * @template T
 * @param {Column<T>} column
 * @param {number} run
 */
export function at(column, run) {
  return column.values[column.codes[run]];
}

/**
 * A filter: the choices that each value of a column answers to, and their order.
 * @template T
 * @param {Column<T>} column
 * @param {(value: T) => (string | undefined | false | null)[]} choicesOf
 * @param {(a: string, b: string) => number} [order]
 */
function filter(column, choicesOf, order = naturally) {
  const answers = column.values.map((value) =>
    choicesOf(value).filter((choice) => typeof choice === "string"),
  );
  const choices = [...new Set(answers.flat())].sort(order);
  return {
    choices,
    /**
     * The choice that an address means, which may spell it as the site no longer does.
     * @param {string} given
     */
    resolve(given) {
      if (choices.includes(given)) return given;
      const wanted = key(words(given));
      return choices.find((choice) => key(words(choice)) === wanted) ?? given;
    },
    /** @type {(choice: string) => Test} */
    test: (choice) => ({ codes: column.codes, passes: answers.map((own) => own.includes(choice)) }),
  };
}

/**
 * The filters, by their names in the page's address.
 * @param {Index} index
 * @returns {Record<string, ReturnType<typeof filter>>}
 */
export function filters(index) {
  /** @param {string} size */
  const rank = (size) => SIZES.findIndex(([, label]) => label === size);
  return {
    chip: filter(index.chip, ({ parts }) => parts),
    vendor: filter(index.chip, ({ vendor }) => [vendor]),
    memory: filter(
      index.memory,
      (size) => [size > 0 && String(size)],
      (a, b) => Number(a) - Number(b),
    ),
    model: filter(index.model, ({ parts }) => parts),
    size: filter(
      index.model,
      ({ parameters }) => [SIZES.find(([below]) => Number(parameters) < below)?.[1]],
      (a, b) => rank(a) - rank(b),
    ),
    quant: filter(index.quant, ({ parts }) => parts),
    runtime: filter(index.runtime, ({ parts }) => parts),
    context: filter(index.circumstances, ({ band }) => [band], byBand),
    conditions: filter(index.circumstances, ({ baseline, departures, mark }) => [
      baseline && "baseline",
      ...departures.map((departure) => departure.replace(/^\d+/, "several")),
      mark,
    ]),
  };
}

/**
 * A text's words, each with what it adds to a name's key after the word before: two numbers stay apart.
 * @param {string} text
 */
function words(text) {
  const folded = text
    .normalize("NFKC")
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replaceAll("+", " plus ");
  return [...folded.matchAll(/([^\p{L}\p{N}\p{M}]*)([\p{L}\p{N}\p{M}]+)/gu)].map(
    ([, gap, word], place, all) => {
      const partsNumbers = /\p{N}$/u.test(all[place - 1]?.[2] ?? "") && /^\p{N}/u.test(word);
      return { word, joined: (partsNumbers ? (gap === "." ? "." : "-") : "") + word };
    },
  );
}

/** @param {ReturnType<typeof words>} phrase */
function key(phrase) {
  return phrase.map(({ word, joined }, place) => (place ? joined : word)).join("");
}

/**
 * What a query asks for beside a chip's name, as in `2x RTX 3090` or `M2 Ultra 128GB`.
 * @param {Index} index
 * @param {string} query
 * @returns {Test[][]}
 */
function hardware({ circumstances, memory }, query) {
  const devices = Number(DEVICES.exec(query)?.[1] ?? 1);
  const size = Number(MEMORY.exec(query)?.[1]);
  const clauses = [];
  if (devices > 1) {
    const passes = circumstances.values.map(({ departures }) => departures.includes(`${devices} devices`));
    clauses.push([{ codes: circumstances.codes, passes }]);
  }
  if (size) {
    const passes = memory.values.map((total) => total === size || total === size * devices);
    clauses.push([{ codes: memory.codes, passes }]);
  }
  return clauses;
}

/**
 * Makes the search: each longest stretch of a query that occurs in a name must occur in the run.
 * @param {Index} index
 * @returns {(query: string) => Test[][]}
 */
export function searcher(index) {
  const names = [index.chip, index.model, index.runtime, index.quant, index.format];
  const columns = names.map(({ values, codes }) => ({
    codes,
    texts: values.map(({ keys, vendor }) => [...keys, key(words(vendor ?? ""))].join(" ")),
  }));
  columns.push({ codes: index.author.codes, texts: index.author.values.map((author) => key(words(author))) });
  const reports = { codes: index.report.codes, texts: index.report.values };
  /** @type {(part: string, among: typeof columns) => Test[]} */
  const tests = (part, among) => {
    // `7B` is no part of `27B` or `1.7B`. A dot is the only character of a key that a pattern takes amiss.
    const pattern = new RegExp((/^\d/.test(part) ? "(?<![\\d.])" : "") + part.replaceAll(".", "\\."));
    return among
      .map(({ codes, texts }) => ({ codes, passes: texts.map((text) => pattern.test(text)) }))
      .filter(({ passes }) => passes.includes(true));
  };

  return (query) => {
    const clauses = hardware(index, query);
    const named = query.replace(DEVICES, " ").replace(MEMORY, " ").replace(PACKAGING, "");
    const left = words(named).slice(0, 16);
    while (left.length) {
      let length = left.length;
      while (length > 1 && !tests(key(left.slice(0, length)), columns).length) length--;
      const part = key(left.splice(0, length));
      const inNames = tests(part, columns);
      clauses.push(inNames.length ? inNames : tests(part, [reports]));
    }
    return clauses;
  };
}

/**
 * The runs that pass one test of every clause, in the given order.
 * @param {number[]} order All runs.
 * @param {Test[][]} clauses
 */
export function select(order, clauses) {
  let runs = order;
  for (const clause of clauses) {
    const passed = new Uint8Array(order.length);
    for (const { codes, passes } of clause) {
      for (let run = 0; run < passed.length; run++) if (passes[codes[run]]) passed[run] = 1;
    }
    runs = runs.filter((run) => passed[run]);
  }
  return runs;
}

/**
 * All runs by a figure, with those that lack it last. With no figure, the newest come first.
 * @param {Index} index
 * @param {Figure | undefined} figure
 * @param {boolean} ascending
 */
export function order(index, figure, ascending) {
  const runs = index.report.codes.map((_, run) => run);
  if (!figure) return runs;
  // A counting sort, since only the distinct values need ordering, and that takes no callback.
  const values = figure[2];
  /** @type {Map<number, number>} For each value: how many runs have it, then where the next of them goes. */
  const places = new Map();
  values.forEach((value) => places.set(value, (places.get(value) ?? 0) + 1));
  const stated = new Float64Array(places.keys()).filter(Boolean).sort();
  let next = 0;
  for (const value of [...(ascending ? stated : stated.reverse()), 0]) {
    const count = places.get(value) ?? 0;
    places.set(value, next);
    next += count;
  }
  values.forEach((value, run) => {
    const place = places.get(value) ?? 0;
    runs[place] = run;
    places.set(value, place + 1);
  });
  return runs;
}

/**
 * @param {Index} index
 * @param {number[]} runs
 * @param {(id: string) => string} link
 */
export function toCsv(index, runs, link) {
  /** @type {[string, (run: number) => string | number | null][]} */
  const columns = [
    ["report", (run) => at(index.report, run)],
    ["url", (run) => link(at(index.report, run))],
    ["author", (run) => at(index.author, run)],
    ["chip", (run) => at(index.chip, run).name],
    ["total_memory_gb", (run) => at(index.memory, run) || ""],
    ["model", (run) => at(index.model, run).name],
    ["quant", (run) => at(index.quant, run).name],
    ["format", (run) => at(index.format, run).name],
    ["runtime", (run) => at(index.runtime, run).name],
    ["depth", (run) => at(index.depth, run)],
    ["band", (run) => at(index.circumstances, run).band],
    ["conditions", (run) => at(index.circumstances, run).departures.join(", ")],
    ["mark", (run) => at(index.circumstances, run).mark],
    ["approximate", (run) => at(index.circumstances, run).rough.join(", ")],
    ["date", (run) => at(index.date, run)],
  ];
  for (const [name, , values] of index.figures) columns.push([name, (run) => values[run] || ""]);
  /** @param {string | number | null} value */
  const cell = (value) => {
    // A spreadsheet would run these as formulas.
    const text = String(value ?? "").replace(/^[=+\-@＝＋－＠\t\r\n]/, "'$&");
    return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const rows = [
    columns.map(([name]) => name),
    ...runs.map((run) => columns.map(([, read]) => cell(read(run)))),
  ];
  return `${rows.join("\n")}\n`;
}
