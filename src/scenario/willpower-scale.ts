/** No modifier is this large, and few percentile stats are smaller. */
const LOWEST_PERCENTILE = 20;

/** A warning for a port Willpower that looks like the wild variant's percentile stat. */
export function willpowerDoubt(modifier = 0): string | undefined {
  if (modifier < LOWEST_PERCENTILE) return undefined;
  return `${modifier} looks like a percentile stat, but the port takes a modifier, such as +1`;
}
