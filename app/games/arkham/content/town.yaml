streets:
  - {id: northside, name: Northside, white: downtown}
  - {id: downtown, name: Downtown, white: easttown, joins: [merchant-district]}
  - {id: easttown, name: Easttown, white: rivertown}
  - {id: rivertown, name: Rivertown, white: french-hill, joins: [merchant-district]}
  - {id: french-hill, name: French Hill, white: southside, joins: [university]}
  - {id: southside, name: Southside, white: uptown}
  - {id: uptown, name: Uptown, white: university}
  - {id: university, name: University, white: merchant-district}
  - {id: merchant-district, name: Merchant District, white: northside}

locations:
  - {id: train-station, name: Train Station, street: northside, icon: steam-locomotive, story: More people arrive than the porters ever see leave.}
  - {id: newspaper, name: Newspaper, street: northside, icon: newspaper, story: The Advertiser pays for stories and prints the tamest.}
  - id: curiosity-shop
    name: Curiosity Shop
    street: northside
    icon: magic-lamp
    story: Everything here was left by someone who did not come back for it.
    shuts_at: 6
    services:
      - {label: Look over the curios, then: [shop: {deck: unique, cards: 3, must: true}]}
  - id: bank
    name: Bank
    street: downtown
    icon: bank
    story: The manager lends to anyone who looks likely to live a month.
    services:
      - {label: Take a loan, then: [become: loan]}
  - id: asylum
    name: Arkham Asylum
    street: downtown
    icon: brain
    story: The patients all draw the same picture.
    services:
      - {label: Rest a while, then: [gain: {sanity: 1}]}
      - {label: Take the full cure, then: [pay: {money: 2}, restore: sanity]}
  - {id: independence-square, name: Independence Square, street: downtown, unstable: true, icon: obelisk, story: The grey stone in the middle is older than the town.}
  - {id: roadhouse, name: Roadhouse, street: easttown, unstable: true, icon: beer-stein, story: "Bad gin, worse company, and a cellar that nobody has measured."}
  - {id: diner, name: Diner, street: easttown, icon: coffee-cup, story: The one window in Easttown that stays lit all night.}
  - id: police-station
    name: Police Station
    street: easttown
    icon: police-badge
    story: The sheriff has run out of drawers for the missing.
    services:
      - {label: Be sworn in as deputy, then: [pay: {trophies: 2}, become: deputy]}
  - {id: graveyard, name: Graveyard, street: rivertown, unstable: true, icon: tombstone, story: The ground rings hollow wherever you tread.}
  - {id: black-cave, name: Black Cave, street: rivertown, unstable: true, icon: cave-entrance, story: It breathes out at dusk and in at dawn.}
  - id: general-store
    name: General Store
    street: rivertown
    icon: shop
    story: Lamp oil and cartridges are selling well.
    shuts_at: 3
    services:
      - {label: See what is in stock, then: [shop: {deck: common, cards: 3, must: true}]}
  - {id: witch-house, name: Witch House, street: french-hill, unstable: true, icon: spooky-house, story: No two of its corners add up.}
  - {id: lodge, name: Lodge, street: french-hill, unstable: true, icon: all-seeing-eye, story: The best families meet here on the worst nights.}
  - id: boarding-house
    name: Boarding House
    street: southside
    icon: bed
    story: "The lodgers have all seen something, and some would like to hit it."
    services:
      - {label: Win over a lodger, then: [pay: {trophies: 2}, recruit]}
  - id: church
    name: Church
    street: southside
    icon: church
    story: The priest has stopped asking what you have come to confess.
    services:
      - {label: Ask for a blessing, then: [pay: {trophies: 1}, become: blessed]}
  - {id: historical-society, name: Historical Society, street: southside, unstable: true, icon: scroll-unfurled, story: Three centuries of records with the same pages cut out.}
  - {id: woods, name: Woods, street: uptown, unstable: true, icon: forest, story: The paths are not where they were yesterday.}
  - id: magic-shop
    name: Magic Shop
    street: uptown
    icon: crystal-ball
    story: The card tricks are in the window and the rest is under the counter.
    shuts_at: 9
    services:
      - {label: Take a lesson, then: [pay: {money: 5}, browse: {deck: spell, cards: 2}]}
  - id: hospital
    name: St. Mary’s Hospital
    street: uptown
    icon: hospital
    story: The night sister writes “dog bite” without looking up.
    services:
      - {label: Have it bandaged, then: [gain: {stamina: 1}]}
      - {label: See the surgeon, then: [pay: {money: 2}, restore: stamina]}
  - id: science-building
    name: Science Building
    street: university
    unstable: true
    icon: microscope
    story: Something in the basement hums when the power is off.
    services:
      - {label: Hand over specimens, then: [pay: {trophies: 1}, gain: {clues: 2}]}
  - id: administration
    name: Administration
    street: university
    icon: graduate-cap
    story: Evening classes are open to anyone with the fee.
    services:
      - {label: Enrol in a class, then: [pay: {money: 8}, browse: {deck: skill, cards: 2}]}
  - {id: library, name: Library, street: university, icon: bookshelf, story: The watchdog is there to keep the books in.}
  - {id: unvisited-isle, name: Unvisited Isle, street: merchant-district, unstable: true, icon: island, story: Nobody goes there. Somebody keeps the altar clean.}
  - id: docks
    name: Docks
    street: merchant-district
    icon: anchor
    story: A certain captain buys anything strange, dead or nearly.
    services:
      - {label: Sell to the captain, then: [pay: {trophies: 1}, gain: {money: 5}]}
  - {id: unnamable, name: The Unnamable, street: merchant-district, unstable: true, icon: haunting, story: The attic window still holds the face of what looked out of it.}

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
