import { counter, figure } from "../../engine/wording.js";

/** @import { Sentences } from "../../engine/wording.js" */

const [en, nb] = [counter("en"), counter("nb")];

const english = {
  /** @type {Sentences} */
  steps: {
    buy: ({ station, friend, ticket }) =>
      `Friend ${friend} gets on at station ${station}, finds no spare ticket and buys T${ticket}.`,
    take: ({ station, friend, ticket, giver }) =>
      `Friend ${friend} gets on at station ${station} and takes over T${ticket}, which friend ${giver} has used.`,
    leave: ({ station, friend, ticket, riders }) =>
      `Friend ${friend} gets off at station ${station}, so T${ticket} is spare, with ${en(riders, "rider")} left.`,
    empty: ({ station, peak }) => `The train leaves station ${station} empty, which loses ${en(peak, "ticket")}.`,
    group: ({ station, boarded, riders, bought }) =>
      `By station ${station}, ${en(boarded, "friend")} have got on and bought ${en(bought, "ticket")}, and ${figure(riders, "en")} are on board.`,
    answer: ({ run, sum, bought }) =>
      run === 1
        ? `The trips form one unbroken run, so its peak is the answer: ${en(bought, "ticket")}.`
        : `The peaks of the ${en(run, "unbroken run")} add up to ${sum}${en(bought, "ticket")}.`,
  },
  pseudocode: [
    "for each station with an event:",
    "  off: the ticket becomes spare",
    "  on: take a spare ticket,",
    "      or else buy one",
    "  if empty: lose the spare ones",
    "print the number bought",
  ],
  /** @type {Sentences} */
  say: {
    start: ({ stations, friends }) => `A line of ${en(stations, "station")}, with ${en(friends, "trip")}.`,
    trip: ({ friend, from, to }) => `Friend ${friend} rides from ${from} to ${to}`,
    ticket: ({ ticket, giver }) => (giver ? `with T${ticket} from friend ${giver}` : `and buys T${ticket}`),
    run: ({ from, to, peak, busiest }) => `The run from ${from} to ${to} peaks at ${peak}, from station ${busiest}.`,
    station: ({ station }) => `Station ${station}`,
    riders: ({ fewest, most }) =>
      fewest < most ? `${figure(fewest, "en")} to ${en(most, "rider")} near here` : `leaves with ${en(most, "rider")}`,
    sample: ({ shown, all }) => `${shown} of ${en(all, "trip")}`,
  },
  ticketLetter: "T",
  legend: {
    trip: "Trip",
    tickets: "Trip, coloured by ticket",
    bought: "Bought",
    handed: "Handed on",
    riders: "Riders",
    peak: "Peak of a run",
  },
  tools: {
    move: { label: "Move", hint: "Drag a trip, or either end of it." },
    add: { label: "Add", hint: "Drag from one station to another." },
    remove: { label: "Remove", hint: "Click a trip to remove it." },
  },
  stationsLabel: "Stations",
};

/** @type {typeof english} */
const norwegian = {
  steps: {
    buy: ({ station, friend, ticket }) =>
      `Venn ${friend} går på ved stasjon ${station}, finner ingen ledig billett og kjøper B${ticket}.`,
    take: ({ station, friend, ticket, giver }) =>
      `Venn ${friend} går på ved stasjon ${station} og overtar B${ticket}, som venn ${giver} har brukt.`,
    leave: ({ station, friend, ticket, riders }) =>
      `Venn ${friend} går av ved stasjon ${station}, så B${ticket} er ledig, med ${riders} reisende igjen.`,
    empty: ({ station, peak }) =>
      `Toget forlater stasjon ${station} tomt, så ${nb(peak, "billett", "billetter")} går tapt.`,
    group: ({ station, boarded, riders, bought }) =>
      `Fram til stasjon ${station} har ${nb(boarded, "venn", "venner")} gått på og kjøpt ${nb(bought, "billett", "billetter")}, og ${figure(riders, "nb")} er om bord.`,
    answer: ({ run, sum, bought }) =>
      run === 1
        ? `Reisene danner én sammenhengende etappe, så toppen er svaret: ${nb(bought, "billett", "billetter")}.`
        : `Toppene på de ${figure(run, "nb")} etappene blir til sammen ${sum}${nb(bought, "billett", "billetter")}.`,
  },
  pseudocode: [
    "for hver stasjon der noe skjer:",
    "  av: billetten blir ledig",
    "  på: ta en ledig billett,",
    "      eller kjøp en ny",
    "  hvis tomt: mist de ledige",
    "skriv antall kjøpte",
  ],
  say: {
    start: ({ stations, friends }) =>
      `En linje med ${nb(stations, "stasjon", "stasjoner")} og ${nb(friends, "reise", "reiser")}.`,
    trip: ({ friend, from, to }) => `Venn ${friend} reiser fra ${from} til ${to}`,
    ticket: ({ ticket, giver }) => (giver ? `med B${ticket} fra venn ${giver}` : `og kjøper B${ticket}`),
    run: ({ from, to, peak, busiest }) => `Etappen fra ${from} til ${to} har toppen ${peak}, fra stasjon ${busiest}.`,
    station: ({ station }) => `Stasjon ${station}`,
    riders: ({ fewest, most }) =>
      fewest < most
        ? `${figure(fewest, "nb")} til ${figure(most, "nb")} reisende her omkring`
        : `${figure(most, "nb")} reiser videre`,
    sample: ({ shown, all }) => `${shown} av ${figure(all, "nb")} reiser`,
  },
  ticketLetter: "B",
  legend: {
    trip: "Reise",
    tickets: "Reise, farget etter billett",
    bought: "Kjøpt",
    handed: "Gitt videre",
    riders: "Reisende",
    peak: "Topp på en etappe",
  },
  tools: {
    move: { label: "Flytt", hint: "Dra en reise, eller en av endene." },
    add: { label: "Legg til", hint: "Dra fra én stasjon til en annen." },
    remove: { label: "Fjern", hint: "Klikk på en reise for å fjerne den." },
  },
  stationsLabel: "Stasjoner",
};

export const WORDS = { en: english, nb: norwegian };
