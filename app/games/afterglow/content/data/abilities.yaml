abilities:
  - {id: scout, name: Scout, icon: binoculars, points: 2, knack: scout}
  - {id: skirmisher, name: Skirmisher, icon: sprint, points: 2, knack: skirmisher}
  - {id: medic, name: Medic, icon: first-aid-kit, points: 2, knack: heal}
  - id: marksman
    name: Marksman
    icon: crosshair
    points: 2
    modifiers: [{stat: shooting, by: 1, when: {is: still}}]
  - id: dug-in
    name: Dug in
    icon: trench-spade
    points: 1
    modifiers: [{stat: defence, by: 1, when: {is: in-cover}}]
  - id: watchful
    name: Watchful
    icon: eye-target
    points: 1
    modifiers: [{stat: watch, by: 4}]
  - id: tactician
    name: Tactician
    icon: rank-3
    points: 1
    modifiers: [{stat: initiative, by: 2}]
  - id: frenzy
    name: Frenzy
    icon: enrage
    points: 2
    modifiers: [{stat: melee, by: 1, when: {is: charging}}]
  - id: fearless
    name: Fearless
    icon: burning-passion
    points: 1
    modifiers: [{stat: nerve, by: 3}]
  - id: jink
    name: Jink
    icon: dodging
    points: 2
    modifiers: [{stat: defence, by: 1, when: {is: moved}}]
  - id: roof-rat
    name: Roof rat
    icon: mountain-climbing
    points: 1
    modifiers: [{stat: climbing, by: 2}, {stat: shooting, by: 1, when: {is: high}}]
  - id: scrounger
    name: Scrounger
    icon: open-chest
    points: 1
    modifiers: [{stat: scavenging, by: 2}]
  - id: cornered-beast
    name: Cornered beast
    icon: wolf-howl
    points: 1
    modifiers: [{stat: melee, by: 2, when: {is: wounded}}]
  - id: regrowth
    name: Regrowth
    icon: regeneration
    points: 3
    triggers: [{at: turn-end, when: {is: wounded}, then: [mend: 1]}]
  - id: shadow
    name: Shadow
    icon: hood
    points: 2
    triggers: [{at: turn-start, when: {is: sheltered}, then: [vanish]}]
  - id: rally
    name: Rally
    icon: flying-flag
    points: 1
    action: [rally: 10]
  - id: dread-hymn
    name: Dread hymn
    icon: screaming
    points: 3
    action: [terrify: 6]
  - id: glow-pulse
    name: Glow pulse
    icon: radioactive
    points: 3
    action: [scorch: {range: 4, strength: 3}]
