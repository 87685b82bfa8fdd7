market:
  # Ranged weapons
  - id: sling
    name: Shepherd's Sling
    icon: sling
    flavour: The ammunition is free.
    slot: weapon
    price: 2
    copies: 2
    modifiers: [stat: ranged]
  - id: yew-bow
    name: Yew Longbow
    icon: bow-arrow
    flavour: Taller than its bowyer.
    slot: weapon
    price: 4
    copies: 2
    modifiers: [{stat: ranged, by: 2}]
  - id: crossbow
    name: Windlass Crossbow
    icon: crossbow
    flavour: Slow to wind and hard to argue with.
    slot: weapon
    price: 5
    copies: 2
    modifiers: [stat: ranged-damage]
  - id: throwing-knives
    name: Throwing Knives
    icon: thrown-daggers
    flavour: For ending a conversation before it starts.
    slot: weapon
    price: 5
    triggers: [{at: before-combat, then: [test: {attribute: mind, target: 14, passed: [strike: 1]}]}]
  - id: stormbow
    name: Stormbow
    icon: lightning-bow
    flavour: Count the seconds between the shot and the sound.
    slot: weapon
    price: 9
    modifiers: [{stat: ranged, by: 2}, stat: ranged-damage]
  - id: hawkeye-bow
    name: Bow of the Far Watch
    icon: high-shot
    flavour: It aims a little before you do.
    slot: weapon
    price: 8
    modifiers: [{stat: ranged, by: 4}]
  - id: wyrm-harpoon
    name: Wyrm Harpoon
    icon: barbed-spear
    flavour: Whalers' work, scaled up.
    slot: weapon
    price: 7
    modifiers: [{stat: ranged-damage, by: 2, when: {against: dragon}}]

  # Melee weapons
  - id: cudgel
    name: Blackthorn Cudgel
    icon: wood-club
    flavour: Officially a walking stick.
    slot: weapon
    price: 2
    copies: 2
    modifiers: [stat: melee]
  - id: broadsword
    name: Broadsword
    icon: broadsword
    flavour: Forge turns out forty a week.
    slot: weapon
    price: 4
    copies: 2
    modifiers: [{stat: melee, by: 2}]
  - id: battle-axe
    name: Bearded Axe
    icon: battle-axe
    flavour: It does not fence.
    slot: weapon
    price: 5
    copies: 2
    modifiers: [stat: melee-damage]
  - id: boar-spear
    name: Boar Spear
    icon: spears
    flavour: The crossbar is the important part.
    slot: weapon
    price: 4
    modifiers: [stat: melee, {stat: melee-damage, when: {against: beast}}]
  - id: silver-mace
    name: Silvered Mace
    icon: flanged-mace
    flavour: Blessed once by a bishop and often by use.
    slot: weapon
    price: 4
    modifiers: [stat: melee, {stat: melee-damage, by: 2, when: {against: undead}}]
  - id: moonfang
    name: Moonfang
    icon: rune-sword
    flavour: It casts a thin light, always toward the throat.
    slot: weapon
    price: 8
    modifiers: [{stat: melee, by: 4}]
  - id: giant-maul
    name: Giant's Maul
    icon: warhammer
    flavour: To its last owner it was a mallet.
    slot: weapon
    price: 9
    modifiers: [{stat: melee-damage, by: 2}]

  # Magic weapons
  - id: hazel-wand
    name: Hazel Wand
    icon: fairy-wand
    flavour: It also finds water.
    slot: weapon
    price: 2
    copies: 2
    modifiers: [stat: magic]
  - id: runed-staff
    name: Runed Staff
    icon: wizard-staff
    flavour: The spells are carved on it, for the forgetful.
    slot: weapon
    price: 4
    copies: 2
    modifiers: [{stat: magic, by: 2}]
  - id: ember-rod
    name: Ember Rod
    icon: crystal-wand
    flavour: Hold the cool end.
    slot: weapon
    price: 5
    copies: 2
    modifiers: [stat: magic-damage]
  - id: leech-sceptre
    name: Leech Sceptre
    icon: skull-staff
    flavour: It is always slightly damp.
    slot: weapon
    price: 6
    modifiers: [{stat: magic, by: 2}]
    triggers: [{at: victory, then: [heal: 1]}]
  - id: archmage-orb
    name: Archmage's Orb
    icon: orb-wand
    flavour: He is still in there, and gives advice.
    slot: weapon
    price: 8
    modifiers: [{stat: magic, by: 4}]
  - id: winter-crook
    name: Crook of Winter
    icon: crescent-staff
    flavour: It herds blizzards.
    slot: weapon
    price: 9
    modifiers: [{stat: magic-damage, by: 2}]

  # Armour
  - id: leather-jack
    name: Leather Jack
    icon: leather-armor
    flavour: Mended in all the instructive places.
    slot: armour
    price: 3
    copies: 2
    modifiers: [stat: defence]
  - id: mail-shirt
    name: Mail Shirt
    icon: chain-mail
    flavour: Thirty thousand rings, and one weak one.
    slot: armour
    price: 4
    copies: 2
    modifiers: [stat: melee-ward]
  - id: warded-robe
    name: Warded Robe
    icon: robe
    flavour: Curses snag in the embroidery.
    slot: armour
    price: 4
    modifiers: [stat: magic-ward, stat: magic]
  - id: mist-cloak
    name: Mist Cloak
    icon: cloak
    flavour: Its edges are a matter of opinion.
    slot: armour
    price: 5
    modifiers: [stat: ranged-ward, {stat: escape, by: 3}]
  - id: scale-coat
    name: Scale Coat
    icon: scale-mail
    flavour: Patterned on the enemy.
    slot: armour
    price: 6
    copies: 2
    modifiers: [{stat: defence, by: 3}]
  - id: plate-armour
    name: Plate Armour
    icon: chest-armor
    flavour: You will arrive late, and in one piece.
    slot: armour
    price: 8
    copies: 2
    modifiers: [stat: ward, {stat: terrain-dice, by: -1}]
  - id: wyrmhide
    name: Wyrmhide Harness
    icon: layered-armor
    flavour: It remembers how to shrug off fire.
    slot: armour
    price: 12
    modifiers: [stat: ward, {stat: defence, by: 2}]
