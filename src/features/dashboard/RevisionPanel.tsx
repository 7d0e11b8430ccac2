import { type ReactElement, useState } from 'react'
import * as z from 'zod/mini'
import { http } from '../../../cms/browser/http.ts'
import { unsavedWords } from '../../../cms/browser/unsaved-words.ts'
import { missOf } from '../../../cms/domain/brief/lyrics-check.ts'
import type { CustomerOrderDetails } from '../../../cms/domain/desks/customer-order.ts'
import {
  BAD_MOMENT,
  formatRevision,
  type Revision,
  REVISION_DAYS,
  REVISION_TEXT_MAX,
  type RevisionStanding,
  revisionText,
} from '../../../cms/domain/making/revisions.ts'
import { parseClock } from '../../../cms/domain/values/clock.ts'
import { formatDate } from '../../../cms/domain/values/moment.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Form } from '../../ui/Form.tsx'
import { SelectField } from '../../ui/SelectField.tsx'
import { TextArea } from '../../ui/TextArea.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

interface Props {
  order: CustomerOrderDetails
  onRequested: () => void
}

const formSchema = z.object({
  text: revisionText,
  missed: z.string(),
  atSeconds: z.string().check(
    z.trim(),
    z.refine((typed) => !typed || parseClock(typed) !== null, BAD_MOMENT),
  ),
})

/** The name under which an unsent request is kept. */
function requestName({ id }: CustomerOrderDetails): string {
  return `revision ${id}`
}

function RevisionForm({ order, onRequested }: Props): ReactElement {
  const { missable, revisionStanding } = order
  const onlyMisses = revisionStanding.left === 0
  const empty = { text: '', atSeconds: '', missed: '' }
  const form = useApiForm(
    formSchema,
    empty,
    async ({ atSeconds, ...words }) => {
      await http.post(`/api/orders/${order.id}/revisions`, {
        ...words,
        atSeconds: parseClock(atSeconds),
        seen: { song: order.song?.id },
      })
      toast('Revision requested', { description: `It will be ready within ${REVISION_DAYS} days.` })
      onRequested()
    },
    { keepAs: requestName(order), onStale: onRequested },
  )
  return (
    <Form form={form} action="Send Request" compact>
      <TextArea
        label="What should change?"
        hint="Put everything in one request. The version you have stays yours."
        dir="auto"
        rows={4}
        autoFocus
        limit={REVISION_TEXT_MAX}
        {...form.field('text')}
      />
      <TextField
        label="Moment in the song (optional)"
        hint="As the player shows it, such as 1:25."
        className="sm:max-w-xs"
        {...form.field('atSeconds')}
      />
      {missable.length > 0 && (
        <SelectField
          label="Did we miss something in your brief?"
          hint="If so, this uses up none of your revisions."
          placeholder={onlyMisses ? 'Please choose' : 'No, this is something else'}
          options={Object.fromEntries(missable.map((point) => [point.key, missOf(point)]))}
          {...form.field('missed')}
        />
      )}
    </Form>
  )
}

function allowance({ left, until, refusal }: RevisionStanding, timeZone: string): string {
  if (refusal || !until) return refusal?.message ?? ''
  const count =
    left === null
      ? 'as many revisions as you need'
      : `${left} ${left === 1 ? 'revision' : 'revisions'}`
  return `You can ask for ${count} until ${formatDate(until, timeZone)}.`
}

function outcome({ createdAt, closedAt, givenBackAt }: Revision, timeZone: string): string {
  const requested = `Requested on ${formatDate(createdAt, timeZone)}`
  if (givenBackAt) return `${requested}. It does not count, since we sent a wrong file.`
  return closedAt ? `Delivered on ${formatDate(closedAt, timeZone)}` : requested
}

export function RevisionPanel({ order, onRequested }: Props): ReactElement {
  const { revisions, revisionStanding } = order
  const [asking, setAsking] = useState(() => Boolean(unsavedWords(requestName(order)).read()))
  const onlyMisses = revisionStanding.refusal?.code === 'none_left' && order.missable.length > 0
  const mayAsk = !revisionStanding.refusal || onlyMisses
  return (
    <div className="grid gap-4">
      {revisions.length > 0 && (
        <ol className="timeline">
          {revisions.map((revision) => (
            <li key={revision.id}>
              <p dir="auto" className="wrap-anywhere whitespace-pre-line">
                {formatRevision(revision)}
              </p>
              <p className="text-sm text-muted">{outcome(revision, order.timeZone)}</p>
            </li>
          ))}
        </ol>
      )}
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p className="text-muted">
          {allowance(revisionStanding, order.timeZone)}
          {onlyMisses && ' We still mend a mispronounced name or a missed item of your brief.'}
        </p>
        {mayAsk && !asking && (
          <Button variant="secondary" size="sm" onClick={() => setAsking(true)}>
            Request a Revision
          </Button>
        )}
      </div>
      {mayAsk && asking && <RevisionForm {...{ order, onRequested }} />}
    </div>
  )
}
