# Encounters in Southside.
encounters:
  # Boarding House: a bed, a meal and people who might come along.
  - id: boarding-house-clean-sheets
    at: boarding-house
    name: Clean Sheets
    story: The landlady takes one look at you and says that the back room is free, and that nobody has ever died in it.
    then:
      - choose:
          - label: Sleep the clock round
            then: [restore: sanity, restore: stamina, delay]
          - label: Take a nap
            then: [gain: {sanity: 1, stamina: 1}]

  - id: boarding-house-viol-upstairs
    at: boarding-house
    name: The Viol Upstairs
    story: The mute in the attic plays all night at his shuttered window. Tonight he is tiring, and something outside is not.
    then:
      - choose:
          - label: Go up and keep time for him
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: Dawn comes. He writes the tune out for you.
                  passed: [draw: spell, gain: {clues: 1}]
                  fail_story: The shutter opens, and there is no town out there.
                  failed: [lose: {sanity: 2}]
          - label: Put the pillow over your head
            then: [boon: {modifiers: [{stat: will, by: -1}], turns: 2}]

  - id: boarding-house-behind-with-the-rent
    at: boarding-house
    name: Behind with the Rent
    story: A lodger’s bags are on the step. They look like the bags of someone who is useful in a tight corner.
    then:
      - choose:
          - label: Settle the bill
            then: [pay: {money: 7}, recruit]
          - label: Talk the landlady round
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: She relents, and you have made a friend.
                  passed: [draw: ally]
                  fail_story: She puts you on the step as well.
                  failed: [thrown-out]

  - id: boarding-house-cold-room
    at: boarding-house
    name: The Cold Room
    story: The doctor on the third floor keeps his rooms at forty degrees. His machine has broken, and he is begging for ice.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You are back in time. He treats you free, with very cold hands.
          passed: [restore: stamina, gain: {clues: 1}]
          fail_story: You are not back in time. It has come under the door.
          failed: [lose: {sanity: 1}]

  - id: boarding-house-table-talk
    at: boarding-house
    name: Table Talk
    story: Supper is boiled mutton and nine lodgers, each of whom heard something in the night.
    then:
      - choose:
          - label: Listen to the commercial traveller
            then: [shop: {deck: common, cards: 2, markup: -1}]
          - label: Listen to the night nurse
            then: [gain: {clues: 1}]
          - label: Attend to the mutton
            then: [gain: {stamina: 2}]

  - id: boarding-house-room-that-was-let
    at: boarding-house
    name: The Room That Was Let
    story: Number four went out for tobacco in March. The landlady will give you what you can carry if you will strip the bed.
    then:
      - check:
          skill: luck
          modifier: -1
          pass_story: He left a well-packed valise.
          passed: [draw: common, gain: {money: 1}]
          fail_story: He did not go out for tobacco. He is in the mattress, in a way.
          failed: [lose: {sanity: 1}]

  - id: boarding-house-planchette
    at: boarding-house
    name: The Planchette
    story: The two sisters in the parlour need a third pair of hands. They only ever get their late canary.
    then:
      - choose:
          - label: Sit down with them
            then:
              - roll:
                  - upto: 1
                    story: It is not the canary.
                    then: [monster: ghost]
                  - upto: 3
                    story: It is the canary. It is oddly comforting.
                    then: [gain: {sanity: 1}]
                  - upto: 6
                    story: It is a murdered surveyor, with map references.
                    then: [gain: {clues: 2}]
          - label: Plead a headache
            then: []

  # Church: blessings, the lifting of curses and a little time bought.
  - id: church-confession
    at: church
    name: Confession
    story: The priest hears you out in silence. Then he asks, in a small voice, whether he might confess to you.
    then:
      - choose:
          - label: Hear him
            then: [gain: {clues: 2}, lose: {sanity: 1}]
          - label: Ask only for absolution
            then: [if: {when: {is: cursed}, then: [cease: cursed], otherwise: [gain: {sanity: 2}]}]

  - id: church-cracked-bell
    at: church
    name: The Cracked Bell
    story: The great bell was cast to keep something off, and has not been rung since the rope rotted. It is a long climb.
    then:
      - choose:
          - label: Climb up and swing it
            then:
              - check:
                  skill: fight
                  modifier: -2
                  pass_story: The note rolls over the roofs, and the sky empties.
                  passed: [banish: sky, terror: -1]
                  fail_story: The ladder is as rotten as the rope.
                  failed: [lose: {stamina: 2}]
          - label: Read the inscription from below
            then: [gain: {clues: 1}]

  - id: church-poor-box
    at: church
    name: The Poor Box
    story: The box has been forced, and there are forty people sleeping in the nave who dare not go home.
    then:
      - choose:
          - label: Fill it
            then: [pay: {money: 4}, become: blessed]
          - label: Take what the thief dropped
            then:
              - gain: {money: 3}
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: Nobody sees.
                  fail_story: Somebody sees.
                  failed: [become: cursed]
          - label: Help with the soup
            then: [gain: {sanity: 1}]

  - id: church-all-night-vigil
    at: church
    name: The All-Night Vigil
    story: Twelve old women have prayed in shifts since the first gate opened. They would pray better if they knew what against.
    then:
      - choose:
          - label: Tell them its name
            then: [pay: {clues: 3}, doom: -1]
          - label: Kneel with them
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: For a moment you are sure that someone is listening, and is kind.
                  passed: [become: blessed]
                  fail_story: For a moment you are sure that someone is listening.
                  failed: [lose: {sanity: 1}]

  - id: church-walled-up-crypt
    at: church
    name: The Walled-Up Crypt
    story: The first minister left something behind the plaster, “for when they come again”. The priest hands you a pick.
    then:
      - check:
          skill: lore
          modifier: -2
          pass_story: You read the old plan rightly, and it is still sharp.
          passed: [draw: {deck: unique, trait: weapon}]
          fail_story: You break into the drain.
          failed: [lose: {stamina: 1}]

  - id: church-new-gargoyle
    at: church
    name: The New Gargoyle
    story: There were six on the tower at Easter. The priest has counted seven, and would be obliged if you would look into it.
    then:
      - choose:
          - label: Go out on the leads
            then: [monster: {kind: nightgaunt, won: [become: blessed]}]
          - label: Advise him to stop counting
            then: [thrown-out]

  - id: church-choir-practice
    at: church
    name: Choir Practice
    story: The boys are singing a hymn that they all learned in the same dream. The organist thinks it is Welsh.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You change one vowel, and it becomes a ward.
          passed: [boon: {modifiers: [{stat: horror, by: 2}, {stat: evade, by: 1}], turns: 2}]
          fail_story: You catch yourself humming it on the way out.
          failed: [lose: {sanity: 1}]

  # Historical Society: clues, skills and outings to worse places.
  - id: historical-society-missing-pages
    at: historical-society
    name: The Missing Pages
    story: Every volume for 1692 lacks the same leaf. But the ink was wet when one of them was shut.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: With a hand mirror you read it off the facing page.
          passed: [gain: {clues: 3}]
          fail_story: The mirror shows someone reading over your shoulder.
          failed: [lose: {sanity: 1}]

  - id: historical-society-saturday-ramble
    at: historical-society
    name: The Saturday Ramble
    story: The Society’s charabanc is leaving for a site of interest. The members have brought sandwiches and no weapons.
    then:
      - choose:
          - label: Go to the standing stones
            then: [gain: {clues: 1}, go: {place: woods, encounter: true}]
          - label: Go to the old burying ground
            then: [gain: {clues: 1}, go: {place: graveyard, encounter: true}]
          - label: Stay and mind the tea urn
            then: [gain: {stamina: 1}]

  - id: historical-society-your-family-tree
    at: historical-society
    name: Your Family Tree
    story: The genealogist is thrilled. She has traced your mother’s people to Innsmouth, and then a little farther out.
    then:
      - choose:
          - label: See the portraits
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: You have their eyes, and some of their gifts.
                  passed: [draw: skill]
                  fail_story: You feel the sides of your neck all the way home.
                  failed: [lose: {sanity: 2}]
          - label: Pay her to lose the file
            then: [pay: {money: 1}]
          - label: Deny everything
            then: [lose: {sanity: 1}]

  - id: historical-society-model-of-the-town
    at: historical-society
    name: The Model of the Town
    story: The diorama is perfect to the last shingle. A tiny figure stands in a tiny Historical Society, and a crack is running toward it.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You pinch the plaster shut, and see where else it is crazed.
          passed: [gain: {clues: 2}]
          fail_story: The crack arrives.
          failed: [open-gate]

  - id: historical-society-deaccessioned
    at: historical-society
    name: Deaccessioned
    story: The roof needs mending, so the committee is selling whatever upsets the school parties.
    then:
      - choose:
          - label: Make an offer
            then: [shop: {deck: unique, cards: 2, markup: -2}]
          - label: Offer to catalogue it first
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: They pay by the hour.
                  passed: [gain: {money: 3}]
                  fail_story: Item 40 bites.
                  failed: [lose: {stamina: 1}]

  - id: historical-society-oldest-member
    at: historical-society
    name: The Oldest Member
    story: He is a hundred and three, and remembers the last time this happened. He is also very deaf, and takes his time.
    then:
      - choose:
          - label: Hear it from the beginning
            then: [draw: skill, delay]
          - label: Shout one question
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: It is the right one.
                  passed: [gain: {clues: 2}]
                  fail_story: He tells you about a horse.

  - id: historical-society-essential-salts
    at: historical-society
    name: Essential Salts
    story: A row of lead jars is labelled with the names of the town’s founders. Someone has left the formula beside them.
    then:
      - choose:
          - label: Call one up
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: A furious magistrate answers your questions, and teaches you how to put him down.
                  passed: [gain: {clues: 2}, draw: spell]
                  fail_story: The labels have been changed.
                  failed: [monster: reanimated]
          - label: Tip them in the river
            then: [gain: {sanity: 1}]
