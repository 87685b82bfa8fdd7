# Damage is ranged, melee, magic.
market:
  - id: war-hound
    name: War Hound
    icon: sitting-dog
    flavour: Brave beyond all reason.
    slot: ally
    price: 2
    copies: 2
    numbers: {life: 2, mind: 0, body: 3, spirit: 0, damage: [0, 1, 0]}
  - id: militia-archer
    name: Militia Archer
    icon: bowman
    flavour: Third at the village fair.
    slot: ally
    price: 3
    copies: 2
    numbers: {life: 2, mind: 3, body: 1, spirit: 0, damage: [1, 1, 0]}
  - id: apprentice
    name: Runaway Apprentice
    icon: pointy-hat
    flavour: She took the good book with her.
    slot: ally
    price: 3
    copies: 2
    numbers: {life: 2, mind: 1, body: 0, spirit: 3, damage: [0, 0, 1]}
  - id: hunting-falcon
    name: Hunting Falcon
    icon: hawk-emblem
    flavour: It sees the ambush, and the way round.
    slot: ally
    price: 4
    numbers: {life: 1, mind: 6, body: 2, spirit: 0, damage: [1, 1, 0]}
    modifiers: [{stat: escape, by: 2}]
  - id: shield-bearer
    name: Shield-Bearer
    icon: viking-shield
    flavour: Paid by the dent.
    slot: ally
    price: 5
    copies: 2
    numbers: {life: 5, mind: 2, body: 4, spirit: 2, damage: [1, 1, 0]}
  - id: field-surgeon
    name: Field Surgeon
    icon: plague-doctor-profile
    flavour: Quick, and nearly always sober.
    slot: ally
    price: 5
    numbers: {life: 2, mind: 3, body: 1, spirit: 3, damage: [0, 1, 1]}
    triggers: [{at: victory, then: [heal: 1]}]
  - id: sellsword
    name: Sellsword
    icon: swordman
    flavour: Loyal until Thursday.
    slot: ally
    price: 6
    numbers: {life: 4, mind: 2, body: 6, spirit: 1, damage: [1, 2, 0]}
  - id: elf-scout
    name: Elf Scout
    icon: archer
    flavour: She remembers when this forest was an acorn.
    slot: ally
    price: 7
    numbers: {life: 3, mind: 7, body: 3, spirit: 3, damage: [2, 1, 0]}
    modifiers: [stat: stride-forest]
  - id: storm-caller
    name: Storm-Caller
    icon: lightning-helix
    flavour: It rains wherever he sulks.
    slot: ally
    price: 7
    numbers: {life: 3, mind: 3, body: 1, spirit: 7, damage: [1, 0, 2]}
  - id: clay-guardian
    name: Clay Guardian
    icon: golem-head
    flavour: The word in its mouth is your name.
    slot: ally
    price: 10
    numbers: {life: 7, mind: 4, body: 8, spirit: 4, damage: [1, 2, 1]}
  - id: exiled-paladin
    name: Exiled Paladin
    icon: templar-shield
    flavour: She was right about the dragons, and was not forgiven.
    slot: ally
    price: 11
    numbers: {life: 5, mind: 5, body: 8, spirit: 8, damage: [1, 2, 2]}
