import type { BuildAdvice } from "../../analysis/advise.ts";
import { frontierChart } from "../charts/frontier.ts";
import type { ChartSpec } from "../charts/theme.ts";
import { csvText, csvValue, type Field } from "../csv/table.ts";
import { lineData } from "../strategy-text.ts";

export function adviceJson(advice: readonly BuildAdvice[]): object[] {
  return advice.map(({ variant, build, optimum, readable, rivals, rollsByStrength }) => ({
    variant,
    build,
    optimum: optimum.score,
    strategy: { [variant]: readable.lines.map(lineData) },
    score: readable.score,
    death: readable.death,
    delivery: readable.delivery,
    gap: readable.gap,
    deathCost: optimum.deathCost,
    bestPlay: { death: optimum.death, delivery: optimum.delivery, rollsByStrength },
    unusedStrengths: Object.keys(rollsByStrength).filter((strength) => rollsByStrength[strength] === 0),
    strategies: rivals.map(({ lines, worth, ...figures }) => figures),
  }));
}

export function frontierCsv(advice: readonly BuildAdvice[]): string {
  const rows = advice.flatMap(({ variant, build, frontier, readable, rivals }) => {
    const row = (
      kind: string,
      odds: { death: number; delivery: number },
      name?: string,
      deathCost?: number,
    ): Field[] => [
      variant,
      build,
      kind,
      name,
      deathCost && csvValue(deathCost),
      csvValue(odds.death),
      csvValue(odds.delivery),
    ];
    return [
      ...frontier.map((point) => row("frontier", point, undefined, point.deathCost)),
      row("advised", readable),
      ...rivals.map((rival) => row("strategy", rival, rival.name)),
    ];
  });
  return csvText([["variant", "build", "kind", "strategy", "deathCost", "death", "delivery"], ...rows]);
}

export function adviceChart(advice: readonly BuildAdvice[]): ChartSpec {
  return frontierChart(advice.map((forBuild) => ({ ...forBuild, strategies: forBuild.rivals })));
}
