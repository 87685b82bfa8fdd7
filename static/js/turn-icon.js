// The tab's icon lights up while a table waits for its reader.

const link = document.querySelector('link[rel="icon"]');
const usual = link.getAttribute("href");

export function showTurn(awaited) {
  const wanted = awaited ? link.dataset.yourMove : usual;
  if (link.getAttribute("href") !== wanted) link.setAttribute("href", wanted);
}
