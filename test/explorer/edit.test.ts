import { expect, it } from "vitest";
import { loadSource } from "../../src/scenario/source.ts";
import { edited } from "../../src/scenario/source-edit.ts";

const STRATEGIES = "strategies: { any: { port: push } }\n";
const edit = (text, path, value, file = "mine.yaml") => edited({ file, text, beside: {} }, [[path, value]]);
const settings = (source) => loadSource(source).settings;

it("changes one value, and keeps comments and spellings", () => {
  const text = `# Mine\ntrials: 1_000\nBuilds:\n  007:\n    psy_rating: 2 # for now\n    port: { willpower: +1 }\n${STRATEGIES}`;
  const [name] = Object.keys(settings({ file: "mine.yaml", text, beside: {} }).builds);
  expect(edit(text, ["builds", name, "psyRating"], 3).text).toBe(text.replace(": 2 #", ": 3 #"));
});

it("makes the maps on the way to a new value", () => {
  const text = `builds: { a: { psyRating: 2, port: { willpower: 1 } } }\n${STRATEGIES}`;
  const { rules } = settings(edit(text, ["rules", "port", "onMiss"], [{ insanity: 1 }]));
  expect(rules.port).toMatchObject({ onMiss: [{ insanity: 1 }], target: 10 });
});

it("changes only the build that was meant, where builds share an anchor", () => {
  const text = `builds:\n  a: &a { psyRating: 2, port: { willpower: 1 } }\n  b: *a\n${STRATEGIES}`;
  const willpowers = (name) =>
    Object.values(settings(edit(text, ["builds", name, "port", "willpower"], 3)).builds).map(
      ({ port }) => port.willpower,
    );
  expect([willpowers("a"), willpowers("b")]).toEqual([
    [3, 1],
    [1, 3],
  ]);
});

it.each(["__proto__", "a.b", "10", 'say "x": #1'])("keeps JSON as JSON, with a build named %s", (name) => {
  const builds = (psyRating) => ({ [name]: { psyRating, port: { willpower: 1 } } });
  const scenario = (psyRating) => ({ builds: builds(psyRating), strategies: { any: { port: "push" } } });
  const { text } = edit(JSON.stringify(scenario(2)), ["builds", name, "psyRating"], 4, "mine.json");
  expect(text).toBe(JSON.stringify(scenario(4), null, 2));
});
