// The judge's sentences. Each language's runner keeps the `causes` that it reports in a folder of its own.
import cEn from "./c/en.json" with { type: "json" };
import cNb from "./c/nb.json" with { type: "json" };
import checksEn from "./checks/en.json" with { type: "json" };
import checksNb from "./checks/nb.json" with { type: "json" };
import en from "./en.json" with { type: "json" };
import nb from "./nb.json" with { type: "json" };
import scriptsEn from "./scripts/en.json" with { type: "json" };
import scriptsNb from "./scripts/nb.json" with { type: "json" };

/**
 * @template {{ causes: object }} Own
 * @param {Own} own
 * @param {{ causes: Record<string, string> }[]} parts
 * @returns {Own & { causes: Record<string, string> }}
 */
const merge = (own, ...parts) => ({
  ...own,
  causes: Object.assign({}, own.causes, ...parts.map(({ causes }) => causes)),
});

export const catalogue = { en: merge(en, cEn, checksEn, scriptsEn), nb: merge(nb, cNb, checksNb, scriptsNb) };
