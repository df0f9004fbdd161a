// Joins the groups of two to four sides. What makes a group, and what two of them must share, is
// decided by the generator: this only matches the keys that it gives.

/**
 * @typedef {[
 *   model: string, width: string, departures: string, band: string,
 *   setup: string[], report: string, runs: number, contributors: number, rates: number[],
 *   doubts: Partial<Record<number, [approximate: boolean, range: string | null]>>,
 * ]} Group `setup` goes by `SETUP`, and a rate is zero where there is none.
 */
/** @typedef {{ name: string, groups: Group[] }} Side */
/** @typedef {{ side: number, group: Group }[]} Match In the order of the sides, each by its fastest group. */

const SETUP = ["runtime", "quant", "format", "backend", "chip variant", "version"];

/** @param {Group} group */
export const runtimeOf = (group) => group[4][0];

/**
 * All that at least two sides have measured at one rate.
 * @param {Side[]} sides
 * @param {number} rate
 * @returns {Match[]}
 */
export function matches(sides, rate) {
  /** @type {Map<string, Match>} */
  const found = new Map();
  sides.forEach(({ groups }, side) => {
    for (const group of groups.filter((group) => group[8][rate] > 0)) {
      const key = JSON.stringify(group.slice(0, 4));
      const match = found.get(key) ?? [];
      found.set(key, match);
      const own = match.find((entry) => entry.side === side);
      if (!own) match.push({ side, group });
      else if (group[8][rate] > own.group[8][rate]) own.group = group;
    }
  });
  return [...found.values()].filter((match) => match.length > 1);
}

/**
 * What differs between the sides of a match, beyond the thing that is being compared.
 * @param {Match} match
 * @param {boolean} ofRuntimes
 */
export function differences(match, ofRuntimes) {
  const differing = SETUP.filter((_, place) => new Set(match.map(({ group }) => group[4][place])).size > 1);
  const goesWithout = ofRuntimes ? ["runtime", "version"] : ["chip variant"];
  return differing.filter((name) => !goesWithout.includes(name));
}
