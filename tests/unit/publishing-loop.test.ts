import { afterEach, expect, test, vi } from 'vitest'
import { keepPublished } from '../../cms/server/site-build/keep-published.ts'

let stopping = new AbortController()
afterEach(() => {
  stopping.abort()
  stopping = new AbortController()
  vi.useRealTimers()
})

function startLoop(work) {
  const reports = []
  const report = async (version, failure) =>
    void reports.push([version, failure?.message ?? 'live'])
  return { reports, ...keepPublished({ report, ...work }, stopping.signal) }
}

test('edits made during a build are published together by the next one', async () => {
  let version = 1
  const building = Promise.withResolvers()
  const { reports } = startLoop({
    readVersion: async () => version,
    publish: () => building.promise,
  })
  version = 9
  building.resolve()
  await expect
    .poll(() => reports)
    .toEqual([
      [1, 'live'],
      [9, 'live'],
    ])
})

test('a failed build is tried again without anyone editing', async () => {
  const publish = vi.fn().mockRejectedValueOnce(new Error('it was killed')).mockResolvedValue()
  const { reports, firstAttempt } = startLoop({ readVersion: async () => 4, publish })
  await firstAttempt
  vi.setSystemTime(Date.now() + 6000)
  await expect
    .poll(() => reports)
    .toEqual([
      [4, 'it was killed'],
      [4, 'live'],
    ])
})

test('publishing carries on once the database is back', async () => {
  const readVersion = vi.fn().mockRejectedValueOnce(new Error('refused')).mockResolvedValue(2)
  const { reports } = startLoop({ readVersion, publish: async () => {} })
  await expect.poll(() => reports).toEqual([[2, 'live']])
})
