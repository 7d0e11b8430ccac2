import type { ReactElement } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { formatReveal, type Sharing } from '../../../cms/domain/giving/gift.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { mainDirectionOf } from '../../../cms/domain/values/direction.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { QrCode } from '../../ui/QrCode.tsx'
import { Signature, type Signer } from '../../ui/Signature.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { OrderMissing } from '../orders/OrderMissing.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'
import { firstThatFits, type Setting, useFitToPage } from './fit-to-page.ts'

interface Props {
  sharing: Sharing
  url: string
  shop: Signer
}

/** The sleeve gives way first, then the type. Only a very long list loses its line breaks. */
const SETTINGS: Setting[] = [
  [106, 14, 1, 'pre-line'],
  [84, 13, 1, 'pre-line'],
  [64, 12, 1, 'pre-line'],
  [48, 11, 1, 'pre-line'],
  [36, 10, 1, 'pre-line'],
  [48, 11, 2, 'pre-line'],
  [36, 9.5, 2, 'pre-line'],
  [64, 12, 1, 'normal'],
  [36, 9.5, 1, 'normal'],
].map(([sleeve, size, columns = 1, breaks = '']) => ({
  '--sleeve': `${sleeve}mm`,
  '--size': `${size}pt`,
  '--columns': columns,
  '--breaks': breaks,
}))

/** It has the working title, since it may be read before the song's own is revealed. */
function Card({ order, sharing, url, shop }: Props & { order: CustomerOrder }): ReactElement {
  const { dedication, signature, isLocked, revealAt, timeZone } = sharing
  const sheet = useFitToPage((card) => firstThatFits(card, SETTINGS))
  return (
    <>
      <article
        ref={sheet}
        data-tint={order.theme.tint}
        className={`keepsake gift-card ${order.theme.quiet ? 'still' : ''}`}
      >
        <div className="tinted p-6">
          <Sleeve title={workingTitle(order)} theme={order.theme} withRecord />
        </div>
        <div className="grid grid-cols-1 gap-4 p-6">
          <h1>
            <bdi>{workingTitle(order)}</bdi>
          </h1>
          {(dedication || signature) && (
            <div className="gift-card-words">
              <p dir={mainDirectionOf(dedication)}>{dedication.replace(/\n\s*\n/g, '\n\n')}</p>
              <p dir="auto">{signature}</p>
            </div>
          )}
          <QrCode text={url} label="QR code of the link" className="mx-auto size-36" />
          <div className="text-sm">
            <p>Point your phone’s camera here to listen.</p>
            {isLocked && revealAt && <p>{`It opens on ${formatReveal(revealAt, timeZone)}.`}</p>}
            <p className="mt-1 font-mono text-xs break-all text-muted">{url}</p>
          </div>
          {shop.logo && (
            <p className="font-display text-sm">
              <Signature {...shop} />
            </p>
          )}
        </div>
      </article>
      <p className="mt-5 text-center text-sm text-muted print:hidden">
        Print it on stiff paper and cut along the line. It works until you revoke or renew the link.
      </p>
    </>
  )
}

function OrderCard(props: Props): ReactElement {
  const query = useQuery<CustomerOrder>(`/api/my-orders/${askedOrder()}`)
  return query.data ? <Card {...props} order={query.data} /> : <OrderMissing query={query} />
}

function OwnCard(shop: Signer): ReactElement {
  const query = useQuery<Sharing>(`/api/orders/${askedOrder()}/share`)
  const sharing = query.data
  function createLink(): void {
    http
      .post(`/api/orders/${askedOrder()}/share`)
      .then(query.reload, (error: unknown) => toast(errorMessage(error), { tone: 'error' }))
  }
  return (
    <Printable
      name="Card"
      query={query}
      lack={
        <>
          <p>
            A card needs a link to the song. The link is private, and never shows your story or the
            price.
          </p>
          <Button onClick={createLink}>Create the Link and the Card</Button>
        </>
      }
    >
      {sharing?.url && <OrderCard sharing={sharing} url={sharing.url} shop={shop} />}
    </Printable>
  )
}

export function GiftCard(shop: Signer): ReactElement {
  return (
    <RequireLogin>
      <OwnCard {...shop} />
    </RequireLogin>
  )
}
