// Figures and counts, written as on the static pages.

/**
 * To one decimal, or two significant digits below 1, with decimal halves rounded up.
 * @param {number} value
 */
export function showRate(value) {
  const nudged = value * (1 + 4 * Number.EPSILON);
  return value < 0.995 ? nudged.toPrecision(2) : nudged.toFixed(1);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {string} root
 * @param {string} id
 */
export function reportLink(root, id) {
  return `${root}reports/${encodeURI(id)}/`;
}

/** Sorts `8K` before `16K`. */
export const naturally = new Intl.Collator("en", { numeric: true }).compare;

/**
 * From the shortest context to the longest.
 * @param {string} a
 * @param {string} b
 */
export function byBand(a, b) {
  /** @param {string} band */
  const rank = (band) =>
    parseInt(band) * (band.includes("M") ? 1024 : 1) || Number(!band.startsWith("short"));
  return rank(a) - rank(b);
}
