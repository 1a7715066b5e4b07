import type { Answer } from "../../analysis/odds/odds.ts";
import { givesText } from "./words.ts";

/** One object for each choice that the rules offer. */
export function oddsJson({ question, odds }: Answer): object[] {
  return odds.map((row) => {
    const { choice, success, phenomenon, death, corruption, insanity, hazards, fateBurned, tiers, method, inARow } =
      row;
    const gives = givesText(question, row);
    return {
      choice,
      success,
      phenomenon,
      death,
      corruption,
      insanity,
      hazards,
      fateBurned,
      gives,
      tiers,
      method,
      inARow,
    };
  });
}
