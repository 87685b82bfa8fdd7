weapons:
  - {id: pistol, name: Pistol, icon: pistol-gun, points: 1, range: 12, strength: 3}
  - {id: revolver, name: Revolver, icon: revolver, points: 2, range: 12, strength: 4, shots: 6, reliable: true}
  - {id: rifle, name: Rifle, icon: lee-enfield, points: 3, range: 24, strength: 4}
  - {id: pipe-gun, name: Pipe gun, icon: blunderbuss, points: 1, range: 16, strength: 3}
  - {id: shotgun, name: Shotgun, icon: sawed-off-shotgun, points: 2, range: 10, strength: 5}
  - {id: crossbow, name: Crossbow, icon: crossbow, points: 2, range: 18, strength: 3, reliable: true}
  - id: long-rifle
    name: Long rifle
    icon: winchester-rifle
    points: 5
    range: 30
    strength: 5
    modifiers: [{stat: aim, by: 1, when: {is: moved}}]
  - id: scrap-sprayer
    name: Scrap sprayer
    icon: uzi
    points: 3
    range: 14
    strength: 3
    modifiers: [{stat: shooting, by: 2, when: {is: close}}]
  - id: machine-gun
    name: Machine gun
    icon: machine-gun
    points: 6
    range: 24
    strength: 4
    modifiers: [{stat: shooting, by: 2}, {stat: aim, by: 1, when: {is: moved}}]
  - id: slag-thrower
    name: Slag thrower
    icon: flamethrower
    points: 5
    range: 9
    strength: 5
    shots: 4
    modifiers: [{stat: shooting, by: 1}, {stat: aim, by: -1}]
  - id: harpoon-gun
    name: Harpoon gun
    icon: harpoon-chain
    points: 4
    range: 16
    strength: 7
    modifiers: [{stat: aim, by: 1, when: {is: far}}]
  - id: firebomb
    name: Firebomb
    icon: molotov
    points: 2
    range: 8
    strength: 5
    shots: 1
    reliable: true
    modifiers: [{stat: shooting, by: 2}]
  - id: acid-spit
    name: Acid spit
    icon: acid-blob
    points: 2
    range: 10
    strength: 4
    reliable: true
    natural: true
    modifiers: [{stat: aim, by: -1, when: {is: close}}]

  - {id: blade, name: Blade, icon: bowie-knife, points: 0}
  - {id: sabre, name: Sabre, icon: machete, points: 2, strength: 1}
  - {id: sledge, name: Sledge, icon: flat-hammer, points: 2, strength: 2, two_handed: true}
  - id: spear
    name: Rebar spear
    icon: stone-spear
    points: 1
    modifiers: [{stat: strength, by: 2, when: {is: charging}}]
  - id: claws
    name: Claws
    icon: claw-slashes
    points: 2
    natural: true
    modifiers: [{stat: melee, by: 1}]
  - {id: shock-maul, name: Shock maul, icon: spiked-mace, points: 3, strength: 2, powered: true}
  - id: chainsaw
    name: Chainsaw
    icon: chainsaw
    points: 4
    strength: 2
    two_handed: true
    powered: true
    modifiers: [{stat: melee, by: 1}]
