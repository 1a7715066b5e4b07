# The GM's question: what does a psyker gain by pushing, and what do they risk?
#
# Every build is played under every strategy. Each pairing is a "cell": one row of the summary.
title: Push or Fettered?

# One trial is a whole campaign. In every scene there are two moments at which a minor power
# would help, and one that calls for a major power: 90 "needs" in all.
campaign: { sessions: 10, scenes: 3, needs: [minor, minor, major] }

# The same psyker at three points in a career, with no Fate to burn.
# Major powers begin at Psy Rating 3, and every strength gives a better success from 4.
builds:
  rating 2: { psyRating: 2, port: { willpower: +1 } }
  rating 3: { psyRating: 3, port: { willpower: +1 } }
  rating 4: { psyRating: 4, port: { willpower: +1 } }

strategies:
  fettered: { port: fettered }
  unfettered: { port: unfettered }
  # In a list, the first line whose `if` holds is taken.
  push for major:
    port:
      - { if: need == major, strength: push }
      - unfettered
  push: { port: push }

# Claims that `psyker check push-vs-fettered` holds the rules to.
# One that names no build, or no strategy, is about each of them.
expect:
  # No Fettered phenomenon does any harm.
  - { metric: death, strategy: fettered, below: 0.001% }
  # A psyker who always pushes is lost in most campaigns, whatever their rating.
  - { metric: death, strategy: push, between: [50%, 75%] }
  # Keeping Push for the moments that matter is far safer.
  - { metric: death, strategy: push for major, below: { strategy: push }, by: 10% }
  # At Psy Rating 3 only Push gives a major power, so it meets needs that nothing else can.
  - { metric: delivery, build: rating 3, strategy: push for major, above: { strategy: unfettered }, by: 5% }
  # At 4, Unfettered gives major powers too, and outlives Push by enough to deliver more.
  - { metric: delivery, build: rating 4, strategy: unfettered, above: { strategy: push }, by: 5% }
