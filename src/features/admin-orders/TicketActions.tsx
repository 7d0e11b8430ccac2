import { type ReactElement, type ReactNode, useState } from 'react'
import { errorMessage, http } from '../../../cms/browser/http.ts'
import { useAskedAction } from '../../../cms/browser/use-asked-action.ts'
import { actionBody, outcomeOf, type TicketAction } from '../../../cms/domain/desks/order-ticket.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'

interface Props {
  actions: TicketAction[]
  onDone: () => void
  /** More buttons for the same row. */
  children: ReactNode
}

export function TicketActions({ actions, onDone, children }: Props): ReactElement {
  const { asking, isGone, ask, close, noteFailure, attach } = useAskedAction(actions)
  const [fault, setFault] = useState<{ field?: string; problem: string } | null>(null)
  const [lastAsked, setLastAsked] = useState('')
  const [busy, setBusy] = useState(false)

  function open(action: TicketAction): void {
    ask(action)
    setLastAsked(action.label)
    setFault(null)
  }

  function finish(): void {
    close()
    setFault(null)
  }

  async function perform(action: TicketAction, typed = new FormData()): Promise<void> {
    const read = actionBody(action, typed)
    if ('problem' in read) return setFault(read)
    setBusy(true)
    try {
      const { text, tone } = outcomeOf(action, await http.post<object>(action.path, read.body))
      toast(text, { tone })
      finish()
    } catch (error) {
      noteFailure(error)
      setFault({ problem: errorMessage(error) })
    }
    setBusy(false)
    onDone()
  }

  const refusal = fault && !fault.field && (
    <p role="alert" className="notice notice-danger w-full">
      {fault.problem}
    </p>
  )
  if (!asking) {
    return (
      <div className="flex flex-wrap gap-2">
        {actions.map((action) => (
          <Button
            key={action.label}
            variant={action.primary ? 'primary' : 'secondary'}
            autoFocus={action.label === lastAsked}
            size="sm"
            busy={busy}
            onClick={() => (action.warning || action.fields ? open(action) : void perform(action))}
          >
            {action.label}
          </Button>
        ))}
        {children}
        {refusal}
      </div>
    )
  }

  return (
    <form
      ref={attach}
      method="post"
      noValidate
      aria-label={asking.label}
      className="card grid gap-4 p-5"
      onSubmit={(event) => {
        event.preventDefault()
        void perform(asking, new FormData(event.currentTarget))
      }}
    >
      <h3 className="title-sm">{asking.label}</h3>
      {isGone ? <p>This can no longer be done.</p> : asking.warning && <p>{asking.warning}</p>}
      {asking.fields?.map(({ name, label, hint, kind, options, value }, index) => {
        const field = {
          name,
          label,
          hint,
          defaultValue: value,
          autoFocus: index === 0,
          error: fault?.field === name ? fault.problem : undefined,
        }
        return kind === 'choice' ? (
          <SelectField key={name} {...field} options={options} />
        ) : kind === 'paragraph' ? (
          <TextArea key={name} {...field} rows={4} dir="auto" />
        ) : (
          <TextField
            key={name}
            {...field}
            type={kind === 'date' ? kind : undefined}
            inputMode={kind === 'money' ? 'decimal' : 'text'}
          />
        )
      })}
      {refusal}
      <div className="flex flex-wrap gap-2">
        {!isGone && (
          <Button type="submit" variant={asking.danger ? 'danger' : 'primary'} busy={busy}>
            {asking.label}
          </Button>
        )}
        <Button variant="ghost" autoFocus={!asking.fields} disabled={busy} onClick={finish}>
          Never mind
        </Button>
      </div>
    </form>
  )
}
