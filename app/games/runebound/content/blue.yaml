challenges:
  - id: frost-giant
    colour: blue
    name: Frost Giant
    icon: giant
    flavour: The dragons took his mountain. He will have yours.
    family: horror
    life: 7
    gold: 6
    targets: [16, 19, 15]
    damage: [2, 4, 1]
  - id: fen-hydra
    colour: blue
    name: Fen Hydra
    icon: hydra
    flavour: The locals count its heads to tell how many heroes have tried.
    family: beast
    life: 6
    gold: 5
    targets: [16, 18, 16]
    damage: [1, 3, 1]
    triggers: [{at: wounded, then: [regenerate: 1]}]
  - id: storm-griffin
    colour: blue
    name: Storm Griffin
    icon: griffin-symbol
    flavour: The thunder is its wings. The lightning is just lightning.
    family: beast
    life: 5
    gold: 4
    targets: [18, 18, 16]
    damage: [3, 2, 1]
    modifiers: [{stat: melee, by: -2, when: first-round}]
  - id: burrowing-maw
    colour: blue
    name: Burrowing Maw
    icon: worm-mouth
    flavour: The miners thought that they had broken into a cave.
    family: beast
    life: 7
    gold: 5
    targets: [15, 18, 15]
    damage: [1, 3, 1]
    triggers: [{at: before-combat, then: [test: {attribute: body, skill: climb, target: 16, failed: [wounds: 1]}]}]
  - id: maze-bull
    colour: blue
    name: The Bull of the Maze
    icon: minotaur
    flavour: There is one way out, and it is standing in it.
    family: beast
    life: 6
    gold: 5
    targets: [16, 19, 15]
    damage: [1, 4, 1]
    modifiers: [{stat: escape, by: -4}]
  - id: pale-countess
    colour: blue
    name: The Pale Countess
    icon: female-vampire
    flavour: So many refugees, and she has so many spare rooms.
    family: undead
    life: 5
    gold: 6
    targets: [17, 17, 18]
    damage: [1, 2, 3]
    triggers: [{at: wounded, then: [regenerate: 1]}]
  - id: lich-of-the-tower
    colour: blue
    name: Lich of the Broken Tower
    icon: skull-staff
    flavour: It served Margath once, and has kept the post open.
    family: undead
    life: 5
    gold: 6
    targets: [17, 15, 20]
    damage: [2, 1, 3]
    triggers: [{at: before-combat, then: [test: {attribute: mind, skill: lore, target: 17, failed: [fatigue: 2]}]}]
  - id: hollow-knight
    colour: blue
    name: The Oathbreaker
    icon: evil-minion
    flavour: He opened a gate, long ago, and longs to lose a fair duel.
    family: undead
    life: 6
    gold: 5
    targets: [18, 18, 16]
    damage: [1, 3, 2]
    modifiers: [{stat: attack, by: 2, when: alone}]
  - id: reaper-of-the-pass
    colour: blue
    name: Reaper of the Pass
    icon: grim-reaper
    flavour: It has never hurried, and never been late.
    family: undead
    life: 4
    gold: 4
    targets: [18, 18, 18]
    damage: [1, 3, 3]
    modifiers: [{stat: defence, by: -2, when: wounded}]
  - id: stone-eyed-queen
    colour: blue
    name: The Stone-Eyed Queen
    icon: medusa-head
    flavour: Her garden has the most lifelike statues.
    family: horror
    life: 4
    gold: 6
    targets: [19, 16, 18]
    damage: [3, 1, 2]
    triggers:
      - at: before-combat
        then: [test: {attribute: spirit, skill: resolve, target: 16, failed: [boost: {stat: defence, by: -2, lasts: fight}]}]
  - id: rune-golem
    colour: blue
    name: Rune Golem
    icon: rock-golem
    flavour: Its makers forgot to carve the word for stop.
    family: horror
    life: 6
    gold: 5
    targets: [17, 17, 17]
    damage: [1, 3, 1]
    modifiers: [{stat: magic-damage, by: -1}]
  - id: wyrm-priest
    colour: blue
    name: High Priest of the Wyrm
    icon: pope-crown
    flavour: He has been promised that he will be eaten last.
    family: outlaw
    life: 5
    gold: 6
    targets: [16, 16, 19]
    damage: [1, 2, 3]
  - id: bandit-queen
    colour: blue
    name: The Bandit Queen
    icon: queen-crown
    flavour: She means to be crowned in whatever is left.
    family: outlaw
    life: 6
    gold: 6
    targets: [19, 17, 15]
    damage: [3, 2, 1]
    triggers: [{at: wounded, then: [gold: -1]}]
  - id: yearling-drake
    colour: blue
    name: Yearling Drake
    icon: dragon-breath
    flavour: It is practising on villages.
    family: dragon
    life: 6
    gold: 5
    targets: [17, 18, 17]
    damage: [2, 2, 2]

encounters:
  - id: slayers-tomb
    colour: blue
    name: The Slayer's Tomb
    icon: sword-altar
    flavour: The first dragon-killer lies here with her gear, under a wall of her own advice.
    then:
      - choose:
          - label: Read the wall
            then: [test: {attribute: mind, skill: lore, target: 17, passed: [experience: 2], failed: [fatigue: 1]}]
          - label: Lift the lid
            then: [find, test: {attribute: spirit, skill: resolve, target: 17, failed: [wounds: 2]}]
  - id: stone-of-hours
    colour: blue
    name: The Stone of Hours
    icon: rune-stone
    flavour: It will give back a day, if somebody pays for it.
    then:
      - choose:
          - {label: Pay in blood, then: [marker-back, wounds: 2]}
          - {label: Pay in gold, needs: {has-gold: 4}, then: [gold: -4, marker-back]}
          - {label: Let the day go}

events:
  - id: red-comet
    colour: blue
    name: The Red Comet
    icon: evil-comet
    flavour: Under its light your spells bite deeper, and are harder to hold.
    modifiers: [stat: magic-damage, {stat: magic, by: -1}]
  - id: last-muster
    colour: blue
    name: The Last Muster
    icon: knight-banner
    flavour: The towns stop quarrelling. Fresh horses wait at every crossroads.
    then: [heal: 1]
    modifiers: [stat: terrain-dice, {stat: defence, when: in-party}]
