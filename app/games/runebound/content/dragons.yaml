# In the order of their numbers and lairs.
dragons:
  - id: skarn
    name: Skarn the Ironscale
    icon: spiked-dragon-head
    flavour: Arrows have been tried. He wears them.
    family: dragon
    life: 7
    targets: [18, 18, 17]
    damage: [2, 3, 2]
    modifiers: [{stat: ranged-damage, by: -1}]
  - id: vessith
    name: Vessith the Swift
    icon: sea-dragon
    flavour: By the time that the bell rings, she has been and gone.
    family: dragon
    life: 6
    targets: [19, 17, 17]
    damage: [3, 2, 2]
    modifiers: [{stat: escape, by: -3}, {stat: defence, by: -2, when: first-round}]
  - id: ulmaug
    name: Ulmaug the Furnace
    icon: dragon-head
    flavour: Snow turns to rain a mile ahead of him.
    family: dragon
    life: 7
    targets: [17, 18, 17]
    damage: [2, 3, 2]
    triggers: [{at: combat-round-end, then: [fatigue: 1]}]
  - id: nyxara
    name: Nyxara the Whisperer
    icon: horned-reptile
    flavour: Two towns have opened their gates to her, and thanked her for coming.
    family: dragon
    life: 6
    targets: [17, 17, 20]
    damage: [2, 2, 3]
    triggers:
      - at: before-combat
        then: [test: {attribute: spirit, skill: resolve, target: 16, failed: [boost: {stat: attack, by: -2, lasts: fight}]}]
  - id: gorrow
    name: Gorrow the Glutton
    icon: sea-serpent
    flavour: Every mouthful closes a wound.
    family: dragon
    life: 8
    targets: [17, 18, 17]
    damage: [2, 3, 2]
    triggers: [{at: wounded, then: [regenerate: 1]}]
  - id: ithrel
    name: Ithrel the Twin-Headed
    icon: double-dragon
    flavour: One head watches you. The other watches where you will dodge.
    family: dragon
    life: 6
    targets: [18, 18, 18]
    damage: [2, 3, 3]
    modifiers: [{stat: defence, by: -2, when: alone}]

margath:
  id: margath
  name: Margath
  icon: wyvern
  flavour: The six are only his heralds.
  family: dragon
  life: 11
  targets: [23, 23, 23]
  damage: [4, 5, 4]
  triggers: [{at: before-combat, then: [test: {attribute: spirit, skill: resolve, target: 18, failed: [fatigue: 2]}]}]

rune:
  id: dragon-rune
  name: Dragon Rune
  icon: rune-stone
  flavour: Cut from a dragon's heart, it stays warm and leans toward the others.
  slot: rune
  price: 0
  copies: 6
  modifiers: [{stat: combat, when: {against: dragon}}]
