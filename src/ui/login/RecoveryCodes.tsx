import { Download } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../Button.tsx'

interface Props {
  codes: string[]
  onDone: () => void
}

export function RecoveryCodes({ codes, onDone }: Props): ReactElement {
  const file = `Recovery codes for ${location.host}\n\n${codes.join('\n')}\n`
  return (
    <div className="grid gap-4">
      <p className="notice">
        If you lose your phone, each of these logs you in once. Keep them somewhere safe: they are
        not shown again.
      </p>
      <ul
        aria-label="Recovery codes"
        className="card grid justify-items-center gap-x-4 gap-y-2 font-mono text-sm sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-3 *:grow">
        <a
          className="btn btn-secondary"
          download="recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(file)}`}
        >
          <Download /> Download
        </a>
        <Button onClick={onDone}>I have saved them</Button>
      </div>
    </div>
  )
}
