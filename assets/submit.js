// Assembles the text of a report from the form. Reading and validating it is left to tokenrate.

import { byId, offerDownload } from "./dom.js";

/** GitHub refuses addresses of about 8,000 bytes, and encodes them once more on the way to signing in. */
const LONGEST_URL = 4000;

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Control */

const form = byId("report_form", HTMLFormElement);
const pasted = byId("pasted_output", HTMLTextAreaElement);
const notes = byId("report_notes", HTMLTextAreaElement);
const preview = byId("file_text", HTMLPreElement);
const status = byId("form_status", HTMLParagraphElement);
const openLink = byId("open_link", HTMLAnchorElement);
const downloadLink = byId("download_link", HTMLAnchorElement);
const controls = /** @type {Control[]} */ ([...form.querySelectorAll("[data-kind]")]);

const randomSuffix = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");

/** Keeps two reports of the same thing apart. */
let suffix = randomSuffix();
/** Whether the file has left the page, so that the next edit starts another. */
let isSent = false;

/**
 * Text as YAML, in quotes unless it is plain words.
 * @param {string} text
 */
function scalar(text) {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N} ._±/()+-]*$/u.test(text) && !/^null$/i.test(text);
  /** @param {string} unsafe */
  const escape = (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return isPlain
    ? text
    : JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escape);
}

/** @param {Control} control */
function field({ name, value, dataset }) {
  const text = value.trim();
  const lines = text.split(/\s*\n\s*/);
  if (dataset.kind === "list") return [`${name}:`, ...lines.map((line) => `  - ${scalar(line)}`)];
  if (dataset.kind === "map") return [`${name}:`, ...lines.map(setting)];
  const isSamples = dataset.kind === "rate" && /^\[[\d., ]+\]$/.test(text);
  return [`${name}: ${isSamples ? text : scalar(text)}`];
}

/** @param {string} line `--flag value`, `name: value`, `name=value`, or a name alone for a switch that was on. */
function setting(line) {
  const forms = [/^(-[^\s:=]+)\s+([^\s:=].*)$/, /^(.+?)\s*[:=]\s*(.+)$/, /^(\S+)\s+(.+)$/];
  const [, name = line, value = "on"] = forms.map((form) => form.exec(line)).find(Boolean) ?? [];
  return `  ${scalar(name)}: ${scalar(value)}`;
}

/** @param {string} output */
function codeBlock(output) {
  const longest = (output.match(/`+/g) ?? []).reduce((most, ticks) => Math.max(most, ticks.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${output}\n${fence}`;
}

/** @param {Control[]} filled */
function fileText(filled) {
  const body = [pasted.value.trim() && codeBlock(pasted.value.replace(/^\n+|\s+$/g, "")), notes.value.trim()];
  return (
    ["---", ...filled.flatMap(field), "---", body.filter(Boolean).join("\n\n")].join("\n").trimEnd() + "\n"
  );
}

/** @param {Control[]} filled */
function fileName(filled) {
  const names = ["model", "quant", "chip"].map((key) => filled.find(({ name }) => name === key)?.value ?? "");
  const words = names
    .join(" ")
    .toLowerCase()
    .match(/[a-z0-9]+(?:\.[a-z0-9]+)*/g) ?? ["report"];
  return `${words.join("-").slice(0, 80).replace(/[.-]$/, "")}-${suffix}.md`;
}

/** @param {Control[]} filled */
function advice(filled) {
  const hasRate = filled.some(({ dataset }) => dataset.kind === "rate");
  const hasOutput = pasted.value.trim() !== "";
  const missing = controls.filter((control) => "required" in control.dataset && !filled.includes(control));
  const names = missing.map(({ name }) => name.replaceAll("_", " "));
  if (hasOutput && !hasRate) {
    return names.length ? `Unless the output says so itself, also give: ${names.join(", ")}.` : "";
  }
  if (!hasRate) names.unshift("a rate or tool output");
  if (names.length)
    return `Still needed: ${names.join(", ")}. Write “unknown” for a name that you do not know.`;
  return hasOutput
    ? "With a typed rate, the output is only shown. Empty the rates to have them read from it."
    : "";
}

/**
 * Points the link at GitHub's page for a new file, and says what is left to do by hand.
 * @param {string} path
 * @param {string} text
 */
function prepareLink(path, text) {
  if (!form.dataset.newFileUrl) return "Copy or download the file, and give it to the site's maintainer.";
  const empty = `${form.dataset.newFileUrl}?filename=${encodeURIComponent(path).replace("%2F", "/")}`;
  // Encoded as a form would be, which also mends half a surrogate pair.
  const whole = `${empty}&${String(new URLSearchParams({ value: text })).replaceAll("+", "%20")}`;
  const fits = whole.length <= LONGEST_URL;
  openLink.hidden = false;
  openLink.href = fits ? whole : empty;
  openLink.textContent = fits ? "Open on GitHub" : "Open an empty file on GitHub";
  return fits ? "" : "This is too long for a link: copy it, then paste it into the empty file.";
}

function update() {
  if (isSent) [suffix, isSent] = [randomSuffix(), false];
  const filled = controls.filter(({ value }) => value.trim());
  const [name, text] = [fileName(filled), fileText(filled)];
  byId("file_name", HTMLElement).textContent = `content/${name}`;
  preview.textContent = text;
  offerDownload(downloadLink, name, text, "text/markdown");
  const message = `${advice(filled)} ${prepareLink(`content/${name}`, text)}`.trim();
  // A screen reader would say it again at every key.
  if (status.textContent !== message) status.textContent = message;
}

async function copy() {
  try {
    await navigator.clipboard.writeText(preview.textContent ?? "");
    status.textContent = "Copied.";
  } catch {
    getSelection()?.selectAllChildren(preview);
    status.textContent = "The text is selected: copy it with your keyboard or menu.";
  }
}

const today = new Date().toISOString().slice(0, 10);
const given = new URLSearchParams(location.search);
for (const control of controls) {
  control.value = given.get(control.name) ?? (control.name === "added" ? today : "");
  // What a link fills in must not go unseen.
  if (given.has(control.name)) control.closest("details")?.setAttribute("open", "");
}
for (const link of [openLink, downloadLink]) link.addEventListener("click", () => (isSent = true));
form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
byId("copy_button", HTMLButtonElement).addEventListener("click", copy);
update();
