layouts:
  - id: north-south
    zones:
      - {name: the north, edge: north, outline: [[0, 0], [36, 0], [36, 6], [0, 6]]}
      - {name: the south, edge: south, outline: [[0, 30], [36, 30], [36, 36], [0, 36]]}
  - id: west-east
    zones:
      - {name: the west, edge: west, outline: [[0, 0], [6, 0], [6, 36], [0, 36]]}
      - {name: the east, edge: east, outline: [[30, 0], [36, 0], [36, 36], [30, 36]]}
  - id: close
    zones:
      - {name: the north, edge: north, outline: [[4, 0], [32, 0], [32, 9], [4, 9]]}
      - {name: the south, edge: south, outline: [[4, 27], [32, 27], [32, 36], [4, 36]]}
  - id: corners
    zones:
      - {name: the north-west, outline: [[0, 0], [17, 0], [0, 17]]}
      - {name: the south-east, outline: [[36, 36], [19, 36], [36, 19]]}

scenarios:
  - id: last-clean-well
    name: The Last Clean Well
    text: Three pumps still give water that does not glow. There is not enough for two bands.
    table: crossroads
    layout: north-south
    markers: [{id: A, at: [18, 18]}, {id: B, at: [6, 13.2]}, {id: C, at: [29.6, 23.6]}]
    goals:
      - {count: holds, each_turn_from: 2}
      - {count: {downed: leader}, side: true}

  - id: king-of-the-slag
    name: King of the Slag
    text: Whoever crowds the middle of the yard gets to say whose yard it is.
    table: refinery
    layout: north-south
    goals:
      - {count: {near-centre: 4}, each_turn_from: 3}
      - {count: {downed: heavy}, points: 2, side: true}

  - id: scattered-rations
    name: Scattered Rations
    text: A supply drop burst over the market. Leave with your arms full.
    table: market
    layout: north-south
    markers:
      - {id: '1', kind: loot, at: [18, 18]}
      - {id: '2', kind: loot, at: [11.4, 19]}
      - {id: '3', kind: loot, at: [24.6, 17]}
      - {id: '4', kind: loot, at: [3, 19]}
      - {id: '5', kind: loot, at: [33, 17]}
    goals:
      - {count: carries, points: 2}
      - {count: {did: scavenged}, side: true}

  - id: haul-it-home
    name: Haul It Home
    text: The batteries weigh as much as a child, and are worth nothing until they are behind your own line.
    table: railyard
    layout: close
    turns: 6
    loot_goes_home: true
    modifiers: [{stat: move, by: -1, when: {is: carrying}}]
    markers:
      - {id: '1', kind: loot, at: [18, 18]}
      - {id: '2', kind: loot, at: [5.2, 18]}
      - {id: '3', kind: loot, at: [30.8, 18.6]}
    goals:
      - {count: {did: delivered}, points: 3}
      - {count: carries, side: true}

  - id: blood-feud
    name: Blood Feud
    text: Nobody remembers how it began, and nobody has come for anything else.
    table: crossroads
    layout: west-east
    goals:
      - {count: losses}
      - {count: {did: finished}, side: true}

  - id: cut-off-the-head
    name: Cut Off the Head
    text: The parley is over. Each band has one name on its list.
    table: checkpoint
    layout: close
    sudden_death: 5
    markers: [{id: A, at: [18, 18]}]
    goals:
      - {count: {downed: leader}, points: 5, each_turn_from: 1}
      - {count: holds, points: 2, side: true}

  - id: breakthrough
    name: Breakthrough
    text: Both bands need what lies behind the other.
    table: checkpoint
    layout: north-south
    goals:
      - {count: in-enemy-zone, points: 2}
      - {count: home-is-clear, points: 2, side: true}

  - id: run-the-gauntlet
    name: Run the Gauntlet
    text: The last train is leaving from the far side of the yard. Get people aboard.
    table: railyard
    layout: west-east
    exits: true
    goals:
      - {count: {did: escaped}, points: 2}
      - {count: {did: felled}, side: true}

  - id: turf-war
    name: Turf War
    text: Four streets, four tolls to collect.
    table: tenements
    layout: corners
    goals:
      - {count: quarters, each_turn_from: 3}
      - {count: {did: panicked}, side: true}

  - id: high-ground
    name: High Ground
    text: The flood comes tonight, and the roofs will not hold everyone.
    table: tenements
    layout: north-south
    goals:
      - {count: on-roofs, each_turn_from: 3}
      - {count: {did: felled}, side: true}

  - id: wandering-signal
    name: Wandering Signal
    text: A voice on the radio comes through in one spot at a time.
    table: market
    layout: north-south
    markers:
      - {id: A, at: [18, 18], turns: [2, 5]}
      - {id: B, at: [9, 19], turns: [3]}
      - {id: C, at: [27, 17], turns: [4]}
    goals:
      - {count: holds, points: 3, each_turn_from: 2}
      - {count: on-roofs, side: true}

  - id: paint-the-walls
    name: Paint the Walls
    text: A mark on a wall holds it until somebody paints it over.
    table: tenements
    layout: west-east
    claims_last: true
    markers:
      - {id: A, at: [18, 18]}
      - {id: B, at: [17, 4]}
      - {id: C, at: [19, 32]}
      - {id: D, at: [10, 25]}
      - {id: E, at: [26, 11]}
    goals:
      - {count: holds-most, points: 2, each_turn_from: 2}
      - {count: holds, side: true}

  - id: power-up
    name: Power Up
    text: Three breakers decide whose camp has light this winter.
    table: refinery
    layout: north-south
    markers:
      - {id: A, kind: switch, at: [18, 18]}
      - {id: B, kind: switch, at: [6, 20.6]}
      - {id: C, kind: switch, at: [30, 15.4]}
    goals:
      - {count: switches, each_turn_from: 2}
      - {count: {unhurt: leader}, side: true}

  - id: burn-their-stores
    name: Burn Their Stores
    text: Winter will do the killing, if their food is gone.
    table: checkpoint
    layout: north-south
    markers:
      - {id: A, kind: cache, zone: 0, at: [12.6, 13.4]}
      - {id: B, kind: cache, zone: 0, at: [27.4, 9]}
      - {id: C, kind: cache, zone: 1, at: [23.4, 22.6]}
      - {id: D, kind: cache, zone: 1, at: [8.6, 27]}
    goals:
      - {count: {did: wrecked}, points: 3}
      - {count: standing-units, side: true}

  - id: pickers-day
    name: Pickers’ Day
    text: The water has gone down, and left the market’s cellars open for one afternoon.
    table: market
    layout: corners
    modifiers: [{stat: scavenging, by: 1}]
    markers: [{id: A, at: [18, 18]}]
    goals:
      - {count: {did: scavenged}, points: 3}
      - {count: holds, points: 2, side: true}

  - id: eye-of-the-storm
    name: Eye of the Storm
    text: The hot wind is closing in, and the calm at its centre gets smaller by the minute.
    table: crossroads
    layout: corners
    storm: {centre: [18, 18], radii: [26, 17, 13, 9, 6], strength: 4}
    goals:
      - {count: standing-units, points: 2}
      - {count: {near-centre: 3}, side: true}

  - id: knives-in-the-dark
    name: Knives in the Dark
    text: No moon. A gunshot tells everyone where you are, and a blade tells one.
    table: railyard
    layout: close
    sight_limit: 10
    goals:
      - {count: {did: felled}}
      - {count: {did: cut-down}}
      - {count: hidden-forward, side: true}

  - id: trophy-hunt
    name: Trophy Hunt
    text: The bounty is paid on proof, and the proof is in their pockets.
    table: refinery
    layout: close
    goals:
      - {count: {did: looted}, points: 2}
      - {count: {downed: leader}, points: 2, side: true}

  - id: tug-of-war
    name: Tug of War
    text: Each band has raised its flag. The one that matters is the other one.
    table: crossroads
    layout: close
    sudden_death: 8
    markers: [{id: A, zone: 0, at: [17, 12]}, {id: B, zone: 1, at: [19.6, 24]}]
    goals:
      - {count: {holds: enemy}, points: 3, each_turn_from: 1}
      - {count: {holds: own}, each_turn_from: 2, side: true}

  - id: black-box
    name: The Black Box
    text: It fell from the sky still ticking, and every hour in your hands is worth a fortune.
    table: checkpoint
    layout: west-east
    modifiers: [{stat: move, by: -2, when: {is: carrying}}, {stat: defence, by: -1, when: {is: carrying}}]
    markers: [{id: '1', kind: loot, at: [18, 18]}]
    goals:
      - {count: carries, points: 2, each_turn_from: 2}
      - {count: {did: felled}, side: true}
