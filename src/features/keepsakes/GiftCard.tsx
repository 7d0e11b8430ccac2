import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { formatReveal, type Sharing } from '../../../cms/domain/giving/gift.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { QrCode } from '../../ui/QrCode.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { OrderMissing } from '../orders/OrderMissing.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'

/** It has the working title, since it may be read before the song's own is revealed. */
function Card({ sharing, url }: { sharing: Sharing; url: string }): ReactElement {
  const query = useQuery<CustomerOrder>(`/api/my-orders/${askedOrder()}`)
  const order = query.data
  if (!order) return <OrderMissing query={query} />
  const { dedication, signature, isLocked, revealAt, timeZone } = sharing
  const isQuiet = order.occasion === 'memorial'
  return (
    <>
      <article
        data-occasion={order.occasion}
        className={`mx-auto grid max-w-[5in] break-inside-avoid grid-cols-1 border border-dashed border-edge bg-card text-center [print-color-adjust:exact] ${isQuiet ? 'still' : ''}`}
      >
        <div className="tinted px-10 py-8">
          <Sleeve
            title={workingTitle(order)}
            occasion={order.occasion}
            withRecord
            className="[&_*]:shadow-none"
          />
        </div>
        <div className="grid grid-cols-1 justify-items-center gap-4 px-6 py-7 *:max-w-full">
          <h1 className="title-md">
            <bdi>{workingTitle(order)}</bdi>
          </h1>
          {(dedication || signature) && (
            <p
              dir="auto"
              className={`font-display whitespace-pre-line italic ${dedication.length > 160 ? 'text-sm' : 'text-lg'}`}
            >
              {[dedication, signature].filter(Boolean).join('\n')}
            </p>
          )}
          <QrCode text={url} label="QR code of the gift link" className="size-36" />
          <div className="text-sm">
            <p>Point your phone’s camera here to listen.</p>
            {isLocked && revealAt && <p>{`It opens on ${formatReveal(revealAt, timeZone)}.`}</p>}
            <p className="mt-1 font-mono text-xs break-all text-muted">{url}</p>
          </div>
        </div>
      </article>
      <p className="mt-5 text-center text-sm text-muted print:hidden">
        Print it on stiff paper and cut along the line. It works until you revoke or renew the link.
      </p>
    </>
  )
}

function OwnCard(): ReactElement {
  const query = useQuery<Sharing>(`/api/orders/${askedOrder()}/share`)
  const sharing = query.data
  return (
    <Printable
      name="Card"
      query={query}
      lack="A card needs a gift link. You can create one in your order."
    >
      {sharing?.url && <Card sharing={sharing} url={sharing.url} />}
    </Printable>
  )
}

export function GiftCard(): ReactElement {
  return (
    <RequireLogin>
      <OwnCard />
    </RequireLogin>
  )
}
