import { Document, isScalar, visit } from "yaml";
import type { Settings } from "./scenario.ts";

const HEADER = " A whole set of rules. Save it as NAME.rules.yaml, and name it in a scenario's `rules.extends`.";

/** A rules file that gives back exactly these rules. */
export function formatRules(rules: Settings["rules"]): string {
  const document = new Document(rules, { aliasDuplicateObjects: false });
  document.commentBefore = HEADER;
  visit(document, {
    Seq(_key, list): void {
      list.flow = true;
    },
    Map(_key, map): void {
      map.flow = map.items.length <= 3 && map.items.every(({ value }) => isScalar(value));
    },
    Scalar(role, scalar): void {
      if (role === "key" && /^[1-9]\d{0,8}$/.test(String(scalar.value))) scalar.value = Number(scalar.value);
      // A terminal is sent control characters as escapes, which YAML reads back only inside double quotes.
      if (/[\p{C}\u2028\u2029]|^<<$|^null$/iu.test(String(scalar.value))) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).trimEnd();
}
