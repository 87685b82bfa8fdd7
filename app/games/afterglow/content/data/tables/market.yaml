tables:
  - id: market
    name: Drowned Market
    text: Stalls and stagnant pools ring an open square. Cover is everywhere, and little of it is tall.
    ground: moss
    terrain:
      - {name: the fish stall, look: tin-roof, height: 2, box: [12.83, 9.81, 4, 2.6, 14]}
      - {name: the cloth stall, look: tin-roof, height: 2, box: [23.17, 26.19, 4, 2.6, 14]}
      - {name: the spice stall, look: tin-roof, height: 2, box: [10.87, 14.78, 2.6, 3.6, 14]}
      - {name: the tinker's stall, look: tin-roof, height: 2, box: [25.13, 21.22, 2.6, 3.6, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [25.58, 7.52, 2.05, 0.4, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [29.66, 8.54, 1.02, 0.4, 14]}
      - {name: the corn exchange, look: sill, height: 0.7, box: [30.75, 8.81, 1.33, 0.3, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [32.04, 9.13, 1.43, 0.4, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [32.34, 10.1, 2.12, 0.4, 104]}
      - {name: the corn exchange, look: sill, height: 0.7, box: [31.9, 11.85, 1.59, 0.3, 104]}
      - {name: the corn exchange, look: wall, height: 3, box: [31.34, 14.12, 3.19, 0.4, 104]}
      - {name: the corn exchange, look: wall, height: 3, box: [23.55, 13.61, 1.05, 0.4, 14]}
      - {name: the corn exchange, look: sill, height: 0.7, box: [24.77, 13.92, 1.57, 0.3, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [26, 14.22, 1.05, 0.4, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [30.17, 15.26, 2.1, 0.4, 14]}
      - {name: the corn exchange, look: wall, height: 3, box: [24.65, 7.85, 1.49, 0.4, 104]}
      - {name: the corn exchange, look: sill, height: 0.7, box: [24.29, 9.3, 1.59, 0.3, 104]}
      - {name: the corn exchange, look: wall, height: 3, box: [23.98, 10.53, 1.06, 0.4, 104]}
      - {name: the toll house, look: wall, height: 3, box: [5.83, 20.74, 2.1, 0.4, 14]}
      - {name: the toll house, look: wall, height: 3, box: [10, 21.78, 1.05, 0.4, 14]}
      - {name: the toll house, look: sill, height: 0.7, box: [11.23, 22.08, 1.57, 0.3, 14]}
      - {name: the toll house, look: wall, height: 3, box: [12.45, 22.39, 1.05, 0.4, 14]}
      - {name: the toll house, look: wall, height: 3, box: [12.02, 25.47, 1.06, 0.4, 104]}
      - {name: the toll house, look: sill, height: 0.7, box: [11.71, 26.7, 1.59, 0.3, 104]}
      - {name: the toll house, look: wall, height: 3, box: [11.35, 28.15, 1.49, 0.4, 104]}
      - {name: the toll house, look: wall, height: 3, box: [3.96, 26.87, 1.43, 0.4, 14]}
      - {name: the toll house, look: sill, height: 0.7, box: [5.25, 27.19, 1.33, 0.3, 14]}
      - {name: the toll house, look: wall, height: 3, box: [6.34, 27.46, 1.02, 0.4, 14]}
      - {name: the toll house, look: wall, height: 3, box: [10.42, 28.48, 2.05, 0.4, 14]}
      - {name: the toll house, look: wall, height: 3, box: [4.66, 21.88, 3.19, 0.4, 104]}
      - {name: the toll house, look: sill, height: 0.7, box: [4.1, 24.15, 1.59, 0.3, 104]}
      - {name: the toll house, look: wall, height: 3, box: [3.66, 25.9, 2.12, 0.4, 104]}
      - {name: the clock tower, look: roof, height: 4, box: [15.54, 4.3, 3.8, 3.4, 14]}
      - {name: the weigh house, look: roof, height: 4, box: [20.46, 31.7, 3.8, 3.4, 14]}
      - {name: the north trestles, look: sandbags, height: 0.7, box: [18.53, 13.39, 2.7, 0.5, 18]}
      - {name: the south trestles, look: sandbags, height: 0.7, box: [17.47, 22.61, 2.7, 0.5, 18]}
      - {name: the barrow, look: car, height: 1, box: [14.94, 17.86, 2.9, 1.3, 84]}
      - {name: the milk float, look: car, height: 1, box: [21.1, 17.95, 2.9, 1.3, 84]}
      - {name: the ice chest, look: container, height: 2, box: [31.83, 20.42, 3.6, 1.7, 104]}
      - {name: the grain bin, look: container, height: 2, box: [4.17, 15.58, 3.6, 1.7, 104]}
      - {name: the floodwater, look: sludge, outline: [[22.4, 8.8], [21.3, 9.5], [19.5, 9.7], [18.6, 8.4], [18.5, 7.1], [20.3, 6.9], [21.8, 7.6]]}
      - {name: the floodwater, look: sludge, outline: [[17.9, 28.3], [16.5, 29], [14.8, 28.9], [13.2, 27.9], [13.9, 26.7], [15.5, 26.1], [17.1, 26.9]]}
      - {name: the floodwater, look: sludge, outline: [[8.9, 10.2], [7.9, 11.1], [6.2, 11.2], [5.4, 9.9], [5.5, 8.6], [7, 8.1], [8.5, 8.8]]}
      - {name: the floodwater, look: sludge, outline: [[30.8, 26.7], [29.9, 27.9], [28.2, 27.6], [26.8, 26.5], [27.3, 25.1], [28.9, 24.4], [30.6, 25.3]]}
    ladders:
      - {at: [17.36, 4.85]}
      - {at: [18.64, 31.15]}
      - {at: [13.14, 8.54]}
      - {at: [22.86, 27.46]}
    sites:
      - {name: the strongbox, at: [29.35, 11.35]}
      - {name: the toll chest, at: [6.65, 24.65]}
      - {name: the sunken cart, at: [7.67, 13.98]}
      - {name: the crab pots, at: [28.33, 22.02]}
    decor:
      - {look: tiles, box: [18, 18, 15, 15, 14]}
      - {look: road, box: [18, 18, 48, 3.6, 104]}
      - {look: slabs, box: [27.89, 11.4, 8, 6.4, 14]}
      - {look: debris, box: [27.87, 8.09, 2.66, 1, 14]}
      - {look: debris, box: [23.52, 12.39, 2.76, 1, 104]}
      - {look: planks, box: [8.11, 24.6, 8, 6.4, 14]}
      - {look: debris, box: [12.48, 23.61, 2.76, 1, 104]}
      - {look: debris, box: [8.13, 27.91, 2.66, 1, 14]}
