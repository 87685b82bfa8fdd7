pack:
  format: 1
  game: arkham
  name: Arkham Horror, built in
  standalone: true   # it takes the place of all other content; without this line, it is laid over the built-in pack
