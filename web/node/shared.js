// The numbers that the two threads share, by their places in an Int32Array.

/** How many writes of files, or uses of the whole screen, must end before a signal may end the program. */
export const deferrals = 0;
/** The number of a signal that is waiting. */
export const signal = 1;
/** 1 once the user has asked an animation to stop. */
export const quit = 2;
/** How many of the studio's requests have been sent. */
export const requests = 3;
/** The number of the request that was last given up. */
export const abandoned = 4;

export const createShared = () => new Int32Array(new SharedArrayBuffer(5 * Int32Array.BYTES_PER_ELEMENT));
