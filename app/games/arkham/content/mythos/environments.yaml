# An environment lasts until the next replaces it.
mythos:
  - id: river-fog
    sort: environment
    name: River Fog
    story: It comes up to the bedroom windows. You cannot see them, and they cannot see you.
    gate: unvisited-isle
    white: [circle]
    black: [square, diamond]
    modifiers: [{stat: sneak, by: 1, when: {in: town}}, {stat: movement, by: -1, when: {in: town}}]

  - id: black-frost
    sort: environment
    name: Black Frost
    story: The birds freeze to the wires. Nobody who is out in it at dawn is quite whole.
    gate: woods
    white: [circle]
    black: [square, diamond]
    triggers: [{at: upkeep, when: {in: streets}, then: [lose: {stamina: 1}]}]

  - id: gibbous-moon
    sort: environment
    name: A Gibbous Moon
    story: It has been the same shape for nine nights, and it pulls at the words in your mouth.
    gate: witch-house
    clue: historical-society
    white: [square, diamond]
    black: [slash, triangle, star]
    then: [doom: 1]
    modifiers: [{stat: lore, by: 1}, {stat: will, by: -1}]

  - id: heat-wave
    sort: environment
    name: Heat Wave
    story: Tar runs in the gutters, and tempers are short. Nobody can think.
    gate: independence-square
    clue: historical-society
    white: [square, diamond]
    black: [hexagon, cross]
    modifiers: [{stat: fight, by: 1}, {stat: lore, by: -1}]

  - id: endless-rain
    sort: environment
    name: Endless Rain
    story: Powder is damp, blades rust overnight, and the gutters are full of small blind fish.
    gate: graveyard
    white: [moon]
    black: [slash, triangle, star]
    modifiers: [{stat: physical, by: -1}, {stat: evade, by: 1}]

  - id: northern-lights
    sort: environment
    name: The Northern Lights
    story: They hang over Arkham and nowhere else. Sparks jump from the fingers of anyone who knows a charm.
    gate: woods
    clue: black-cave
    white: [slash, triangle, star]
    black: [circle]
    modifiers: [{stat: spell-cost, by: -1}, {stat: magical, by: 1}]

  - id: dead-air
    sort: environment
    name: Dead Air
    story: Candles burn without flickering, and words of power drop from the lips like stones.
    gate: black-cave
    clue: science-building
    white: [square, diamond]
    black: [hexagon, cross]
    modifiers: [{stat: no-spells, by: 1}]
    deeds:
      - label: Sing the air awake
        at: black-cave
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: The cave takes up the note.
              passed: [end-environment, gain: {clues: 1}]
              fail_story: You cannot hear yourself.
              failed: [lose: {sanity: 1}]

  - id: stars-draw-near
    sort: environment
    name: The Stars Draw Near
    story: They are as big as apples, and no ward will take while they watch.
    gate: witch-house
    clue: unnamable
    white: [hexagon, cross]
    black: [moon]
    then: [doom: 1]
    modifiers: [{stat: no-sealing, by: 1}]
    deeds:
      - label: Cloud the sky from the observatory
        at: science-building
        then: [pay: {clues: 1}, end-environment]

  - id: old-wards-wake
    sort: environment
    name: The Old Wards Wake
    story: Marks that the founders cut in the doorsteps have begun to shine. Somebody left you a head start.
    gate: independence-square
    clue: graveyard
    white: [square, diamond]
    black: [slash, triangle, star]
    modifiers: [{stat: seal-cost, by: -2}]

  - id: spring-tide
    sort: environment
    name: Spring Tide
    story: The river is running backward, and what lives in it has never felt better.
    gate: unvisited-isle
    clue: roadhouse
    white: [circle]
    black: [slash, triangle, star]
    then: [spawn: {at: merchant-district, kind: deep-one}]
    modifiers: [{stat: toughness, by: 1, when: {facing: aquatic}}]

  - id: all-souls
    sort: environment
    name: All Souls
    story: The dead are strong this week, but they are talkative when they are put down.
    gate: graveyard
    clue: woods
    white: [square, diamond]
    black: [slash, triangle, star]
    modifiers: [{stat: toughness, by: 1, when: {facing: undead}}]
    triggers: [{at: monster-defeated, when: {facing: undead}, then: [gain: {clues: 2}]}]

  - id: walpurgis-week
    sort: environment
    name: Walpurgis Week
    story: There are drums on Meadow Hill each night, and each new gate is met with cheers.
    gate: witch-house
    clue: independence-square
    white: [circle]
    black: [moon]
    triggers: [{at: gate-opened, then: [spawn: {at: here, kind: cultist}]}]

  - id: carnival-is-in-town
    sort: environment
    name: The Carnival Is in Town
    story: Nobody booked it. The crowds hide a multitude of things, and the sideshows are really very good.
    gate: independence-square
    clue: roadhouse
    white: [moon]
    black: [square, diamond]
    modifiers: [{stat: evade, by: 1, when: {in: streets}}]
    deeds:
      - label: Try the shooting gallery
        at: downtown
        then:
          - pay: {money: 1}
          - check:
              skill: fight
              modifier: -1
              pass_story: The ducks squeal, but you win the top shelf.
              passed: [draw: unique]
              fail_story: The ducks duck.

  - id: teamsters-strike
    sort: environment
    name: The Teamsters Strike
    story: No driver will bring a load past the town line, and the shops are charging what they like.
    gate: roadhouse
    clue: historical-society
    white: [moon]
    black: [slash, triangle, star]
    modifiers: [{stat: price, by: 2}]
    deeds:
      - label: Drive a truck in yourself
        at: train-station
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You do not stop for the hitch-hiker.
              passed: [end-environment, gain: {money: 3}]
              fail_story: You stop for the hitch-hiker.
              failed: [lose: {sanity: 1}]

  - id: everything-must-go
    sort: environment
    name: Everything Must Go
    story: The shopkeepers have all decided to retire to Arizona, at once.
    gate: unnamable
    clue: independence-square
    white: [moon]
    black: [hexagon, cross]
    modifiers: [{stat: price, by: -1}, {stat: cards-seen, by: 1}]

  - id: sleepless-week
    sort: environment
    name: The Sleepless Week
    story: Whoever shuts their eyes sees the same staircase, one step further down.
    gate: witch-house
    clue: science-building
    white: [circle]
    black: [square, diamond]
    modifiers: [{stat: focus, by: -1}, {stat: horror, by: -1}]

  - id: revival-meeting
    sort: environment
    name: Revival Meeting
    story: A preacher has pitched a tent in Southside. He is a fraud, but the singing is real.
    gate: woods
    clue: lodge
    white: [square, diamond]
    black: [moon]
    modifiers: [{stat: horror, by: 1}]
    deeds:
      - label: Come forward and testify
        at: southside
        then: [pay: {clues: 1}, become: blessed]

  - id: grey-fever
    sort: environment
    name: The Grey Fever
    story: It begins with a taste of pennies. The Diner and the Boarding House are under a yellow flag.
    gate: black-cave
    clue: unnamable
    white: [square, diamond]
    black: [circle]
    modifiers: [{stat: max-stamina, by: -1}]
    shuts: [diner, boarding-house]

  - id: great-stillness
    sort: environment
    name: A Great Stillness
    story: Every creature in town has stopped where it stood, with its head on one side, listening.
    gate: unvisited-isle
    clue: witch-house
    white: [circle]
    black: [hexagon, cross]
    modifiers: [{stat: monsters-stay, by: 1}, {stat: sneak, by: -1}]

  - id: veil-wears-thin
    sort: environment
    name: The Veil Wears Thin
    story: The gates are as soft as wet paper. They are easier to shut, and more comes through.
    gate: lodge
    clue: historical-society
    white: [slash, triangle, star]
    black: [moon]
    then: [doom: 1]
    modifiers: [{stat: closing, by: 1}, {stat: surge, by: 2}]

  - id: federal-men-in-town
    sort: environment
    name: Federal Men in Town
    story: They have taken a floor of the hotel and the Lodge’s front-door key, and they pay cash for results.
    gate: independence-square
    clue: roadhouse
    white: [circle]
    black: [slash, triangle, star]
    shuts: [lodge]
    triggers: [{at: monster-defeated, then: [gain: {money: 1}]}, {at: gate-closed, then: [gain: {money: 3}]}]

  - id: conspiracy-of-silence
    sort: environment
    name: A Conspiracy of Silence
    story: Nobody saw anything, nobody heard anything, and nobody has ever had a brother.
    gate: historical-society
    white: [moon]
    black: [square, diamond]
    modifiers: [{stat: no-clues, by: 1}]
    deeds:
      - label: Stand a round until someone talks
        at: roadhouse
        then: [pay: {money: 2}, gain: {clues: 2}, end-environment]

  - id: eclipse-that-stays
    sort: environment
    name: The Eclipse That Stays
    story: The moon went in front of the sun on Tuesday. Prayers go unanswered, but in this light hidden things show plain.
    gate: woods
    clue: science-building
    white: [square, diamond]
    black: [hexagon, cross]
    modifiers: [{stat: no-blessing, by: 1}, {stat: clue-dice, by: 1}]

  - id: wind-from-between
    sort: environment
    name: A Wind from Between
    story: It blows out of every gate, and carries travellers home with their ears full of whispers.
    gate: unnamable
    clue: black-cave
    white: [square, diamond]
    black: [circle]
    triggers: [{at: entered-world, then: [lose: {sanity: 1}]}, {at: returned, then: [gain: {clues: 2}]}]
