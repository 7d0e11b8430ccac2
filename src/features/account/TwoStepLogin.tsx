import { type ReactElement, useState } from 'react'
import { http } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { MfaStatus } from '../../../cms/domain/accounts/account.ts'
import { Button } from '../../ui/Button.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { MfaSetup } from '../../ui/login/MfaSetup.tsx'
import { RecoveryCodes } from '../../ui/login/RecoveryCodes.tsx'
import { ProofCheck } from './ProofCheck.tsx'
import { Section } from './Section.tsx'

export function TwoStepLogin(): ReactElement {
  const { data: status, reload } = useQuery<MfaStatus>('/api/check-admin-mfa')
  const [task, setTask] = useState<'phone' | 'codes'>()
  const [codes, setCodes] = useState<string[]>()

  async function showCodes(fresh?: string[]): Promise<void> {
    setTask(undefined)
    setCodes(fresh)
    reload()
  }

  async function replaceCodes(body: object): Promise<void> {
    const response = await http.post<{ recoveryCodes: string[] }>('/api/mfa/recovery-codes', body)
    await showCodes(response.recoveryCodes)
  }

  const left = status ? ` Unused recovery codes: ${status.recoveryCodesLeft}.` : ''
  return (
    <Section title="Two-step login" about={`Your authenticator app is set up.${left}`}>
      <div className="flex flex-wrap gap-3">
        <Button variant="secondary" onClick={() => setTask('codes')}>
          New Recovery Codes
        </Button>
        <Button variant="secondary" onClick={() => setTask('phone')}>
          Move to a New Phone
        </Button>
      </div>
      <Dialog
        open={task === 'codes'}
        onClose={() => setTask(undefined)}
        title="New recovery codes"
        description="Your earlier codes will stop working."
      >
        <ProofCheck action="Make New Codes" send={replaceCodes} />
      </Dialog>
      <Dialog
        open={task === 'phone'}
        onClose={() => setTask(undefined)}
        title="Move to a new phone"
        description="Scan this with the new phone and enter its code. The old one works until then."
      >
        <MfaSetup onPassed={showCodes} />
      </Dialog>
      <Dialog
        open={Boolean(codes)}
        onClose={() => setCodes(undefined)}
        title="Save your recovery codes"
      >
        <RecoveryCodes codes={codes ?? []} onDone={() => setCodes(undefined)} />
      </Dialog>
    </Section>
  )
}
