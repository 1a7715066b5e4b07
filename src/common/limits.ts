/** Input past any of these is refused by name. */
export const LIMITS = {
  fileBytes: 1024 * 1024,
  nesting: 32,
  aliases: 100,
  needsPerCampaign: 100_000,
  cells: 10_000,
  fewestTrials: 100,
  mostTrials: 100_000_000_000,
  dice: 100,
  sides: 1_000,
  tableDepth: 8,
  effectsPerRoll: 1_000,
  amount: 10_000,
  /** Per cell, for the exact engine and for `advise`. */
  exactMegabytes: 512,
  exactBillionSteps: 100,
  adviceBillionSteps: 400,
} as const;
