import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/psyker.ts";
import { PAGES } from "./pages.ts";

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(name) {
  const headings = PAGES.find((page) => page.name === name).prose.match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf({ name, prose }) {
  const links = prose.replace(/`[^`\n]*`/g, "").match(/(?<=\]\()[^)\s]+|(?<=<img[^>]* src=")[^"]+/g) ?? [];
  return links
    .filter((link) => !/^[a-z]+:/.test(link))
    .map((link) => {
      const [path, anchor] = decodeURI(link).split("#");
      return { link, anchor, target: path ? join(dirname(name), path) : name };
    });
}

test.each(PAGES)("every link in $name leads somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ target, anchor }) => !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test("every page can be reached from another", () => {
  const linked = PAGES.flatMap((page) => linksOf(page).filter(({ target }) => target !== page.name));
  const orphans = PAGES.filter(({ name }) => name !== "README.md" && !linked.some(({ target }) => target === name));
  expect(orphans.map(({ name }) => name)).toEqual([]);
});
