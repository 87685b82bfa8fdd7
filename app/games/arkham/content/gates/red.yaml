# The red gate cards: violence and hardship.
gate_cards:
  - id: red-1
    colour: red
    entries:
      - world: leng
        name: The Purple Webs
        story: The valley is roofed with cables as thick as your wrist, and the only path lies along one.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: You cross without a tremor, past a cocoon with a pack on.
              passed: [draw: common]
              fail_story: The cable twangs.
              failed: [monster: leng-spider]
      - world: kadath
        name: The Carven Mountains
        story: A range of hooded peaks squats across the way. As you pass between them, they get up.
        then:
          - check:
              skill: sneak
              modifier: -2
              pass_story: You are too small to be noticed, and you see where they go.
              passed: [gain: {clues: 2}]
              fail_story: A foot comes down nearby.
              failed: [lose: {stamina: 2}]
      - name: The Hunt
        story: Horns sound behind you, and you understand that you are what they are for.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: You go to earth, and they overrun.
              fail_story: The foremost catches up.
              failed: [monster]

  - id: red-2
    colour: red
    entries:
      - world: dreamlands
        name: The Zoogs’ Wood
        story: Small brown things flutter after you between the glowing fungi, discussing how you might be cooked.
        then:
          - check:
              skill: sneak
              pass_story: You overhear the way to the edge of the wood.
              passed: [gain: {clues: 1}]
              fail_story: They take a sample.
              failed: [lose: {stamina: 1}]
      - world: rlyeh
        name: The Door
        story: You cannot tell whether it lies flat or stands upright. It is opening, and the darkness is coming out like smoke.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: You do not look back.
              passed: [onward]
              fail_story: You look back.
              failed: [lose: {sanity: 2, stamina: 1}]
      - name: A Rain of Glass
        story: The clouds chime, and then they break.
        then:
          - choose:
              - label: Shelter under your belongings
                then: [give-up: item]
              - label: Run for the rocks
                then:
                  - check:
                      skill: speed
                      modifier: -1
                      pass_story: You arrive with a splinter of pure diamond in your hat.
                      passed: [gain: {money: 3}]
                      fail_story: The rocks are farther than they look.
                      failed: [lose: {stamina: 2}]

  - id: red-3
    colour: red
    entries:
      - world: nameless-city
        name: The Low Passage
        story: The ceiling comes down until you are on your belly. Behind you, something built for the place is making better time.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: You wriggle out into a hall, far ahead.
              passed: [onward]
              fail_story: It gets hold of your ankle.
              failed: [lose: {stamina: 2}]
      - world: leng
        name: The Cold
        story: The wind has come a thousand miles without meeting anything warm, and is delighted with you.
        then:
          - choose:
              - label: Burn something
                then: [give-up: item, gain: {stamina: 1}]
              - label: Keep walking
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: You come through it harder.
                      passed: [boon: {modifiers: [{stat: fight, by: 1}], turns: 2}]
                      fail_story: You stop feeling your feet.
                      failed: [lose: {stamina: 2}]
      - name: The Ground Has a Pulse
        story: You have been walking for an hour on something’s flank, and it has begun to itch.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: You go on in your socks.
              passed: [gain: {clues: 1}]
              fail_story: It scratches.
              failed: [lose: {stamina: 2}]

  - id: red-4
    colour: red
    entries:
      - world: kadath
        name: The Onyx Quarry
        story: One block was cut here that was bigger than Massachusetts. The chippings are gems.
        then:
          - choose:
              - label: Fill your pockets
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: You climb out, clinking.
                      passed: [gain: {money: 5}]
                      fail_story: The weight pulls you off the wall.
                      failed: [lose: {stamina: 2}]
              - label: Measure the tool marks
                then: [gain: {clues: 1}, lose: {sanity: 1}]
      - world: rlyeh
        name: One of the Children
        story: What you took for a green hill unfolds a wing.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: It turns over and goes back to sleep.
              passed: [gain: {clues: 1}]
              fail_story: It has been awake for some time.
              failed: [monster: star-spawn]
      - name: The Toll
        story: It sits across the only pass, holding out a bowl. It does not take money.
        then:
          - choose:
              - label: Bleed into the bowl
                then: [pay: {stamina: 2}, onward]
              - label: Push past
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: It is mostly robe.
                      fail_story: It is mostly arm.
                      failed: [lose: {stamina: 1}, delay]

  - id: red-5
    colour: red
    entries:
      - world: dreamlands
        name: The Vale of Pnath
        story: You are wading through bones in the dark, and something very long is nosing along beneath them.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: A ghoul lets down a rope ladder.
              passed: [onward]
              fail_story: It brushes past, and takes the skin off your side.
              failed: [lose: {stamina: 2}]
      - world: leng
        name: The Horned Dancers
        story: Round a green fire, men with wide mouths are dancing on hooves. They have a prisoner.
        then:
          - choose:
              - label: Rush the fire
                then:
                  - check:
                      skill: fight
                      modifier: -2
                      pass_story: You cut the ropes, and the two of you run.
                      passed: [draw: ally]
                      fail_story: They make you dance too.
                      failed: [lose: {stamina: 2}]
              - label: Crawl past, and try not to listen
                then: [lose: {sanity: 1}]
      - name: An Old Battlefield
        story: Two armies died here, and neither was human. The scavengers are at the far end.
        then:
          - choose:
              - label: Search the fallen
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: One of them had hands.
                      passed: [draw: {deck: common, trait: weapon}]
                      fail_story: The scavengers work quickly.
                      failed: [monster]
              - label: Keep to the edge
                then: []

  - id: red-6
    colour: red
    entries:
      - world: nameless-city
        name: The Glass Coffins
        story: They lie in rows in their jewelled robes, part crocodile and part seal. One lid is ajar.
        then:
          - choose:
              - label: Rob it
                then:
                  - check:
                      skill: sneak
                      modifier: -1
                      pass_story: The rubies come away like scabs.
                      passed: [gain: {money: 5}]
                      fail_story: It was only resting.
                      failed: [monster: serpent-folk]
              - label: Press it shut
                then: [gain: {sanity: 1}]
      - world: kadath
        name: Taken by the Ankles
        story: Rubbery hands lift you off the ledge without a sound, and begin to tickle.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You remember the password, and they set you down where you ask.
              passed: [onward]
              fail_story: You can only giggle.
              failed: [monster: nightgaunt]
      - name: The Cliff
        story: The way on is straight up, and the handholds are mouths.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You keep your fingers moving.
              passed: [gain: {clues: 1}]
              fail_story: You rest for a moment.
              failed: [lose: {stamina: 2}]

  - id: red-7
    colour: red
    entries:
      - world: leng
        name: The Slavers’ Caravan
        story: A chain of captives is being driven to the coast, and the overseer is one short.
        then:
          - choose:
              - label: Buy him off
                then: [pay: {money: 3}]
              - label: Go for the thing in the litter
                then: [monster: {kind: moon-beast, won: [gain: {clues: 2}]}]
      - world: rlyeh
        name: The Wave
        story: The city drops a fathom without warning, and the Pacific comes up the street.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You hang on, and it leaves something wedged beside you.
              passed: [draw: common]
              fail_story: It goes through your pockets and throws you at a wall.
              failed: [lose: {stamina: 1}, lose-half: money]
      - name: Wounded
        story: Something that would have killed you is lying in a gully with a spear through it.
        then:
          - choose:
              - label: Finish it
                then:
                  - check:
                      skill: fight
                      pass_story: It is quick.
                      passed: [trophy]
                      fail_story: It has one blow left.
                      failed: [lose: {stamina: 2}]
              - label: Draw out the spear
                then:
                  - check:
                      skill: will
                      modifier: -2
                      pass_story: It looks at you for a long time, and lets you keep it.
                      passed: [draw: {deck: unique, trait: weapon}]
                      fail_story: It screams in your own voice.
                      failed: [lose: {sanity: 1}]

  - id: red-8
    colour: red
    entries:
      - world: dreamlands
        name: The Tower of Koth
        story: The stair was built for giants, and one of them is asleep across it.
        then:
          - choose:
              - label: Climb over it
                then:
                  - check:
                      skill: sneak
                      modifier: -1
                      pass_story: You pocket what it was using for a toothpick.
                      passed: [draw: unique]
                      fail_story: One pink eye opens.
                      failed: [monster: gug]
              - label: Wait for it to go to dinner
                then: [delay]
      - world: kadath
        name: The Wind of the Other Gods
        story: A gale that smells of nothing plucks you from the stair and bears you up toward the pale beacon.
        then:
          - check:
              skill: fight
              modifier: -2
              pass_story: You catch a cornice, a long way ahead.
              passed: [onward]
              fail_story: You are dashed against the wall until it tires of you.
              failed: [lose: {stamina: 2}]
      - name: Thirst
        story: There has been no water for what feels like days. There is a red spring.
        then:
          - choose:
              - label: Drink
                then: [gain: {stamina: 1}, lose: {sanity: 1}]
              - label: Go without
                then: [lose: {stamina: 1}]

  - id: red-9
    colour: red
    entries:
      - world: nameless-city
        name: The Night Wind
        story: At sunset the whole city inhales, and the brass door at the bottom stands open.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You hold on by your fingernails, and see what rides the gale.
              passed: [gain: {clues: 1}]
              fail_story: You are dragged over a great deal of stone.
              failed: [lose: {stamina: 1}, delay]
      - world: rlyeh
        name: The Pilgrims
        story: They have swum from Innsmouth, and are going up the great stair on their knees, with gifts.
        then:
          - choose:
              - label: Waylay the last
                then: [monster: {kind: deep-one, won: [draw: unique]}]
              - label: Kneel and shuffle with them
                then: [lose: {sanity: 1}]
      - name: The Pit
        story: You notice the neat covering of branches as you go through it.
        then:
          - check:
              skill: luck
              modifier: -1
              pass_story: An earlier victim breaks your fall, and had a full pack.
              passed: [draw: common]
              fail_story: The stakes are fresh.
              failed: [lose: {stamina: 2}]

  - id: red-10
    colour: red
    entries:
      - world: leng
        name: The Jade Hound
        story: The corpse-eaters bury their dead with an amulet. One lies on the snow, and far off something bays.
        then:
          - choose:
              - label: Pick it up
                then:
                  - draw: unique
                  - check:
                      skill: speed
                      modifier: -2
                      pass_story: You outrun the baying, for now.
                      fail_story: It was not so far off.
                      failed: [lose: {stamina: 3}]
              - label: Leave it lying
                then: []
      - world: kadath
        name: The Gods’ Armoury
        story: They left in a hurry, and they left the small things.
        then:
          - check:
              skill: luck
              modifier: -2
              pass_story: You find a cupbearer’s sidearm that you can lift.
              passed: [draw: {deck: unique, trait: weapon}]
              fail_story: You touch a thunderbolt.
              failed: [lose: {stamina: 2}]
      - name: The Column
        story: They are marching toward the gate that you came in by, in their hundreds.
        then:
          - choose:
              - label: Start a rockslide
                then:
                  - check:
                      skill: fight
                      modifier: -2
                      pass_story: That will set them back.
                      passed: [banish: outskirts, gain: {clues: 2}]
                      fail_story: You go down with it.
                      failed: [lose: {stamina: 2}]
              - label: Lie flat and let them by
                then: [delay]

  - id: red-11
    colour: red
    entries:
      - world: kadath
        name: Barzai’s Fall
        story: A wise man climbed up here to see the gods dance. He is still falling, upward, and he grabs at you as he goes by.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: You duck, and catch what he is shouting.
              passed: [gain: {clues: 2}]
              fail_story: He takes you part of the way.
              failed: [lose: {stamina: 1}, delay]
      - world: rlyeh
        name: The Steam Yacht
        story: She lies on the mud with her boiler still hot, pointing at something enormous.
        then:
          - choose:
              - label: Ram it
                then:
                  - check:
                      skill: will
                      modifier: -2
                      pass_story: It bursts like a bladder. It will be some time pulling itself together.
                      passed: [doom: -1, lose: {stamina: 1}]
                      fail_story: You lose your nerve at the wheel, and are thrown through the glass.
                      failed: [lose: {stamina: 3}]
              - label: Loot the cabin and run
                then: [gain: {money: 2}, lose: {sanity: 1}]
      - name: Your Double
        story: It has your clothes and your limp, and it means to be the one who goes home.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You are almost sure that the right one won.
              passed: [gain: {money: 2, clues: 1}]
              fail_story: It knows all your tricks.
              failed: [lose: {stamina: 1, sanity: 1}]

  - id: red-12
    colour: red
    entries:
      - world: leng
        name: The Ice Bridge
        story: It is a foot wide, and the gulf under it has stars at the bottom.
        then:
          - choose:
              - label: Run across
                then:
                  - check:
                      skill: speed
                      modifier: -1
                      pass_story: It falls behind you.
                      passed: [onward]
                      fail_story: It falls with you. There is a ledge.
                      failed: [lose: {stamina: 2}]
              - label: Go round
                then: [delay]
      - world: rlyeh
        name: The Slime Stair
        story: Each step is as high as your chest, and has been under the sea since before there were fish.
        then:
          - check:
              skill: fight
              modifier: -2
              pass_story: From the top you can see the whole plan of the place.
              passed: [gain: {clues: 2}]
              fail_story: You go down a good deal faster.
              failed: [lose: {stamina: 1}, back]
      - name: The Burning Plain
        story: The grass catches at sunrise here, every day. The sky is growing light.
        then:
          - check:
              skill: speed
              modifier: -2
              pass_story: You have never covered ground so fast.
              passed: [onward]
              fail_story: You lie in a ditch while it goes over.
              failed: [lose: {stamina: 1}]
