/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/flyttehjelp/solve.c", "tasks/flyttehjelp/flyttehjelp.h"],
  en: {
    hints: [
      "A search from every corner gives the right answer, but takes N² steps. Pick any corner: what kind of corner is the one farthest from it?",
      "It is always a dead end, a leaf of the tree. What happens to each corner's longest walk if all the leaves are removed at once?",
      "Every longest walk gets one road shorter, so the best corner stays the best. Keep going. How do you find the new leaves without looking at every corner again?",
    ],
    explanation: [
      "The farthest corner is always a leaf. Removing all the leaves at once shortens every remaining corner's longest walk by exactly one road, and so does not change which corner is best. Peel layer after layer, and the last corner left is the answer.",
      "Count each corner's roads, and put the leaves in a queue. When a leaf goes, its neighbour has one road fewer, and joins the queue if that leaves it with one. Every corner passes through the queue once.",
      "Each layer takes one corner off both ends of a longest path, so the centre is the middle of that path. This gives a second solution: search from any corner to the farthest, search again from there, and walk half of the way back.",
    ],
    complexity: "O(N) time and memory.",
    mistake:
      "Finding the corner with the least total distance, which a crowd of corners pulls to one side, or trusting one search from corner 0 to find a longest path.",
  },
  nb: {
    hints: [
      "Et søk fra hvert hjørne gir riktig svar, men tar N² steg. Velg et hjørne: Hva slags hjørne er det som ligger lengst unna?",
      "Det er alltid en blindvei, et løv i treet. Hva skjer med den lengste turen fra hvert hjørne hvis alle løvene fjernes samtidig?",
      "Hver lengste tur blir én vei kortere, så det beste hjørnet er fortsatt best. Fortsett slik. Hvordan finner du de nye løvene uten å se på alle hjørnene igjen?",
    ],
    explanation: [
      "Det fjerneste hjørnet er alltid et løv. Fjerner vi alle løvene samtidig, blir den lengste turen fra hvert gjenværende hjørne nøyaktig én vei kortere, så det samme hjørnet er fortsatt best. Skrell av lag etter lag. Det siste hjørnet som står igjen, er svaret.",
      "Tell veiene til hvert hjørne, og legg løvene i en kø. Når et løv fjernes, får naboen én vei mindre, og den legges i køen hvis den da bare har én. Hvert hjørne er innom køen én gang.",
      "Hvert lag tar ett hjørne fra begge ender av en lengste sti, så sentrum er midten av den stien. Det gir en annen løsning: Søk fra et vilkårlig hjørne til det fjerneste, søk på nytt derfra, og gå halvveis tilbake.",
    ],
    complexity: "O(N) tid og minne.",
    mistake:
      "Å finne hjørnet med minst samlet avstand, som en klynge av hjørner trekker til én side, eller å stole på at ett søk fra hjørne 0 finner en lengste sti.",
  },
};
