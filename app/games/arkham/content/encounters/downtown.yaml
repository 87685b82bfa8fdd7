# Encounters in Downtown.
encounters:
  # Bank: money, debts and what the old families keep in the vault.
  - id: bank-box-313
    at: bank
    name: Box 313
    story: A key came in your morning post, with no note. The clerk says that the rent on the box was paid up in 1790.
    then:
      - choose:
          - label: Open it
            then:
              - roll:
                  - upto: 2
                    story: It holds a lock of your hair, gone white.
                    then: [lose: {sanity: 1}]
                  - upto: 5
                    story: It holds a roll of banknotes, still damp.
                    then: [gain: {money: 4}]
                  - upto: 6
                    story: It holds a parcel addressed to you in a quill hand.
                    then: [draw: unique]
          - label: Sell the key to the clerk
            then: [gain: {money: 2}]

  - id: bank-withdrawal
    at: bank
    name: A Withdrawal
    story: Three men in sacking hoods want nothing from the tills, only one long box from the vault.
    then:
      - choose:
          - label: Tackle the last one out
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: The others run. The manager counts out a reward with shaking hands.
                  passed: [gain: {money: 5}]
                  fail_story: He has a crowbar.
                  failed: [lose: {stamina: 2}]
          - label: Lie still and listen
            then: [gain: {clues: 1}]

  - id: bank-marsh-account
    at: bank
    name: The Marsh Account
    story: A junior teller has noticed that one depositor has been signing cheques for a hundred and forty years.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You follow the payments through the ledger to some very odd addresses.
          passed: [gain: {clues: 2}]
          fail_story: The manager finds you both behind the counter.
          failed: [thrown-out]

  - id: bank-discreet-inquiry
    at: bank
    name: A Discreet Inquiry
    story: The manager’s wife walks out at night and comes home with wet hems. He would pay regularly to be told that it is only a lover.
    then:
      - choose:
          - label: Take the case and lie
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He weeps with relief and reaches for his cheque book.
                  passed: [become: retainer]
                  fail_story: You cannot meet his eye, and his face stays with you.
                  failed: [lose: {sanity: 1}]
          - label: Tell him what you suspect, and hear the rest
            then: [gain: {clues: 1}]

  - id: bank-clerical-error
    at: bank
    name: A Clerical Error
    story: The ledger for last night is written in a hand that nobody recognises, and your name is in it.
    then:
      - if:
          when: {is: loan}
          then:
            - check:
                skill: luck
                modifier: -1
                pass_story: Your debt is marked “paid in kind”. You do not ask.
                passed: [cease: loan]
                fail_story: The interest has been compounded by the phases of the moon.
                failed: [lose: {money: 2}]
          otherwise:
            - check:
                skill: luck
                modifier: -1
                pass_story: You are in credit.
                passed: [gain: {money: 3}]
                fail_story: You are down as collateral.
                failed: [lose: {sanity: 1}]

  - id: bank-widows-coin
    at: bank
    name: The Widow’s Coin
    story: An old woman is being turned away from the counter, two dollars short on her mortgage.
    then:
      - choose:
          - label: Make up the sum
            then:
              - pay: {money: 2}
              - check:
                  skill: luck
                  pass_story: She draws a sign on your forehead with her thumb.
                  passed: [become: blessed]
                  fail_story: She thanks you, and the day seems less dark.
                  failed: [gain: {sanity: 1}]
          - label: Look at the ceiling
            then: []

  - id: bank-shut-in-the-vault
    at: bank
    name: Shut in the Vault
    story: You are helping the watchman trace a draught when the time lock closes on you both. The draught comes from below.
    then:
      - choose:
          - label: Wait for morning, and hear his stories
            then: [gain: {clues: 2}, delay]
          - label: Crawl down the hole
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: It is strewn with dropped coins, and comes up among the graves.
                  passed: [gain: {money: 3}, go: graveyard]
                  fail_story: Whoever dug it is on the way back.
                  failed: [monster: ghoul]

  # Arkham Asylum: rest for the mind, and patients who are right.
  - id: asylum-man-in-number-nine
    at: asylum
    name: The Man in Number Nine
    story: He has not spoken for six years. As you pass his door he says, quite pleasantly, “You have it nearly right.”
    then:
      - choose:
          - label: Let him explain
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: It all fits. You wish it did not.
                  passed: [gain: {clues: 3}]
                  fail_story: It all fits, and you cannot stop laughing.
                  failed: [gain: {clues: 1}, lose: {sanity: 2}]
          - label: Keep walking
            then: []

  - id: asylum-occupational-therapy
    at: asylum
    name: Occupational Therapy
    story: The ward has been given clay. Working apart, thirty patients have made thirty pieces of one object.
    then:
      - check:
          skill: lore
          modifier: -2
          pass_story: You fit them together, and the thing goes hard and cold in your hands.
          passed: [draw: unique]
          fail_story: You get far enough to see what it is going to be.
          failed: [lose: {sanity: 1}]

  - id: asylum-mistake-at-the-desk
    at: asylum
    name: A Mistake at the Desk
    story: The new orderly has a list, and you answer the description of someone on it.
    then:
      - choose:
          - label: Run for the gate
            then:
              - check:
                  skill: speed
                  modifier: -1
                  pass_story: You clear the wall with his whistle in your ears.
                  passed: [thrown-out]
                  fail_story: He is very practised with the jacket.
                  failed: [lose: {stamina: 1}, delay]
          - label: Go quietly and enjoy the rest
            then: [restore: sanity, delay]

  - id: asylum-viennese-method
    at: asylum
    name: The Viennese Method
    story: A visiting doctor believes that terror can be burned out with electricity. He is short of volunteers.
    then:
      - choose:
          - label: Lie down on the table
            then: [pay: {stamina: 2}, gain: {sanity: 2}, boon: {modifiers: [{stat: horror, by: 2}], turns: 2}]
          - label: Just talk about your dreams
            then: [gain: {sanity: 1}]

  - id: asylum-writing-on-the-wall
    at: asylum
    name: Writing on the Wall
    story: They are about to whitewash a dead woman’s cell. She covered every inch, and she had no pencil.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: Among the ravings is one formula, perfectly correct.
          passed: [draw: spell]
          fail_story: You read until the painters lead you out by the hand.
          failed: [lose: {sanity: 1}]

  - id: asylum-visiting-hour
    at: asylum
    name: Visiting Hour
    story: A patient takes you for her brother, who went into the Woods in 1911. She has saved him half an orange.
    then:
      - choose:
          - label: Be her brother for an hour
            then: [gain: {sanity: 2}]
          - label: Ask her where he went, exactly
            then: [gain: {clues: 2}, lose: {sanity: 1}]

  - id: asylum-sane-on-paper
    at: asylum
    name: Sane on Paper
    story: One inmate was put here by relatives for saying what you now know to be true. A signature and a bond would free them.
    then:
      - choose:
          - label: Post the bond
            then: [pay: {money: 6}, draw: ally]
          - label: Forge the release
            then:
              - check:
                  skill: sneak
                  modifier: -2
                  pass_story: You walk out together past the nodding porter.
                  passed: [draw: ally, thrown-out]
                  fail_story: The superintendent knows his own signature.
                  failed: [arrest]
          - label: Promise to write
            then: []

  # Independence Square: fortunes, crowds and the grey stone.
  - id: independence-square-grey-stone
    at: independence-square
    name: The Grey Stone
    story: The stone is as warm as a flank tonight, and there is a hollow in it just the shape of your hand.
    then:
      - choose:
          - label: Put your hand in
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: It takes some blood, and teaches you a word in return.
                  passed: [lose: {stamina: 1}, browse: {deck: spell, cards: 3}]
                  fail_story: It takes the blood and keeps the word.
                  failed: [lose: {stamina: 2}]
          - label: Make a rubbing instead
            then: [gain: {clues: 1}]

  - id: independence-square-madame-zoryas-tent
    at: independence-square
    name: Madame Zorya’s Tent
    story: The fortune-teller is packing to leave town, which is a reading in itself. She has time for one more.
    then:
      - choose:
          - label: Cross her palm
            then:
              - pay: {money: 1}
              - roll:
                  - upto: 1
                    story: The card is blank. She will not touch your money again, or you.
                    then: [become: cursed]
                  - upto: 4
                    story: The Moon. She tells you which streets to avoid.
                    then: [gain: {clues: 2}]
                  - upto: 6
                    story: The Star. She kisses you on both cheeks.
                    then: [become: blessed]
          - label: Buy what she cannot pack
            then: [shop: {deck: unique, cards: 1, markup: -1}]

  - id: independence-square-band-plays-on
    at: independence-square
    name: The Band Plays On
    story: The Legion band strikes up a march that is not on their stands. Behind the bandstand the air begins to tear.
    then:
      - check:
          skill: fight
          modifier: -1
          pass_story: You wrestle the baton from the conductor, and he tells you who gave it to him.
          passed: [gain: {clues: 2}]
          fail_story: They reach the last bar.
          failed: [open-gate]

  - id: independence-square-soapbox
    at: independence-square
    name: The Soapbox
    story: A barefoot man is telling a growing crowd that the end is at hand. He has the date right.
    then:
      - choose:
          - label: Shout him down
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: The crowd laughs, and goes home easier.
                  passed: [terror: -1]
                  fail_story: You only lend him weight.
                  failed: [terror: 1]
          - label: Take notes
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: He is quoting a book that you thought was burned.
                  passed: [gain: {clues: 1}]
                  fail_story: A pickpocket works the crowd while you scribble.
                  failed: [lose: {money: 2}]

  - id: independence-square-pigeons
    at: independence-square
    name: The Pigeons
    story: Every pigeon in the square is standing in one great spiral, facing inward. Something glints at the centre.
    then:
      - choose:
          - label: Tiptoe in
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: Not a feather stirs as you pick it up.
                  passed: [draw: unique]
                  fail_story: They rise all together, and they go for the eyes.
                  failed: [lose: {stamina: 2}]
          - label: Sketch the pattern from a bench
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: It is a map.
                  passed: [gain: {clues: 1}]
                  fail_story: They shuffle, and it is gone.

  - id: independence-square-founders-statue
    at: independence-square
    name: The Founder’s Statue
    story: The bronze has changed its pose again. Now it points straight up, at something that is coming down.
    then: [monster: {kind: nightgaunt, won: [gain: {clues: 2}]}]

  - id: independence-square-lanterns-for-the-missing
    at: independence-square
    name: Lanterns for the Missing
    story: Mothers are lighting a paper lantern for each name. There are not enough hands, and the wind is rising.
    then:
      - choose:
          - label: Stay and help until the last is lit
            then: [become: blessed, delay]
          - label: Read the names
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: All of them lived within sight of the river.
                  passed: [gain: {clues: 2}]
                  fail_story: The last lantern has yours on it.
                  failed: [lose: {sanity: 1}]
