import { setTimeout as sleep } from 'node:timers/promises'

/** Asks until the result is truthy, and returns it. `what` completes "Gave up waiting for …". */
export async function waitFor<Value>(
  what: string,
  ask: () => Value | Promise<Value>,
  timeoutMs = 45_000,
): Promise<NonNullable<Exclude<Value, false>>> {
  const deadline = Date.now() + timeoutMs
  for (let pause = 25; Date.now() < deadline; pause = Math.min(pause * 1.5, 300)) {
    const result = await ask()
    if (result) return result as NonNullable<Exclude<Value, false>>
    await sleep(pause)
  }
  throw new Error(`Gave up waiting for ${what}`)
}
