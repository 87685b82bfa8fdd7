# A position is [x, y]: x from 0 to 880, and y from 42 to 540. A place without one is found a spot.
board:
  name: Arkham
  river_name: Miskatonic
  river: [[320, 100], [292, 200], [326, 320], [296, 440], [304, 540]]
  pool: [320, 92]
  wilds: [[824, 134], [374, 498], [468, 506], [0, 530]]
  compass: [676, 352]

streets:
  - {id: northside, name: Northside, white: downtown, position: [168, 172], bends: {downtown: 34}}
  - {id: downtown, name: Downtown, white: easttown, joins: [merchant-district], position: [176, 316], bends: {easttown: -22, merchant-district: 56}}
  - {id: easttown, name: Easttown, white: rivertown, position: [190, 418], bends: {rivertown: 16}}
  - {id: rivertown, name: Rivertown, white: french-hill, joins: [merchant-district], position: [436, 404], bends: {french-hill: 8, merchant-district: 30}}
  - {id: french-hill, name: French Hill, white: southside, joins: [university], position: [606, 390], bends: {southside: -8, university: -10}}
  - {id: southside, name: Southside, white: uptown, position: [742, 396], bends: {uptown: 22}}
  - {id: uptown, name: Uptown, white: university, position: [738, 212], bends: {university: 14}}
  - {id: university, name: University, white: merchant-district, position: [590, 208], bends: {merchant-district: -12}}
  - {id: merchant-district, name: Merchant District, white: northside, position: [416, 206], bends: {northside: 26}}

locations:
  - {id: train-station, name: Train Station, street: northside, position: [64, 102], icon: steam-locomotive, story: More people arrive than the porters ever see leave.}
  - {id: newspaper, name: Newspaper, street: northside, position: [192, 98], icon: newspaper, story: The Advertiser pays for stories and prints the tamest.}
  - id: curiosity-shop
    name: Curiosity Shop
    street: northside
    position: [56, 182]
    icon: magic-lamp
    story: Everything here was left by someone who did not come back for it.
    shuts_at: 6
    services:
      - {label: Look over the curios, then: [shop: {deck: unique, cards: 3, must: true}]}
  - id: bank
    name: Bank
    street: downtown
    position: [54, 262]
    icon: bank
    story: The manager lends to anyone who looks likely to live a month.
    services:
      - {label: Take a loan, then: [become: loan]}
  - id: asylum
    name: Arkham Asylum
    street: downtown
    position: [58, 342]
    icon: brain
    story: The patients all draw the same picture.
    services:
      - {label: Rest a while, then: [gain: {sanity: 1}]}
      - {label: Take the full cure, then: [pay: {money: 2}, restore: sanity]}
  - {id: independence-square, name: Independence Square, street: downtown, position: [240, 246], unstable: true, icon: obelisk, story: The grey stone in the middle is older than the town.}
  - {id: roadhouse, name: Roadhouse, street: easttown, position: [60, 424], unstable: true, icon: beer-stein, story: "Bad gin, worse company, and a cellar that nobody has measured."}
  - {id: diner, name: Diner, street: easttown, position: [82, 502], icon: coffee-cup, story: The one window in Easttown that stays lit all night.}
  - id: police-station
    name: Police Station
    street: easttown
    position: [196, 504]
    icon: police-badge
    story: The sheriff has run out of drawers for the missing.
    services:
      - {label: Be sworn in as deputy, then: [pay: {trophies: 2}, become: deputy]}
  - {id: graveyard, name: Graveyard, street: rivertown, position: [374, 498], unstable: true, icon: tombstone, story: The ground rings hollow wherever you tread.}
  - {id: black-cave, name: Black Cave, street: rivertown, position: [468, 506], unstable: true, icon: cave-entrance, story: It breathes out at dusk and in at dawn.}
  - id: general-store
    name: General Store
    street: rivertown
    position: [524, 312]
    icon: shop
    story: Lamp oil and cartridges are selling well.
    shuts_at: 3
    services:
      - {label: See what is in stock, then: [shop: {deck: common, cards: 3, must: true}]}
  - {id: witch-house, name: Witch House, street: french-hill, position: [566, 498], unstable: true, icon: spooky-house, story: No two of its corners add up.}
  - {id: lodge, name: Lodge, street: french-hill, position: [662, 506], unstable: true, icon: all-seeing-eye, story: The best families meet here on the worst nights.}
  - id: boarding-house
    name: Boarding House
    street: southside
    position: [836, 380]
    icon: bed
    story: "The lodgers have all seen something, and some would like to hit it."
    services:
      - {label: Win over a lodger, then: [pay: {trophies: 2}, recruit]}
  - id: church
    name: Church
    street: southside
    position: [750, 502]
    icon: church
    story: The priest has stopped asking what you have come to confess.
    services:
      - {label: Ask for a blessing, then: [pay: {trophies: 1}, become: blessed]}
  - {id: historical-society, name: Historical Society, street: southside, position: [830, 488], unstable: true, icon: scroll-unfurled, story: Three centuries of records with the same pages cut out.}
  - {id: woods, name: Woods, street: uptown, position: [824, 134], unstable: true, icon: forest, story: The paths are not where they were yesterday.}
  - id: magic-shop
    name: Magic Shop
    street: uptown
    position: [734, 100]
    icon: crystal-ball
    story: The card tricks are in the window and the rest is under the counter.
    shuts_at: 9
    services:
      - {label: Take a lesson, then: [pay: {money: 5}, browse: {deck: spell, cards: 2}]}
  - id: hospital
    name: St. Mary’s Hospital
    street: uptown
    position: [836, 268]
    icon: hospital
    story: The night sister writes “dog bite” without looking up.
    services:
      - {label: Have it bandaged, then: [gain: {stamina: 1}]}
      - {label: See the surgeon, then: [pay: {money: 2}, restore: stamina]}
  - id: science-building
    name: Science Building
    street: university
    position: [558, 102]
    unstable: true
    icon: microscope
    story: Something in the basement hums when the power is off.
    services:
      - {label: Hand over specimens, then: [pay: {trophies: 1}, gain: {clues: 2}]}
  - id: administration
    name: Administration
    street: university
    position: [652, 128]
    icon: graduate-cap
    story: Evening classes are open to anyone with the fee.
    services:
      - {label: Enrol in a class, then: [pay: {money: 8}, browse: {deck: skill, cards: 2}]}
  - {id: library, name: Library, street: university, position: [672, 306], icon: bookshelf, story: The watchdog is there to keep the books in.}
  - {id: unvisited-isle, name: Unvisited Isle, street: merchant-district, position: [320, 106], unstable: true, icon: island, story: Nobody goes there. Somebody keeps the altar clean.}
  - id: docks
    name: Docks
    street: merchant-district
    position: [366, 338]
    icon: anchor
    story: A certain captain buys anything strange, dead or nearly.
    services:
      - {label: Sell to the captain, then: [pay: {trophies: 1}, gain: {money: 5}]}
  - {id: unnamable, name: The Unnamable, street: merchant-district, position: [448, 116], unstable: true, icon: haunting, story: The attic window still holds the face of what looked out of it.}

elsewhere:
  - {id: sky, name: The Sky, icon: night-sky, story: Winged things circle here and watch the streets.}
  - {id: outskirts, name: The Outskirts, icon: windmill, story: What the town cannot hold prowls among the farms.}
  - {id: lost, name: Lost in Time and Space, icon: vortex, story: "No up, no down, no before and no after."}
  - {id: jail, name: Jail Cell, icon: imprisoned, story: The safest bed in Arkham.}

worlds:
  - {id: dreamlands, name: Dreamlands, modifier: 1, symbol: circle, colours: [red, green, blue, yellow], icon: mushroom-house, story: "Seventy steps down from sleep, where the cats are in charge."}
  - {id: celephais, name: Celephaïs, modifier: 0, symbol: cross, colours: [green, blue], icon: elven-castle, story: A harbour city where no time passes.}
  - {id: pnakotus, name: Pnakotus, modifier: 0, symbol: square, colours: [green, yellow], icon: mayan-pyramid, story: "The library of the Great Race, two hundred million years ago."}
  - {id: leng, name: Leng, modifier: -1, symbol: diamond, colours: [red, green], icon: mountains, story: A frozen plateau with one lit window.}
  - {id: nameless-city, name: Nameless City, modifier: -1, symbol: triangle, colours: [red, green, blue, yellow], icon: ancient-ruins, story: Its ceilings were built for things that crawl.}
  - {id: kadath, name: Kadath, modifier: -2, symbol: star, colours: [red, blue], icon: castle-ruins, story: The onyx castle from which the gods have fled.}
  - {id: yuggoth, name: Yuggoth, modifier: -2, symbol: moon, colours: [blue, yellow], icon: ringed-planet, story: Black rivers under windowless towers at the rim of the sun’s light.}
  - {id: rlyeh, name: R’lyeh, modifier: -3, symbol: hexagon, colours: [red, yellow], icon: kraken-tentacle, story: "Drowned, and not dead."}
