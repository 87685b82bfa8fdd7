// The geometry of a thing, which has one of `at`, `box`, `disc`, `line` and `outline`. Nothing here changes its argument.

const THINNEST = 0.05;

export const tidy = (number) => Math.round(number * 1000) / 1000;
export const distance = (a, b) => Math.hypot(b[0] - a[0], b[1] - a[1]);
export const bearing = (a, b) => (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
export const between = (a, b, share = 0.5) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
export const shapeOf = (thing) => ["at", "box", "disc", "line", "outline"].find((shape) => thing[shape]);

// The point that is `along` and `aside` from `from`, for one who faces `degrees`.
export function offset(from, degrees, along, aside = 0) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [tidy(from[0] + along * cos - aside * sin), tidy(from[1] + along * sin + aside * cos)];
}

export function cornersOf(thing) {
  if (!thing.box) return thing.line ?? thing.outline ?? [(thing.at ?? thing.disc).slice(0, 2)];
  const [, , length, width, turn] = thing.box;
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([x, y]) => offset(thing.box, turn, (x * length) / 2, (y * width) / 2));
}

export function legsOf(thing) {
  const corners = cornersOf(thing);
  const legs = corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
  return thing.line ? legs.slice(0, -1) : legs;
}

export function middleOf(thing) {
  const corners = cornersOf(thing);
  const middle = (values) => tidy((Math.min(...values) + Math.max(...values)) / 2);
  return [0, 1].map((axis) => middle(corners.map((corner) => corner[axis])));
}

export function nearestOn([start, end], point) {
  const along = (point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1]);
  return between(start, end, Math.min(Math.max(along / distance(start, end) ** 2 || 0, 0), 1));
}

function carried(thing, carry, { grow = 1, turn = 0 } = {}) {
  const shape = shapeOf(thing);
  const place = (point) => carry(point).map(tidy);
  if (thing.line || thing.outline) return { ...thing, [shape]: thing[shape].map(place) };
  const sizes = thing[shape].slice(2, 4).map((size) => Math.max(tidy(size * grow), THINNEST));
  return { ...thing, [shape]: [...place(thing[shape]), ...sizes, ...(thing.box ? [(thing.box[4] + turn) % 360] : [])] };
}

export function movedTo(thing, [x, y]) {
  const from = middleOf(thing);
  return carried(thing, (point) => [point[0] + x - from[0], point[1] + y - from[1]]);
}

export function turned(thing, turn) {
  const pivot = middleOf(thing);
  return carried(thing, (point) => offset(pivot, turn, point[0] - pivot[0], point[1] - pivot[1]), { turn });
}

export const scaled = (thing, grow) => carried(thing, (point) => [point[0] * grow, point[1] * grow], { grow });

export function boxBetween(a, b, turn = 0) {
  const sides = offset([0, 0], -turn, b[0] - a[0], b[1] - a[1]).map((side) => Math.max(Math.abs(side), THINNEST));
  return [...between(a, b).map(tidy), ...sides, turn];
}

// Each handle is where it is, and what the thing becomes when it is pulled to a point. Corners come first.
export function handlesOf(thing) {
  const shape = shapeOf(thing);
  const corners = cornersOf(thing);
  const handle = (at, valueFor, more) => ({ at, pulled: (to) => ({ ...thing, [shape]: valueFor(to) }), ...more });
  if (thing.at) return [];
  if (thing.disc) {
    const radius = (to) => Math.max(tidy(distance(thing.disc, to)), THINNEST);
    return [handle(offset(thing.disc, 0, thing.disc[2]), (to) => [...corners[0], radius(to)])];
  }
  if (thing.box) {
    const [, , length, , turn] = thing.box;
    const facing = (to) => thing.box.with(4, Math.round(bearing(thing.box, to) / 5) * 5);
    return [
      ...corners.map((at, index) => handle(at, (to) => boxBetween(corners[(index + 2) % 4], to, turn))),
      handle(offset(thing.box, turn, length / 2 + 1), facing, { between: true }),
    ];
  }
  const bends = "open" in thing ? [] : legsOf(thing);
  return [
    ...corners.map((at, index) => handle(at, (to) => corners.with(index, to))),
    ...bends.map((leg, index) => handle(between(...leg), (to) => corners.toSpliced(index + 1, 0, to), { between: true })),
  ];
}

// Null if too few corners would be left.
export function withoutCorner(thing, index) {
  const shape = shapeOf(thing);
  return thing[shape].length > { line: 2, outline: 3 }[shape] ? { ...thing, [shape]: thing[shape].toSpliced(index, 1) } : null;
}
