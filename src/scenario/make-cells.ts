import { formatCount } from "../common/format.ts";
import { LIMITS } from "../common/limits.ts";
import { quote } from "../common/words.ts";
import { type Setup, stagesOf } from "../rules/setup.ts";
import { VARIANTS } from "../rules/vocabulary.ts";
import { poolSize, whyForbidden } from "../rules/wild-pool.ts";
import type { Cell, ForbiddenCell, Point } from "./cell.ts";
import { hardestNeeds } from "./checks/campaign.ts";
import { linesOf } from "./checks/strategy.ts";
import type { Parts } from "./parts.ts";
import type { Reporter } from "./problems.ts";
import { childOf, childrenOf, EMPTY_MAP, isNull, type Tree } from "./tree.ts";

/** How many cells a scenario's tree would make, forbidden ones included. */
export function countCells(root: Tree): number {
  const playing = (key: string, variant: string): number =>
    childrenOf(childOf(root, key) ?? EMPTY_MAP).filter((node) => {
      const block = childOf(node, variant);
      return block && !isNull(block);
    }).length;
  return VARIANTS.reduce((total, variant) => total + playing("builds", variant) * playing("strategies", variant), 0);
}

/** The cells of one sweep point, by variant, then build, then strategy. */
export function cellsOf(parts: Parts, point: Point, report: Reporter): (Cell | ForbiddenCell)[] {
  const { trials, seed, rules, campaign } = parts;
  return VARIANTS.flatMap((variant) => {
    const builds = [...parts.builds].filter(([, build]) => build[variant]);
    const strategies = [...parts.strategies].filter(([, strategy]) => strategy[variant]);
    return builds.flatMap(([buildName, build]) =>
      strategies.map(([strategyName, { [variant]: written = [] }]) => {
        const strategy = report.problems.once([written], () => linesOf(written));
        const setup: Setup = { variant, rules, campaign, build, strategy };
        const name = { variant, build: buildName, strategy: strategyName, point };
        if (variant === "port") return { ...name, setup, trials, seed };
        const reason = whyCellForbidden(setup);
        if (reason) return { ...name, reason };
        checkPools(setup, buildName, report.within("strategies", strategyName, variant));
        return { ...name, setup, trials, seed };
      }),
    );
  });
}

function whyCellForbidden(setup: Setup): string | undefined {
  for (const stage of stagesOf(setup)) {
    const reason = setup.strategy.map(({ action }) => whyForbidden(stage, action)).find(Boolean);
    if (reason) return stage.firstSession > 1 ? `from session ${stage.firstSession}, ${reason}` : reason;
  }
  return undefined;
}

/** A pool given as a word has no size until it meets a build and a need. */
function checkPools(setup: Setup, buildName: string, report: Reporter): void {
  const lineOf = new Map(setup.strategy.map(({ action }, index) => [action.dice, index]));
  for (const [dice, index] of lineOf) {
    if (typeof dice !== "string") continue;
    for (const stage of stagesOf(setup)) {
      const size = hardestNeeds(setup.campaign, report).reduce(
        (most, [, need]) => Math.max(most, poolSize(stage, need, dice)),
        0,
      );
      if (size <= LIMITS.dice) continue;
      const pool = `${dice} is ${formatCount(size)} dice for build ${quote(buildName)}`;
      report.within(index, "dice").error(`${pool}, past the limit of ${LIMITS.dice} dice in one pool`);
    }
  }
}
