import en from "./en.json" with { type: "json" };
import nb from "./nb.json" with { type: "json" };

export const catalogue = { en, nb };
