import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";

const read = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

for (const page of ["index.html", "frame.html"])
  test(`the first load of ${page} is at most 250 kB gzipped`, () => {
    const linked = [...`${read(page)}`.matchAll(/(?:src|href)="(.+?)"/g)].map(([, name]) => name);
    const bytes = [page, ...linked].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
    assert.ok(linked.length >= 3 && bytes <= 250_000, `${bytes} bytes`);
  });

test.run();
