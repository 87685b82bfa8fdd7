market:
  # Discarded on use
  - id: healing-draught
    name: Healing Draught
    icon: health-potion
    flavour: It tastes of pennies and mint.
    slot: gear
    price: 2
    copies: 3
    use: {at: any-time, discard: true, needs: wounded, then: [heal: 3]}
  - id: waybread
    name: Waybread
    icon: bread
    flavour: It keeps for years, as nobody will eat it sooner.
    slot: gear
    price: 1
    copies: 2
    use: {at: any-time, discard: true, needs: fatigued, then: [recover: 4]}
  - id: fire-flask
    name: Fire Flask
    icon: fire-bottle
    flavour: Do not pack it beside the healing draught.
    slot: gear
    price: 3
    copies: 2
    use: {at: combat, discard: true, then: [strike: 2]}
  - id: battle-tonic
    name: Battle Tonic
    icon: potion-of-madness
    flavour: Everything slows down, except you.
    slot: gear
    price: 3
    copies: 2
    use: {at: combat, discard: true, then: [boost: {stat: combat, by: 2, lasts: fight}]}
  - id: smoke-pellet
    name: Smoke Pellet
    icon: smoke-bomb
    flavour: Discretion, by the ounce.
    slot: gear
    price: 1
    copies: 2
    use: {at: combat, discard: true, then: [boost: {stat: escape, by: 10, lasts: fight}]}
  - id: stoneskin-salve
    name: Stoneskin Salve
    icon: covered-jar
    flavour: Avoid the eyelids.
    slot: gear
    price: 3
    copies: 2
    use: {at: combat, discard: true, then: [boost: {stat: ward, by: 2, lasts: combat-round}]}
  - id: homing-scroll
    name: Homing Scroll
    icon: tied-scroll
    flavour: Read aloud the name of an inn.
    slot: gear
    price: 2
    copies: 2
    use: {at: before-moving, discard: true, then: [transport]}
  - id: stolen-hour
    name: Stolen Hour
    icon: hourglass
    flavour: Somebody, somewhere, is late.
    slot: gear
    price: 5
    use: {at: any-time, discard: true, then: [marker-back]}

  # Once a round
  - id: herb-satchel
    name: Herb Satchel
    icon: herbs-bundle
    flavour: Something for everything, if you can bear the grinding.
    slot: gear
    price: 5
    use: {at: any-time, fatigue: 1, needs: wounded, then: [heal: 1, heal-allies: 1]}
  - id: war-drum
    name: War Drum
    icon: drum
    flavour: Nobody can stand still to it.
    slot: gear
    price: 4
    use: {at: combat, fatigue: 1, then: [boost: {stat: ally-attack, by: 3, lasts: fight}]}
  - id: thunder-ring
    name: Thunder Ring
    icon: power-ring
    flavour: Your arm is numb for an hour.
    slot: gear
    price: 7
    use: {at: combat, fatigue: 1, then: [strike: 1]}
  - id: farriers-kit
    name: Bonesetter's Roll
    icon: bandage-roll
    flavour: Works on hounds, hawks and mercenaries.
    slot: gear
    price: 3
    use: {at: any-time, needs: wounded-ally, then: [heal-allies: 1]}

  # Always on
  - id: courser
    name: Dawnsmoor Courser
    icon: horse-head
    flavour: Bred to carry bad news.
    slot: gear
    price: 4
    copies: 2
    modifiers: [stat: terrain-dice]
  - id: climbing-irons
    name: Rope and Irons
    icon: rope-coil
    flavour: Mountains are only steep roads.
    slot: gear
    price: 2
    modifiers: [stat: stride-mountains, {stat: climb, by: 3}]
  - id: fen-stilts
    name: Fenman's Coracle
    icon: canoe
    flavour: Worn as a hat between rivers.
    slot: gear
    price: 2
    modifiers: [stat: stride-swamp, stat: stride-river, {stat: swim, by: 3}]
  - id: lucky-horseshoe
    name: Lucky Horseshoe
    icon: horseshoe
    flavour: Less so for the horse.
    slot: gear
    price: 3
    modifiers: [{stat: tests, by: 3}]
  - id: ox-torc
    name: Ox Torc
    icon: torc
    flavour: You could go all day, and do.
    slot: gear
    price: 3
    modifiers: [{stat: stamina, by: 2}]
  - id: duellists-buckler
    name: Duellist's Buckler
    icon: round-shield
    flavour: It needs elbow room.
    slot: gear
    price: 5
    modifiers: [{stat: defence, by: 2, when: alone}]
  - id: oath-banner
    name: Oath Banner
    icon: tattered-banner
    flavour: Nobody wants to be seen to flinch under it.
    slot: gear
    price: 6
    modifiers: [{stat: combat, by: 2, when: in-party}]
  - id: saints-medal
    name: Saint's Medal
    icon: gem-pendant
    flavour: The patron of people who should have stayed home.
    slot: gear
    price: 8
    modifiers: [stat: combat, {stat: resolve, by: 2}]
