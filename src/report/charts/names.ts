export const CHART_NAMES = ["tiers", "phenomena", "corruption", "death", "survival", "tradeoff"] as const;
export type ChartName = (typeof CHART_NAMES)[number];
