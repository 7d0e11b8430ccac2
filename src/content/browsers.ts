/** The oldest that the shop supports. `src/styles/old-browsers.css` tells them from older ones. */
export const OLDEST_BROWSERS = { safari: 16.4, firefox: 128, chrome: 111 }

/** The same as the bundler names them. */
export const BUILD_TARGETS = Object.entries(OLDEST_BROWSERS).map(([name, from]) => name + from)
