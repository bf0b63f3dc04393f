/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: { corners: "the number of corners N", end: "the corner at one end of a road", corner: "a corner" },
    codes: {
      cycle: ({ a, b }) =>
        `Expected a tree, but the road ${a} ${b} closes a cycle: earlier roads already lead from ${a} to ${b}.`,
      loop: ({ a }) => `Expected a road between two corners, but this one leads from ${a} to itself.`,
      two_centres: ({ centre, rival }) =>
        `Corners ${centre} and ${rival} are equally good, so the lower is given. In the contest, exactly one is best.`,
      farther: ({ corner, farthest, distance, best }) =>
        `From corner ${corner} it is ${distance} roads to corner ${farthest}, but from the best corner it is at most ${best} to any.`,
      tie: ({ corner }) => `Corner ${corner} is equally good, but a tie goes to the lower number.`,
    },
  },
  nb: {
    fields: { corners: "antall gatehjørner N", end: "hjørnet i enden av en vei", corner: "et hjørne" },
    codes: {
      cycle: ({ a, b }) =>
        `Ventet et tre, men veien ${a} ${b} lager en sykel: Tidligere veier fører allerede fra ${a} til ${b}.`,
      loop: ({ a }) => `Ventet en vei mellom to hjørner, men denne går fra ${a} til seg selv.`,
      two_centres: ({ centre, rival }) =>
        `Hjørne ${centre} og ${rival} er like gode, så det laveste oppgis. I konkurransen er nøyaktig ett best.`,
      farther: ({ corner, farthest, distance, best }) =>
        `Fra hjørne ${corner} er det ${distance} veier til hjørne ${farthest}, men fra det beste hjørnet er det høyst ${best} til alle.`,
      tie: ({ corner }) => `Hjørne ${corner} er like godt, men ved likhet vinner det laveste nummeret.`,
    },
  },
};
