/** A handful of like dice, read as their sum or by one extreme. */
export interface Dice {
  count: number;
  sides: number;
  keep: "sum" | "highest" | "lowest";
}

/** Where the rules get their luck. `purpose` names the question for a narrator. */
export interface Chance {
  roll(dice: Dice, purpose: string): number;
  happens(probability: number, purpose: string): boolean;
}

export function oneDie(sides: number): Dice {
  return { count: 1, sides, keep: "sum" };
}

/** What a handful that shows these faces is worth. */
export function readFaces(dice: Dice, faces: readonly number[]): number {
  if (dice.keep === "sum") return faces.reduce((total, face) => total + face, 0);
  return dice.keep === "highest" ? Math.max(...faces) : Math.min(...faces);
}
