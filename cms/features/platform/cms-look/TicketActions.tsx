'use client'

import { Button, toast } from '@payloadcms/ui'
import { type ReactNode, useRef, useState } from 'react'
import { http } from '../../../browser/http.ts'
import { useAskedAction } from '../../../browser/use-asked-action.ts'
import {
  actionBody,
  outcomeOf,
  type TicketAction,
  type TicketField,
} from '../../../domain/desks/order-ticket.ts'
import { Subform } from './Subform.tsx'

function Input({ field }: { field: TicketField }): ReactNode {
  const { name, label, kind, options = {}, hint, value } = field
  return (
    <label>
      {label}
      {kind === 'choice' ? (
        <select data-name={name} defaultValue={value}>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : kind === 'paragraph' ? (
        <textarea data-name={name} defaultValue={value} rows={4} dir="auto" />
      ) : (
        <input
          data-name={name}
          type={kind === 'date' ? kind : undefined}
          defaultValue={value}
          inputMode={kind === 'money' ? 'decimal' : 'text'}
        />
      )}
      {hint && <small>{hint}</small>}
    </label>
  )
}

export function TicketActions({
  actions,
  onDone,
}: {
  actions: TicketAction[]
  onDone: () => void
}): ReactNode {
  const { asking, isGone, ask, close, noteFailure, attach } = useAskedAction(actions)
  const [lastAsked, setLastAsked] = useState('')
  const isBusy = useRef(false)

  async function perform(action: TicketAction, typed = new FormData()): Promise<void> {
    const read = actionBody(action, typed)
    if ('problem' in read) throw new Error(read.problem)
    const response = await http
      .post<object>(action.path, read.body)
      .catch((error: unknown) => {
        noteFailure(error)
        throw error
      })
      .finally(onDone)
    const { text, tone } = outcomeOf(action, response)
    toast[tone](text)
    close()
  }

  function choose(action: TicketAction): void {
    if (action.warning || action.fields) {
      setLastAsked(action.label)
      return ask(action)
    }
    if (isBusy.current) return
    isBusy.current = true
    perform(action)
      .catch((error: Error) => toast.error(error.message))
      .finally(() => (isBusy.current = false))
  }

  if (asking) {
    return (
      <section className="ticket-card">
        <h3>{asking.label}</h3>
        <Subform
          label={asking.label}
          onSubmit={(typed) => perform(asking, typed)}
          onCancel={close}
          attach={attach}
          isGone={isGone}
        >
          {isGone ? <p>This can no longer be done.</p> : asking.warning && <p>{asking.warning}</p>}
          {asking.fields?.map((field) => (
            <Input key={field.name} field={field} />
          ))}
        </Subform>
      </section>
    )
  }
  return (
    <div className="ticket-buttons">
      {actions.map((action) => (
        <Button
          key={action.label}
          margin={false}
          buttonStyle={action.primary ? 'primary' : 'secondary'}
          extraButtonProps={{ autoFocus: action.label === lastAsked }}
          onClick={() => choose(action)}
        >
          {action.label}
        </Button>
      ))}
    </div>
  )
}
