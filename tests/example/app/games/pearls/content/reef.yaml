ledges:
  - {id: shallows, name: The shallows, needs: 1, shells: 1}
  - {id: kelp, name: The kelp, needs: 2, shells: 2}
  - {id: coral, name: The coral, needs: 2, shells: 3}
  - {id: wreck, name: The wreck, needs: 3, shells: 5}
  - {id: trench, name: The trench, needs: 4, shells: 8}

shells:
  - {id: empty, name: Empty shell, pearls: 0, copies: 12}
  - {id: small, name: Small shell, pearls: 1, copies: 16}
  - {id: great, name: Great shell, pearls: 2, copies: 9}
  - {id: black, name: Black shell, pearls: 5, copies: 3}

animals:
  - {id: frog, name: Frog, icon: frog}
  - {id: cat, name: Cat, icon: cat}
  - {id: gecko, name: Gecko, icon: gecko}
  - {id: rabbit, name: Rabbit, icon: rabbit}
