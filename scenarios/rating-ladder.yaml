# How risk and reward grow with Psy Rating and Willpower, at each strength of the port.
title: The rating ladder

# Left out, `campaign` is ten sessions of three scenes, each with two minor needs and a major one.
# There are 90 cells here, so each plays fewer campaigns than usual.
trials: 100k

builds:
  psyker: { psyRating: 2, port: { willpower: +1 } }

# Psy Rating 1 offers no Fettered roll, so those cells meet no needs.
strategies:
  fettered: { port: fettered }
  unfettered: { port: unfettered }
  push: { port: push }

# A sweep plays the scenario again for each value of a setting. Two settings make a grid.
sweep:
  builds.psyker.psyRating: 1..6
  builds.psyker.port.willpower: -1..+3

# Claims that `psyker check rating-ladder` holds the rules to, at every point of the grid.
expect:
  - { metric: death, strategy: fettered, below: 0.001% }
  - { metric: death, strategy: unfettered, below: 2% }
  # No rating and no Willpower makes always pushing safe.
  - { metric: death, strategy: push, above: 40% }
