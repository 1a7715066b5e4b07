import { readFileSync, writeFileSync } from "node:fs";
import { scenarioReference } from "./scenario-reference-text.ts";

const PAGE = "docs/scenarios.md";
const MARK = "<!-- `npm run docs` writes the rest of this page from the schema. -->";

const [byHand] = readFileSync(PAGE, "utf8").split(MARK);
writeFileSync(PAGE, `${byHand}${MARK}\n\n${scenarioReference()}`);
