import { Link } from '@payloadcms/ui'
import type { ReactNode } from 'react'
import {
  type Figure,
  FIGURE_NAMES,
  FIGURES,
  type StatementPage,
  type Totals,
} from '../../../../domain/desks/statement.ts'
import { currencyFacts } from '../../../../domain/values/currencies.ts'
import { formatMoney } from '../../../../domain/values/money.ts'
import { statementLink } from './statement-link.ts'

interface Line {
  label: string
  amount: number
  href?: string
  isTotal?: boolean
}

/** Most months have none of these, so they are shown only when they have. */
const RARE: Figure[] = ['paidInError', 'errorsReturned', 'converted', 'repaid']
const AT_STRIPE = FIGURE_NAMES.filter((name) => FIGURES[name].atStripe !== 0)

interface SheetProps {
  title: string
  currency: string
  lines: Line[]
  children?: ReactNode
}

function Sheet({ title, currency, lines, children }: SheetProps): ReactNode {
  return (
    <section className="books-card" aria-label={title}>
      <h2>{title}</h2>
      <ul className="books-rows">
        {lines.map(({ label, amount, href, isTotal }) => (
          <li key={label} data-total={isTotal}>
            <span>
              {href ? (
                <Link href={href} prefetch={false}>
                  {label}
                </Link>
              ) : (
                label
              )}
            </span>{' '}
            <b>{formatMoney(amount, currency)}</b>
          </li>
        ))}
      </ul>
      {children && <small>{children}</small>}
    </section>
  )
}

function lineOf(month: string, totals: Totals, name: Figure, sign: number): Line[] {
  if (totals[name] === 0 && RARE.includes(name)) return []
  const href = statementLink(month, name, totals.currency)
  return [{ label: FIGURES[name].label, amount: sign * totals[name], href }]
}

function stripeLines(month: string, totals: Totals, net = 'Net at Stripe'): Line[] {
  return [
    ...AT_STRIPE.flatMap((name) => lineOf(month, totals, name, FIGURES[name].atStripe)),
    { label: net, amount: totals.net, isTotal: true },
  ]
}

function OtherCurrency({ page, totals }: { page: StatementPage; totals: Totals }): ReactNode {
  const { currency } = totals
  const { name } = currencyFacts(currency)
  const lines = stripeLines(page.month, totals).filter(({ amount, isTotal }) => amount || isTotal)
  return (
    <Sheet title={`In ${name}`} currency={currency} lines={lines}>
      {totals.converted === 0
        ? `These amounts are in ${name}, so no other figure here includes them.`
        : `Stripe converts the shop's payments to ${name}, and takes its fees in those. No other figure here includes those fees.`}
    </Sheet>
  )
}

export function Sheets({ page }: { page: StatementPage }): ReactNode {
  const { month, currency, owedToCustomers, otherCurrencies } = page
  const line = (name: Figure, sign = 1): Line[] => lineOf(month, page, name, sign)
  const settled = otherCurrencies.find(({ converted }) => converted !== 0)
  const net = settled ? 'Net, before conversion' : 'Net at Stripe'
  const kept = `Left for the shop${settled ? `, before fees in ${currencyFacts(settled.currency).name}` : ''}`
  const headlines = {
    [net]: page.net,
    [kept]: page.kept,
    'Owed to artists': page.owed,
  }
  return (
    <>
      <dl className="statement-headlines">
        {Object.entries(headlines).map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatMoney(amount, currency)}</dd>
          </div>
        ))}
      </dl>
      <div className="books-columns">
        <div>
          <Sheet title="Through Stripe" currency={currency} lines={stripeLines(month, page, net)}>
            Sales are before discounts and without tax. Refunds and disputes include their tax, less
            what came back when a refund failed or a dispute was won.
          </Sheet>
          {otherCurrencies.map((totals) => (
            <OtherCurrency key={totals.currency} page={page} totals={totals} />
          ))}
          {(page.tax !== 0 || page.taxReturned !== 0) && (
            <Sheet
              title="Tax"
              currency={currency}
              lines={[
                ...line('tax'),
                ...line('taxReturned', -1),
                { label: 'Tax to pass on', amount: page.taxDue, isTotal: true },
              ]}
            >
              File your returns from Stripe's tax reports, which have it by place.
            </Sheet>
          )}
        </div>
        <div>
          <Sheet
            title="Artists"
            currency={currency}
            lines={[
              { label: 'Owed as the month began', amount: page.owedBefore },
              ...line('earnings'),
              ...line('payouts', -1),
              {
                label: 'Still owed',
                amount: page.owed,
                href: statementLink(month, 'owed'),
                isTotal: true,
              },
            ]}
          >
            A song's fee is earned when it is delivered. Earnings include tips.{' '}
            <a href="/cms/payouts">Pay artists</a>
          </Sheet>
          <Sheet
            title="The shop"
            currency={currency}
            lines={[
              { label: net, amount: page.net },
              ...line('repaid', -1),
              { label: 'Tax to pass on', amount: -page.taxDue },
              { label: "Artists' earnings", amount: -page.earnings },
              { label: kept, amount: page.kept, isTotal: true },
            ]}
          >
            {owedToCustomers ? (
              <a href="/cms?list=refunds">
                Today {formatMoney(owedToCustomers, currency)} is owed to customers or on its way to
                them.
              </a>
            ) : undefined}
          </Sheet>
        </div>
      </div>
    </>
  )
}
