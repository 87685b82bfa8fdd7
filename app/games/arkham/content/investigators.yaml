# `tops` is each skill at its best stop. `cards` are fixed possessions, and `draws` are dealt.
investigators:
  - id: reporter
    name: Nell Ashgrove
    short_name: Nell
    occupation: Reporter
    icon: newspaper
    story: Her editor spiked the story. The next morning he did not know her name.
    home: newspaper
    sanity: 4
    stamina: 6
    focus: 2
    tops: {speed: 4, sneak: 4, fight: 5, will: 4, lore: 3, luck: 4}
    money: 4
    clues: 1
    cards: [service-revolver]
    draws: {common: 1, unique: 1, skill: 1}
    statuses: [retainer]
    ability: First on the Scene
    triggers: [{at: monsters-surged, then: [gain: {clues: 1}]}]
  - id: detective
    name: Amos Pike
    short_name: Amos
    occupation: Private Detective
    icon: spy
    story: He found the missing husband. He would give a good deal to have found less of him.
    home: police-station
    sanity: 3
    stamina: 7
    focus: 1
    tops: {speed: 5, sneak: 3, fight: 6, will: 4, lore: 3, luck: 3}
    money: 5
    clues: 2
    cards: [army-automatic, hip-flask]
    draws: {common: 1, unique: 1, skill: 1}
    ability: One Thing Leads to Another
    modifiers: [{stat: clue-dice}]
  - id: physicist
    name: Ida Marlowe
    short_name: Ida
    occupation: Physicist
    icon: atom
    story: Her equations balance only if something is leaning on the other side.
    home: science-building
    sanity: 6
    stamina: 4
    focus: 3
    tops: {speed: 4, sneak: 4, fight: 3, will: 4, lore: 5, luck: 4}
    money: 7
    clues: 1
    cards: [voorish-sign]
    draws: {common: 1, unique: 1, spell: 1, skill: 1}
    ability: Elegant Proof
    modifiers: [{stat: seal-cost, by: -1}]
  - id: sea-captain
    name: Silas Crewe
    short_name: Silas
    occupation: Sea Captain
    icon: captain-hat-profile
    story: He once logged an island that was gone by the forenoon watch.
    home: docks
    sanity: 5
    stamina: 5
    focus: 2
    tops: {speed: 4, sneak: 3, fight: 5, will: 4, lore: 4, luck: 4}
    money: 3
    clues: 1
    cards: [kingsport-harpoon]
    draws: {common: 2, skill: 1}
    ability: Dead Reckoning
    modifiers: [{stat: checks, when: {in: other-worlds}}, {stat: no-delay}]
  - id: nurse
    name: Bridget Tolan
    short_name: Bridget
    occupation: Army Nurse
    icon: nurse-female
    story: She knows what shrapnel does and these wounds were not made by it.
    home: hospital
    sanity: 5
    stamina: 5
    focus: 2
    tops: {speed: 4, sneak: 3, fight: 4, will: 5, lore: 4, luck: 4}
    money: 5
    clues: 1
    cards: [pocket-pistol]
    draws: {common: 1, unique: 1, spell: 1, skill: 1}
    ability: Field Medicine
    triggers: [{at: upkeep, when: {hurt: stamina}, then: [gain: {stamina: 1}]}]
  - id: alienist
    name: Emil Varga
    short_name: Emil
    occupation: Alienist
    icon: brain
    story: Eleven patients have the same dream. On Tuesday he had it too.
    home: asylum
    sanity: 7
    stamina: 3
    focus: 2
    tops: {speed: 4, sneak: 4, fight: 3, will: 5, lore: 5, luck: 3}
    money: 6
    clues: 1
    cards: [green-flame]
    draws: {common: 2, unique: 1, skill: 1}
    ability: Self-Analysis
    triggers: [{at: upkeep, when: {hurt: sanity}, then: [gain: {sanity: 1}]}]
  - id: rum-runner
    name: Dutch Kessler
    short_name: Dutch
    occupation: Rum-Runner
    icon: barrel
    story: Something else has been using his tunnels and it does not pay its share.
    home: roadhouse
    sanity: 3
    stamina: 7
    focus: 1
    tops: {speed: 5, sneak: 4, fight: 5, will: 4, lore: 3, luck: 3}
    money: 8
    clues: 0
    cards: [trench-gun]
    draws: {common: 1, unique: 1, skill: 1}
    ability: Knows a Buyer
    modifiers: [{stat: no-arrest}]
    triggers: [{at: monster-defeated, then: [gain: {money: 1}]}]
  - id: medium
    name: Odile Fontenot
    short_name: Odile
    occupation: Medium
    icon: crystal-ball
    story: For twenty years she faked the knocking. Then it answered.
    home: magic-shop
    sanity: 6
    stamina: 4
    focus: 2
    tops: {speed: 4, sneak: 3, fight: 3, will: 4, lore: 6, luck: 4}
    money: 4
    clues: 1
    cards: [green-flame]
    draws: {unique: 1, spell: 2, skill: 1}
    ability: Spirit Guide
    modifiers: [{stat: spell-cost, by: -1}]
  - id: priest
    name: Tomasz Wrona
    short_name: Tomasz
    occupation: Priest
    icon: prayer
    story: He was sent to close a church on Federal Hill and counted one shadow too many.
    home: church
    sanity: 6
    stamina: 4
    focus: 1
    tops: {speed: 4, sneak: 3, fight: 4, will: 5, lore: 4, luck: 4}
    money: 1
    clues: 0
    cards: [passing-bell]
    draws: {common: 1, spell: 1, skill: 1}
    statuses: [blessed]
    ability: Consecration
    modifiers: [{stat: no-curse}]
    triggers: [{at: gate-sealed, then: [become: blessed]}]
  - id: heiress
    name: Cordelia Thayer
    short_name: Cordelia
    occupation: Heiress
    icon: pearl-necklace
    story: The will left her the mills and the house and asked her never to drain the pond.
    home: bank
    sanity: 5
    stamina: 5
    focus: 1
    tops: {speed: 4, sneak: 4, fight: 4, will: 4, lore: 3, luck: 5}
    money: 10
    clues: 0
    cards: [silver-sword-cane]
    draws: {common: 1, unique: 1, skill: 1}
    ability: Old Money
    triggers: [{at: upkeep, then: [gain: {money: 1}]}]
  - id: gravedigger
    name: Josiah Birch
    short_name: Josiah
    occupation: Gravedigger
    icon: spade
    story: He takes it personally when they do not stay where he put them.
    home: graveyard
    sanity: 4
    stamina: 6
    focus: 2
    tops: {speed: 4, sneak: 3, fight: 5, will: 5, lore: 3, luck: 4}
    money: 2
    clues: 1
    cards: [sextons-spade]
    draws: {common: 2, unique: 1, skill: 1}
    ability: Seen Worse
    modifiers: [{stat: sanity-loss, by: -1}]
  - id: aviator
    name: June Okada
    short_name: June
    occupation: Mail Pilot
    icon: biplane
    story: At six thousand feet something drew level and looked at her.
    home: train-station
    sanity: 4
    stamina: 6
    focus: 3
    tops: {speed: 6, sneak: 3, fight: 4, will: 4, lore: 3, luck: 4}
    money: 4
    clues: 0
    cards: [service-revolver]
    draws: {common: 1, unique: 1, skill: 1}
    ability: Seat of the Pants
    aid: {}
  - id: librarian
    name: Hester Quill
    short_name: Hester
    occupation: Librarian
    icon: bookshelf
    story: A book came back forty years overdue and still wet.
    home: library
    sanity: 6
    stamina: 4
    focus: 2
    tops: {speed: 4, sneak: 4, fight: 3, will: 4, lore: 6, luck: 3}
    money: 4
    clues: 1
    cards: [parish-register, voorish-sign]
    draws: {unique: 1, spell: 1, skill: 1}
    ability: Cross-Reference
    use: {phase: movement, movement: 2, then: [check: {skill: lore, modifier: -2, passed: [gain: {clues: 1}]}]}
  - id: burglar
    name: Felix Doyle
    short_name: Felix
    occupation: Burglar
    icon: lockpicks
    story: He went in for the old man’s gold and was the only one of three to come out.
    home: diner
    sanity: 4
    stamina: 6
    focus: 3
    tops: {speed: 5, sneak: 6, fight: 4, will: 3, lore: 3, luck: 3}
    money: 3
    clues: 1
    cards: [crowbar]
    draws: {common: 1, unique: 2, skill: 1}
    ability: Eavesdropper
    triggers: [{at: monster-evaded, then: [roll: [{upto: 3}, {upto: 6, then: [gain: {clues: 1}]}]]}]
  - id: antiquary
    name: Lucian Abara
    short_name: Lucian
    occupation: Antiquary
    icon: amphora
    story: He can date anything to within ten years. The idol came out at next spring.
    home: curiosity-shop
    sanity: 5
    stamina: 5
    focus: 2
    tops: {speed: 4, sneak: 3, fight: 4, will: 4, lore: 5, luck: 4}
    money: 7
    clues: 1
    cards: [meteoric-knife]
    draws: {unique: 2, skill: 1}
    ability: Dealer’s Eye
    modifiers: [{stat: cards-seen, by: 2}, {stat: price, by: -1}]
  - id: painter
    name: Marisol Vane
    short_name: Marisol
    occupation: Painter
    icon: palette
    story: The critics praise her imagination. She paints from life.
    home: boarding-house
    sanity: 5
    stamina: 5
    focus: 2
    tops: {speed: 4, sneak: 4, fight: 4, will: 3, lore: 4, luck: 5}
    money: 2
    clues: 2
    cards: [clasp-knife, voorish-sign]
    draws: {common: 1, unique: 1, skill: 1}
    ability: Sketches from Life
    triggers: [{at: returned, then: [gain: {clues: 1, sanity: 1}]}]
