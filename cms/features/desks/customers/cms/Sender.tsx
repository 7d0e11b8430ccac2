import type { ReactNode } from 'react'
import { type ContactSheet, customerPath } from '../../../../domain/desks/customer-page.ts'
import { readableAddress } from '../../../../domain/values/readable-address.ts'
import { Entries } from './Entries.tsx'

function describeProof({ proof, customer, email }: ContactSheet): string {
  const [own, typed] = [readableAddress(customer.email), readableAddress(email)]
  if (proof === 'own') return `Sent while logged in as ${own}.`
  if (proof === 'other')
    return `Sent while logged in as ${own}, but with another address, which was only typed. Your answer goes to ${typed}.`
  return customer.account
    ? 'This address was only typed: the shop did not see its owner logged in, so anyone could have written this. Your answer reaches the real owner. Change nothing in an order until they confirm it.'
    : 'This address was only typed, and no account has it. If they write about an order, ask for its number.'
}

/** Who wrote a contact message, as far as the shop knows, and their orders. */
export function Sender({ sheet }: { sheet: ContactSheet }): ReactNode {
  const { proof, customer, orders, totalOrders, timeZone } = sheet
  const title = proof === 'typed' ? 'Orders under this address' : 'Their orders'
  return (
    <section className="ticket-card desk-stack">
      <h3>{title}</h3>
      <p className="desk-proof" data-proven={proof === 'own'}>
        {describeProof(sheet)}
      </p>
      {orders.length > 0 && <Entries label={title} entries={orders} timeZone={timeZone} />}
      {customer.account && totalOrders === 0 && <p>This account has no orders.</p>}
      {totalOrders > orders.length && (
        <p>{`These are the newest ${orders.length} of ${totalOrders}.`}</p>
      )}
      <a href={customerPath(sheet.id)}>All their orders and messages</a>
    </section>
  )
}
