tables:
  - id: tenements
    name: Hollow Tenements
    text: Close blocks and narrow alleys. Whoever dares the gaps between the roofs owns the street.
    ground: brick
    terrain:
      - {name: the north block, look: roof, height: 3, box: [5.8, 11.75, 5.6, 4.5, 0]}
      - {name: the corner shop, look: roof, height: 3, box: [12.9, 11.75, 4.2, 4.5, 0]}
      - {name: the south block, look: roof, height: 3, box: [30.2, 24.25, 5.6, 4.5, 0]}
      - {name: the pawnshop, look: roof, height: 3, box: [23.1, 24.25, 4.2, 4.5, 0]}
      - {name: the laundry, look: wall, height: 3, box: [22.24, 7.6, 2.08, 0.4, 0]}
      - {name: the laundry, look: wall, height: 3, box: [26.72, 7.6, 1.46, 0.4, 0]}
      - {name: the laundry, look: sill, height: 0.7, box: [28.08, 7.6, 1.35, 0.3, 0]}
      - {name: the laundry, look: wall, height: 3, box: [29.95, 7.6, 2.5, 0.4, 0]}
      - {name: the laundry, look: wall, height: 3, box: [31, 8.46, 2.12, 0.4, 90]}
      - {name: the laundry, look: wall, height: 3, box: [31, 13.14, 2.12, 0.4, 90]}
      - {name: the laundry, look: wall, height: 3, box: [21.93, 14, 1.46, 0.4, 0]}
      - {name: the laundry, look: sill, height: 0.7, box: [23.39, 14, 1.56, 0.3, 0]}
      - {name: the laundry, look: wall, height: 3, box: [24.74, 14, 1.25, 0.4, 0]}
      - {name: the laundry, look: wall, height: 3, box: [28.39, 14, 1.04, 0.4, 0]}
      - {name: the laundry, look: sill, height: 0.7, box: [29.53, 14, 1.35, 0.3, 0]}
      - {name: the laundry, look: wall, height: 3, box: [30.68, 14, 1.04, 0.4, 0]}
      - {name: the laundry, look: wall, height: 3, box: [21.4, 8.25, 1.7, 0.4, 90]}
      - {name: the laundry, look: sill, height: 0.7, box: [21.4, 9.84, 1.59, 0.3, 90]}
      - {name: the laundry, look: wall, height: 3, box: [21.4, 11.12, 1.06, 0.4, 90]}
      - {name: the tavern, look: wall, height: 3, box: [5.32, 22, 1.04, 0.4, 0]}
      - {name: the tavern, look: sill, height: 0.7, box: [6.47, 22, 1.35, 0.3, 0]}
      - {name: the tavern, look: wall, height: 3, box: [7.61, 22, 1.04, 0.4, 0]}
      - {name: the tavern, look: wall, height: 3, box: [11.26, 22, 1.25, 0.4, 0]}
      - {name: the tavern, look: sill, height: 0.7, box: [12.61, 22, 1.56, 0.3, 0]}
      - {name: the tavern, look: wall, height: 3, box: [14.07, 22, 1.46, 0.4, 0]}
      - {name: the tavern, look: wall, height: 3, box: [14.6, 24.88, 1.06, 0.4, 90]}
      - {name: the tavern, look: sill, height: 0.7, box: [14.6, 26.16, 1.59, 0.3, 90]}
      - {name: the tavern, look: wall, height: 3, box: [14.6, 27.75, 1.7, 0.4, 90]}
      - {name: the tavern, look: wall, height: 3, box: [6.05, 28.4, 2.5, 0.4, 0]}
      - {name: the tavern, look: sill, height: 0.7, box: [7.93, 28.4, 1.35, 0.3, 0]}
      - {name: the tavern, look: wall, height: 3, box: [9.28, 28.4, 1.46, 0.4, 0]}
      - {name: the tavern, look: wall, height: 3, box: [13.76, 28.4, 2.08, 0.4, 0]}
      - {name: the tavern, look: wall, height: 3, box: [5, 22.86, 2.12, 0.4, 90]}
      - {name: the tavern, look: wall, height: 3, box: [5, 27.54, 2.12, 0.4, 90]}
      - {name: the wash shed, look: tin-roof, height: 2, box: [11, 4.5, 4.8, 3, 0]}
      - {name: the pigeon loft, look: tin-roof, height: 2, box: [25, 31.5, 4.8, 3, 0]}
      - {name: the tram, look: bus, height: 2, box: [27.6, 18, 6.2, 1.9, -8]}
      - {name: the skip, look: container, height: 2, box: [8.4, 18, 3.6, 1.7, 12]}
      - {name: the ambulance, look: car, height: 1, box: [18.4, 8, 2.9, 1.3, 80]}
      - {name: the hearse, look: car, height: 1, box: [17.6, 28, 2.9, 1.3, 80]}
      - {name: the west barricade, look: sandbags, height: 0.7, box: [13.6, 17.4, 2.7, 0.5, 80]}
      - {name: the east barricade, look: sandbags, height: 0.7, box: [22.2, 18.6, 2.7, 0.5, 80]}
      - {name: the fallen gable, look: rubble, outline: [[29.5, 4], [28.5, 5], [26.5, 5.1], [24.8, 4.6], [24.8, 3.4], [26.4, 2.7], [28.7, 2.8]]}
      - {name: the fallen chimney, look: rubble, outline: [[11.4, 32], [10.7, 33.2], [8.5, 33.3], [6.8, 32.6], [7, 31.5], [8.4, 30.6], [10.6, 30.9]]}
    ladders:
      - {at: [5.6, 9.5]}
      - {at: [30.4, 26.5]}
      - {at: [13, 14]}
      - {at: [23, 22]}
      - {at: [13.4, 4.5]}
      - {at: [22.6, 31.5]}
    sites:
      - {name: the linen press, at: [27.6, 10.4]}
      - {name: the cellar hatch, at: [8.4, 25.6]}
      - {name: the dustbins, at: [2.4, 17]}
      - {name: the letter boxes, at: [33.6, 19.6]}
    decor:
      - {look: road, box: [18, 18, 38, 5, 0]}
      - {look: road, box: [18, 18, 38, 4, 90]}
      - {look: slabs, box: [26.2, 10.8, 9.6, 6.4, 0]}
      - {look: debris, box: [24.64, 7.6, 2.71, 1, 0]}
      - {look: debris, box: [31, 10.8, 2.55, 1, 90]}
      - {look: debris, box: [21.4, 12.93, 2.55, 1, 90]}
      - {look: planks, box: [9.8, 25.2, 9.6, 6.4, 0]}
      - {look: debris, box: [14.6, 23.07, 2.55, 1, 90]}
      - {look: debris, box: [11.36, 28.4, 2.71, 1, 0]}
      - {look: debris, box: [5, 25.2, 2.55, 1, 90]}
