# A stat that is left out is the trooper's: Shooting 2, Melee 2, Agility 2, Strength 3, Toughness 2, Will 2, AP 2,
# Defence 6, Move 5, no armour, a 30 mm base.
factions:
  - id: wardens
    name: Lantern Wardens
    short_name: Wardens
    icon: lantern-flame
    text: What is left of a town militia. They hold a line, watch the lanes and shoot first.
    types:
      - {id: marshal, name: Marshal, role: leader, icon: rank-3, points: 25,
         shooting: 3, melee: 3, agility: 3, toughness: 3, will: 4, ap: 3, defence: 7, armour: 2,
         weapons: [revolver, sabre], abilities: [rally, tactician]}
      - {id: rifleman, name: Rifleman, role: trooper, icon: lee-enfield, points: 10,
         armour: 2, weapons: [rifle, blade], abilities: [dug-in]}
      - {id: lamp-crew, name: Lamp crew, role: squad, icon: gas-mask, points: 17, size: 3,
         shooting: 1, melee: 1, toughness: 1, armour: 2, weapons: [pipe-gun, blade]}
      - {id: surgeon, name: Surgeon, role: medic, icon: health-normal, points: 9,
         will: 3, armour: 1, weapons: [pistol], abilities: [medic]}
      - {id: pathfinder, name: Pathfinder, role: scout, icon: binoculars, points: 12,
         agility: 3, defence: 7, armour: 1, weapons: [crossbow, blade], abilities: [scout, watchful]}
      - {id: lamplighter, name: Lamplighter, role: skirmisher, icon: pistol-gun, points: 9,
         agility: 3, defence: 7, armour: 1, weapons: [pistol, blade], abilities: [skirmisher]}
      - {id: boilerman, name: Boilerman, role: heavy, icon: machine-gun, points: 16, base: 40,
         agility: 1, toughness: 3, move: 4, armour: 2, weapons: [machine-gun]}
    band:
      - {name: Marshal Oda, type: marshal}
      - {name: Brandt, type: rifleman, abilities: [marksman]}
      - {name: Lamp Crew, type: lamp-crew}
      - {name: Tallow, type: surgeon}
      - {name: Wick, type: pathfinder}
      - {name: Moth, type: lamplighter}
      - {name: Boiler, type: boilerman}

  - id: choir
    name: Slag Choir
    short_name: Choir
    icon: burning-passion
    text: A furnace cult that sings as it runs. They are many, they do not break, and they want to be close.
    types:
      - {id: cantor, name: Cantor, role: leader, icon: crowned-skull, points: 25,
         shooting: 2, melee: 4, agility: 3, toughness: 3, will: 4, ap: 3, defence: 7, armour: 2,
         weapons: [pistol, shock-maul], abilities: [dread-hymn]}
      - {id: ash-hounds, name: Ash hounds, role: squad, icon: wolf-head, points: 16, size: 3,
         shooting: 0, agility: 3, toughness: 1, defence: 8, move: 7, armour: 1, weapons: [blade], abilities: [frenzy]}
      - {id: novices, name: Novices, role: squad, icon: cultist, points: 14, size: 4,
         shooting: 1, melee: 1, toughness: 1, armour: 1, weapons: [spear], abilities: [fearless]}
      - {id: flue-stalker, name: Flue stalker, role: scout, icon: hood, points: 12,
         melee: 3, agility: 3, defence: 7, armour: 1, weapons: [pistol, sabre], abilities: [scout, shadow]}
      - {id: slag-gunner, name: Slag gunner, role: skirmisher, icon: flamethrower, points: 13,
         armour: 2, weapons: [slag-thrower, blade], abilities: [skirmisher]}
      - {id: ash-mother, name: Ash mother, role: medic, icon: health-normal, points: 9,
         will: 3, armour: 1, weapons: [pistol, blade], abilities: [medic]}
      - {id: kiln-brute, name: Kiln brute, role: heavy, icon: chainsaw, points: 23, base: 50,
         shooting: 0, melee: 3, strength: 4, toughness: 4, will: 3, armour: 3,
         weapons: [chainsaw], abilities: [fearless]}
    band:
      - {name: Cantor Vex, type: cantor}
      - {name: Slag Gunner, type: slag-gunner}
      - {name: Ash Pack, type: ash-hounds}
      - {name: Flue Stalker, type: flue-stalker}
      - {name: Kiln Brute, type: kiln-brute}
      - {name: Mother Soot, type: ash-mother, weapons: [firebomb]}

  - id: runners
    name: Rust Runners
    short_name: Runners
    icon: running-ninja
    text: Couriers and thieves of the old motorway. Quick, hard to hit, and gone with the goods before you have aimed.
    types:
      - {id: road-boss, name: Road boss, role: leader, icon: bandit, points: 25,
         shooting: 3, melee: 3, agility: 4, toughness: 3, will: 4, ap: 3, defence: 8, move: 6, armour: 2,
         weapons: [scrap-sprayer, blade], abilities: [tactician]}
      - {id: gutter-kids, name: Gutter kids, role: squad, icon: rat, points: 16, size: 3,
         shooting: 1, melee: 1, agility: 3, strength: 2, toughness: 1, defence: 7, move: 6, armour: 1,
         weapons: [pistol], abilities: [jink, scrounger]}
      - {id: crow, name: Crow, role: scout, icon: raven, points: 15,
         shooting: 3, agility: 3, melee: 1, defence: 7, armour: 1, weapons: [long-rifle], abilities: [scout, roof-rat]}
      - {id: outrider, name: Outrider, role: skirmisher, icon: sawed-off-shotgun, points: 12,
         agility: 3, defence: 7, move: 6, armour: 1, weapons: [shotgun, blade], abilities: [skirmisher, jink]}
      - {id: patcher, name: Patcher, role: medic, icon: health-normal, points: 9,
         agility: 3, will: 3, defence: 7, move: 6, armour: 1, weapons: [pistol], abilities: [medic]}
      - {id: harpooner, name: Harpooner, role: heavy, icon: harpoon-chain, points: 19, base: 40,
         shooting: 3, toughness: 3, armour: 2, weapons: [harpoon-gun, sledge]}
    band:
      - {name: Boss Marrow, type: road-boss}
      - {name: Gutter Gang, type: gutter-kids}
      - {name: Magpie, type: crow}
      - {name: Sprocket, type: outrider, weapons: [firebomb]}
      - {name: Stitch, type: patcher, weapons: [shotgun]}
      - {name: Big Tow, type: harpooner}

  - id: glowborn
    name: Glowborn
    short_name: Glowborn
    icon: radioactive
    text: Born in the crater, and at home in it. Few and slow, but what you shoot off them grows back.
    types:
      - {id: elder, name: Crater elder, role: leader, icon: brain, points: 26,
         shooting: 3, melee: 3, toughness: 3, will: 5, ap: 3, defence: 7, armour: 2,
         weapons: [acid-spit, blade], abilities: [glow-pulse, regrowth]}
      - {id: twins, name: Twins, role: squad, icon: two-shadows, points: 18, size: 2,
         shooting: 1, armour: 1, weapons: [pipe-gun, claws], abilities: [regrowth]}
      - {id: lurker, name: Lurker, role: scout, icon: spider-face, points: 13,
         agility: 3, defence: 7, armour: 1, weapons: [acid-spit, claws], abilities: [scout, shadow]}
      - {id: loper, name: Loper, role: skirmisher, icon: claw-slashes, points: 12,
         shooting: 0, agility: 3, toughness: 3, move: 6, armour: 1, weapons: [claws], abilities: [skirmisher, cornered-beast]}
      - {id: grafter, name: Grafter, role: medic, icon: health-normal, points: 10,
         will: 4, armour: 1, weapons: [crossbow], abilities: [medic]}
      - {id: hulk, name: Hulk, role: heavy, icon: troll, points: 21, base: 50,
         melee: 3, agility: 1, strength: 4, toughness: 5, defence: 5, armour: 2,
         weapons: [acid-spit, sledge], abilities: [regrowth]}
    band:
      - {name: Old Ember, type: elder}
      - {name: Twin Brood, type: twins}
      - {name: Pale Jenny, type: lurker}
      - {name: Longshanks, type: loper}
      - {name: Knit, type: grafter}
      - {name: Tor, type: hulk}
