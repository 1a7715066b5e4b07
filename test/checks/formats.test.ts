import { expect, test } from "vitest";
import { annotation } from "../../src/report/check/annotations.ts";
import { checkJunit } from "../../src/report/check/junit.ts";
import { checkMarkdown } from "../../src/report/check/markdown.ts";
import { checkSuite } from "../../src/report/check/suites.ts";
import { suiteText } from "../../src/report/check/terminal.ts";
import { baselineOf, check, TINY, tiny } from "./support.ts";

const NAME = '<b>x</b> | *y* & "z"\n::error::\u001b[31m';

async function failingSuite() {
  const named = { builds: { [NAME]: TINY.builds.acolyte }, expect: [{ metric: "death", build: NAME, above: "99%" }] };
  const result = await check(tiny(named, ["rules.port.target=11"]), await baselineOf(tiny(named)));
  return checkSuite({ ...result, baselineFile: "tiny.baseline.json" }, "hold");
}

test("a name stays text on the terminal", async () => {
  const text = suiteText(await failingSuite());
  expect(text).toContain("\\u000a::error::\\u001b[31m");
  expect(text).not.toMatch(/^\s*::/m);
});

test("a name stays text in Markdown", async () => {
  const markdown = checkMarkdown([await failingSuite()]);
  expect(markdown).toContain('&lt;b>x&lt;/b> \\| \\*y\\* \\& "z"');
  expect(markdown).not.toContain("<b>");
  const rows = markdown.split("\n").filter((line) => line.startsWith("|"));
  expect(new Set(rows.map((row) => row.split(/(?<!\\)\|/).length))).toEqual(new Set([7]));
});

test("a name stays text in JUnit", async () => {
  const xml = checkJunit([await failingSuite()]);
  expect(new Set(xml.match(/(?<=<)\w+/g))).toEqual(new Set(["testsuites", "testsuite", "testcase", "failure"]));
  expect(xml).not.toContain("\u001b");
  expect(xml).not.toMatch(/&(?!#\d+;)/);
});

test("an annotation is one line, whatever the names", async () => {
  const [finding] = (await failingSuite()).findings;
  expect(annotation(finding, "a,b:c.yaml")).toMatch(/^::error file=a%2Cb%3Ac\.yaml,line=\d+,[^\n]*$/);
});
