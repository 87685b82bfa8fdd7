possessions:
  - {id: clasp-knife, deck: common, name: Clasp Knife, copies: 2, price: 1, icon: switchblade, story: "Good for string, apples and last resorts.", weapon: {bonus: 1}}
  - {id: crowbar, deck: common, name: Crowbar, copies: 2, price: 3, icon: crowbar, story: It opens crypts and it shuts arguments., weapon: {bonus: 2}, modifiers: [{stat: closing, when: {checking: fight}}]}
  - {id: pocket-pistol, deck: common, name: Pocket Pistol, copies: 2, price: 2, icon: pistol-gun, story: It spoils the line of no coat., weapon: {bonus: 2}}
  - {id: service-revolver, deck: common, name: Service Revolver, copies: 2, price: 4, icon: revolver, story: It came home from France when its owner did not., weapon: {bonus: 3}}
  - {id: army-automatic, deck: common, name: Army Automatic, copies: 2, price: 5, icon: colt-m1911, story: The number has been filed off by someone in a hurry., weapon: {bonus: 4}}
  - {id: fire-axe, deck: common, name: Fire Axe, copies: 2, price: 3, icon: fire-axe, story: The glass said “in case of emergency”., weapon: {bonus: 4, hands: 2}}
  - {id: deer-rifle, deck: common, name: Deer Rifle, copies: 2, price: 5, icon: winchester-rifle, story: The deer left these hills in the spring., weapon: {bonus: 5, hands: 2}}
  - {id: trench-gun, deck: common, name: Trench Gun, copies: 2, price: 7, icon: sawed-off-shotgun, story: Aiming is a courtesy., weapon: {bonus: 6, hands: 2}}
  - {id: quarry-dynamite, deck: common, name: Quarry Dynamite, copies: 2, price: 4, icon: dynamite, story: "It has begun to sweat, and so have you.", weapon: {bonus: 8, hands: 2, once: true}}
  - {id: sextons-spade, deck: common, name: Sexton’s Spade, copies: 2, price: 3, icon: spade, story: It put them down once already., weapon: {bonus: 2, bane: undead}}
  - {id: storm-lantern, deck: common, name: Storm Lantern, copies: 2, price: 3, icon: old-lantern, story: A yard of Massachusetts that you can carry with you., modifiers: [{stat: checks, when: {in: other-worlds}}]}
  - {id: bicycle, deck: common, name: Bicycle, copies: 2, price: 3, icon: dutch-bike, story: You have taken the bell off., modifiers: [{stat: movement}]}
  - {id: rubber-soles, deck: common, name: Rubber Soles, copies: 2, price: 2, icon: boots, story: Sold to night nurses and to burglars., modifiers: [{stat: evade}]}
  - {id: rabbits-foot, deck: common, name: Rabbit’s Foot, copies: 2, price: 2, icon: rabbit, story: It has six toes., modifiers: [{stat: luck}]}
  - {id: oilskin-coat, deck: common, name: Oilskin Coat, copies: 2, price: 5, icon: lab-coat, story: Stiff enough to stand up by itself and to turn a claw., modifiers: [{stat: stamina-loss, by: -1}]}
  - id: hip-flask
    deck: common
    name: Hip Flask
    copies: 2
    price: 1
    icon: brandy-bottle
    story: For medicinal purposes. Tonight that is even true.
    use: {phase: upkeep, spend: discard, then: [gain: {sanity: 2}]}
  - id: field-dressing
    deck: common
    name: Field Dressing
    copies: 2
    price: 1
    icon: bandage-roll
    story: Army surplus. The instructions assume a bullet.
    use: {phase: upkeep, spend: discard, then: [gain: {stamina: 2}]}
  - id: black-coffee
    deck: common
    name: Flask of Black Coffee
    copies: 2
    price: 1
    icon: coffee-cup
    story: Sleep is where they find you.
    use: {phase: movement, spend: discard, needs: {in: town}, then: [hurry: 3]}
  - {id: flash-powder, deck: common, name: Flash Powder, copies: 2, price: 2, icon: photo-camera, story: Most of them have never seen a bright light., aid: {checks: [evade, combat], dice: 3, spend: discard}}
  - {id: smelling-salts, deck: common, name: Smelling Salts, copies: 2, price: 1, icon: round-bottom-flask, story: One sniff and there is no room in your head for anything else., aid: {checks: [will], dice: 3, spend: discard}}
  - id: parish-register
    deck: common
    name: Parish Register
    copies: 2
    price: 2
    icon: book-cover
    tome: true
    story: Some names are buried three times.
    use: {phase: movement, movement: 1, then: [check: {skill: lore, modifier: -1, passed: [gain: {clues: 2}, use-up]}]}
  - id: farmers-almanac
    deck: common
    name: Dunwich Almanac
    copies: 2
    price: 3
    icon: notebook
    tome: true
    story: "When to sow, when to reap, and what to shout from the hilltop."
    use: {phase: movement, movement: 2, then: [check: {skill: lore, modifier: -1, passed: [draw: spell, use-up]}]}

  - {id: deputys-revolver, deck: deputy, name: Deputy’s Revolver, icon: revolver, story: Signed for in triplicate., weapon: {bonus: 3}}
  - {id: patrol-wagon, deck: deputy, name: Patrol Wagon, icon: police-car, story: It starts on the third crank if nothing is chasing you., vehicle: true}
