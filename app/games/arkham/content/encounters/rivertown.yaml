# Encounters in Rivertown.
encounters:
  # Graveyard: ghouls, trophies and grave goods.
  - id: graveyard-open-vault
    at: graveyard
    name: The Open Vault
    story: The Pickman vault stands open, and the scratches are on the inside of the door.
    then:
      - choose:
          - label: Climb down
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: Whatever lived here left its hoard behind.
                  passed: [draw: unique]
                  fail_story: It had not left.
                  failed: [monster: ghoul]
          - label: Pay the sexton to brick it up, and hear why
            then: [pay: {money: 2}, gain: {clues: 2}]
          - label: Walk on quickly
            then: []

  - id: graveyard-sextons-spade
    at: graveyard
    name: The Sexton’s Spade
    story: The sexton hit something with his spade last night, several times. He would like help getting it into the barrow.
    then:
      - check:
          skill: fight
          modifier: -1
          pass_story: It is heavier than it looks. He says that you can keep it.
          passed: [trophy]
          fail_story: It is not quite finished.
          failed: [lose: {stamina: 2}]

  - id: graveyard-civil-ghoul
    at: graveyard
    name: A Civil Ghoul
    story: It sits on a table tomb, picking its teeth, and addresses you in the accent of Beacon Hill. It used to paint.
    then:
      - choose:
          - label: Sit for your portrait
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: It gossips as it works, and shows you a short cut home.
                  passed: [gain: {clues: 3}, go-anywhere]
                  fail_story: It paints you as you will be in a year.
                  failed: [lose: {sanity: 2}]
          - label: Offer it something to eat
            then: [pay: {trophies: 1}, draw: ally]
          - label: Back away
            then: []

  - id: graveyard-bell-on-the-string
    at: graveyard
    name: The Bell on the String
    story: Old graves had a bell, in case of mistakes. One is ringing, over a man who was buried in 1843.
    then:
      - choose:
          - label: Dig
            then:
              - roll:
                  - upto: 2
                    story: There was no mistake.
                    then: [monster: reanimated]
                  - upto: 4
                    story: It is only a root, but he was buried in his rings.
                    then: [gain: {money: 4}]
                  - upto: 6
                    story: The coffin holds no body, only a book.
                    then: [draw: {deck: unique, trait: tome}]
          - label: Cut the string
            then: [lose: {sanity: 1}]

  - id: graveyard-your-own-name
    at: graveyard
    name: Your Own Name
    story: The mason has left a new stone against the wall. The name is yours, and he has begun on the date.
    then:
      - choose:
          - label: Smash it
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: It breaks clean across, and a weight goes off your heart.
                  passed: [become: blessed]
                  fail_story: The hammer bounces. The date is finished now.
                  failed: [become: cursed]
          - label: Read the date, and know that it is not tomorrow
            then: [lose: {sanity: 1}, boon: {modifiers: [{stat: will, by: 2}], turns: 2}]

  - id: graveyard-subsidence
    at: graveyard
    name: Subsidence
    story: The turf sags like a mattress. Row by row, the headstones are tilting toward you.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You reach the path, and look back down into the tunnels.
          passed: [gain: {clues: 1}]
          fail_story: The ground lets go, and there is no bottom to it.
          failed: [open-gate]

  - id: graveyard-woman-in-grey
    at: graveyard
    name: The Woman in Grey
    story: She goes from stone to stone with a candle, looking for her child. The candle shines through her hand.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You know where they buried the unbaptised. She goes out like a sigh.
          passed: [gain: {sanity: 2, clues: 1}]
          fail_story: You guess wrong, and she turns on you.
          failed: [monster: ghost]

  # Black Cave: spells on the walls, caches, and tunnels to elsewhere.
  - id: black-cave-painted-gallery
    at: black-cave
    name: The Painted Gallery
    story: Your match shows ochre figures, older than the Ice, drawn in the successive postures of a rite.
    then:
      - choose:
          - label: Copy the postures
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: Your body understands it before you do.
                  passed: [draw: spell]
                  fail_story: They were not drawn from creatures with spines.
                  failed: [lose: {stamina: 2}]
          - label: Count their limbs
            then: [gain: {clues: 1}]

  - id: black-cave-three-ways-down
    at: black-cave
    name: Three Ways Down
    story: Your lamp dies where the passage forks. One way smells of salt, one of incense, and one of rain.
    then:
      - choose:
          - label: Follow the salt
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: You wade out under the wharves, past a smugglers’ shelf.
                  passed: [draw: common, go: docks]
                  fail_story: The tide is coming in.
                  failed: [lose: {stamina: 2}, go: docks]
          - label: Follow the incense
            then: [go: {place: lodge, encounter: true}]
          - label: Follow the rain
            then: [thrown-out]

  - id: black-cave-indrawn-breath
    at: black-cave
    name: The Indrawn Breath
    story: At dawn the cave breathes in. Leaves go past you, then pebbles, then your hat.
    then:
      - check:
          skill: fight
          modifier: -1
          pass_story: You cling to a stalagmite, and see what it is that inhales.
          passed: [gain: {clues: 2}]
          fail_story: The back of the cave opens like a throat.
          failed: [open-gate]

  - id: black-cave-last-surveyor
    at: black-cave
    name: The Last Surveyor
    story: He sits against the wall with his chain and his pack, thirty years dead. His notebook is open at today’s date.
    then:
      - choose:
          - label: Read the notebook
            then: [gain: {clues: 2}, lose: {sanity: 1}]
          - label: Take the pack
            then: [draw: common]
          - label: Carry him out for burial
            then:
              - check:
                  skill: fight
                  modifier: -2
                  pass_story: Someone you cannot see shakes your hand.
                  passed: [become: blessed]
                  fail_story: He comes apart on the stairs.
                  failed: [lose: {sanity: 1}]

  - id: black-cave-toad-idol
    at: black-cave
    name: The Toad Idol
    story: A squat god dozes on a heap of offerings. Around it lies a moat of something like tar.
    then:
      - choose:
          - label: Step over and help yourself
            then:
              - check:
                  skill: sneak
                  modifier: -2
                  pass_story: The tar ripples, and settles.
                  passed: [browse: {deck: unique, cards: 2}]
                  fail_story: The tar stands up.
                  failed: [monster: formless-spawn]
          - label: Add an offering
            then: [give-up: item, draw: spell, gain: {clues: 1}]
          - label: Let it sleep
            then: []

  - id: black-cave-echo
    at: black-cave
    name: The Echo
    story: You call out, and the echo comes back with a question of its own.
    then:
      - choose:
          - label: Answer truthfully
            then: [pay: {clues: 1}, browse: {deck: spell, cards: 2}]
          - label: Lie
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: It believes you, and confides in return.
                  passed: [gain: {clues: 2}]
                  fail_story: It repeats the lie in your voice until the roof comes down.
                  failed: [lose: {stamina: 1}, delay]

  - id: black-cave-shed-skin
    at: black-cave
    name: Shed Skin
    story: It lies along the passage, whole and papery, nine feet long. It has sleeves.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: You find the owner asleep and soft, with its library beside it.
          passed: [draw: {deck: unique, trait: tome}]
          fail_story: It crackles under your boot.
          failed: [monster: serpent-folk]

  # General Store: common items, bargains and country talk.
  - id: general-store-whateley-order
    at: general-store
    name: The Whateley Order
    story: A crate has been waiting since the customer was killed by a dog. The storekeeper wants it off his floor, unopened.
    then:
      - choose:
          - label: Buy it blind
            then:
              - pay: {money: 3}
              - roll:
                  - upto: 2
                    story: Forty pounds of raw beef, ordered in August.
                    then: [lose: {stamina: 1}]
                  - upto: 5
                    story: Good hardware, for keeping something in.
                    then: [draw: {deck: common, count: 2}]
                  - upto: 6
                    story: Under the straw is something that he never stocked.
                    then: [draw: unique]
          - label: Read the invoice
            then: [gain: {clues: 1}]

  - id: general-store-round-the-stove
    at: general-store
    name: Round the Stove
    story: The old men stop talking as you come in. One of them nudges the checkerboard an inch your way.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You win by just enough, and they go on with what they were saying.
          passed: [gain: {clues: 2}]
          fail_story: You lose a dollar and learn about the weather.
          failed: [lose: {money: 1}]

  - id: general-store-stocktaking
    at: general-store
    name: Stocktaking
    story: The storekeeper will not go into his own loft. He says that the count comes out one higher every time.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: You find the extra item, and burn it. He tells you to pick something for your trouble.
          passed: [browse: {deck: common, cards: 2}]
          fail_story: You count the dressmaker’s dummies twice, and one of them helps.
          failed: [lose: {sanity: 1}]

  - id: general-store-sellers-market
    at: general-store
    name: A Seller’s Market
    story: The shelves are half bare, and a farmer at the counter is offering silly money for anything useful.
    then:
      - choose:
          - label: Sell to him
            needs: {holds: common}
            then: [sell: {sort: common, markup: 3}]
          - label: Give him a weapon for nothing
            then: [give-up: weapon, become: blessed]
          - label: Ask what he is afraid of
            then: [gain: {clues: 1}]

  - id: general-store-pickle-jar
    at: general-store
    name: The Pickle Jar
    story: Guess the number of pickles and win a prize. It is harder than it looks, since they keep moving.
    then:
      - check:
          skill: luck
          modifier: -1
          pass_story: Two hundred and six, the same as the bones in a body.
          passed: [draw: common]
          fail_story: One presses its face to the glass.
          failed: [lose: {sanity: 1}]

  - id: general-store-on-the-slate
    at: general-store
    name: On the Slate
    story: “Your credit’s good,” says the storekeeper, “if you’ll run this sack out to the old lady. Don’t go in.”
    then:
      - choose:
          - label: Make the delivery
            then: [draw: common, go: witch-house]
          - label: Pay cash like anyone else
            then: [shop: {deck: common, cards: 2}]

  - id: general-store-vermin-in-the-flour
    at: general-store
    name: Vermin in the Flour
    story: Small footprints lead from the flour bin to the till. The front pair are handprints.
    then:
      - choose:
          - label: Lie in wait
            then: [monster: {kind: rat-thing, won: [draw: common]}]
          - label: Follow them back
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: Its nest is lined with stolen change.
                  passed: [gain: {money: 3}]
                  fail_story: You put your hand in the storekeeper’s trap.
                  failed: [lose: {stamina: 1}]
