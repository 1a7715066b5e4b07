import type { Arbitrary } from "fast-check";
import * as fc from "fast-check";

/** The upper ends of what a random scenario may hold. */
export interface Size {
  sessions: [fewest: number, most: number];
  scenes: number;
  lines: [fewest: number, most: number];
  limit: [lowest: number, highest: number];
  /** Tables nested in tables. */
  depth: number;
}

const between = (min: number, max: number) => fc.integer({ min, max });
const oneOf = fc.constantFrom;
const some = <Fields extends Record<string, Arbitrary<unknown>>>(fields: Fields) =>
  fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const joined = (...parts: Arbitrary<object>[]) => fc.tuple(...parts).map((maps) => Object.assign({}, ...maps));

const amount = oneOf<number | string>(1, 2, 5, "1d5", "1d10", "1d5l", "1d10h", "2d6-3", "1d3*4+1");
const who = some({ who: oneOf("self", "allies", "all") });
const sometimes = fc.oneof(fc.constant({}), some({ chance: oneOf(0.1, 0.5, 0.9), resist: oneOf(-2, 0, 3) }));

function effects(variant: string, table?: string) {
  const kinds: Arbitrary<object>[] = [
    ...["corruption", "insanity", "damage", "fall"].map((kind) => joined(fc.record({ [kind]: amount }), who)),
    fc.record({ condition: oneOf("pushOnly", "warpStorm", "lockedOut"), until: oneOf("scene", "session") }),
    fc.record({ hazard: oneOf("daemon", "smoke") }),
    ...(variant === "port" ? [fc.record({ exhaustion: between(1, 2) })] : []),
  ];
  const effect = fc.oneof(
    { weight: 12, arbitrary: joined(fc.oneof(...kinds), sometimes) },
    { weight: 1, arbitrary: fc.record({ lost: oneOf("warp", "possession"), chance: oneOf(0.05, 0.3) }) },
  );
  return fc.array(effect, { maxLength: 2 }).map((list) => (table ? [...list, { table, chance: 0.5 }] : list));
}

/** A chain of tables, each of which may roll on the next, entered from one entry of a default table. */
function tables(variant: string, depth: number, [table, entry]: [string, string]) {
  const link = (level: number) => (level < depth ? `deep-${level + 1}` : undefined);
  const nested = Array.from({ length: depth }, (_, index) => {
    const entries = fc.record({
      low: fc.record({ roll: fc.constant("1-3"), effects: effects(variant) }),
      high: fc.record({ roll: fc.constant(4), effects: effects(variant, link(index + 1)) }),
    });
    return fc.record({ [`deep-${index + 1}`]: fc.record({ entries }) });
  });
  const door = effects(variant, link(0)).map((list) => ({ [table]: { entries: { [entry]: { effects: list } } } }));
  return joined(door, ...nested);
}

function rules({ limit, depth }: Size) {
  const rare = (variant: string) => effects(variant).map((list) => list.slice(0, 1));
  const strength = some({
    modifier: between(-1, 2),
    phenomenon: oneOf("doubles", "always", "never"),
    onRoll: rare("port"),
  });
  const port = some({
    target: between(9, 12),
    disciplineAt: between(1, 3),
    doublesOnMiss: fc.boolean(),
    exhaustionStacks: fc.boolean(),
    holdLapses: oneOf("rest", "scene", "session", "never"),
    possession: oneOf("refuse", "accept"),
    onMiss: rare("port"),
    partial: fc.record({ at: between(6, 8), effects: rare("port") }),
    strengths: some({ unfettered: strength, push: strength }),
  });
  const wild = some({
    dieBonus: oneOf(5, 10, 15),
    perilOn: between(8, 10),
    maxChance: oneOf(95, 100),
    perilTable: oneOf("perils", "phenomena"),
    internalise: oneOf("before", "after"),
    immunity: fc.boolean(),
    onMiss: rare("wild"),
  });
  return fc.record({
    limits: fc.record({ corruption: between(...limit), insanity: between(...limit), critical: between(0, 9) }),
    healing: oneOf("scene", "session", "never"),
    fateSaves: fc.subarray(["warp", "possession", "injury"]),
    port: joined(port, fc.record({ tables: tables("port", depth, ["push", "time-skip"]) })),
    wild: joined(wild, fc.record({ tables: tables("wild", depth, ["perils", "time-skip"]) })),
  });
}

function condition({ sessions, limit }: Size) {
  const compared = (name: string, most: number) =>
    fc.tuple(oneOf("==", "!=", "<", "<=", ">", ">="), between(0, most)).map(([op, value]) => `${name} ${op} ${value}`);
  const highest = {
    session: sessions[1],
    scene: 3,
    psyRating: 4,
    corruption: limit[0],
    insanity: limit[0],
    damage: 12,
  };
  const atom = fc.oneof(
    oneOf("need == minor", "need == major", "pushOnly", "not warpStorm", "lockedOut"),
    ...Object.entries({ ...highest, fate: 2, exhaustion: 2, minorHold: 2, majorHold: 1 }).map(([name, most]) =>
      compared(name, most),
    ),
  );
  return fc.oneof(
    atom,
    fc.tuple(atom, oneOf("and", "or", "and not"), atom).map((words) => words.join(" ")),
  );
}

function strategy(size: Size) {
  const lines = (act: Arbitrary<object>) => {
    const action = fc.oneof({ weight: 5, arbitrary: act }, { weight: 1, arbitrary: fc.constant({ skip: true }) });
    const conditional = joined(fc.record({ if: condition(size) }), action);
    const [minLength, maxLength] = size.lines;
    return fc.tuple(fc.array(conditional, { minLength, maxLength }), act).map(([first, last]) => [...first, last]);
  };
  return fc.record({
    port: lines(
      fc.record({ strength: oneOf("fettered", "unfettered", "push"), spendHold: oneOf(true, true, true, false) }),
    ),
    wild: lines(
      fc.record({
        dice: oneOf<number | string>(1, 2, "min", "rating", "max"),
        internalise: between(0, 2),
        invoke: fc.boolean(),
      }),
    ),
  });
}

const build = fc.record({
  psyRating: between(1, 4),
  wounds: between(3, 14),
  soak: between(0, 4),
  fate: between(0, 2),
  corruption: between(0, 3),
  insanity: between(0, 3),
  port: fc.record({ willpower: between(-1, 3) }),
  wild: fc.record({
    grade: oneOf("zeta", "epsilon", "delta"),
    stats: fc.record({ willpower: between(20, 60) }),
    focus: fc.boolean(),
  }),
  advances: some({ 2: fc.record({ psyRating: between(2, 5), port: fc.record({ willpower: between(0, 3) }) }) }),
});

function named<Value>(name: string, count: number, value: Arbitrary<Value>) {
  return fc.record(Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}-${index + 1}`, value])));
}

/** Valid scenarios in both variants, under random house rules. */
export function randomScenario(size: Size, builds = 1, strategies = 1): Arbitrary<object> {
  const need = fc.record({ need: oneOf("minor", "major"), chance: oneOf(1, 1, 0.5), difficulty: oneOf(0, 0, -20, 10) });
  return fc.record({
    campaign: fc.record({
      sessions: between(...size.sessions),
      scenes: between(1, size.scenes),
      needs: fc.array(need, { minLength: 1, maxLength: 4 }),
      rest: oneOf("scene", "session", "session", "never"),
    }),
    builds: named("build", builds, build),
    strategies: named("plan", strategies, strategy(size)),
    rules: rules(size),
  });
}
