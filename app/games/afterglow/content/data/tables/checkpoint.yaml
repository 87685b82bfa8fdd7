tables:
  - id: checkpoint
    name: Checkpoint Nine
    text: A broken wall cuts the table in two. There is a gate, there are breaches, and there are towers over both.
    ground: sand
    terrain:
      - {name: the west wall, look: wall, height: 3, box: [1.98, 16.49, 2.37, 0.4, 5.12]}
      - {name: the west wall, look: wall, height: 3, box: [6.91, 16.93, 1.98, 0.4, 5.12]}
      - {name: the west wall, look: sill, height: 0.7, box: [8.69, 17.09, 1.68, 0.3, 5.12]}
      - {name: the west wall, look: wall, height: 3, box: [10.16, 17.22, 1.39, 0.4, 5.12]}
      - {name: the west wall, look: wall, height: 3, box: [13.91, 17.56, 1.39, 0.4, 5.12]}
      - {name: the east wall, look: wall, height: 3, box: [22.09, 18.44, 1.39, 0.4, 5.12]}
      - {name: the east wall, look: wall, height: 3, box: [25.84, 18.78, 1.39, 0.4, 5.12]}
      - {name: the east wall, look: sill, height: 0.7, box: [27.31, 18.91, 1.68, 0.3, 5.12]}
      - {name: the east wall, look: wall, height: 3, box: [29.09, 19.07, 1.98, 0.4, 5.12]}
      - {name: the east wall, look: wall, height: 3, box: [34.02, 19.51, 2.37, 0.4, 5.12]}
      - {name: the north tower, look: roof, height: 4, box: [24.4, 12.2, 3.6, 3.6, 0]}
      - {name: the south tower, look: roof, height: 4, box: [11.6, 23.8, 3.6, 3.6, 0]}
      - {name: the north bunkhouse, look: container, height: 2, box: [30.2, 12.2, 4, 2.2, 0]}
      - {name: the south bunkhouse, look: container, height: 2, box: [5.8, 23.8, 4, 2.2, 0]}
      - {name: the customs hall, look: wall, height: 3, box: [5.91, 5.6, 2.21, 0.4, 0]}
      - {name: the customs hall, look: wall, height: 3, box: [11.54, 5.6, 3.32, 0.4, 0]}
      - {name: the customs hall, look: wall, height: 3, box: [13, 6.12, 1.45, 0.4, 90]}
      - {name: the customs hall, look: sill, height: 0.7, box: [13, 7.57, 1.55, 0.3, 90]}
      - {name: the customs hall, look: wall, height: 3, box: [13, 8.71, 0.83, 0.4, 90]}
      - {name: the customs hall, look: wall, height: 3, box: [5.55, 11.4, 1.51, 0.4, 0]}
      - {name: the customs hall, look: sill, height: 0.7, box: [7.06, 11.4, 1.61, 0.3, 0]}
      - {name: the customs hall, look: wall, height: 3, box: [8.35, 11.4, 1.08, 0.4, 0]}
      - {name: the customs hall, look: wall, height: 3, box: [12.34, 11.4, 1.72, 0.4, 0]}
      - {name: the customs hall, look: wall, height: 3, box: [5, 6.55, 2.3, 0.4, 90]}
      - {name: the customs hall, look: sill, height: 0.7, box: [5, 8.5, 1.71, 0.3, 90]}
      - {name: the customs hall, look: wall, height: 3, box: [5, 10.45, 2.3, 0.4, 90]}
      - {name: the guardroom, look: wall, height: 3, box: [23.66, 24.6, 1.72, 0.4, 0]}
      - {name: the guardroom, look: wall, height: 3, box: [27.65, 24.6, 1.08, 0.4, 0]}
      - {name: the guardroom, look: sill, height: 0.7, box: [28.94, 24.6, 1.61, 0.3, 0]}
      - {name: the guardroom, look: wall, height: 3, box: [30.45, 24.6, 1.51, 0.4, 0]}
      - {name: the guardroom, look: wall, height: 3, box: [31, 25.55, 2.3, 0.4, 90]}
      - {name: the guardroom, look: sill, height: 0.7, box: [31, 27.5, 1.71, 0.3, 90]}
      - {name: the guardroom, look: wall, height: 3, box: [31, 29.45, 2.3, 0.4, 90]}
      - {name: the guardroom, look: wall, height: 3, box: [24.46, 30.4, 3.32, 0.4, 0]}
      - {name: the guardroom, look: wall, height: 3, box: [30.09, 30.4, 2.21, 0.4, 0]}
      - {name: the guardroom, look: wall, height: 3, box: [23, 27.29, 0.83, 0.4, 90]}
      - {name: the guardroom, look: sill, height: 0.7, box: [23, 28.43, 1.55, 0.3, 90]}
      - {name: the guardroom, look: wall, height: 3, box: [23, 29.88, 1.45, 0.4, 90]}
      - {name: the prison bus, look: bus, height: 2, box: [18.6, 7.4, 6.2, 1.9, 66]}
      - {name: the troop lorry, look: bus, height: 2, box: [17.4, 28.6, 6.2, 1.9, 66]}
      - {name: the north gate post, look: sandbags, height: 0.7, box: [16.6, 13.8, 2.7, 0.5, -10]}
      - {name: the south gate post, look: sandbags, height: 0.7, box: [19.4, 22.2, 2.7, 0.5, -10]}
      - {name: the staff car, look: car, height: 1, box: [28, 5, 2.9, 1.3, -16]}
      - {name: the jeep, look: car, height: 1, box: [8, 31, 2.9, 1.3, -16]}
      - {name: the north crater, look: rubble, outline: [[34.5, 15.8], [33.5, 16.6], [32.2, 16.8], [31.2, 16.2], [30.9, 15.3], [32.3, 14.9], [33.5, 15]]}
      - {name: the south crater, look: rubble, outline: [[4.9, 20.2], [4.6, 21.1], [3.1, 21.1], [1.9, 20.7], [1.9, 19.7], [3, 19.2], [4.5, 19.3]]}
    ladders:
      - {at: [24.4, 10.4]}
      - {at: [11.6, 25.6]}
      - {at: [32.2, 12.2]}
      - {at: [3.8, 23.8]}
    sites:
      - {name: the seized goods, at: [7.4, 8.4]}
      - {name: the arms rack, at: [28.6, 27.6]}
      - {name: the sentry box, at: [11.6, 14.4]}
      - {name: the signal locker, at: [24.4, 21.6]}
    decor:
      - {look: road, box: [18, 18, 38, 5, 90]}
      - {look: slabs, box: [18, 18, 9, 7, 0]}
      - {look: debris, box: [4.55, 16.72, 2.77, 1, 5.12]}
      - {look: debris, box: [12.04, 17.39, 2.37, 1, 5.12]}
      - {look: debris, box: [23.96, 18.61, 2.37, 1, 5.12]}
      - {look: debris, box: [31.45, 19.28, 2.77, 1, 5.12]}
      - {look: tiles, box: [9, 8.5, 8, 5.8, 0]}
      - {look: debris, box: [8.45, 5.6, 2.87, 1, 0]}
      - {look: debris, box: [13, 10.36, 2.48, 1, 90]}
      - {look: slabs, box: [27, 27.5, 8, 5.8, 0]}
      - {look: debris, box: [27.55, 30.4, 2.87, 1, 0]}
      - {look: debris, box: [23, 25.64, 2.48, 1, 90]}
