# Targets and damage are ranged, melee, magic. An enemy's powers speak to each hero who fights it.
challenges:
  - id: granary-rats
    colour: green
    name: Granary Rats
    icon: rat
    flavour: They have eaten the harvest and started on the cat.
    family: beast
    life: 2
    gold: 1
    targets: [9, 10, 8]
    damage: [0, 1, 0]
  - id: grey-wolves
    colour: green
    name: Grey Wolves
    icon: wolf-head
    flavour: The one that you can see is not the one to watch.
    family: beast
    life: 3
    gold: 1
    targets: [11, 11, 9]
    damage: [0, 2, 0]
    modifiers: [{stat: melee, by: -1, when: alone}]
  - id: tusker
    colour: green
    name: Old Tusker
    icon: boar
    flavour: Three spearheads rust in its shoulder.
    family: beast
    life: 3
    gold: 2
    targets: [10, 13, 8]
    damage: [0, 2, 0]
    modifiers: [{stat: defence, by: -2, when: first-round}]
  - id: marsh-adder
    colour: green
    name: Marsh Adder
    icon: rattlesnake
    flavour: It is the same colour as the place where you put your foot.
    family: beast
    life: 1
    gold: 1
    targets: [13, 12, 10]
    damage: [1, 1, 0]
    triggers: [{at: wounded, then: [fatigue: 1]}]
  - id: orchard-spider
    colour: green
    name: Orchard Spider
    icon: hanging-spider
    flavour: Not everything that hangs from these boughs is fruit.
    family: beast
    life: 2
    gold: 2
    targets: [12, 11, 10]
    damage: [1, 1, 0]
    modifiers: [{stat: escape, by: -3}]
  - id: carrion-flock
    colour: green
    name: Carrion Flock
    icon: crow-dive
    flavour: They have grown tired of waiting.
    family: beast
    life: 2
    gold: 1
    targets: [10, 14, 10]
    damage: [1, 1, 0]
  - id: cutpurse
    colour: green
    name: Cutpurse
    icon: robber
    flavour: He apologises for bumping into you.
    family: outlaw
    life: 1
    gold: 2
    targets: [13, 11, 10]
    damage: [0, 1, 0]
    triggers: [{at: before-combat, then: [test: {attribute: mind, skill: stealth, target: 12, failed: [gold: -1]}]}]
  - id: toll-bandits
    colour: green
    name: Toll Bandits
    icon: bandit
    flavour: The bridge is not theirs. Neither is the sign.
    family: outlaw
    life: 3
    gold: 2
    targets: [11, 12, 9]
    damage: [1, 1, 0]
  - id: poacher
    colour: green
    name: Poacher
    icon: bowman
    flavour: You have seen his snares, and he cannot afford a witness.
    family: outlaw
    life: 2
    gold: 2
    targets: [13, 10, 9]
    damage: [2, 1, 0]
    modifiers: [{stat: ranged, by: -2, when: {terrain: [forest, hills]}}]
  - id: deserter
    colour: green
    name: Deserter
    icon: barbute
    flavour: He ran from a dragon, and the right word would still unman him.
    family: outlaw
    life: 3
    gold: 2
    targets: [10, 13, 9]
    damage: [0, 2, 0]
    triggers: [{at: before-combat, then: [test: {attribute: spirit, skill: diplomacy, target: 14, passed: [strike: 2]}]}]
  - id: goblin-slingers
    colour: green
    name: Goblin Slingers
    icon: goblin-head
    flavour: Poor shots; but there is no shortage of stones.
    family: outlaw
    life: 2
    gold: 2
    targets: [12, 9, 10]
    damage: [1, 1, 0]
  - id: hedge-warlock
    colour: green
    name: Hedge Warlock
    icon: warlock-hood
    flavour: He knows one curse, and he has practised.
    family: outlaw
    life: 2
    gold: 2
    targets: [10, 9, 13]
    damage: [0, 0, 2]
  - id: restless-bones
    colour: green
    name: Restless Bones
    icon: skeleton
    flavour: Arrows go straight through and spoil nothing.
    family: undead
    life: 2
    gold: 1
    targets: [13, 10, 10]
    damage: [0, 1, 1]
    modifiers: [{stat: ranged-damage, by: -1}]
  - id: drowned-man
    colour: green
    name: Drowned Man
    icon: shambling-zombie
    flavour: He is still looking for the ford.
    family: undead
    life: 3
    gold: 2
    targets: [8, 12, 11]
    damage: [0, 2, 0]
  - id: corpse-light
    colour: green
    name: Corpse Light
    icon: floating-ghost
    flavour: It always seems a few steps nearer to dry ground.
    family: undead
    life: 1
    gold: 1
    targets: [14, 14, 11]
    damage: [0, 0, 1]
    triggers: [{at: before-combat, then: [test: {attribute: spirit, skill: resolve, target: 12, failed: [fatigue: 1]}]}]
  - id: barrow-hound
    colour: green
    name: Barrow Hound
    icon: hound
    flavour: Buried with its master, and faithful yet.
    family: undead
    life: 2
    gold: 2
    targets: [11, 12, 12]
    damage: [0, 1, 1]
  - id: grave-hands
    colour: green
    name: Grasping Dead
    icon: skeletal-hand
    flavour: The plague pit was dug too shallow.
    family: undead
    life: 3
    gold: 1
    targets: [9, 10, 10]
    damage: [0, 1, 1]
    triggers: [{at: before-combat, then: [test: {attribute: body, skill: climb, target: 11, failed: [wounds: 1]}]}]
  - id: walking-scarecrow
    colour: green
    name: Walking Scarecrow
    icon: scarecrow
    flavour: Yesterday it stood in the far field.
    family: horror
    life: 3
    gold: 1
    targets: [11, 11, 11]
    damage: [0, 1, 1]
    modifiers: [{stat: magic-damage, by: 1}]
  - id: cellar-ooze
    colour: green
    name: Cellar Ooze
    icon: slime
    flavour: There are coins inside it, and a boot.
    family: horror
    life: 3
    gold: 2
    targets: [9, 11, 9]
    damage: [0, 1, 0]
    triggers: [{at: wounded, then: [regenerate: 1]}]
  - id: chimney-imp
    colour: green
    name: Chimney Imp
    icon: imp-laugh
    flavour: It has burned down four inns, and found each one funny.
    family: horror
    life: 1
    gold: 2
    targets: [13, 13, 13]
    damage: [1, 0, 1]
  - id: strangle-root
    colour: green
    name: Strangle Root
    icon: tree-roots
    flavour: The path was clear when you stepped on it.
    family: horror
    life: 3
    gold: 1
    targets: [10, 12, 9]
    damage: [0, 1, 0]
    triggers: [{at: combat-round-end, then: [fatigue: 1]}]
  - id: fen-drakeling
    colour: green
    name: Drakeling
    icon: dragon-spiral
    flavour: No bigger than a goat. Somewhere it has a mother.
    family: dragon
    life: 2
    gold: 2
    targets: [12, 12, 12]
    damage: [1, 1, 1]

encounters:
  - id: mired-wagon
    colour: green
    name: The Mired Wagon
    icon: old-wagon
    flavour: A family fleeing the hills has sunk to the axles, with all that it owns.
    then:
      - choose:
          - {label: Put your shoulder to it, needs: {has-stamina: 1}, then: [fatigue: 1, gold: 2]}
          - {label: Share their fire instead, then: [heal: 1]}
  - id: wayside-shrine
    colour: green
    name: Wayside Shrine
    icon: crystal-shrine
    flavour: The offering bowl is full, and the saint has no head to see it with.
    then:
      - choose:
          - {label: Leave a coin, needs: {has-gold: 1}, then: [gold: -1, boost: {stat: combat, by: 3, lasts: round}]}
          - {label: Empty the bowl, then: [gold: 2, boost: {stat: combat, by: -2, lasts: round}]}
          - {label: Walk on}
  - id: mill-race
    colour: green
    name: The Mill Race
    icon: water-mill
    flavour: The miller's strongbox glints under six feet of fast water.
    then:
      - choose:
          - label: Dive for it
            then: [test: {attribute: body, skill: swim, target: 13, passed: [gold: 3], failed: [fatigue: 2]}]
          - {label: Tell the miller where it lies, then: [gold: 1]}
  - id: old-campaigner
    colour: green
    name: The Old Campaigner
    icon: old-king
    flavour: She fought the last dragons, and will tell you how if your patience or your purse holds.
    then:
      - choose:
          - {label: Stand her a dinner, needs: {has-gold: 2}, then: [gold: -2, experience: 1]}
          - label: Draw her out
            then: [test: {attribute: spirit, skill: diplomacy, target: 15, passed: [experience: 1]}]
  - id: magpie-oak
    colour: green
    name: The Magpie Oak
    icon: oak
    flavour: A century of stolen trinkets hangs in its topmost fork.
    then:
      - choose:
          - label: Climb
            then: [test: {attribute: body, skill: climb, target: 17, passed: [find], failed: [wounds: 1]}]
          - {label: Nap in its shade, then: [recover: 2]}

events:
  - id: harvest-fair
    colour: green
    name: The Last Harvest Fair
    icon: grain-bundle
    flavour: Everything must go before the dragons come.
    modifiers: [{stat: price, by: -1}]
  - id: long-rains
    colour: green
    name: The Long Rains
    icon: heavy-rain
    flavour: Bowstrings sag, and every ditch will float a raft.
    modifiers: [{stat: ranged, by: -1}, stat: stride-river]
  - id: call-to-arms
    colour: green
    name: The Call to Arms
    icon: hunting-horn
    flavour: The council of Tamalir opens its treasury to anyone who can hold a spear.
    then: [gold: 1]
    modifiers: [{stat: ally-attack, by: 1}]
