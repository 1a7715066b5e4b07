title: How hard should the psyker push?
trials: 200,000 # campaigns played for each strategy

campaign:
  sessions: 10
  scenes: 3
  needs: [minor, minor, major] # the moments in each scene when a power would help

builds:
  adept:
    psyRating: 3
    fate: 0
    port: { willpower: +1 }
    wild:
      grade: epsilon
      stats: { willpower: 32 }
      skills: { command: +10 }
      powers: { dominate: willpower + command }

strategies:
  # The port
  Fettered: { port: fettered }
  Unfettered: { port: unfettered }
  Push: { port: push }
  Push for major needs:
    port:
      - { if: need == major, strength: push }
      - unfettered

  # The wild variant
  1 die: { wild: { dice: 1 } }
  2 dice: { wild: { dice: 2 } }
  3 dice: { wild: { dice: 3 } }
  4 dice: { wild: { dice: 4 } }
