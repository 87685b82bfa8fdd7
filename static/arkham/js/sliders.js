// Lights the skills that the sliders point at, and stops them when the Focus runs out.

// Using a card asks the upkeep's question anew, so what was moved and not yet confirmed is kept here.
const unconfirmed = new Map();

const stopsMoved = (input) => Math.abs(input.value - input.defaultValue);

function show(input) {
  const reading = [];
  for (const scale of input.closest(".slider").querySelectorAll(".scale")) {
    [...scale.children].forEach((value, stop) => value.classList.toggle("set", stop === input.valueAsNumber));
    reading.push(`${scale.previousElementSibling.textContent} ${scale.children[input.value].textContent}`);
  }
  input.ariaValueText = reading.join(", ");
}

function slide(input) {
  const tuning = input.closest(".tuning");
  const inAll = () => [...tuning.querySelectorAll("input")].reduce((sum, each) => sum + stopsMoved(each), 0);
  const tooFar = Math.max(inAll() - tuning.dataset.allowance, 0);
  input.valueAsNumber -= tooFar * Math.sign(input.value - input.defaultValue);
  show(input);
  tuning.toggleAttribute("data-moved", inAll() > 0);
  tuning.querySelectorAll(".focus-left > *").forEach((pip, number) => pip.classList.toggle("used", number < inAll()));
}

const keyOf = (input) => `${input.closest(".tuning").dataset.upkeep} ${input.name}`;

document.addEventListener("input", ({ target }) => {
  if (!target.matches(".tuning input")) return;
  slide(target);
  unconfirmed.set(keyOf(target), target.value);
});

document.addEventListener("table:updated", () => {
  for (const input of document.querySelectorAll(".tuning input")) {
    input.value = unconfirmed.get(keyOf(input)) ?? input.value;
    slide(input);
  }
});
