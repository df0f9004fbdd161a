// The plot of generation against prefill.

import { element } from "./dom.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [46, 342, 26, 240];

/**
 * An axis from zero to a round number.
 * @param {number} most
 * @param {number} from
 * @param {number} to
 */
function axis(most, from, to) {
  const magnitude = 10 ** Math.floor(Math.log10(most / 4));
  const step = magnitude * ([1, 2, 2.5, 5].find((nice) => nice * magnitude >= most / 4) ?? 10);
  const steps = Math.ceil(most / step);
  /** @param {number} value */
  const place = (value) => Math.round(from + (value / (step * steps)) * (to - from));
  const ticks = Array.from({ length: steps + 1 }, (_, tick) => Number((tick * step).toPrecision(6)));
  return {
    place,
    ticks: ticks.map((tick) => ({
      at: place(tick),
      label: tick && step >= 1000 ? `${tick / 1000}k` : String(tick),
    })),
  };
}

/**
 * Draws the runs, which must state both rates.
 * @param {SVGSVGElement} svg
 * @param {number[]} runs
 * @param {number[]} generation
 * @param {number[]} prefill
 */
export function plot(svg, runs, generation, prefill) {
  /** @param {number[]} values */
  const most = (values) => runs.reduce((most, run) => Math.max(most, values[run]), 0) || 1;
  const [x, y] = [axis(most(prefill), LEFT, RIGHT), axis(most(generation), BOTTOM, TOP)];
  // Runs that fall on one spot are drawn once, which bounds the work for any number of them.
  const spots = new Set();
  for (const run of runs) spots.add((x.place(prefill[run]) >> 1) * 1000 + (y.place(generation[run]) >> 1));
  const dots = [...spots].map((spot) => `M${Math.floor(spot / 1000) * 2} ${(spot % 1000) * 2}h0`);

  /** @type {(x: number, y: number, anchor: string, label: string) => Element} */
  const text = (x, y, anchor, label) =>
    element("text", { x: `${x}`, y: `${y}`, "text-anchor": anchor }, label);
  svg.replaceChildren(
    element("path", { class: "grid", d: y.ticks.map(({ at }) => `M${LEFT} ${at}H${RIGHT}`).join("") }),
    text(0, 12, "start", "Generation, tokens/s"),
    ...y.ticks.map(({ at, label }) => text(LEFT - 7, at + 4, "end", label)),
    ...x.ticks.map(({ at, label }) => text(at, BOTTOM + 16, "middle", label)),
    text((LEFT + RIGHT) / 2, BOTTOM + 33, "middle", "Prefill, tokens/s"),
    element("path", { class: dots.length > 300 ? "dots fine" : "dots", d: dots.join("") }),
  );
}
