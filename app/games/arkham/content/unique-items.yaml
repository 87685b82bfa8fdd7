possessions:
  - {id: elder-sign, deck: unique, name: Elder Sign, copies: 4, price: 5, icon: pentacle, story: A soapstone star that is always a little warm., elder_sign: true}
  - {id: meteoric-knife, deck: unique, name: Meteoric Knife, copies: 2, price: 4, icon: bowie-knife, story: Forged from what fell on the Gardner farm., weapon: {bonus: 3, magical: true}}
  - {id: silver-sword-cane, deck: unique, name: Silver Sword Cane, copies: 2, price: 6, icon: stiletto, story: Its last owner limped only when watched., weapon: {bonus: 4, magical: true}}
  - {id: hyperborean-axe, deck: unique, name: Hyperborean Axe, price: 8, icon: battle-axe, story: The headsman of Commoriom needed three tries with it., weapon: {bonus: 6, hands: 2, magical: true}}
  - {id: yithian-projector, deck: unique, name: Yithian Projector, price: 7, icon: ray-gun, story: It looks like a camera and was made for a claw., weapon: {bonus: 5, hands: 2, magical: true}}
  - {id: kingsport-harpoon, deck: unique, name: Kingsport Harpoon, price: 4, icon: harpoon-trident, story: The old man who sold it talks to bottles., weapon: {bonus: 3, magical: true, bane: aquatic}}
  - {id: passing-bell, deck: unique, name: Passing Bell, price: 4, icon: ringing-bell, story: The dead know what it means., weapon: {bonus: 3, magical: true, bane: undead}}
  - {id: powder-of-ibn-ghazi, deck: unique, name: Powder of Ibn Ghazi, copies: 3, price: 3, icon: powder, story: It makes them visible. It also makes them scream., weapon: {bonus: 6, magical: true, once: true}}
  - {id: star-stone, deck: unique, name: Star-Stone of Mnar, copies: 2, price: 4, icon: stone-tablet, story: Doors lean towards it., modifiers: [{stat: closing, by: 2}]}
  - {id: jade-hound, deck: unique, name: Jade Hound Amulet, price: 4, icon: gem-pendant, story: Somewhere behind you there is always a faint baying., modifiers: [{stat: combat, by: 2}, {stat: luck, by: -1}]}
  - {id: waxen-mask, deck: unique, name: Waxen Mask, price: 4, icon: duality-mask, story: They take you for one of their own., modifiers: [{stat: evade, by: 2}]}
  - {id: smoked-spectacles, deck: unique, name: Smoked Spectacles, copies: 2, price: 4, icon: spectacles, story: Through them you see only as much as you can bear., modifiers: [{stat: sanity-loss, by: -1}]}
  - {id: innsmouth-tiara, deck: unique, name: Innsmouth Tiara, price: 5, icon: tiara, story: It was made for a head of quite another shape., modifiers: [{stat: spell, by: 2}]}
  - id: silver-key
    deck: unique
    name: The Silver Key
    price: 5
    icon: key
    story: It fits the door of a house that was pulled down when you were ten.
    use: {phase: movement, spend: discard, needs: {in: other-worlds}, then: [return-home]}
  - id: space-mead
    deck: unique
    name: Golden Mead
    copies: 2
    price: 3
    icon: potion-ball
    story: You wake somewhere else with frost in your hair.
    use: {phase: movement, spend: discard, needs: {in: town}, then: [go-anywhere]}
  - id: shining-trapezohedron
    deck: unique
    name: Shining Trapezohedron
    price: 5
    icon: crystal-shine
    story: You look into it. That goes both ways.
    use: {phase: upkeep, then: [pay: {sanity: 1}, gain: {clues: 1}]}
  - id: wests-reagent
    deck: unique
    name: West’s Reagent
    copies: 2
    price: 3
    icon: syringe
    story: On the living it has hardly any side effects.
    use: {phase: upkeep, spend: discard, then: [restore: stamina]}
  - id: zanns-viol
    deck: unique
    name: Zann’s Viol
    price: 5
    icon: violin
    story: While you play it nothing can come in at the window.
    use: {phase: upkeep, then: [check: {skill: will, passed: [gain: {sanity: 1}]}]}
  - {id: ulthar-collar, deck: unique, name: Cat’s Collar from Ulthar, price: 4, icon: cat, story: There were nine bells on it once., aid: {checks: [luck, sneak, speed]}}
  - {id: essential-salts, deck: unique, name: Essential Salts, copies: 2, price: 2, icon: covered-jar, story: A pinch of somebody who knew the answer., aid: {dice: 3, spend: discard}}
  - id: brain-cylinder
    deck: unique
    name: Brain Cylinder
    price: 5
    icon: brain-stem
    story: Mr Akeley has been everywhere and likes to be asked.
    triggers: [{at: entered-world, then: [gain: {clues: 1}]}]
  - id: necronomicon
    deck: unique
    name: Necronomicon
    price: 6
    icon: evil-book
    tome: true
    story: Page 751 falls open by itself.
    use:
      phase: movement
      movement: 2
      then: [check: {skill: lore, modifier: -1, passed: [gain: {clues: 2}, lose: {sanity: 1}]}]
  - id: pnakotic-fragments
    deck: unique
    name: Pnakotic Fragments
    copies: 2
    price: 4
    icon: scroll-unfurled
    tome: true
    story: Older than hands.
    use: {phase: movement, movement: 2, then: [check: {skill: lore, modifier: -1, passed: [gain: {clues: 3}, use-up]}]}
  - id: book-of-eibon
    deck: unique
    name: Book of Eibon
    price: 4
    icon: spell-book
    tome: true
    story: Each translator added a warning and left off a safeguard.
    use:
      phase: movement
      movement: 2
      then: [check: {skill: lore, modifier: -1, passed: [browse: {deck: spell, cards: 3}, use-up]}]
  - id: witchfinders-daybook
    deck: unique
    name: Witchfinder’s Daybook
    price: 5
    icon: secret-book
    tome: true
    story: He was wrong about nineteen of them. The margins are about the twentieth.
    use: {phase: movement, movement: 2, then: [check: {skill: lore, modifier: -1, passed: [draw: skill, use-up]}]}
  - id: seven-cryptical-books
    deck: unique
    name: Seven Cryptical Books
    price: 6
    icon: book-pile
    tome: true
    story: Read in the right order they put the stars back a night.
    use:
      phase: movement
      movement: 3
      then: [check: {skill: lore, modifier: -2, passed: [doom: -1, use-up], failed: [lose: {sanity: 1}]}]
