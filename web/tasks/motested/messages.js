/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      friends: "the number of friends N",
      coordinate: "a friend's coordinate x or y",
      x: "the meeting place's x",
      y: "the meeting place's y",
    },
    codes: {
      longer: ({ x, y, walk, best }) => `From (${x}, ${y}) the total walk is ${walk}, but ${best} is possible.`,
      tie_x: ({ x, y }) => `(${x}, ${y}) is equally good, but ties go to the lowest x.`,
      tie_y: ({ x, y }) => `(${x}, ${y}) is equally good, but among equal x, ties go to the lowest y.`,
    },
  },
  nb: {
    fields: {
      friends: "antall venner N",
      coordinate: "koordinaten x eller y til en venn",
      x: "møtestedets x",
      y: "møtestedets y",
    },
    codes: {
      longer: ({ x, y, walk, best }) => `Til (${x}, ${y}) er samlet gange ${walk}, men ${best} er mulig.`,
      tie_x: ({ x, y }) => `(${x}, ${y}) er like godt, men ved likhet vinner lavest x.`,
      tie_y: ({ x, y }) => `(${x}, ${y}) er like godt, men ved likhet og samme x vinner lavest y.`,
    },
  },
};
