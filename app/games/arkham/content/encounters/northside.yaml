# Encounters in Northside.
encounters:
  # Train Station: rides across town, lost luggage and new arrivals.
  - id: train-station-unclaimed-trunk
    at: train-station
    name: The Unclaimed Trunk
    story: A steamer trunk has sat in Left Luggage since 1919. The porter will look the other way, but he says it has been getting heavier.
    then:
      - choose:
          - label: Force the lock
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: Under a layer of damp earth lies somebody’s travelling kit.
                  passed: [draw: common, gain: {money: 2}]
                  fail_story: The hasp springs back and lays your palm open.
                  failed: [lose: {stamina: 1}]
          - label: Pay the storage and claim it
            then: [pay: {money: 3}, browse: {deck: common, cards: 3}]
          - label: Leave it to grow
            then: []

  - id: train-station-handcar
    at: train-station
    name: The Handcar
    story: A track-walker owes you a favour, or thinks he does. The old spur lines run behind every street in Arkham.
    then:
      - choose:
          - label: Ride the rails
            then: [go-anywhere]
          - label: Ask what he has seen in the cuttings
            then: [gain: {clues: 1}]

  - id: train-station-11-52
    at: train-station
    name: The 11.52
    story: The train that pulls in is on no timetable. Every passenger turns to look at you, and the conductor holds the door.
    then:
      - choose:
          - label: Ride it to the next stop
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: You listen to the dead discuss their business, and step off where you please.
                  passed: [gain: {clues: 3}, go-anywhere]
                  fail_story: There is no next stop.
                  failed: [lost]
          - label: Study your shoes until it leaves
            then: [lose: {sanity: 1}]

  - id: train-station-stranger-on-the-platform
    at: train-station
    name: A Stranger on the Platform
    story: Someone has come a long way in answer to a letter, and the man who wrote it was buried on Tuesday.
    then:
      - choose:
          - label: Tell them everything you know
            then: [pay: {clues: 3}, draw: ally]
          - label: Ask to read the letter
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: The postscript is the only sane part, and the worst.
                  passed: [gain: {clues: 1}]
                  fail_story: They take you for a ghoul and call the guard.
                  failed: [thrown-out]

  - id: train-station-child-on-the-line
    at: train-station
    name: Child on the Line
    story: A small girl is walking down the track with her eyes shut, and the Boston express is on time.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You roll clear with her. Her father empties his wallet, and she tells you who was calling.
          passed: [gain: {money: 3, clues: 1}]
          fail_story: You throw her clear. The cowcatcher is less gentle with you.
          failed: [lose: {stamina: 2}]

  - id: train-station-telegraph-key
    at: train-station
    name: The Telegraph Key
    story: The night clerk is asleep, and his key is tapping by itself. The wire has been down since the storm.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: It is Morse, but the language is Aklo. You get most of it.
          passed: [gain: {clues: 2}]
          fail_story: You take it down letter by letter. It is your obituary.
          failed: [lose: {sanity: 1}]

  - id: train-station-one-way-tickets
    at: train-station
    name: One-Way Tickets
    story: Families are sleeping on the benches to be first aboard in the morning, and selling whatever they cannot carry.
    then:
      - choose:
          - label: Look over their bundles
            then: [shop: {deck: common, cards: 4, markup: -1}]
          - label: Persuade them to stay
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: One by one they pick up their bags and go home.
                  passed: [terror: -1]
                  fail_story: By the end, you want a ticket yourself.
                  failed: [lose: {sanity: 1}]

  # Newspaper: money for stories, retainers, and the town’s nerve.
  - id: newspaper-stop-the-presses
    at: newspaper
    name: Stop the Presses
    story: The editor has a hole on page one and ten minutes to fill it. He does not care whether it is true.
    then:
      - choose:
          - label: Sell him the facts
            then: [pay: {clues: 1}, gain: {money: 5}]
          - label: Sell him a horror
            then: [gain: {money: 8}, terror: 1]
          - label: Sell him a lost-dog story
            then: [gain: {money: 1}]

  - id: newspaper-column-of-your-own
    at: newspaper
    name: A Column of Your Own
    story: The man who wrote “Odd Corners of Old Arkham” has gone to look at one. His desk is free.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: Your trial piece makes the compositor cross himself. You are hired.
          passed: [become: retainer]
          fail_story: It comes back covered in blue pencil, with cab fare.
          failed: [gain: {money: 1}]

  - id: newspaper-morgue
    at: newspaper
    name: The Morgue
    story: Ninety years of clippings moulder in the basement. The same advertisement has run every ninth spring.
    then:
      - choose:
          - label: Read until dawn
            then: [gain: {clues: 3}, delay]
          - label: Skim the headlines
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: The right folder falls open in your hands.
                  passed: [gain: {clues: 1}]
                  fail_story: You find only shipping news and silverfish.

  - id: newspaper-spoiled-plate
    at: newspaper
    name: The Spoiled Plate
    story: The photographer cannot understand it. There were eleven aldermen at the dinner, and there are twelve in the picture.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: You make yourself look through the glass, and note whose shoulder its hand is on.
          passed: [gain: {clues: 2}]
          fail_story: In the second print it has moved nearer the camera.
          failed: [lose: {sanity: 2}]

  - id: newspaper-pied-type
    at: newspaper
    name: Pied Type
    story: Each night someone resets the crossword. The printer wants it stopped before anybody solves it aloud.
    then:
      - choose:
          - label: Solve it silently
            then:
              - check:
                  skill: lore
                  modifier: -2
                  pass_story: Nineteen across is a word of power.
                  passed: [draw: spell]
                  fail_story: Your lips move.
                  failed: [lose: {sanity: 1}, boon: {modifiers: [{stat: luck, by: -1}], turns: 2}]
          - label: Melt down the forme
            then: [gain: {money: 2}]

  - id: newspaper-delivery-van
    at: newspaper
    name: The Delivery Van
    story: The driver will not do the late round alone any more, not since the thing on the running board.
    then:
      - choose:
          - label: Ride along for the pay
            then: [gain: {money: 2}, go-anywhere]
          - label: Wait in the back for his passenger
            then: [monster: {kind: byakhee, won: [gain: {money: 4}]}]

  - id: newspaper-letter-to-the-editor
    at: newspaper
    name: A Letter to the Editor
    story: The publisher has been told that you are a crank. He will print a word of calm over your name if you can prove otherwise.
    then:
      - choose:
          - label: Put the proof on his desk
            then: [pay: {trophies: 1}, terror: -1, become: retainer]
          - label: Argue
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He prints nothing, but shows you who complained.
                  passed: [gain: {clues: 1}]
                  fail_story: Two pressmen carry you out by the elbows.
                  failed: [thrown-out]

  # Curiosity Shop: unique items, at a price that is not always money.
  - id: curiosity-shop-back-room
    at: curiosity-shop
    name: The Back Room
    story: The dealer is called to the telephone, and leaves the bead curtain swinging.
    then:
      - choose:
          - label: Slip something into your coat
            then:
              - check:
                  skill: sneak
                  modifier: -2
                  pass_story: It is warm, and it settles into your pocket like a cat.
                  passed: [draw: unique]
                  fail_story: He does not call the police. He only says your full name, backwards.
                  failed: [become: cursed]
          - label: Wait, and ask to be shown round
            then: [shop: {deck: unique, cards: 2}]

  - id: curiosity-shop-fair-exchange
    at: curiosity-shop
    name: A Fair Exchange
    story: “I never take money on a Thursday,” says the dealer. “I take what people are fond of.”
    then:
      - choose:
          - label: Offer a possession
            then: [give-up: item, draw: unique]
          - label: Offer a happy memory
            then: [pay: {sanity: 2}, draw: unique]
          - label: Come back on Friday
            then: []

  - id: curiosity-shop-tarnished-mirror
    at: curiosity-shop
    name: The Tarnished Mirror
    story: Your reflection is a moment late, and it is holding something that you are not.
    then:
      - check:
          skill: luck
          modifier: -1
          pass_story: You reach into your own pocket, and there it is.
          passed: [draw: common]
          fail_story: It shows you what it means to do with it.
          failed: [lose: {sanity: 1}]

  - id: curiosity-shop-estate-sale
    at: curiosity-shop
    name: An Estate Sale
    story: Six crates have come from a house in Providence that had to be pulled down. The dealer needs someone who can read the labels.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You save him from opening the fourth. He is grateful, for a dealer.
          passed: [shop: {deck: unique, cards: 4, markup: -1}]
          fail_story: You open the fourth.
          failed: [lose: {sanity: 1}, thrown-out]

  - id: curiosity-shop-veiled-collector
    at: curiosity-shop
    name: The Veiled Collector
    story: A customer in deep mourning has been watching your bag. She pays in gold pieces of no known reign.
    then:
      - choose:
          - label: Show her your curios
            needs: {holds: unique}
            then: [sell: {sort: unique, markup: 4}]
          - label: Follow her out
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: You see which drain she goes down.
                  passed: [gain: {clues: 2}, thrown-out]
                  fail_story: She lifts the veil at you.
                  failed: [lose: {sanity: 1}]

  - id: curiosity-shop-music-box
    at: curiosity-shop
    name: The Music Box
    story: It has no key and no cylinder, but it starts to play as you pass.
    then:
      - roll:
          - upto: 2
            story: It is the tune from your mother’s funeral, and she is not dead.
            then: [lose: {sanity: 1}]
          - upto: 4
            story: You stand listening until the shop is dark.
            then: [gain: {sanity: 2}, delay]
          - upto: 6
            story: The notes spell something, and you find that you can hum it.
            then: [draw: spell]

  - id: curiosity-shop-breakages-must-be-paid-for
    at: curiosity-shop
    name: Breakages Must Be Paid For
    story: Your sleeve catches a stoppered jar. It rocks on the edge of the shelf, and something inside leans to help.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You catch it. The dealer, grey in the face, presses a trifle on you.
          passed: [draw: common]
          fail_story: It bursts on the floor.
          failed:
            - choose:
                - label: Pay him to deal with it
                  then: [pay: {money: 3}]
                - label: Deal with it yourself
                  then: [monster: rat-thing]
