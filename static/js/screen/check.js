// Sends a browser that cannot run the live screen to the plain one. It must itself run in the oldest of them.

(function () {
  var styles = window.CSS && CSS.supports && CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, tan)");
  var scripts = "noModule" in document.createElement("script") && window.WebSocket;
  if (!styles || !scripts) location.replace("?plain=true");
})();
