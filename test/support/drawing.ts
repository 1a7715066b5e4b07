import { logger, parse, Warn } from "vega";
import { compile } from "vega-lite";
import { viewOf } from "../../src/report/charts/svg.ts";
import { textWidth } from "../../src/report/charts/text.ts";

/** What a spec puts on the screen: its size, its marks and texts in page pixels, and any complaint from Vega. */
export async function drawing(spec) {
  const complaints = [];
  const listener = logger(Warn, undefined, (_method, _level, words) => complaints.push([...words].join(" ")));
  parse(compile(spec, { logger: listener }).spec, undefined, { ast: true });
  const view = await viewOf(spec, { renderer: "none", logger: listener });
  const svg = await view.toSVG();
  const marks = [...itemsOf(view.scenegraph().root, 0, 0)];
  const [width, height] = /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
  const texts = marks.filter(({ type, item }) => type === "text" && item.opacity !== 0).flatMap(linesOf);
  return { svg, width, height, complaints, marks, texts, words: texts.map(({ text }) => text) };
}

function* itemsOf(mark, x, y) {
  for (const item of mark.items) {
    if (mark.marktype !== "group") yield { type: mark.marktype, role: mark.role, item, x, y };
    else for (const child of item.items) yield* itemsOf(child, x + (item.x ?? 0), y + (item.y ?? 0));
  }
}

/** Each line of a text mark, with the corners of its letters. */
function linesOf({ item, x, y }) {
  const { fontSize: size = 11, align = "left", baseline = "alphabetic", lineHeight = size + 2 } = item;
  const turn = ((item.angle ?? 0) * Math.PI) / 180;
  const place = ([across, down]) => [
    x + (item.x ?? 0) + across * Math.cos(turn) - down * Math.sin(turn),
    y + (item.y ?? 0) + across * Math.sin(turn) + down * Math.cos(turn),
  ];
  return [item.text ?? []].flat().flatMap((text, line) => {
    if (text === "") return [];
    const width = textWidth(String(text), { size, bold: item.fontWeight === "bold" });
    const left = (item.dx ?? 0) - width * { left: 0, center: 0.5, right: 1 }[align];
    const top = (item.dy ?? 0) + line * lineHeight - size * ({ top: 0, middle: 0.5, bottom: 1 }[baseline] ?? 0.8);
    const [right, bottom] = [left + width, top + size * 0.95];
    const corners = [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ];
    return { text: String(text), corners: corners.map(place) };
  });
}

/** The pairs of texts that cover one another. */
export function overlaps(texts) {
  return texts.flatMap((a, index) =>
    texts
      .slice(0, index)
      .filter((b) => !separates(a.corners, b.corners) && !separates(b.corners, a.corners))
      .map((b) => [a.text, b.text]),
  );
}

/** Whether all of `other` lies outside one edge of a box. */
function separates(box, other) {
  return box.some(([x, y], corner) => {
    const [nextX, nextY] = box[(corner + 1) % 4];
    return other.every(([px, py]) => (nextX - x) * (py - y) - (nextY - y) * (px - x) <= 0);
  });
}
