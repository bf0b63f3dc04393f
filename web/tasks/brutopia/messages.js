/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      stations: "the number of stations K",
      friends: "the number of friends N",
      station: "a trip's station A or B",
      tickets: "the number of tickets",
    },
    codes: {
      backwards: ({ friend, from, to }) =>
        `Expected friend ${friend} to get off at a station B after A = ${from}, but found ${to}.`,
      too_many: ({ claimed, best }) => `${claimed} is too many: handing tickets on, the friends manage with ${best}.`,
      too_few: ({ claimed, best, station }) =>
        `${claimed} is too few: at station ${station} a friend gets on with no ticket to take. It takes ${best}.`,
      overall_peak: ({ claimed, best, from, to }) =>
        `${claimed} is the most riders at once, but no ticket can cross the empty stretch from ${from} to ${to}. It takes ${best}.`,
    },
  },
  nb: {
    fields: {
      stations: "antall stasjoner K",
      friends: "antall venner N",
      station: "stasjonen A eller B i en reise",
      tickets: "antall billetter",
    },
    codes: {
      backwards: ({ friend, from, to }) =>
        `Ventet at venn ${friend} gikk av på en stasjon B etter A = ${from}, men fant ${to}.`,
      too_many: ({ claimed, best }) =>
        `${claimed} er for mange: Når billettene gis videre, klarer vennene seg med ${best}.`,
      too_few: ({ claimed, best, station }) =>
        `${claimed} er for få: På stasjon ${station} går en venn på uten at noen billett er ledig. Det trengs ${best}.`,
      overall_peak: ({ claimed, best, from, to }) =>
        `${claimed} er flest reisende på én gang, men ingen billett kommer over den tomme strekningen fra ${from} til ${to}. Det trengs ${best}.`,
    },
  },
};
