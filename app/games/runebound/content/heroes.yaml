# Damage is ranged, melee, magic.
heroes:
  - id: ranger
    name: Isaura of the Thornwood
    short_name: Isaura
    icon: woman-elf-face
    flavour: She has never seen the point of letting a thing get close.
    numbers: {life: 5, mind: 4, body: 2, spirit: 1, damage: [2, 1, 1]}
    stamina: 3
    skills: {stealth: 2, climb: 1}
    ability: First Arrow
    modifiers: [stat: stride-forest]
    triggers:
      - {at: before-combat, then: [test: {attribute: mind, target: 16, passed: [strike: 1]}]}

  - id: knight
    name: Sir Aldous Brandt
    short_name: Aldous
    icon: visored-helm
    flavour: His order is gone. He keeps its oaths regardless.
    numbers: {life: 6, mind: 1, body: 4, spirit: 2, damage: [1, 2, 1]}
    stamina: 2
    skills: {resolve: 2, diplomacy: 1}
    ability: Shield Wall
    modifiers:
      - {stat: defence, by: 1}
      - {stat: ward, when: in-party}

  - id: berserker
    name: Hrolf Bloodmane
    short_name: Hrolf
    icon: barbarian
    flavour: He does his best work after the first cut.
    numbers: {life: 6, mind: 1, body: 5, spirit: 1, damage: [1, 2, 1]}
    stamina: 3
    skills: {climb: 2, swim: 1}
    ability: Red Mist
    modifiers:
      - {stat: damage, when: wounded}
      - {stat: escape, by: -2}

  - id: pyromancer
    name: Maelis Cinderhand
    short_name: Maelis
    icon: witch-face
    flavour: Expelled from two colleges, one of which still stands.
    numbers: {life: 4, mind: 2, body: 1, spirit: 5, damage: [1, 1, 2]}
    stamina: 4
    skills: {lore: 2}
    ability: Cinder Burst
    use: {at: combat, fatigue: 2, then: [strike: 2]}

  - id: healer
    name: Mother Odile
    short_name: Odile
    icon: nun-face
    flavour: She scolds while she stitches, and nobody has dared to die.
    numbers: {life: 5, mind: 2, body: 1, spirit: 4, damage: [1, 1, 2]}
    stamina: 4
    skills: {diplomacy: 2, resolve: 2}
    ability: Laying On of Hands
    use: {at: any-time, fatigue: 1, then: [heal-company: 1]}

  - id: thief
    name: Pell Quickfinger
    short_name: Pell
    icon: cowled
    flavour: First out of a fight, and somehow first to the purse.
    numbers: {life: 4, mind: 4, body: 3, spirit: 1, damage: [2, 1, 1]}
    stamina: 3
    skills: {stealth: 3, climb: 2}
    ability: Light Fingers
    modifiers: [{stat: escape, by: 4}]
    triggers: [{at: victory, then: [gold: 1]}]

  - id: captain
    name: Captain Berrin Hale
    short_name: Berrin
    icon: light-helm
    flavour: People who follow him tend to come home.
    numbers: {life: 5, mind: 3, body: 3, spirit: 1, damage: [1, 2, 1]}
    stamina: 3
    skills: {diplomacy: 3}
    ability: Rally
    modifiers: [{stat: ally-attack, by: 3}]
    triggers: [{at: victory, then: [heal-allies: 2]}]

  - id: trader
    name: Dagna Ironledger
    short_name: Dagna
    icon: dwarf-helmet
    flavour: She asks what is in the back room, and there is always something.
    numbers: {life: 6, mind: 3, body: 3, spirit: 1, damage: [2, 1, 1]}
    stamina: 2
    skills: {diplomacy: 2, lore: 1}
    ability: Guild Seal
    modifiers: [{stat: price, by: -2}]
    triggers: [{at: market, then: [turn-up]}]

  - id: wyrmhunter
    name: Kestra Wyrmsbane
    short_name: Kestra
    icon: elf-helmet
    flavour: The last child of a town that is no longer on the map.
    numbers: {life: 5, mind: 2, body: 4, spirit: 1, damage: [1, 2, 1]}
    stamina: 3
    skills: {climb: 2, resolve: 1}
    ability: Old Grudge
    modifiers:
      - {stat: combat, by: 2, when: {against: dragon}}
      - {stat: damage, when: {against: dragon}}

  - id: monk
    name: Brother Tuan
    short_name: Tuan
    icon: monk-face
    flavour: He breathes out, and the blow is somewhere else.
    numbers: {life: 5, mind: 2, body: 3, spirit: 3, damage: [1, 1, 2]}
    stamina: 3
    skills: {resolve: 3, swim: 1}
    ability: Still Water
    triggers: [{at: round-start, then: [recover: 1]}]
    use: {at: combat, fatigue: 1, then: [boost: {stat: combat, by: 3, lasts: combat-round}]}

  - id: outrider
    name: Sable Windrow
    short_name: Sable
    icon: hood
    flavour: She carried the first news of the dragons, and outran the second.
    numbers: {life: 5, mind: 4, body: 2, spirit: 1, damage: [2, 1, 1]}
    stamina: 3
    skills: {swim: 2, stealth: 1}
    ability: Headlong Charge
    modifiers:
      - stat: terrain-dice
      - {stat: combat, by: 2, when: first-round}

  - id: gatewalker
    name: Orrin the Gatewalker
    short_name: Orrin
    icon: wizard-face
    flavour: Every town has one door that opens on all the others.
    numbers: {life: 4, mind: 3, body: 1, spirit: 4, damage: [1, 1, 2]}
    stamina: 4
    skills: {lore: 3}
    ability: The Other Door
    use: {at: before-moving, fatigue: 2, then: [transport]}
