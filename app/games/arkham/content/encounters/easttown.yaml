# Encounters in Easttown.
encounters:
  # Roadhouse: gambling, guns, brawls and the cellar.
  - id: roadhouse-five-card-stud
    at: roadhouse
    name: Five-Card Stud
    story: There is an empty chair at the back table. The dealer has rather too many joints in his fingers.
    then:
      - choose:
          - label: Buy in
            then:
              - pay: {money: 2}
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: Four queens, and none of them blinks.
                  passed: [gain: {money: 7}]
                  fail_story: He turns over a suit that you have never seen.
          - label: Deal from the bottom
            then:
              - check:
                  skill: sneak
                  modifier: -2
                  pass_story: You leave with the pot before anyone counts the aces.
                  passed: [gain: {money: 6}]
                  fail_story: They take you out to the yard.
                  failed: [lose: {stamina: 2}, thrown-out]
          - label: Just watch
            then: []

  - id: roadhouse-raid
    at: roadhouse
    name: The Raid
    story: Whistles outside. The barman pulls a lever, and the bottles and the barman drop out of sight.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: You leave by the coal chute, with something a gangster dropped.
          passed: [draw: {deck: common, trait: weapon}, thrown-out]
          fail_story: A large hand falls on your collar.
          failed:
            - choose:
                - label: Find the sergeant’s price
                  then: [pay: {money: 3}]
                - label: Go in the wagon
                  then: [arrest]

  - id: roadhouse-far-end-of-the-cellar
    at: roadhouse
    name: The Far End of the Cellar
    story: The landlord will pay anyone who fetches the good whisky. It is only forty paces, he says, most nights.
    then:
      - choose:
          - label: Take the lamp
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: Fifty-five paces, and a dead bootlegger’s bundle beside the crate.
                  passed: [gain: {money: 3}, draw: common]
                  fail_story: At two hundred paces there are stars overhead.
                  failed: [open-gate]
          - label: Stay up here and drink the bad
            then: [gain: {sanity: 1}, lose: {stamina: 1}]

  - id: roadhouse-last-man-standing
    at: roadhouse
    name: Last Man Standing
    story: A quarryman has beaten everyone in the room, and is calling for someone who is not afraid of him.
    then:
      - choose:
          - label: Take off your coat
            then:
              - check:
                  skill: fight
                  modifier: -2
                  pass_story: From the floor, he declares you his friend for life, and brings you one of his own.
                  passed: [draw: ally]
                  fail_story: You wake in the horse trough.
                  failed: [lose: {stamina: 2}, thrown-out]
          - label: Bet on him
            then:
              - roll:
                  - upto: 2
                    story: A small Portuguese cook flattens him.
                    then: [lose: {money: 2}]
                  - upto: 6
                    story: It is over in one punch.
                    then: [gain: {money: 2}]

  - id: roadhouse-rum-runners-story
    at: roadhouse
    name: The Rum-Runner’s Story
    story: He hauled up something besides crates off Devil Reef, and he cannot tell it sober.
    then:
      - choose:
          - label: Keep his glass full
            then: [pay: {money: 2}, gain: {clues: 2}]
          - label: Match him drink for drink
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: He tells it all, and gives you the thing he cut out of the net.
                  passed: [gain: {clues: 1}, draw: unique]
                  fail_story: You remember nothing after the fourth.
                  failed: [delay]
          - label: Leave him to it
            then: []

  - id: roadhouse-out-of-a-car-boot
    at: roadhouse
    name: Out of a Car Boot
    story: A man from Chicago has come to sell hardware, and finds that Arkham frightens him. He wants to be gone by midnight.
    then:
      - choose:
          - label: Take whatever is on top
            then: [pay: {money: 2}, draw: {deck: common, trait: weapon}]
          - label: Tell him what is on the Boston road
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He leaves on foot, and leaves the boot open.
                  passed: [draw: {deck: common, trait: weapon}]
                  fail_story: He takes it as a threat.
                  failed: [lose: {stamina: 1}]

  - id: roadhouse-singer
    at: roadhouse
    name: The Singer
    story: She has sung the same slow number for an hour, and the dancers’ feet are bleeding. Her eyes beg you to stop her.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You sing the counter-verse. Hoarsely, she teaches you the rest.
          passed: [draw: spell]
          fail_story: You ask someone to dance.
          failed: [lose: {stamina: 1}, boon: {modifiers: [{stat: speed, by: -1}], turns: 2}]

  # Diner: hot food, gossip and a little peace.
  - id: diner-blue-plate-special
    at: diner
    name: The Blue Plate Special
    story: Pot roast, two vegetables and pie. Nothing about it is strange in any way, and you could weep.
    then:
      - choose:
          - label: Have the lot
            then: [pay: {money: 1}, gain: {stamina: 3, sanity: 1}]
          - label: Just the bread and butter
            then: [gain: {stamina: 1}]

  - id: diner-bottomless-cup
    at: diner
    name: A Bottomless Cup
    story: The waitress brews it for the night shift at the mill. The spoon very nearly stands up.
    then:
      - choose:
          - label: Drink the pot
            then: [boon: {modifiers: [{stat: speed, by: 2}, {stat: sneak, by: -1}], turns: 2}]
          - label: Sip one cup and watch the street
            then: [gain: {clues: 1}]

  - id: diner-next-booth
    at: diner
    name: The Next Booth
    story: Two men in good overcoats are discussing a delivery. One of them asks whether it will need air holes.
    then:
      - check:
          skill: sneak
          modifier: -1
          pass_story: You get the day and the address on a napkin.
          passed: [gain: {clues: 2}]
          fail_story: The talk stops. One of them follows you to the washroom.
          failed: [monster: cultist]

  - id: diner-short-handed
    at: diner
    name: Short-Handed
    story: The dishwasher looked down the drain on Monday and has not been in since.
    then:
      - choose:
          - label: Work his shift
            then: [gain: {money: 4, stamina: 1}, delay]
          - label: Look down the drain
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: It looks back, and you note the colour.
                  passed: [gain: {clues: 2}]
                  fail_story: It winks.
                  failed: [lose: {sanity: 1}]

  - id: diner-catch-of-the-day
    at: diner
    name: Catch of the Day
    story: The cook has found something inside a cod, and wants an educated opinion before he serves the rest.
    then:
      - check:
          skill: lore
          modifier: -2
          pass_story: You know what it is, and tell him that it is worthless.
          passed: [draw: unique]
          fail_story: You pronounce it harmless, and have the chowder to prove it.
          failed: [lose: {stamina: 2}]

  - id: diner-regular
    at: diner
    name: The Regular
    story: The old man on the end stool has eaten here every night since he died. Nobody has had the heart to mention it.
    then:
      - choose:
          - label: Break it to him gently
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He nods, and leaves you what he was saving for the bill.
                  passed: [gain: {money: 3, sanity: 1}]
                  fail_story: He turns the other side of his face to you.
                  failed: [lose: {sanity: 2}]
          - label: Pass him the sugar
            then: [gain: {sanity: 1}]

  - id: diner-patrolmans-break
    at: diner
    name: The Patrolman’s Break
    story: Officer Dunphy has his boots off and his notebook out, and he is gazing at the last slice of cherry pie.
    then:
      - choose:
          - label: Buy it for him, and ask for a lift
            then: [pay: {money: 1}, gain: {clues: 1}, go-anywhere]
          - label: Eat it yourself
            then: [gain: {stamina: 2}]

  # Police Station: weapons, posses and the risk of the cell.
  - id: police-station-evidence-locker
    at: police-station
    name: The Evidence Locker
    story: The desk sergeant is asleep with his keys on the blotter. Everything taken from the Water Street raid is ten feet away.
    then:
      - choose:
          - label: Borrow the keys
            then:
              - check:
                  skill: sneak
                  modifier: -2
                  pass_story: Exhibit F will not be missed until the trial.
                  passed: [draw: {deck: unique, trait: weapon}]
                  fail_story: He sleeps with one eye open.
                  failed: [arrest]
          - label: Read the blotter instead
            then: [gain: {clues: 1}]

  - id: police-station-posse
    at: police-station
    name: A Posse
    story: The sheriff has six men, six shotguns and no idea what to point them at.
    then:
      - choose:
          - label: Tell him where to go, and what to expect
            needs: {monsters: {area: town}}
            then: [pay: {clues: 1}, banish-one: {area: town, toughness: 2, trophy: true}]
          - label: Ask for a gun of your own
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He unlocks the rack without a word.
                  passed: [draw: {deck: common, trait: weapon}]
                  fail_story: He tells you to leave it to the professionals.

  - id: police-station-helping-with-inquiries
    at: police-station
    name: Helping with Inquiries
    story: You have been seen near every one of the recent outrages. A detective would like to know why.
    then:
      - choose:
          - label: Tell him the truth
            then: [pay: {clues: 2}, become: retainer]
          - label: Bluff
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: He lets slip more than you do.
                  passed: [gain: {clues: 1}]
                  fail_story: He keeps at it all night.
                  failed: [delay]

  - id: police-station-drunk-tank
    at: police-station
    name: The Drunk Tank
    story: The man they brought in from the Innsmouth bus has been asking for water. Now he is bending the bars.
    then: [monster: {kind: hybrid, won: [gain: {money: 3}]}]

  - id: police-station-basement-range
    at: police-station
    name: The Basement Range
    story: The armourer was at Belleau Wood. He says that you hold yourself like someone who is about to be eaten.
    then:
      - choose:
          - label: Pay for a proper course
            then: [pay: {money: 5}, draw: skill]
          - label: Take a few pointers
            then: [boon: {modifiers: [{stat: combat, by: 2}], turns: 2}]

  - id: police-station-pins-in-a-map
    at: police-station
    name: Pins in a Map
    story: There is a pin for each missing person. The sheriff has run out of red, and has not yet stood far enough back.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You join them with thread. The figure lacks one point, and you know where.
          passed: [gain: {clues: 1}, place-clues: witch-house]
          fail_story: You stand far enough back.
          failed: [lose: {sanity: 1}]

  - id: police-station-lost-property
    at: police-station
    name: Lost Property
    story: “Describe it,” says the clerk, with his hand under the counter. You have not lost anything.
    then:
      - choose:
          - label: Guess
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: He slides it across and has you sign.
                  passed: [draw: common]
                  fail_story: You have described the murder weapon. It costs you a fine to be believed.
                  failed: [lose: {money: 2}]
          - label: Hand something in for the reward
            needs: {holds: common}
            then: [sell: {sort: common, markup: 2}]
          - label: Admit it
            then: []
