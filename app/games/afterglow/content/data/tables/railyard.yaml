tables:
  - id: railyard
    name: Dead Railyard
    text: Wagons stand in long rows. The lanes between them are deadly, and the roofs are a road of their own.
    ground: ash
    terrain:
      - {name: the mail wagon, look: container, height: 2.5, box: [6, 11, 6, 2.2, 0]}
      - {name: the cattle wagon, look: container, height: 2.5, box: [14.2, 11, 6, 2.2, 0]}
      - {name: the ore wagon, look: container, height: 2.5, box: [28.5, 11, 6, 2.2, 0]}
      - {name: the tanker wagon, look: container, height: 2.5, box: [7.5, 25, 6, 2.2, 0]}
      - {name: the grain wagon, look: container, height: 2.5, box: [21.8, 25, 6, 2.2, 0]}
      - {name: the guard's van, look: container, height: 2.5, box: [30, 25, 6, 2.2, 0]}
      - {name: the railcar, look: bus, height: 2, box: [10, 18, 6.2, 1.9, 4]}
      - {name: the derailed coach, look: bus, height: 2, box: [26, 18, 6.2, 1.9, -14]}
      - {name: the ticket hall, look: wall, height: 3, box: [21.92, 2.6, 2.24, 0.4, 0]}
      - {name: the ticket hall, look: wall, height: 3, box: [27.08, 2.6, 2.24, 0.4, 0]}
      - {name: the ticket hall, look: wall, height: 3, box: [28, 3.4, 2, 0.4, 90]}
      - {name: the ticket hall, look: sill, height: 0.7, box: [28, 5, 1.3, 0.3, 90]}
      - {name: the ticket hall, look: wall, height: 3, box: [28, 6.6, 2, 0.4, 90]}
      - {name: the ticket hall, look: wall, height: 3, box: [21.52, 7.4, 1.44, 0.4, 0]}
      - {name: the ticket hall, look: sill, height: 0.7, box: [22.96, 7.4, 1.54, 0.3, 0]}
      - {name: the ticket hall, look: wall, height: 3, box: [24.19, 7.4, 1.03, 0.4, 0]}
      - {name: the ticket hall, look: wall, height: 3, box: [27.69, 7.4, 1.03, 0.4, 0]}
      - {name: the ticket hall, look: wall, height: 3, box: [21, 6.3, 2.6, 0.4, 90]}
      - {name: the lamp room, look: wall, height: 3, box: [8.31, 28.6, 1.03, 0.4, 0]}
      - {name: the lamp room, look: wall, height: 3, box: [11.81, 28.6, 1.03, 0.4, 0]}
      - {name: the lamp room, look: sill, height: 0.7, box: [13.04, 28.6, 1.54, 0.3, 0]}
      - {name: the lamp room, look: wall, height: 3, box: [14.48, 28.6, 1.44, 0.4, 0]}
      - {name: the lamp room, look: wall, height: 3, box: [15, 29.7, 2.6, 0.4, 90]}
      - {name: the lamp room, look: wall, height: 3, box: [8.92, 33.4, 2.24, 0.4, 0]}
      - {name: the lamp room, look: wall, height: 3, box: [14.08, 33.4, 2.24, 0.4, 0]}
      - {name: the lamp room, look: wall, height: 3, box: [8, 29.4, 2, 0.4, 90]}
      - {name: the lamp room, look: sill, height: 0.7, box: [8, 31, 1.3, 0.3, 90]}
      - {name: the lamp room, look: wall, height: 3, box: [8, 32.6, 2, 0.4, 90]}
      - {name: the signal box, look: roof, height: 4, box: [6.2, 4.8, 4.4, 3.6, 0]}
      - {name: the goods shed, look: tin-roof, height: 4, box: [29.8, 31.2, 4.4, 3.6, 0]}
      - {name: the north buffer, look: sandbags, height: 0.7, box: [21.2, 13.6, 2.7, 0.5, 10]}
      - {name: the south buffer, look: sandbags, height: 0.7, box: [14.8, 22.4, 2.7, 0.5, 10]}
      - {name: the handcart, look: car, height: 1, box: [2.6, 18.6, 2.9, 1.3, 70]}
      - {name: the wrecked van, look: car, height: 1, box: [33.4, 17.2, 2.9, 1.3, 110]}
      - {name: the ballast heap, look: rubble, outline: [[16, 5.6], [15.2, 6.6], [13.5, 7.1], [11.9, 6.2], [12.1, 5], [13.5, 4.1], [15.4, 4.5]]}
      - {name: the coal heap, look: rubble, outline: [[24.3, 30.4], [23.3, 31.4], [21.6, 31.6], [19.9, 31.1], [20.1, 29.8], [21.5, 29.1], [23.5, 29.2]]}
      - {name: the oil spill, look: sludge, outline: [[19.7, 15.2], [19.1, 16], [17.6, 16.2], [16.5, 15.6], [16.5, 14.8], [17.7, 14.4], [18.8, 14.6]]}
    ladders:
      - {at: [8.4, 4.8]}
      - {at: [27.6, 31.2]}
      - {at: [6, 9.9]}
      - {at: [30, 26.1]}
      - {at: [31.5, 11]}
      - {at: [4.5, 25]}
    sites:
      - {name: the lost luggage, at: [25, 4.8]}
      - {name: the lamp locker, at: [11, 31.2]}
      - {name: the mail sacks, at: [3.4, 14.4]}
      - {name: the tool chest, at: [32.6, 21.6]}
    decor:
      - {look: rails, box: [18, 11, 38, 1.6, 0]}
      - {look: rails, box: [18, 18, 38, 1.6, 0]}
      - {look: rails, box: [18, 25, 38, 1.6, 0]}
      - {look: slabs, box: [8, 4.6, 11, 5, 0]}
      - {look: slabs, box: [28, 31.4, 11, 5, 0]}
      - {look: tiles, box: [24.5, 5, 7, 4.8, 0]}
      - {look: debris, box: [24.5, 2.6, 2.92, 1, 0]}
      - {look: debris, box: [21, 3.7, 2.6, 1, 90]}
      - {look: planks, box: [11.5, 31, 7, 4.8, 0]}
      - {look: debris, box: [15, 32.3, 2.6, 1, 90]}
      - {look: debris, box: [11.5, 33.4, 2.92, 1, 0]}
