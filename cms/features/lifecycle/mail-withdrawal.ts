import type { PayloadRequest } from 'payload'
import { songFor } from '../../domain/making/song-title.ts'
import type { Order } from '../../payload-types.ts'
import { songsOf } from '../making/songs/song-store.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { mailCustomer, viewOrder } from '../orders/notices/mail-customer.ts'
import type { Withdrawal } from './plan-withdrawal.ts'

function nextForCustomer(order: Order, { file, owedAgain, current, revision }: Withdrawal): string {
  if (owedAgain) return `We still owe you the ${file.kind}, and will write as soon as it is ready.`
  const plays =
    current && current.createdAt < file.createdAt
      ? 'Your order and any gift link play the version before it again.'
      : 'Your newest version stays as it is.'
  if (order.status !== 'completed') return `${plays} Your revision is still under way.`
  const undone = revision && current && current.createdAt < revision.createdAt
  return undone
    ? `${plays} If you still want the change that you asked for, please ask again.`
    : plays
}

function nextForArtist(order: Order, { file, owedAgain }: Withdrawal, inCheck: boolean): string {
  if (inCheck) return `Your new ${file.kind} still waits for our check.`
  if (owedAgain) return `The order needs its ${file.kind} again. Please upload the right file.`
  return order.status === 'completed'
    ? 'The customer keeps another version, and nothing more is needed from you now.'
    : 'The customer keeps another version, and the revision is still due.'
}

/** `order` is as the withdrawal left it. The reason may name another family, so the customer never gets it. */
export async function mailWithdrawal(
  req: PayloadRequest,
  order: Order,
  plan: Withdrawal,
  reason: string,
): Promise<void> {
  const { file, name, reachedCustomer, revision } = plan
  if (reachedCustomer) {
    const what =
      name === 'the song' || file.state === 'replaced' ? 'the song' : `${name} of the song`
    await mailCustomer(req, order, {
      kind: 'song-withdrawn',
      subject: 'We have withdrawn a file from your order',
      heading: 'We sent you a wrong file',
      paragraphs: [
        `The file that we gave you as ${what} ${songFor(order)} should not have gone out, and we have withdrawn it. We are sorry. If you have saved or passed on a copy, please delete it.`,
        nextForCustomer(order, plan),
        ...(revision ? ['The revision that was spent on it no longer counts.'] : []),
      ],
      action: viewOrder(order),
      footnote: `Order ${order.number}`,
    })
  }
  if (!order.acceptedAt) return
  const inCheck = (await songsOf(req, order)).some(
    ({ kind, state }) => kind === file.kind && state === 'waiting',
  )
  await mailArtist(req, order, {
    kind: 'song-withdrawn',
    subject: `A file was withdrawn: order ${order.number}`,
    heading: `We have withdrawn ${name}`,
    paragraphs: [
      nextForArtist(order, plan, inCheck),
      ...(order.deliveredAt ? [] : ['The fee counts as earned once the right song is delivered.']),
      `This is why we withdrew “${file.title}”:`,
    ],
    quote: reason,
    action: { label: 'Open the order', path: studioPath(order) },
  })
}
