/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "Moving help",
    topic: "Find the middle of town",
    source: "round 2, 2014/15",
    statement: [
      "You are helping a friend to move, and she wants no part of town to be far away. The town has N street corners, numbered from 0 to N − 1, and N − 1 equally long roads. There is exactly one way between any two corners.",
      "Find the corner whose **farthest** corner is as near as possible. Exactly one corner is best.",
    ],
    input: "A line `N`, then N − 1 lines `A B`: the corners at the two ends of each road.",
    output: "The number of the best corner.",
    size: "Corners",
    shapes: {
      town: "Town",
      bushy: "Random tree",
      path: "One long street",
      star: "Star",
      broom: "Broom",
      caterpillar: "High street with alleys",
    },
  },
  nb: {
    title: "Flyttehjelp",
    topic: "Finn midten av byen",
    source: "2. runde, 2014/15",
    statement: [
      "Du hjelper en venn med å flytte, og hun vil ikke ha lang vei til noen del av byen. Byen har N gatehjørner, nummerert fra 0 til N − 1, og N − 1 like lange veier. Det er nøyaktig én rute mellom to hjørner.",
      "Finn hjørnet der det **fjerneste** hjørnet er så nær som mulig. Nøyaktig ett hjørne er best.",
    ],
    input: "En linje `N`, så N − 1 linjer `A B`: hjørnene i hver ende av en vei.",
    output: "Nummeret til det beste hjørnet.",
    size: "Hjørner",
    shapes: {
      town: "By",
      bushy: "Tilfeldig tre",
      path: "Én lang gate",
      star: "Stjerne",
      broom: "Kost",
      caterpillar: "Hovedgate med smug",
    },
  },
};
