/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/motested/solve.c", "tasks/motested/guess.c"],
  en: {
    hints: [
      "Each walk has an x part and a y part. Does the choice of x make any difference to the y parts?",
      "Solve it for friends on a single street. Where can two friends best meet? What about three, or four?",
      "Moving the meeting one block to the right saves a block for everyone on its right, and costs one for everyone else. When does that stop paying?",
    ],
    explanation: [
      "The total is a sum over the x's plus a sum over the y's, so each axis can be settled alone.",
      "On one axis, pair the two outermost friends. Together they walk at least the distance between them, and exactly that if the meeting lies between them. The next pair lies inside the first, and so on. So the best places are those inside the innermost pair, or the place of the one friend left over: the **median**.",
      "With an even N, every street from the lower median to the upper is equally good, and the tie goes to the lower: index `(N − 1) / 2` of the sorted list. The solver finds it without sorting, by counting the friends on each street.",
    ],
    complexity: "O(N log N) by sorting, or O(N + C) by counting on C streets.",
    mistake:
      "Using the mean, which one distant friend drags away, or taking index `N / 2`, which is the upper median. The best crossing need not be one where a friend stands.",
  },
  nb: {
    hints: [
      "Hver gåtur har en x-del og en y-del. Har valget av x noe å si for y-delene?",
      "Løs oppgaven for venner i én og samme gate. Hvor bør to venner møtes? Hva med tre, eller fire?",
      "Flytter du møtet ett kvartal mot høyre, sparer alle til høyre ett kvartal, og alle andre må gå ett til. Når slutter det å lønne seg?",
    ],
    explanation: [
      "Samlet gange er en sum over x-ene pluss en sum over y-ene, så hver akse kan løses for seg.",
      "Sett de to ytterste vennene på én akse sammen i et par. Til sammen går de minst avstanden mellom seg, og nøyaktig så langt hvis møtet ligger mellom dem. Neste par ligger innenfor det første, og så videre. De beste stedene er altså de innenfor det innerste paret, eller stedet til den ene som blir til overs: **medianen**.",
      "Når N er et partall, er alle gater fra nedre til øvre median like gode, og den nedre vinner: indeks `(N − 1) / 2` i den sorterte lista. Løseren finner den uten å sortere, ved å telle vennene i hver gate.",
    ],
    complexity: "O(N log N) med sortering, eller O(N + C) med telling i C gater.",
    mistake:
      "Å bruke gjennomsnittet, som én venn langt unna drar med seg, eller å velge indeks `N / 2`, som er øvre median. Det beste krysset trenger ikke være et der noen står.",
  },
};
