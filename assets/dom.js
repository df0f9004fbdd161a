// What the scripts of the interactive pages share.

/**
 * An element that the page's template is known to hold.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The template lacks #${id}.`);
  return element;
}

/**
 * Makes a link save `text` as a file.
 * @param {HTMLAnchorElement} link
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function offerDownload(link, name, text, type) {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
}

/**
 * A new element. Text among its children stays text.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string | false | null | undefined)} children
 */
export function element(tag, attributes, ...children) {
  const isSvg = ["svg", "g", "path", "rect", "text"].includes(tag);
  const made = isSvg
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child instanceof Node || typeof child === "string"));
  return made;
}

/**
 * Gives a list new options, and chooses `chosen` if it is among them.
 * @param {HTMLSelectElement} select
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function setOptions(select, options, chosen) {
  select.replaceChildren(
    ...options.map(([value, label]) => new Option(label, value, false, value === chosen)),
  );
}

/**
 * Keeps a page's state in its address, so that it can be shared and returned to.
 * @param {string[][]} pairs
 */
export function remember(pairs) {
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value)));
  history.replaceState(null, "", query ? `?${query}` : location.pathname);
}

/** @param {string} url */
export async function fetchJson(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}
