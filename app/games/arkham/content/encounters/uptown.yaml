# Encounters in Uptown.
encounters:
  # Woods: cultists, hermits and rich pickings for the quiet.
  - id: woods-firelight-through-the-trees
    at: woods
    name: Firelight Through the Trees
    story: Forty people are dancing round a stump. Their clothes and their valuables are piled at the edge of the clearing.
    then:
      - choose:
          - label: Rob the pile
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: You are half a mile off before the drums stop.
                  passed: [gain: {money: 3}, draw: common]
                  fail_story: A twig snaps.
                  failed: [monster: cultist]
          - label: Break up the rite
            then:
              - check:
                  skill: fight
                  modifier: -2
                  pass_story: You kick the fire over the altar, and the night’s work is undone.
                  passed: [doom: -1]
                  fail_story: They needed one more, and you will do.
                  failed: [lose: {stamina: 3}]
          - label: Creep away
            then: []

  - id: woods-charcoal-burner
    at: woods
    name: The Charcoal Burner
    story: He has lived out here for thirty years by knowing exactly where not to stand. He is out of tobacco and cartridges.
    then:
      - choose:
          - label: Trade him something from town
            then: [give-up: common, draw: skill]
          - label: Split his wood
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: He talks while you work.
                  passed: [gain: {clues: 2}]
                  fail_story: The log screams, and you miss your stroke.
                  failed: [lose: {stamina: 1}]

  - id: woods-wrong-tree
    at: woods
    name: The Wrong Tree
    story: You lean on a trunk to get your breath, and feel it get its own.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: You ease away, and pick up what its last meal was carrying.
          passed: [draw: unique]
          fail_story: It lifts a root, and the root has a hoof.
          failed: [monster: dark-young]

  - id: woods-path-moves
    at: woods
    name: The Path Moves
    story: You pass the same split birch three times. The third time, your own scarf is tied to it, rotten with age.
    then:
      - check:
          skill: luck
          modifier: -1
          pass_story: You turn your coat inside out, and the trees let you go where you like.
          passed: [go-anywhere]
          fail_story: The fourth time, there is a door in it.
          failed: [open-gate]

  - id: woods-dog-in-a-trap
    at: woods
    name: A Dog in a Trap
    story: A big yellow hound is caught by the leg. Somebody has been calling for it, far off, for hours.
    then:
      - choose:
          - label: Open the jaws
            then:
              - check:
                  skill: fight
                  modifier: -2
                  pass_story: Its owner comes out of the bracken, and will not hear of your going on alone.
                  passed: [draw: ally]
                  fail_story: It gets free, and bites you in passing.
                  failed: [lose: {stamina: 1}]
          - label: Look at who set the trap
            then: [gain: {clues: 1}, lose: {sanity: 1}]

  - id: woods-blasted-acre
    at: woods
    name: The Blasted Acre
    story: Nothing here is any colour that you can name. The berries are enormous, and something gleams down the old well.
    then:
      - choose:
          - label: Eat the berries
            then:
              - roll:
                  - upto: 3
                    story: They taste of ash, and so does everything after.
                    then: [lose: {stamina: 2}]
                  - upto: 6
                    story: For a day you can see round corners.
                    then: [gain: {clues: 2}, boon: {modifiers: [{stat: lore, by: 1}], turns: 2}]
          - label: Go down the well
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: You come up with what the farmer threw in after it.
                  passed: [draw: {deck: unique, trait: weapon}]
                  fail_story: The gleam comes up to meet you.
                  failed: [lose: {sanity: 2}]
          - label: Go round
            then: []

  - id: woods-whippoorwills
    at: woods
    name: Whippoorwills
    story: They line every branch, calling in time with your breath. They are said to wait for souls.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: You hold your breath until they lose the beat and scatter. You have seldom felt so alive.
          passed: [gain: {stamina: 2, sanity: 1}]
          fail_story: They quicken, and your heart goes with them.
          failed: [lose: {stamina: 1}, boon: {modifiers: [{stat: fight, by: -1}], turns: 2}]

  # Magic Shop: spells, charms and lessons that go wrong.
  - id: magic-shop-volunteer-from-the-audience
    at: magic-shop
    name: A Volunteer from the Audience
    story: The proprietor is trying out a vanishing cabinet that he bought from a widow.
    then:
      - choose:
          - label: Step inside
            then:
              - roll:
                  - upto: 1
                    story: It works.
                    then: [lost]
                  - upto: 4
                    story: You step out of a wardrobe across town, with his dollar in your hand.
                    then: [gain: {money: 1}, go-anywhere]
                  - upto: 6
                    story: You are gone a second, and spend a year with a good teacher.
                    then: [draw: {deck: spell, count: 2}]
          - label: Look for the false back
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: There is none, but there is a maker’s mark.
                  passed: [gain: {clues: 1}]
                  fail_story: You pinch your thumb in the door.

  - id: magic-shop-egg-test
    at: magic-shop
    name: The Egg Test
    story: She rolls an egg over your forehead and cracks it into a saucer. Then she puts the saucer outside.
    then:
      - if:
          when: {is: cursed}
          then:
            - choose:
                - label: Pay her to draw it off
                  then: [pay: {money: 1}, cease: cursed]
                - label: Live with it
                  then: []
          otherwise:
            - choose:
                - label: Buy a charm against what she saw
                  then: [pay: {money: 2}, boon: {modifiers: [{stat: checks, by: 1}], turns: 2}]
                - label: Ask what she saw
                  then: [gain: {clues: 1}, lose: {sanity: 1}]

  - id: magic-shop-remainder-bin
    at: magic-shop
    name: The Remainder Bin
    story: Among the dream almanacs is a book that has been rebound to look like one. It is priced at three dollars.
    then:
      - choose:
          - label: Buy it with a straight face
            then: [pay: {money: 3}, draw: {deck: unique, trait: tome}]
          - label: Read it in the shop
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: You have a page by heart before she coughs.
                  passed: [draw: spell]
                  fail_story: “This is not a library.”
                  failed: [thrown-out]

  - id: magic-shop-apprentice
    at: magic-shop
    name: The Apprentice
    story: The boy has drawn the circle in the stockroom, and has got as far as the part where it answers.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You finish the dismissal for him. His mistress pays in kind.
          passed: [draw: spell]
          fail_story: It steps over the chalk.
          failed: [monster: shambler]

  - id: magic-shop-swap-between-colleagues
    at: magic-shop
    name: A Swap Between Colleagues
    story: A gentleman with no shadow is tired of the spells that he knows, and supposes you must be tired of yours.
    then:
      - choose:
          - label: Trade one
            then: [give-up: spell, browse: {deck: spell, cards: 4}, gain: {clues: 1}]
          - label: Ask about the shadow
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: It is a cautionary tale, and a useful one.
                  passed: [gain: {clues: 1}]
                  fail_story: He shows you where he keeps it.
                  failed: [lose: {sanity: 1}]

  - id: magic-shop-shew-stone
    at: magic-shop
    name: The Shew-Stone
    story: The crystal on the counter is only for display. It has never shown anything until now.
    then:
      - check:
          skill: will
          modifier: -2
          pass_story: You hold its gaze, and see where the town will be hurt.
          passed: [gain: {clues: 1}, place-clues: woods, place-clues: unvisited-isle]
          fail_story: Something at the other end is pleased to see you.
          failed: [lose: {sanity: 1}]

  - id: magic-shop-ingredients-wanted
    at: magic-shop
    name: Ingredients Wanted
    story: A card in the window lists things that the wholesaler will no longer supply. You have some on your boots.
    then:
      - choose:
          - label: Sell her a whole carcass
            then: [pay: {trophies: 1}, draw: spell, gain: {money: 3}]
          - label: Sell her a pint of your own
            then: [pay: {stamina: 2}, gain: {money: 4}]
          - label: Let her scrape your boots
            then: [gain: {money: 1}]

  # St. Mary’s Hospital: mending, and what comes in on the night shift.
  - id: hospital-night-sister
    at: hospital
    name: The Night Sister
    story: She looks at your wounds, and then at you. “Dog bite,” she says, and rolls up her sleeve to show you hers.
    then:
      - choose:
          - label: Let her dress them
            then: [gain: {stamina: 3}]
          - label: Compare notes
            then: [gain: {clues: 1, stamina: 1}]

  - id: hospital-fresh-reagent
    at: hospital
    name: A Fresh Reagent
    story: A fair-haired young doctor has a syringe of something green. It is meant for the dead, but he is curious.
    then:
      - choose:
          - label: Roll up your sleeve
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: You have never felt so well, or so strong.
                  passed: [restore: stamina, boon: {modifiers: [{stat: fight, by: 2}], turns: 2}]
                  fail_story: Your heart stops for a minute, and you remember the minute.
                  failed: [lose: {sanity: 2}]
          - label: Ask to see his other patients
            then: [monster: {kind: reanimated, won: [gain: {clues: 2}]}]
          - label: Make your excuses
            then: []

  - id: hospital-blood-wanted
    at: hospital
    name: Blood Wanted
    story: They have brought in a whole family from the river road, without a mark on them and nearly empty.
    then:
      - choose:
          - label: Give all that they will take
            then: [pay: {stamina: 3}, become: blessed]
          - label: Sell a pint
            then: [pay: {stamina: 1}, gain: {money: 3}]
          - label: Talk to the one who can talk
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: It came down the chimney, she says.
                  passed: [gain: {clues: 1}]
                  fail_story: She only makes the noise that it made.
                  failed: [lose: {sanity: 1}]

  - id: hospital-post-mortem
    at: hospital
    name: The Post-Mortem
    story: The coroner wants a witness, because nobody will believe his report. He has found a second set of everything.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: You keep your eyes open, and he lets you take the remains.
          passed: [trophy]
          fail_story: The second set is still going.
          failed: [lose: {sanity: 1}]

  - id: hospital-last-words
    at: hospital
    name: Last Words
    story: A dying sailor mistakes you for the chaplain. He has something under his pillow that he wants forgiven.
    then:
      - choose:
          - label: Play the part
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: Your Latin holds. He gives it up and goes in peace.
                  passed: [draw: unique]
                  fail_story: He sees through you, and spends his last breath on it.
                  failed: [become: cursed]
          - label: Fetch the real one
            then: [gain: {sanity: 1}]

  - id: hospital-quarantine
    at: hospital
    name: Quarantine
    story: A rash like fish scales has broken out in Ward C, and the doors are being locked with you inside.
    then:
      - choose:
          - label: Take the bed and the broth
            then: [restore: stamina, delay]
          - label: Leave by the laundry chute
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: You land on sheets, and on somebody’s mislaid belongings.
                  passed: [draw: common, thrown-out]
                  fail_story: It is not laundry day.
                  failed: [lose: {stamina: 1}, thrown-out]

  - id: hospital-x-ray-plate
    at: hospital
    name: The X-Ray Plate
    story: The radiologist asks whether you have swallowed anything lately. On the plate, it is curled up asleep.
    then:
      - choose:
          - label: Have it out
            then: [pay: {money: 2}, gain: {stamina: 1, clues: 1}]
          - label: Cough it up yourself
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: It skitters off under the radiator, and you feel pounds lighter.
                  passed: [gain: {stamina: 2}]
                  fail_story: It holds on.
                  failed: [lose: {stamina: 1}, boon: {modifiers: [{stat: speed, by: -1}], turns: 2}]
