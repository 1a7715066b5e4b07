# A scenario for psyker-odds. Every build is played under every strategy, in each variant that both have a block for.
#
#   psyker run FILE      play it and write a report
#   psyker check FILE    hold it to the `expect` list at the end
#   psyker rules FILE    print the rules in force
title: My psyker
trials: 1,000,000 # campaigns for each pairing

# One campaign. A need is a moment at which a minor or a major power would help.
campaign:
  sessions: 10
  scenes: 3 # in each session
  needs: [minor, minor, { need: major, chance: 50% }] # in each scene

builds:
  acolyte:
    psyRating: 2
    wounds: 11
    soak: 3
    fate: 1
    # The port: 2d10 + Willpower, at Fettered, Unfettered or Push strength.
    port: { willpower: +1 }
    # The wild variant: a d100 test, boosted by Warp Dice.
    wild:
      grade: epsilon
      stats: { willpower: 32 }
      skills: { command: +10 }
      powers: { dominate: willpower + command }
    # From game session 5 on.
    advances: { 5: { psyRating: 3 } }

strategies:
  careful: { port: fettered, wild: { dice: 1 } }
  # In a list, the first line whose `if` holds is taken.
  bold:
    port:
      - { if: corruption >= 10 or insanity >= 10, skip: true }
      - { if: need == major, strength: push }
      - unfettered
    wild: { dice: max, internalise: 2, invoke: true }

# House rules are merged over the default rules. To try these, take away each # and the space after it.
# rules:
#   port: { doublesOnMiss: false }
#   wild: { perilTable: phenomena }

# A sweep plays the scenario again for each value.
# sweep:
#   builds.acolyte.fate: 0..3

expect:
  - { metric: death, variant: port, strategy: careful, below: 1% }
  - { metric: delivery, variant: port, strategy: bold, above: { strategy: careful }, by: 5% }
