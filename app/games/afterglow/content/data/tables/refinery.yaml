tables:
  - id: refinery
    name: Sour Refinery
    text: Tall tanks break every line of fire, and what leaked from them slows every step.
    ground: rust
    terrain:
      - {name: tank one, look: tank, height: 4, disc: [7.6, 12.6, 2.2]}
      - {name: tank two, look: tank, height: 4, disc: [13.8, 11.6, 2]}
      - {name: tank three, look: tank, height: 4, disc: [28.4, 23.4, 2.2]}
      - {name: tank four, look: tank, height: 4, disc: [22.2, 24.4, 2]}
      - {name: the control room, look: roof, height: 3, box: [27, 11, 6, 4, 0]}
      - {name: the boiler house, look: tin-roof, height: 3, box: [9, 25, 6, 4, 0]}
      - {name: the laboratory, look: wall, height: 3, box: [15.92, 2.4, 2.24, 0.4, 0]}
      - {name: the laboratory, look: wall, height: 3, box: [21.08, 2.4, 2.24, 0.4, 0]}
      - {name: the laboratory, look: wall, height: 3, box: [22, 3, 1.6, 0.4, 90]}
      - {name: the laboratory, look: sill, height: 0.7, box: [22, 4.6, 1.7, 0.3, 90]}
      - {name: the laboratory, look: wall, height: 3, box: [22, 6.2, 1.6, 0.4, 90]}
      - {name: the laboratory, look: wall, height: 3, box: [15.43, 6.8, 1.27, 0.4, 0]}
      - {name: the laboratory, look: sill, height: 0.7, box: [16.81, 6.8, 1.58, 0.3, 0]}
      - {name: the laboratory, look: wall, height: 3, box: [18.08, 6.8, 1.06, 0.4, 0]}
      - {name: the laboratory, look: wall, height: 3, box: [21.67, 6.8, 1.06, 0.4, 0]}
      - {name: the laboratory, look: wall, height: 3, box: [15, 3.29, 2.18, 0.4, 90]}
      - {name: the canteen, look: wall, height: 3, box: [14.33, 29.2, 1.06, 0.4, 0]}
      - {name: the canteen, look: wall, height: 3, box: [17.92, 29.2, 1.06, 0.4, 0]}
      - {name: the canteen, look: sill, height: 0.7, box: [19.19, 29.2, 1.58, 0.3, 0]}
      - {name: the canteen, look: wall, height: 3, box: [20.57, 29.2, 1.27, 0.4, 0]}
      - {name: the canteen, look: wall, height: 3, box: [21, 32.71, 2.18, 0.4, 90]}
      - {name: the canteen, look: wall, height: 3, box: [14.92, 33.6, 2.24, 0.4, 0]}
      - {name: the canteen, look: wall, height: 3, box: [20.08, 33.6, 2.24, 0.4, 0]}
      - {name: the canteen, look: wall, height: 3, box: [14, 29.8, 1.6, 0.4, 90]}
      - {name: the canteen, look: sill, height: 0.7, box: [14, 31.4, 1.7, 0.3, 90]}
      - {name: the canteen, look: wall, height: 3, box: [14, 33, 1.6, 0.4, 90]}
      - {name: the north pipe, look: sill, height: 0.7, box: [22.4, 15.65, 4.53, 0.3, 7.13]}
      - {name: the south pipe, look: sill, height: 0.7, box: [13.6, 20.35, 4.53, 0.3, 7.13]}
      - {name: the acid crate, look: container, height: 2, box: [32.6, 16.6, 3.6, 1.7, 80]}
      - {name: the drum store, look: container, height: 2, box: [3.4, 19.4, 3.6, 1.7, 80]}
      - {name: the fuel lorry, look: car, height: 1, box: [31, 4.6, 2.9, 1.3, 20]}
      - {name: the foreman's car, look: car, height: 1, box: [5, 31.4, 2.9, 1.3, 20]}
      - {name: the west barricade, look: sandbags, height: 0.7, box: [9, 6.6, 2.7, 0.5, -6]}
      - {name: the east barricade, look: sandbags, height: 0.7, box: [27, 29.4, 2.7, 0.5, -6]}
      - {name: the sludge, look: sludge, outline: [[21.7, 10.6], [20.8, 11.9], [19.2, 12.1], [18.1, 11.2], [17.8, 9.9], [19.2, 9.1], [20.6, 9.5]]}
      - {name: the sludge, look: sludge, outline: [[18.4, 25.4], [17.6, 26.7], [16, 26.8], [14.5, 26.2], [14.7, 24.7], [15.9, 23.7], [17.8, 24]]}
      - {name: the sludge, look: sludge, outline: [[10.1, 17.6], [9.6, 18.4], [8, 18.5], [6.4, 18.1], [6.4, 17.1], [8, 16.7], [9.5, 16.8]]}
      - {name: the sludge, look: sludge, outline: [[29.7, 18.4], [28.7, 19.2], [27.2, 19.4], [26, 18.8], [25.6, 17.9], [27.2, 17.5], [28.7, 17.6]]}
    ladders:
      - {at: [5.4, 12.6]}
      - {at: [30.6, 23.4]}
      - {at: [27, 9]}
      - {at: [9, 27]}
    sites:
      - {name: the sample cabinet, at: [19.4, 4.2]}
      - {name: the larder, at: [16.6, 31.8]}
      - {name: the valve pit, at: [2.6, 15]}
      - {name: the spare drums, at: [33.4, 21]}
    decor:
      - {look: road, box: [18, 18, 52, 4, 38]}
      - {look: slabs, box: [10, 13, 11, 7, 0]}
      - {look: slabs, box: [26, 23, 11, 7, 0]}
      - {look: tiles, box: [18.5, 4.6, 7, 4.4, 0]}
      - {look: debris, box: [18.5, 2.4, 2.92, 1, 0]}
      - {look: debris, box: [15, 5.69, 2.62, 1, 90]}
      - {look: planks, box: [17.5, 31.4, 7, 4.4, 0]}
      - {look: debris, box: [21, 30.31, 2.62, 1, 90]}
      - {look: debris, box: [17.5, 33.6, 2.92, 1, 0]}
