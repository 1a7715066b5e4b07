// What every report says about the limits of its figures.

export const DEATH_IS_A_FLOOR =
  "Death means lost from play for any cause. It is a floor: hazards and ordinary combat are not counted.";

export const NOT_MODELLED =
  "Not modelled: the time that focusing and invoking take, the later breach of a pact, hazards such as a daemon, " +
  "and ordinary combat.";
