# The green gate cards: roads, rest and fellow travellers.
gate_cards:
  - id: green-1
    colour: green
    entries:
      - world: leng
        name: The One Lit Window
        story: In the monastery a figure in a yellow silk mask is playing a flute. It pats the cushion beside it.
        then:
          - choose:
              - label: Sit
                then:
                  - check:
                      skill: will
                      modifier: -2
                      pass_story: You keep your eyes off its paws, and learn the tune.
                      passed: [draw: spell, gain: {clues: 2}]
                      fail_story: The silk slips.
                      failed: [lose: {sanity: 3}]
              - label: Run down the nearest corridor
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: It leads outside.
                      fail_story: It leads to where you came in.
                      failed: [back]
      - world: celephais
        name: The Bronze Gate
        story: The sentries greet you by name. You have been away for twenty years, and it is the same afternoon.
        then:
          - choose:
              - label: Sit with them in the sun
                then: [gain: {sanity: 1, stamina: 1}]
              - label: Ask who else has come through
                then: [gain: {clues: 1}]
      - name: A Line of Cairns
        story: Somebody came this way before, and took trouble over those who would follow.
        then:
          - choose:
              - label: Follow them
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: They go straight to where you need to be.
                      passed: [onward]
                      fail_story: They end at the builder.
                      failed: [lose: {sanity: 1}]
              - label: Add a stone, and rest
                then: [gain: {sanity: 1}]

  - id: green-2
    colour: green
    entries:
      - world: dreamlands
        name: The Cats of Ulthar
        story: A grey general with one ear inspects you, and waits to see whether you know your manners.
        then:
          - choose:
              - label: Buy cream for the regiment
                then: [pay: {money: 1}, become: blessed]
              - label: Scratch his chin
                then: [gain: {sanity: 1}]
      - world: pnakotus
        name: The Central Archive
        story: The metal cases go up out of sight. One of them is about your own century, and the lock is a kind of puzzle.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You read next month’s Advertiser.
              passed: [gain: {clues: 2}]
              fail_story: You open the one about the beetles who come after.
              failed: [lose: {sanity: 1}]
      - name: The Ferryman
        story: He has no face, but he has a tariff, and it is nailed to a post.
        then:
          - choose:
              - label: Pay the fare
                then: [pay: {money: 3}, onward]
              - label: Wade
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: It is only waist deep.
                      fail_story: It is only waist deep at the edges.
                      failed: [lose: {stamina: 1}]

  - id: green-3
    colour: green
    entries:
      - world: nameless-city
        name: The Painted History
        story: The frescoes run for a mile, from a seaport’s founding to the tearing apart of a man in a hat like yours.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You read it as a warning, with directions.
              passed: [gain: {clues: 2}]
              fail_story: You read it as a prophecy.
              failed: [lose: {sanity: 1}]
      - world: leng
        name: A Yak Herd’s Hut
        story: The old woman asks no questions, and ladles out something with butter in it.
        then:
          - choose:
              - label: Eat without looking
                then: [gain: {stamina: 2}]
              - label: Ask what the meat is
                then: [gain: {clues: 1}, lose: {sanity: 1}]
      - name: A Campfire
        story: The traveller shifts over to make room. You have no language in common, nor number of eyes.
        then:
          - choose:
              - label: Swap gifts
                then: [give-up: item, draw: unique]
              - label: Share the warmth
                then: [gain: {stamina: 1, sanity: 1}]

  - id: green-4
    colour: green
    entries:
      - world: celephais
        name: The Galley for Serannian
        story: It sails out to where the sea meets the sky, and keeps going.
        then:
          - choose:
              - label: Pay your passage
                then: [pay: {money: 2}, return-home]
              - label: Work it
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: The rowing does you good.
                      passed: [gain: {stamina: 1}, onward]
                      fail_story: You catch a crab, and are put ashore.
              - label: Wave it off
                then: []
      - world: pnakotus
        name: The Atomic Boat
        story: It runs on a road through the fern forest, and the controls are meant for claws.
        then:
          - choose:
              - label: Drive
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: It goes like a dream.
                      passed: [onward]
                      fail_story: It goes like a bomb.
                      failed: [lose: {stamina: 2}]
              - label: Walk, and pick the fruit
                then: [gain: {stamina: 1}]
      - name: Strange Fruit
        story: It hangs just at the height of your hand, and smells like a Sunday dinner.
        then:
          - choose:
              - label: Eat
                then:
                  - roll:
                      - upto: 2
                        story: The tree was fishing.
                        then: [lose: {stamina: 2}]
                      - upto: 6
                        story: It even has gravy.
                        then: [gain: {stamina: 3}]
              - label: Tighten your belt
                then: []

  - id: green-5
    colour: green
    entries:
      - world: dreamlands
        name: A Barge on the Skai
        story: The bargeman is going your way, past orchards and little bridges. He takes his fare in stories.
        then:
          - choose:
              - label: Tell him a true one
                then: [pay: {clues: 1}, onward]
              - label: Doze on the bank instead
                then: [gain: {stamina: 2}]
      - world: leng
        name: The Ruins of Sarkomand
        story: Two winged lions guard a stair. Somebody has chalked directions on one of them, in ghoul.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: “This way up,” more or less.
              passed: [onward]
              fail_story: You take “larder” for “exit”.
              failed: [monster: ghoul]
      - name: The Ball of Twine
        story: One end is tied to a rock. The other runs off over the hills, and smells faintly of the Miskatonic.
        then:
          - check:
              skill: luck
              modifier: -2
              pass_story: It is tied to a railing in Arkham.
              passed: [return-home]
              fail_story: Something has been winding it in.
              failed: [monster]

  - id: green-6
    colour: green
    entries:
      - world: nameless-city
        name: A Dead Man’s Camel
        story: It kneels by a dry well, still loaded, and has been waiting with great patience.
        then:
          - choose:
              - label: Unload it
                then: [draw: common]
              - label: Ride it
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: It knows the way out.
                      passed: [onward]
                      fail_story: It knows the way to its master.
                      failed: [lose: {sanity: 1}]
      - world: celephais
        name: The Bazaar of the Sheep-Butchers
        story: Money from the waking world is a curiosity here, and so is everything in your pockets.
        then:
          - choose:
              - label: Sell
                needs: {holds: item}
                then: [sell: {sort: item, markup: 3}]
              - label: Buy
                then: [shop: {deck: common, cards: 3, markup: -1}]
      - name: A Street Sign
        story: It says GARRISON ST, and is sticking out of a dune. Other things have fallen through with it.
        then:
          - choose:
              - label: Dig
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: Most of a hardware window is down there.
                      passed: [browse: {deck: common, cards: 2}]
                      fail_story: The dune slides back as fast as you shift it.
                      failed: [delay]
              - label: Pick up the loose change
                then: [gain: {money: 2}]

  - id: green-7
    colour: green
    entries:
      - world: leng
        name: The Shantak’s Egg
        story: It is as big as a boiler, and warm. You could sleep against it, if the mother is far enough away.
        then:
          - check:
              skill: luck
              modifier: -1
              pass_story: You wake rested, and alone.
              passed: [gain: {stamina: 2, sanity: 1}]
              fail_story: You wake in the air, and are dropped where you began.
              failed: [back]
      - world: pnakotus
        name: A Fellow Captive
        story: The cone at the next desk is a Roman quaestor, and the one beyond is from the year 16,000. It is the lunch hour.
        then:
          - choose:
              - label: Talk to the Roman
                then: [boon: {modifiers: [{stat: fight, by: 1}, {stat: will, by: 1}], turns: 2}]
              - label: Talk to the magician
                then:
                  - check:
                      skill: lore
                      modifier: -2
                      pass_story: He explains it as if to a child.
                      passed: [draw: spell]
                      fail_story: It needs organs that you lack.
      - name: The Maze
        story: The hedges are clipped, and you can hear the shears a turn or two behind.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: It is the same plan as Arkham.
              passed: [gain: {clues: 2}]
              fail_story: You come out at the entrance.
              failed: [back]

  - id: green-8
    colour: green
    entries:
      - world: dreamlands
        name: Market Day in Dylath-Leen
        story: Everything that you ever lost in a dream has ended up on these stalls.
        then:
          - choose:
              - label: Haggle
                then: [shop: {deck: unique, cards: 2, markup: -1}]
              - label: Ask about the black galleys
                then: [gain: {clues: 1}]
      - world: celephais
        name: The Knights’ Tourney
        story: A herald mistakes you for the challenger, and somebody is already buckling you in.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You unhorse a man made of heraldry, and win his arms.
              passed: [draw: {deck: common, trait: weapon}]
              fail_story: The ground is as hard as anywhere.
              failed: [lose: {stamina: 1}]
      - name: The Herd
        story: Gentle things like haystacks on stilts are migrating in your direction.
        then:
          - choose:
              - label: Climb on
                then:
                  - check:
                      skill: speed
                      modifier: -1
                      pass_story: It does not seem to notice.
                      passed: [onward]
                      fail_story: It is a long way down.
                      failed: [lose: {stamina: 1}]
              - label: Walk in their shade
                then: [gain: {stamina: 1}]

  - id: green-9
    colour: green
    entries:
      - world: nameless-city
        name: The Cistern
        story: Far down, there is water that has not been disturbed since before there were mouths like yours.
        then:
          - choose:
              - label: Drink
                then:
                  - roll:
                      - upto: 2
                        story: It has been disturbed by something.
                        then: [lose: {stamina: 1}]
                      - upto: 6
                        story: It is cold and perfectly sweet.
                        then: [gain: {stamina: 2, sanity: 1}]
              - label: Go thirsty
                then: []
      - world: pnakotus
        name: The Lightning Gun
        story: The guards have left one on a bench. It looks like a camera.
        then:
          - check:
              skill: sneak
              modifier: -2
              pass_story: On the way out it turns into something that you can carry.
              passed: [draw: {deck: unique, trait: weapon}]
              fail_story: They take your picture with another.
              failed: [lose: {stamina: 2}]
      - name: The Hermit from Salem
        story: He came through in 1692, one step ahead of the constable, and asks if it has blown over.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You break it gently, and he makes you his heir.
              passed: [draw: spell]
              fail_story: He does not take it well.
              failed: [lose: {stamina: 1}]

  - id: green-10
    colour: green
    entries:
      - world: leng
        name: The Prayer Wheels
        story: A row of them turns in the wind, each one praying for the end of the world.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You wrench them round to spin the other way.
              passed: [doom: -1]
              fail_story: They have razors on the rims.
              failed: [lose: {stamina: 1}]
      - world: celephais
        name: The Ginkgo Gardens
        story: Nothing has ever wilted here. The gardener has had nothing to do for eternity, and looks hopefully at your wounds.
        then:
          - choose:
              - label: Let him take his time
                then: [restore: stamina, delay]
              - label: Take a leaf for the road
                then: [gain: {stamina: 1}]
      - name: A Hot Spring
        story: It steams in a cup of blue rock, and nothing at all is living in it.
        then:
          - choose:
              - label: Soak
                then: [gain: {stamina: 3, sanity: 2}, delay]
              - label: Wash your face and go on
                then: [gain: {sanity: 1}]

  - id: green-11
    colour: green
    entries:
      - world: celephais
        name: The Chief of the Cats
        story: He is lying on the harbour wall, and knows every back way in the world. He is not going to get up.
        then:
          - check:
              skill: luck
              pass_story: He points with his tail.
              passed: [onward]
              fail_story: He washes.
      - world: pnakotus
        name: The Roof Gardens
        story: Under a swollen sun, things are flying that you have only seen in slate.
        then:
          - check:
              skill: luck
              pass_story: You get a quiet hour, and an egg.
              passed: [gain: {stamina: 1, sanity: 1}]
              fail_story: One of them has seen you, too.
              failed: [lose: {stamina: 1}]
      - name: The Wayside Shrine
        story: The god is unfamiliar, but has a kind sort of beak.
        then:
          - choose:
              - label: Leave a coin
                then:
                  - pay: {money: 1}
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: It is a long time since anyone did.
                      passed: [become: blessed]
                      fail_story: It is only a statue.
              - label: Take the coins
                then: [gain: {money: 4}, become: cursed]
              - label: Nod, and pass
                then: []

  - id: green-12
    colour: green
    entries:
      - world: leng
        name: A Frozen Expedition
        story: Five men from Miskatonic stand in the ice, pointing at something. They set out next year.
        then:
          - choose:
              - label: Chip out their sledge
                then: [draw: common, lose: {stamina: 1}]
              - label: See what they are pointing at
                then:
                  - check:
                      skill: will
                      modifier: -1
                      pass_story: You will know it when it comes.
                      passed: [gain: {clues: 2}]
                      fail_story: It is the sixth member, and it is you.
                      failed: [lose: {sanity: 1}]
      - world: pnakotus
        name: Write It Down
        story: A librarian ten feet tall sets a pen before you. The Great Race pays for what it does not yet know.
        then:
          - choose:
              - label: Write what you have learned
                then: [pay: {clues: 1}, draw: unique]
              - label: Write out baseball scores
                then: [gain: {money: 2}]
      - name: A Map on Hide
        story: It is pegged out to dry, and the tattooist has gone to lunch.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: You have it by heart before he is back.
              passed: [gain: {clues: 1}, boon: {modifiers: [{stat: closing, by: 1}], turns: 2}]
              fail_story: He is short of hide.
              failed: [lose: {stamina: 1}]
