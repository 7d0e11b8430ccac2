import { createRoot, type Root } from 'react-dom/client'
import { ContactDialog } from './ContactDialog.tsx'

let root: Root | undefined

function render(open: boolean): void {
  root ??= createRoot(document.body.appendChild(document.createElement('div')), {
    identifierPrefix: 'contact',
  })
  root.render(<ContactDialog open={open} onClose={() => render(false)} />)
}

export function openContactDialog(): void {
  render(true)
}
