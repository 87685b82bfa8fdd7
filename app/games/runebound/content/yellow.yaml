challenges:
  - id: cave-troll
    colour: yellow
    name: Cave Troll
    icon: troll
    flavour: What it loses, it grows back from what it eats.
    family: horror
    life: 5
    gold: 4
    targets: [12, 16, 12]
    damage: [0, 3, 0]
    triggers: [{at: wounded, then: [regenerate: 1]}]
  - id: hill-ogre
    colour: yellow
    name: Hill Ogre
    icon: ogre
    flavour: It throws boulders until it can reach you with the tree.
    family: horror
    life: 5
    gold: 3
    targets: [13, 15, 12]
    damage: [1, 2, 0]
  - id: dire-bear
    colour: yellow
    name: Dire Bear
    icon: bear-head
    flavour: The smoke woke it two months early.
    family: beast
    life: 4
    gold: 2
    targets: [13, 15, 12]
    damage: [0, 3, 0]
    modifiers: [{stat: melee, by: -2, when: enemy-wounded}]
  - id: crag-harpies
    colour: yellow
    name: Crag Harpies
    icon: harpy
    flavour: The song is lovely. The nest is made of listeners.
    family: beast
    life: 3
    gold: 3
    targets: [14, 16, 14]
    damage: [2, 1, 1]
    triggers: [{at: before-combat, then: [test: {attribute: spirit, skill: resolve, target: 14, failed: [fatigue: 2]}]}]
  - id: moon-cursed
    colour: yellow
    name: The Moon-Cursed
    icon: werewolf
    flavour: It still wears the reeve's chain of office.
    family: beast
    life: 4
    gold: 3
    targets: [15, 15, 13]
    damage: [0, 2, 1]
    modifiers: [{stat: escape, by: -2}]
  - id: brood-mother
    colour: yellow
    name: Brood Mother
    icon: spider-face
    flavour: The whole ravine is one web, and you have been ringing it like a bell.
    family: beast
    life: 4
    gold: 3
    targets: [14, 14, 13]
    damage: [1, 2, 0]
    triggers: [{at: wounded, then: [fatigue: 1]}]
  - id: river-serpent
    colour: yellow
    name: Ford Serpent
    icon: sand-snake
    flavour: The stepping stones have scales.
    family: beast
    life: 4
    gold: 3
    targets: [14, 14, 14]
    damage: [0, 2, 1]
    triggers: [{at: before-combat, then: [test: {attribute: body, skill: swim, target: 13, failed: [wounds: 1]}]}]
  - id: robber-baron
    colour: yellow
    name: Robber Baron
    icon: mounted-knight
    flavour: He taxes the refugees by the wheel.
    family: outlaw
    life: 4
    gold: 4
    targets: [15, 16, 12]
    damage: [1, 2, 0]
  - id: hired-knife
    colour: yellow
    name: Hired Knife
    icon: cloak-dagger
    flavour: Somebody in Tamalir would like the dragons to win.
    family: outlaw
    life: 3
    gold: 4
    targets: [16, 15, 13]
    damage: [2, 2, 0]
    triggers: [{at: before-combat, then: [test: {attribute: mind, skill: stealth, target: 14, failed: [wounds: 1]}]}]
  - id: ash-cultists
    colour: yellow
    name: Ash Cultists
    icon: cultist
    flavour: They are lighting beacons to show the dragons the way.
    family: outlaw
    life: 4
    gold: 3
    targets: [13, 13, 15]
    damage: [0, 1, 2]
  - id: orc-reavers
    colour: yellow
    name: Orc Reavers
    icon: orc-head
    flavour: They follow the dragons as gulls follow a plough.
    family: outlaw
    life: 5
    gold: 4
    targets: [14, 14, 12]
    damage: [1, 2, 0]
    modifiers: [{stat: defence, by: -1, when: alone}]
  - id: barrow-wight
    colour: yellow
    name: Barrow Wight
    icon: crowned-skull
    flavour: It was a king, and counts its grave goods nightly.
    family: undead
    life: 4
    gold: 4
    targets: [14, 14, 15]
    damage: [0, 2, 2]
  - id: keening-widow
    colour: yellow
    name: Keening Widow
    icon: spectre
    flavour: She mourns you by name.
    family: undead
    life: 3
    gold: 2
    targets: [16, 17, 14]
    damage: [0, 0, 3]
  - id: ghoul-pack
    colour: yellow
    name: Ghoul Pack
    icon: raise-zombie
    flavour: They can smell who will fall first.
    family: undead
    life: 4
    gold: 2
    targets: [12, 14, 13]
    damage: [0, 2, 1]
    modifiers: [{stat: defence, by: -2, when: wounded}]
  - id: chapel-gargoyle
    colour: yellow
    name: Chapel Gargoyle
    icon: gargoyle
    flavour: With nobody left to pray, it guards the lead on the roof.
    family: horror
    life: 3
    gold: 3
    targets: [15, 15, 13]
    damage: [1, 2, 0]
    modifiers: [{stat: ranged-damage, by: -1}]
  - id: mire-hag
    colour: yellow
    name: Mire Hag
    icon: witch-flight
    flavour: She has a doll that looks a good deal like you.
    family: horror
    life: 3
    gold: 3
    targets: [14, 12, 16]
    damage: [1, 0, 2]
    triggers:
      - at: before-combat
        then: [test: {attribute: mind, skill: lore, target: 14, failed: [boost: {stat: attack, by: -2, lasts: fight}]}]
  - id: hollow-oak
    colour: yellow
    name: The Hollow Oak
    icon: evil-tree
    flavour: The woodcutters' axes have grown into its bark.
    family: horror
    life: 5
    gold: 2
    targets: [12, 14, 13]
    damage: [1, 2, 0]
    modifiers: [{stat: magic-damage, by: 1}]
  - id: ridge-wyvern
    colour: yellow
    name: Ridge Wyvern
    icon: pterodactylus
    flavour: A poor relation of the great wyrms, and touchy about it.
    family: dragon
    life: 4
    gold: 4
    targets: [15, 15, 14]
    damage: [2, 2, 0]

encounters:
  - id: burning-farm
    colour: yellow
    name: The Burning Farm
    icon: burning-tree
    flavour: Someone is beating on the inside of the barn door.
    then:
      - choose:
          - label: Go in
            then: [test: {attribute: body, skill: resolve, target: 15, passed: [experience: 2], failed: [wounds: 2, experience: 1]}]
          - {label: Pass buckets, needs: {has-stamina: 1}, then: [fatigue: 1, gold: 2]}
          - {label: There is no time}
  - id: warning-beacon
    colour: yellow
    name: The Cold Beacon
    icon: watchtower
    flavour: Its keeper is dead and its stair has fallen. Lit, it would buy the towns a day.
    then:
      - choose:
          - label: Scale the tower
            then: [test: {attribute: body, skill: climb, target: 14, passed: [marker-back], failed: [wounds: 1]}]
          - label: Loose a fire arrow
            then: [test: {attribute: mind, target: 17, passed: [marker-back]}]
          - {label: Take the keeper's wages, then: [gold: 2]}
  - id: night-pedlar
    colour: yellow
    name: The Night Pedlar
    icon: knapsack
    flavour: One price for anything in the sack, and no looking first.
    then:
      - choose:
          - {label: Pay and reach in, needs: {has-gold: 3}, then: [gold: -3, find]}
          - label: Reach in while he talks
            then: [test: {attribute: mind, skill: stealth, target: 18, passed: [find], failed: [gold: -2, fatigue: 1]}]
          - {label: Bid him good night}
  - id: moonlit-spring
    colour: yellow
    name: The Moonlit Spring
    icon: well
    flavour: The words on the rim say that it gives one gift to each traveller.
    then:
      - choose:
          - {label: Bathe, then: [heal: 3, recover: 3]}
          - {label: Wet your weapons, then: [boost: {stat: damage, by: 1, lasts: round}]}

events:
  - id: ashfall
    colour: yellow
    name: Ashfall
    icon: smoking-volcano
    flavour: The sky turns the colour of a hearth. It is hard to breathe, and easy to slip away.
    then: [fatigue: 1]
    modifiers: [{stat: escape, by: 2}]
  - id: royal-bounty
    colour: yellow
    name: A Price on Every Head
    icon: wax-seal
    flavour: The roads must be kept open, whatever it costs. The merchants hear of it too.
    modifiers: [{stat: price, by: 1}]
    triggers: [{at: victory, then: [gold: 1]}]
