ancient_ones:
  - id: azathoth
    name: Azathoth
    epithet: The Idiot at the Centre
    icon: black-hole-bolas
    story: It does not hate you. It is only turning over. Leave no gate standing open.
    doom: 14
    combat: -6
    power: The Piping Grows Louder
    triggers: [{at: monsters-surged, then: [roll: [{upto: 3, then: [doom: 1]}, {upto: 6}]]}]
    cultists: {horror: [-1, 1]}
    waking_story: The flutes stop.
    wakes: [each: [lose-all: clues]]
    attack_story: Another piece of the world is no longer the case.
    attack: [each: [check: {skill: luck, modifier: 1, worsens: 1, failed: [per-round: [maim: {sanity: 1}]]}]]
  - id: cthulhu
    name: Cthulhu
    epithet: The Dreamer in R’lyeh
    icon: octopus
    story: He speaks to those who are by themselves. Keep together.
    doom: 10
    combat: -5
    power: The Call
    modifiers:
      - {stat: will, by: -1, when: alone}
      - {stat: checks, when: in-company}
    triggers: [{at: gate-sealed, then: [each: {when: alone, then: [lose: {sanity: 1}]}]}]
    cultists: {damage: 1, abilities: [physical-resistance]}
    waking_story: The river runs backwards and a mountain walks up it.
    wakes: [each: [lose: {sanity: 1}]]
    attack_story: What you have burst draws together again and reaches for you.
    attack:
      - each: [check: {skill: will, modifier: 2, worsens: 1, failed: [per-round: [lose: {sanity: 1}]]}]
      - doom: 1
  - id: hastur
    name: Hastur
    epithet: The King in Yellow
    icon: crowned-skull
    story: The play is being passed from hand to hand. Magic comes easily and every seal empties another street.
    doom: 11
    combat: -4
    abilities: [physical-resistance]
    power: The Second Act
    modifiers: [{stat: spell-cost, by: -1}]
    triggers:
      - {at: gate-sealed, then: [terror: 1]}
      - {at: terror-rose, then: [one: {most: sanity, then: [lose: {sanity: 1}]}]}
    cultists: {horror: [-2, 1], abilities: [magical-resistance]}
    waking_story: He wears no mask.
    wakes: [if: {when: {terror: 5}, then: [each: [become: cursed]], otherwise: [each: [cease: blessed]]}]
    attack_story: He gives you your line and you feel your mouth begin it.
    attack: [each: [check: {skill: luck, modifier: 1, worsens: 1, failed: [lose: {sanity: 2}, maim: {sanity: 1}]}]]
  - id: ithaqua
    name: Ithaqua
    epithet: The Walker on the Wind
    icon: snowflake-2
    story: Snow in June and deeper every night. Plan short journeys and be indoors at the end of them.
    doom: 10
    combat: -4
    power: The Long Winter
    modifiers: [{stat: movement, by: -1, when: {doom: 6}}]
    triggers:
      - at: move-ended
        when: {in: streets}
        then:
          - choose:
              - {label: Buy a place by a stove, then: [pay: {money: 1}]}
              - {label: Shiver in a doorway, then: [lose: {stamina: 1}]}
    cultists: {moves: flying, combat: -1}
    waking_story: Two red stars open above the steeple and the wind takes what it likes.
    wakes: [each: [lose-half: items]]
    attack_story: The cold comes down like a foot.
    attack: [each: [check: {skill: speed, modifier: 0, worsens: 1, failed: [per-round: [lose: {stamina: 1}]]}]]
  - id: nyarlathotep
    name: Nyarlathotep
    epithet: The Crawling Chaos
    icon: egyptian-profile
    story: He has tidied away the evidence. Only his servants know anything and it must be beaten out of them.
    doom: 11
    combat: -4
    abilities: [magical-resistance]
    power: Nothing to See Here
    modifiers: [{stat: no-clues}]
    triggers: [{at: monster-defeated, then: [roll: [{upto: 2}, {upto: 6, then: [gain: {clues: 1}]}]]}]
    cultists: {moves: fast, abilities: [endless]}
    waking_story: The lecturer bows and the lights of the town go out one street at a time.
    wakes: [each: [lose-half: clues]]
    attack_story: He explains it all to you very kindly.
    attack:
      - each:
          - check:
              skill: lore
              modifier: 0
              worsens: 1
              failed: [if: {when: {has: {clues: 2}}, then: [lose: {clues: 2}], otherwise: [maim: {sanity: 2}]}]
  - id: shub-niggurath
    name: Shub-Niggurath
    epithet: The Black Goat of the Woods
    icon: goat
    story: Every gate is a litter. Cull them and keep the horns to show her.
    doom: 11
    combat: -4
    power: A Thousand Young
    modifiers: [{stat: monster-limit, by: 2}]
    triggers: [{at: gate-opened, then: [spawn: here]}]
    cultists: {toughness: 1, defeated: [gain: {stamina: 1}]}
    waking_story: The woods stand up and come into town.
    wakes: [each: [if: {when: {has: {trophies: 1}}, otherwise: [lose: {stamina: 2}]}]]
    attack_story: Her young come over the rooftops in a wave.
    attack:
      - each:
          - choose:
              - {label: Throw them their dead, then: [pay: {trophies: 1}]}
              - label: Lie still
                then: [check: {skill: sneak, worsens: 1, failed: [per-round: [lose: {stamina: 1}]]}]
  - id: yig
    name: Yig
    epithet: The Father of Serpents
    icon: snake-totem
    story: He sleeps lightly and counts his children. Step around them.
    doom: 10
    combat: -3
    power: A Father’s Grudge
    modifiers: [{stat: evade}]
    triggers:
      - at: monster-defeated
        when: {any: [facing: beast, facing: cultist]}
        then:
          - choose:
              - {label: Drum the old apology, then: [pay: {clues: 1}]}
              - {label: Let him be angry, then: [check: {skill: luck, failed: [become: cursed]}]}
    cultists: {damage: 1, abilities: [ambush]}
    waking_story: Every cellar floor in Arkham begins to slide.
    wakes: [each: [become: cursed]]
    attack_story: He strikes and the last bite burns again.
    attack: [each: [check: {skill: fight, modifier: 0, worsens: 1, failed: [lose: {stamina: 2}, maim: {stamina: 1}]}]]
  - id: yog-sothoth
    name: Yog-Sothoth
    epithet: The Key and the Gate
    icon: bubbles
    story: No seal sits easily on him but each door slammed is a finger caught. Close them all.
    doom: 10
    combat: -5
    abilities: [magical-resistance]
    power: All Doors Are One Door
    modifiers: [{stat: seal-cost, by: 2}]
    triggers: [{at: gate-closed, then: [roll: [{upto: 4}, {upto: 6, then: [doom: -1]}]]}]
    cultists: {moves: stationary, combat: -1}
    waking_story: The sky fills with shining globes and each is a way out.
    wakes: [each: [discard: unique]]
    attack_story: He shows you the moment of your death and it is nearer than it was.
    attack: [each: [check: {skill: will, modifier: 0, worsens: 1, failed: [maim: {sanity: 1, stamina: 1}]}]]
