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
