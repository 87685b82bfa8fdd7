possessions:
  - {id: voorish-sign, deck: spell, name: Voorish Sign, copies: 6, icon: magic-palm, story: Two fingers bent the way that fingers do not bend., casting: {}, weapon: {bonus: 3, magical: true}}
  - {id: green-flame, deck: spell, name: Green Flame, copies: 5, icon: fire-spell-cast, story: It casts no shadow and gives no warmth., casting: {modifier: -1, sanity: 1}, weapon: {bonus: 6, magical: true}}
  - {id: dragons-tail, deck: spell, name: The Dragon’s Tail, copies: 4, icon: disintegrate, story: The words that raise them up said backwards., casting: {modifier: -2, sanity: 2}, weapon: {bonus: 9, hands: 2, magical: true}}
  - id: thread-home
    deck: spell
    name: Thread Home
    copies: 4
    icon: sewing-string
    story: Think of your own kitchen and do not stop.
    casting: {modifier: -1, sanity: 1}
    use: {phase: movement, needs: {in: other-worlds}, then: [return-home]}
  - id: knit-flesh
    deck: spell
    name: Knit Flesh
    copies: 3
    icon: stitched-wound
    story: It is best not to watch.
    casting: {sanity: 1}
    use: {phase: upkeep, then: [gain: {stamina: 3}]}
  - id: dreamless-sleep
    deck: spell
    name: Dreamless Sleep
    copies: 3
    icon: night-sleep
    story: For one hour nothing knows where you are.
    casting: {modifier: -1}
    use: {phase: upkeep, then: [gain: {sanity: 1}]}
  - id: witchs-angles
    deck: spell
    name: The Witch’s Angles
    copies: 3
    icon: moebius-triangle
    story: Every corner in Arkham is the same corner.
    casting: {modifier: -1, sanity: 1}
    use: {phase: movement, needs: {in: town}, then: [go-anywhere]}
  - id: borrowed-shadow
    deck: spell
    name: Borrowed Shadow
    copies: 3
    icon: shadow-follower
    story: Its owner will want it back by morning.
    casting: {}
    use: {phase: upkeep, then: [boon: {modifiers: [{stat: evade, by: 3}]}]}
  - id: dho-formula
    deck: spell
    name: The Dho Formula
    copies: 3
    icon: third-eye
    story: You see the inner city at the poles and a little of next week.
    casting: {modifier: -1, sanity: 1}
    use: {phase: upkeep, then: [gain: {clues: 1}]}
  - id: aklo-ward
    deck: spell
    name: Aklo Ward
    copies: 3
    icon: magic-shield
    story: Chalked on the inside of the eyelids.
    casting: {}
    use: {phase: upkeep, then: [boon: {modifiers: [{stat: horror, by: 2}, {stat: stamina-loss, by: -1}]}]}
  - id: word-of-dismissal
    deck: spell
    name: Word of Dismissal
    copies: 3
    icon: magic-swirl
    story: It has to be said politely.
    casting: {modifier: -2, sanity: 1}
    use:
      phase: movement
      movement: 1
      needs: {monsters: town}
      then: [banish-one: {area: town, toughness: 2}]
