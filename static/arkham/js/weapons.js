// Shows the pool and the odds of the weapons that are ticked. The server lists every way to fill the hands.

function tick(box) {
  const armoury = box.closest(".armoury");
  const ticked = () => [...armoury.querySelectorAll("input:checked")];
  const lines = [...armoury.querySelectorAll(".arming")];
  const cards = () => ticked().map((each) => each.dataset.card);
  const match = () => lines.find((line) => line.dataset.cards === cards().join(" "));

  // Taking up one thing too many puts down another.
  for (const other of [...ticked().filter((each) => each !== box), box]) {
    if (!match()) other.checked = false;
  }
  for (const line of lines) line.hidden = line !== match();
}

document.addEventListener("change", ({ target }) => target.matches(".armoury input") && tick(target));
