/** A whole number with thousands separators. Intl would do, but loading it doubles the command's start-up. */
export function formatCount(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function significant(value: number, digits: number): number {
  return Number(value.toPrecision(digits));
}

/** A probability as a percentage that never rounds a possibility to 0% or a doubt to 100%. */
export function formatPercent(probability: number, digits = 4): string {
  if (probability > 0 && probability < 1e-8) return "<0.000001%";
  const percent = significant(probability * 100, digits);
  return percent === 100 && probability < 1 - 1e-12
    ? `>${(100 - 10 ** (2 - digits)).toFixed(Math.max(0, digits - 2))}%`
    : `${percent}%`;
}

/** A chance as a GM would say it: "1 in 50". */
export function formatOneIn(probability: number): string {
  return probability > 0 ? `1 in ${formatCount(significant(1 / probability, 2))}` : "never";
}

export function formatSigned(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** "1 roll", "2 rolls". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** "a", "a and b", "a, b and c". */
export function listWords(words: readonly string[], joiner: "and" | "or" = "and"): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}
