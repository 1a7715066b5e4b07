import { range, remember } from "../../common/collections.ts";
import { endScene } from "../../rules/clock.ts";
import { type Setup, stageAt } from "../../rules/setup.ts";
import { startingState } from "../../rules/state.ts";
import type { Allowance } from "../allowance.ts";
import type { Site } from "../exact/sites.ts";
import type { Menu, Menus } from "./options.ts";

/** One need of the campaign, with every state that any play can bring to it. */
export interface Beat {
  chance: number;
  sites: Site[];
  /** One for each site. */
  menus: Menu[];
  /** Where a state stands at the next need, once the scene has ended if it does. */
  carry(site: Site): Site;
}

const SITE_BYTES = 16;
const BEAT_BYTES = 300;

/** Every need in order, then a last beat with no menus for the end of the campaign. */
export function timelineOf(setup: Setup, menus: Menus, memory: Allowance): Beat[] {
  const { sessions, scenes, needs } = setup.campaign;
  const beats: Beat[] = [];
  const [midSession, endOfSession]: Map<Site, Site>[] = [new Map(), new Map()];
  const afterScene = (site: Site, scene: number): Site =>
    remember(scene === scenes ? endOfSession : midSession, site, () => {
      const state = { ...site.state };
      endScene(setup, state, scene);
      return menus.sites.siteOf(state);
    });
  let sites = [menus.sites.siteOf(startingState(setup))];
  for (const session of range(1, sessions)) {
    const stage = stageAt(menus.stages, session);
    for (const scene of range(1, scenes)) {
      for (const [index, { chance }] of needs.entries()) {
        memory.spend(BEAT_BYTES + sites.length * SITE_BYTES);
        const carry = (site: Site): Site => (index === needs.length - 1 ? afterScene(site, scene) : site);
        const beat = { chance, sites, menus: sites.map((site) => menus.menuAt(site, stage, index)), carry };
        const reached = new Set<Site>();
        for (const { reaches } of beat.menus) for (const site of reaches) reached.add(carry(site));
        beats.push(beat);
        sites = [...reached];
      }
    }
  }
  return [...beats, { chance: 0, sites, menus: [], carry: (site) => site }];
}
