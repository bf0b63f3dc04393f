/** @type {import("../types.js").Lesson} */
export default {
  sources: ["tasks/brutopia/solve.c", "lib/sort.c", "tasks/brutopia/sections.c"],
  en: {
    hints: [
      "Suppose that somebody is on the train all the time. How many tickets are needed at the very least, and is that enough?",
      "Why do the trips `0 2` and `3 4` need two tickets, when `0 2` and `2 4` need one? What happens to the spare tickets when the train runs empty?",
      "There are too many stations to visit, but the number of riders changes only where somebody gets on or off. Sort those 2N events, and take care when several happen at one station.",
    ],
    explanation: [
      "Cut the line wherever the train runs empty. No ticket passes such a cut, so each unbroken run of trips pays for itself. A run needs as many tickets as it has riders at its busiest, and no more: whoever gets off leaves the ticket with somebody on board. The answer is **the sum of the runs' peaks**.",
      "Go through the events in order of station, letting friends off before others get on. A run ends only when the train **leaves** a station empty.",
      "It does not matter who gives a ticket to whom, so the solver sorts the A's and the B's apart. The sorted B's are then the queue of tickets that come free.",
    ],
    complexity: "O(N log N) with an ordinary sort, and O(N) with the radix sort used here. K plays no part.",
    mistake:
      "Answering with the most riders at any one time, which lets a ticket cross an empty stretch. The opposite slip is to end a run at a station where the last rider gets off and another gets on.",
  },
  nb: {
    hints: [
      "Anta at det hele tiden er noen på toget. Hvor mange billetter trengs det minst, og er det nok?",
      "Hvorfor trenger reisene `0 2` og `3 4` to billetter, når `0 2` og `2 4` klarer seg med én? Hva skjer med de ledige billettene når toget går tomt?",
      "Det er for mange stasjoner til å se på alle, men antall reisende endrer seg bare der noen går på eller av. Sorter disse 2N hendelsene, og pass på når flere skjer på samme stasjon.",
    ],
    explanation: [
      "Del linja overalt der toget går tomt. Ingen billett kommer forbi et slikt sted, så hver sammenhengende etappe betaler for seg. En etappe trenger like mange billetter som den har reisende på det meste, og ikke flere: Den som går av, lar billetten bli igjen hos noen om bord. Svaret er **summen av etappenes topper**.",
      "Gå gjennom hendelsene stasjon for stasjon, og slipp venner av før andre går på. En etappe slutter først når toget **forlater** en stasjon tomt.",
      "Det spiller ingen rolle hvem som gir en billett til hvem, så løseren sorterer A-ene og B-ene hver for seg. De sorterte B-ene er da køen av billetter som blir ledige.",
    ],
    complexity: "O(N log N) med vanlig sortering, og O(N) med radix-sorteringen som brukes her. K spiller ingen rolle.",
    mistake:
      "Å svare med det høyeste antallet reisende på én gang, slik at en billett får krysse en tom strekning. Den motsatte feilen er å avslutte en etappe på en stasjon der den siste går av og en annen går på.",
  },
};
