/** Resolves at Ctrl-C, `kill`, a closed terminal, or the death of the launcher. */
export function stopRequested(): Promise<'stop'> {
  return new Promise((resolve) => {
    for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP', 'disconnect']) {
      process.on(event, () => resolve('stop'))
    }
    if (process.send && !process.connected) resolve('stop')
  })
}
