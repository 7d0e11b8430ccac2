'use client'

import { Button, toast, useAuth, useDocumentInfo } from '@payloadcms/ui'
import { type KeyboardEvent, type ReactNode, useState } from 'react'
import { errorMessage, http, isStale } from '../../../browser/http.ts'
import { useQuery } from '../../../browser/use-query.ts'
import type { Rates, RatesReport } from '../../../domain/artists/rates.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { readAmount } from '../../../domain/values/typed-amount.ts'
import type { User } from '../../../payload-types.ts'

type Field = keyof Rates

/** What is no number goes as it was typed, for the server to refuse with its rule. */
function valueOf(field: Field, typed: string): number | string | null {
  const text = typed.trim()
  if (!text) return null
  if (field === 'surcharge') {
    const amount = readAmount(text)
    return 'cents' in amount ? amount.cents : text
  }
  return /^\d+\s*%?$/.test(text) ? parseInt(text) : text
}

function Controls({ path }: { path: string }): ReactNode {
  const { data: rates, failed, reload } = useQuery<RatesReport>(path)
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({})
  const [seen, setSeen] = useState<Partial<Rates>>({})
  const [problem, setProblem] = useState<string>()
  if (failed) return <p role="alert">This did not load. Please reload the page.</p>
  if (!rates) return <p>Loading...</p>

  async function save(): Promise<void> {
    const amount = readAmount(typed.surcharge?.trim() || '0')
    if ('problem' in amount) return setProblem(amount.problem)
    const texts = Object.entries(typed) as [Field, string][]
    const change = Object.fromEntries(texts.map(([field, text]) => [field, valueOf(field, text)]))
    setProblem(undefined)
    try {
      await http.patch(path, { ...change, seen })
      toast.success('Saved, for orders and offers from now on.')
      setTyped({})
    } catch (error) {
      setProblem(errorMessage(error))
      if (!isStale(error)) return
    }
    setSeen({})
    reload()
  }

  function saveOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return
    // Enter would otherwise submit the profile around this panel.
    event.preventDefault()
    void save()
  }

  const inputs = [
    {
      field: 'share',
      label: 'Their share (%)',
      saved: `${rates.share ?? ''}`,
      placeholder: `The shop's: ${rates.shopShare}`,
      help: 'Only admins see it. An offer keeps the share that it was made with.',
    },
    {
      field: 'surcharge',
      label: 'Surcharge for choosing them',
      saved: rates.surcharge ? formatMoney(rates.surcharge) : '',
      placeholder: 'None',
      help: 'A matched order does not pay it. It is refunded if someone else makes the song.',
    },
  ] as const
  return (
    <>
      {inputs.map(({ field, label, saved, placeholder, help }) => (
        <div key={field} className="field-type text">
          <label className="field-label" htmlFor={`artist-${field}`}>
            {label}
          </label>
          <input
            id={`artist-${field}`}
            type="text"
            inputMode="decimal"
            placeholder={placeholder}
            value={typed[field] ?? saved}
            onKeyDown={saveOnEnter}
            onChange={({ target }) => {
              setTyped({ ...typed, [field]: target.value })
              setSeen({ [field]: rates[field], ...seen })
            }}
          />
          <p className="field-description">{help}</p>
        </div>
      ))}
      {problem && (
        <p role="alert" className="panel-problem">
          {problem}
        </p>
      )}
      <Button
        buttonStyle="secondary"
        margin={false}
        disabled={Object.keys(typed).length === 0}
        onClick={() => void save()}
      >
        Save share and surcharge
      </Button>
    </>
  )
}

/** Saves by itself, apart from the profile, so that it never publishes a draft. */
export function RatesPanel(): ReactNode {
  const { id } = useDocumentInfo()
  const { user } = useAuth<User>()
  if (!id || user?.role !== 'admin') return null
  return (
    <section className="side-panel" aria-label="Share and surcharge">
      <h4>Share and surcharge</h4>
      <Controls path={`/api/artists/${id}/rates`} />
    </section>
  )
}
