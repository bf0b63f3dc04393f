/** @type {Record<"en" | "nb", import("../../engine/wording.js").TaskMessages>} */
export default {
  en: {
    fields: {
      rows: "the number of rows h",
      columns: "the number of columns b",
      damRow: "the dam's row u",
      damColumn: "the dam's column v",
      level: "the water level w",
      volume: "the volume",
    },
    codes: {
      not_a_height: ({ row, column, found }) =>
        `Expected the height of (${row}, ${column}), a digit from 0 to 9, but found ${found}.`,
      map_ends: ({ row, column, rows }) =>
        `Expected ${rows} rows of heights, but the text ends before (${row}, ${column}). Rows count from 0.`,
      row_length: ({ row, columns, length }) =>
        `Expected ${columns} digits in row ${row}, but found ${length}. Rows count from 0.`,
      sizes_swapped: ({ rows, columns }) =>
        `The map is read as ${rows} rows of ${columns}, but written as ${columns} lines of ${rows}. The number of rows comes first.`,
      dam_outside: ({ row, column, rows, columns, swapped }) =>
        `Expected the dam between (0, 0) and (${rows - 1}, ${columns - 1}), but found (${row}, ${column}).${swapped ? ` The row comes first: (${column}, ${row}) would do.` : ""}`,
      dam_too_high: ({ row, column, height, level, swapped }) =>
        `Expected the dam to be lower than the water level ${level}, but (${row}, ${column}) has height ${height}.${swapped ? ` The row comes first: (${column}, ${row}) would do.` : ""}`,
      dam_inland: ({ row, column }) =>
        `In the contest, the dam is on the map's edge. Here it is at (${row}, ${column}).`,
      low_edge: ({ row, column, level }) =>
        `In the contest, the dam is the only edge cell lower than ${level}. Here (${row}, ${column}) is too, but the water stays on the map.`,
      diagonal: ({ claimed, volume, row, column }) =>
        `The volume is ${volume}. It would be ${claimed} if water ran diagonally, but (${row}, ${column}) stays dry.`,
      unreached: ({ claimed, volume }) =>
        `${claimed} would fill every low cell, but the water cannot reach them all. The volume is ${volume}.`,
      counts_cells: ({ claimed, volume }) =>
        `${claimed} is the number of flooded cells, but their depths add up to ${volume}.`,
      dam_left_out: ({ claimed, volume, depth }) =>
        `The volume is ${volume}, not ${claimed}. Did you leave out the ${depth} in the dam's own cell?`,
      dam_twice: ({ claimed, volume, depth }) =>
        `The volume is ${volume}, not ${claimed}. Did you count the ${depth} in the dam's own cell twice?`,
      too_little: ({ claimed, volume }) => `${claimed} is too little: the flooded cells hold ${volume}.`,
      too_much: ({ claimed, volume }) => `${claimed} is too much: the flooded cells hold only ${volume}.`,
    },
  },
  nb: {
    fields: {
      rows: "antall rader h",
      columns: "antall kolonner b",
      damRow: "demningens rad u",
      damColumn: "demningens kolonne v",
      level: "vannstanden w",
      volume: "volumet",
    },
    codes: {
      not_a_height: ({ row, column, found }) =>
        `Ventet høyden i (${row}, ${column}), et siffer fra 0 til 9, men fant ${found}.`,
      map_ends: ({ row, column, rows }) =>
        `Ventet ${rows} rader med høyder, men teksten slutter før (${row}, ${column}). Radene telles fra 0.`,
      row_length: ({ row, columns, length }) =>
        `Ventet ${columns} sifre i rad ${row}, men fant ${length}. Radene telles fra 0.`,
      sizes_swapped: ({ rows, columns }) =>
        `Kartet leses som ${rows} rader à ${columns}, men er skrevet som ${columns} linjer à ${rows}. Antall rader skal stå først.`,
      dam_outside: ({ row, column, rows, columns, swapped }) =>
        `Ventet demningen mellom (0, 0) og (${rows - 1}, ${columns - 1}), men fant (${row}, ${column}).${swapped ? ` Raden skal stå først: (${column}, ${row}) ville passet.` : ""}`,
      dam_too_high: ({ row, column, height, level, swapped }) =>
        `Ventet at demningen lå lavere enn vannstanden ${level}, men (${row}, ${column}) har høyde ${height}.${swapped ? ` Raden skal stå først: (${column}, ${row}) ville passet.` : ""}`,
      dam_inland: ({ row, column }) =>
        `I konkurransen ligger demningen på kanten av kartet. Her ligger den i (${row}, ${column}).`,
      low_edge: ({ row, column, level }) =>
        `I konkurransen er demningen den eneste kantruta som er lavere enn ${level}. Her er (${row}, ${column}) det også, men vannet blir på kartet.`,
      diagonal: ({ claimed, volume, row, column }) =>
        `Volumet er ${volume}. Det ville vært ${claimed} om vann rant på skrå, men (${row}, ${column}) forblir tørr.`,
      unreached: ({ claimed, volume }) =>
        `${claimed} ville fylt alle lave ruter, men vannet når ikke fram til alle. Volumet er ${volume}.`,
      counts_cells: ({ claimed, volume }) =>
        `${claimed} er antall oversvømte ruter, men summen av dybdene er ${volume}.`,
      dam_left_out: ({ claimed, volume, depth }) =>
        `Volumet er ${volume}, ikke ${claimed}. Glemte du demningens egen rute, som rommer ${depth}?`,
      dam_twice: ({ claimed, volume, depth }) =>
        `Volumet er ${volume}, ikke ${claimed}. Telte du demningens egen rute, som rommer ${depth}, to ganger?`,
      too_little: ({ claimed, volume }) => `${claimed} er for lite: De oversvømte rutene rommer ${volume}.`,
      too_much: ({ claimed, volume }) => `${claimed} er for mye: De oversvømte rutene rommer bare ${volume}.`,
    },
  },
};
