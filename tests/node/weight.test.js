import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { test } from "uvu";
import * as assert from "uvu/assert";

const read = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

for (const [page, script] of Object.entries({ "index.html": "app.js", "frame.html": "embed.js" }))
  test(`the first load of ${page} is at most 250 kB gzipped`, () => {
    const linked = [...`${read(page)}`.matchAll(/(?:src|href)="(.+?)"/g)].map(([, name]) => name);
    const bytes = [page, ...linked].reduce((sum, name) => sum + gzipSync(read(name)).length, 0);
    assert.ok(linked.includes(script), `${linked}`);
    assert.ok(bytes <= 250_000, `${bytes} bytes`);
  });

test.run();
