# Encounters in the University.
encounters:
  # Science Building: experiments, on gates and on you.
  - id: science-building-resonator
    at: science-building
    name: The Resonator
    story: The machine in the basement lets you see what is always swimming through the room. It also lets them see you.
    then:
      - choose:
          - label: Throw the switch
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: You keep perfectly still, and take it all in.
                  passed: [gain: {clues: 3}]
                  fail_story: You flinch, and they all turn toward the gap.
                  failed: [open-gate]
          - label: Pull the fuse and sell the copper
            then: [gain: {money: 2}]

  - id: science-building-counter-wave
    at: science-building
    name: The Counter-Wave
    story: A physicist believes that a gate is only a standing wave, and can be cancelled. She needs figures, and someone to hold the wire.
    then:
      - choose:
          - label: Give her both
            needs: {gates: 1}
            then:
              - pay: {clues: 2}
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: Every lamp in town dims, and one gate goes out with them.
                  passed: [vanish-gate]
                  fail_story: You are the shortest path to earth.
                  failed: [lose: {stamina: 2}]
          - label: Check her arithmetic
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: You learn something from her mistake.
                  passed: [boon: {modifiers: [{stat: closing, by: 2}], turns: 2}]
                  fail_story: It is beyond you.

  - id: science-building-subjects-paid-daily
    at: science-building
    name: Subjects Paid Daily
    story: The notice does not say what the study is. The man ahead of you comes out speaking Etruscan.
    then:
      - choose:
          - label: Sign the waiver
            then:
              - gain: {money: 3}
              - roll:
                  - upto: 2
                    story: You were in the group with the needles.
                    then: [lose: {stamina: 2}]
                  - upto: 4
                    story: You were in the control group.
                    then: []
                  - upto: 6
                    story: Something has been put into your head, and it is useful.
                    then: [draw: skill]
          - label: Keep your place in the world
            then: []

  - id: science-building-antarctic-crate
    at: science-building
    name: The Antarctic Crate
    story: Somebody has left Specimen Six next to the radiator, and the straw is wet.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You get it into the cold room. The professor lets you have one that is properly dead.
          passed: [trophy]
          fail_story: It unfolds its wings and picks up a scalpel.
          failed: [monster: elder-thing]

  - id: science-building-shrinking-meteorite
    at: science-building
    name: The Shrinking Meteorite
    story: It is soft, it is warm, and there is less of it every hour. The chemists have given up and gone to lunch.
    then:
      - choose:
          - label: Put it under the spectroscope
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: You write down bands that belong to no element.
                  passed: [gain: {clues: 2}]
                  fail_story: The colour stays on the back of your eyes.
                  failed: [lose: {sanity: 1}]
          - label: Rub it on your weapons
            needs: {holds: weapon}
            then: [lose: {stamina: 1}, boon: {modifiers: [{stat: pierce-physical, by: 1}], turns: 2}]

  - id: science-building-brain-in-the-cylinder
    at: science-building
    name: The Brain in the Cylinder
    story: A shining can on the shelf asks you politely to plug in its eyes. It used to hold the chair of astronomy.
    then:
      - choose:
          - label: Ask where it has been
            then: [gain: {clues: 2}, lose: {sanity: 1}]
          - label: Ask for tuition
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: It is still a first-rate teacher.
                  passed: [draw: skill]
                  fail_story: It despairs of you, at length.
                  failed: [delay]

  - id: science-building-prototype
    at: science-building
    name: The Prototype
    story: A graduate student has built something from a diagram that he saw in a fever. He does not know which end is the front.
    then:
      - check:
          skill: luck
          modifier: -2
          pass_story: You pick it up the right way round, and he is glad to see it go.
          passed: [draw: unique]
          fail_story: You find out which end is the front.
          failed: [lose: {stamina: 2}]

  # Administration: skills, stipends and red tape.
  - id: administration-guest-lecturer
    at: administration
    name: The Guest Lecturer
    story: The professor of folklore is indisposed, on the roof. The Dean needs someone to take his ten o’clock.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: The students forget to leave. The Dean pays on the spot.
          passed: [gain: {money: 5}]
          fail_story: A boy in the front row asks a question in a dead man’s voice.
          failed: [lose: {sanity: 1}]

  - id: administration-research-grant
    at: administration
    name: A Research Grant
    story: The trustees have a fund for inquiries that they would prefer not to read about.
    then:
      - choose:
          - label: Submit your findings
            then: [pay: {clues: 1}, become: retainer]
          - label: Submit a great many long words
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: Nobody dares to admit that they did not follow.
                  passed: [become: retainer]
                  fail_story: One of the trustees can read.
                  failed: [thrown-out]

  - id: administration-form-27-b
    at: administration
    name: Form 27-B
    story: You are sent from window to window along a corridor that is longer than the building.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: At the last window, they find that you are owed a term’s tuition.
          passed: [draw: skill]
          fail_story: You are still in the queue when the lamps are lit.
          failed: [delay]

  - id: administration-expelled
    at: administration
    name: The Expelled
    story: The Registrar keeps a drawer for students who were sent down for their reading. He is at lunch.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: Each file has a confiscation slip, and one still has the item.
          passed: [gain: {clues: 1}, draw: common]
          fail_story: He lunches at his desk, behind the door.
          failed: [thrown-out]

  - id: administration-expedition-sale
    at: administration
    name: The Expedition Sale
    story: The Bursar is disposing of the stores of an expedition that will not be needing them.
    then:
      - choose:
          - label: Look over the kit
            then: [shop: {deck: common, cards: 3, markup: -1}]
          - label: Read the last wireless log
            then: [gain: {clues: 2}, lose: {sanity: 1}]

  - id: administration-scholarship
    at: administration
    name: A Scholarship
    story: The Upton Bequest pays most of the fee for any student “who has seen what I saw”. The examiner slides a drawing across the desk.
    then:
      - choose:
          - label: Name it, and pay the rest
            then: [pay: {money: 3, clues: 1}, browse: {deck: skill, cards: 3}]
          - label: Say that you have never seen it
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: You almost believe it yourself.
                  passed: [gain: {sanity: 1}]
                  fail_story: Your hand has begun to add the missing legs.
                  failed: [lose: {sanity: 1}]

  - id: administration-deans-lost-years
    at: administration
    name: The Dean’s Lost Years
    story: He came to himself this morning after five years as somebody else. He wants to know what he has been signing.
    then:
      - choose:
          - label: Go through the papers with him
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: The other tenant left notes in the margins.
                  passed: [gain: {clues: 2}]
                  fail_story: You recognise the handwriting as your own.
                  failed: [lose: {sanity: 1}]
          - label: Slip in an expense claim
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: He signs.
                  passed: [gain: {money: 4}]
                  fail_story: It is the first thing that he has read in years.
                  failed: [arrest]

  # Library: tomes, spells and long nights of reading.
  - id: library-restricted-case
    at: library
    name: The Restricted Case
    story: The librarian will unlock it for a scholar of standing, or for anyone who already knows too much.
    then:
      - choose:
          - label: Show him how much you know
            then: [pay: {clues: 2}, draw: {deck: unique, trait: tome}, draw: spell]
          - label: Pose as a scholar
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He gives you an hour with the Latin edition.
                  passed: [draw: spell]
                  fail_story: He whistles for the dog.
                  failed: [thrown-out]

  - id: library-watchdog
    at: library
    name: The Watchdog
    story: The mastiff is standing over something in the reading room, and will not let the janitor near. It is dissolving.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: You get the book out from under its arm before that goes too.
          passed: [draw: {deck: unique, trait: tome}]
          fail_story: The dog is in no mood to make distinctions.
          failed: [lose: {stamina: 2}]

  - id: library-marginalia
    at: library
    name: Marginalia
    story: Someone has been through the town histories in green ink, correcting them from memory.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You follow the green ink from book to book.
          passed: [gain: {clues: 2}]
          fail_story: The last note says, “You have skipped one,” and it is wet.
          failed: [lose: {sanity: 1}]

  - id: library-overdue
    at: library
    name: Overdue
    story: According to the card, you borrowed a book here in 1771. The fine has been capped, as a courtesy.
    then:
      - choose:
          - label: Pay, and ask what it was
            then: [pay: {money: 2}, gain: {clues: 2}]
          - label: Look in your bag, just in case
            then:
              - check:
                  skill: luck
                  modifier: -2
                  pass_story: It is there.
                  passed: [draw: {deck: unique, trait: tome}]
                  fail_story: It is not, and your ticket is withdrawn.
                  failed: [thrown-out]

  - id: library-quiet-carrel
    at: library
    name: The Quiet Carrel
    story: Rain on the skylight, a green lamp, and a shelf of books in which nothing at all comes up out of the sea.
    then:
      - choose:
          - label: Read a novel
            then: [gain: {sanity: 2}]
          - label: Read something improving
            then: [boon: {modifiers: [{stat: lore, by: 2}], turns: 2}]

  - id: library-below-the-stacks
    at: library
    name: Below the Stacks
    story: The stairs go down past Periodicals, past Theses, and on. The call numbers begin to use other digits.
    then:
      - choose:
          - label: Keep going
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: You find the shelf where the answers are kept.
                  passed: [gain: {clues: 2}, browse: {deck: spell, cards: 2}]
                  fail_story: The shelves are basalt now, and you will need a gate to get home.
                  failed: [enter-world: pnakotus]
          - label: Turn back at Theses
            then: [gain: {clues: 1}]

  - id: library-cipher-diary
    at: library
    name: The Cipher Diary
    story: Three professors have been at it for a week, and are too tired to be proud.
    then:
      - choose:
          - label: Sit up with them
            then: [gain: {clues: 3}, delay]
          - label: Try the obvious keyword
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: Nobody had thought of the dog’s name.
                  passed: [gain: {clues: 2}]
                  fail_story: They look at you with pity.
