# AG-54. The published outline gives none of this; replace it with the rule book's if you own it.
campaign:
  points_for_win: 3          # in the standings
  points_for_draw: 1
  points_for_bye: 1

  xp_for_surviving: 1
  xp_for_felling: 1          # each enemy model
  xp_for_leading_a_win: 1
  vp_for_an_xp: 3            # every unit earns 1 for each 3 VP of its band, rounded up,
  most_xp_for_scoring: 2     # up to this

  roll_if_killed: -3         # added to a fallen model's 2d10
  roll_with_medic: 1
  heir_will: 1               # gained by whoever succeeds a dead leader

  scrap_for_battle: 8
  scrap_for_win: 3
  scrap_for_vp: 1
  most_scrap_for_vp: 6
  scrap_for_bye: 8
  least_worth: 60            # a band that is worth less, with its scrap and its stash, is given the difference

  repeat_cost: 2             # more experience for each earlier advance of the same stat
  ability_cost: 2            # experience, plus the ability's points
  most_learned: 3
  weapon_price: 2            # scrap for each of its points; it sells for half
  armour_price: 6            # scrap for each model
  armour_points: 2
  most_weapons: 3            # in a model's hands, not counting natural ones
  most_units: 10

  names: [Rivet, Cinder, Gasket, Flint, Nettle, Tinder, Solder, Burr, Ratchet, Thistle, Clinker, Fuse]

  fates:
    - {up_to: 4, fate: death}
    - {up_to: 8, fate: injury}
    - {up_to: 10, fate: mutation}

  advances:
    - {stat: shooting, icon: crosshair, cost: 4, points: 3, best: 5}
    - {stat: melee, icon: crossed-swords, cost: 4, points: 2, best: 5}
    - {stat: agility, icon: jump-across, cost: 2, points: 1, best: 5}
    - {stat: strength, icon: biceps, cost: 3, points: 1, best: 6}
    - {stat: will, icon: brain, cost: 3, points: 1, best: 6}
    - {stat: move, icon: boot-prints, cost: 3, points: 1, best: 8}
    - {stat: defence, icon: dodging, cost: 6, points: 3, best: 8}
    - {stat: toughness, icon: health-normal, cost: 6, points: 3, best: 6}
    - {stat: ap, icon: sands-of-time, cost: 8, points: 5, best: 4}

  injuries:
    - {id: lost-eye, name: Lost eye, icon: eyepatch, points: -2, modifiers: [{stat: aim, by: 1}, {stat: watch, by: -2}]}
    - {id: bad-knee, name: Bad knee, icon: knee-bandage, points: -1, modifiers: [{stat: move, by: -1}]}
    - {id: crushed-hand, name: Crushed hand, icon: hand-bandage, points: -2, modifiers: [{stat: melee, by: -1}]}
    - {id: torn-shoulder, name: Torn shoulder, icon: arm-sling, points: -1, modifiers: [{stat: strength, by: -1}]}
    - {id: night-terrors, name: Night terrors, icon: screaming, points: -1, modifiers: [{stat: will, by: -1}]}
    - {id: stiff-back, name: Stiff back, icon: back-pain, points: -1, modifiers: [{stat: agility, by: -1}]}
    - {id: burst-eardrum, name: Burst eardrum, icon: human-ear, points: -1, modifiers: [{stat: watch, by: -5}]}
    - id: scorched-lungs
      name: Scorched lungs
      icon: lungs
      points: -1
      modifiers: [{stat: shooting, by: -1, when: {is: moved}}]
    - id: old-wound
      name: Old wound
      icon: stitched-wound
      points: -2
      modifiers: [{stat: defence, by: -1, when: {is: wounded}}, {stat: move, by: -2, when: {is: wounded}}]
    - id: wet-cough
      name: Wet cough
      icon: poison-gas
      points: -1
      modifiers: [{stat: defence, by: -1, when: {is: in-cover}}]

  mutations:
    - {id: talons, name: Talons, icon: claw-slashes, points: 0, grows: claws, modifiers: [{stat: agility, by: -1}]}
    - id: bile-gland
      name: Bile gland
      icon: acid-blob
      points: 0
      grows: acid-spit
      modifiers: [{stat: strength, by: -1}]
    - id: slag-hide
      name: Slag hide
      icon: dorsal-scales
      points: 2
      modifiers: [{stat: defence, by: 1}, {stat: move, by: -1}]
    - id: hare-legs
      name: Hare legs
      icon: rabbit
      points: 1
      modifiers: [{stat: move, by: 2}, {stat: nerve, by: -1}]
    - id: third-eye
      name: Third eye
      icon: third-eye
      points: 1
      modifiers: [{stat: watch, by: 4}, {stat: aim, by: -1, when: {is: far}}, {stat: will, by: -1}]
    - id: swollen-arm
      name: Swollen arm
      icon: biceps
      points: 0
      modifiers: [{stat: strength, by: 2}, {stat: aim, by: 1}]
    - id: weeping-flesh
      name: Weeping flesh
      icon: regeneration
      points: 1
      modifiers: [{stat: defence, by: -1, when: {is: wounded}}]
      triggers: [{at: turn-end, when: {is: wounded}, then: [mend: 1]}]
    - id: hot-blood
      name: Hot blood
      icon: radioactive
      points: 1
      action: [scorch: {range: 2, strength: 4}]
      modifiers: [{stat: defence, by: -1, when: {is: in-cover}}]
    - id: split-jaw
      name: Split jaw
      icon: fangs
      points: 2
      action: [terrify: 4]
      modifiers: [{stat: will, by: -1}]
    - id: gecko-palms
      name: Gecko palms
      icon: gecko
      points: 0
      modifiers: [{stat: climbing, by: 3}, {stat: defence, by: 1, when: {is: high}}, {stat: melee, by: -1}]

  # They add up: a band that is 25 points behind has the first three.
  handicaps:
    - {id: forewarned, name: Forewarned, icon: binoculars, gap: 6, modifiers: [{stat: initiative, by: 2}, {stat: watch, by: 2}]}
    - {id: nothing-to-lose, name: Nothing to lose, icon: burning-passion, gap: 12, modifiers: [{stat: nerve, by: 2}, {stat: move, by: 1}]}
    - {id: home-ground, name: Home ground, icon: trench-spade, gap: 20, modifiers: [{stat: defence, by: 1, when: {is: in-cover}}]}
    - {id: last-stand, name: Last stand, icon: flying-flag, gap: 32, modifiers: [{stat: shooting, by: 1}, {stat: melee, by: 1}]}
