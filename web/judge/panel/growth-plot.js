// "Why is it slow?": a sentence on how the time grows, and a plot of it against the limit. Both axes are logarithmic.
import { html, nothing, svg } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { duration, roughDuration } from "./units.js";

/** @import { Growth } from "../core/growth.js" */
/** @import { PanelController } from "./controller.js" */

const [WIDTH, HEIGHT] = [340, 180];
const MARGIN = { left: 54, right: 24, top: 16, bottom: 34 };
/** Each is an amount, its unit, and how many milliseconds that is. */
const TIME_TICKS = /** @type {const} */ ([
  [1, "millisecond", 1],
  [30, "millisecond", 30],
  [1, "second", 1000],
  [1, "minute", 6e4],
  [1, "hour", 36e5],
  [1, "day", 864e5],
  [30, "day", 2592e6],
]);

/**
 * @param {number} least
 * @param {number} most
 * @param {number} from
 * @param {number} to
 */
const logScale = (least, most, from, to) => (/** @type {number} */ value) =>
  from + ((to - from) * Math.log(Math.max(least, value) / least)) / Math.log(most / least);

/**
 * @param {PanelController["t"]} t
 * @param {Growth} growth
 */
function sentence(t, { law, limitMs }) {
  const limit = duration(limitMs, t.lang);
  if (law.kind === "fits") return t("growth.fits", { time: duration(law.largestMs, t.lang), limit });
  if (law.kind !== "power") return t(`growth.${law.kind}`);
  return t("growth.power", {
    factor: Math.max(1, Math.round(2 ** law.exponent)),
    time: roughDuration(law.largestMs, t.lang),
    limit,
  });
}

/**
 * @param {PanelController["t"]} t
 * @param {Growth} growth
 * @param {string} sizeName
 */
function plot(t, { timings, largest, limitMs, law }, sizeName) {
  const estimateMs = law.kind === "power" ? law.largestMs : 0;
  const mostMs = 2 * Math.max(limitMs, estimateMs, ...timings.map(({ ms }) => ms));
  const [right, bottom] = [WIDTH - MARGIN.right, HEIGHT - MARGIN.bottom];
  const x = logScale(1, Math.max(2, largest), MARGIN.left, right);
  const y = logScale(0.5, mostMs, bottom, MARGIN.top);
  const finished = timings.filter(({ stopped }) => !stopped);
  const last = finished.at(-1);

  const timeTicks = TIME_TICKS.filter(([, , ms]) => ms <= mostMs);
  const sizeTicks = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].filter(
    (size, index) => size <= largest && (largest < 1e5 || index % 2 === Math.floor(Math.log10(largest)) % 2),
  );
  const estimate =
    last && estimateMs
      ? svg`<line class="estimate" x1=${x(last.size)} y1=${y(last.ms)} x2=${right} y2=${y(estimateMs)} />
          <circle class="estimate" cx=${right} cy=${y(estimateMs)} r="3.5" />`
      : nothing;
  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${t("growth.plot")}>
    ${timeTicks.map(
      ([amount, unit, ms]) => svg`<line class="grid" x1=${MARGIN.left} x2=${right} y1=${y(ms)} y2=${y(ms)} />
        <text x=${MARGIN.left - 5} y=${y(ms) + 4} text-anchor="end">${amount.toLocaleString(t.lang, { style: "unit", unit })}</text>`,
    )}
    ${sizeTicks.map((size) => svg`<text x=${x(size)} y=${bottom + 14} text-anchor="middle">${size.toLocaleString(t.lang)}</text>`)}
    <text x=${(MARGIN.left + right) / 2} y=${HEIGHT - 4} text-anchor="middle">${sizeName}</text>
    <line class="grid" x1=${right} x2=${right} y1=${MARGIN.top} y2=${bottom} />
    <text x=${WIDTH - 2} y="10" text-anchor="end">${t("growth.largest")}</text>
    <line class="limit" x1=${MARGIN.left} x2=${right} y1=${y(limitMs)} y2=${y(limitMs)} />
    <text class="limit" x=${MARGIN.left + 4} y=${y(limitMs) - 4}>${t("growth.limit")}</text>
    <polyline points=${finished.map(({ size, ms }) => `${x(size)},${y(ms)}`).join(" ")} />
    ${estimate}
    ${timings.map(({ size, ms, stopped }) =>
      stopped
        ? svg`<text class="limit" x=${x(size)} y=${y(ms)} text-anchor="middle">↑ ${t("growth.stopped")}</text>`
        : svg`<circle cx=${x(size)} cy=${y(ms)} r="2.5" />`,
    )}
  </svg>`;
}

/** @param {Element | undefined} element */
const reveal = (element) => requestAnimationFrame(() => element?.scrollIntoView({ block: "nearest" }));

/**
 * @param {PanelController} panel
 * @param {Growth} growth
 */
export function growthReport({ t, host }, growth) {
  const ownWords = host.task.translator(t.lang);
  return html`<div class="growth" ${ref(reveal)}>
    <div role="status"><strong>${t("growth.title")}</strong><p>${sentence(t, growth)}</p></div>
    ${plot(t, growth, ownWords.has("size") ? ownWords("size") : t("growth.size"))}
  </div>`;
}
