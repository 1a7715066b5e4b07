# A designer's proposal for the port: a Push that is less of a coin toss with death, and costs something every time.
#
# `psyker rules house-rules` prints every rule in force, so it shows all that can be changed here.
title: A slower road to damnation

# Left out, `campaign` is ten sessions of three scenes, each with two minor needs and a major one.
builds:
  adept: { psyRating: 3, port: { willpower: +1 } }
  primaris: { psyRating: 4, fate: 1, port: { willpower: +2 } }

strategies:
  fettered: { port: fettered }
  unfettered: { port: unfettered }
  push: { port: push }
  # Push for a major need until the soul starts to fray. The first line whose `if` holds is taken.
  measured:
    port:
      - { if: need == major and corruption < 30, strength: push }
      - unfettered

# House rules are merged over the default rules: maps key by key, lists whole, and null deletes.
rules:
  port:
    # A total of 7 to 9 now delivers the power, at a price.
    partial: { at: 7, effects: [{ insanity: 1, chance: 50% }] }
    strengths:
      fettered: { phenomenon: never }
      push: { modifier: +1, onRoll: [{ corruption: 1, chance: 50% }] }
    tables:
      push:
        entries:
          # A Willpower test now throws the daemon out.
          possession: { effects: [{ lost: possession, resist: 0 }] }
          # The rift is gone, and a new entry takes its place on the table.
          rift: null
          warp-scar:
            roll: 10
            text: The Warp lets go, but leaves its mark.
            effects: [{ corruption: 2d10 }, { condition: lockedOut, until: session }]

# What the proposal is meant to achieve. `psyker check house-rules` says whether it does.
expect:
  - { metric: phenomenon, strategy: fettered, below: 0.001% }
  # Under the default rules, always pushing ends three in four of the adept's campaigns.
  - { metric: death, strategy: push, below: 25% }
  - { metric: corruption, strategy: push, above: 20 }
  - { metric: death, strategy: measured, below: { strategy: push } }
