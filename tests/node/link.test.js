import { deflateSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { LinkError, MOST_UNPACKED_BYTES, pack, unpack } from "../../web/page/link.js";
import { siteFolder } from "../../web/page/snippet.js";
import { seeded, times } from "../support/engine.js";

const CHARACTERS = [..."0123456789  \n\n-<>&\"'#%+=/\\æøå\u2212\u00a0\0😀\r\t"];
const randomText = (int) => times(int(0, 300), () => CHARACTERS[int(0, CHARACTERS.length - 1)]).join("");

/** The text, or why there is none. */
const outcome = (packed) =>
  unpack(packed).catch((error) => {
    assert.instance(error, LinkError);
    return { refused: error.reason };
  });

test("a link of format 1 still opens", async () => {
  assert.is(await unpack("1.eJyzULBQMOGyUDDkMlYw4zJUMOEyUjDkAgAmyAMx"), "8 8 4\n8 1\n3 6\n1 4\n2 1\n");
});

test("any text comes back whole, and packs into characters that are safe in a link", async () => {
  for (let seed = 0; seed < 300; seed++) {
    const text = randomText(seeded(seed));
    const packed = await pack(text);
    assert.match(packed, /^1\.[\w-]+$/);
    assert.is(await unpack(packed), text);
  }
});

test("a changed or cut link gives the same text or a refusal, never other text", async () => {
  let refusals = 0;
  for (let seed = 0; seed < 600; seed++) {
    const int = seeded(seed);
    const text = randomText(int);
    const packed = await pack(text);
    const at = int(0, packed.length - 1);
    const stray = "Az09_-.% "[int(0, 8)];
    const result = await outcome(
      packed.slice(0, at) +
        ["", stray + packed.slice(at + 1), packed.slice(at + 1), stray + packed.slice(at)][seed % 4],
    );
    if (result.refused) refusals++;
    else assert.is(result, text);
  }
  assert.ok(refusals > 520);
});

test("a link that unpacks past the limit is refused", async () => {
  const linkOf = (bytes) => `1.${deflateSync(Buffer.alloc(bytes, "1")).toString("base64url")}`;
  assert.is((await outcome(linkOf(MOST_UNPACKED_BYTES))).length, MOST_UNPACKED_BYTES);
  for (const bytes of [MOST_UNPACKED_BYTES + 1, 20e6]) assert.equal(await outcome(linkOf(bytes)), { refused: "huge" });
});

test("a later format is told from damage", async () => {
  assert.equal(await outcome("2.abc"), { refused: "newer" });
  assert.equal(await outcome(""), { refused: "damaged" });
});

test("any address on a site gives its folder", () => {
  const ends = ["", "/", "/index.html", "/#task=sudoku&lang=en", "/index.html?fbclid=x#task=sudoku", "/embed.js "];
  for (const start of ["https://school.example/nio", " school.example/nio"])
    for (const end of ends) assert.is(siteFolder(start + end), "https://school.example/nio/");
  assert.equal(["/nio", "../nio/index.html", "http://localhost:8000", ""].map(siteFolder), [
    "/nio/",
    "../nio/",
    "http://localhost:8000/",
    "",
  ]);
});

test.run();
