# AG-33: 2d10.
finds:
  - {up_to: 2, name: A live shell, then: [hurt: {hits: 2, strength: 5}]}
  - {up_to: 4, name: 'Somebody’s grave, and word gets round', then: [score: -1]}
  - {up_to: 5, name: A floor that gives way, then: [drop-weapon]}
  - {up_to: 7, name: A nest of rats, then: [hurt: {hits: 1, strength: 2}]}
  - {up_to: 9, name: Dust and old bills}
  - {up_to: 10, name: A bottle and a rag, then: [find: firebomb]}
  - {up_to: 11, name: Clean bandages, then: [mend: 2]}
  - {up_to: 12, name: A road sign and some straps, then: [plate: 1]}
  - {up_to: 13, name: A gun under the counter, then: [find: shotgun]}
  - {up_to: 16, name: Tins without labels, then: [score: 1]}
  - {up_to: 17, name: A woodcutter’s shed, then: [find: chainsaw]}
  - {up_to: 19, name: A hunter’s locker, then: [find: long-rifle, score: 1]}
  - {up_to: 20, name: A sealed box of seeds, then: [score: 2]}
