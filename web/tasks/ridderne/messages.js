/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      knights: "the number of knights R",
      kinds: "the size n of a wardrobe",
      armour: "an armour number",
      count: "the number of dressings",
    },
    codes: {
      lone_knight: () => "The contest has at least 2 knights. A lone knight has no neighbour, so all his kinds count.",
      empty_wardrobe: ({ knight }) => `Knight ${knight} has nothing to wear, so the answer is 0.`,
      listed_twice: ({ knight, found }) => `Knight ${knight} lists armour ${found} more than once. It counts once.`,
      negative: ({ found, right }) =>
        `${found} is negative, but the count is ${right}. Did a subtraction go below 0, or a number overflow?`,
      not_reduced: ({ found, right, modulus }) =>
        `${found} is too large: the count is wanted modulo ${modulus}, which gives ${right}.`,
      open_ring: ({ found, right, knights, matching }) =>
        `${found} is the count for a row. In ${matching} of those, knight ${knights} matches his neighbour knight 1, which leaves ${right}.`,
      wrong_count: ({ found, right }) => `The count is ${right}, not ${found}.`,
    },
  },
  nb: {
    fields: {
      knights: "antall riddere R",
      kinds: "antall rustninger n i en garderobe",
      armour: "et rustningsnummer",
      count: "antall måter",
    },
    codes: {
      lone_knight: () =>
        "Konkurransen har minst 2 riddere. En enslig ridder har ingen nabo, så alle rustningene hans teller.",
      empty_wardrobe: ({ knight }) => `Ridder ${knight} har ingenting å ta på seg, så svaret er 0.`,
      listed_twice: ({ knight, found }) => `Ridder ${knight} har rustning ${found} flere ganger. Den teller én gang.`,
      negative: ({ found, right }) =>
        `${found} er negativt, men antallet er ${right}. Gikk en subtraksjon under 0, eller ble et tall for stort?`,
      not_reduced: ({ found, right, modulus }) =>
        `${found} er for stort: Antallet skal oppgis modulo ${modulus}, som gir ${right}.`,
      open_ring: ({ found, right, knights, matching }) =>
        `${found} er antallet for en rekke. I ${matching} av disse er ridder ${knights} lik naboen ridder 1, så det gjenstår ${right}.`,
      wrong_count: ({ found, right }) => `Antallet er ${right}, ikke ${found}.`,
    },
  },
};
