import { type Optimum, type Oracle, scoreOf } from "./optimum.ts";

// The best plays form a convex curve of worth against death, and a death cost picks the point with that slope.
// So the slope of the chord between two known points leads to the point that lies farthest beyond it.

/** Dear enough that the best play takes no risk worth counting. */
const DEAREST_DEATH = 1e9;
const MOST_SEARCHES = 14;
const FRONTIER_POINTS = 14;
/** The search stops once the play under the cap is within this share of the best that any mixture could do. */
const CLOSE_ENOUGH = 1e-3;

function chordSlope(safe: Optimum, bold: Optimum): number {
  return (bold.worth - safe.worth) / (bold.death - safe.death);
}

/** The best play between two others, unless it is no better than a mixture of them. */
function between(oracle: Oracle, safe: Optimum, bold: Optimum): Optimum | undefined {
  const slope = chordSlope(safe, bold);
  if (!(slope > 0 && slope < DEAREST_DEATH)) return undefined;
  const found = oracle.optimumAt(slope);
  return found.score > scoreOf(safe, slope) + 1e-7 * Math.max(1, bold.worth) ? found : undefined;
}

function ends(oracle: Oracle): [safe: Optimum, bold: Optimum] {
  return [oracle.optimumAt(DEAREST_DEATH), oracle.optimumAt(0)];
}

/** A toss between two neighbours on the curve, which are both best at the slope between them. */
function mixture(safe: Optimum, bold: Optimum, death: number): Optimum {
  const deathCost = chordSlope(safe, bold);
  const boldness = (death - safe.death) / (bold.death - safe.death);
  const mixed = (figure: "worth" | "delivery"): number => safe[figure] + boldness * (bold[figure] - safe[figure]);
  return { deathCost, score: scoreOf(safe, deathCost), death, worth: mixed("worth"), delivery: mixed("delivery") };
}

/** The best play whose death is at or under the cap. */
export function optimumUnder(oracle: Oracle, maxDeath: number): Optimum {
  let [safe, bold] = ends(oracle);
  if (bold.death <= maxDeath) return bold;
  for (let search = 0; search < MOST_SEARCHES; search++) {
    const found = between(oracle, safe, bold);
    if (!found) return mixture(safe, bold, maxDeath);
    if (found.death > maxDeath) bold = found;
    else safe = found;
    if (found === safe && (maxDeath - safe.death) * safe.deathCost <= CLOSE_ENOUGH * safe.worth) break;
  }
  return safe;
}

/** Best plays from the safest to the boldest, spread evenly along the curve. */
export function frontierOf(oracle: Oracle): Optimum[] {
  const points = ends(oracle);
  const [safest, boldest] = points;
  const settled = new Set<Optimum>();
  const area = (index: number): number =>
    settled.has(points[index])
      ? 0
      : (points[index + 1].death - points[index].death) * (points[index + 1].worth - points[index].worth);
  for (let search = 2; search < FRONTIER_POINTS; search++) {
    const widest = points.slice(1).reduce((best, _, index) => (area(index) > area(best) ? index : best), 0);
    if (area(widest) <= 0) break;
    const found = between(oracle, points[widest], points[widest + 1]);
    if (found) points.splice(widest + 1, 0, found);
    else settled.add(points[widest]);
  }
  return boldest.death > safest.death ? points : [boldest];
}
