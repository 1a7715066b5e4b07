# The default rules as data. ../RULES.md says how each field is played.
# A scenario's `rules:` block has this shape and is merged over it.

limits: { corruption: 100, insanity: 100, critical: 9 }
healing: session
fateSaves: [warp, possession, injury]
# Metres fallen (at least) -> damage.
falling:
  { 3: 1d10+3, 6: 1d10+5, 9: 1d10+7, 12: 1d10+9, 15: 1d10+11, 18: 1d10+13, 21: 1d10+15, 24: 1d10+17, 25: 1d10+20 }

port:
  dice: 2d10
  target: 10
  disciplineAt: 3
  doublesOnMiss: true
  exhaustionStacks: true
  holdLapses: rest
  possession: refuse
  onMiss: []
  strengths:
    fettered: { modifier: 0, phenomenon: doubles, onRoll: [], onMiss: [] }
    unfettered: { modifier: 0, phenomenon: doubles, onRoll: [], onMiss: [] }
    push: { modifier: 0, phenomenon: doubles, onRoll: [], onMiss: [] }
  ratings:
    1: { unfettered: minor, push: basic }
    2: { fettered: minor, unfettered: basic, push: major }
    4: { fettered: basic, unfettered: major, push: absolute }
  tiers:
    minor: { minor: { exhaustion: 1 } }
    basic: { minor: {} }
    major: { minor: { minorHold: 1 }, major: {} }
    absolute: { minor: { minorHold: 2 }, major: { majorHold: 1 } }
  tables:
    fettered:
      entries:
        echoes: { roll: 1 }
        stench: { roll: 2 }
        frost: { roll: 3 }
        spooked-animals: { roll: 4 }
        spoilage: { roll: 5 }
        cracked-mirrors: { roll: 6 }
        withering: { roll: 7 }
        weeping-blood: { roll: 8 }
        breathlessness: { roll: 9 }
        darkness: { roll: 10 }
    unfettered:
      entries:
        visage: { roll: 1, effects: [{ corruption: 1 }] }
        dead-machines: { roll: 2, effects: [{ hazard: gear }] }
        apparitions: { roll: 3, effects: [{ insanity: 1, who: all }] }
        earthquake: { roll: 4 }
        wail: { roll: 5 }
        mind-surge: { roll: 6, effects: [{ insanity: 1d5 }] }
        warp-glimpse: { roll: 7, effects: [{ insanity: 1d5l, who: all }] }
        shockwave: { roll: 8, effects: [{ hazard: shock }] }
        rage: { roll: 9, effects: [{ corruption: 1, who: allies }] }
        flung: { roll: 10, effects: [{ fall: 4, who: all }] }
    push:
      entries:
        time-skip: { roll: 1 }
        blood-rain: { roll: 2, effects: [{ condition: pushOnly, until: scene }] }
        body-swap: { roll: 3, effects: [{ insanity: 1d10, who: all }] }
        dark-energies: { roll: 4, effects: [{ corruption: 1d10 }, { condition: lockedOut, until: scene }] }
        warp-touch: { roll: 5, effects: [{ hazard: dread }] }
        daemon: { roll: 6, effects: [{ hazard: daemon }] }
        explosion: { roll: 7, effects: [{ damage: 1d10h, who: all }, { hazard: gear }] }
        reversed-gravity: { roll: 8, effects: [{ hazard: fall }] }
        possession: { roll: 9, effects: [{ lost: possession }] }
        rift: { roll: 10, effects: [{ lost: warp }] }

wild:
  dieBonus: 10
  focusBonus: 10
  perilOn: 10
  maxChance: 100
  perilTable: perils
  internalise: before
  immunity: false
  onMiss: []
  grades: { zeta: 2, epsilon: 4, delta: 6, gamma: 8, beta: 10, alpha: unlimited }
  tables:
    # Figures: Dark Heresy core rulebook, first edition, p. 163.
    perils:
      always: [{ corruption: 1 }]
      entries:
        gibbering: { roll: 1-5, effects: [{ insanity: 1d5, resist: 0 }] }
        warp-burn: { roll: 6-9 }
        concussion: { roll: 10-13 }
        psy-blast: { roll: 14-18, effects: [{ fall: 1d10 }] }
        soul-sear: { roll: 19-24, effects: [{ corruption: 5 }, { condition: lockedOut, until: scene }] }
        locked-in: { roll: 25-30 }
        time-skip: { roll: 31-38 }
        psychic-mirror: { roll: 39-46, effects: [{ damage: 1d10+5 }] }
        warp-whispers: { roll: 47-55, effects: [{ corruption: 1d10, resist: -20, who: all }] }
        vice-versa: { roll: 56-61, effects: [{ insanity: 1d5, who: all }] }
        dark-summoning: { roll: 62-67, effects: [{ hazard: daemon }] }
        ethereal-storm: { roll: 68-72, effects: [{ damage: 1d10, who: all }] }
        blood-rain: { roll: 73-78, effects: [{ condition: warpStorm, until: scene }] }
        cataclysmic-blast: { roll: 79-82, effects: [{ damage: 1d10+5, who: all }, { hazard: gear }] }
        mass-possession: { roll: 83-86, effects: [{ corruption: 1d5, who: all }] }
        surly-bonds: { roll: 87-90, effects: [{ fall: 1d10*3, who: all }] }
        daemonhost: { roll: 91-99, effects: [{ lost: possession, resist: -30 }] }
        warp-feast: { roll: 100, effects: [{ lost: warp }] }
    # Figures: the same book, p. 162; entries that change no number are grouped.
    phenomena:
      entries:
        omens: { roll: 1-35 }
        daemonic-mask: { roll: 36-38, effects: [{ corruption: 1 }] }
        tremors: { roll: 39-53 }
        warp-ghosts: { roll: 54-56, effects: [{ insanity: 1, resist: 0, who: all }] }
        upheavals: { roll: 57-65 }
        shadow-of-the-warp: { roll: 66-68, effects: [{ insanity: 1d5, resist: 0, who: all }] }
        tech-scorn: { roll: 69-71, effects: [{ hazard: gear }] }
        warp-madness: { roll: 72-74, effects: [{ corruption: 1, who: allies }] }
        peril: { roll: 75-100, effects: [{ table: perils }] }
