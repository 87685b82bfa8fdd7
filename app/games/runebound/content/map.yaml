# Hexes are "column-row". p plains, f forest, s swamp, h hills, m mountains, ~ sea. Odd rows sit half a hex right.
land:
  rows:
    - "mmmhhmmmmmmmmmmmm"
    - "mmhffhmhphmmmhmmm"
    - "hffffphppphmmhhmm"
    - "fffpppppphhhhphmm"
    - "ffppppffhhfhpphhm"
    - "fppppfffppfppffhh"
    - "hhppppfpppppffffp"
    - "mhhpppppppppfffpp"
    - "mmhhppppppphhfppp"
    - "hhppffpppphhmhppp"
    - "pppfffppppphhppps"
    - "pppfffppppppppsss"
    - "~ppffpppffpppssss"
    - "~~pppppsfffpppsss"
    - "~~~hpppssffpppphh"
    - "~~~hhppsssfppphhm"
    - "~~~hhppsspppffhmm"
  rivers:
    - [10-2, 9-3, 10-4, 9-5, 9-6, 8-7, 8-8, 7-9, 8-10, 7-11, 7-12, 6-13, 7-14, 6-15, 6-16]
    - [12-10, 12-11, 13-12, 14-12, 14-11, 15-11, 16-11]
    - [2-8, 1-9, 1-10, 0-11]
  roads:
    - [8-8, 9-8, 9-7, 10-7, 11-6, 11-5, 12-4, 13-4, 13-3]
    - [8-8, 7-7, 8-6, 7-5, 7-4, 7-3, 8-2, 8-1]
    - [7-8, 6-7, 5-7, 5-6, 4-5, 4-4, 3-4]
    - [8-8, 7-8, 6-8, 5-8, 4-9, 3-9, 3-10, 2-11, 1-11]
    - [9-8, 10-8, 11-8, 12-8, 13-8, 13-9, 14-9, 15-9]
    - [8-8, 8-9, 9-10, 9-11, 10-11, 11-12, 11-13, 12-14]
    - [6-8, 6-9, 6-10, 5-11, 6-12, 5-13, 6-14, 6-15]
  towns:
    - {id: tamalir, name: Tamalir, at: 8-8, roof: "#2f5fa8"}
    - {id: dawnsmoor, name: Dawnsmoor, at: 15-9, roof: "#cf7a26"}
    - {id: forge, name: Forge, at: 13-3, roof: "#4c3a36"}
    - {id: greyhaven, name: Greyhaven, at: 1-11, roof: "#5d6b7a"}
    - {id: nerekhall, name: Nerekhall, at: 12-14, roof: "#6b4690"}
    - {id: riverwatch, name: Riverwatch, at: 6-15, roof: "#2c817d"}
    - {id: vynelvale, name: Vynelvale, at: 3-4, roof: "#b5482f"}
    - {id: frostgate, name: Frostgate, at: 8-1, roof: "#5b93b5"}
  gems:
    green: [
      4-3, 6-4, 8-4, 3-6, 6-6, 10-6, 12-6, 4-7, 15-8, 5-9,
      9-9, 11-9, 2-10, 4-10, 8-11, 11-11, 13-11, 4-13, 8-13, 10-13
    ]
    yellow: [7-1, 9-1, 6-2, 11-4, 13-5, 1-7, 13-7, 16-7, 3-8, 3-12, 13-13, 3-14, 9-15, 5-16]
    blue: [0-2, 2-2, 11-2, 13-2, 15-3, 1-4, 15-12, 14-15, 13-16]
  restocked: [
      4-3, 8-4, 6-6, 12-6, 15-8, 9-9, 2-10, 8-11, 13-11, 8-13, 7-1,
      6-2, 13-5, 13-7, 3-8, 13-13, 9-15, 0-2, 11-2, 15-3, 15-12, 13-16
    ]
  lairs: [0-6, 9-4, 16-1, 16-13, 16-16, 3-16]
  thicket: {name: Thicket of Gloom, at: 4-11}
  sea: {name: The Grey Sound, at: 1-16}
  margath_wakes: 0-0

terrain_die:
  - [road, plains, hills]
  - [road, plains, hills]
  - [road, plains, river]
  - [river, forest]
  - [river, swamp]
  - [hills, mountains]
