possessions:
  - {id: long-stride, deck: skill, name: Long Stride, copies: 2, icon: run, story: You need only outrun the porter., modifiers: [{stat: speed}], aid: {checks: [speed], dice: 1}}
  - {id: light-tread, deck: skill, name: Light Tread, copies: 2, icon: footprint, story: You know which stair creaks in any house., modifiers: [{stat: sneak}], aid: {checks: [sneak], dice: 1}}
  - {id: boxing, deck: skill, name: Boxing, copies: 2, icon: boxing-glove, story: Find the chin. There is usually one., modifiers: [{stat: fight}], aid: {checks: [fight], dice: 1}}
  - {id: stoicism, deck: skill, name: Stoicism, copies: 2, icon: meditation, story: Marcus Aurelius never saw one either., modifiers: [{stat: will}], aid: {checks: [will], dice: 1}}
  - {id: dead-languages, deck: skill, name: Dead Languages, copies: 2, icon: rune-stone, story: Some of them turn out to be only sleeping., modifiers: [{stat: lore}], aid: {checks: [lore], dice: 1}}
  - {id: born-on-sunday, deck: skill, name: Born on a Sunday, copies: 2, icon: clover, story: Slates fall just behind you., modifiers: [{stat: luck}], aid: {checks: [luck], dice: 1}}
  - {id: steady-aim, deck: skill, name: Steady Aim, copies: 2, icon: crosshair, story: Breathe out. Shake afterwards., aid: {checks: [combat]}}
  - {id: anatomy, deck: skill, name: Comparative Anatomy, copies: 2, icon: anatomy, story: It is hard to fear what you are busy classifying., aid: {checks: [horror]}}
  - {id: higher-geometry, deck: skill, name: Higher Geometry, copies: 2, icon: cube, story: A hole in the world is only a figure with an error in it., modifiers: [{stat: seal-cost, by: -1}]}
  - id: shorthand
    deck: skill
    name: Shorthand
    copies: 2
    icon: quill-ink
    story: You get it all down before your mind can lose it.
    triggers: [{at: gate-closed, then: [gain: {clues: 1}]}]
