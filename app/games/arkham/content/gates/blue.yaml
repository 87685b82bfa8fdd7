# The blue gate cards: knowledge, and what it costs.
gate_cards:
  - id: blue-1
    colour: blue
    entries:
      - world: kadath
        name: The Empty Thrones
        story: The hall is so big that it has weather. One seat is nearly your size.
        then:
          - choose:
              - label: Sit in it
                then:
                  - check:
                      skill: will
                      modifier: -2
                      pass_story: For a moment prayers come in, and you answer one of your own.
                      passed: [become: blessed, gain: {clues: 1}]
                      fail_story: For a moment you hear all of them.
                      failed: [lose: {sanity: 2}]
              - label: Look under the cushions
                then: [gain: {money: 2}]
      - world: celephais
        name: King Kuranes
        story: He dreamed all this, and now wants only to hear about rain on an English lane.
        then:
          - choose:
              - label: Tell him of home
                then:
                  - check:
                      skill: will
                      modifier: -1
                      pass_story: He weeps, and gives you something from the treasury.
                      passed: [draw: unique]
                      fail_story: You both weep.
                      failed: [lose: {sanity: 1}]
              - label: Ask his advice
                then: [gain: {clues: 1}]
      - name: The Voice of a Friend
        story: It is just behind you, and it only wants you to turn round.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You let it talk, and it gives itself away.
              passed: [gain: {clues: 1}]
              fail_story: You turn round.
              failed: [lose: {sanity: 2}]

  - id: blue-2
    colour: blue
    entries:
      - world: dreamlands
        name: The Cavern of Flame
        story: Two bearded priests bar the steps, and ask what business a waking body has here.
        then:
          - check:
              skill: lore
              pass_story: They like your answer, and add to it.
              passed: [draw: spell]
              fail_story: They send you to the foot of the queue.
              failed: [back]
      - world: yuggoth
        name: The Shelf of Cylinders
        story: Each has a label and a little speaker. One of them whispers that it knows your voice.
        then:
          - choose:
              - label: Listen
                then:
                  - check:
                      skill: will
                      modifier: -1
                      pass_story: He has been everywhere, and noticed everything.
                      passed: [gain: {clues: 2}]
                      fail_story: He wants you to stay. There is an empty one next to him.
                      failed: [lose: {sanity: 2}]
              - label: Unplug him, as he asks
                then: [lose: {sanity: 1}, become: blessed]
      - name: The Constellations
        story: They are different here, and they are a diagram.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: It shows how gates are hinged.
              passed: [boon: {modifiers: [{stat: closing, by: 2}], turns: 2}]
              fail_story: It shows how you are.
              failed: [lose: {sanity: 1}]

  - id: blue-3
    colour: blue
    entries:
      - world: nameless-city
        name: The Mad Poet
        story: A man in rags is scratching a couplet on the wall, and is stuck for a rhyme to “lie”.
        then:
          - choose:
              - label: Supply it
                then: [draw: spell, lose: {sanity: 1}]
              - label: Suggest that he take up something else
                then:
                  - check:
                      skill: will
                      modifier: -1
                      pass_story: He laughs, and tells you what he was trying to say.
                      passed: [gain: {clues: 1}]
                      fail_story: He recites the rest at you.
                      failed: [lose: {sanity: 1}]
      - world: kadath
        name: The Young Pharaoh
        story: He comes down between two rows of trumpeters, all charm, and offers you a mount to carry you home.
        then:
          - choose:
              - label: Accept
                then:
                  - check:
                      skill: will
                      modifier: -2
                      pass_story: You jump off at the last moment, and land in Arkham.
                      passed: [return-home]
                      fail_story: It is flying toward the centre of everything.
                      failed: [lost]
              - label: Decline, and see him smile
                then: [lose: {sanity: 1}]
      - name: Your Name
        story: You had it a moment ago.
        then:
          - choose:
              - label: Go through your pockets for it
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: It is on a laundry ticket, with some money.
                      passed: [gain: {money: 2}]
                      fail_story: You find several.
                      failed: [lose: {sanity: 1}]
              - label: Sit until it comes back
                then: [delay]

  - id: blue-4
    colour: blue
    entries:
      - world: celephais
        name: The Turquoise Temple
        story: The same eighty priests have served here for ten thousand years. They can tell when something is stuck to a person.
        then:
          - if:
              when: {is: cursed}
              then: [cease: cursed]
              otherwise:
                - check:
                    skill: luck
                    modifier: -1
                    pass_story: They put a wreath of orchids on you.
                    passed: [become: blessed]
                    fail_story: They ask you to wipe your feet.
      - world: yuggoth
        name: The Surgeon
        story: It buzzes that the operation is a trifle, and that you would be much improved.
        then:
          - choose:
              - label: Submit
                then: [maim: {stamina: 1}, draw: skill, gain: {clues: 2}]
              - label: Decline with force
                then: [monster: mi-go]
      - name: The Oracle
        story: A head in a niche will answer any question, in exchange for something that you are sure of.
        then:
          - choose:
              - label: Ask
                then: [pay: {sanity: 2}, gain: {clues: 3}]
              - label: Keep your certainties
                then: []

  - id: blue-5
    colour: blue
    entries:
      - world: dreamlands
        name: The Old Priest Atal
        story: He is three hundred years old and sworn to silence, but he has a weakness for moon-wine.
        then:
          - choose:
              - label: Stand him a gourd
                then: [pay: {money: 2}, gain: {clues: 3}]
              - label: Respect his oath
                then: [gain: {sanity: 1}]
      - world: kadath
        name: The Sunset City
        story: From the battlements you see the place where the gods have gone. It has the roofs of your own home town.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: So it is worth saving.
              passed: [gain: {sanity: 2}]
              fail_story: You will never see it that way again.
              failed: [lose: {sanity: 1}]
      - name: The Silence
        story: It is so complete that you can hear your own thoughts, and those of something else.
        then:
          - check:
              skill: will
              modifier: -2
              pass_story: You eavesdrop.
              passed: [draw: spell]
              fail_story: It eavesdrops.
              failed: [lose: {sanity: 1, clues: 1}]

  - id: blue-6
    colour: blue
    entries:
      - world: nameless-city
        name: The Shining Abyss
        story: Beyond the last step is a glowing mist without floor or end. It looks like paradise, and is meant to.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You turn your back on it, and are the stronger.
              passed: [boon: {modifiers: [{stat: will, by: 1}, {stat: horror, by: 1}], turns: 2}]
              fail_story: You stand there until your lips crack.
              failed: [delay]
      - world: celephais
        name: No Time Passes
        story: You could learn anything here, if you did not mind how long it took.
        then:
          - choose:
              - label: Take lessons
                then: [draw: skill, delay]
              - label: Remember why you came
                then: [boon: {modifiers: [{stat: will, by: 1}], turns: 2}]
      - name: Arkham in Ruins
        story: You top a rise and there it is, with the river dry and the steeple down. It is only one of the ways it could go.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You walk the streets, and note what fell first.
              passed: [gain: {clues: 2}]
              fail_story: You find your own house.
              failed: [lose: {sanity: 2}]

  - id: blue-7
    colour: blue
    entries:
      - world: kadath
        name: The Face on the Mountain
        story: It has long lobes and a thin nose, and you have seen it on somebody in Arkham.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You recall who.
              passed: [gain: {clues: 2}]
              fail_story: It opens its eyes to help you place it.
              failed: [lose: {sanity: 2}]
      - world: yuggoth
        name: The Windowless Towers
        story: They have no use for light here. You find your way by touch, and some of the walls touch back.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You learn to read them.
              passed: [gain: {clues: 1}]
              fail_story: One of them holds your hand.
              failed: [lose: {sanity: 1}]
      - name: The Singing Stones
        story: Each gives one note as you pass. You could walk a tune, if you knew one that was safe.
        then:
          - choose:
              - label: Walk a hymn
                then: [gain: {sanity: 1}]
              - label: Walk what they seem to want
                then:
                  - check:
                      skill: lore
                      modifier: -2
                      pass_story: The last note opens a door.
                      passed: [return-home]
                      fail_story: The last note opens an eye.
                      failed: [lose: {sanity: 2}]

  - id: blue-8
    colour: blue
    entries:
      - world: dreamlands
        name: The House Where You Were Born
        story: It stands by itself in a meadow, with supper on the table and everyone still alive.
        then:
          - choose:
              - label: Stay the night
                then: [restore: sanity, delay]
              - label: Walk past
                then:
                  - check:
                      skill: will
                      pass_story: You keep the warmth of it.
                      passed: [gain: {sanity: 1}]
                      fail_story: You look back.
                      failed: [lose: {sanity: 1}]
      - world: celephais
        name: The Thin Place
        story: Behind the rose-crystal palace, the dreamer has not bothered. There is just grey, and a tramp’s body on some rocks.
        then:
          - check:
              skill: will
              modifier: -1
              pass_story: You see how such places are made.
              passed: [gain: {clues: 2}]
              fail_story: You wonder who is not bothering with you.
              failed: [lose: {sanity: 1}]
      - name: The Book on the Lectern
        story: It is open in the middle of a desert, and it describes you finding it.
        then:
          - choose:
              - label: Turn the page
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: It goes well for you.
                      passed: [boon: {modifiers: [{stat: checks, by: 1}], turns: 2}]
                      fail_story: It is the last page.
                      failed: [lose: {sanity: 1}]
              - label: Take the whole book
                then:
                  - check:
                      skill: fight
                      modifier: -2
                      pass_story: The chain parts.
                      passed: [draw: {deck: unique, trait: tome}]
                      fail_story: It describes you straining your back.
                      failed: [lose: {stamina: 1}]

  - id: blue-9
    colour: blue
    entries:
      - world: nameless-city
        name: Altars for Crawlers
        story: The temple is waist high. To read the inscription you would have to take up the posture of worship.
        then:
          - choose:
              - label: Get down on your belly
                then:
                  - check:
                      skill: luck
                      modifier: -1
                      pass_story: Nothing takes it personally.
                      passed: [gain: {clues: 2}]
                      fail_story: Your homage is accepted.
                      failed: [become: cursed]
              - label: Stay on your feet
                then: [lose: {stamina: 1}]
      - world: yuggoth
        name: The Sun, a Star
        story: It takes you some time to find it. Everyone that you have ever met is next to that speck.
        then:
          - check:
              skill: will
              modifier: -2
              pass_story: It seems well worth the trouble.
              passed: [gain: {sanity: 1}, boon: {modifiers: [{stat: will, by: 1}], turns: 2}]
              fail_story: It does not seem to matter very much.
              failed: [lose: {sanity: 2}]
      - name: The Procession of the Dead
        story: Everyone that Arkham has lost this year goes by with a candle. One of them stops.
        then:
          - choose:
              - label: Take a message for the family
                then: [gain: {clues: 1}, lose: {sanity: 1}, boon: {modifiers: [{stat: will, by: 2}], turns: 2}]
              - label: Hide your face
                then:
                  - check:
                      skill: sneak
                      modifier: -1
                      pass_story: It moves on.
                      fail_story: It knows your coat.
                      failed: [monster: ghost]

  - id: blue-10
    colour: blue
    entries:
      - world: kadath
        name: The Pipers
        story: The thin, monotonous fluting comes from the next room, whichever room you are in.
        then:
          - choose:
              - label: Learn the tune
                then:
                  - check:
                      skill: lore
                      modifier: -2
                      pass_story: It can be played at things.
                      passed: [draw: spell]
                      fail_story: It learns you.
                      failed: [lose: {sanity: 2}]
              - label: Stop your ears with wax, and grope on
                then: [delay]
      - world: celephais
        name: The College of Cloud-Readers
        story: They have noticed a stain in the sky over your part of the waking world, and have a theory.
        then:
          - check:
              skill: lore
              modifier: -1
              pass_story: You follow it, and it is practical.
              passed: [draw: spell]
              fail_story: You nod for some hours.
      - name: The Size of It
        story: The mountain range blinks.
        then:
          - check:
              skill: horror
              modifier: -1
              pass_story: You make a note of the interval.
              passed: [gain: {clues: 1}]
              fail_story: You had been thinking of climbing it.
              failed: [lose: {sanity: 2}]

  - id: blue-11
    colour: blue
    entries:
      - world: celephais
        name: The Customs House
        story: The officer regrets that nightmares may not be brought into the city. He indicates your head.
        then:
          - choose:
              - label: Declare what you know
                then: [pay: {clues: 1}, restore: sanity]
              - label: Smuggle it in
                then:
                  - check:
                      skill: sneak
                      modifier: -1
                      pass_story: There is a good market for it.
                      passed: [gain: {money: 3}]
                      fail_story: It is a long form.
                      failed: [delay]
      - world: yuggoth
        name: The Black Stone
        story: The hieroglyphs are half worn away. It was stolen from a farmhouse in Vermont.
        then:
          - check:
              skill: lore
              modifier: -2
              pass_story: What is left is enough.
              passed: [draw: spell, gain: {clues: 1}]
              fail_story: You fill in the gaps with your own fears.
              failed: [lose: {sanity: 1}]
      - name: A Moment of Clarity
        story: From out here you can see the whole affair, small and bright, like a town in a paperweight.
        then:
          - choose:
              - label: Study it
                then: [gain: {clues: 1}]
              - label: Just look
                then: [gain: {sanity: 2}]

  - id: blue-12
    colour: blue
    entries:
      - world: kadath
        name: A Forgotten God
        story: A very small one was left behind in the move. Nobody has believed in it since the Bronze Age.
        then:
          - choose:
              - label: Believe in it
                then: [pay: {sanity: 1}, become: blessed]
              - label: Ask where the others went
                then: [gain: {clues: 1}]
      - world: yuggoth
        name: A Waxen Face
        story: A man in a dressing gown welcomes you from an armchair. His face and hands are lying in his lap.
        then:
          - check:
              skill: sneak
              modifier: -1
              pass_story: You borrow them, and are waved through.
              passed: [onward]
              fail_story: You scream, which is rude.
              failed: [lose: {sanity: 1}, delay]
      - name: The Lesson
        story: Something takes your skull gently in its hands, and tries to explain.
        then:
          - check:
              skill: lore
              modifier: -2
              pass_story: A little of it fits.
              passed: [draw: skill]
              fail_story: It tries louder.
              failed: [lose: {sanity: 1}]
