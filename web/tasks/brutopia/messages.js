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
      too_few: ({ claimed, needed, station }) =>
        `${claimed} is too few: it takes ${needed} to get everybody past station ${station}.`,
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
      too_few: ({ claimed, needed, station }) =>
        `${claimed} er for få: Det trengs ${needed} for å få alle forbi stasjon ${station}.`,
      overall_peak: ({ claimed, best, from, to }) =>
        `${claimed} er flest reisende på én gang, men ingen billett kommer over den tomme strekningen fra ${from} til ${to}. Det trengs ${best}.`,
    },
  },
};
