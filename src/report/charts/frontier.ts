import { unique } from "../../common/collections.ts";
import type { Variant } from "../../rules/vocabulary.ts";
import { zoomedScatterChart } from "./layout/scatter.ts";
import type { Dot, Odds, ScatterPanel } from "./layout/scatter-plot.ts";
import { CHART_WIDTH, type ChartSpec, COLOURS, strategyColour } from "./theme.ts";
import { brief, FLOOR, leftOut } from "./wording.ts";

export interface ChartedFrontier {
  variant: Variant;
  build: string;
  /** Best play at each cost of death, in any order. */
  frontier: readonly Odds[];
  /** The scenario's own. */
  strategies: readonly (Odds & { name: string })[];
  /** The short strategy that is advised. */
  readable?: Odds;
}

const MOST_PANELS = 24;

/** A panel for each variant and build: the best that play can do, and where each strategy stands. */
export function frontierChart(builds: readonly ChartedFrontier[]): ChartSpec {
  const names = unique(builds.flatMap(({ strategies }) => strategies.map(({ name }) => name)));
  const shown = builds.slice(0, MOST_PANELS);
  const notes = [
    "The line is best play: no strategy meets more needs for so little death. Lower and further right is better.",
    `Each panel has its own scales. ${FLOOR}`,
    ...leftOut(shown.length, builds.length, "builds"),
  ];
  return zoomedScatterChart(
    { title: "The frontier of delivery against death", notes, width: CHART_WIDTH },
    shown.map((build) => panelOf(build, names)),
  );
}

function panelOf({ variant, build, frontier, strategies, readable }: ChartedFrontier, names: string[]): ScatterPanel {
  const dot = (name: string, { delivery, death }: Odds, colour: string): Dot => ({
    delivery,
    death,
    colour,
    shape: variant === "wild" ? "diamond" : "circle",
    tooltip: `${name}\nDeath: ${brief(death, "chance")}\nNeeds met: ${brief(delivery, "chance")}`,
  });
  const points = frontier.toSorted((a, b) => a.death - b.death || a.delivery - b.delivery);
  const advised = (odds: Odds): Dot => ({
    ...dot("The advised strategy", odds, COLOURS.bestPlay),
    label: "advised",
    shape: "square",
    // Large enough to show behind a strategy that plays as well.
    size: 230,
  });
  return {
    heading: `${variant} · ${build}`,
    trails: [{ colour: COLOURS.bestPlay, points }],
    dots: [
      ...points.map((odds) => dot("Best play", odds, COLOURS.bestPlay)),
      ...(readable ? [advised(readable)] : []),
      ...strategies.map((odds) => ({
        ...dot(odds.name, odds, strategyColour(names.indexOf(odds.name))),
        label: odds.name,
      })),
    ],
  };
}
