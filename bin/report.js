/** A failure that its message explains in full, so no stack trace is printed. */
export class LaunchError extends Error {}

/**
 * @param {string} text
 * @returns {void}
 */
export function printStep(text) {
  console.log(`• ${text}`)
}

/**
 * @param {string[]} words
 * @returns {string}
 */
export function listOf(words) {
  return new Intl.ListFormat('en-GB').format(words)
}
