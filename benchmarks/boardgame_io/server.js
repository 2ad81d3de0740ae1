// A match to 45 of Tulip Tuck, for two, on boardgame.io with its on-disk store.
// Usage: node server.js PORT FOLDER

const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const FULL_BOX = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function setsMaking(total, tulips) {
  if (total === 0) return [[]];
  return tulips.flatMap((tulip, index) =>
    tulip > total ? [] : setsMaking(total - tulip, tulips.slice(index + 1)).map((rest) => [tulip, ...rest]),
  );
}

const throwsFor = (open) => (Math.max(...open) <= 6 ? ["throw 2", "throw 1"] : ["throw 2"]);

function endTurn({ G, playerID, events }) {
  G.scores[playerID] += sum(G.open);
  G.turns += 1;
  G.open = FULL_BOX;
  G.legal = throwsFor(FULL_BOX);
  events.endTurn();
}

function play(context, move) {
  const { G, random } = context;
  if (!G.legal.includes(move)) return INVALID_MOVE;
  const [verb, ...words] = move.split(" ");
  const numbers = words.map(Number);
  if (verb === "throw") {
    G.dice = random.D6(numbers[0]);
    G.legal = setsMaking(sum(G.dice), [...G.open]).map((tulips) => `tuck ${tulips.join(" ")}`);
  } else {
    G.open = G.open.filter((tulip) => !numbers.includes(tulip));
    G.legal = G.open.length > 0 ? throwsFor(G.open) : [];
  }
  if (G.legal.length === 0) endTurn(context);
}

const tuck = {
  name: "tuck",
  // Tulip Table has no undo either, and keeping the stack would slow the peer.
  disableUndo: true,
  setup: () => ({ open: FULL_BOX, dice: [], scores: [0, 0], turns: 0, legal: throwsFor(FULL_BOX) }),
  moves: { play },
  endIf: ({ G }) => (G.turns % 2 === 0 && Math.max(...G.scores) >= 45 ? { scores: G.scores } : undefined),
};

const [port, dir] = process.argv.slice(2);
const server = Server({ games: [tuck], db: new FlatFile({ dir }), origins: [] });

// `run` takes no host, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, ready) => listen(number, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
