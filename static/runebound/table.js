// The opening story lies over the map, so it leaves by itself once its reader has set out.

const dismissOpening = () => document.querySelector('[data-kind="runebound.dragons-stir"] [data-dismiss]')?.click();

document.addEventListener("table:answered", dismissOpening);

document.addEventListener("table:updated", () => {
  if (!document.querySelector('#prompt [data-kind="runebound.set-out"]')) dismissOpening();
});
