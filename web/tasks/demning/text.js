/** @type {Record<"en" | "nb", import("../types.js").TaskText>} */
export default {
  en: {
    title: "The dam",
    topic: "Measure the flood",
    source: "an opening round; the title is ours",
    statement: [
      "A dam bursts, and water at level w pours into a valley. The map of the valley has h rows and b columns of heights from 0 to 9. Cell (0, 0) is at the top left, and **the row is given first**.",
      "The water enters at the dam's cell (u, v), and spreads up, down, left and right to every cell that is lower than w. A flooded cell holds w minus its height, the dam's own cell too. How much water does the valley hold in the end?",
      "The dam is on the map's edge and lower than w. Every other cell on the edge is at least w high.",
    ],
    input: "A line `h b`, a line `u v`, a line `w`, and then h lines of b digits with no spaces.",
    output: "The total volume of water.",
    size: "Longest side",
    shapes: {
      valley: "River valley",
      lake: "One great lake",
      marsh: "Marsh",
      spiral: "Spiral",
      comb: "Comb",
      maze: "Maze",
      chequers: "Chequerboard",
      canal: "Narrow canal",
    },
  },
  nb: {
    title: "Demningen",
    topic: "Mål flommen",
    source: "en innledende runde; tittelen er vår",
    statement: [
      "En demning brister, og vann med vannstand w strømmer inn i en dal. Kartet over dalen har h rader og b kolonner med høyder fra 0 til 9. Rute (0, 0) ligger øverst til venstre, og **raden oppgis først**.",
      "Vannet kommer inn i demningens rute (u, v) og sprer seg opp, ned, til venstre og til høyre til alle ruter som er lavere enn w. En oversvømt rute rommer w minus høyden sin, også demningens egen rute. Hvor mye vann står det i dalen til slutt?",
      "Demningen ligger på kanten av kartet og er lavere enn w. Alle andre ruter på kanten har høyde minst w.",
    ],
    input: "En linje `h b`, en linje `u v`, en linje `w`, og så h linjer med b sifre uten mellomrom.",
    output: "Det samlede volumet av vann.",
    size: "Lengste side",
    shapes: {
      valley: "Elvedal",
      lake: "Én stor innsjø",
      marsh: "Myr",
      spiral: "Spiral",
      comb: "Kam",
      maze: "Labyrint",
      chequers: "Sjakkbrett",
      canal: "Smal kanal",
    },
  },
};
