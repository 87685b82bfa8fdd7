# Encounters in French Hill.
encounters:
  # Witch House: spells, bad geometry and short cuts.
  - id: witch-house-slanted-corner
    at: witch-house
    name: The Slanted Corner
    story: In the garret, the wall and the ceiling meet at an angle that you could walk through, if you did the sum.
    then:
      - choose:
          - label: Do the sum
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: You step through a violet twilight and out where you meant to.
                  passed: [gain: {clues: 2}, go-anywhere]
                  fail_story: You drop a sign, and the corner unfolds.
                  failed: [open-gate]
          - label: Hang your coat over it
            then: [lose: {sanity: 1}]

  - id: witch-house-black-book
    at: witch-house
    name: The Black Book
    story: A tall man who is not there holds out a pen. There is room on the page under some very good names.
    then:
      - choose:
          - label: Sign
            then: [maim: {sanity: 1}, draw: {deck: spell, count: 2}, gain: {clues: 2}]
          - label: Refuse
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: You read the other names before he shuts it.
                  passed: [gain: {clues: 2}]
                  fail_story: He writes something down anyway.
                  failed: [become: cursed]

  - id: witch-house-scratching-in-the-wainscot
    at: witch-house
    name: Scratching in the Wainscot
    story: It follows you from room to room at the height of your ankle, and once it titters.
    then: [monster: {kind: rat-thing, won: [draw: spell]}]

  - id: witch-house-under-the-floorboards
    at: witch-house
    name: Under the Floorboards
    story: The loose board lifts on a drift of very small bones. Something has been laid on top of them, like a paperweight.
    then:
      - choose:
          - label: Reach in
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: You draw it out without touching them.
                  passed: [draw: unique]
                  fail_story: They close round your wrist.
                  failed: [lose: {sanity: 2}]
          - label: Gather them for the priest
            then: [gain: {sanity: 1}, go: church]

  - id: witch-house-students-notes
    at: witch-house
    name: The Student’s Notes
    story: The last lodger read mathematics. His thesis is pinned to the walls, and turns by degrees into something else.
    then:
      - check:
          skill: lore
          modifier: -2
          pass_story: You follow the proof to its end.
          passed: [browse: {deck: spell, cards: 3}, gain: {clues: 1}]
          fail_story: You follow it halfway, and cannot find the way back until morning.
          failed: [delay]

  - id: witch-house-night-in-the-garret
    at: witch-house
    name: A Night in the Garret
    story: The bed is made, and you are suddenly more tired than you have ever been.
    then:
      - choose:
          - label: Sleep
            then:
              - roll:
                  - upto: 2
                    story: You wake with mud on your feet and blood on your cuff.
                    then: [lose: {sanity: 2}]
                  - upto: 4
                    story: You dream of an old woman, who corrects your pronunciation.
                    then: [draw: spell, lose: {sanity: 1}]
                  - upto: 6
                    story: You wake holding a piece of the balustrade that you dreamed of.
                    then: [draw: unique]
          - label: Walk it off
            then: [thrown-out]

  - id: witch-house-landlady
    at: witch-house
    name: The Landlady
    story: A bent old woman is stirring a bowl in the kitchen. The house has had no kitchen since the fire.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: You watch from the stair, and get the whole recipe.
          passed: [gain: {clues: 1}, boon: {modifiers: [{stat: spell, by: 2}], turns: 2}]
          fail_story: “Just in time,” she says.
          failed: [monster: witch]

  # Lodge: the way in is money, wit or nerve.
  - id: lodge-invitation-to-join
    at: lodge
    name: An Invitation to Join
    story: The Secretary has heard good things of you. The subscription is modest, and the oath is mostly a formality.
    then:
      - choose:
          - label: Pay and swear
            then: [pay: {money: 3}, become: member, another-encounter]
          - label: Decline
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He admires firmness, and says more than he should.
                  passed: [gain: {clues: 1}]
                  fail_story: His handshake leaves your arm numb to the shoulder.
                  failed: [lose: {stamina: 1}, thrown-out]

  - id: lodge-doorkeepers-question
    at: lodge
    name: The Doorkeeper’s Question
    story: A slot opens. “What walks between the spaces?” He seems to think that you are expected.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: The bolts slide back, and someone hands you a robe.
          passed: [become: member, gain: {clues: 1}]
          fail_story: The slot shuts. So, for a while, does your throat.
          failed: [lose: {stamina: 1}]

  - id: lodge-cloakroom
    at: lodge
    name: The Cloakroom
    story: Thirty overcoats hang unattended while their owners chant upstairs.
    then:
      - choose:
          - label: Go through the pockets
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: A judge carries a remarkable thing next to his cigars.
                  passed: [draw: unique]
                  fail_story: One of the coats is still occupied.
                  failed: [monster: cultist]
          - label: Read the name tapes
            then: [gain: {clues: 1}]

  - id: lodge-charity-supper
    at: lodge
    name: The Charity Supper
    story: Once a year the Lodge feeds the public. The Master moves among the tables, looking at people’s teeth.
    then:
      - choose:
          - label: Make an impression
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: He finds you amusing, and waives the fee.
                  passed: [become: member]
                  fail_story: He finds you suitable, and you feel it for days.
                  failed: [boon: {modifiers: [{stat: will, by: -1}, {stat: luck, by: -1}], turns: 2}]
          - label: Keep your head down and eat
            then: [gain: {stamina: 2}]

  - id: lodge-dumb-waiter
    at: lodge
    name: The Dumb Waiter
    story: It goes down a good deal farther than the house does, and you would just fit.
    then:
      - choose:
          - label: Ride it down
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: You watch the whole ceremony through the hatch.
                  passed: [gain: {clues: 2}, draw: spell]
                  fail_story: You arrive as the ceremony succeeds.
                  failed: [open-gate]
          - label: Send it down empty
            then: []

  - id: lodge-brother-in-distress
    at: lodge
    name: A Brother in Distress
    story: A young member catches your sleeve on the steps. He has seen the third degree, and he wants to get out of town.
    then:
      - choose:
          - label: Give him his fare for his ring
            then: [pay: {money: 2}, become: member, gain: {clues: 1}]
          - label: Make him talk first
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He talks until a car draws up for him.
                  passed: [gain: {clues: 2}]
                  fail_story: He gets as far as the first name, and his mouth heals over.
                  failed: [lose: {sanity: 2}]

  - id: lodge-gift-for-the-collection
    at: lodge
    name: A Gift for the Collection
    story: The Curator lets it be known that the Lodge has a shorter way in, for those who bring it something rare.
    then:
      - choose:
          - label: Present a specimen
            then: [pay: {trophies: 1}, become: member, draw: unique]
          - label: Present a curio
            then: [give-up: unique, become: member, gain: {money: 5}]
          - label: Admire the cabinets
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: Two of the labels give away a great deal.
                  passed: [gain: {clues: 1}]
                  fail_story: You admire the wrong one aloud.
                  failed: [thrown-out]

  # The inner Lodge: the best that Arkham offers, and the Order wants something back.
  - id: lodge-locked-shelves
    at: lodge
    inner: true
    name: The Locked Shelves
    story: The Librarian turns his key, and then his hourglass. You have until the sand runs out.
    then:
      - choose:
          - label: Study one rite well
            then: [draw: spell]
          - label: Snatch at everything
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: It all goes in.
                  passed: [draw: {deck: spell, count: 2}, gain: {clues: 1}]
                  fail_story: It all goes in at once.
                  failed: [lose: {sanity: 2}]

  - id: lodge-rite-of-delay
    at: lodge
    inner: true
    name: The Rite of Delay
    story: The Order does not want the world ended before it is ready. Tonight it works against the stars, and it is one voice short.
    then:
      - choose:
          - label: Lend your knowledge
            then: [pay: {clues: 2}, doom: -1]
          - label: Lend your blood
            then: [pay: {stamina: 3}, doom: -1]
          - label: Hold a candle and listen
            then: [gain: {clues: 1}]

  - id: lodge-dues
    at: lodge
    inner: true
    name: Dues
    story: The Treasurer has a ledger with two columns. Only one of them is in dollars.
    then:
      - choose:
          - label: Pay in the first column
            then: [pay: {money: 3}, browse: {deck: unique, cards: 2}]
          - label: Pay in the second
            then: [pay: {sanity: 2}, draw: unique]
          - label: Resign
            then: [cease: member, thrown-out]

  - id: lodge-third-degree
    at: lodge
    inner: true
    name: The Third Degree
    story: They lay you in a stone box and close the lid. Candidates who are quiet until morning are raised to a new rank.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: In the dark, something patient teaches you.
          passed: [draw: skill]
          fail_story: You are not quiet.
          failed: [lose: {sanity: 2}]

  - id: lodge-masters-orrery
    at: lodge
    inner: true
    name: The Master’s Orrery
    story: It has eleven planets, and a brass pointer for each wound in the town. The Master invites you to try the crank.
    then:
      - choose:
          - label: Wind one of them shut
            needs: {gates: 1}
            then:
              - pay: {clues: 2}
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: Across town, a hole in the world closes like an eye.
                  passed: [vanish-gate]
                  fail_story: The gears take your fingertip.
                  failed: [lose: {stamina: 1}]
          - label: Note where the pointers tremble
            then: [gain: {clues: 2}]

  - id: lodge-word-in-the-right-ear
    at: lodge
    inner: true
    name: A Word in the Right Ear
    story: Over brandy, a judge and a banker ask whether there is any little thing that the brethren can do for you.
    then:
      - choose:
          - label: Mention your expenses
            then: [become: retainer]
          - label: Mention a certain nuisance
            needs: {monsters: {area: town}}
            then: [banish-one: town]
          - label: Mention your run of bad luck
            needs: {is: cursed}
            then: [cease: cursed]

  - id: lodge-black-ball
    at: lodge
    inner: true
    name: The Black Ball
    story: There is a traitor in the Order, says the Master, and the urn goes round. Several hoods have turned your way.
    then:
      - check:
          skill: luck
          modifier: -1
          pass_story: It falls on the man beside you. His effects are shared out.
          passed: [draw: unique, gain: {money: 2}]
          fail_story: It falls on you, and the Hierophant rises.
          failed: [cease: member, monster: hierophant]
