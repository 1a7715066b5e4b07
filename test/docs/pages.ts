import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../support/psyker.ts";

const FENCE = /^( *)```(\w*).*\n([\s\S]*?)^\1```$/gm;

/** Each page of the manual: its fenced blocks in order, and the text around them. */
export const PAGES = [".", "docs"]
  .flatMap((folder) => readdirSync(join(ROOT, folder)).map((file) => join(folder, file)))
  .filter((name) => name.endsWith(".md"))
  .map((name) => {
    const text = readFileSync(join(ROOT, name), "utf8").replaceAll("\r\n", "\n");
    const blocks = [...text.matchAll(FENCE)].map(([, indent, language, body]) => ({
      language,
      body: body.replaceAll(new RegExp(`^${indent}`, "gm"), ""),
    }));
    return { name, blocks, prose: text.replace(FENCE, "") };
  });
