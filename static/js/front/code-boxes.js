// Shows a table's code one letter to a box. The one real field lies unseen over the boxes, so that pasting,
// screen readers and phones' keyboards work as usual.

function enhance(widget) {
  const field = widget.querySelector("input");
  const boxes = [...widget.querySelectorAll("span")];

  function draw() {
    const typed = field.value.split("/").pop(); // a whole invitation may be pasted
    const code = typed.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase().slice(0, boxes.length);
    const caret = Math.min(field.selectionStart, code.length, boxes.length - 1);
    boxes.forEach((box, index) => {
      box.textContent = code[index] ?? "";
      box.classList.toggle("caret", index === caret);
    });
    return code;
  }

  function tidy(event) {
    const code = draw();
    // Rewriting the field while a phone's keyboard is composing a word doubles its letters.
    if (!event.isComposing && field.value.length !== code.length) field.value = code;
  }

  function moveToEnd() {
    field.setSelectionRange(field.value.length, field.value.length);
    draw();
  }

  field.addEventListener("input", tidy);
  field.addEventListener("keyup", draw);
  field.addEventListener("click", moveToEnd);
  window.addEventListener("pageshow", draw);
  widget.classList.add("boxed");
  moveToEnd();
}

document.querySelectorAll(".code-field").forEach(enhance);
