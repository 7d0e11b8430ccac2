import type { ReactElement, ReactNode } from 'react'
import type { OrderPart } from '../../../cms/domain/orders/order-parts.ts'

interface Props {
  title: string
  part?: OrderPart
  children: ReactNode
}

/** One part of an order's details. */
export function OrderPanel({ title, part, children }: Props): ReactElement {
  return (
    <section className="min-w-0 border-t pt-5 [nav+&]:border-0 [nav+&]:pt-0">
      <h3 className="eyebrow mb-3 scroll-mt-2" data-part={part} tabIndex={part && -1}>
        {title}
      </h3>
      {children}
    </section>
  )
}
