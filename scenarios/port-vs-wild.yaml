# The two rule sets side by side, with matched psykers who meet the same needs.
#
# How deadly the wild variant looks hangs on one ruling, `perilTable`. Its article says "Peril" but prints
# no table. By default a peril is rolled on the rulebook's Perils of the Warp; rolled on the milder Psychic
# Phenomena, it leads there only about one time in four. To see how much that changes:
#
#   psyker diff port-vs-wild --set rules.wild.perilTable=phenomena
title: The port or Warp Dice?

# One trial is a campaign of 90 "needs": moments at which a minor or a major power would help.
campaign: { sessions: 10, scenes: 3, needs: [minor, minor, major] }

# A build plays each variant that it has a block for.
builds:
  # In the port, 2d10+1 reaches 10 in 72% of rolls. In the wild variant, Willpower 32, Command +10
  # and three Warp Dice give a target of 72.
  adept:
    psyRating: 3
    port: { willpower: +1 }
    wild:
      grade: epsilon
      stats: { willpower: 32 }
      skills: { command: +10 }
      powers: { dominate: willpower + command }
  # A veteran with Fate to burn: 79% in the port, and 39 + four dice in the wild variant.
  primaris:
    psyRating: 4
    fate: 2
    port: { willpower: +2 }
    wild:
      grade: delta
      stats: { willpower: 39 }

# One temperament, as each variant expresses it.
strategies:
  careful: { port: fettered, wild: { dice: 1 } }
  steady: { port: unfettered, wild: { dice: rating } } # as many dice as the Psy Rating
  reckless: { port: push, wild: { dice: max } } # enough dice to be sure, or all that the grade allows

# Claims that `psyker check port-vs-wild` holds the rules to.
expect:
  # The builds are matched: played steadily, the adept misses 28% of rolls in either variant.
  - { metric: tier.miss, build: adept, strategy: steady, between: [27.5%, 28.5%] }
  # The port has a safe way to play. The wild variant has none: even one die can bring a peril.
  - { metric: death, variant: port, strategy: careful, below: 0.001% }
  - { metric: death, variant: wild, build: adept, strategy: careful, above: 30% }
  # At the same odds of success, Warp Dice are far deadlier.
  - { metric: death, variant: wild, strategy: steady, above: { variant: port }, by: 30% }
