# `horror` and `combat` are [modifier, damage]. The symbol `slash` is on no gate.
monsters:
  - {id: cultist, name: Cultist, copies: 6, symbol: moon, awareness: -2, combat: [1, 1], toughness: 1, traits: [cultist], icon: cultist, story: By day he sells insurance.}
  - {id: hierophant, name: Hierophant, copies: 1, symbol: moon, awareness: -2, horror: [1, 1], combat: [-2, 2], toughness: 2, traits: [cultist], abilities: [magical-immunity], icon: warlock-hood, story: The hood has more under it than a head.}
  - {id: witch, name: Witch, copies: 2, symbol: circle, awareness: -1, horror: [1, 1], combat: [-2, 2], toughness: 1, traits: [cultist], abilities: [magical-resistance], icon: witch-face, story: She was hanged in 1692 and has not forgotten.}
  - {id: rat-thing, name: Rat-Thing, copies: 3, symbol: circle, moves: fast, awareness: -2, horror: [0, 1], combat: [0, 1], toughness: 1, traits: [beast], icon: rat, story: It has tiny human hands.}
  - {id: ghoul, name: Ghoul, copies: 4, symbol: hexagon, awareness: -3, horror: [0, 1], combat: [-1, 1], toughness: 1, traits: [undead], abilities: [ambush], icon: ghost-ally, story: It knew your grandfather. It ate him.}
  - {id: reanimated, name: Reanimated Corpse, copies: 3, symbol: slash, awareness: 1, horror: [-1, 1], combat: [-1, 2], toughness: 1, traits: [undead], icon: shambling-zombie, story: The specimen was not quite fresh enough.}
  - {id: ghost, name: Ghost, copies: 2, symbol: moon, moves: stationary, awareness: -2, horror: [-2, 2], combat: [-2, 1], toughness: 1, traits: [undead], abilities: [physical-immunity], icon: floating-ghost, story: It keeps trying to tell you who did it.}
  - {id: hybrid, name: Innsmouth Hybrid, copies: 3, symbol: triangle, awareness: 0, horror: [1, 1], combat: [-1, 1], toughness: 1, traits: [aquatic], icon: frog, story: He has not blinked since the bus left.}
  - {id: byakhee, name: Byakhee, copies: 3, symbol: circle, moves: flying, awareness: -2, horror: [-1, 1], combat: [0, 2], toughness: 1, traits: [flying], icon: evil-bat, story: "Part crow, part mole, part something dug up."}
  - {id: mi-go, name: Mi-Go, copies: 3, symbol: moon, moves: flying, awareness: -2, horror: [-1, 2], combat: [0, 1], toughness: 1, traits: [flying, alien], icon: fly, story: It has brought a jar in your size., defeated: [gain: {clues: 1}]}
  - {id: deep-one, name: Deep One, copies: 3, symbol: hexagon, awareness: -1, horror: [0, 2], combat: [-2, 2], toughness: 2, traits: [aquatic], icon: fish-monster, story: It wears gold that no smith on land could make., defeated: [gain: {money: 1}]}
  - {id: nightgaunt, name: Nightgaunt, copies: 2, symbol: slash, moves: flying, awareness: -2, horror: [-1, 1], combat: [-2, 1], toughness: 2, traits: [flying], icon: gargoyle, story: "No face, no sound, and a very firm grip."}
  - {id: serpent-folk, name: Serpent Sorcerer, copies: 2, symbol: triangle, awareness: -1, horror: [0, 1], combat: [-2, 2], toughness: 2, traits: [beast], abilities: [magical-resistance], icon: cobra, story: Its people ruled here before there were apes.}
  - {id: moon-beast, name: Moon-Beast, copies: 2, symbol: cross, awareness: 0, horror: [-1, 2], combat: [-1, 2], toughness: 2, traits: [alien], icon: toad-teeth, story: It buys slaves by the pound and pays in rubies., defeated: [gain: {money: 2}]}
  - {id: leng-spider, name: Spider of Leng, copies: 2, symbol: diamond, awareness: -1, horror: [-1, 2], combat: [-2, 2], toughness: 2, traits: [beast], abilities: [ambush], icon: spider-alt, story: The small ones are the size of ponies.}
  - {id: shambler, name: Dimensional Shambler, copies: 2, symbol: square, moves: fast, awareness: -3, horror: [-2, 1], combat: [-2, 1], toughness: 1, traits: [alien], abilities: [endless], icon: troglodyte, story: It steps out of the air in the middle of a stride.}
  - {id: elder-thing, name: Elder Thing, copies: 2, symbol: diamond, awareness: -2, horror: [-3, 2], combat: [0, 1], toughness: 2, traits: [alien], icon: sea-star, story: It is as curious about your insides as you are about its own., defeated: [gain: {clues: 1}]}
  - {id: formless-spawn, name: Formless Spawn, copies: 1, symbol: cross, awareness: 0, horror: [-1, 2], combat: [-2, 2], toughness: 2, abilities: [physical-immunity], icon: slime, story: Tar that has learned to want things.}
  - {id: hound, name: Hound of Tindalos, copies: 1, symbol: square, moves: stalking, awareness: -1, horror: [-2, 3], combat: [-1, 3], toughness: 2, traits: [beast], abilities: [physical-resistance], icon: hound, story: It comes in through the corners.}
  - id: chthonian
    name: Chthonian
    copies: 1
    symbol: triangle
    moves: stationary
    awareness: 1
    horror: [-2, 2]
    combat: [-3, 3]
    toughness: 3
    traits: [beast]
    icon: worm-mouth
    story: The chanting comes up through the soles of your shoes.
    stirs: [each: {when: {in: streets}, then: [lose: {stamina: 1}]}]
  - {id: dark-young, name: Dark Young, copies: 2, symbol: hexagon, moves: stationary, awareness: -2, horror: [0, 3], combat: [-1, 3], toughness: 3, nightmarish: 1, abilities: [physical-resistance], icon: evil-tree, story: That tree was not there yesterday and trees do not have hooves.}
  - {id: gug, name: Gug, copies: 2, symbol: star, awareness: -1, horror: [-1, 2], combat: [-2, 4], toughness: 3, overwhelming: 1, traits: [beast], icon: ogre, story: Its mouth opens the wrong way.}
  - {id: shoggoth, name: Shoggoth, copies: 1, symbol: diamond, moves: fast, awareness: -1, horror: [-3, 4], combat: [-1, 3], toughness: 3, nightmarish: 1, traits: [aquatic], abilities: [physical-resistance], icon: gooey-daemon, story: It fills the street like a train fills a tunnel.}
  - {id: star-spawn, name: Star-Spawn, copies: 1, symbol: cross, awareness: -1, horror: [-3, 2], combat: [-3, 3], toughness: 3, traits: [aquatic, alien], icon: giant-squid, story: A small copy of its father. Small is a relative word.}
  - {id: flying-polyp, name: Flying Polyp, copies: 1, symbol: star, moves: flying, awareness: 0, horror: [-2, 3], combat: [-4, 3], toughness: 3, overwhelming: 1, traits: [flying, alien], icon: jellyfish, story: You hear the whistling and then you see parts of it.}
