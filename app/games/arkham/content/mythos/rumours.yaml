# A rumour stays until it is passed or failed.
mythos:
  - id: thing-in-the-reservoir
    sort: rumour
    name: The Thing in the Reservoir
    story: Something is growing in the town’s water, and the taps have begun to breathe. It could still be dragged out, by someone who knew where to hook it.
    gate: unvisited-isle
    clue: black-cave
    white: [moon]
    black: [circle]
    deeds:
      - label: Drag the intake
        at: docks
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: A length of it comes away on the grapnel.
              passed: [progress]
              fail_story: It pulls back.
              failed: [lose: {stamina: 1}]
      - label: Brew a poison for it
        at: science-building
        then: [pay: {clues: 1}, progress]
    triggers: [{at: mythos-ends, then: [omen]}]
    pass_when: {progress: 2}
    passed: [each: [gain: {stamina: 2, clues: 1}]]
    fail_when: {omens: 5}
    failed: [terror: 2, spawn: {at: merchant-district, kind: shoggoth}]

  - id: play-in-yellow
    sort: rumour
    name: The Play in Yellow
    story: The Dramatic Society has found a French play in two acts, and opens on Saturday. Those who have been to rehearsals no longer blink.
    gate: independence-square
    clue: witch-house
    white: [circle]
    black: [slash, triangle, star]
    deeds:
      - label: Steal the prompt book
        at: historical-society
        then:
          - check:
              skill: sneak
              modifier: -2
              pass_story: You burn it without reading the second act.
              passed: [progress: 2]
              fail_story: You glance at the second act.
              failed: [lose: {sanity: 2}]
      - label: Buy up the seats
        at: newspaper
        then: [pay: {money: 4}, progress]
    triggers: [{at: mythos-ends, then: [omen]}]
    pass_when: {progress: 2}
    passed: [terror: -1, one: {then: [draw: unique]}]
    fail_when: {omens: 4}
    failed: [terror: 1, each: [lose: {sanity: 2}]]

  - id: children-are-digging
    sort: rumour
    name: The Children Are Digging
    story: They go out after supper with their seaside spades, and will not say what they are digging toward. It goes faster when the gates are wide.
    gate: graveyard
    clue: independence-square
    white: [moon]
    black: [hexagon, cross]
    deeds:
      - label: Talk a child into going home
        at: rivertown
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: She blinks, and asks for her mother.
              passed: [progress]
              fail_story: She tells you what is down there.
              failed: [lose: {sanity: 1}]
      - label: Give the priest what he needs to call them
        at: church
        then: [pay: {clues: 2}, progress: 2]
    triggers: [{at: mythos-ends, then: [if: {when: {gates: 4}, then: [omen: 2], otherwise: [omen]}]}]
    pass_when: {progress: 2}
    passed: [each: [gain: {sanity: 2}]]
    fail_when: {omens: 6}
    failed: [doom: 1, spawn: {at: graveyard, kind: chthonian}]

  - id: witchs-return
    sort: rumour
    name: The Witch’s Return
    story: Keziah’s pupils are gathering on French Hill to sing her back. Unless the Hill is swept clean of them, she will have a body by the new moon.
    gate: witch-house
    clue: unvisited-isle
    white: [hexagon, cross]
    black: [square, diamond]
    then: [spawn: {at: french-hill, count: 2, kind: cultist}]
    modifiers: [{stat: spell, by: -1}]
    triggers:
      - at: mythos-ends
        then: [omen]
      - at: monster-defeated
        when: {in: district:french-hill}
        then: [progress]
    deeds:
      - label: Salt the garret
        at: witch-house
        then: [pay: {clues: 1}, progress]
    pass_when: {progress: 2}
    passed: [one: {then: [browse: {deck: spell, cards: 3}]}, each: [gain: {clues: 1}]]
    fail_when: {omens: 5}
    failed:
      - spawn: {at: french-hill, kind: witch}
      - each:
          - check:
              skill: luck
              modifier: -1
              pass_story: Her eye passes over you.
              fail_story: She has your name.
              failed: [become: cursed]

  - id: unpicking
    sort: rumour
    name: The Unpicking
    story: Someone is going round the old wards at night with a small chisel. Only a show of strength, gates slammed in their faces, will frighten them off.
    gate: black-cave
    clue: historical-society
    white: [slash, triangle, star]
    black: [square, diamond]
    triggers: [{at: mythos-ends, then: [omen]}, {at: gate-closed, then: [progress]}]
    deeds:
      - label: Set the sheriff on their trail
        at: police-station
        then: [pay: {trophies: 1}, progress]
    pass_when: {progress: 2}
    passed: [doom: -1]
    fail_when: {omens: 5}
    failed: [doom: 2]

  - id: horror-from-the-hills
    sort: rumour
    name: The Horror from the Hills
    story: Something as big as a barn, and quite invisible, is flattening a road toward town. Three professors think that a powder would show it, and a chant might kill it.
    gate: woods
    clue: science-building
    white: [circle]
    black: [hexagon, cross]
    deeds:
      - label: Work out the chant
        at: library
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: It is on page 751.
              passed: [progress]
              fail_story: The page is missing, and the next is worse.
              failed: [lose: {sanity: 1}]
      - label: Face it with the powder
        at: uptown
        needs: {progress: 1}
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: It calls for its father, and is gone.
              passed: [progress: 2]
              fail_story: You see it.
              failed: [lose: {sanity: 2}]
    triggers: [{at: mythos-ends, then: [omen, each: {when: {in: woods}, then: [lose: {stamina: 1}]}]}]
    pass_when: {progress: 3}
    passed: [banish: outskirts, each: [gain: {clues: 2}]]
    fail_when: {omens: 6}
    failed: [terror: 3]
