import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { reportCharts } from "../../src/report/charts/report-charts.ts";
import { SHAPES } from "./reports.ts";

const schema = readFileSync(createRequire(import.meta.url).resolve("vega-lite/vega-lite-schema.json"), "utf8");
const validate = new Ajv({ strict: false, validateFormats: false, code: { optimize: false } }).compile(
  JSON.parse(schema),
);

test.each(["two cells", "one path", "two paths"])("as JSON, the specs of %s meet Vega-Lite's schema", async (shape) => {
  for (const [name, spec] of Object.entries(reportCharts(await SHAPES[shape]()))) {
    validate(JSON.parse(JSON.stringify(spec)));
    expect(validate.errors, name).toBeNull();
  }
});
