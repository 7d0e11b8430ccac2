import { executionAsyncResource } from 'node:async_hooks'

const kept: object[] = []

/**
 * Works around V8 in Node 24. When an idle process is swept, the shape of `process.nextTick`'s own
 * objects goes too, and from then on every tick takes five times as long. A page takes several. One
 * such object that stays alive keeps the shape. Call it before the first sweep.
 */
export function keepTicksFast(): void {
  process.nextTick(() => kept.push(executionAsyncResource()))
}
