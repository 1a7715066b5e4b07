import FONT_WIDTHS from "./font-widths.json" with { type: "json" };

export interface Lettering {
  size: number;
  bold?: boolean;
}

/** In ems. An ideograph is 1 wide and an emoji a little more; other scripts are narrower. */
const UNKNOWN_WIDTH = 1;
const EMOJI_WIDTH = 1.3;

function byCharacter(byWidth: Record<string, string>): Map<string, number> {
  return new Map(
    Object.entries(byWidth).flatMap(([width, characters]) =>
      [...characters].map((character) => [character, Number(width) / 100] as const),
    ),
  );
}

const NORMAL = byCharacter(FONT_WIDTHS.normal);
const BOLD = byCharacter(FONT_WIDTHS.bold);

/** In pixels, from the widths of the bundled font, which scripts/font-widths.ts lists. */
export function textWidth(text: string, { size, bold }: Lettering): number {
  const widths = bold ? BOLD : NORMAL;
  let ems = 0;
  for (const character of text) {
    ems += widths.get(character) ?? (/\p{Extended_Pictographic}/u.test(character) ? EMOJI_WIDTH : UNKNOWN_WIDTH);
  }
  return ems * size;
}

export function widest(texts: readonly string[], lettering: Lettering): number {
  return Math.ceil(texts.reduce((most, text) => Math.max(most, textWidth(text, lettering)), 0));
}

export function fontCovers(text: string): boolean {
  return [...new Set(text)].every((character) => NORMAL.has(character));
}

/** A user's text on one line, without the characters that XML forbids. */
export function drawable(text: string): string {
  return text.replace(/\s/g, " ").replace(/[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, "\ufffd");
}

/** Bounds the search, even among characters that have no width. */
const MOST_KEPT = 200;

/** Text cut to a width. The middle goes, because long names tend to differ at their ends. */
export function shorten(text: string, width: number, lettering: Lettering): string {
  const whole = drawable(text);
  if (textWidth(whole, lettering) <= width) return whole;
  const characters = [...whole];
  const keeping = (count: number): string =>
    `${characters.slice(0, Math.ceil(count * 0.6)).join("")}…${characters.slice(characters.length - Math.floor(count * 0.4)).join("")}`;
  const most = Math.min(MOST_KEPT, characters.length - 1);
  let kept = 1;
  while (kept < most && textWidth(keeping(kept + 1), lettering) <= width) kept++;
  return keeping(kept);
}

const SEPARATOR = " · ";

/** The parts of a name, joined. The longest are cut first, so that each part still shows. */
export function shortenParts(parts: readonly string[], width: number, lettering: Lettering): string {
  const widths = parts.map((part) => textWidth(drawable(part), lettering)).sort((a, b) => a - b);
  let room = width - (parts.length - 1) * textWidth(SEPARATOR, lettering);
  while (widths.length > 1 && widths[0] <= room / widths.length) room -= widths.shift() ?? 0;
  return parts.map((part) => shorten(part, room / widths.length, lettering)).join(SEPARATOR);
}

/** Text broken between words into lines no wider than `width`. */
export function wrap(text: string, width: number, lettering: Lettering): string[] {
  const lines: string[] = [];
  for (const word of drawable(text).split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(joined, lettering) <= width) lines[lines.length - 1] = joined;
    else lines.push(shorten(word, width, lettering));
  }
  return lines;
}
