// Ticking a pack loads the page again, with that pack's content.

document.getElementById("packs").addEventListener("change", (event) => event.target.form.submit());
