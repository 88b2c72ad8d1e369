// The shade, the shape and any detail of each suit. It is plain JSON, which Python reads too.
/** @type {Record<string, [shade: string, shape: string, detail?: string]>} */
// prettier-ignore
export const SUITS = {
  "clubs": ["black", "M50 5a21 21 0 0 1 17 34 21 21 0 1 1-12 34c1 11 4 17 12 22H33c8-5 11-11 12-22a21 21 0 1 1-12-34A21 21 0 0 1 50 5z"],
  "spades": ["black", "M50 3C62 24 92 38 92 60c0 22-27 25-37 11 1 13 4 19 12 25H33c8-6 11-12 12-25C35 85 8 82 8 60 8 38 38 24 50 3z"],
  "diamonds": ["red", "M50 8Q64 32 84 50 64 68 50 92 36 68 16 50 36 32 50 8z"],
  "hearts": ["red", "M50 89C38 70 10 56 10 34 10 9 43 6 50 31 57 6 90 9 90 34 90 56 62 70 50 89z"],
  "rock": ["rock", "M4 70 16 30 46 10 78 22 97 58 84 88H22z", "M16 30l26 16 36-24M42 46l8 42M42 46l55 12"],
  "paper": ["paper", "M34 10h48c14 0 14 22 0 22h-6c-4 16 6 30 2 46q-3 12-14 12H18C4 90 4 68 18 68h8c2-16-7-28-4-46q2-12 12-12z", "M82 10q-9 2-6 22M26 68h30c-3 10-1 21 8 22"],
  "scissors": ["scissors", "M20 2 68 60 57 68 34 38zM80 2 32 60l11 8 23-30z", "M28 63a15 15 0 1 0 .1 0zM72 63a15 15 0 1 0 .1 0z"],
  "joker": ["joker", "M22 78C22 58 16 48 6 48c12-14 26-6 33 6 0-18 3-30 11-40 8 10 11 22 11 40 7-12 21-20 33-6-10 0-16 10-16 30zM22 83h56v10H22z", "M7 53a4 4 0 1 0 .1 0zM93 53a4 4 0 1 0 .1 0zM50 4a4 4 0 1 0 .1 0z"]
};
