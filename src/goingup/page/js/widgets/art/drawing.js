// A portrait's drawing is text: layers with bars between, each a colour of three hex digits and
// then a path in a square of 40. After a ~ the path is a line.

/** @param {number} x @param {number} y @param {number} r @param {number} [tall] */
export const oval = (x, y, r, tall = r) => `M${x - r} ${y}a${r} ${tall} 0 1 0 0-.01z`;

/** An oval each side of the middle. @type {typeof oval} */
export const pair = (x, y, r, tall) => oval(20 - x, y, r, tall) + oval(20 + x, y, r, tall);
