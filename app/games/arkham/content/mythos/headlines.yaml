# Headlines happen once.
mythos:
  - id: militia-sweeps-the-streets
    sort: headline
    name: Militia Sweeps the Streets
    story: The Governor calls it an exercise. The men are given a double ration of rum and told not to write home.
    gate: witch-house
    white: [hexagon, cross]
    black: [square, diamond]
    then: [banish: streets]

  - id: health-board-fumigates
    sort: headline
    name: Health Board Fumigates
    story: Every public building is filled with sulphur smoke. A surprising amount of screaming is put down to the pipes.
    gate: independence-square
    white: [slash, triangle, star]
    black: [circle]
    then: [banish: locations]

  - id: gale-strips-the-roofs
    sort: headline
    name: Gale Strips the Roofs
    story: Slates and leathery wings are found as far off as Ipswich.
    gate: unvisited-isle
    white: [square, diamond]
    black: [circle]
    then: [banish: {area: town, sort: flying}, banish: sky]

  - id: farmers-form-a-night-watch
    sort: headline
    name: Farmers Form a Night Watch
    story: They have lost enough cattle. In the morning there is a bonfire on the Aylesbury Pike that burns green.
    gate: woods
    clue: historical-society
    white: [square, diamond]
    black: [moon]
    then: [banish: outskirts]

  - id: prominent-citizens-arrested
    sort: headline
    name: Prominent Citizens Arrested
    story: A tip leads the sheriff to a cellar full of robes, and to several men that he plays golf with.
    gate: unnamable
    clue: graveyard
    white: [square, diamond]
    black: [moon]
    then: [banish: {area: town, sort: cultist}]

  - id: bishop-reconsecrates-the-town
    sort: headline
    name: Bishop Reconsecrates the Town
    story: He goes round the parish bounds in an open car, and behind him the dead lie down.
    gate: graveyard
    clue: historical-society
    white: [hexagon, cross]
    black: [circle]
    then: [banish: {area: town, sort: undead}, each: {when: {is: cursed}, then: [cease: cursed]}]

  - id: fire-on-the-waterfront
    sort: headline
    name: Fire on the Waterfront
    story: The warehouses burn to the pilings, with whatever was nesting in them and whoever was passing.
    gate: black-cave
    white: [circle]
    black: [square, diamond]
    then:
      - banish: district:merchant-district
      - each:
          when: {in: district:merchant-district}
          then:
            - check:
                skill: speed
                modifier: -1
                pass_story: You are over the bridge ahead of the flames.
                fail_story: A wall comes down beside you.
                failed: [lose: {stamina: 2}]

  - id: students-riot-after-big-game
    sort: headline
    name: Students Riot After Big Game
    story: Six hundred undergraduates with goalposts meet something on the campus, and do not notice.
    gate: witch-house
    white: [circle]
    black: [moon]
    then: [banish: district:university, banish: district:uptown]

  - id: curfew-declared
    sort: headline
    name: Curfew Declared
    story: The police cannot arrest what is doing it, so they will arrest anyone else who is out.
    gate: independence-square
    white: [moon]
    black: [square, diamond]
    then:
      - each:
          when: {in: streets}
          then:
            - check:
                skill: sneak
                modifier: -1
                pass_story: You stand in a doorway until the lanterns pass.
                fail_story: A torch finds your face.
                failed:
                  - choose:
                      - label: Pay the fine
                        then: [pay: {money: 2}]
                      - label: Spend the night inside
                        then: [arrest]

  - id: whole-town-has-same-dream
    sort: headline
    name: Whole Town Has Same Dream
    story: Nobody mentions it at breakfast, and everybody has drawn it on the tablecloth.
    gate: unvisited-isle
    clue: black-cave
    white: [hexagon, cross]
    black: [moon]
    then:
      - if: {when: {investigators: {area: town, count: 3}}, then: [doom: 1]}
      - each:
          - choose:
              - label: Try to remember it
                then: [gain: {clues: 1}, lose: {sanity: 1}]
              - label: Let it fade
                then: []

  - id: schoolteacher-vanishes
    sort: headline
    name: Schoolteacher Vanishes
    story: She turned to write on the blackboard, the children say, and went on turning.
    gate: woods
    clue: science-building
    white: [circle]
    black: [moon]
    then: [terror: 1, if: {when: {seals: 2}, then: [doom: 1]}]

  - id: graves-found-empty
    sort: headline
    name: Graves Found Empty
    story: The earth has been pushed up from below, and the footprints lead toward their old addresses.
    gate: graveyard
    clue: woods
    white: [moon]
    black: [circle]
    then: [spawn: {at: rivertown, kind: reanimated}, if: {when: {seals: 2}, then: [doom: 1]}]

  - id: innsmouth-bus-arrives-full
    sort: headline
    name: Innsmouth Bus Arrives Full
    story: It has never carried more than two. The passengers have no luggage, and ask the way to the river.
    gate: unvisited-isle
    clue: graveyard
    white: [circle]
    black: [hexagon, cross]
    then: [spawn: {at: northside, count: 2, kind: hybrid}]

  - id: run-on-the-bank
    sort: headline
    name: Run on the Bank
    story: A rumour goes round that there will be no next month, and the tellers pull down the shutters.
    gate: independence-square
    clue: lodge
    white: [slash, triangle, star]
    black: [circle]
    then: [one: {most: money, then: [lose-half: money]}]

  - id: anonymous-benefactor
    sort: headline
    name: Anonymous Benefactor
    story: Envelopes come by the second post, addressed in a shaking hand. “I am too old to go myself.”
    gate: unnamable
    clue: black-cave
    white: [hexagon, cross]
    black: [slash, triangle, star]
    then: [each: [gain: {money: 2}]]

  - id: professors-papers-scattered
    sort: headline
    name: Professor’s Papers Scattered
    story: He threw them from the roof before he followed. Pages are turning up all over the campus.
    gate: witch-house
    clue: black-cave
    white: [circle]
    black: [moon]
    then: [place-clues: district:university]

  - id: cloudburst-scours-the-hill
    sort: headline
    name: Cloudburst Scours the Hill
    story: Three inches fall in an hour, and wash away every footprint and chalk mark on the east side.
    gate: black-cave
    white: [hexagon, cross]
    black: [slash, triangle, star]
    then: [clear-clues: district:french-hill, clear-clues: district:rivertown]

  - id: tremor-felt-in-three-counties
    sort: headline
    name: Tremor Felt in Three Counties
    story: Crockery falls, dogs howl, and something underneath tries every sealed door in turn.
    gate: woods
    clue: independence-square
    white: [slash, triangle, star]
    black: [moon]
    then:
      - if:
          when: {seals: 3}
          then: [doom: 2]
          otherwise: [each: {when: {in: unstable}, then: [lose: {stamina: 1}]}]

  - id: astronomers-admit-error
    sort: headline
    name: Astronomers Admit Error
    story: The conjunction is a week further off than was thought. Someone has dropped a decimal, bless him.
    gate: science-building
    clue: unnamable
    white: [moon]
    black: [circle]
    then: [doom: -1]

  - id: comet-visible-by-day
    sort: headline
    name: Comet Visible by Day
    story: It has two tails, and it is slowing down.
    gate: unnamable
    clue: roadhouse
    white: [moon]
    black: [circle]
    then:
      - one:
          most: clues
          then:
            - choose:
                - label: Give up your nights to plotting its course
                  then: [pay: {clues: 2}]
                - label: Watch it until your eyes bleed
                  then: [pay: {sanity: 2}]
                - label: Let it come
                  then: [doom: 1]

  - id: founders-day-goes-ahead
    sort: headline
    name: Founders’ Day Goes Ahead
    story: There is bunting, and a pie contest, and for one afternoon nobody is eaten.
    gate: independence-square
    white: [hexagon, cross]
    black: [circle]
    then: [terror: -1]

  - id: dogs-leave-town
    sort: headline
    name: Dogs Leave Town
    story: They go at dawn in a body, by the Boston road. Everything that they were barking at comes a street closer.
    gate: woods
    clue: roadhouse
    white: [moon]
    black: [hexagon, cross]
    then: [move-monsters: white, doom: 1]

  - id: clocks-run-backward
    sort: headline
    name: Clocks Run Backward
    story: It lasts eleven minutes. Those who are far from home feel it most.
    gate: witch-house
    clue: lodge
    white: [circle]
    black: [hexagon, cross]
    then:
      - each:
          when: {in: other-worlds}
          then:
            - check:
                skill: will
                modifier: -1
                pass_story: You lean into it and keep your place.
                fail_story: You walk backward through your own footprints.
                failed: [back]

  - id: bells-ring-by-themselves
    sort: headline
    name: Bells Ring by Themselves
    story: Every steeple in Arkham sounds at midnight, and the note carries to places that have no air.
    gate: graveyard
    clue: witch-house
    white: [circle]
    black: [slash, triangle, star]
    then:
      - each:
          when: {in: other-worlds}
          then:
            - choose:
                - label: Follow the sound
                  then: [onward]
                - label: Stay, and mark where it comes from
                  then: [gain: {clues: 1}]

  - id: asylum-wall-breached
    sort: headline
    name: Asylum Wall Breached
    story: The patients did not break out. Something broke in, and it has not gone far.
    gate: roadhouse
    clue: science-building
    white: [hexagon, cross]
    black: [square, diamond]
    then: [spawn: downtown, each: {when: {in: district:downtown}, then: [lose: {sanity: 1}]}]

  - id: red-cross-sets-up-tents
    sort: headline
    name: Red Cross Sets Up Tents
    story: They were told that it was a gas explosion. They have cocoa, blankets and the sense not to ask.
    gate: unvisited-isle
    clue: unnamable
    white: [slash, triangle, star]
    black: [hexagon, cross]
    then:
      - each:
          when: {in: town}
          then:
            - choose:
                - label: See the nurse
                  then: [gain: {stamina: 2}]
                - label: Sit with the cocoa
                  then: [gain: {sanity: 1}]

  - id: burglars-take-only-curios
    sort: headline
    name: Burglars Take Only Curios
    story: They leave the silver, and a smell of low tide.
    gate: unnamable
    clue: witch-house
    white: [slash, triangle, star]
    black: [hexagon, cross]
    then:
      - one:
          most: items
          then:
            - check:
                skill: luck
                modifier: -1
                pass_story: You were sleeping with it under your pillow.
                fail_story: They knew just where to look.
                failed: [discard: item]

  - id: army-surplus-auction
    sort: headline
    name: Army Surplus Auction
    story: A quartermaster has looked at Arkham and decided that some crates can be written off.
    gate: independence-square
    clue: lodge
    white: [slash, triangle, star]
    black: [moon]
    then: [one: {then: [draw: {deck: common, trait: weapon}]}]

  - id: reward-offered
    sort: headline
    name: Reward Offered
    story: The selectmen will pay for proof that something is being done, and will display it in the Post Office.
    gate: woods
    clue: unnamable
    white: [moon]
    black: [slash, triangle, star]
    then:
      - one:
          most: trophies
          then:
            - choose:
                - label: Hand over your trophies
                  then: [pay: {trophies: 1}, gain: {money: 6}, terror: -1]
                - label: Give an interview
                  then: [gain: {money: 1}]

  - id: lights-seen-on-french-hill
    sort: headline
    name: Lights Seen on French Hill
    story: Violet ones, in the upper windows of houses that have no upper floors.
    gate: lodge
    clue: unvisited-isle
    white: [slash, triangle, star]
    black: [square, diamond]
    then: [spawn: {at: french-hill, kind: witch}, place-clues: french-hill, doom: 1]

  - id: rats-desert-the-wharves
    sort: headline
    name: Rats Desert the Wharves
    story: They pour up into the town in the small hours. Some of them stop to read the street signs.
    gate: unvisited-isle
    clue: woods
    white: [hexagon, cross]
    black: [moon]
    then: [spawn: {at: merchant-district, count: 2, kind: rat-thing}, if: {when: {seals: 2}, then: [doom: 1]}]

  - id: well-water-turns-black
    sort: headline
    name: Well Water Turns Black
    story: The Board of Health says that it is quite safe if it is boiled until it stops moving.
    gate: black-cave
    clue: lodge
    white: [hexagon, cross]
    black: [circle]
    then:
      - if: {when: {seals: 2}, then: [doom: 1]}
      - each:
          when: {in: town}
          then:
            - check:
                skill: fight
                pass_story: You keep it down.
                fail_story: It does not agree with you, audibly.
                failed: [lose: {stamina: 1}]

  - id: old-diary-found-in-wall
    sort: headline
    name: Old Diary Found in Wall
    story: The builders have turned up an account of the last time, by somebody who lived through it.
    gate: historical-society
    clue: roadhouse
    white: [hexagon, cross]
    black: [slash, triangle, star]
    then: [one: {then: [gain: {clues: 2}]}]

  - id: marked-in-the-night
    sort: headline
    name: Marked in the Night
    story: A sign has been chalked on one door in Arkham. They have chosen the one who knows the most.
    gate: witch-house
    clue: science-building
    white: [slash, triangle, star]
    black: [square, diamond]
    then:
      - if: {when: {seals: 2}, then: [doom: 1]}
      - one:
          most: clues
          then:
            - check:
                skill: lore
                modifier: -1
                pass_story: You add a stroke that sends it back.
                fail_story: Scrubbing only spreads it.
                failed: [become: cursed]

  - id: fine-morning
    sort: headline
    name: A Fine Morning
    story: The sun comes up in the east, the right size. People stand in their yards and look at it.
    gate: science-building
    clue: graveyard
    white: [slash, triangle, star]
    black: [hexagon, cross]
    then: [end-environment, each: {when: {in: town}, then: [gain: {sanity: 1}]}]

  - id: night-of-open-doors
    sort: headline
    name: The Night of Open Doors
    story: Every latch in Arkham lifts at once, and so does every other way in.
    gate: unvisited-isle
    clue: graveyard
    white: [moon]
    black: [hexagon, cross]
    then: [surge, if: {when: {seals: 2}, then: [doom: 1]}]
