import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { formatRevisions, RIGHTS_LABELS } from '../../../cms/domain/catalogue/catalogue.ts'
import type { CustomerOrder } from '../../../cms/domain/desks/customer-order.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { addressLines } from '../../../cms/domain/orders/shipping-address.ts'
import type { Brand } from '../../../cms/domain/site/snapshot.ts'
import { currencyFacts } from '../../../cms/domain/values/currencies.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import { shopCurrency } from '../../../cms/domain/values/shop-currency.ts'
import type { SessionUser } from '../../client/session.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { Signature, type Signer } from '../../ui/Signature.tsx'
import { OrderLines } from '../orders/OrderLines.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'
import { SupportLine } from '../orders/SupportLine.tsx'

interface Props {
  user: SessionUser
  brand: Signer & Pick<Brand, 'supportEmail'>
  seller: string[]
}

function Sheet({
  order,
  paidAt,
  user,
  brand,
  seller,
}: Props & { order: CustomerOrder; paidAt: string }): ReactElement {
  const facts = {
    Order: order.status === 'cancelled' ? `${order.number} (cancelled)` : order.number,
    'Paid on': formatDate(paidAt, order.timeZone),
    'Billed to': `${user.fullName}\n${readableAddress(user.email)}`,
    'Sold by': seller.join('\n'),
    'Paid with': order.paymentCard,
    'Parcel to': order.shippingAddress && addressLines(order.shippingAddress).join('\n'),
  }
  return (
    <article className="card grid gap-7 sm:p-12 print:border-0 print:bg-transparent print:p-0">
      <header className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-b border-ink pb-4">
        <h1 className="title-lg">Receipt</h1>
        <p className="title-sm min-w-0">
          <Signature {...brand} />
        </p>
      </header>
      <dl className="grid gap-x-8 gap-y-4 sm:grid-cols-2">
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name} className="min-w-0">
                <dt className="eyebrow">{name}</dt>
                <dd className="whitespace-pre-line">{value}</dd>
              </div>
            ),
        )}
      </dl>
      <section className="min-w-0">
        <h2 className="title-sm mb-3">{workingTitle(order)}</h2>
        <OrderLines lines={order.lines} total={order.totalPrice} payment={order} />
      </section>
      <footer className="text-sm text-muted">
        <p>
          Amounts are in {currencyFacts(shopCurrency()).name}.
          {order.status !== 'cancelled' &&
            ` ${formatRevisions(order.terms.revisions)}; ${RIGHTS_LABELS[order.terms.rights]}.`}
        </p>
        <SupportLine email={brand.supportEmail} />
      </footer>
    </article>
  )
}

function OwnReceipt(props: Props): ReactElement {
  const query = useQuery<CustomerOrder>(`/api/my-orders/${askedOrder()}`)
  const order = query.data
  return (
    <Printable
      name="Receipt"
      query={query}
      lack="This order has not been paid, so it has no receipt."
    >
      {order?.paidAt && <Sheet {...props} order={order} paidAt={order.paidAt} />}
    </Printable>
  )
}

export function Receipt(props: Omit<Props, 'user'>): ReactElement {
  return <RequireLogin>{(user) => <OwnReceipt {...props} user={user} />}</RequireLogin>
}
