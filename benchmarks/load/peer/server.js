// boardgame.io with a stand-in game. It runs no rules, renders nothing and does not sync to disk.

const { Server, FlatFile, SocketIO } = require("boardgame.io/server");

const [folder, updates, port] = process.argv.slice(2);
const STATE_BYTES = 16000;

function setup() {
  const state = { moves: 0, pieces: [] };
  while (JSON.stringify(state).length < STATE_BYTES) {
    const number = state.pieces.length;
    state.pieces.push({ id: `piece-${number}`, at: `place-${number % 37}`, life: 4, cards: [`card-${number * 7}`] });
  }
  return state;
}

function step({ G, events }) {
  G.moves += 1;
  const piece = G.pieces[G.moves % G.pieces.length];
  piece.at = `place-${G.moves % 37}`;
  piece.life = G.moves % 5;
  if (G.moves % 4 === 0) events.endTurn();
}

const server = Server({
  games: [{ name: "stand-in", setup, moves: { step }, disableUndo: true, deltaState: updates === "deltaState" }],
  db: new FlatFile({ dir: folder, logging: false }),
  transport: new SocketIO({ socketOpts: { transports: ["websocket"], perMessageDeflate: false } }),
  origins: false,
});

// Its own `run` would listen on every interface.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_port, ready) => listen(Number(port), "127.0.0.1", ready);
server.run(Number(port));
