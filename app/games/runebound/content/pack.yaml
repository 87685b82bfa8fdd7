pack:
  format: 1
  game: runebound
  name: Runebound, built in
  standalone: true   # it takes the place of all other content; without this line, it is laid over the built-in pack
