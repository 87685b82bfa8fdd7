# The yellow gate cards: time, luck and wrong geometry.
gate_cards:
  - id: yellow-1
    colour: yellow
    entries:
      - world: rlyeh
        name: An Acute Angle
        story: It behaves as if it were obtuse. The sailor ahead of you has just been swallowed by it.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You work out where it lets out, and step in.
              passed: [return-home]
              fail_story: You go round it, and it takes a slice off you anyway.
              failed: [lose: {stamina: 2}]
      - world: pnakotus
        name: The Sealed Trapdoor
        story: It is banded with metal, and nobody will talk about it. There is a whistling from underneath, and one band has gone.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: You lean on it until the guards come. They are grateful.
              passed: [gain: {clues: 2}]
              fail_story: It lifts you off like a leaf.
              failed: [monster: flying-polyp]
      - name: Yesterday
        story: You come upon your own camp, with yourself asleep in it.
        then:
          - choose:
              - label: Leave a warning
                then: [gain: {clues: 1}]
              - label: Rob yourself
                then: [draw: common, boon: {modifiers: [{stat: luck, by: -2}], turns: 2}]

  - id: yellow-2
    colour: yellow
    entries:
      - world: dreamlands
        name: The White Ship
        story: A bearded man beckons from the deck, and a bridge of moonbeams runs out to your feet.
        then:
          - check:
              skill: luck
              pass_story: It bears you, and the ship puts in at a door you know.
              passed: [return-home]
              fail_story: You think about it halfway across.
              failed: [lose: {stamina: 1}]
      - world: yuggoth
        name: The River of Pitch
        story: It slides under a bridge that was old when the fungi came. The keystone is missing.
        then:
          - choose:
              - label: Jump the gap
                then:
                  - check:
                      skill: speed
                      modifier: -1
                      pass_story: In this gravity you go a great deal farther than you meant to.
                      passed: [onward]
                      fail_story: You land in it, and it is cold enough to burn.
                      failed: [lose: {stamina: 2}]
              - label: Look for a ford
                then: [delay]
      - name: The Slow Hour
        story: A drop of water hangs in front of your face. You are fairly sure that it is falling.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You use the time to think.
              passed: [gain: {clues: 1, sanity: 1}]
              fail_story: You count to several million.
              failed: [delay]

  - id: yellow-3
    colour: yellow
    entries:
      - world: nameless-city
        name: The Sandstorm
        story: It comes out of a clear sky, and stays within the walls.
        then:
          - check:
              skill: luck
              modifier: -1
              pass_story: When it clears, it has uncovered a tomb.
              passed: [draw: unique]
              fail_story: When it clears, you are outside the gate where you began.
              failed: [back]
      - world: rlyeh
        name: The Call
        story: It is not a sound. It is the knowledge that you are being dreamed, and that the dreamer is stirring.
        then:
          - check:
              skill: will
              modifier: -2
              pass_story: You listen, and remain somebody.
              passed: [gain: {clues: 3}]
              fail_story: You answer.
              failed: [lose: {sanity: 2}]
      - name: A Game of Knucklebones
        story: The players are wrapped to the eyes, and the stakes are distances.
        then:
          - choose:
              - label: Throw
                then:
                  - roll:
                      - upto: 2
                        story: You lose everything that you have walked.
                        then: [back]
                      - upto: 4
                        story: You break even, and they stand you a drink.
                        then: [gain: {stamina: 1}]
                      - upto: 6
                        story: You win the rest of the way.
                        then: [return-home]
              - label: Watch a round, and move on
                then: []

  - id: yellow-4
    colour: yellow
    entries:
      - world: pnakotus
        name: Looking Down
        story: You have been putting it off, but sooner or later you must see what body you are in.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: Four limbs for carrying, and eyes all round. It has its points.
              passed: [boon: {modifiers: [{stat: evade, by: 2}], turns: 2}]
              fail_story: You scream, by clicking.
              failed: [lose: {sanity: 2}]
      - world: yuggoth
        name: The Mines
        story: They come all the way to Earth for one metal, and throw the gold on the slag heap.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: You fill your hat.
              passed: [gain: {money: 5}]
              fail_story: The foreman drops from the roof.
              failed: [monster: mi-go]
      - name: The Tattered King
        story: He asks whether you have seen his sign, and begins to open his hand.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: You are looking elsewhere in time.
              fail_story: You have seen it now.
              failed: [become: cursed]

  - id: yellow-5
    colour: yellow
    entries:
      - world: dreamlands
        name: The Leap to the Moon
        story: The cats are going to war tonight, and offer to carry you as baggage.
        then:
          - choose:
              - label: Go with them
                then: [monster: {kind: moon-beast, won: [gain: {clues: 2}]}]
              - label: Mind the kittens
                then: [gain: {sanity: 1}]
      - world: rlyeh
        name: The Idol
        story: It is eight inches high, of a stone that is not on any table. It would like to be taken to Arkham.
        then:
          - choose:
              - label: Oblige it
                then: [draw: {deck: unique, count: 2}, doom: 1]
              - label: Throw it in the sea
                then:
                  - check:
                      skill: will
                      modifier: -1
                      pass_story: Your head clears as it sinks.
                      passed: [gain: {sanity: 1}]
                      fail_story: It takes you all day to let go.
                      failed: [delay]
      - name: Down Is Elsewhere
        story: Gravity has been thinking it over, and has changed its mind.
        then:
          - check:
              skill: luck
              modifier: -1
              pass_story: You fall in the right direction.
              passed: [onward]
              fail_story: You fall in several.
              failed: [lose: {stamina: 1}, lose: {money: 1}]

  - id: yellow-6
    colour: yellow
    entries:
      - world: nameless-city
        name: The City as It Was
        story: For a moment there are gardens, and ships at the quays, and a crowd that has just noticed you.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: You stand among the statues until the centuries come back.
              passed: [gain: {clues: 1}]
              fail_story: They are as horrified as you are, and they have sticks.
              failed: [lose: {stamina: 1}]
      - world: pnakotus
        name: The Exchange
        story: A scholar would like to borrow your life for a little while. It promises to return it in good order.
        then:
          - choose:
              - label: Agree
                then: [lose-all: money, gain: {clues: 1}, return-home]
              - label: Refuse
                then:
                  - check:
                      skill: will
                      modifier: -1
                      pass_story: It makes a note.
                      fail_story: It has a look round anyway.
                      failed: [lose: {sanity: 1}]
      - name: The Corner
        story: Smoke is seeping from the angle of two rocks. Something has caught your scent across a great many years.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You curl up in a round hollow until it gives up.
              passed: [gain: {clues: 1}]
              fail_story: You back into another corner.
              failed: [monster: hound]

  - id: yellow-7
    colour: yellow
    entries:
      - world: rlyeh
        name: The Wrong Sun
        story: It hangs in the sea below you, and the horizon goes round twice.
        then:
          - check:
              skill: luck
              modifier: -1
              pass_story: You shut one eye, and can steer by it.
              passed: [gain: {clues: 1}]
              fail_story: You are sick, upward.
              failed: [lose: {sanity: 1}, boon: {modifiers: [{stat: speed, by: -1}], turns: 2}]
      - world: yuggoth
        name: The Fungus Gardens
        story: The beds are warm, and there is air among them. The spores hang like snow.
        then:
          - choose:
              - label: Breathe deep
                then:
                  - roll:
                      - upto: 3
                        story: Something takes root.
                        then: [lose: {stamina: 1}, boon: {modifiers: [{stat: fight, by: -1}], turns: 2}]
                      - upto: 6
                        story: It is better than air.
                        then: [gain: {stamina: 3}]
              - label: Hold your breath and hurry
                then: [lose: {stamina: 1}]
      - name: Old Age
        story: It comes on in about a minute, and you hope that it goes off again.
        then:
          - check:
              skill: fight
              modifier: -1
              pass_story: It does, and leaves the wisdom.
              passed: [gain: {clues: 2}]
              fail_story: Most of it does.
              failed: [lose: {stamina: 1}, boon: {modifiers: [{stat: speed, by: -1}], turns: 2}]

  - id: yellow-8
    colour: yellow
    entries:
      - world: dreamlands
        name: Another Dreamer
        story: Someone in pyjamas is sitting on a milestone. They went to bed in Arkham, and would like to go back.
        then:
          - check:
              skill: luck
              modifier: -2
              pass_story: They wake when you pinch them, and will be waiting for you.
              passed: [draw: ally]
              fail_story: It was 1840 when they went to bed, and you have to say so.
              failed: [lose: {sanity: 1}]
      - world: pnakotus
        name: Your Own Handwriting
        story: You pull down a case at random. The pages are two hundred million years old, and you have not written them yet.
        then:
          - choose:
              - label: Read ahead
                then: [gain: {clues: 3}, lose: {sanity: 2}]
              - label: Put it back
                then: [gain: {sanity: 1}]
      - name: The Pedlar Between
        story: His tray is full of things that are about to be lost in Arkham.
        then:
          - choose:
              - label: Buy one before it is missed
                then: [shop: {deck: unique, cards: 2}]
              - label: Ask who loses them
                then: [gain: {clues: 1}]

  - id: yellow-9
    colour: yellow
    entries:
      - world: nameless-city
        name: The Tomb Robbers
        story: Three skeletons are still quarrelling over a sack. They appeal to you as a neutral party.
        then:
          - choose:
              - label: Divide it, and keep a share
                then:
                  - check:
                      skill: lore
                      modifier: -1
                      pass_story: None of them can count past ten.
                      passed: [gain: {money: 4}]
                      fail_story: One of them was a clerk.
                      failed: [monster: reanimated]
              - label: Tell them that they are dead
                then: [lose: {sanity: 1}, gain: {clues: 1}]
      - world: yuggoth
        name: Freight for Earth
        story: A flight is leaving for the Vermont hills, and one crate is not full.
        then:
          - choose:
              - label: Stow away
                then:
                  - check:
                      skill: fight
                      modifier: -2
                      pass_story: You hold your breath for three thousand million miles.
                      passed: [return-home]
                      fail_story: You are found at the first stop, blue, and sent back.
                      failed: [lose: {stamina: 1}, back]
              - label: Read the waybills
                then: [gain: {clues: 1}]
      - name: A Hall of Doors
        story: One has the brass knocker of your own lodgings. So, on inspection, do the rest.
        then:
          - choose:
              - label: Try one
                then:
                  - check:
                      skill: luck
                      modifier: -2
                      pass_story: You smell boiled cabbage, and are home.
                      passed: [return-home]
                      fail_story: There is nothing behind it, and you have already stepped.
                      failed: [lost]
              - label: Keep to the corridor
                then: [lose: {sanity: 1}]

  - id: yellow-10
    colour: yellow
    entries:
      - world: rlyeh
        name: The Wall of Names
        story: Everyone who has ever dreamed of this place is carved here. The chisel is lying at the foot.
        then:
          - choose:
              - label: Cut out your own
                then:
                  - check:
                      skill: fight
                      modifier: -1
                      pass_story: You will sleep soundly tonight.
                      passed: [gain: {sanity: 2}]
                      fail_story: The stone bleeds, and so do you.
                      failed: [lose: {stamina: 1}]
              - label: Look for your neighbours
                then: [gain: {clues: 2}, lose: {sanity: 2}]
      - world: pnakotus
        name: The Forgetting Machine
        story: Guests are wiped before they go home. The operator is willing to be selective.
        then:
          - choose:
              - label: Lose the worst of it
                then: [lose-half: clues, restore: sanity]
              - label: Hide among the shelves
                then:
                  - check:
                      skill: sneak
                      modifier: -1
                      pass_story: You keep everything, and pick up more.
                      passed: [gain: {clues: 1}]
                      fail_story: He is not selective.
                      failed: [lose: {clues: 2}]
      - name: Your Shadow Leaves
        story: It has had a better offer.
        then:
          - choose:
              - label: Outbid it
                then: [pay: {money: 2}, boon: {modifiers: [{stat: sneak, by: 2}], turns: 2}]
              - label: Chase it
                then:
                  - check:
                      skill: speed
                      modifier: -1
                      pass_story: You stamp on its heel, and it tells you who asked.
                      passed: [gain: {clues: 1}]
                      fail_story: It comes back at dusk, and will not say where it has been.
                      failed: [lose: {sanity: 1}]

  - id: yellow-11
    colour: yellow
    entries:
      - world: pnakotus
        name: The Great Migration
        story: All at once, every cone in the hall goes slack. They have left for the future, and they knew what was coming.
        then:
          - check:
              skill: speed
              modifier: -1
              pass_story: You reach their machine before it cools.
              passed: [onward]
              fail_story: The wind arrives, with five toes.
              failed: [lose: {stamina: 2}]
      - world: yuggoth
        name: The Thing in the Pit
        story: Even the fungi move their cities when it rises. They are moving this one now.
        then:
          - check:
              skill: luck
              modifier: -2
              pass_story: In the rush, someone drops a treasure.
              passed: [draw: unique]
              fail_story: You are still there when it looks over the rim.
              failed: [lose: {sanity: 1, stamina: 1}]
      - name: The Colour
        story: It has no name, and it is getting on your clothes.
        then:
          - check:
              skill: luck
              modifier: -1
              pass_story: It brushes off, and leaves your coins turned to something better.
              passed: [gain: {money: 3}]
              fail_story: It soaks in.
              failed: [lose: {stamina: 1, sanity: 1}]

  - id: yellow-12
    colour: yellow
    entries:
      - world: rlyeh
        name: The Stars Are Wrong
        story: Something slips, overhead, by a hair. The city groans and begins to go down again.
        then:
          - check:
              skill: luck
              modifier: -2
              pass_story: You ride a slab up the last of the air, and out.
              passed: [return-home]
              fail_story: You go down with it for a while.
              failed: [lose: {stamina: 2}]
      - world: yuggoth
        name: The Shining Trapezohedron
        story: It is still on the workbench, unfinished. Already you can see other places in it.
        then:
          - choose:
              - label: Gaze
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: You see Arkham, and what is hidden there.
                      passed: [gain: {clues: 1}, place-clues: {area: graveyard, count: 2}]
                      fail_story: Something with a three-lobed eye gazes back.
                      failed: [become: cursed]
              - label: Shut the box
                then: []
      - name: The Clockwork
        story: Behind a flap in the sky are the wheels that bring the stars round. You could just reach.
        then:
          - choose:
              - label: Jam them with something
                then:
                  - give-up: item
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: The heavens skip a tooth.
                      passed: [doom: -1]
                      fail_story: They grind it up, and run on.
              - label: Note the time
                then: [gain: {clues: 1}]
