import type { PayloadRequest } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import { callStripe, StripeFailure } from '../../../adapters/stripe.ts'
import type { OpeningStep } from '../../../domain/desks/opening.ts'

/** Staff are waiting for the page, so Stripe gets one short try. */
const BRIEFLY = { timeout: 4000, maxNetworkRetries: 0 }

async function stripeStep(): Promise<OpeningStep> {
  const step = { key: 'stripe', label: 'Stripe', required: true }
  try {
    await callStripe((api) => api.checkout.sessions.list({ limit: 1 }, BRIEFLY))
  } catch (error) {
    if (!(error instanceof StripeFailure)) throw error
    const note = error.keyFault
      ? 'Stripe refuses the shop’s key. Ask whoever runs the server to check it with the doctor command.'
      : 'Stripe could not be reached just now. Look again in a minute.'
    return { ...step, done: false, note }
  }
  const kind = settings().stripe.testMode ? 'test' : 'live'
  return { ...step, done: true, note: `Stripe accepts the shop’s ${kind} key.` }
}

/** The newest test counts, because the mail server may have changed since an earlier one. */
async function mailStep(req: PayloadRequest): Promise<OpeningStep> {
  const where = { kind: { equals: 'test' } }
  const newest = { sort: '-createdAt', limit: 1, pagination: false, depth: 0, req }
  const [mail] = (await req.payload.find({ collection: 'mails', where, ...newest })).docs
  const notes = mail && {
    queued: `A test mail to ${mail.to} is waiting to be sent.`,
    retrying: `The test mail has not gone yet, and will be tried again: ${mail.problem}`,
    failed: `The test mail could not be sent: ${mail.problem}`,
    digest: 'The test mail waits for a digest.',
    withheld: 'The test mail was held back.',
    sent: `The mail server took one for ${mail.to}. See that it arrived, and not as spam.`,
  }
  return {
    key: 'test-mail',
    label: 'A test mail',
    required: false,
    done: mail?.status === 'sent',
    pending: mail?.status === 'queued',
    note: mail && notes ? notes[mail.status] : 'Without mail, customers cannot even sign up.',
    action: { label: 'Send me a test mail', post: '/api/mails/test' },
  }
}

async function orderStep(req: PayloadRequest): Promise<OpeningStep> {
  const where = { paidAt: { exists: true } }
  const newest = { sort: '-paidAt', limit: 1, pagination: false, depth: 0, req }
  const select = { number: true, status: true } as const
  const [order] = (await req.payload.find({ collection: 'orders', where, select, ...newest })).docs
  const step = { key: 'test-order', label: 'A test order', required: false, done: Boolean(order) }
  const { testMode } = settings().stripe
  if (order) {
    const tidyUp = 'Cancel it before Stripe gets its live key, or it stays in your figures.'
    const canTidy = testMode && order.status !== 'cancelled'
    return { ...step, note: `Order ${order.number} was paid.${canTidy ? ` ${tidyUp}` : ''}` }
  }
  if (!testMode) {
    const note = 'This needs a test key from Stripe. Otherwise open, and order a song yourself.'
    return { ...step, note }
  }
  return {
    ...step,
    note: 'Order a song as a customer would, and pay with the test card 4242 4242 4242 4242.',
    action: { label: 'Order a song', href: '/create' },
  }
}

/** What is proved by trying it. This calls Stripe, so keep it out of a transaction. */
export function serviceSteps(req: PayloadRequest): Promise<OpeningStep[]> {
  return Promise.all([stripeStep(), mailStep(req), orderStep(req)])
}
