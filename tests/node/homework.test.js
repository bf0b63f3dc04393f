// Whose each handed-in file is, and the CSV of their results.
import { strToU8, zipSync } from "fflate";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { toCsv } from "../../web/homework/csv.js";
import { readHandIns } from "../../web/homework/hand-ins.js";

const PROGRAM = strToU8("print(1)\r\n");
const zipOf = (files) =>
  zipSync(Array.isArray(files) ? Object.fromEntries(files.map((path) => [path, PROGRAM])) : files);
const rowsOf = async (...files) =>
  (await readHandIns(files, 500)).map(({ student, file, refusal }) =>
    [student, file, refusal].filter(Boolean).join("|"),
  );

const LAYOUTS = {
  Canvas: {
    "nordmannola_41234_9912345_løsning.py": "nordmannola|løsning.py",
    "hansenkari_LATE_41235_9912346_min_fil-1.cpp": "hansenkari|min_fil-1.cpp",
  },
  "Moodle, with and without folders": {
    "Åse Bø_771_assignsubmission_file_/a.py": "Åse Bø|a.py",
    "Per Ås_772_assignsubmission_file/a.c": "Per Ås|a.c",
    "Liv Li_773_assignsubmission_file_svar_2.js": "Liv Li|svar_2.js",
  },
  Blackboard: { "Lekse 3_olan_attempt_2026-10-01-12-30-59_a.py": "olan|a.py" },
  "a folder for each student, inside one for the class": {
    "2IT/Nordmann, Ola (olan)/a.py": "Nordmann, Ola (olan)|a.py",
    "2IT/Hansen, Kari/Versjon 1/a.py": "Hansen, Kari|Versjon 1/a.py",
  },
  "loose files in a folder": {
    "2IT/ola.py": "ola|ola.py",
    "2IT/lekse_1_2_kari.py": "lekse_1_2_kari|lekse_1_2_kari.py",
  },
};

for (const [name, layout] of Object.entries(LAYOUTS))
  test(`finds the students in ${name}`, async () => {
    assert.equal(await rowsOf(new File([zipOf(Object.keys(layout))], "lekser.zip")), Object.values(layout));
  });

test("leaves out clutter, opens a student's own zip, and gives a row to each who has no program", async () => {
  const zip = zipOf({
    "Ola/a.py": PROGRAM,
    "Ola/rapport.docx": PROGRAM,
    "Ola/.venv/lib/site.py": PROGRAM,
    "__MACOSX/Ola/._a.py": PROGRAM,
    "Kari/svar.zip": zipOf(["src/main.cpp"]),
    "Per/svar.docx": PROGRAM,
    "Per/bilde.png": PROGRAM,
    "Liv/a.py": Uint8Array.of(0x23, 0xe6),
    "Nils/a.py": new Uint8Array(300_000),
    "Siv/svar.zip": PROGRAM,
  });
  assert.equal(await rowsOf(new File([zip], "lekser.ZIP")), [
    "Ola|a.py",
    "Kari|svar.zip/src/main.cpp",
    "Per|svar.docx|notProgram",
    "Liv|a.py|notUtf8",
    "Nils|a.py|large",
    "Siv|svar.zip|unreadable",
  ]);
});

test("takes loose files and zips together, up to the room that there is", async () => {
  const files = [new File([PROGRAM], "ola.py"), new File([zipOf(["a.py"])], "kari.zip")];
  assert.equal(await rowsOf(...files), ["ola|ola.py", "kari|a.py"]);
  assert.equal((await readHandIns(files, 2))[0].submission, { language: "python", source: "print(1)\n" });
  assert.is(await readHandIns(files, 1), null);
});

test("the CSV has a byte order mark, semicolons and decimal commas, and keeps names as text", () => {
  assert.is(
    toCsv([
      ["Bø; Åse", 'a"b.py', 12.5],
      ["x\ny", "", 0],
    ]),
    '\ufeff"Bø; Åse";"a""b.py";12,5\r\n"x y";"";0\r\n',
  );
  for (const name of ["=1+1.py", "+a.py", "-a.py", "@a.py", " =a", "007", "3-4", "1e5"])
    assert.is(toCsv([[name]]), `\ufeff"'${name}"\r\n`);
});

test.run();
