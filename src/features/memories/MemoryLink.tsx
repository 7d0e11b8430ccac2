import { type ReactElement, useState } from 'react'
import { useWatch } from 'react-hook-form'
import { http } from '../../../cms/browser/http.ts'
import { invitationSchema, type MemoryBook } from '../../../cms/domain/brief/memories.ts'
import { copyLink } from '../../client/copy-link.ts'
import { toast } from '../../client/toast.ts'
import { Button } from '../../ui/Button.tsx'
import { Confirm } from '../../ui/Confirm.tsx'
import { Form } from '../../ui/Form.tsx'
import { TextField } from '../../ui/TextField.tsx'
import { useApiForm } from '../../ui/use-api-form.ts'

interface Props {
  path: string
  book: MemoryBook
  reload: () => void
  onStop: () => void
}

/** Opens, names and closes the link through which memories come. */
export function MemoryLink({ path, book: { url, name }, reload, onStop }: Props): ReactElement {
  const [stopping, setStopping] = useState<string | null>(null)
  const form = useApiForm(
    invitationSchema,
    { name },
    async (values, { changes, seen }) => {
      await http.post(
        `${path}/link`,
        url ? { ...changes, seen } : { ...values, open: true, seen: { url } },
      )
      if (url) toast('The name is saved.')
      reload()
    },
    { keepAs: path, onStale: reload },
  )
  const typed = useWatch({ control: form.control, name: 'name' })

  return (
    <>
      <p className="text-muted">
        Send a link to family and friends, and they can each add a memory without an account. They
        see only the occasion and the name below. It works for as long as you can correct the brief.
      </p>
      <Form form={form} action={url ? 'Save Name' : 'Collect Memories'} variant="secondary" compact>
        <TextField
          label="Name that they see"
          dir="auto"
          autoComplete="off"
          hint="As family and friends say it. The song’s brief stays as it is."
          {...form.field('name')}
        />
      </Form>
      {url && (
        <>
          <TextField
            label="Memories link"
            readOnly
            value={url}
            hint={typed.trim() !== name && `Until you save the name, it shows “${name}”.`}
            onFocus={({ target }) => target.select()}
          />
          <div className="flex flex-wrap gap-2">
            <Button variant="secondary" size="sm" onClick={() => void copyLink(url)}>
              Copy Memories Link
            </Button>
            <Button variant="ghost" size="sm" onClick={() => setStopping(url)}>
              Stop Collecting
            </Button>
          </div>
        </>
      )}
      {url && stopping === url && (
        <Confirm
          action="Close the Link"
          keep="Keep Collecting"
          onConfirm={onStop}
          onClose={() => setStopping(null)}
        >
          This link will stop working for good, for everyone who has it. The memories that have come
          stay here.
        </Confirm>
      )}
    </>
  )
}
