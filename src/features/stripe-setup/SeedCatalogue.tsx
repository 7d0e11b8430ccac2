import { type ReactElement, useState } from 'react'
import { http, HttpError } from '../../../cms/browser/http.ts'
import type { SeedResponse } from '../../../cms/domain/payments/payment-responses.ts'
import { Button } from '../../ui/Button.tsx'

type Seeding =
  | { state: 'idle' | 'running' }
  | { state: 'seeded'; prices: SeedResponse }
  | { state: 'failed'; message: string }

function PriceIds({ title, ids }: { title: string; ids: Record<string, string> }): ReactElement {
  return (
    <section>
      <h2 className="title-sm">{title}</h2>
      <dl className="mt-2">
        {Object.entries(ids).map(([key, id]) => (
          <div
            key={key}
            className="flex flex-wrap items-baseline justify-between gap-x-6 border-b py-2.5"
          >
            <dt className="font-semibold">{key}</dt>
            <dd className="font-mono text-xs wrap-anywhere text-muted sm:text-sm">{id}</dd>
          </div>
        ))}
      </dl>
    </section>
  )
}

export function SeedCatalogue(): ReactElement {
  const [seeding, setSeeding] = useState<Seeding>({ state: 'idle' })
  const running = seeding.state === 'running'

  async function seed(): Promise<void> {
    setSeeding({ state: 'running' })
    try {
      setSeeding({ state: 'seeded', prices: await http.post('/api/seed-stripe-catalog') })
    } catch (error) {
      // Stripe's own reason comes with a 503, and an admin needs to read it.
      const reason = error instanceof HttpError ? error.problems[0]?.message : undefined
      setSeeding({ state: 'failed', message: reason ?? 'Failed to seed Stripe catalog' })
    }
  }

  return (
    <div className="card grid gap-6">
      <p>
        It is safe to run this again: what Stripe already has is kept, and nothing is made twice. A
        price that you change in the CMS reaches Stripe by itself.
      </p>
      <Button busy={running} onClick={() => void seed()} className="sm:justify-self-start">
        {running ? 'Creating Products...' : 'Seed Stripe Catalog'}
      </Button>
      {seeding.state === 'failed' && (
        <p role="alert" className="notice notice-danger wrap-anywhere">
          {seeding.message}
        </p>
      )}
      {seeding.state === 'seeded' && (
        <>
          <p role="status" className="notice notice-success">
            Stripe products and prices created successfully!
          </p>
          <PriceIds title="Packages" ids={seeding.prices.packages} />
          <PriceIds title="Add-ons" ids={seeding.prices.addOns} />
        </>
      )}
    </div>
  )
}
