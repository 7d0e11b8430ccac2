import type { PayloadRequest } from 'payload'
import { listEvents, StripeFailure } from '../../../adapters/stripe.ts'
import { noteStripeFailure } from '../../payments/checkout/stripe-failures.ts'
import { reportProblem, resolveProblems } from '../../payments/problems/report-problem.ts'
import { withoutHandled } from '../../payments/stripe-events/handled-events.ts'
import { handleStripeEvent, STRIPE_EVENT_TYPES } from './handle-stripe-event.ts'
import { tryEach } from './try-each.ts'

const READ_UP_TO = 'stripe-events-read-up-to'
/** Covers clocks that differ and events that Stripe lists late. */
const OVERLAP_SECONDS = 300
const TRIES_BEFORE_REPORT = 3
/** Stands where an event's id would, when the list of events itself cannot be read. */
const THE_LIST = 'list'

interface Progress {
  seconds: number
  /** For each event that failed in the last run, in how many runs in a row it has. */
  failures?: Record<string, number>
}

function describeBacklog(id: string): { summary: string; advice: string } {
  const effect =
    'The shop keeps trying. Until it succeeds, a payment, refund or dispute may be missing here.'
  if (id === THE_LIST) {
    return {
      summary: 'The shop cannot reach Stripe',
      advice: `${effect} If Stripe reports no outage, ask whoever runs the server to look at its connection.`,
    }
  }
  return {
    summary: 'News from Stripe could not be taken in',
    advice: `${effect} Search for ${id} in Stripe's dashboard to see which, and show this to whoever runs the server.`,
  }
}

/** Reports what has failed too often in a row, and resolves what no longer fails. */
async function saveProgress(
  req: PayloadRequest,
  before: Progress,
  seconds: number,
  failed: string[],
): Promise<void> {
  const runs = failed.map((id) => [id, (before.failures?.[id] ?? 0) + 1] as const)
  await req.payload.kv.set(READ_UP_TO, { seconds, failures: Object.fromEntries(runs) })
  for (const [id] of runs.filter(([, tries]) => tries >= TRIES_BEFORE_REPORT))
    await reportProblem(req, { key: `stripe-backlog ${id}`, ...describeBacklog(id) })
  if (failed.includes(THE_LIST)) return
  const standing = failed.map((id) => `stripe-backlog ${id}`)
  await resolveProblems(req, 'stripe-backlog', standing)
}

/** Reads Stripe's own log of events, and handles those that no webhook brought. Counts the failures. */
export async function catchUpOnEvents(req: PayloadRequest): Promise<number> {
  const now = Math.floor(Date.now() / 1000)
  const before = (await req.payload.kv.get<Progress>(READ_UP_TO)) ?? { seconds: now - 86_400 }
  const listed = await listEvents(STRIPE_EVENT_TYPES, before.seconds - OVERLAP_SECONDS).catch(
    async (error: unknown) => {
      if (error instanceof StripeFailure && error.keyFault) await noteStripeFailure(req, error)
      else await saveProgress(req, before, before.seconds, [THE_LIST])
      throw error
    },
  )
  await resolveProblems(req, 'stripe-key')

  const missed = await withoutHandled(req, listed)
  const failed = await tryEach(req, missed, (event) => handleStripeEvent(req, event))
  const ids = failed.map(({ id }) => id)
  await saveProgress(req, before, failed[0]?.created ?? now, ids)
  return failed.length
}
