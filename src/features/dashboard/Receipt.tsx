import type { ReactElement } from 'react'
import { useQuery } from '../../../cms/browser/use-query.ts'
import { ownName } from '../../../cms/domain/accounts/mailed-code.ts'
import { formatRevisions, RIGHTS_LABELS } from '../../../cms/domain/catalogue/catalogue.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import { workingTitle } from '../../../cms/domain/making/song-title.ts'
import { addressLines } from '../../../cms/domain/orders/shipping-address.ts'
import type { CustomerPayment } from '../../../cms/domain/payments/customer-payment.ts'
import type { Brand } from '../../../cms/domain/site/snapshot.ts'
import { currencyFacts } from '../../../cms/domain/values/currencies.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { readableAddress } from '../../../cms/domain/values/readable-address.ts'
import type { SessionUser } from '../../client/session.ts'
import { RequireLogin } from '../../ui/login/RequireLogin.tsx'
import { Signature, type Signer } from '../../ui/Signature.tsx'
import { askedOrder, Printable } from '../orders/Printable.tsx'
import { SupportLine } from '../orders/SupportLine.tsx'
import { PaymentRows } from './PaymentRows.tsx'

interface Props {
  user: SessionUser
  brand: Signer & Pick<Brand, 'supportEmail'>
  seller: string[]
}

function Sheet({
  order,
  payment,
  user,
  brand,
  seller,
}: Props & { order: CustomerOrderDetails; payment: CustomerPayment }): ReactElement {
  const isFirst = payment.kind === 'order'
  // The terms are the order's own, and an upgrade may have changed them since this payment.
  const asOf = order.payments.some(({ kind }) => kind === 'addition') ? ' Your order now has:' : ''
  const facts = {
    Order: order.status === 'cancelled' ? `${order.number} (cancelled)` : order.number,
    'Receipt number': !isFirst && payment.receiptNumber,
    'Paid on': formatDate(payment.paidAt, order.timeZone),
    'Billed to': [ownName(user), readableAddress(user.email)].filter(Boolean).join('\n'),
    'Sold by': seller.join('\n'),
    'Paid with': payment.card,
    'Parcel to':
      payment.kind !== 'tip' &&
      order.shippingAddress &&
      addressLines(order.shippingAddress).join('\n'),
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
        <PaymentRows payment={payment} />
      </section>
      <footer className="text-sm text-muted">
        <p>
          Amounts are in {currencyFacts(payment.currency).name}.
          {payment.kind !== 'tip' &&
            order.status !== 'cancelled' &&
            `${asOf} ${formatRevisions(order.terms.revisions)}; ${RIGHTS_LABELS[order.terms.rights]}.`}
        </p>
        <SupportLine email={brand.supportEmail} />
      </footer>
    </article>
  )
}

function OwnReceipt(props: Props): ReactElement {
  const query = useQuery<CustomerOrderDetails>(`/api/my-orders/${askedOrder()}`)
  const order = query.data
  const asked = new URLSearchParams(location.search).get('payment')
  const payment = order?.payments.find(
    ({ id, receiptNumber }) => receiptNumber && id === (asked ?? id),
  )
  return (
    <Printable
      name="Receipt"
      query={query}
      lack={
        order?.paidAt
          ? 'This order has no such payment. Its receipts are on its page.'
          : 'This order has not been paid, so it has no receipt.'
      }
    >
      {order && payment && <Sheet {...props} order={order} payment={payment} />}
    </Printable>
  )
}

export function Receipt(props: Omit<Props, 'user'>): ReactElement {
  return <RequireLogin>{(user) => <OwnReceipt {...props} user={user} />}</RequireLogin>
}
