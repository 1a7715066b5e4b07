# The wild variant's choices: how many Warp Dice to roll, and whether to pay Corruption to keep them in check.
#
# Each die adds 10 to the target, and any die that shows a 10 brings a peril. For each die above the
# Psy Rating that threshold falls by 1; each Corruption Point internalised raises it again.
title: How many Warp Dice?

# A short campaign of 20 "needs", or moments at which a power would help. Few last much longer.
campaign: { sessions: 5, scenes: 2, needs: [minor, major] }

builds:
  # The article's own example: Willpower 32 and Command +10. Grade epsilon allows up to four dice.
  sanctioned:
    psyRating: 2
    wild:
      grade: epsilon
      stats: { willpower: 32 }
      skills: { command: +10, invocation: +10 }
      powers: { dominate: willpower + command }
  # An untrained psyker must roll at least their Psy Rating and cannot internalise. The strategies
  # that they may not follow are left out of the results, and listed as forbidden.
  nascent:
    psyRating: 2
    wild:
      grade: nascent
      stats: { willpower: 42 }

strategies:
  1 die: { wild: { dice: 1 } }
  2 dice: { wild: { dice: 2 } }
  3 dice: { wild: { dice: 3 } }
  4 dice: { wild: { dice: 4 } }
  4 dice, invoked: { wild: { dice: 4, invoke: true } }
  4 dice, 2 internalised: { wild: { dice: 4, internalise: 2 } }

# Claims that `psyker check warp-dice` holds the rules to.
expect:
  # The article's figures: four dice at Psy Rating 2 bring a peril in 76% of rolls, or 34.4% with two
  # points internalised. Warp storms add a little to both.
  - { metric: phenomenon, build: sanctioned, strategy: 4 dice, between: [76%, 78%] }
  - { metric: phenomenon, strategy: "4 dice, 2 internalised", between: [34%, 36%] }
  # Dice above the Psy Rating kill so often that they meet fewer needs, not more.
  - { metric: delivery, strategy: 4 dice, below: { strategy: 2 dice }, by: 3% }
  # Internalising buys survival with Corruption.
  - { metric: death, strategy: "4 dice, 2 internalised", below: { strategy: 4 dice }, by: 15% }
  - { metric: corruption, strategy: "4 dice, 2 internalised", above: { strategy: 4 dice }, by: 10 }
