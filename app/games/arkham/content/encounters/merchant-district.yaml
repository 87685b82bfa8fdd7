# Encounters in the Merchant District.
encounters:
  # Unvisited Isle: deep secrets, and no easy way back.
  - id: unvisited-isle-clean-altar
    at: unvisited-isle
    name: The Clean Altar
    story: The stone has been scrubbed, and a knife laid ready. Whatever is served here is not particular about who serves it.
    then:
      - choose:
          - label: Cut your hand and ask
            then: [pay: {stamina: 2}, gain: {clues: 3}]
          - label: Take the knife
            then:
              - check:
                  skill: luck
                  modifier: -2
                  pass_story: Nothing objects.
                  passed: [draw: {deck: unique, trait: weapon}]
                  fail_story: Something objects.
                  failed: [become: cursed]
          - label: Touch nothing
            then: []

  - id: unvisited-isle-boat-is-gone
    at: unvisited-isle
    name: The Boat Is Gone
    story: The painter has been bitten through. The lights of town look a long way off, and the water is very smooth.
    then:
      - choose:
          - label: Swim
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: You haul yourself out at the wharf, with something that you kicked loose on the bottom.
                  passed: [draw: common, go: docks]
                  fail_story: Something tastes you and lets go.
                  failed: [lose: {stamina: 2}, go: docks]
          - label: Wait for dawn, and see who comes
            then: [gain: {clues: 2}, delay]

  - id: unvisited-isle-rows-of-stones
    at: unvisited-isle
    name: The Rows of Stones
    story: Seen from the middle, the stones line up with stars that have not risen yet. The last is sliding into place.
    then:
      - check:
          skill: lore
          modifier: -1
          pass_story: You topple the right stone, and the sky goes slack.
          passed: [gain: {clues: 2}]
          fail_story: You topple the wrong one.
          failed: [open-gate]

  - id: unvisited-isle-keeper
    at: unvisited-isle
    name: The Keeper
    story: An old man in a rowing boat has come to weed the altar. He has not had anyone to talk to since Garfield was shot.
    then:
      - check:
          skill: will
          modifier: -1
          pass_story: You do not stare at his gills, and he shows you a thing or two.
          passed:
            - choose:
                - label: Learn his prayer
                  then: [draw: spell]
                - label: Accept a ride
                  then: [gain: {clues: 1}, go-anywhere]
          fail_story: You stare.
          failed: [monster: hybrid]

  - id: unvisited-isle-herons-nest
    at: unvisited-isle
    name: The Heron’s Nest
    story: The herons build with whatever the river brings. One nest, high in a dead willow, is glowing.
    then:
      - choose:
          - label: Climb
            then:
              - check:
                  skill: speed
                  modifier: -2
                  pass_story: You are down again with it before the bird returns.
                  passed: [browse: {deck: unique, cards: 2}]
                  fail_story: It is not a heron.
                  failed: [lose: {stamina: 2}]
          - label: Sift what has fallen
            then: [gain: {money: 2}]

  - id: unvisited-isle-drowned-congregation
    at: unvisited-isle
    name: The Drowned Congregation
    story: At low water they stand in the shallows, in rows, with their faces to the east. There is a gap in the third row.
    then:
      - choose:
          - label: Stand in the gap
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: You hear the whole sermon, and are not noticed.
                  passed: [gain: {clues: 4}]
                  fail_story: They close up on either side, and take your hands.
                  failed: [lose: {sanity: 2}]
          - label: Count them from the reeds
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: Two more than the town has reported missing.
                  passed: [gain: {clues: 1}]
                  fail_story: Every head turns.
                  failed: [lose: {sanity: 1}]

  - id: unvisited-isle-fog-on-the-water
    at: unvisited-isle
    name: Fog on the Water
    story: The fog comes down so thick that you hear your own voice, some way off, calling for help.
    then:
      - choose:
          - label: Go to it
            then:
              - roll:
                  - upto: 2
                    story: You wander until it is you who is calling.
                    then: [lose: {sanity: 1}, delay]
                  - upto: 6
                    story: You meet yourself, older, and are handed something you will need.
                    then: [draw: unique]
          - label: Stop your ears and row
            then: [thrown-out]

  # Docks: wages, cargo and what comes up with the tide.
  - id: docks-nights-stevedoring
    at: docks
    name: A Night’s Stevedoring
    story: The regular gang will not touch the cargo from Ponape. The foreman is paying triple.
    then:
      - choose:
          - label: Take a hook
            then:
              - check:
                  skill: fight
                  modifier: -1
                  pass_story: The crates shift their own weight, but you get them ashore.
                  passed: [gain: {money: 5}]
                  fail_story: One of them leans on you.
                  failed: [gain: {money: 1}, lose: {stamina: 2}]
          - label: Copy the labels
            then: [gain: {clues: 1}]

  - id: docks-fallen-off-a-boat
    at: docks
    name: Fallen off a Boat
    story: A case has split on the quay, and the watchman is lighting his pipe with great concentration.
    then:
      - check:
          skill: luck
          modifier: -1
          pass_story: You take the two nearest things and stroll.
          passed: [draw: {deck: common, count: 2}]
          fail_story: He was signalling to the customs men.
          failed:
            - choose:
                - label: Pay the duty
                  then: [pay: {money: 2}]
                - label: Run for it
                  then:
                    - check:
                        skill: speed
                        pass_story: You lose them among the warehouses.
                        passed: [thrown-out]
                        fail_story: It is a dead end.
                        failed: [arrest]

  - id: docks-norwegian-mate
    at: docks
    name: The Norwegian Mate
    story: His hair went white in one afternoon, at a latitude that he will not repeat. He has written it all down in English, so his wife cannot read it.
    then:
      - choose:
          - label: Read it through
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: So they can be hurt, if you have a steamship.
                  passed: [gain: {clues: 2}, boon: {modifiers: [{stat: combat, by: 1}], turns: 2}]
                  fail_story: You reach the part about the door.
                  failed: [lose: {sanity: 2}]
          - label: Buy him a drink instead
            then: [pay: {money: 1}, gain: {sanity: 2}]

  - id: docks-wet-footprints
    at: docks
    name: Wet Footprints
    story: They come up the ladder and go behind the bait shed. They are webbed, and there is a chink of gold at every step.
    then:
      - choose:
          - label: Follow
            then: [monster: {kind: deep-one, won: [gain: {money: 4}]}]
          - label: Pull up the ladder and go
            then: [thrown-out]

  - id: docks-in-the-net
    at: docks
    name: In the Net
    story: A fisherman has hauled up something that is not a fish, and his luck has been foul ever since. He will almost pay you to take it.
    then:
      - choose:
          - label: Take it off his hands
            then: [draw: unique, become: cursed]
          - label: Help him sink it again
            then: [gain: {sanity: 1}]

  - id: docks-black-galley
    at: docks
    name: The Black Galley
    story: It has three banks of oars, and you never see the rowers. A merchant in a lumpy turban is buying, with rubies.
    then:
      - choose:
          - label: Sell him something
            needs: {holds: item}
            then: [sell: {sort: item, markup: 3}]
          - label: Peer through an oar port
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: Now you know what rows.
                  passed: [gain: {clues: 2}]
                  fail_story: One of the rowers comes ashore.
                  failed: [monster: moon-beast]

  - id: docks-man-overboard
    at: docks
    name: Man Overboard
    story: Someone is thrashing in the black water between two barges, and is being pulled down in jerks.
    then:
      - choose:
          - label: Dive in
            then:
              - check:
                  skill: fight
                  modifier: -2
                  pass_story: You win the tug of war, and a friend.
                  passed: [draw: ally]
                  fail_story: You come up with a boot, and some bites.
                  failed: [lose: {stamina: 2}]
          - label: Throw a line
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: He catches it, and gives you what is in his pockets.
                  passed: [gain: {money: 2}]
                  fail_story: The line comes back neatly cut.
                  failed: [lose: {sanity: 1}]

  # The Unnamable: the richest finds, for the steadiest nerves.
  - id: unnamable-attic-window
    at: unnamable
    name: The Attic Window
    story: The old glass has kept the image of what sat behind it for sixty years. From the right angle, you could see it.
    then:
      - choose:
          - label: Find the angle
            then:
              - check:
                  skill: will
                  modifier: -2
                  pass_story: You could never describe it, but you understand it.
                  passed: [gain: {clues: 4}]
                  fail_story: It was a gelatin, a slime, and yet it had shapes.
                  failed: [lose: {sanity: 3}]
          - label: Break the pane
            then:
              - check:
                  skill: luck
                  modifier: -1
                  pass_story: The whole house sighs.
                  passed: [gain: {sanity: 1}]
                  fail_story: Now it is in every splinter.
                  failed: [lose: {sanity: 1}]

  - id: unnamable-chained-door
    at: unnamable
    name: The Chained Door
    story: Four locks, all on the outside, and a dish on the floor. The keys are hanging on a nail.
    then:
      - choose:
          - label: Unlock it
            then:
              - roll:
                  - upto: 2
                    story: There is no room behind it, nor any house.
                    then: [open-gate]
                  - upto: 3
                    story: It has been waiting just inside.
                    then: [monster]
                  - upto: 6
                    story: It died long ago, among the things that they gave it to play with.
                    then: [draw: unique, gain: {clues: 1}]
          - label: Fill the dish and leave
            then: [pay: {money: 1}, gain: {sanity: 1}]
          - label: Just leave
            then: [thrown-out]

  - id: unnamable-hooves-on-the-stair
    at: unnamable
    name: Hooves on the Stair
    story: Something is coming down, one step at a time, and you are between it and the only door.
    then:
      - choose:
          - label: Hide in the closet
            then:
              - check:
                  skill: sneak
                  modifier: -1
                  pass_story: It passes. You have been crouching on the old man’s strongbox.
                  passed: [draw: unique]
                  fail_story: It opens the closet.
                  failed: [lose: {sanity: 1, stamina: 1}]
          - label: Jump from the window
            then: [lose: {stamina: 1}, thrown-out]

  - id: unnamable-ministers-diary
    at: unnamable
    name: The Minister’s Diary
    story: It is wedged up the chimney, where he hid it from his congregation. The soot above it is breathing.
    then:
      - check:
          skill: speed
          modifier: -1
          pass_story: You snatch it out ahead of the claw.
          passed: [draw: {deck: unique, trait: tome}]
          fail_story: You are a little slow.
          failed: [lose: {stamina: 2}]

  - id: unnamable-dare
    at: unnamable
    name: The Dare
    story: Two freshmen came in at dusk for a bet. One is on the porch, and can only point.
    then:
      - choose:
          - label: Go in after the other
            then:
              - check:
                  skill: will
                  modifier: -1
                  pass_story: You carry him out. His people are rich, and he has seen a great deal.
                  passed: [gain: {money: 4, clues: 1}]
                  fail_story: You find him in several rooms.
                  failed: [lose: {sanity: 2}]
          - label: Walk this one to the Asylum
            then: [gain: {clues: 1}, go: asylum]

  - id: unnamable-bones-under-the-eaves
    at: unnamable
    name: Bones Under the Eaves
    story: The skull has four-inch horns, and a jaw very like your own. It ought to be in a grave, or a museum.
    then:
      - choose:
          - label: Bury it
            then:
              - check:
                  skill: lore
                  modifier: -1
                  pass_story: You guess which rite it would have wanted.
                  passed: [become: blessed]
                  fail_story: It did not want that one.
                  failed: [lose: {sanity: 1}]
          - label: Bag it
            then: [trophy, lose: {sanity: 1}]

  - id: unnamable-sceptic
    at: unnamable
    name: The Sceptic
    story: A schoolmaster is sitting on the tomb outside, explaining that nothing can be unnamable. It is getting dark behind him.
    then:
      - check:
          skill: fight
          modifier: -1
          pass_story: You drag him clear as it goes over. He gives you what he had brought to debunk.
          passed: [draw: unique]
          fail_story: You wake side by side in a ward, covered in hoofprints.
          failed: [lose: {stamina: 2}, go: hospital]
