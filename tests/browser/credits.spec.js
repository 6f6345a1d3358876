import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const fromRoot = (path) => new URL(`../../${path}`, import.meta.url);
const read = (path) => readFileSync(fromRoot(path), "utf8");

const emblems = JSON.parse(read("tools/art/emblems.json"));
const ownDrawings = ["round-table", ...Object.keys(JSON.parse(read("tools/art/glyphs.json")))];
const authors = [...new Set(emblems.map(({ author }) => author))].sort();

test("the sprites hold exactly the credited emblems and our own drawings", () => {
  const shipped = readdirSync(fromRoot("assets/emblems"))
    .filter((file) => file.endsWith(".svg"))
    .flatMap((file) =>
      [...read(`assets/emblems/${file}`).matchAll(/<symbol id="([^"]+)"/g)].map(([, id]) => `${file}#${id}`),
    );
  const listed = [
    ...emblems.map(({ sprite, id }) => `${sprite}.svg#${id}`),
    ...ownDrawings.map((id) => `common.svg#${id}`),
  ];
  expect(shipped.sort()).toEqual([...new Set(listed)].sort());
});

test("the About page's list names each emblem's author once, in order", () => {
  expect(read("assets/emblems/authors.txt")).toBe(`${authors.join("\n")}\n`);
});

test("the credits page names each emblem's author", () => {
  const credits = read("docs/credits.md");
  expect(authors.filter((author) => !credits.includes(author))).toEqual([]);
});
