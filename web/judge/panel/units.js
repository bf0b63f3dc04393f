// Times and sizes as people read them.

/** @import { Language } from "../../catalogue/translate.js" */

const SECONDS_IN = { year: 365 * 86_400, day: 86_400, hour: 3600, minute: 60 };

/**
 * A measured time.
 *
 * @param {number} ms
 * @param {Language} lang
 */
export const duration = (ms, lang) =>
  ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toLocaleString(lang, { maximumSignificantDigits: 3 })} s`;

/**
 * An estimated time, in the largest unit that it has at least two of.
 *
 * @param {number} ms
 * @param {Language} lang
 */
export function roughDuration(ms, lang) {
  const [unit, seconds] = Object.entries(SECONDS_IN).find(([, length]) => ms >= 2000 * length) ?? ["second", 1];
  const amount = ms / 1000 / seconds;
  return amount.toLocaleString(lang, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumSignificantDigits: amount < 10 && unit !== "second" ? 1 : 2,
  });
}

/**
 * A run's time, and its peak memory where that was measured.
 *
 * @param {Partial<import("../core/types.js").Judged>} result
 * @param {Language} lang
 * @param {number} [limitMs]
 */
export function usage({ verdict, ms, peakBytes }, lang, limitMs = 0) {
  if (ms === undefined) return "";
  // A run that was stopped has no time of its own.
  const time = verdict === "time-limit" && limitMs ? `> ${duration(limitMs, lang)}` : duration(ms, lang);
  return peakBytes === undefined ? time : `${time} · ${Math.ceil(peakBytes / 2 ** 20).toLocaleString(lang)} MB`;
}
